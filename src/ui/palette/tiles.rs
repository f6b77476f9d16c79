//! The three sets of colours for tiles, each in light and dark. A list begins with the 2.

use egui::{Color32, Theme};
use rules::Tile;
use store::TileSet;

use super::{INK, Palette, contrast, rgb};

const SPECTRUM: &[u32] = &[
    0xF4EDE0, 0xEFDDB9, 0xF6BE82, 0xF29A62, 0xE8765A, 0xC23F3F, 0xA8326B, 0x7F3A96, 0x5548B0, 0x2A62B0, 0x0B6E7A,
    0x1F7040, 0xB4420A, 0xB0149B, 0x3A0CA3, 0x4A2557, 0x14161C,
];

/// Each is brighter than the one before, so that the eye goes to the large tiles.
const SPECTRUM_DARK: &[u32] = &[
    0x524E63, 0x6A5848, 0x8A5620, 0xAC4F18, 0xC4402C, 0xD62F5B, 0xF0609F, 0xC583F2, 0x9E9CFF, 0x68B6FF, 0x3AD2D6,
    0x6FE39A, 0xFFCE85, 0xFFCDF0, 0xD2E6FF, 0xDDFAA8, 0xFFFFFF,
];

const FAMILIAR: &[u32] = &[
    0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F, 0xEDC22E,
    0x3C3A32,
];

const FAMILIAR_DARK: &[u32] = &[
    0x5A534D, 0x6E624A, 0x9A6230, 0xB4582A, 0xC44A30, 0xD4330F, 0xCDB25E, 0xD8B850, 0xE3BE44, 0xEDC53F, 0xFFD02E,
    0xF9F6F2,
];

/// Neighbours differ in lightness as well as in hue.
const CLEAR: &[u32] = &[
    0xFFFFFF, 0xEBD739, 0xB84A00, 0x6EC1F0, 0x1C2670, 0xFFB000, 0xBF4484, 0x7FE0E8, 0x045EB1, 0xFF8A5C, 0x003727,
    0xB49CFF,
];

const CLEAR_DARK: &[u32] = &[
    0x5E5E68, 0x775601, 0x3350DC, 0xF78F50, 0x7FD0FF, 0xC01840, 0xFDF250, 0x2C6CE5, 0xE8A8D0, 0x00B868, 0xFFFFF0,
    0xFFB000,
];

/// The tiles beyond the end of a list go round these deeper hues.
const GIANTS: [u32; 10] =
    [0x7A1F2B, 0x1D3F73, 0x6E4A00, 0x0F4D45, 0x6A1B5A, 0x2F4A12, 0x33287A, 0x8A3410, 0x0C4A63, 0x3A2A22];

#[derive(Clone, Copy)]
pub struct TileColours {
    pub fill: Color32,
    pub label: Color32,
}

impl Palette {
    pub fn with_tiles(mut self, tiles: TileSet) -> Self {
        self.tiles = tiles;
        self
    }

    pub fn tile(&self, tile: Tile) -> TileColours {
        let fills = match (self.tiles, self.theme) {
            (TileSet::Spectrum, Theme::Light) => SPECTRUM,
            (TileSet::Spectrum, Theme::Dark) => SPECTRUM_DARK,
            (TileSet::Familiar, Theme::Light) => FAMILIAR,
            (TileSet::Familiar, Theme::Dark) => FAMILIAR_DARK,
            (TileSet::Clear, Theme::Light) => CLEAR,
            (TileSet::Clear, Theme::Dark) => CLEAR_DARK,
        };
        let index = usize::from(tile.exponent()) - 1;
        let fill = rgb(*fills.get(index).unwrap_or_else(|| &GIANTS[(index - fills.len()) % GIANTS.len()]));
        let label = match (self.tiles, self.theme) {
            // The original's numbers are faint, and they are part of what makes it familiar.
            (TileSet::Familiar, Theme::Light) => rgb(if tile <= Tile::FOUR { 0x776E65 } else { 0xF9F6F2 }),
            _ if contrast(fill, INK) > contrast(fill, Color32::WHITE) => INK,
            _ => Color32::WHITE,
        };
        TileColours { fill, label }
    }
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::super::{DARK, LIGHT, luminance};
    use super::*;

    type Matrix = [[f32; 3]; 3];

    /// What becomes of linear red, green and blue, by Machado, Oliveira and Fernandes (2009) at full severity.
    const EYES: [(&str, Matrix); 4] = [
        ("usual", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
        ("protanopia", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]),
        ("deuteranopia", [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
        ("tritanopia", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
    ];

    /// From linear red, green and blue to CIE XYZ, as shares of white.
    const TO_XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1094, 0.8728]];

    /// The distance in CIELAB, where about 2 can just be seen.
    fn difference(a: Color32, b: Color32, eye: Matrix) -> f32 {
        let apply =
            |matrix: Matrix, [r, g, b]: [f32; 3]| matrix.map(|[x, y, z]| (x * r + y * g + z * b).clamp(0.0, 1.0));
        let [a, b] = [a, b].map(Rgba::from).map(|colour| {
            let curve = |share: f32| if share > 0.008_856 { share.cbrt() } else { 7.787 * share + 16.0 / 116.0 };
            let [x, y, z] = apply(TO_XYZ, apply(eye, [colour.r(), colour.g(), colour.b()])).map(curve);
            [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
        });
        a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    }

    fn fill(palette: Palette, exponent: u8) -> Color32 {
        palette.tile(Tile::from_exponent(exponent)).fill
    }

    #[test]
    fn every_number_is_legible_and_every_tile_differs_from_the_next() {
        for set in [TileSet::Spectrum, TileSet::Clear] {
            for (palette, exponent) in (1..48).flat_map(|exponent| [(LIGHT, exponent), (DARK, exponent)]) {
                let palette = palette.with_tiles(set);
                let (this, next) = (palette.tile(Tile::from_exponent(exponent)), fill(palette, exponent + 1));
                assert!(contrast(this.fill, this.label) >= 4.5, "{set:?} 2^{exponent}");
                let distance: u32 = (0..3).map(|channel| u32::from(this.fill[channel].abs_diff(next[channel]))).sum();
                assert!(distance >= 40, "{set:?} 2^{exponent} is {distance} from the next");
            }
        }
    }

    #[test]
    fn clear_tiles_within_two_doublings_look_different_to_colour_blind_eyes() {
        for palette in [LIGHT, DARK].map(|palette| palette.with_tiles(TileSet::Clear)) {
            for (small, large) in (1..12).flat_map(|small| [(small, small + 1), (small, (small + 2).min(12))]) {
                for (name, eye) in EYES {
                    let difference = difference(fill(palette, small), fill(palette, large), eye);
                    assert!(difference >= 25.0, "2^{small} is {difference} from 2^{large} with {name}");
                }
            }
        }
    }

    #[test]
    fn in_the_dark_our_tiles_grow_brighter_as_they_grow() {
        let colours = [DARK.empty].into_iter().chain((1..=17).map(|exponent| fill(DARK, exponent)));
        assert!(colours.map(luminance).is_sorted());
    }
}
