//! Lists the catalogues of words, and gives the Windows program its icon, its version and its manifest.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CATALOGUES: &str = "assets/i18n";
const ICON: &str = "assets/icon.ico";
const MANIFEST: &str = "packaging/windows/twenty48.manifest";

fn main() -> io::Result<()> {
    list_catalogues()?;
    describe_windows_program()
}

/// So that a new file or language needs no change to the code.
fn list_catalogues() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUES}");
    let mut list = String::new();
    for language in sorted_entries(CATALOGUES.as_ref())?.into_iter().filter(|path| path.is_dir()) {
        let files =
            sorted_entries(&language)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
        let include = |path| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})),");
        list += &format!(
            "({:?}, &[{}]),",
            language.file_name().unwrap_or_default(),
            files.map(include).collect::<String>()
        );
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), format!("&[{list}]"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn describe_windows_program() -> io::Result<()> {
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
