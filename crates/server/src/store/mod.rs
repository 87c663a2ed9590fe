//! The rooms on disk. SQLite and PostgreSQL run the same schema and the same statements.

#[cfg(feature = "postgres")]
mod encryption;
mod error;
mod news;
#[cfg(feature = "postgres")]
mod postgres;
mod sql;
mod sqlite;

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use mancala_protocol::Code;

pub use self::error::StoreError;
use self::error::in_time;
pub use self::news::News;
use self::sql::{Columns, Row, Value};
use crate::record::{CODE_LIFE, Key, Record, RecordId, ServerId, State, UNJOINED_LIFE, now};

/// A full disk may take one write and refuse the next, so a failure counts for this long.
const SHAKEN_FOR: Duration = Duration::from_secs(3);

/// What a record is looked up by.
#[derive(Clone, Copy)]
pub enum By<'a> {
    Id(RecordId),
    Code(Code),
    Key(&'a Key),
    Member(&'a Key),
}

pub struct Store {
    database: Database,
    failed_write: Mutex<Option<Instant>>,
}

enum Database {
    Sqlite(sqlite::Sqlite),
    #[cfg(feature = "postgres")]
    Postgres(Box<postgres::Postgres>),
}

impl Store {
    pub async fn open(name: &str) -> Result<Store, StoreError> {
        let sqlite = |path| sqlite::Sqlite::open(path).map(Database::Sqlite);
        let database = match name.split_once("://") {
            #[cfg(feature = "postgres")]
            Some(("postgres" | "postgresql", _)) => {
                Database::Postgres(Box::new(postgres::Postgres::open(name).await?))
            }
            Some(("sqlite", path)) => sqlite(path)?,
            Some((kind, _)) => return Err(StoreError(format!("this build has no {kind} support"))),
            None => sqlite(name.strip_prefix("sqlite:").unwrap_or(name))?,
        };
        Ok(Store { database, failed_write: Mutex::default() })
    }

    /// Whether other servers may be using it.
    pub fn is_shared(&self) -> bool {
        !matches!(self.database, Database::Sqlite(_))
    }

    pub fn has_just_failed(&self) -> bool {
        let failed = self.failed_write.lock().unwrap_or_else(PoisonError::into_inner);
        failed.is_some_and(|at| at.elapsed() < SHAKEN_FOR)
    }

    pub async fn find<S: State>(&self, by: By<'_>) -> Result<Option<Record<S>>, StoreError> {
        let text = |text: String| Value::Text(Some(text));
        let (sql, value) = match by {
            By::Id(id) => (sql::BY_ID, Value::Number(id)),
            By::Code(code) => (sql::BY_CODE, text(code.to_string())),
            By::Key(key) => (sql::BY_KEY, text(key.0.clone())),
            By::Member(key) => (sql::BY_MEMBER, text(key.0.clone())),
        };
        let values = vec![Value::Number(now()), Value::Number(S::KIND), value];
        self.fetch::<Row>(sql, values).await?.map(record_from).transpose()
    }

    /// `false` if the record's code or token is in use.
    pub async fn insert<S: State>(&self, record: &Record<S>) -> Result<bool, StoreError> {
        let mut values = values_of(record)?;
        values.extend([Value::Text(Some(record.south.0.clone())), Value::Number(S::KIND)]);
        Ok(self.execute(sql::INSERT, values).await? == 1)
    }

    /// Durably replaces the revision before the record's own, or else returns `false`.
    pub async fn update<S: State>(
        &self,
        record: &Record<S>,
        announce: bool,
    ) -> Result<bool, StoreError> {
        let mut values = values_of(record)?;
        values.extend([record.revision - 1, now()].map(Value::Number));
        let sql = match (&self.database, announce) {
            #[cfg(feature = "postgres")]
            (Database::Postgres(_), true) => postgres::UPDATE_AND_ANNOUNCE.as_str(),
            _ => sql::UPDATE,
        };
        Ok(self.execute(sql, values).await? == 1)
    }

    pub async fn add_member(&self, key: &Key, tournament: RecordId) -> Result<(), StoreError> {
        let values = vec![Value::Text(Some(key.0.clone())), Value::Number(tournament)];
        self.execute(sql::ADD_MEMBER, values).await.map(drop)
    }

    /// `times` are the present, the longest gap that counts, and what to take off after a longer one.
    pub async fn count_uptime(&self, times: [i64; 3]) -> Result<i64, StoreError> {
        let served = self.fetch::<(i64,)>(sql::COUNT_UPTIME, times.map(Value::Number).into()).await;
        let served = self.note_failure(served)?;
        served.map(|(served,)| served).ok_or_else(|| StoreError("`uptime` has lost its row".into()))
    }

    pub async fn delete_expired(&self) -> Result<u64, StoreError> {
        self.in_batches(sql::DELETE_EXPIRED, &[now()]).await
    }

    /// Lets new rooms draw the codes that have had their hour.
    pub async fn free_codes(&self) -> Result<u64, StoreError> {
        // A room that expires within the hour may have no key, and then it needs its code.
        let expiries = [CODE_LIFE, UNJOINED_LIFE - CODE_LIFE].map(|left| now() + left);
        self.in_batches(sql::FREE_CODES, &expiries).await
    }

    /// Repeats a statement that changes a few rows at a time, so that moves are not held up.
    async fn in_batches(&self, sql: &'static str, numbers: &[i64]) -> Result<u64, StoreError> {
        let mut total = 0;
        loop {
            match self.execute(sql, numbers.iter().copied().map(Value::Number).collect()).await? {
                0 => return Ok(total),
                changed => total += changed,
            }
        }
    }

    /// Shows that server `own` is running, and reports on the others, until it is cancelled.
    #[cfg_attr(not(feature = "postgres"), expect(unused_variables))]
    pub async fn follow<F>(&self, own: ServerId, hear: impl Fn(News) -> F)
    where
        F: Future<Output = Result<(), StoreError>>,
    {
        match &self.database {
            Database::Sqlite(_) => {}
            #[cfg(feature = "postgres")]
            Database::Postgres(postgres) => postgres.follow(own, hear).await,
        }
    }

    /// Tells the others that server `own` has stopped.
    pub async fn retire(&self, own: ServerId) -> Result<(), StoreError> {
        self.execute(sql::RETIRE, vec![Value::Number(own)]).await.map(drop)
    }

    async fn fetch<T: Columns>(
        &self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Option<T>, StoreError> {
        match &self.database {
            Database::Sqlite(sqlite) => in_time(sqlite.fetch(sql, values)).await,
            #[cfg(feature = "postgres")]
            Database::Postgres(postgres) => Box::pin(postgres.fetch(sql, values)).await,
        }
    }

    async fn execute(&self, sql: &'static str, values: Vec<Value>) -> Result<u64, StoreError> {
        self.note_failure(match &self.database {
            Database::Sqlite(sqlite) => in_time(sqlite.execute(sql, values)).await,
            // Boxed, or every idle session would carry room for it.
            #[cfg(feature = "postgres")]
            Database::Postgres(postgres) => Box::pin(postgres.execute(sql, values)).await,
        })
    }

    fn note_failure<T>(&self, written: Result<T, StoreError>) -> Result<T, StoreError> {
        let failed = || self.failed_write.lock().unwrap_or_else(PoisonError::into_inner);
        written.inspect_err(|_| *failed() = Some(Instant::now()))
    }
}

/// The first six parameters of [`sql::INSERT`] and [`sql::UPDATE`].
fn values_of<S: State>(record: &Record<S>) -> Result<Vec<Value>, StoreError> {
    let json = serde_json::to_string(&record.state).map_err(StoreError::from_cause)?;
    Ok(vec![
        Value::Number(record.revision),
        Value::Number(record.expires),
        Value::Text(record.open_code().map(|code| code.to_string())),
        Value::Text(record.north.clone().map(|key| key.0)),
        Value::Text(Some(json)),
        Value::Number(record.id),
    ])
}

fn record_from<S: State>(row: Row) -> Result<Record<S>, StoreError> {
    let (id, revision, expires, south, north, state) = row;
    let unreadable = |cause| StoreError(format!("a room cannot be read: {cause}"));
    Ok(Record {
        id,
        revision,
        expires,
        south: Key(south),
        north: north.map(Key),
        state: serde_json::from_str(&state).map_err(unreadable)?,
    })
}
