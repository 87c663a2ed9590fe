//! How a tournament stands: its entrants and its rounds, and what they allow.

use std::collections::HashSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::entrant::{folded, one_line};
use crate::{Board, BoardResult, Entrant, EntrantId, Fixture, Order, Refusal};
use crate::{Round, RoundId, Verdict, is_default};

/// Only a [`Logbook`](crate::Logbook) changes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Tournament {
    pub(crate) system: System,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) title: String,
    /// How many sets a match has, if it is scored by them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sets: Option<u8>,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rounds: Vec<Round>,
    pub(crate) finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// Each round pairs those with like scores.
    Swiss,
    AllPlayAll,
}

impl Tournament {
    pub const MOST_PLAYERS: usize = 256;
    /// Characters.
    pub const LONGEST_TITLE: usize = 60;
    /// Those who were removed keep their places in the list, which must end somewhere.
    pub const LONGEST_LIST: usize = 1024;

    pub(crate) fn new(system: System, sets: Option<u8>) -> Tournament {
        let (title, entrants, rounds) = (String::new(), Vec::new(), Vec::new());
        Tournament { system, title, sets, entrants, rounds, finished: false }
    }

    pub fn system(&self) -> System {
        self.system
    }

    /// It may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How many sets a match has, if that was fixed at the start.
    pub fn sets(&self) -> Option<u8> {
        self.sets
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Everyone who ever entered, in order.
    pub fn entrants(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        (0..).map(EntrantId).zip(&self.entrants).filter(|(_, entrant)| !entrant.name.is_empty())
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.get(id.index()).filter(|entrant| !entrant.name.is_empty())
    }

    /// Those who are in.
    pub fn players(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants().filter(|(_, entrant)| !entrant.removed)
    }

    pub fn name(&self, id: EntrantId) -> &str {
        self.entrant(id).map_or("", |entrant| &entrant.name)
    }

    /// Both numbers count from 1.
    pub fn board(&self, round: usize, board: usize) -> Option<Board> {
        self.rounds.get(round.checked_sub(1)?)?.boards.get(board.checked_sub(1)?).copied()
    }

    pub fn round_id(&self, number: usize) -> Option<RoundId> {
        Some(RoundId { number, attempt: self.rounds.get(number.checked_sub(1)?)?.attempt })
    }

    pub fn latest_round(&self) -> Option<RoundId> {
        self.round_id(self.rounds.len())
    }

    /// `None` if its round has been undone.
    pub fn board_at(&self, Fixture { round, board }: Fixture) -> Option<Board> {
        self.board(round.number, board).filter(|_| self.round_id(round.number) == Some(round))
    }

    pub fn fixture_of(&self, entrant: EntrantId, round: RoundId) -> Option<Fixture> {
        self.round_id(round.number).filter(|&id| id == round)?;
        let (index, _) = self.rounds[round.number - 1].place_of(entrant)?;
        Some(Fixture { round, board: index + 1 })
    }

    /// What has been decided of a board. One that was open at the finish counts for nothing.
    pub fn decision(&self, fixture: Fixture) -> Option<BoardResult> {
        self.board_at(fixture)?.result.or(self.finished.then_some(Verdict::Nobody.into()))
    }

    /// Those who are in or have been paired, in the order of the list.
    pub(crate) fn field(&self) -> Vec<EntrantId> {
        let paired = HashSet::<_>::from_iter(self.rounds.iter().flat_map(Round::entrants));
        let belongs =
            |(id, entrant): &(EntrantId, &Entrant)| !entrant.removed || paired.contains(id);
        self.entrants().filter(belongs).map(|(id, _)| id).collect()
    }

    /// What an entrant may see. Anyone can guess a code, so those who have not been let in see only
    /// themselves.
    pub fn as_seen_by(&self, id: EntrantId) -> Tournament {
        let has_played = || self.rounds.iter().any(|round| round.entrants().any(|it| it == id));
        match self.entrant(id) {
            Some(own) if own.waiting || own.removed && !has_played() => {
                let mut entrants = vec![Entrant::nobody(); id.index()];
                entrants.push(own.clone());
                Tournament {
                    entrants,
                    finished: self.finished,
                    ..Tournament::new(self.system, None)
                }
            }
            _ => self.clone(),
        }
    }

    /// Whether an order would be taken, but for the search for a pairing and for what only the
    /// logbook knows. Names and results can be corrected even after the finish.
    pub fn check(&self, order: &Order) -> Result<(), Refusal> {
        let known = |id| self.entrant(id).ok_or(Refusal::Unknown);
        match *order {
            Order::Title(_) | Order::Undo(_) => Ok(()),
            Order::SetVerdict { result, .. } if !result.is_sound() => Err(Refusal::BadResult),
            Order::SetVerdict { round, board, .. } => {
                self.board(round, board).map(drop).ok_or(Refusal::Unknown)
            }
            Order::Rename { entrant, ref name } => {
                known(entrant)?;
                self.check_name(entrant, name)
            }
            _ if self.finished => Err(Refusal::Finished),
            Order::StartRound(number) if number != self.rounds.len() + 1 => Err(Refusal::Unknown),
            Order::StartRound(_) if !self.rounds.iter().all(Round::is_over) => {
                Err(Refusal::RoundInPlay)
            }
            Order::StartRound(_) if self.players().filter(|(_, it)| !it.sits_out).count() < 2 => {
                Err(Refusal::TooFewPlayers)
            }
            Order::Admit(id) if !known(id)?.is_listed() => {
                self.check_name(id, self.name(id)).and(self.check_room())
            }
            Order::SitOut(id) | Order::Remove(id) | Order::Admit(id) | Order::Vacate(id) => {
                known(id).map(drop)
            }
            Order::StartRound(_) | Order::Finish => Ok(()),
        }
    }

    /// The place for someone of this name: their own if they were removed, and otherwise a new one.
    pub(crate) fn place_for(&self, name: &str) -> Result<EntrantId, Refusal> {
        if self.finished {
            return Err(Refusal::Finished);
        }
        let own = self.namesakes(name).last().map(|(id, _)| id);
        let id = own.unwrap_or(EntrantId(self.entrants.len() as u16));
        if self.namesakes(name).any(|(_, entrant)| entrant.is_listed()) {
            return Err(Refusal::NameTaken);
        }
        self.check_name(id, name).and(self.check_room()).map(|()| id)
    }

    pub(crate) fn namesakes(&self, name: &str) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        let name = folded(&one_line(name, Entrant::LONGEST_NAME));
        self.entrants().filter(move |(_, entrant)| folded(&entrant.name) == name)
    }

