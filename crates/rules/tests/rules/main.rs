//! The rules and their notation, through the public interface.

mod builder;
mod examples;
mod notation;
mod properties;
mod reference;
mod storing;
