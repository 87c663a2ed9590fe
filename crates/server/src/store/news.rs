//! What a server hears of the others that share its database.

use crate::record::{RecordId, ServerId};

#[cfg_attr(not(feature = "postgres"), expect(dead_code))]
pub enum News {
    Running(Vec<ServerId>),
    /// Each record with its new revision.
    Changed(Vec<(RecordId, i64)>),
    /// Any room may have changed.
    Missed,
}