    fn check_name(&self, id: EntrantId, name: &str) -> Result<(), Refusal> {
        if folded(&one_line(name, Entrant::LONGEST_NAME)).is_empty() {
            Err(Refusal::NoName)
        } else if self.namesakes(name).any(|(other, entrant)| other != id && entrant.is_listed()) {
            Err(Refusal::NameTaken)
        } else {
            Ok(())
        }
    }

    fn check_room(&self) -> Result<(), Refusal> {
        let listed = self.entrants.iter().filter(|entrant| entrant.is_listed()).count();
        (listed < Tournament::MOST_PLAYERS).then_some(()).ok_or(Refusal::Full)
    }

    /// How many of those who are listed should not be: for want of room, or of a name of their own.
    pub(crate) fn misfits(&self) -> usize {
        let listed = Vec::from_iter(self.entrants.iter().filter(|entrant| entrant.is_listed()));
        let names = listed.iter().map(|entrant| folded(&entrant.name));
        let names = HashSet::<_>::from_iter(names.filter(|name| !name.is_empty()));
        listed.len() - names.len().min(Tournament::MOST_PLAYERS)
    }

    /// Whether a round seats only this tournament's entrants, and each of them once.
    pub(crate) fn fits(&self, round: &Round) -> bool {
        let is_sound = |mut ids: Vec<EntrantId>| {
            ids.sort();
            ids.is_sorted_by(|a, b| a < b) && ids.iter().all(|&id| self.entrant(id).is_some())
        };
        self.rounds.len() <= Tournament::LONGEST_LIST
            && is_sound(round.entrants().collect())
            && is_sound(round.lot.clone())
    }
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Tournament::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Tournament, D::Error> {
        let is_sound = |it: &Tournament| {
            it.entrants.len() <= Tournament::LONGEST_LIST
                && it.rounds.iter().all(|round| it.fits(round))
        };
        let sound = Some(Tournament::deserialize(from)?).filter(is_sound);
        sound.ok_or_else(|| serde::de::Error::custom("its rounds do not fit its entrants"))
    }
}
