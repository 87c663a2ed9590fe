//! Fast forms of a position, which sow from a table, for the computer and the solver. The
//! computer's tests hold each to the rules, under every house rule.

mod cpu;
mod kind;
pub mod oware;
pub mod packed;
mod ring;
pub mod toguz;

pub use cpu::{Vectors, prefetch};
pub use kind::{KernelKind, Style};
