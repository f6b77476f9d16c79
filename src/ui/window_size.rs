//! Keeps the window's size for the next launch, and whether it was maximised.

use egui::os::OperatingSystem;
use egui::{Context, Vec2, ViewportCommand};
use store::WindowSize;

#[derive(Default)]
pub struct SizeKeeper {
    frames: u8,
    was_maximised: bool,
}

impl SizeKeeper {
    /// eframe shows the window after its first frame, and X11 maximises none that is hidden.
    const FIRST_FRAME_SHOWN: u8 = 2;

    /// Call it in each frame, with the size in points before any zoom. Returns what to keep from now on.
    pub fn follow(&mut self, ctx: &Context, size: Vec2, mut kept: WindowSize) -> WindowSize {
        self.frames = self.frames.saturating_add(u8::from(ctx.current_pass_index() == 0));
        // macOS tells only at the launch whether the window is maximised, so there the size alone counts. The flag
        // stays as it is, for another computer that shares the settings.
        let is_told = ctx.os() != OperatingSystem::Mac;
        if is_told && kept.maximised && self.frames <= Self::FIRST_FRAME_SHOWN {
            ctx.request_repaint();
            if self.frames == Self::FIRST_FRAME_SHOWN {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
        }
        let [is_maximised, is_full_screen, is_minimised] = ctx.input(|input| {
            let window = input.viewport();
            [window.maximized, window.fullscreen, window.minimized].map(|state| state == Some(true))
        });
        if is_full_screen || is_minimised {
            return kept;
        }
        let is_maximised = is_told && is_maximised;
        // Only a change counts, since a launch starts out unmaximised.
        if std::mem::replace(&mut self.was_maximised, is_maximised) != is_maximised {
            kept.maximised = is_maximised;
        }
        if is_maximised {
            kept
        } else {
            WindowSize { width: size.x.round() as u16, height: size.y.round() as u16, ..kept }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_the_size_is_kept_and_the_flag_is_neither_obeyed_nor_changed() {
        for (maximised, told_at_launch) in [(true, false), (false, true)] {
            let (ctx, mut keeper) = (Context::default(), SizeKeeper::default());
            ctx.set_os(OperatingSystem::Mac);
            let mut kept = WindowSize { width: 480, height: 760, maximised };
            for _ in 0..4 {
                let mut input = egui::RawInput::default();
                input.viewports.entry(egui::ViewportId::ROOT).or_default().maximized = Some(told_at_launch);
                let mut output = ctx.run_ui(input, |ui| kept = keeper.follow(ui.ctx(), egui::vec2(900.0, 700.0), kept));
                output.textures_delta.clear();
                let commands = &output.viewport_output[&egui::ViewportId::ROOT].commands;
                assert!(!commands.contains(&ViewportCommand::Maximized(true)));
            }
            assert_eq!(kept, WindowSize { width: 900, height: 700, maximised });
        }
    }
}
