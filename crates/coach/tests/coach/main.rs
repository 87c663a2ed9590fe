//! The coach, through its public interface.

mod reason;
mod record;
mod support;
