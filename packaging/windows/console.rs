//! `twenty48.com`: a console program that runs `twenty48.exe` and waits for it.
//!
//! A prompt doesn't wait for a windowed program, so its output would land after the next prompt and its
//! exit status would be lost. Given the bare name `twenty48`, Windows prefers `.com` to `.exe`.

use std::process::{self, Command};
use std::{env, io};

use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};

fn main() {
    process::exit(run_program().unwrap_or_else(|cause| {
        eprintln!("twenty48: can't start twenty48.exe, which belongs beside twenty48.com: {cause}");
        1
    }));
}

fn run_program() -> io::Result<i32> {
    // The program shares our console, so it hears Ctrl+C too. We stay until it has reported or saved.
    support::signals::listen(drop)?;
    let mut program = Command::new(env::current_exe()?.with_file_name("twenty48.exe"));
    program.args(env::args_os().skip(1));
    // Whoever kills us means the program, and the job ends with us.
    let mut job = CommandWrap::from(program).wrap(JobObject).wrap(KillOnDrop).spawn()?;
    Ok(job.inner_mut().wait()?.code().unwrap_or(1))
}
