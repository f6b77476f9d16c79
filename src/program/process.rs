//! One running copy of a program, which is trusted neither to read, nor to answer, nor to quit.

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use engine::Forfeit;
use formats::quoted;
use support::Cancel;

use super::CommandLine;
use super::leash::Leash;
use super::pipes::{Closed, Pipes};

/// The longest answer, including the white space around it.
const MAX_ANSWER_BYTES: usize = 4096;

/// This is added to the time for the first move, since loading a large library or a model is no thinking.
const TIME_TO_START: Duration = Duration::from_secs(30);

/// A program has this long to quit after its input has ended.
const TIME_TO_QUIT: Duration = Duration::from_secs(2);

/// A wait is counted in slices, so that it can be cancelled, and so that no program loses time while we are suspended.
const SLICE: Duration = Duration::from_millis(50);

pub struct Process {
    leash: Leash,
    pipes: Pipes,
    /// What has come, and is no part of an earlier answer.
    unread: Vec<u8>,
    /// It is zero once the program has been asked.
    time_to_start: Duration,
    quit_by: Option<Instant>,
}

impl Process {
    pub fn start(command: &CommandLine) -> io::Result<Self> {
        let name = &command.executable;
        // The standard library tries only `.exe`, and a prompt all of `PATHEXT`, as `npx.cmd` needs.
        #[cfg(windows)]
        let name = which::which(name).unwrap_or_else(|_| name.into());
        let mut process = Command::new(name);
        process.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut leash = Leash::spawn(process)?;
        let (input, output) = leash.take_pipes().expect("both are piped");
        let pipes = Pipes::new(input, output)?;
        Ok(Self { leash, pipes, unread: Vec::new(), time_to_start: TIME_TO_START, quit_by: None })
    }

    /// The answer, without the white space around it. After a failure the process is of no more use.
    pub fn ask(&mut self, question: String, time: Duration, cancel: &Cancel) -> Result<String, Forfeit> {
        // A failure to send is ignored, since what the program wrote last explains it better.
        self.pipes.send(question);
        let time = time.saturating_add(mem::take(&mut self.time_to_start));
        let mut left = time;
        loop {
            if let Some(answer) = take_answer(&mut self.unread) {
                return Ok(answer);
            } else if self.unread.len() > MAX_ANSWER_BYTES {
                return Err(Forfeit::Endless(quoted(&String::from_utf8_lossy(&self.unread))));
            } else if left.is_zero() || cancel.is_cancelled() {
                let start = Some(trimmed(&self.unread)).filter(|start| !start.is_empty());
                return Err(start.map_or(Forfeit::Silent(time), |start| Forfeit::Unfinished(time, quoted(&start))));
            }
            let (wait, since) = (left.min(SLICE), Instant::now());
            match self.pipes.receive(&mut self.unread, wait) {
                Ok(has_come) => left -= if has_come { since.elapsed().min(wait) } else { wait },
                Err(Closed) => return Err(Forfeit::Ended(self.wait())),
            }
        }
    }

    /// Ends the program's input, and returns the time by which it must quit.
    pub fn hang_up(&mut self) -> Instant {
        self.pipes.close_input();
        *self.quit_by.get_or_insert_with(|| Instant::now() + TIME_TO_QUIT)
    }

    /// Waits for the program to quit. Returns `None` if it doesn't in time.
    fn wait(&mut self) -> Option<ExitStatus> {
        let deadline = self.hang_up();
        loop {
            match self.leash.try_wait() {
                // A long farewell must not be stuck in the pipe.
                Ok(None) if Instant::now() < deadline => match self.pipes.receive(&mut Vec::new(), Duration::ZERO) {
                    Ok(true) => {}
                    Ok(false) | Err(Closed) => thread::sleep(Duration::from_millis(2)),
                },
                status => return status.ok().flatten(),
            }
        }
    }

    pub fn kill(&mut self) {
        self.leash.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.wait();
    }
}

/// Blank lines are white space before the answer.
fn take_answer(unread: &mut Vec<u8>) -> Option<String> {
    let start = unread.len() - unread.trim_ascii_start().len();
    let end = start + unread[start..].iter().position(|&byte| byte == b'\n')?;
    let answer = trimmed(&unread[start..end]);
    unread.drain(..=end);
    Some(answer)
}

/// .NET and PowerShell may start with a byte order mark.
fn trimmed(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').trim().to_owned()
}
