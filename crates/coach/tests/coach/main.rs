//! The coach, through its public interface.

mod guide;
mod puzzle;
mod reason;
mod review;
mod support;
mod tips;
