//! The computer, held to the solver and to the reference values.

mod circling;
mod hints;
mod play;
mod support;
