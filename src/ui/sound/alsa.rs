//! The default output on Linux: ALSA's, which PipeWire and PulseAudio also provide.
//!
//! The library is loaded when sound is first wanted, so neither the build nor a silent game needs it.

#![expect(unsafe_code, reason = "the crates that wrap ALSA need its development files to build")]

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use libloading::Library;

use super::Device;
use crate::ui::synth::SAMPLE_RATE;

// From <alsa/pcm.h>.
const STREAM_PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const FORMAT_FLOAT: c_int = if cfg!(target_endian = "little") { 14 } else { 15 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// In microseconds: short enough that a sound seems to come with its key.
const LATENCY: c_uint = 40_000;
const FRAMES_PER_WRITE: usize = 256;

type Frame = [f32; 2];
type Handle = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Handle, *const Frame, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| {
    // SAFETY: loading ALSA has no preconditions, and each type above is that of the function in <alsa/pcm.h>.
    // The pointers stay valid, since the library is stored beside them and never unloaded.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        Some(Alsa {
            open: *library.get(b"snd_pcm_open\0").ok()?,
            nonblock: *library.get(b"snd_pcm_nonblock\0").ok()?,
            set_params: *library.get(b"snd_pcm_set_params\0").ok()?,
            writei: *library.get(b"snd_pcm_writei\0").ok()?,
            recover: *library.get(b"snd_pcm_recover\0").ok()?,
            close: *library.get(b"snd_pcm_close\0").ok()?,
            _library: library,
        })
    }
});

/// An open stream of stereo floats.
struct Stream {
    alsa: &'static Alsa,
    handle: Handle,
}

// SAFETY: an ALSA handle may be used from any one thread at a time, and `Stream` is not `Sync`.
unsafe impl Send for Stream {}

impl Stream {
    fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let mut handle = ptr::null_mut();
        // SAFETY: the name ends in a zero, and the handle is used only if it was opened.
        unsafe {
            // Opened to block, a busy device would keep us waiting until it was free.
            if (alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, NONBLOCK) < 0 {
                return None;
            }
            let stream = Self { alsa, handle };
            let ready = (alsa.nonblock)(handle, 0) >= 0
                && (alsa.set_params)(handle, FORMAT_FLOAT, ACCESS_RW_INTERLEAVED, 2, SAMPLE_RATE, 1, LATENCY) >= 0;
            ready.then_some(stream)
        }
    }

    /// Waits until the device has taken the frames. Returns `None` if it has gone.
    fn write(&mut self, mut frames: &[Frame]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: the handle is open, and set to read frames of two floats, of which there are this many.
            let written = unsafe { (self.alsa.writei)(self.handle, frames.as_ptr(), frames.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(count) => frames = frames.get(count..)?,
                // SAFETY: the handle is open. This mends an underrun, a signal or a suspend, and nothing else.
                Err(_) if unsafe { (self.alsa.recover)(self.handle, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

pub struct Output {
    sounds: Sender<Vec<f32>>,
    feeder: JoinHandle<Option<()>>,
}

pub fn open_device() -> Option<Output> {
    let stream = Stream::open()?;
    let (sounds, receiver) = mpsc::channel();
    Some(Output { sounds, feeder: thread::spawn(move || feed(stream, &receiver)) })
}

impl Device for Output {
    fn play(&self, samples: Vec<f32>) {
        // If the device has just gone, the next sound finds out.
        let _ = self.sounds.send(samples);
    }

    fn is_lost(&self) -> bool {
        self.feeder.is_finished()
    }
}

/// Writes the mix, and silence between sounds, until the output is dropped or the device has gone.
fn feed(mut stream: Stream, sounds: &Receiver<Vec<f32>>) -> Option<()> {
    let mut mix = VecDeque::new();
    loop {
        match sounds.try_recv() {
            Ok(samples) => {
                mix.resize(mix.len().max(samples.len()), 0.0);
                mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
            }
            Err(TryRecvError::Empty) => {
                let next_frame = |_| [mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0); 2];
                stream.write(&std::array::from_fn::<Frame, FRAMES_PER_WRITE, _>(next_frame))?;
            }
            Err(TryRecvError::Disconnected) => return Some(()),
        }
    }
}
