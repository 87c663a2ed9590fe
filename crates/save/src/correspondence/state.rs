//! What a match by message holds beyond any other: which match it is, and what has been sent of it.

use mancala_play::{Match, Phrase, is_default};
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::MatchId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correspondence {
    pub(super) thread: Thread,
    pub(super) post: Post,
    /// How much of the match has left this device or come to it. None of that can be undone.
    pub(super) shared: Option<Point>,
    /// Whether it was played here. Until then, it may only be the friend's link that was looked at.
    pub(super) is_claimed: bool,
    /// Whether a letter has gone from here to the friend.
    pub(super) has_written: bool,
    /// What the links call the near player, for one who has no name on this device.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) called: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) said: Option<Phrase>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) heard: Option<Phrase>,
}

/// Which match it is to both players. They get the same rematch even if each begins it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Thread {
    pub key: u64,
    pub number: u16,
}

/// Which way the latest news went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Post {
    #[default]
    Unsent,
    Sent,
    Received,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Point {
    pub game: usize,
    pub moves: usize,
}

/// What a far-away match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    OwnTurn,
    NotSent,
    TheirTurn,
}

impl Pending {
    /// Whether it is for the player here to do something.
    pub fn is_own(self) -> bool {
        self != Pending::TheirTurn
    }
}

impl Thread {
    /// Each seat has its own, so that one player's backup never moves the other's result.
    pub(super) fn id(self, near: Side) -> MatchId {
        MatchId::of(&format!("message {} {} {}", self.key, self.number, near.index()))
    }

    pub(super) fn next(self) -> Thread {
        Thread { number: self.number.saturating_add(1), ..self }
    }

    pub(super) fn previous(self) -> Option<Thread> {
        Some(Thread { number: self.number.checked_sub(1)?, ..self })
    }
}

impl Point {
    pub(super) fn of(play: &Match) -> Point {
        Point { game: play.latest_index(), moves: play.latest().game().moves().len() }
    }
}

impl Correspondence {
    /// The phrase that goes with the near player's turn.
    pub fn said(&self) -> Option<Phrase> {
        self.said
    }

    /// The phrase that came with the far player's, until it is answered.
    pub fn heard(&self) -> Option<Phrase> {
        self.heard
    }

    /// Whether the latest news went from here.
    pub fn is_sent(&self) -> bool {
        self.post == Post::Sent
    }

    /// Whether the near player has sent the friend anything from this device.
    pub fn has_written(&self) -> bool {
        self.has_written
    }

    pub(crate) fn called(&self) -> &str {
        &self.called
    }

    /// Takes on what another of the player's devices has shared.
    pub(crate) fn join(&mut self, other: &Correspondence) {
        self.shared = self.shared.max(other.shared);
        self.is_claimed |= other.is_claimed;
    }

    pub(super) fn begun_here(thread: Thread) -> Correspondence {
        Correspondence { thread, is_claimed: true, ..Correspondence::default() }
    }

    pub(super) fn note_news(&mut self) {
        if self.post != Post::Unsent {
            self.said = None;
        }
        (self.post, self.is_claimed, self.heard) = (Post::Unsent, true, None);
    }
}
