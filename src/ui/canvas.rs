//! Paints egui's triangles in memory, so that pictures need neither a display nor a graphics driver.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Primitive, Vertex};
use egui::{Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta, Vec2};

/// Copies of egui's textures.
#[derive(Default)]
pub struct Textures(HashMap<TextureId, Texture>);

impl Textures {
    pub fn update(&mut self, changes: &mut TexturesDelta) {
        for (&id, deltas) in &changes.set {
            deltas.iter().for_each(|delta| self.0.entry(id).or_default().update(delta));
        }
        changes.clear();
    }
}

#[derive(Default)]
struct Texture {
    size: [usize; 2],
    pixels: Vec<Color32>,
}

impl Texture {
    fn update(&mut self, delta: &ImageDelta) {
        let ImageData::Color(image) = &delta.image;
        let Some([x, y]) = delta.pos else {
            return *self = Self { size: image.resolution(), pixels: image.pixels().to_vec() };
        };
        for (row, pixels) in image.pixels().chunks(image.resolution()[0]).enumerate() {
            self.pixels[(y + row) * self.size[0] + x..][..pixels.len()].copy_from_slice(pixels);
        }
    }

    /// Glyphs are drawn at their own size and on whole pixels, so the nearest pixel is the right one.
    fn sample(&self, u: f32, v: f32) -> Color32 {
        let (x, y) = ((u * self.size[0] as f32) as usize, (v * self.size[1] as f32) as usize);
        self.pixels.get(y * self.size[0] + x).copied().unwrap_or_default()
    }
}

pub struct Canvas {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl Canvas {
    /// `size` is in pixels, and `scale` is the number of pixels to a point.
    pub fn paint(size: Vec2, scale: f32, primitives: &[ClippedPrimitive], textures: &Textures) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        let mut canvas = Self { width, height, rgb: vec![0; 3 * width * height] };
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = (*clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, size));
            let vertices = Vec::from_iter(mesh.vertices.iter().map(|one| Vertex { pos: one.pos * scale, ..*one }));
            for corners in mesh.indices.chunks_exact(3) {
                let corner = |index: usize| &vertices[corners[index] as usize];
                canvas.triangle([corner(0), corner(1), corner(2)], clip, &textures.0[&mesh.texture_id]);
            }
        }
        canvas
    }

    pub fn to_image(&self) -> ColorImage {
        ColorImage::from_rgb([self.width, self.height], &self.rgb)
    }

    #[cfg(test)]
    pub fn to_ppm(&self) -> Vec<u8> {
        [format!("P6 {} {} 255\n", self.width, self.height).as_bytes(), &self.rgb].concat()
    }

    /// Paints the pixels whose centres lie in the triangle. The arithmetic is spelt out, for the tests' speed.
    fn triangle(&mut self, mut corners: [&Vertex; 3], clip: Rect, texture: &Texture) {
        corners.sort_unstable_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [a, b, c] = corners;
        let pixels = |from: f32, to: f32| (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize;
        let x_at = |from: Pos2, to: Pos2, y: f32| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
        let area = ab.x * ac.y - ab.y * ac.x;
        let (is_one_colour, is_textured) = (a.color == b.color && a.color == c.color, a.uv != c.uv || a.uv != b.uv);
        let solid =
            (is_one_colour && !is_textured && a.color.is_opaque()).then(|| a.color.to_array()[..3].repeat(self.width));
        let colours = [a.color.to_array(), b.color.to_array(), c.color.to_array()];

        for row in pixels(a.pos.y.max(clip.min.y), c.pos.y.min(clip.max.y)) {
            let y = row as f32 + 0.5;
            let long = x_at(a.pos, c.pos, y);
            let short = if y < b.pos.y { x_at(a.pos, b.pos, y) } else { x_at(b.pos, c.pos, y) };
            let span = pixels(long.min(short).max(clip.min.x), long.max(short).min(clip.max.x));
            if let Some(solid) = solid.as_ref().filter(|_| !span.is_empty()) {
                self.rgb[3 * (row * self.width + span.start)..][..3 * span.len()]
                    .copy_from_slice(&solid[..3 * span.len()]);
                continue;
            }
            for column in span {
                let (dx, dy) = (column as f32 + 0.5 - a.pos.x, y - a.pos.y);
                let (to_b, to_c) = ((dx * ac.y - dy * ac.x) / area, (dy * ab.x - dx * ab.y) / area);
                let mix = |a: f32, b: f32, c: f32| a + (b - a) * to_b + (c - a) * to_c;
                let cover = match is_textured {
                    true => texture.sample(mix(a.uv.x, b.uv.x, c.uv.x), mix(a.uv.y, b.uv.y, c.uv.y)).to_array(),
                    false => [u8::MAX; 4],
                };
                if cover[3] > 0 {
                    let tint = |at: usize| mix(colours[0][at] as f32, colours[1][at] as f32, colours[2][at] as f32);
                    let ink = |at: usize| cover[at] as f32 / 255.0 * tint(at);
                    // egui's colours are premultiplied by their alpha.
                    let (kept, at) = (1.0 - ink(3) / 255.0, 3 * (row * self.width + column));
                    let blend = |channel: usize, under: u8| (ink(channel) + kept * under as f32 + 0.5) as u8;
                    let pixel = &mut self.rgb[at..at + 3];
                    (pixel[0], pixel[1], pixel[2]) = (blend(0, pixel[0]), blend(1, pixel[1]), blend(2, pixel[2]));
                }
            }
        }
    }
}
