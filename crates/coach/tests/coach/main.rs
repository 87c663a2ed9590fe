//! The coach, through its public interface.

mod guide;
mod puzzle;
mod reason;
mod record;
mod review;
mod support;
mod tips;
