//! The rooms on disk. SQLite and PostgreSQL run the same schema and the same statements.

#[cfg(feature = "postgres")]
mod postgres;
mod sqlite;

use std::error::Error;
use std::time::Duration;

use mancala_protocol::Code;

use crate::record::{Key, Record, RoomId, ServerId, now};

/// The schema's history. Add to the end; never change what has been released.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1_rooms.sql")];

/// After this a statement counts as failed, though it may yet take effect.
const PATIENCE: Duration = Duration::from_secs(10);

// SQLite numbers parameters as they first appear, so they must appear in order.
macro_rules! select_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, revision, expires, south, north, state FROM rooms WHERE expires > $1 AND ",
            $condition
        )
    };
}
const INSERT: &str = "INSERT INTO rooms (revision, expires, code, north, state, id, south) \
    VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
const UPDATE: &str = "UPDATE rooms SET revision = $1, expires = $2, code = $3, north = $4, \
    state = $5 WHERE id = $6 AND revision = $7 AND expires > $8";
const DELETE_EXPIRED: &str = "DELETE FROM rooms WHERE id IN \
    (SELECT id FROM rooms WHERE expires <= $1 LIMIT 500)";

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

impl StoreError {
    fn from_cause(cause: impl Error) -> StoreError {
        StoreError(match cause.source() {
            Some(deeper) => format!("{cause}: {deeper}"),
            None => cause.to_string(),
        })
    }
}

/// What a server hears of the others that share its database.
#[cfg_attr(not(feature = "postgres"), expect(dead_code))]
pub enum News {
    Running(Vec<ServerId>),
    Changed(Vec<RoomId>),
    /// Any room may have changed.
    Missed,
}

enum Value {
    Number(i64),
    Text(Option<String>),
}

/// The columns that `select_where!` selects.
type Row = (i64, i64, i64, String, Option<String>, String);

pub enum Store {
    Sqlite(sqlite::Sqlite),
    #[cfg(feature = "postgres")]
    Postgres(Box<postgres::Postgres>),
}

impl Store {
    pub async fn open(database: &str) -> Result<Store, StoreError> {
        match database.split_once("://") {
            #[cfg(feature = "postgres")]
            Some(("postgres" | "postgresql", _)) => {
                let postgres = postgres::Postgres::open(database).await?;
                Ok(Store::Postgres(Box::new(postgres)))
            }
            Some(("sqlite", path)) => sqlite::Sqlite::open(path).map(Store::Sqlite),
            Some((kind, _)) => Err(StoreError(format!("this build has no {kind} support"))),
            None => {
                let path = database.strip_prefix("sqlite:").unwrap_or(database);
                sqlite::Sqlite::open(path).map(Store::Sqlite)
            }
        }
    }

    pub async fn by_id(&self, id: RoomId) -> Result<Option<Record>, StoreError> {
        self.find(select_where!("id = $2"), Value::Number(id)).await
    }

    pub async fn by_code(&self, code: Code) -> Result<Option<Record>, StoreError> {
        let code = Value::Text(Some(code.to_string()));
        self.find(select_where!("code = $2"), code).await
    }

    pub async fn by_key(&self, key: &Key) -> Result<Option<Record>, StoreError> {
        let (sql, key) = (select_where!("(south = $2 OR north = $2)"), key.0.clone());
        self.find(sql, Value::Text(Some(key))).await
    }

    /// `false` if the record's code or token is in use.
    pub async fn insert(&self, record: &Record) -> Result<bool, StoreError> {
        let mut values = values_of(record)?;
        values.push(Value::Text(Some(record.south.0.clone())));
        Ok(self.execute(INSERT, values).await? == 1)
    }

    /// Durably replaces the revision before the record's own, or else returns `false`.
    pub async fn update(&self, record: &Record, announce: bool) -> Result<bool, StoreError> {
        let mut values = values_of(record)?;
        values.extend([record.revision - 1, now()].map(Value::Number));
        let sql = match (self, announce) {
            #[cfg(feature = "postgres")]
            (Store::Postgres(_), true) => postgres::UPDATE_AND_ANNOUNCE.as_str(),
            _ => UPDATE,
        };
        Ok(self.execute(sql, values).await? == 1)
    }

    /// Works in small batches, so that moves are not held up.
    pub async fn delete_expired(&self) -> Result<u64, StoreError> {
        let mut total = 0;
        loop {
            let values = vec![Value::Number(now())];
            match self.execute(DELETE_EXPIRED, values).await? {
                0 => return Ok(total),
                deleted => total += deleted,
            }
        }
    }

    /// Shows that server `own` is running, and reports on the others, until it is cancelled.
    #[cfg_attr(not(feature = "postgres"), expect(unused_variables))]
    pub async fn follow<F>(&self, own: ServerId, hear: impl Fn(News) -> F)
    where
        F: Future<Output = Result<(), StoreError>>,
    {
        match self {
            Store::Sqlite(_) => {}
            #[cfg(feature = "postgres")]
            Store::Postgres(postgres) => postgres.follow(own, hear).await,
        }
    }

    /// Tells the others that server `own` has stopped.
    pub async fn retire(&self, own: ServerId) -> Result<(), StoreError> {
        let (sql, own) = ("DELETE FROM servers WHERE id = $1", Value::Number(own));
        self.execute(sql, vec![own]).await.map(drop)
    }

    async fn find(&self, sql: &'static str, value: Value) -> Result<Option<Record>, StoreError> {
        let values = vec![Value::Number(now()), value];
        let row = match self {
            Store::Sqlite(sqlite) => in_time(sqlite.fetch(sql, values)).await,
            #[cfg(feature = "postgres")]
            Store::Postgres(postgres) => Box::pin(postgres.fetch(sql, values)).await,
        };
        row?.map(record_from).transpose()
    }

    async fn execute(&self, sql: &'static str, values: Vec<Value>) -> Result<u64, StoreError> {
        match self {
            Store::Sqlite(sqlite) => in_time(sqlite.execute(sql, values)).await,
            // Boxed, or every idle session would carry room for it.
            #[cfg(feature = "postgres")]
            Store::Postgres(postgres) => Box::pin(postgres.execute(sql, values)).await,
        }
    }
}

async fn in_time<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    let late = |_| StoreError("the database did not answer in time".into());
    tokio::time::timeout(PATIENCE, work).await.map_err(late)?
}

/// The migrations that a database still needs once it has had `applied` of them.
fn migrations_after(applied: i64) -> Result<&'static [&'static str], StoreError> {
    let rest = usize::try_from(applied).ok();
    let rest = rest.and_then(|applied| MIGRATIONS.get(applied..));
    rest.ok_or_else(|| StoreError(format!("it is from a newer server (schema {applied})")))
}

/// The first six parameters of [`INSERT`] and [`UPDATE`].
fn values_of(record: &Record) -> Result<Vec<Value>, StoreError> {
    let state = &record.state;
    let json = serde_json::to_string(state).map_err(StoreError::from_cause)?;
    Ok(vec![
        Value::Number(record.revision),
        Value::Number(record.expires),
        Value::Text(state.room.has_empty_seat().then(|| state.code.to_string())),
        Value::Text(record.north.clone().map(|key| key.0)),
        Value::Text(Some(json)),
        Value::Number(record.id),
    ])
}

fn record_from((id, revision, expires, south, north, state): Row) -> Result<Record, StoreError> {
    let unreadable = |cause| StoreError(format!("room {id} cannot be read: {cause}"));
    Ok(Record {
        id,
        revision,
        expires,
        south: Key(south),
        north: north.map(Key),
        state: serde_json::from_str(&state).map_err(unreadable)?,
    })
}
