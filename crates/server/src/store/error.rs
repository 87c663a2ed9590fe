//! How a database fails.

use std::error::Error;
use std::time::Duration;

/// After this a statement counts as failed, though it may yet take effect.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub(super) String);

impl StoreError {
    pub(super) fn from_cause(cause: impl Error) -> StoreError {
        StoreError(match cause.source() {
            Some(deeper) => format!("{cause}: {deeper}"),
            None => cause.to_string(),
        })
    }
}

pub async fn in_time<T>(
    work: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    let late = |_| StoreError("the database did not answer in time".into());
    tokio::time::timeout(PATIENCE, work).await.map_err(late)?
}
