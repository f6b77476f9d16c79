//! `twenty48.com`: a console program that runs `twenty48.exe` and waits for it.
//!
//! A prompt doesn't wait for a windowed program, so its output would land after the next prompt and its
//! exit status would be lost. Given the bare name `twenty48`, Windows prefers `.com` to `.exe`.

use std::process::{self, Command};
use std::{env, io};

fn main() {
    process::exit(run_program().unwrap_or_else(|cause| {
        eprintln!("twenty48: can't start twenty48.exe, which belongs beside twenty48.com: {cause}");
        1
    }));
}

fn run_program() -> io::Result<i32> {
    let program = env::current_exe()?.with_file_name("twenty48.exe");
    Ok(Command::new(program).args(env::args_os().skip(1)).status()?.code().unwrap_or(1))
}
