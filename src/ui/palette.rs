//! The colours of both themes and of the tiles.

mod tiles;

use coach::review::Grade;
use egui::{Color32, Context, Id, Rgba, Theme, Ui};
use store::{Medal, TileSet};

pub use self::tiles::TileColours;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const OCHRE: Color32 = rgb(0xE09F28);
const INK: Color32 = rgb(0x2B2622);

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// A button that lies on a card.
    pub control: Color32,
    /// A rail or a line on a card.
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
    pub tiles: TileSet,
    theme: Theme,
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xFAF7F2),
    card: rgb(0xEFE9DF),
    control: rgb(0xFCFAF6),
    raised: rgb(0xDFD6C8),
    board: rgb(0xBDB1A1),
    empty: rgb(0xD3C9BB),
    text: INK,
    quiet: rgb(0x6B6258),
    accent: rgb(0x0B6E7A),
    on_accent: Color32::WHITE,
    danger: rgb(0xB83636),
    good: rgb(0x1F7040),
    tiles: TileSet::Spectrum,
    theme: Theme::Light,
};

pub const DARK: Palette = Palette {
    page: rgb(0x1B1A1F),
    card: rgb(0x29272F),
    control: rgb(0x3D3A45),
    raised: rgb(0x45414D),
    board: rgb(0x2B2931),
    empty: rgb(0x383540),
    text: rgb(0xF2EEE8),
    quiet: rgb(0xADA6B5),
    accent: rgb(0x5CC4CF),
    on_accent: rgb(0x14161C),
    danger: rgb(0xF07F78),
    good: rgb(0x6FCF8F),
    tiles: TileSet::Spectrum,
    theme: Theme::Dark,
};

impl Palette {
    pub fn of(ui: &Ui) -> Self {
        Self::in_context(ui.ctx())
    }

    pub fn in_context(ctx: &Context) -> Self {
        let tiles = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        Self { tiles, ..if ctx.theme() == Theme::Dark { DARK } else { LIGHT } }
    }

    /// From now on, the palettes of this context have that set of tiles.
    pub fn choose_tiles(ctx: &Context, tiles: TileSet) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, tiles));
    }

    pub fn grade(&self, grade: Grade) -> Color32 {
        match grade {
            Grade::Inaccuracy => self.quiet,
            Grade::Mistake => OCHRE,
            Grade::Blunder => self.danger,
        }
    }
}

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// The contrast ratio of two colours, as the Web Content Accessibility Guidelines define it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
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

#[cfg(test)]
mod tests {
    use super::*;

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
