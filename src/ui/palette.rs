//! The colours of both themes and of the tiles.

use coach::review::Grade;
use egui::{Color32, Context, Ui};
use rules::Tile;
use store::Medal;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const OCHRE: Color32 = rgb(0xE09F28);
const INK: Color32 = rgb(0x2B2622);

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// A control that lies on a card.
    pub raised: Color32,
    pub board: Color32,
    pub empty: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub danger: Color32,
    /// A gain or a record.
    pub good: Color32,
    /// The 2 and the 4, where the usual ones would glare. They are cool, since a warm colour dims to brown.
    dim_tiles: &'static [u32],
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xFAF7F2),
    card: rgb(0xEFE9DF),
    raised: rgb(0xDFD6C8),
    board: rgb(0xBDB1A1),
    empty: rgb(0xD3C9BB),
    text: INK,
    quiet: rgb(0x6B6258),
    accent: rgb(0x0B6E7A),
    on_accent: Color32::WHITE,
    danger: rgb(0xB83636),
    good: rgb(0x1F7040),
    dim_tiles: &[],
};

pub const DARK: Palette = Palette {
    page: rgb(0x1B1A1F),
    card: rgb(0x29272F),
    raised: rgb(0x45414D),
    board: rgb(0x2B2931),
    empty: rgb(0x383540),
    text: rgb(0xF2EEE8),
    quiet: rgb(0xADA6B5),
    accent: rgb(0x5CC4CF),
    on_accent: rgb(0x14161C),
    danger: rgb(0xF07F78),
    good: rgb(0x6FCF8F),
    dim_tiles: &[0x535268, 0x5B7896],
};

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        Self::in_context(ui.ctx())
    }

    pub fn in_context(ctx: &Context) -> Self {
        if ctx.theme() == egui::Theme::Dark { DARK } else { LIGHT }
    }

    pub fn grade(&self, grade: Grade) -> Color32 {
        match grade {
            Grade::Inaccuracy => self.quiet,
            Grade::Mistake => OCHRE,
            Grade::Blunder => self.danger,
        }
    }
}

/// The colours of a medal's face, rim and number, which are the same in both themes.
pub fn medal_colours(medal: Medal) -> [Color32; 3] {
    let [face, rim] = match medal {
        Medal::Bronze => [0xCD8A4B, 0xEBB98A],
        Medal::Silver => [0xB4BAC4, 0xE2E5EA],
        Medal::Gold => [0xEDB92E, 0xFBE391],
    };
    [rgb(face), rgb(rim), INK]
}

/// The colours of the tiles from 2 to 131072.
const TILES: [u32; 17] = [
    0xF4EDE0, 0xEFDDB9, 0xF6BE82, 0xF29A62, 0xE8765A, 0xC23F3F, 0xA8326B, 0x7F3A96, 0x5548B0, 0x2A62B0, 0x0B6E7A,
    0x1F7040, 0xB4420A, 0xB0149B, 0x3A0CA3, 0x4A2557, 0x14161C,
];
const PALE_TILES: usize = 5;

/// Larger tiles go round these deeper hues.
const GIANT_TILES: [u32; 10] =
    [0x7A1F2B, 0x1D3F73, 0x6E4A00, 0x0F4D45, 0x6A1B5A, 0x2F4A12, 0x33287A, 0x8A3410, 0x0C4A63, 0x3A2A22];

pub struct TileColours {
    pub fill: Color32,
    pub label: Color32,
}

impl Palette {
    pub fn tile(&self, tile: Tile) -> TileColours {
        let index = usize::from(tile.exponent()) - 1;
        let usual = || TILES.get(index).unwrap_or_else(|| &GIANT_TILES[(index - TILES.len()) % GIANT_TILES.len()]);
        let is_pale = (self.dim_tiles.len()..PALE_TILES).contains(&index);
        TileColours {
            fill: rgb(*self.dim_tiles.get(index).unwrap_or_else(usual)),
            label: if is_pale { INK } else { Color32::WHITE },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of two colours, as the Web Content Accessibility Guidelines define it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_tile_is_legible_and_differs_from_the_next() {
        for (palette, exponent) in (1..48).flat_map(|exponent| [(LIGHT, exponent), (DARK, exponent)]) {
            let [this, next] = [exponent, exponent + 1].map(|exponent| palette.tile(Tile::from_exponent(exponent)));
            let is_dim = usize::from(exponent) <= palette.dim_tiles.len();
            assert!(contrast(this.fill, this.label) >= if is_dim { 4.5 } else { 5.0 }, "2^{exponent}");
            let distance: u32 = (0..3).map(|channel| u32::from(this.fill[channel].abs_diff(next.fill[channel]))).sum();
            assert!(distance >= 40, "2^{exponent} is {distance} from the next");
        }
    }

    #[test]
    fn text_is_legible_in_both_themes() {
        for palette in [LIGHT, DARK] {
            for ink in [palette.text, palette.quiet, palette.accent, palette.danger, palette.good] {
                assert!(contrast(ink, palette.page) >= 4.5 && contrast(ink, palette.card) >= 4.5, "{ink:?}");
            }
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }
}
