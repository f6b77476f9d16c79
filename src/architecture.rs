//! Holds the table of who uses whom, in `docs/architecture.md`, to the imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The code of each file under a folder of `src/`, without its tests and comments.
pub fn sources_in(folder: impl AsRef<Path>) -> Vec<String> {
    let is_test = |path: &PathBuf| path.file_stem().is_some_and(|name| name == "tests" || name == "testing");
    let code = |path: PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let sources = |path: PathBuf| if path.is_dir() { sources_in(path) } else { vec![code(path)] };
    entries(folder).filter(|path| !is_test(path)).flat_map(sources).collect()
}

#[test]
fn the_table_of_layers_is_true_and_each_uses_only_those_above_it() {
    let folders: Vec<_> =
        entries("").filter(|path| path.is_dir()).map(|path| path.file_name().unwrap().display().to_string()).collect();
    let uses = |folder: &str| {
        let code = sources_in(folder).concat();
        let is_used = |other: &&str| *other != folder && code.contains(&format!("crate::{other}::"));
        folders.iter().map(String::as_str).filter(is_used).collect::<BTreeSet<_>>()
    };
    let mut stated = BTreeMap::new();
    for line in include_str!("../docs/architecture.md").lines() {
        let ["", folder, _, used, ""] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else { continue };
        let Some(folder) = folder.strip_prefix('`').and_then(|folder| folder.strip_suffix("/`")) else { continue };
        let used: BTreeSet<_> = used.split(", ").filter(|&name| name != "nothing").collect();
        assert!(used.iter().all(|name| stated.contains_key(name)), "{folder} uses a layer that comes after it");
        stated.insert(folder, used);
    }
    assert_eq!(stated, folders.iter().map(|folder| (folder.as_str(), uses(folder))).collect());
}
