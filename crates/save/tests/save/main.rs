//! The files' formats and bookkeeping.

mod first_release;
mod library;
