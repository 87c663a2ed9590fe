//! The engine's tests, in one binary so that they link once.

mod builder;
mod circling;
mod computer;
mod examples;
mod hints;
mod notation;
mod properties;
mod reference;
mod solver;
mod support;
mod traps;
