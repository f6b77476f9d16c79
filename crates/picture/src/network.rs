//! The small convolutional network that says which number is written on a tile. scripts/train-pictures.py makes it.

use crate::area::Area;
use crate::ink::{self, Ink};

const WEIGHTS: &[u8] = include_bytes!("../../../assets/numbers.weights");
const FORMAT_VERSION: f32 = 1.0;

/// A square is marked unless the network gives its reading this chance.
const SURE: f32 = 0.98;

/// What a square holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Content {
    /// The likeliest tile, or 0 for an empty square.
    pub(crate) exponent: u8,
    pub(crate) is_sure: bool,
    /// Whether it more likely holds something that no board has, such as a word or the number 13.
    pub(crate) is_foreign: bool,
    pub(crate) is_centred: bool,
    pub(crate) background: [u8; 3],
}

/// A convolution with no padding. One whose window covers its whole input is a dense layer.
struct Layer {
    window: [usize; 2],
    stride: usize,
    /// By the window's row, its column, the input channel and then the output channel.
    weights: Vec<f32>,
    biases: Vec<f32>,
}

/// Values by row, column and then channel.
struct Planes {
    values: Vec<f32>,
    rows: usize,
    columns: usize,
}

pub(crate) struct Network(Vec<Layer>);

impl Network {
    pub(crate) fn built_in() -> Self {
        let mut numbers = WEIGHTS.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        assert_eq!(numbers.next(), Some(FORMAT_VERSION), "the built-in network is of this program's format");
        let mut take = |count: usize| numbers.by_ref().take(count).collect::<Vec<f32>>();
        let mut layers = Vec::new();
        while let Ok(sizes) = <[f32; 5]>::try_from(take(5)) {
            let [rows, columns, inputs, outputs, stride] = sizes.map(|size| size as usize);
            let weights = take(rows * columns * inputs * outputs);
            layers.push(Layer { window: [rows, columns], stride, weights, biases: take(outputs) });
        }
        Self(layers)
    }

    /// Reads the ink of `tile`. A tile that the edge of the `picture` cuts is never sure, since digits may be missing.
    pub(crate) fn read(&self, ink: Ink, tile: &Area, picture: &Area) -> Content {
        let Ink { values, background, is_centred } = ink;
        let is_whole = tile.within(picture).size() > 0.85 * tile.size();
        if values.is_empty() {
            return Content { exponent: 0, is_sure: is_whole, is_foreign: false, is_centred, background };
        }
        let input = Planes { values, rows: ink::HEIGHT, columns: ink::WIDTH };
        let output = self.0.iter().enumerate().fold(input, |planes, (depth, layer)| layer.apply(&planes, depth > 0));
        // There is a score for an empty square, one for each exponent, and a last one for anything else.
        let scores = output.values;
        let foreign = scores.len() - 1;
        let best = (0..foreign).max_by(|&one, &other| scores[one].total_cmp(&scores[other])).unwrap_or(0);
        let chance = scores.iter().map(|score| (score - scores[best]).exp()).sum::<f32>().recip();
        let is_foreign = scores[foreign] > scores[best];
        Content { exponent: best as u8, is_sure: is_whole && chance >= SURE, is_foreign, is_centred, background }
    }
}

impl Layer {
    /// Between layers, negative values count as 0. They are skipped here, which saves most of the work.
    fn apply(&self, input: &Planes, skips_negatives: bool) -> Planes {
        let channels = input.values.len() / (input.rows * input.columns);
        let [window_rows, window_columns] = self.window;
        let (rows, columns) =
            ((input.rows - window_rows) / self.stride + 1, (input.columns - window_columns) / self.stride + 1);
        let mut values = self.biases.repeat(rows * columns);
        for (place, sums) in values.chunks_mut(self.biases.len()).enumerate() {
            let (top, left) = (place / columns * self.stride, place % columns * self.stride);
            let window = (top..top + window_rows)
                .flat_map(|row| &input.values[(row * input.columns + left) * channels..][..window_columns * channels]);
            for (&value, weights) in window.zip(self.weights.chunks(sums.len())) {
                if value > 0.0 || !skips_negatives {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
        }
        Planes { values, rows, columns }
    }
}
