//! Hears when the system wants the program to end: a signal, a log-off or a shutdown. winit reports none of these,
//! except on macOS, where a log-off quits the program and so drops the session.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use egui::Context;
use support::signals;

/// A window that hasn't closed by then is stuck, and the program ends without it.
const GRACE: Duration = Duration::from_secs(30);

static WINDOW: OnceLock<Context> = OnceLock::new();
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn listen(ctx: &Context) {
    if WINDOW.set(ctx.clone()).is_ok() {
        // Later signals wait behind the first, since systemd follows its SIGTERM with a SIGHUP at once.
        // If none can be heard, one ends the program at once, and the journal has the moves.
        let _ = signals::listen(|signal| {
            close_and_wait();
            signal.end_program()
        });
        #[cfg(windows)]
        listen_for_log_off();
    }
}

/// Whether the system has asked the program to end. It returns true once for each request.
pub fn take_request() -> bool {
    IS_REQUESTED.swap(false, Ordering::Relaxed)
}

/// The program normally ends before this returns.
fn close_and_wait() {
    IS_REQUESTED.store(true, Ordering::Relaxed);
    WINDOW.get().into_iter().for_each(Context::request_repaint);
    thread::sleep(GRACE);
}

/// Windows may end the program once all its windows have answered `WM_ENDSESSION`. So a hidden one, on a thread of
/// its own, holds its answer back while the real one closes.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no safe call hears of a log-off")]
fn listen_for_log_off() {
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        CreateWindowExW, DefWindowProcW, DispatchMessageW, GWLP_WNDPROC, GetMessageW, MSG, SetWindowLongPtrW,
        WM_ENDSESSION,
    };

    unsafe extern "system" fn answer(window: HWND, message: u32, is_ending: WPARAM, detail: LPARAM) -> LRESULT {
        if message == WM_ENDSESSION && is_ending != 0 {
            close_and_wait();
        }
        // SAFETY: the arguments are the system's own.
        unsafe { DefWindowProcW(window, message, is_ending, detail) }
    }

    // SAFETY: the class is one of the system's, every null is allowed, and `answer` is a window procedure.
    thread::spawn(|| unsafe {
        let class = windows_sys::w!("STATIC");
        let window = CreateWindowExW(0, class, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        SetWindowLongPtrW(window, GWLP_WNDPROC, answer as *const () as _);
        let mut message = MSG::default();
        while !window.is_null() && GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    });
}
