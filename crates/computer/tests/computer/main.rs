//! The computer, held to the solver and to the reference values.

mod circling;
mod easing;
mod hints;
mod play;
mod support;
