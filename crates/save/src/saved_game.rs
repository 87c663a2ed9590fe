//! A game together with its players, its date and how it ended.

use std::borrow::Cow;

use jiff::civil::Date;
use mancala_contest::Clock;
use mancala_rules::{Game, Outcome, Position, Side};
use serde::{Deserialize, Serialize};

use crate::format::is_default;
use crate::{GameId, Opponent, Series, Settings};

/// What chooses a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Person,
    Computer,
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    PlayedOut,
    Resigned(Side),
    OutOfTime(Side),
    /// The players stopped, and each counted their own row.
    Agreed,
    /// A record gives this winner, or a draw, and no reason. It stands whatever the board shows.
    Recorded(Option<Side>),
    /// The players agreed to a draw.
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) id: Option<GameId>,
    pub game: Game,
    /// The side of the person who holds the device.
    pub near: Side,
    pub opponent: Opponent,
    /// The near player's, then the far player's. Either may be empty.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: [String; 2],
    /// The day on which play began, if it is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub date: Option<Date>,
    /// The match as it stood before this game.
    #[serde(default)]
    pub series: Series,
    /// Played on from another game or a puzzle, so it is nobody's result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: bool,
    /// An ending that the moves do not show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stopped: Option<Ending>,
    /// Whether Hint or Undo was used in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) import: Option<Box<Import>>,
    /// Variations and comments, as a record. Only the library's copy has the latest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) analysis: String,
}

/// What a record says that a game played here has no place for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Import {
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<(String, String)>,
    /// If the computer played both rows.
    #[serde(skip_serializing_if = "is_default")]
    pub near_level: Option<u8>,
}

impl SavedGame {
    pub fn new(game: Game, near: Side, opponent: Opponent) -> SavedGame {
        SavedGame {
            id: None,
            game,
            near,
            opponent,
            names: Default::default(),
            date: None,
            series: Series::default(),
            practice: false,
            stopped: None,
            helped: false,
            clock: None,
            import: None,
            analysis: String::new(),
        }
    }

    /// A copy to play on, under the same names, from after its first `moves` moves.
    pub fn practice_from(&self, moves: usize, opponent: Opponent) -> SavedGame {
        let mut copy = SavedGame::new(self.game.clone(), self.near, opponent);
        copy.game.truncate(moves);
        SavedGame { names: self.names.clone(), practice: true, ..copy }
    }

    /// Its place in the library, once it has one.
    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    /// Whether it came from a record or from the analysis board. Such a game is never resumed.
    pub fn is_imported(&self) -> bool {
        self.import.is_some()
    }

    /// Whether its outcome is a result of the people at this device.
    pub fn counts(&self) -> bool {
        !self.practice && !self.is_imported() && self.has_begun()
    }

    /// The game itself, which never changes once it is finished.
    pub fn without_analysis(&self) -> SavedGame {
        SavedGame { analysis: String::new(), ..self.clone() }
    }

    /// Gives the people at this device the names in the settings.
    pub fn take_names(&mut self, settings: &Settings) {
        let [near, far] = settings.names.clone();
        self.names = [near, if self.opponent == Opponent::Friend { far } else { String::new() }];
    }

    pub fn seat(&self, side: Side) -> Seat {
        match self.opponent {
            _ if side == self.near => Seat::Person,
            Opponent::Friend => Seat::Person,
            Opponent::Computer(_) => Seat::Computer,
            Opponent::Online => Seat::Online,
        }
    }

    /// The seat that is to move, unless the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let side = self.game.position().turn().filter(|_| self.ending().is_none())?;
        Some(self.seat(side))
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.game.position().turn() {
            _ if matches!(self.stopped, Some(Ending::Recorded(_))) => self.stopped,
            None => Some(Ending::PlayedOut),
            Some(_) => self.stopped.filter(|&ending| ending != Ending::PlayedOut),
        }
    }

    /// Ends the game where it stands, unless it is over already.
    pub fn stop(&mut self, ending: Ending) {
        if self.ending().is_none() {
            self.stopped = Some(ending);
        }
    }

    /// The game as a board shows it: after an agreed stop, with the last stones counted.
    pub fn on_board(&self) -> Cow<'_, Game> {
        match self.ending() {
            Some(Ending::Agreed) => Cow::Owned(self.game.counted()),
            _ => Cow::Borrowed(&self.game),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.ending()? {
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(Outcome::Win(!loser)),
            Ending::Recorded(winner) => Some(winner.map_or(Outcome::Draw, Outcome::Win)),
            Ending::Drawn => Some(Outcome::Draw),
            Ending::PlayedOut | Ending::Agreed => self.on_board().position().outcome(),
        }
    }

    /// How many moves came before the latest sowing of a person here, if one has sown.
    pub fn undo_point(&self) -> Option<usize> {
        let played_from = &self.game.positions()[..self.game.moves().len()];
        let mut movers = played_from.iter().map(Position::turn);
        movers.rposition(|mover| mover.is_some_and(|side| self.seat(side) == Seat::Person))
    }

    /// The match, counting this game if it is over.
    pub fn standing(&self) -> Series {
        let mut series = self.series;
        if let Some(outcome) = self.outcome().filter(|_| !self.practice) {
            series.score.count(outcome, self.near);
        }
        series
    }

    /// Whether there is anything to keep: a person's move, a position that was set up, a score in
    /// a match, or a player online. The computer's opening alone is nothing.
    pub fn has_begun(&self) -> bool {
        // A start that is the same for both sides was dealt, not set up.
        let start = self.game.start();
        let dealt = start.board() == start.turned().board() && start.board().store(self.near) == 0;
        let played = self.undo_point().is_some() || self.series.score.games() > 0;
        // A position that was over when it was set up is nobody's game.
        start.turn().is_some() && (played || !dealt || self.opponent == Opponent::Online)
    }

    /// Whether there is more to play: a game under way, or an undecided match.
    pub fn is_in_progress(&self) -> bool {
        let touched = self.has_begun() || !self.game.moves().is_empty();
        touched && !self.is_imported() && (self.ending().is_none() || self.is_mid_match())
    }

    /// Whether this is `earlier` as it has been played on since.
    pub(crate) fn goes_on_from(&self, earlier: &SavedGame) -> bool {
        let players = |it: &SavedGame| (it.near, it.opponent, it.series, it.practice);
        self.date.is_some()
            && !earlier.is_imported()
            && (self.date, &self.names, players(self))
                == (earlier.date, &earlier.names, players(earlier))
            && self.game.positions().starts_with(earlier.game.positions())
    }

    /// Whether a match has a score, and is not decided yet.
    pub fn is_mid_match(&self) -> bool {
        let standing = self.standing();
        standing.score.games() > 0 && !standing.is_over()
    }
}
