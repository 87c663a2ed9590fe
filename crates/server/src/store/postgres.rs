//! A database that any number of servers share. They hear of each other's writes by `NOTIFY`.

use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::LazyLock;
use std::time::Duration;

use deadpool_postgres::{Manager, Object, Pool};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Config, Notification};
use tokio_postgres_rustls::MakeRustlsConnect;
use tracing::{info, warn};

use super::encryption;
use super::error::{StoreError, in_time};
use super::news::News;
use super::sql::{Columns, MIGRATIONS, UPDATE, Value, migrations_after};
use crate::record::ServerId;

const POOL_SIZE: usize = 16;
const PULSE_EVERY: Duration = Duration::from_secs(2);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_millis(250);

/// The announcement is part of the write, so that neither can happen without the other.
pub static UPDATE_AND_ANNOUNCE: LazyLock<String> = LazyLock::new(|| {
    format!(
        "WITH saved AS ({UPDATE} RETURNING id, revision) \
         SELECT pg_notify('mancala_rooms', id || ' ' || revision) FROM saved"
    )
});

/// Marks this server as running, forgets those that have been silent for ten seconds, and lists
/// the others. All by the database's clock.
const PULSE: &str = "WITH clock AS (SELECT extract(epoch FROM now())::bigint AS now), \
    own AS (INSERT INTO servers SELECT $1, now FROM clock \
        ON CONFLICT (id) DO UPDATE SET seen = excluded.seen), \
    dead AS (DELETE FROM servers WHERE id IN (SELECT id FROM servers, clock \
        WHERE id <> $1 AND seen < now - 10 FOR UPDATE OF servers SKIP LOCKED)) \
    SELECT id FROM servers, clock WHERE id <> $1 AND seen >= now - 10 ORDER BY id";

pub struct Postgres {
    pool: Pool,
    config: Config,
    tls: MakeRustlsConnect,
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(cause: tokio_postgres::Error) -> StoreError {
        // The error's detail would quote the row, and with it a token's hash.
        match cause.as_db_error() {
            Some(refusal) => StoreError(refusal.message().into()),
            None => StoreError::from_cause(cause),
        }
    }
}

impl Postgres {
    pub async fn open(url: &str) -> Result<Postgres, StoreError> {
        let (config, tls) = encryption::configure(url)?;
        let manager = Manager::new(config.clone(), tls.clone());
        let pool = Pool::builder(manager).max_size(POOL_SIZE).build();
        let pool = pool.map_err(StoreError::from_cause)?;
        let postgres = Postgres { pool, config, tls };
        migrate(&mut *postgres.client().await.map_err(encryption::advise)?).await?;
        Ok(postgres)
    }

