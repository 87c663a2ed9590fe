//! An empty database of either kind.

use std::fs::File;
use std::process::Command;

use tempfile::TempDir;

pub struct Database {
    pub url: String,
    _folder: Option<TempDir>,
    /// Some tests restart PostgreSQL, so all that use it lock the script that does so.
    lock: Option<File>,
}

fn setting(name: &str) -> String {
    std::env::var(name).expect("run this test through scripts/with-postgres")
}

async fn connect(url: &str) -> tokio_postgres::Client {
    let connected = tokio_postgres::connect(url, tokio_postgres::NoTls).await;
    let (client, connection) = connected.unwrap();
    tokio::spawn(connection);
    client
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database {
            url: folder.path().join("rooms.sqlite").display().to_string(),
            _folder: Some(folder),
            lock: None,
        }
    }

    pub async fn postgres() -> Database {
        let lock = File::open(setting("MANCALA_TEST_POSTGRES_RESTART")).unwrap();
        lock.lock_shared().unwrap();
        let cluster = setting("MANCALA_TEST_POSTGRES");
        let name = format!("test_{}", rand::random::<u32>());
        let create = format!("CREATE DATABASE {name}");
        connect(&cluster).await.batch_execute(&create).await.unwrap();
        Database {
            url: format!("{}/{name}", cluster.rsplit_once('/').unwrap().0),
            _folder: None,
            lock: Some(lock),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.lock.is_some()
    }

    pub async fn run(&self, sql: &str) {
        if self.is_postgres() {
            connect(&self.url).await.batch_execute(sql).await.unwrap();
        } else {
            let connection = rusqlite::Connection::open(&self.url).unwrap();
            connection.execute_batch(sql).unwrap();
        }
    }

    pub async fn rooms(&self) -> i64 {
        self.number("SELECT count(*) FROM rooms").await
    }

    pub async fn number(&self, sql: &str) -> i64 {
        if self.is_postgres() {
            let client = connect(&self.url).await;
            client.query_one(sql, &[]).await.unwrap().get(0)
        } else {
            let connection = rusqlite::Connection::open(&self.url).unwrap();
            connection.query_row(sql, [], |row| row.get(0)).unwrap()
        }
    }

    /// A text file in PostgreSQL's own folder.
    pub async fn postgres_file(&self, name: &str) -> String {
        let client = connect(&self.url).await;
        client.query_one("SELECT pg_read_file($1)", &[&name]).await.unwrap().get(0)
    }

    /// Waits until no other test is using PostgreSQL, so that this one may crash it.
    pub fn keep_others_out(&self) {
        if let Some(lock) = &self.lock {
            lock.unlock().unwrap();
            lock.lock().unwrap();
        }
    }

    /// Stops PostgreSQL as a crash would, and waits for it to recover.
    pub fn crash(&self) {
        let restart = Command::new(setting("MANCALA_TEST_POSTGRES_RESTART")).status();
        assert!(restart.unwrap().success());
    }
}

/// Makes two tests of an `async fn` that takes a [`Database`].
macro_rules! on_both_databases {
    ($test:ident) => {
        mod $test {
            use crate::database::Database;

            #[tokio::test]
            async fn sqlite() {
                super::$test(Database::sqlite()).await;
            }

            #[tokio::test]
            #[ignore = "needs scripts/with-postgres"]
            async fn postgres() {
                super::$test(Database::postgres().await).await;
            }
        }
    };
}
pub(crate) use on_both_databases;
