//! What was left open beside the match on the board. The notes of an analysis are in the library.

use mancala_rules::{Pit, Position, PositionBuilder, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{GameId, LineId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    /// The draft that was worked on last.
    pub latest: Option<GameId>,
    /// The game by message that is open, so that the app starts where it stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by_message: Option<GameId>,
    /// The matches by message that wait for a player here, so that counting them reads few pages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unanswered: Vec<LineId>,
    set_up: Option<SetUp>,
    /// The board elsewhere that Best move was last asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_move: Option<(SetUp, OwnRow)>,
}

/// Where a person sees their row, on a board outside the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OwnRow {
    Near,
    Left,
    Right,
}

/// Stones that need not be a legal position yet, so the notation cannot hold them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SetUp {
    rules: Rules,
    /// In the order of the board's places.
    stones: Vec<u8>,
    /// By the row's [`Side::index`].
    claimed: [Option<Pit>; 2],
    mover: Side,
}

impl Drafts {
    /// The stones that are being set up, until they are analysed.
    pub fn set_up(&self) -> Option<PositionBuilder> {
        self.set_up.as_ref()?.builder()
    }

    pub fn keep_set_up(&mut self, stones: Option<PositionBuilder>) {
        self.set_up = stones.map(SetUp::of);
    }

    pub fn best_move(&self) -> Option<(PositionBuilder, OwnRow)> {
        let (stones, row) = self.best_move.as_ref()?;
        Some((stones.builder()?, *row))
    }

    pub fn keep_best_move(&mut self, stones: PositionBuilder, row: OwnRow) {
        self.best_move = Some((SetUp::of(stones), row));
    }
}

impl SetUp {
    fn of(builder: PositionBuilder) -> SetUp {
        SetUp {
            rules: builder.rules(),
            stones: builder.board().places().map(|place| builder.board()[place]).collect(),
            claimed: Side::BOTH.map(|row| builder.board().claimed(row)),
            mover: builder.mover(),
        }
    }

    fn builder(&self) -> Option<PositionBuilder> {
        let SetUp { rules, stones, claimed, mover } = self;
        let start = Position::start(*rules);
        let total: usize = stones.iter().copied().map(usize::from).sum();
        let mut builder = start.edit().turn(*mover);
        for (place, &count) in start.board().places().zip(stones) {
            builder = builder.stones(place, count);
        }
        for row in Side::BOTH.into_iter().filter(|_| rules.claims_pits()) {
            let pit = claimed[row.index()].filter(|pit| pit.index() < start.board().width());
            builder = builder.claim(row, pit);
        }
        let is_whole = stones.len() == start.board().places().count();
        (is_whole && total <= Position::MOST_STONES.into()).then_some(builder)
    }
}
