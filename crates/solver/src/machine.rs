//! What the solver asks of the system: huge pages and threads. Each has a portable fallback.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed};
use std::sync::atomic::AtomicU64;
use std::thread;

/// A type of which a run of zero bytes is a value.
///
/// # Safety
/// That must be true.
pub(crate) unsafe trait Zeroable {}
// SAFETY: both are integers.
unsafe impl Zeroable for u8 {}
unsafe impl Zeroable for AtomicU64 {}

/// `len` zeros, in huge pages where the system has them, or `None` if it has no room.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Option<Box<[T]>> {
    let layout = Layout::array::<T>(len).ok().filter(|it| it.size() > 0)?;
    // SAFETY: the layout is not empty.
    let start = unsafe { alloc_zeroed(layout) };
    if start.is_null() {
        return None;
    }
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(start, layout.size());
    // SAFETY: this is a new allocation with the slice's layout, and zeros are values of `T`.
    Some(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(start.cast(), len)) })
}

/// With small pages, nearly every look-up in a large table also misses the address cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(start: *mut u8, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = bytes.checked_sub(skipped) {
        // SAFETY: the range lies in one allocation, and this advice leaves its contents alone.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Runs `lead` on this thread while `threads - 1` others run `help`. The lead must be able to
/// do all of the work, since a system may refuse threads.
pub(crate) fn with_helpers<R>(
    threads: usize,
    help: impl Fn() + Sync,
    lead: impl FnOnce() -> R,
) -> R {
    if threads <= 1 {
        return lead();
    }
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, &help).is_err() {
                break;
            }
        }
        lead()
    })
}
