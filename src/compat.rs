//! Released names that have since changed.

#[deprecated(note = "renamed to `PlatformRequest`")]
pub type Errand = crate::PlatformRequest;
