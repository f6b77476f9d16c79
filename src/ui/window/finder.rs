//! Finder opens a file by an Apple event, not by an argument. This passes it on as if dropped on the window.

#![expect(unsafe_code, reason = "winit doesn't report this event, and Objective-C has no safe interface")]

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use egui::{Context, DroppedFile, DroppedFileHandle, RawInput};
use objc2::rc::Retained;
use objc2::{AnyThread, define_class, msg_send, sel};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter, NSObject, ns_string,
};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

/// The file that launched the program arrives before there is a window.
static WAITING: Mutex<Vec<DroppedFileHandle>> = Mutex::new(Vec::new());
static WINDOW: OnceLock<Context> = OnceLock::new();

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no fields and no `Drop`.
    #[unsafe(super(NSObject))]
    #[name = "Twenty48FinderListener"]
    pub struct Listener;

    impl Listener {
        /// AppKit installs its own handler just before this moment, and sends the first event just after it.
        #[unsafe(method(applicationWillFinishLaunching:))]
        fn install_handler(&self, _: &NSNotification) {
            let manager = NSAppleEventManager::sharedAppleEventManager();
            // SAFETY: the selector names the method below, which has a handler's signature; both codes are `u32`.
            unsafe {
                msg_send![
                    &manager,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReplyEvent:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS,
                ]
            }
        }

        #[unsafe(method(openDocuments:withReplyEvent:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            let files = paths_in(event).into_iter().map(|path| Arc::new(OpenedFile(path)) as DroppedFileHandle);
            WAITING.lock().unwrap_or_else(PoisonError::into_inner).extend(files);
            WINDOW.get().into_iter().for_each(Context::request_repaint);
        }
    }
);

impl Listener {
    /// Call it before the event loop starts, and keep the result until the loop ends: AppKit doesn't retain it.
    pub fn start() -> Retained<Self> {
        // SAFETY: `init` is NSObject's, and the selector names a method above that takes a notification.
        unsafe {
            let listener: Retained<Self> = msg_send![Self::alloc(), init];
            NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
                &listener,
                sel!(applicationWillFinishLaunching:),
                Some(ns_string!("NSApplicationWillFinishLaunchingNotification")),
                None,
            );
            listener
        }
    }
}

fn paths_in(event: &NSAppleEventDescriptor) -> Vec<PathBuf> {
    // SAFETY: the method takes a `u32` and returns a descriptor or nil.
    let list: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
    let Some(list) = list else { return Vec::new() };
    (1..=list.numberOfItems())
        .filter_map(|index| list.descriptorAtIndex(index)?.fileURLValue()?.to_file_path())
        .collect()
}

pub fn deliver_to(ctx: &Context) {
    WINDOW.get_or_init(|| ctx.clone()).add_plugin(Delivery);
}

struct Delivery;

impl egui::Plugin for Delivery {
    fn debug_name(&self) -> &'static str {
        "files from Finder"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.dropped_files.append(&mut WAITING.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

#[derive(Debug)]
struct OpenedFile(PathBuf);

impl DroppedFile for OpenedFile {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|cause| cause.to_string())
    }
}
