//! The speaker: a thread that holds the sound device, and only while sounds are being played.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::synth::{SAMPLE_RATE, Sound};
use crate::session::Waker;

/// An open device costs CPU even in silence, so it is closed after this long.
const CLOSE_AFTER: Duration = Duration::from_secs(8);
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// In frames: about 20 ms, short enough that a sound seems to come with its key.
const BUFFER: u32 = 1024;

/// A sound and its gain; or nothing, to find out whether there is a device.
type Request = Option<(Sound, f32)>;

/// Exists only while sound is on.
pub struct Speaker {
    requests: Sender<Request>,
    no_device: Arc<AtomicBool>,
}

impl Speaker {
    pub fn start(waker: Waker) -> Self {
        let (requests, receiver) = mpsc::channel();
        let speaker = Self { requests, no_device: Arc::default() };
        let no_device = speaker.no_device.clone();
        std::thread::spawn(move || {
            serve(&receiver, |missing| {
                no_device.store(missing, Relaxed);
                waker();
            });
        });
        speaker.send(None);
        speaker
    }

    /// `volume` is in percent.
    pub fn play(&self, sound: Sound, volume: u8) {
        // Loudness is heard roughly as the square root of amplitude.
        self.send(Some((sound, (f32::from(volume.min(100)) / 100.0).powi(2))));
    }

    pub fn has_no_device(&self) -> bool {
        self.no_device.load(Relaxed)
    }

    fn send(&self, request: Request) {
        // The thread ends early only if the sound library panics; the game goes on in silence.
        self.no_device.fetch_or(self.requests.send(request).is_err(), Relaxed);
    }
}

fn serve(requests: &Receiver<Request>, report_missing: impl Fn(bool)) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = requests.recv() {
        if failed_at.is_some_and(|time| time.elapsed() < RETRY_AFTER) {
            continue;
        }
        let device = open_device();
        report_missing(device.is_none());
        failed_at = device.is_none().then(Instant::now);
        let Some(device) = device else { continue };
        let later = std::iter::from_fn(|| requests.recv_timeout(CLOSE_AFTER).ok());
        for (sound, gain) in std::iter::once(first).chain(later).flatten() {
            let rate = const { NonZero::new(SAMPLE_RATE).expect("the rate is not zero") };
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples(gain)));
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    // Underruns come and go by themselves, and aren't worth a line on the terminal.
    let builder = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_buffer_size(rodio::cpal::BufferSize::Fixed(BUFFER))
        .with_error_callback(|_| {});
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
