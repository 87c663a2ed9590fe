//! What earlier releases stored, and how it becomes players and matches.
//!
//! They kept single games under a counter, with names as text and a match as a running score.

mod games;
mod pages;
mod saves;

pub(crate) use games::recognise;
pub(crate) use pages::OldData;
pub(crate) use saves::{OldSave, backup};
