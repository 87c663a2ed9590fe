//! A match with its id and its two players.

use std::collections::BTreeMap;

use jiff::civil::Date;
use mancala_play::{Act, Match, MatchGame, Refusal, Terms, is_default};
use mancala_rules::{Position, Side};
use serde::{Deserialize, Serialize};

use crate::{Correspondence, GameId, LineId, MatchId, Opponent, Participant, PlayerId, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub(crate) id: MatchId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) line: u32,
    /// The near player, then the far one.
    pub(crate) players: [Participant; 2],
    /// The side of the person who holds the device.
    pub(crate) near: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kind: Kind,
    pub(crate) play: Match,
    /// By the index of the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) details: BTreeMap<usize, Details>,
    /// Whose progress it is part of, if it was played under names that are no player's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) heir: Option<PlayerId>,
    /// If it is played by message.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) correspondence: Option<Correspondence>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Its results count for its players.
    #[default]
    Counted,
    /// Played on from another game or from a position, so it is nobody's result.
    Practice {
        /// An undecided match that goes on afterwards.
        interrupts: Option<LineId>,
    },
    /// From a record or from the analysis board. It is never played on.
    Record {
        #[serde(default, skip_serializing_if = "is_default")]
        tags: Vec<(String, String)>,
        /// Whether it is stored only for its notes, and has not been kept.
        #[serde(default, skip_serializing_if = "is_default")]
        is_draft: bool,
    },
}

/// What is known of a game that does not concern the referee.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// The day on which play began.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<Date>,
    /// Of two games on one day, the later has the larger.
    pub order: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
}

/// One game of a saved match.
#[derive(Clone, Copy, Debug)]
pub struct SavedGame<'a> {
    pub of: &'a SavedMatch,
    pub index: usize,
    pub played: &'a MatchGame,
}

impl SavedMatch {
    /// A new match under a random id. `players` has the near one first.
    pub fn new(players: [Participant; 2], near: Side, start: Position, terms: Terms) -> SavedMatch {
        SavedMatch::of(MatchId::random(), players, near, Match::new(start, terms))
    }

    pub fn of(id: MatchId, players: [Participant; 2], near: Side, play: Match) -> SavedMatch {
        let (kind, details) = (Kind::Counted, BTreeMap::new());
        SavedMatch {
            id,
            line: 0,
            players,
            near,
            kind,
            play,
            details,
            heir: None,
            correspondence: None,
        }
    }

    /// A game to play on from where `game` stands, with no clock and no result.
    pub fn practice(
        players: [Participant; 2],
        near: Side,
        game: mancala_rules::Game,
    ) -> SavedMatch {
        let play = Match::under_way(Terms::default(), Vec::new(), game.into());
        let kind = Kind::Practice { interrupts: None };
        SavedMatch::of(MatchId::random(), players, near, play).of_kind(kind)
    }

    pub fn of_kind(self, kind: Kind) -> SavedMatch {
        SavedMatch { kind, ..self }
    }

    pub fn id(&self) -> LineId {
        LineId { of: self.id, number: self.line }
    }

    /// The near player, then the far one.
    pub fn players(&self) -> &[Participant; 2] {
        &self.players
    }

    pub fn near(&self) -> Side {
        self.near
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn play(&self) -> &Match {
        &self.play
    }

    pub fn opponent(&self) -> Opponent {
        self.players[1].as_opponent()
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.players[usize::from(side != self.near)].seat()
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.kind, Kind::Practice { .. })
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, Kind::Record { .. })
    }

    pub fn is_draft(&self) -> bool {
        matches!(self.kind, Kind::Record { is_draft: true, .. })
    }

    pub fn belongs_to(&self, player: PlayerId) -> bool {
        self.heir == Some(player) || self.players.contains(&Participant::Player(player))
    }

    /// The player whose match it is above all: the near one, if they are one of this device's.
    pub fn owner(&self) -> Option<PlayerId> {
        self.players.iter().find_map(Participant::player).or(self.heir)
    }

    /// Whether there is more of it to play on this device.
    pub fn is_resumable(&self) -> bool {
        self.play.outcome().is_none() && !self.is_record() && self.opponent() != Opponent::Online
    }

    /// Whether there is anything to keep.
    pub fn has_begun(&self) -> bool {
        self.latest().has_begun()
    }

    pub fn latest(&self) -> SavedGame<'_> {
        SavedGame { of: self, index: self.play.latest_index(), played: self.play.latest() }
    }

    pub fn game(&self, index: usize) -> Option<SavedGame<'_>> {
        Some(SavedGame { of: self, index, played: self.play.game(index)? })
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = SavedGame<'_>> {
        self.play.games().map(|(index, played)| SavedGame { of: self, index, played })
    }

    /// Whether it holds all that `other` does, as it was or as it has been played on since. A record
    /// never stands for a match that was played here, nor a draft for a kept record.
    pub fn covers(&self, other: &SavedMatch) -> bool {
        self.standing() >= other.standing() && self.play.continues(&other.play)
    }

    pub(crate) fn standing(&self) -> u8 {
        u8::from(!self.is_draft()) + u8::from(!self.is_record())
    }
}

