//! Writes the manual pages and shell completions for the Linux packages, from the definitions behind `--help`.
//!
//! The flag that asks for them is for `packaging/build.sh` alone. clap doesn't know it, so that it stays out of
//! the help, the manual and the completions.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::{Arguments, Failure};

const FLAG: &str = "--internal-write-manual";
const GAMES_SECTION: &str = "6";

/// What the main page says beyond `--help`, in roff.
const CLOSING_SECTIONS: &str = r#".SH FILES
.TP
.I ~/.local/share/twenty48/
Saved games, records, history and settings. XDG_DATA_HOME moves it.
.TP
.I ~/.cache/twenty48/
The tables of the solved boards, which can be computed again. XDG_CACHE_HOME moves it.
.SH "EXIT STATUS"
0 on success, 1 if the input is bad or the window can't open, and 2 if the command line is wrong.
"#;

pub fn requested_folder() -> Option<PathBuf> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|flag| flag == FLAG).and(arguments.next()).map(PathBuf::from)
}

pub fn write_into(folder: &Path) -> Result<(), Failure> {
    write_files(Arguments::command(), folder).map_err(|cause| Failure::on("can't write into", folder, cause))
}

fn write_files(mut command: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut program = command.clone().disable_help_subcommand(true);
    program.build();
    for page in program.get_subcommands().chain([&program]) {
        clap_mangen::Man::new(page.clone()).section(GAMES_SECTION).generate_to(folder)?;
    }
    File::options().append(true).open(folder.join("twenty48.6"))?.write_all(CLOSING_SECTIONS.as_bytes())?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "twenty48", folder)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flag_of_every_command_is_in_the_manual_and_the_completions() {
        let folder = tempfile::tempdir().unwrap();
        write_into(folder.path()).unwrap();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap().replace("\\-", "-");

        let program = Arguments::command();
        let pages = program.get_subcommands().map(|command| (format!("twenty48-{}.6", command.get_name()), command));
        for (page, command) in pages.chain([("twenty48.6".to_owned(), &program)]) {
            for name in [page.as_str(), "twenty48.bash", "twenty48.fish", "_twenty48"] {
                let text = read(name);
                let dashes = if name.ends_with(".fish") { "-l " } else { "--" };
                let visible = command.get_arguments().filter(|argument| !argument.is_hide_set());
                for flag in visible.filter_map(clap::Arg::get_long) {
                    assert!(text.contains(&format!("{dashes}{flag}")), "{name} lacks --{flag}");
                }
                assert!(!text.contains(&FLAG[2..]), "{name} gives away {FLAG}");
            }
        }
    }
}
