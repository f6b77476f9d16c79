//! Version 1 knows only square boards: it stores a shape as its side, and lists them from 3×3 to 6×6.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::rules::{PerShape, Shape};

pub fn serialize<S: Serializer>(shape: &Shape, serializer: S) -> Result<S::Ok, S::Error> {
    shape.side().ok_or_else(|| ser::Error::custom("version 1 has no rectangles"))?.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Shape, D::Error> {
    let side = u8::deserialize(deserializer)?;
    Shape::from_side(side.into())
        .ok_or_else(|| de::Error::custom(format!("{side}×{side} boards aren't supported; sizes are 3 to 6")))
}

pub mod each {
    use super::*;

    const SHAPES: [Shape; 4] = [Shape::Three, Shape::Four, Shape::Five, Shape::Six];

    pub fn serialize<T: Serialize, S: Serializer>(values: &PerShape<T>, serializer: S) -> Result<S::Ok, S::Error> {
        SHAPES.map(|shape| &values[shape]).serialize(serializer)
    }

    pub fn deserialize<'de, T, D>(deserializer: D) -> Result<PerShape<T>, D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        let mut values = PerShape::default();
        for (shape, value) in SHAPES.into_iter().zip(<[T; 4]>::deserialize(deserializer)?) {
            values[shape] = value;
        }
        Ok(values)
    }
}
