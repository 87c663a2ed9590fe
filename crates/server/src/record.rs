//! A room or a tournament as it is stored.

use std::time::{Duration, SystemTime};

use mancala_protocol::{Code, InvitationKey, Token};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// In seconds.
pub const CODE_LIFE: i64 = 60 * 60;
pub const UNJOINED_LIFE: i64 = 7 * 24 * 60 * 60;
pub const IDLE_LIFE: i64 = 30 * 24 * 60 * 60;

pub type RecordId = i64;
/// One run of one server.
pub type ServerId = i64;

/// What owns a seat.
#[derive(Clone, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Key(pub String);

impl Key {
    /// Its hash. Tokens are long and random, so that needs no salt.
    pub fn of(token: &Token) -> Key {
        Key(hex::encode(ring::digest::digest(&ring::digest::SHA256, token.secret())))
    }
}

#[derive(Clone)]
pub struct Record<S> {
    pub id: RecordId,
    pub revision: i64,
    pub expires: i64,
    /// Its creator's.
    pub south: Key,
    pub north: Option<Key>,
    pub state: S,
}

/// The part of a record that no query looks into. It is stored as JSON.
pub trait State: Clone + Serialize + DeserializeOwned {
    /// Tells its rows from the others in the table.
    const KIND: i64;

    /// Its code, while that leads anywhere. `expires` is its record's.
    fn open_code(&self, expires: i64) -> Option<Code>;
}

impl<S: State> Record<S> {
    pub fn new(south: Key, life: i64, state: S) -> Record<S> {
        Record { id: random_id(), revision: 0, expires: now() + life, south, north: None, state }
    }

    pub fn open_code(&self) -> Option<Code> {
        self.state.open_code(self.expires)
    }

    /// This record after something that a person did, which keeps it alive.
    pub fn renewed(&self, state: S) -> Record<S> {
        Record { expires: now() + IDLE_LIFE, ..self.with(state) }
    }

    pub fn with(&self, state: S) -> Record<S> {
        let Record { id, revision, expires, .. } = *self;
        Record {
            id,
            revision,
            expires,
            south: self.south.clone(),
            north: self.north.clone(),
            state,
        }
    }
}

/// The id of the room that `key` invites to. It is a hash, since watchers are told the id.
pub fn id_of(key: InvitationKey) -> RecordId {
    let hash = ring::digest::digest(&ring::digest::SHA256, key.secret());
    hash.as_ref().iter().take(8).fold(0, |id, &byte| id << 8 | i64::from(byte)) & i64::MAX
}

pub fn random_id() -> i64 {
    rand::random_range(1..i64::MAX)
}

pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// In seconds since 1970.
pub fn now() -> i64 {
    since_1970().as_secs() as i64
}
