//! Ties a program, and all that it starts, to twenty48. They end when the leash is dropped, and also when twenty48
//! ends without a chance to drop it.

#[cfg(unix)]
pub use unix::Leash;
#[cfg(windows)]
pub use windows::Leash;

impl Drop for Leash {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The program joins the process group of a guard, which kills that group once its input ends.
#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

    /// A program may signal its own group, and a stopped group gets SIGHUP when twenty48 dies.
    const GUARD: &str = "trap '' HUP INT TERM TTIN TTOU TSTP; read -r line; kill -s KILL 0";

    pub struct Leash {
        guard: Option<Guard>,
        program: Child,
    }

    impl Leash {
        pub fn spawn(mut command: Command) -> io::Result<Self> {
            let mut guard = Command::new("/bin/sh");
            guard.args(["-c", GUARD]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let guard = Guard(guard.process_group(0).spawn()?);
            Ok(Self { program: command.process_group(guard.0.id().cast_signed()).spawn()?, guard: Some(guard) })
        }

        pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.program.stdin.take().zip(self.program.stdout.take())
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.program.try_wait()
        }

        pub fn kill(&mut self) {
            self.guard = None;
            // It may have left its group.
            let _ = self.program.kill().and_then(|()| self.program.wait());
        }
    }

    struct Guard(Child);

    impl Drop for Guard {
        fn drop(&mut self) {
            // The guard is sent a line, since on macOS another new process can inherit the pipe and keep it open.
            let _ = self.0.stdin.take().map(|mut input| input.write_all(b"\n"));
            let _ = self.0.wait();
        }
    }
}

/// The program is held suspended until it is in a job, which ends with the last handle to it.
#[cfg(windows)]
mod windows {
    use std::io;
    use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
    use windows_sys::Win32::System::Console::GetConsoleCP;
    use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

    /// The job, around the program itself.
    pub struct Leash(Box<dyn ChildWrapper>);

    impl Leash {
        #[expect(unsafe_code, reason = "the standard library doesn't tell whether there is a console")]
        pub fn spawn(command: Command) -> io::Result<Self> {
            // SAFETY: it takes nothing, and answers 0 without a console.
            let has_console = unsafe { GetConsoleCP() } != 0;
            // With no console to share, the program would open an empty one beside the game.
            let window = if has_console { 0 } else { CREATE_NO_WINDOW };
            // In a group of its own it doesn't get our Ctrl+C, which would look like a crash.
            let flags = CreationFlags(CREATE_NEW_PROCESS_GROUP | window);
            CommandWrap::from(command).wrap(flags).wrap(JobObject).wrap(KillOnDrop).spawn().map(Self)
        }

        pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
            self.0.stdin().take().zip(self.0.stdout().take())
        }

        pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            self.0.inner_mut().try_wait()
        }

        pub fn kill(&mut self) {
            let _ = self.0.start_kill().and_then(|()| self.0.inner_mut().wait());
        }
    }
}
