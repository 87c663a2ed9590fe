//! The save's tests, in one binary so that they link once.

mod analysis;
mod correspondence;
mod library;
mod memory;
mod merging;
mod reading;
mod released;