/// The ways in which it changes.
impl SavedMatch {
    pub fn act(&mut self, seat: Side, act: Act) -> Result<(), Refusal> {
        self.play = self.play.after(seat, act)?;
        Ok(())
    }

    /// Has both seats agree to something, as those who share a device do with one tap.
    pub fn agree_to(&mut self, act: Act) -> Result<(), Refusal> {
        self.play = self.play.after_both(act)?;
        Ok(())
    }

    /// Takes on what a room's referee has made of it, and the name that the far player now goes by.
    pub fn follow(&mut self, play: Match, far: Participant) {
        (self.play, self.players[1]) = (play.with_games_from(&self.play), far);
    }

    /// Dates the latest game, once there is something of it to keep.
    pub fn note_beginning(&mut self, date: Option<Date>, order: u64) {
        if self.has_begun() && !self.latest().is_dated() {
            let details = self.details.entry(self.play.latest_index()).or_default();
            (details.date, details.order) = (details.date.or(date), order);
        }
    }

    /// Notes that Hint or Undo was used in the latest game, unless that is over.
    pub fn note_help(&mut self) {
        if self.play.turn().is_some() {
            self.details.entry(self.play.latest_index()).or_default().helped = true;
        }
    }

    /// Whether its players and its terms can still be changed, since no person has moved.
    pub fn is_open(&self) -> bool {
        self.play.latest_index() == 0
            && self.play.turn().is_some()
            && self.latest().undo_point().is_none()
    }

    /// Begins an [open](SavedMatch::is_open) match again from the same start. A start that was set
    /// up may be won already, so against the computer it is practice.
    pub fn begin_again(&mut self, players: [Participant; 2], terms: Terms) {
        if self.is_open() {
            (self.players, self.play) =
                (players, Match::new(*self.play.latest().game().start(), terms));
            self.details.values_mut().for_each(|details| details.helped = false);
            if self.opponent() != Opponent::Friend && !self.latest().is_dealt() {
                self.kind = Kind::Practice { interrupts: None };
            }
        }
    }

    /// Whether a friend may still take the far seat: it is nameless, and has no result yet.
    pub fn awaits_a_name(&self) -> bool {
        self.players[1] == Participant::NAMELESS && self.play.outcomes().next().is_none()
    }

    /// Changes the far player, where that moves no result.
    pub fn reseat(&mut self, far: Participant) {
        let is_named = self.awaits_a_name() && far.seat() == Seat::Person;
        if is_named || self.is_practice() && self.play.turn().is_some() {
            self.players[1] = far;
        }
    }
}

impl SavedGame<'_> {
    pub fn id(self) -> GameId {
        GameId { line: self.of.id(), index: self.index }
    }

    pub fn date(self) -> Option<Date> {
        self.details().date
    }

    /// Whether its place among the other games has been noted.
    pub fn is_dated(self) -> bool {
        self.details().order > 0
    }

    /// Whether Hint or Undo was used in it.
    pub fn was_helped(self) -> bool {
        self.details().helped
    }

    /// Later games have larger ones.
    pub fn recency(self) -> impl Ord + Copy + use<> {
        (self.date(), self.details().order, self.id())
    }

    /// Whether its outcome is a result of the people at this device.
    pub fn counts(self) -> bool {
        self.of.kind == Kind::Counted && self.has_begun()
    }

    /// The index of the latest sowing of a person here, if one has sown.
    pub fn undo_point(self) -> Option<usize> {
        self.played.movers().rposition(|side| self.of.seat(side) == Seat::Person)
    }

    /// Whether it starts the same for both sides, and so was dealt and not set up.
    pub fn is_dealt(self) -> bool {
        let start = self.played.game().start();
        start.board() == start.turned().board() && start.board().store(Side::South) == 0
    }

    /// Whether it has a person's move, a position that was set up, an earlier game, or a player
    /// online. The computer's opening alone is nothing.
    pub fn has_begun(self) -> bool {
        let is_played = self.undo_point().is_some() || self.index > 0;
        let is_online = self.of.opponent() == Opponent::Online;
        // A position that was over when it was set up is nobody's game.
        let was_over = self.played.game().start().turn().is_none();
        self.of.is_record() || !was_over && (is_played || is_online || !self.is_dealt())
    }

    pub(crate) fn details(self) -> Details {
        self.of.details.get(&self.index).copied().unwrap_or_default()
    }
}
