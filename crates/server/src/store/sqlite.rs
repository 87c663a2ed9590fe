//! An embedded file, for one server. A thread runs whatever statements are waiting as one
//! transaction, so that they share the cost of reaching the disk.

use std::fs::{File, TryLockError};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::types::Assign;
use rusqlite::{Connection, OptionalExtension, ToSql, TransactionBehavior, params_from_iter};
use tokio::sync::oneshot;

use super::error::StoreError;
use super::sql::{Columns, MIGRATIONS, Value, migrations_after};

const LARGEST_BATCH: usize = 256;
/// For another program's lock. A stop waits this long for the thread.
const PATIENCE: Duration = Duration::from_millis(500);

/// Runs a statement, and returns what will report its result once the transaction has ended.
type Job = Box<dyn FnOnce(Result<&Connection, StoreError>) -> Report + Send>;
type Report = Box<dyn FnOnce(Result<(), StoreError>)>;

pub struct Sqlite {
    /// `None` only while this is dropped.
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    _lock: File,
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> StoreError {
        StoreError(cause.to_string())
    }
}

impl Sqlite {
    pub fn open(path: &str) -> Result<Sqlite, StoreError> {
        if path.is_empty() {
            return Err(StoreError("its name is empty".into()));
        }
        let in_file = |cause: StoreError| StoreError(format!("{path}: {cause}"));
        let lock = lock(path).map_err(in_file)?;
        let connection = connect(path).map_err(in_file)?;
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("sqlite".into());
        let thread = thread.spawn(move || work(&connection, &queue));
        Ok(Sqlite { worker: Some((jobs, thread.map_err(StoreError::from_cause)?)), _lock: lock })
    }

    pub async fn fetch<T: Columns>(
        &self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<Option<T>, StoreError> {
        self.run(move |connection| {
            let mut statement = connection.prepare_cached(sql)?;
            let row = statement.query_row(params_from_iter(values), T::from_sqlite);
            row.optional()
        })
        .await
    }

    pub async fn execute(&self, sql: &'static str, values: Vec<Value>) -> Result<u64, StoreError> {
        self.run(move |connection| {
            let mut statement = connection.prepare_cached(sql)?;
            Ok(statement.execute(params_from_iter(values))? as u64)
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        statement: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let result = connection.and_then(|connection| Ok(statement(connection)?));
            Box::new(move |committed| drop(answer.send(committed.and(result))))
        });
        if let Some((jobs, _)) = &self.worker {
            // A job that cannot be sent is dropped, and that ends the wait below.
            let _ = jobs.send(job);
        }
        answered.await.map_err(StoreError::from_cause)?
    }
}

impl Drop for Sqlite {
    /// Waits for the file to close, which folds its write-ahead log back in.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

/// Two servers on one file would not hear of each other's moves.
fn lock(path: &str) -> Result<File, StoreError> {
    let file = File::create(format!("{path}.lock")).map_err(StoreError::from_cause)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(StoreError("another server is using it; servers can share only PostgreSQL".into()))
        }
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn connect(path: &str) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA cache_size = -16000; PRAGMA foreign_keys = ON;",
    )?;
    let migration = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let applied = migration.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for sql in migrations_after(applied)? {
        migration.execute_batch(sql)?;
    }
    migration.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    migration.commit()?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

fn work(connection: &Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        // The lock is waited for once, and without it all that has queued up fails together.
        let begun = connection.execute_batch("BEGIN IMMEDIATE").map_err(StoreError::from);
        let most = if begun.is_ok() { LARGEST_BATCH } else { usize::MAX };
        let batch = [first].into_iter().chain(queue.try_iter()).take(most);
        // After some failures SQLite rolls back by itself, and the rest must not run unguarded.
        let within = || {
            if connection.is_autocommit() {
                Err(begun.clone().err().unwrap_or(StoreError("a write failed".into())))
            } else {
                Ok(connection)
            }
        };
        let reports = Vec::from_iter(batch.map(|job| job(within())));
        let committed = within().and_then(|it| Ok(it.execute_batch("COMMIT")?));
        if committed.is_err() {
            // This fails only if there is nothing to roll back.
            let _ = connection.execute_batch("ROLLBACK");
        }
        for report in reports {
            report(committed.clone());
        }
    }
}

impl ToSql for Value {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        match self {
            Value::Number(number) => number.to_sql(to),
            Value::Text(text) => text.to_sql(to),
        }
    }
}
