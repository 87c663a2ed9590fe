//! What a screen tells its board.

use mancala_records::written_pit;
use mancala_rules::{Pit, Place, Rules, Side};

use crate::game::Players;

/// What a screen lets the player do with the board, and points out on it.
pub struct Offer<'a> {
    pub players: &'a Players,
    /// Whether the side to move is played from this screen.
    pub open: bool,
    /// Whether aiming at a pit shows where its stones would fall.
    pub previews: bool,
    /// A move to ring, and to draw the arrow of.
    pub hint: Option<Pit>,
    /// Whether the far player's row lies near.
    pub flipped: bool,
    pub marks: &'a [Mark],
}

impl Offer<'_> {
    /// For a board that is only looked at.
    pub fn none(players: &Players) -> Offer<'_> {
        Offer { players, open: false, previews: false, hint: None, flipped: false, marks: &[] }
    }

    pub(super) fn name_of(&self, rules: Rules, row: Side, pit: Pit) -> String {
        if self.marks.contains(&Mark::Notation) {
            written_pit(rules, row, pit)
        } else {
            pit.to_string()
        }
    }
}

/// Something that a screen points out. Those about a position are hidden while stones move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A bold arrow along a sowing of the side to move.
    Move(Pit),
    /// A thin arrow along a sowing that is set against the bold one.
    Rival(Pit),
    /// An arrow along a row and round the corner.
    Direction(Side),
    Glow(Place),
    /// A few characters beside a pit, outside the board. A strong label is gold.
    Label {
        place: Place,
        text: String,
        strong: bool,
    },
    /// A row's pit numbers.
    Numbers(Side),
    /// Names the pits as the game's records do, which in Oware is by letters.
    Notation,
    /// A bead for each stone of a sowing, where it falls.
    Beads,
    /// Leaves out the names and scores, which something else shows.
    NoScores,
    /// The turn that has just ended: the pits that it sowed, and those that it took.
    LastTurn,
}
