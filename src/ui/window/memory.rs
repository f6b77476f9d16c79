//! Gives back what OpenGL needed only to start. Mesa's shader compiler keeps several MiB; see `docs/performance.md`.

#![expect(unsafe_code, reason = "neither glow nor the standard library offers these calls")]

use std::ffi::c_void;

use eframe::CreationContext;
use eframe::glow::HasContext;

/// Call it once the toolkit has compiled its shaders. The compiler comes back by itself if it is needed again.
pub fn release_shader_compiler(creation: &CreationContext) {
    let (Some(gl), Some(address_of)) = (&creation.gl, &creation.get_proc_address) else { return };
    if !gl.version().is_embedded && !gl.supported_extensions().contains("GL_ARB_ES2_compatibility") {
        return;
    }
    // SAFETY: OpenGL ES and that extension have this function, which takes and returns nothing. Null becomes
    // `None`. The context is current while the program is being created.
    let release = unsafe {
        std::mem::transmute::<*const c_void, Option<extern "system" fn()>>(address_of(c"glReleaseShaderCompiler"))
    };
    release.into_iter().for_each(|release| release());
    support::memory::give_back();
}
