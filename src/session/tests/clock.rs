//! A clock that moves only when a test moves it.

use std::sync::Mutex;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::*;

pub struct TestClock(Mutex<(Instant, Timestamp, TimeZone)>);

impl TestClock {
    /// Starts at a time such as `2026-03-09T12:00:00Z`, in UTC.
    pub fn at(wall: &str) -> Arc<Self> {
        Arc::new(Self(Mutex::new((Instant::now(), wall.parse().unwrap(), TimeZone::UTC))))
    }

    pub fn pass(&self, time: Duration) {
        let (monotonic, wall, _) = &mut *self.0.lock().unwrap();
        *monotonic += time;
        *wall += time;
    }

    /// As when someone sets the system's clock or travels: no time passes.
    pub fn set(&self, wall: &str, hours_east: i8) {
        let mut time = self.0.lock().unwrap();
        (time.1, time.2) = (wall.parse().unwrap(), TimeZone::fixed(jiff::tz::offset(hours_east)));
    }

    pub fn open(self: &Arc<Self>, folder: &Path) -> Session {
        Session::open(Launch { clock: self.clone(), ..launch(folder) }, Arc::new(|| {}))
    }
}

impl Clock for TestClock {
    fn monotonic(&self) -> Instant {
        self.0.lock().unwrap().0
    }

    fn wall(&self) -> Timestamp {
        self.0.lock().unwrap().1
    }

    fn zone(&self) -> TimeZone {
        self.0.lock().unwrap().2.clone()
    }
}

#[test]
fn playing_time_is_monotonic_and_leaves_out_breaks_and_other_activities() {
    let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::at("2026-03-09T12:00:00Z"));
    let mut session = clock.open(folder.path());
    clock.pass(Duration::from_millis(700));
    clock.set("2020-01-01T23:30:00Z", 1);
    session.make_moves(1);
    assert_eq!((session.game().millis(), session.play().current().date), (700, clock.wall().as_second()));
    assert_eq!(session.clock().today(), jiff::civil::date(2020, 1, 2));

    session.apply(Command::Open(Activity::Help));
    clock.pass(Duration::from_secs(30));
    session.apply(Command::Back);
    session.make_moves(1);
    clock.pass(Duration::from_secs(3600));
    session.make_moves(1);
    assert_eq!(session.game().millis(), 60_700);
}
