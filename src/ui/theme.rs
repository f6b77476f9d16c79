//! The typefaces, and the look of the few egui widgets that we use.

use std::sync::{Arc, OnceLock};

use egui::epaint::text::{FallbackRequest, FontProvider, VariationCoords};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Shadow, Stroke, TextStyle, vec2};
use egui_system_font_provider::SystemFontProvider;

use super::language::{self, Fonts};
use super::palette::{DARK, LIGHT, Palette};
use super::tokens::{height, radius, space, stroke, text};

static INTER: &[u8] = include_bytes!("../../assets/fonts/InterVariable.ttf");
/// The few characters that it takes to name each language in itself.
static LANGUAGE_NAMES: &[u8] = include_bytes!("../../assets/fonts/language-names.otf");

/// Room for every glyph of a full screen at 4K.
const ATLAS_SIDE: usize = 4096;

const SEMIBOLD: &str = "semibold";
const BOLD: &str = "bold";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Installs the fonts of the language that is spoken, unless `ctx` has them already.
pub fn install_fonts(ctx: &Context) {
    let (id, wanted) = (egui::Id::unique("fonts"), language::spoken().fonts.map(|_| language::spoken().code));
    if ctx.data(|data| data.get_temp(id)) != Some(wanted) {
        ctx.data_mut(|data| data.insert_temp(id, wanted));
        install_own_fonts(ctx);
        ctx.set_font_providers(vec![Arc::new(system_fonts())]);
        ctx.request_discard("another language has other fonts");
    }
}

/// Inter, and behind it the font of the language that is spoken, if that needs one. They take effect in the next pass.
pub fn install_own_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let families = [
        (FontFamily::Proportional, 430.0),
        (FontFamily::Monospace, 430.0),
        (FontFamily::Name(SEMIBOLD.into()), 600.0),
        (FontFamily::Name(BOLD.into()), 730.0),
    ];
    for (family, weight) in families {
        let name = format!("Inter {weight}");
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(INTER).tweak(tweak)));
        let own = language::spoken()
            .fonts
            .map(|Fonts { regular, bold }| if weight < 600.0 { ("own regular", regular) } else { ("own bold", bold) });
        let mut names = vec![name];
        for (name, bytes) in own.into_iter().chain([("language names", LANGUAGE_NAMES)]) {
            fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            names.push(name.to_owned());
        }
        fonts.families.insert(family, names);
    }
    ctx.set_fonts(fonts);
}

/// For what a player types or names, since our fonts have only the characters of our own words. eframe's provider
/// would list the system's fonts at every launch, and this one waits until a character is missing.
fn system_fonts() -> impl FontProvider {
    let (fonts, code) = (OnceLock::new(), language::spoken().fonts.map(|_| language::spoken().code));
    // Chinese, Japanese and Korean draw the same character differently. In another language the system chooses.
    let list = move || code.into_iter().fold(SystemFontProvider::new(), |fonts, code| fonts.with_locale(Some(code)));
    move |request: &FallbackRequest| fonts.get_or_init(list).font_for(request)
}

/// egui makes the glyph atlas as wide as the driver allows, and then its first rows take 2 MiB, twice.
struct NarrowAtlas;

impl egui::Plugin for NarrowAtlas {
    fn debug_name(&self) -> &'static str {
        "narrow atlas"
    }

    fn input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(ATLAS_SIDE));
    }
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(NarrowAtlas);
    install_fonts(ctx);
    // The window's size sets the zoom.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // Quitting is in the table of actions.
    ctx.options_mut(|options| options.quit_shortcuts.clear());
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| apply(style, LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| apply(style, DARK));
}

fn apply(style: &mut egui::Style, palette: Palette) {
    style.text_styles.insert(TextStyle::Body, regular(text::BODY));
    style.spacing.item_spacing = vec2(space::GAP, space::GAP);
    style.spacing.slider_rail_height = height::RAIL;
    style.spacing.scroll.floating_allocated_width = 0.0;
    style.spacing.scroll.dormant_handle_opacity = 0.25;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(stroke::THIN, palette.raised);
    visuals.popup_shadow = Shadow::NONE;
    visuals.faint_bg_color = palette.card;
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.quiet);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(stroke::THICK, palette.text);
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.fg_stroke.color = palette.text;
        state.bg_fill = palette.raised;
        state.bg_stroke = Stroke::new(stroke::THIN, palette.raised);
        state.corner_radius = radius::CONTROL.into();
        state.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_player_types_is_drawn_with_the_systems_fonts() {
        let typed = "お気に入り뱀모양연습蛇形练习";
        for code in ["en", "ja", "ko", "zh-Hans"] {
            language::follow(Some(code));
            let missing = |install: fn(&Context)| {
                let ctx = Context::default();
                install(&ctx);
                ctx.begin_pass(Default::default());
                let is_drawn = |character| ctx.fonts_mut(|all| all.has_glyph(&bold(text::BODY), character));
                String::from_iter(typed.chars().filter(|&character| !is_drawn(character)))
            };
            assert_ne!(missing(install_own_fonts), "", "{code}");
            assert_eq!(missing(install_fonts), "", "{code}");
        }
    }
}