    pub async fn fetch<T: Columns>(
        &self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Option<T>, StoreError> {
        let client = self.client().await?;
        let row = in_time(async {
            let statement = client.prepare_cached(sql).await?;
            let row = client.query_opt(&statement, &parameters(&values)).await?;
            Ok(row.as_ref().map(T::from_postgres).transpose()?)
        });
        discard_if_failed(row.await, client)
    }

    pub async fn execute(&self, sql: &str, values: Vec<Value>) -> Result<u64, StoreError> {
        let client = self.client().await?;
        let rows = in_time(async {
            let statement = client.prepare_cached(sql).await?;
            Ok(client.execute(&statement, &parameters(&values)).await?)
        });
        discard_if_failed(rows.await, client)
    }

    pub async fn follow<F>(&self, own: ServerId, hear: impl Fn(News) -> F)
    where
        F: Future<Output = Result<(), StoreError>>,
    {
        let mut reported = false;
        loop {
            let Err(cause) = self.listen(own, &hear, &mut reported).await;
            if !std::mem::replace(&mut reported, true) {
                warn!(%cause, "lost the database");
            }
            sleep(LISTEN_AGAIN_AFTER).await;
        }
    }

    /// Follows the other servers over one connection, until it fails.
    async fn listen<F>(
        &self,
        own: ServerId,
        hear: &impl Fn(News) -> F,
        was_lost: &mut bool,
    ) -> Result<Infallible, StoreError>
    where
        F: Future<Output = Result<(), StoreError>>,
    {
        let connect = async { Ok(self.config.connect(self.tls.clone()).await?) };
        let (client, mut connection) = in_time(connect).await?;
        if std::mem::take(was_lost) {
            info!("reached the database again");
        }
        let (notify, notifications) = mpsc::unbounded_channel();
        let read = async {
            while let Some(message) = poll_fn(|task| connection.poll_message(task)).await {
                if let AsyncMessage::Notification(notification) = message? {
                    let _ = notify.send(notification);
                }
            }
            Err(StoreError("the connection was closed".into()))
        };
        tokio::select! {
            failure = read => failure,
            failure = relay(&client, own, notifications, hear) => failure,
        }
    }

    async fn client(&self) -> Result<Object, StoreError> {
        in_time(async {
            self.pool.get().await.map_err(|cause| match cause {
                deadpool_postgres::PoolError::Backend(cause) => cause.into(),
                cause => StoreError::from_cause(cause),
            })
        })
        .await
    }
}

async fn relay<F>(
    client: &Client,
    own: ServerId,
    mut notifications: mpsc::UnboundedReceiver<Notification>,
    hear: &impl Fn(News) -> F,
) -> Result<Infallible, StoreError>
where
    F: Future<Output = Result<(), StoreError>>,
{
    let batch = async |sql| Ok(client.batch_execute(sql).await?);
    let pulse = async || {
        let rows = in_time(async { Ok(client.query(PULSE, &[&own]).await?) }).await?;
        hear(News::Running(rows.iter().map(|row| row.get(0)).collect())).await
    };
    in_time(batch("LISTEN mancala_rooms; LISTEN mancala_servers")).await?;
    pulse().await?;
    in_time(batch("NOTIFY mancala_servers")).await?;
    hear(News::Missed).await?;
    // A server that believed itself alone announced nothing, until it heard of this one.
    let mut second_look = Some(Instant::now() + 2 * PULSE_EVERY);

    let mut pulses = interval(PULSE_EVERY);
    pulses.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let mut heard = Vec::new();
        tokio::select! {
            _ = pulses.tick() => pulse().await?,
            _ = notifications.recv_many(&mut heard, 256) => {}
        }
        if heard.iter().any(|it| it.channel() == "mancala_servers") {
            pulse().await?;
        }
        if second_look.take_if(|due| *due <= Instant::now()).is_some() {
            hear(News::Missed).await?;
        }
        let change = |it: &Notification| {
            let (id, revision) = it.payload().split_once(' ')?;
            id.parse().ok().zip(revision.parse().ok())
        };
        hear(News::Changed(heard.iter().filter_map(change).collect())).await?;
    }
}

/// The lock makes servers that start together take turns.
async fn migrate(client: &mut Client) -> Result<(), StoreError> {
    const PREPARE: &str = "SELECT pg_advisory_xact_lock(hashtext('mancala_migrations')); \
        CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)";
    const APPLIED: &str = "SELECT coalesce(max(version), 0) FROM migrations";
    const RECORD: &str = "INSERT INTO migrations VALUES ($1) ON CONFLICT DO NOTHING";
    let migration = client.transaction().await?;
    migration.batch_execute(PREPARE).await?;
    let applied = migration.query_one(APPLIED, &[]).await?.try_get(0)?;
    for sql in migrations_after(applied)? {
        migration.batch_execute(sql).await?;
    }
    let version = MIGRATIONS.len() as i64;
    migration.execute(RECORD, &[&version]).await?;
    Ok(migration.commit().await?)
}

/// A connection that failed or hung may be dead without knowing it, so it leaves the pool.
fn discard_if_failed<T>(result: Result<T, StoreError>, client: Object) -> Result<T, StoreError> {
    result.inspect_err(|_| drop(Object::take(client)))
}

fn parameters(values: &[Value]) -> Vec<&(dyn ToSql + Sync)> {
    Vec::from_iter(values.iter().map(|value| match value {
        Value::Number(number) => number as &(dyn ToSql + Sync),
        Value::Text(text) => text,
    }))
}
