//! Where the session learns the time, so that tests can set it.

use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub type SharedClock = Arc<dyn Clock>;

pub trait Clock: Send + Sync {
    /// Use this for durations, since it never goes back, whatever is done to the system's clock.
    fn monotonic(&self) -> Instant;

    fn wall(&self) -> Timestamp;

    fn zone(&self) -> TimeZone;

    fn today(&self) -> Date {
        self.zone().to_datetime(self.wall()).date()
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn monotonic(&self) -> Instant {
        Instant::now()
    }

    fn wall(&self) -> Timestamp {
        Timestamp::from_second(store::now()).unwrap_or_default()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }
}
