//! On Windows the program starts without a console, so it must find somewhere to print.

#![expect(unsafe_code, reason = "the standard library can't attach to a console")]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

use super::Failure;

/// Joins the console of whatever started the program. Returns whether anyone can read standard error.
pub fn attach() -> bool {
    // SAFETY: these calls take no pointer to our memory and answer a missing handle with an error code.
    // Each handle that is set again is still open, since attaching closes none.
    unsafe {
        let redirections = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE).then_some((stream, handle))
        });
        let attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        // Attaching may point all three streams at the console, even those sent to a file or a pipe.
        for (stream, handle) in redirections.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
        let [.., error_redirection] = redirections;
        attached || error_redirection.is_some()
    }
}

/// For a player who started the game from Explorer, and would otherwise see nothing happen.
pub fn show_in_message_box(failure: &Failure) {
    if let Failure::Input(cause) | Failure::Usage(cause) | Failure::Arguments(cause) = failure {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("twenty48")
            .set_description(format!("twenty48: {cause}"))
            .show();
    }
}
