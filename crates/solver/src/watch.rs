//! Following a search, and giving it up.

use std::ops::{ControlFlow, RangeInclusive};

/// The most nodes that a game without a packed kernel may take for one value: a few seconds. Each
/// gigabyte of memory past the first buys as many again.
pub(crate) const MOST_NODES: u64 = 3_000_000;

/// The window that asks for the exact value.
pub(crate) const ANY: RangeInclusive<i16> = i16::MIN..=i16::MAX;

/// Hears how a search is going, some thousands of times a second and always on the caller's
/// thread. It breaks to give up.
pub trait Watch: FnMut(&Progress) -> ControlFlow<()> {}

impl<F: FnMut(&Progress) -> ControlFlow<()>> Watch for F {}

/// A watch that never gives up.
pub fn patiently(_: &Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A watch that gives up after about `nodes`. On one thread, that repeats exactly.
pub fn within(nodes: u64) -> impl Watch {
    move |progress: &Progress| stop_if(progress.nodes > nodes)
}

pub(crate) fn stop_if(stop: bool) -> ControlFlow<()> {
    if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// How far a call to the solver has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The positions whose moves this call has listed.
    pub nodes: u64,
    /// What the value being sought is proven to lie in.
    pub bounds: RangeInclusive<i16>,
    /// The endgame tables hold every position with up to this many stones in the pits.
    pub endgame_stones: u8,
    /// The size of all tables, in bytes.
    pub memory: usize,
}

/// There is no value. The solver keeps what it has proven, so asking again goes on from there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Stopped {
    pub progress: Progress,
    pub cause: Cause,
}

/// Why a search ended without a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The watch gave up.
    #[error("the search was stopped")]
    Watch,
    #[error(
        "too many lines of play are left to follow them all to the end \
         (in this game the limit is {MOST_NODES} positions, or as many for each GB of memory)"
    )]
    TooLarge,
    #[error("the stones can keep circling, and neither player can be shown to force the result")]
    Endless,
}
