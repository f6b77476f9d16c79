//! Hears when the program is asked to end: by Ctrl+C, by `kill`, or because its terminal has gone.

#![expect(unsafe_code, reason = "no safe call tells whether a signal is ignored, or hears that a console is closing")]

use std::{io, thread};

pub use self::system::Signal;

/// From now on a signal only calls `hear`, on a thread of its own. A program may do this once.
pub fn listen(hear: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
    let signals = system::signals()?;
    thread::Builder::new().spawn(move || signals.for_each(hear)).map(drop)
}

#[cfg(unix)]
mod system {
    use std::{io, iter, mem, process, ptr};

    use libc::{SIG_IGN, SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Signal(i32);

    impl Signal {
        pub const CTRL_C: Self = Self(SIGINT);

        /// Dies of the signal as if nobody had listened, since only then does a shell stop its script.
        pub fn end_program(self) -> ! {
            let _ = signal_hook::low_level::emulate_default_handler(self.0);
            process::exit(1)
        }
    }

    /// A signal that `nohup` or a shell has told us to ignore stays ignored.
    pub(super) fn signals() -> io::Result<impl Iterator<Item = Signal>> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal)))?;
        Ok(iter::from_fn(move || signals.forever().next().map(Signal)))
    }

    fn is_ignored(signal: i32) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and without a new action the call only fills in the present one.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action) == 0 && action.sa_sigaction == SIG_IGN
        }
    }
}

#[cfg(windows)]
mod system {
    use std::sync::OnceLock;
    use std::sync::mpsc::{self, Sender};
    use std::time::Duration;
    use std::{io, process, thread};

    use windows_sys::Win32::Foundation::{STATUS_CONTROL_C_EXIT, TRUE};
    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;

    static LISTENER: OnceLock<Sender<Signal>> = OnceLock::new();

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Signal(u32);

    impl Signal {
        pub const CTRL_C: Self = Self(CTRL_C_EVENT);

        /// Exits with the status that Windows would have given.
        pub fn end_program(self) -> ! {
            process::exit(STATUS_CONTROL_C_EXIT)
        }
    }

    /// Attaching to a console forgets the handler, so that must come first.
    pub(super) fn signals() -> io::Result<impl Iterator<Item = Signal>> {
        let (listener, signals) = mpsc::channel();
        LISTENER.set(listener).or(Err(io::ErrorKind::AlreadyExists))?;
        // SAFETY: `pass_on` is a handler routine, which may run on any thread.
        match unsafe { SetConsoleCtrlHandler(Some(pass_on), TRUE) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(signals.into_iter()),
        }
    }

    extern "system" fn pass_on(event: u32) -> BOOL {
        let _ = LISTENER.get().map(|listener| listener.send(Signal(event)));
        if !matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            // A closing console ends the program as soon as this returns, and otherwise gives it five seconds.
            thread::sleep(Duration::MAX);
        }
        TRUE
    }
}
