//! Gives the Windows program its icon, its version and its manifest.

use std::{env, io};

const ICON: &str = "assets/icon.ico";
const MANIFEST: &str = "packaging/windows/twenty48.manifest";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    // `cfg!(windows)` would describe the machine that builds, not the one that runs.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("FileDescription", "twenty48")
        .set("OriginalFilename", "twenty48.exe")
        .set("LegalCopyright", "MIT licence")
        .compile()
}
