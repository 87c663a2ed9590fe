//! Released names that have since changed.

#[deprecated(note = "renamed to `PlatformRequest`")]
pub use crate::PlatformRequest as Errand;
