//! A program's input and output, neither of which ever blocks for longer than is asked. Output is read only on request,
//! so a flood fills the pipe and not our memory.

#[cfg(unix)]
pub use polled::Pipes;
#[cfg(windows)]
pub use threaded::Pipes;

const CHUNK_BYTES: usize = 1024;

/// The output has ended.
pub struct Closed;

/// Without the threads that Windows needs, a quick program makes twice the moves.
#[cfg(unix)]
mod polled {
    use std::io::{self, ErrorKind, Read, Write};
    use std::process::{ChildStdin, ChildStdout};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};

    use super::{CHUNK_BYTES, Closed};

    pub struct Pipes {
        input: Option<ChildStdin>,
        output: ChildStdout,
    }

    impl Pipes {
        pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
            rustix::io::ioctl_fionbio(&input, true)?;
            Ok(Self { input: Some(input), output })
        }

        /// Sends a line. It is dropped if the program has stopped reading.
        pub fn send(&mut self, line: String) {
            let _ = self.input.as_mut().map(|input| input.write_all(line.as_bytes()));
        }

        pub fn close_input(&mut self) {
            self.input = None;
        }

        /// Waits for output and appends it to `bytes`. Returns whether any came.
        pub fn receive(&mut self, bytes: &mut Vec<u8>, wait: Duration) -> Result<bool, Closed> {
            let wait = wait.try_into().ok();
            if !matches!(poll(&mut [PollFd::new(&self.output, PollFlags::IN)], wait.as_ref()), Ok(1)) {
                return Ok(false);
            }
            let mut chunk = [0; CHUNK_BYTES];
            match self.output.read(&mut chunk) {
                Ok(length @ 1..) => bytes.extend_from_slice(&chunk[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(false),
                _ => return Err(Closed),
            }
            Ok(true)
        }
    }
}

/// Windows can't poll a pipe, so there a thread serves each one.
#[cfg(windows)]
mod threaded {
    use std::io::{self, Read, Write};
    use std::process::{ChildStdin, ChildStdout};
    use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
    use std::thread;
    use std::time::Duration;

    use super::{CHUNK_BYTES, Closed};

    const UNREAD_LINES: usize = 256;

    pub struct Pipes {
        input: Option<SyncSender<String>>,
        output: Receiver<Vec<u8>>,
    }

    impl Pipes {
        pub fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
            let ((lines, to_write), (read, chunks)) = (sync_channel::<String>(UNREAD_LINES), sync_channel(1));
            thread::Builder::new()
                .spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
            thread::Builder::new().spawn(move || {
                let mut chunk = [0; CHUNK_BYTES];
                while let Ok(length @ 1..) = output.read(&mut chunk)
                    && read.send(chunk[..length].to_vec()).is_ok()
                {}
            })?;
            Ok(Self { input: Some(lines), output: chunks })
        }

        pub fn send(&mut self, line: String) {
            let _ = self.input.as_ref().map(|input| input.try_send(line));
        }

        pub fn close_input(&mut self) {
            self.input = None;
        }

        pub fn receive(&mut self, bytes: &mut Vec<u8>, wait: Duration) -> Result<bool, Closed> {
            match self.output.recv_timeout(wait) {
                Ok(chunk) => bytes.extend(chunk),
                Err(RecvTimeoutError::Timeout) => return Ok(false),
                Err(RecvTimeoutError::Disconnected) => return Err(Closed),
            }
            Ok(true)
        }
    }
}
