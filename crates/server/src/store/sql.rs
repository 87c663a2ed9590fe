//! The schema and the statements that both databases run, and what goes in and out of them.

use super::error::StoreError;

/// The schema's history. Add to the end; never change what has been released.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1_rooms.sql"),
    include_str!("../../migrations/2_tournaments.sql"),
    include_str!("../../migrations/3_logbooks.sql"),
];

/// The migrations that a database still needs once it has had `applied` of them.
pub fn migrations_after(applied: i64) -> Result<&'static [&'static str], StoreError> {
    let rest = usize::try_from(applied).ok();
    let rest = rest.and_then(|applied| MIGRATIONS.get(applied..));
    rest.ok_or_else(|| StoreError(format!("it is from a newer server (schema {applied})")))
}

// SQLite numbers parameters as they first appear, so they must appear in order.
macro_rules! select_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, revision, expires, south, north, state FROM rooms ",
            "WHERE expires > $1 AND kind = $2 AND ",
            $condition
        )
    };
}
pub const BY_ID: &str = select_where!("id = $3");
pub const BY_CODE: &str = select_where!("code = $3");
pub const BY_KEY: &str = select_where!("(south = $3 OR north = $3)");
pub const BY_MEMBER: &str =
    select_where!("id = (SELECT tournament FROM members WHERE member = $3)");
pub const INSERT: &str = "INSERT INTO rooms (revision, expires, code, north, state, id, south, kind) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
pub const UPDATE: &str = "UPDATE rooms SET revision = $1, expires = $2, code = $3, north = $4, \
    state = $5 WHERE id = $6 AND revision = $7 AND expires > $8";
pub const DELETE_EXPIRED: &str = "DELETE FROM rooms WHERE id IN \
    (SELECT id FROM rooms WHERE expires <= $1 LIMIT 500)";
pub const FREE_CODES: &str = "UPDATE rooms SET code = NULL WHERE id IN (SELECT id FROM rooms \
    WHERE kind = 0 AND code IS NOT NULL AND expires > $1 AND expires <= $2 LIMIT 500)";
pub const ADD_MEMBER: &str = "INSERT INTO members VALUES ($1, $2) \
    ON CONFLICT (member) DO UPDATE SET tournament = excluded.tournament";
pub const RETIRE: &str = "DELETE FROM servers WHERE id = $1";
pub const COUNT_UPTIME: &str = "UPDATE uptime SET \
    served = CASE WHEN $1 - seen > $2 THEN served - $3 ELSE served + ($1 - seen) END, seen = $1 \
    RETURNING served";

pub enum Value {
    Number(i64),
    Text(Option<String>),
}

/// The columns that `select_where!` selects.
pub type Row = (i64, i64, i64, String, Option<String>, String);

/// A row as each database gives it.
pub trait Columns: Sized + Send + 'static {
    fn from_sqlite(row: &rusqlite::Row) -> rusqlite::Result<Self>;
    #[cfg(feature = "postgres")]
    fn from_postgres(row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error>;
}

macro_rules! columns {
    ($row:ty: $($index:literal)+) => {
        impl Columns for $row {
            fn from_sqlite(row: &rusqlite::Row) -> rusqlite::Result<Self> {
                row.try_into()
            }

            #[cfg(feature = "postgres")]
            fn from_postgres(row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error> {
                Ok(($(row.try_get($index)?,)+))
            }
        }
    };
}
columns!(Row: 0 1 2 3 4 5);
columns!((i64,): 0);
