//! Asks for memory before work that needs much, since running out in the middle aborts the program.

use std::io;

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// Room for the threads and buffers that any large job has beside its main arrays.
const OVERHEAD: usize = 64 << 20;

/// Whether the system would give so much, if need be by swapping.
pub fn ensure_room(bytes: usize) -> io::Result<()> {
    let wanted = bytes + OVERHEAD;
    memmap2::MmapMut::map_anon(wanted).map(drop).map_err(|_| {
        io::Error::new(io::ErrorKind::OutOfMemory, format!("it needs {} MiB more memory than is in use", wanted >> 20))
    })
}

/// What a job can take without making the system swap, or its container kill it. `None` if the system doesn't say.
pub fn free_bytes() -> Option<usize> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()));
    let system = system.ok()?;
    let in_container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(usize::try_from(system.available_memory().min(in_container)).ok()?.saturating_sub(OVERHEAD))
}

/// Returns freed pages to the system. glibc keeps those in the middle of its heap until it is asked.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library doesn't offer this call")]
    {
        unsafe extern "C" {
            safe fn malloc_trim(spare: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
