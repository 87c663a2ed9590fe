//! One game as a screen shows it. It derives from its match, and is never stored.

use std::borrow::Cow;

use jiff::civil::Date;
use mancala_play::{Clock, Ending, Format, Series};
use mancala_rules::{Game, Level, Outcome, Side};

use crate::{GameId, Kind, LineId, Opponent, Participant, Roster, SavedGame, SavedMatch, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub id: GameId,
    pub game: Game,
    /// The side of the person who holds the device.
    pub near: Side,
    pub opponent: Opponent,
    /// The near one first, as in `names`.
    pub players: [Participant; 2],
    /// Either may be empty.
    pub names: [String; 2],
    pub date: Option<Date>,
    pub kind: Kind,
    /// Whether Hint or Undo was used in it.
    pub helped: bool,
    pub is_by_message: bool,
    pub clock: Option<Clock>,
    /// The match as it stood before this game.
    pub series: Series,
    /// Each finished game of the match, up to and including this one.
    pub sets: Vec<SetScore>,
    standing: Series,
    ending: Option<Ending>,
    match_outcome: Option<Outcome>,
    undo_point: Option<usize>,
    has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetScore {
    pub outcome: Outcome,
    /// The near player's first. `None` if the game's moves are not known.
    pub stores: Option<[u8; 2]>,
}

impl SavedMatch {
    /// The near player's first. One who has none here goes by the name in their links.
    pub(crate) fn names<'a>(&'a self, roster: &'a Roster) -> [&'a str; 2] {
        match (self.players.each_ref().map(|it| roster.name_of(it)), self.correspondence()) {
            (["", far], Some(correspondence)) => [correspondence.called(), far],
            (names, _) => names,
        }
    }
}

impl SavedGame<'_> {
    pub fn view(self, roster: &Roster) -> GameView {
        self.view_under(self.of.names(roster).map(String::from))
    }

    /// `names` has the near player's first.
    pub fn view_under(self, names: [String; 2]) -> GameView {
        let SavedGame { of, index, played } = self;
        let set = |(index, outcome)| {
            let board = of.play.game(index).map(|it| *it.on_board().position().board());
            let stores = board.map(|board| [of.near, !of.near].map(|side| board.store(side)));
            SetScore { outcome, stores }
        };
        GameView {
            id: self.id(),
            game: played.game().clone(),
            near: of.near,
            opponent: of.opponent(),
            players: of.players.clone(),
            names,
            date: self.date(),
            kind: of.kind.clone(),
            helped: self.was_helped(),
            is_by_message: of.correspondence.is_some(),
            clock: played.clock(),
            series: of.play.series(of.near, index),
            sets: of.play.outcomes().take(index + 1).enumerate().map(set).collect(),
            standing: of.play.series(of.near, index + 1),
            ending: played.ending(),
            match_outcome: of.play.outcome().filter(|_| index == of.play.latest_index()),
            undo_point: self.undo_point(),
            has_begun: self.has_begun(),
        }
    }
}

impl GameView {
    pub fn is_practice(&self) -> bool {
        matches!(self.kind, Kind::Practice { .. })
    }

    /// The undecided match that goes on after this practice.
    pub fn interrupts(&self) -> Option<LineId> {
        match self.kind {
            Kind::Practice { interrupts } => interrupts,
            _ => None,
        }
    }

    /// Whether it came from a record or from the analysis board.
    pub fn is_record(&self) -> bool {
        matches!(self.kind, Kind::Record { .. })
    }

    /// Whether it is a position with variations, in which nobody has played.
    pub fn is_analysis(&self) -> bool {
        self.is_record() && self.game.moves().is_empty() && self.ending.is_none()
    }

    /// The computer's level in the near seat and in the far one. Only a record puts it in both.
    pub fn levels(&self) -> [Option<Level>; 2] {
        self.players.each_ref().map(|it| it.as_opponent().level())
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.players[usize::from(side != self.near)].seat()
    }

    /// The seat that is to move, unless the game is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        Some(self.seat(self.game.position().turn().filter(|_| self.ending.is_none())?))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The game as a board shows it: after an agreed stop, with the last stones counted.
    pub fn on_board(&self) -> Cow<'_, Game> {
        self.ending.map_or(Cow::Borrowed(&self.game), |ending| ending.on_board(&self.game))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending?.outcome(&self.game)
    }

    /// The result of a match of several games, if this game was its last.
    pub fn match_outcome(&self) -> Option<Outcome> {
        self.match_outcome.filter(|_| self.series.format != Format::Single)
    }

    /// What its players come away with: the match's result where it has one, and else the game's.
    pub fn verdict(&self) -> Option<Outcome> {
        self.match_outcome.or(self.outcome())
    }

    /// The index of the latest sowing of a person here, if one has sown.
    pub fn undo_point(&self) -> Option<usize> {
        self.undo_point
    }

    /// The match, counting this game if it is over.
    pub fn standing(&self) -> Series {
        self.standing
    }

    /// Whether there is anything to keep.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether a match has a score, and is not decided yet.
    pub fn is_mid_match(&self) -> bool {
        self.standing.score.games() > 0 && self.match_outcome.is_none()
    }
}
