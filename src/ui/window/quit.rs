//! Makes Quit, from the menu, Cmd+Q or the Dock, ask the window to close. AppKit would end the program at once, with
//! no question about what can't be saved.

#![expect(unsafe_code, reason = "winit's delegate lacks this method, and Objective-C has no safe interface")]

use std::mem;
use std::sync::OnceLock;

use egui::{Context, ViewportCommand, ViewportId};
use objc2::ffi::class_addMethod;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{class, msg_send, sel};
use objc2_foundation::{NSAppleEventDescriptor, NSAppleEventManager};

// The values of `NSApplicationTerminateReply`.
const TERMINATE_CANCEL: usize = 0;
const TERMINATE_NOW: usize = 1;

/// `kAEQuitReason`, which only a log-off, a restart and a shutdown give.
const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");

type ShouldTerminate = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;

static WINDOW: OnceLock<Context> = OnceLock::new();

/// Call it on the main thread, once the event loop runs.
pub fn pass_on_to(ctx: &Context) {
    WINDOW.get_or_init(|| ctx.clone());
    // SAFETY: both messages take nothing and return an object. The new method has the signature that its selector
    // calls for and that its encoding spells.
    unsafe {
        let application: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Option<Retained<AnyObject>> = msg_send![&application, delegate];
        let Some(delegate) = delegate else { return };
        let class = std::ptr::from_ref(delegate.class()).cast_mut();
        let method = mem::transmute::<ShouldTerminate, Imp>(should_terminate);
        class_addMethod(class, sel!(applicationShouldTerminate:), method, c"Q@:@".as_ptr());
    }
}

extern "C-unwind" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    // Cancelling would call off the whole log-off. The session is still saved as it is dropped.
    let Some(window) = WINDOW.get().filter(|_| !is_logging_off()) else { return TERMINATE_NOW };
    window.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::Close);
    TERMINATE_CANCEL
}

fn is_logging_off() -> bool {
    NSAppleEventManager::sharedAppleEventManager().currentAppleEvent().is_some_and(|event| {
        // SAFETY: both methods take a `u32` and return a descriptor or nil.
        let reasons: [Option<Retained<NSAppleEventDescriptor>>; 2] = unsafe {
            [
                msg_send![&event, attributeDescriptorForKeyword: QUIT_REASON],
                msg_send![&event, paramDescriptorForKeyword: QUIT_REASON],
            ]
        };
        reasons.iter().any(Option::is_some)
    })
}
