//! The memory that a process may take for solving, and the queue for it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use support::memory;

pub(super) const MIB: usize = 1 << 20;

const ALL: usize = 1024 * MIB;

/// A share this small is never halved, and is not worth giving back to the system at once.
const LEAST: usize = 16 * MIB;

static FREE: Mutex<usize> = Mutex::new(ALL);
static RETURNED: Condvar = Condvar::new();
pub(super) static WAS_NARROWED: AtomicBool = AtomicBool::new(false);

/// A share of that memory, until it is dropped.
pub(super) struct Lease {
    bytes: usize,
    /// The bytes that the system can really spare, which may be fewer than were asked for.
    pub granted: usize,
}

/// Offers `bytes`, or `room` if that is less, and halves the offer each time that the system refuses it.
fn largest_offer(bytes: usize, room: usize) -> usize {
    let mut offers = std::iter::successors(Some(bytes.min(room)), |&more| (more > LEAST).then_some(more / 2));
    offers.find(|&offer| memory::ensure_room(offer).is_ok()).unwrap_or(0)
}

impl Lease {
    /// Waits until others have left enough. `None` if it is cancelled meanwhile.
    pub(super) fn take(bytes: usize, is_cancelled: impl Fn() -> bool) -> Option<Self> {
        let mut free = FREE.lock().unwrap_or_else(PoisonError::into_inner);
        while *free < bytes {
            if is_cancelled() {
                return None;
            }
            free = RETURNED.wait_timeout(free, Duration::from_millis(50)).unwrap_or_else(PoisonError::into_inner).0;
        }
        // The other solves may not have filled their shares yet, so the system still counts those as free.
        let promised = ALL - *free;
        *free -= bytes;
        drop(free);
        // Every game of a series takes a small share, and asking the system is slow.
        if bytes <= LEAST {
            return Some(Self { bytes, granted: bytes });
        }
        let granted = largest_offer(bytes, memory::free_bytes().map_or(bytes, |room| room.saturating_sub(promised)));
        WAS_NARROWED.fetch_or(granted < bytes, Relaxed);
        Some(Self { bytes, granted })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.bytes > LEAST {
            memory::give_back();
        }
        *FREE.lock().unwrap_or_else(PoisonError::into_inner) += self.bytes;
        RETURNED.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solve_gets_no_more_than_is_free_although_the_system_would_map_more() {
        assert_eq!([90, 5000].map(|room| largest_offer(320 * MIB, room * MIB) / MIB), [90, 320]);
    }
}
