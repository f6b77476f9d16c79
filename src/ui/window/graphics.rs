//! The ways in which the window can be drawn.

use eframe::{NativeOptions, Renderer};

#[derive(Clone, Copy, Debug)]
pub enum Graphics {
    OpenGL,
    #[cfg(windows)]
    Direct3D12,
    #[cfg(windows)]
    Vulkan,
}

impl Graphics {
    /// Remote Desktop and virtual machines offer only OpenGL 1.1, which is too old, but every Windows 10 has
    /// Direct3D 12, in software if need be. Vulkan is for where that fails too, as under Wine.
    pub const IN_ORDER: &[Self] = &[
        Self::OpenGL,
        #[cfg(windows)]
        Self::Direct3D12,
        #[cfg(windows)]
        Self::Vulkan,
    ];

    pub fn options(self) -> NativeOptions {
        match self {
            Self::OpenGL => NativeOptions { renderer: Renderer::Glow, ..Default::default() },
            #[cfg(windows)]
            Self::Direct3D12 => through_wgpu(wgpu::Backends::DX12),
            #[cfg(windows)]
            Self::Vulkan => through_wgpu(wgpu::Backends::VULKAN),
        }
    }
}

/// One back end at a time, since wgpu doesn't try another when the one that it chose fails.
#[cfg(windows)]
fn through_wgpu(backends: wgpu::Backends) -> NativeOptions {
    let mut setup = eframe::egui_wgpu::WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    let mut options = NativeOptions { renderer: Renderer::Wgpu, ..Default::default() };
    options.wgpu_options.wgpu_setup = setup.into();
    options
}
