//! A tournament's entrants and rounds, and all that its organiser can do to them.

use mancala_rules::Outcome;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Entrant, EntrantId, Round, Verdict, pairing};

/// Those who were removed keep their places in the list, which must end somewhere.
const LONGEST_LIST: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Tournament {
    system: System,
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
    finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// Each round pairs those with like scores.
    Swiss,
    AllPlayAll,
}

/// What an organiser does. Rounds and boards count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// With its number, so that two taps start one round.
    StartRound(usize),
    SetVerdict {
        round: usize,
        board: usize,
        verdict: Verdict,
    },
    /// They lose a match in play, and are not paired again.
    Remove(EntrantId),
    /// Frees a place for its owner to enter again, from another device.
    Vacate(EntrantId),
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("an entrant needs a name that no other has")]
    Name,
    #[error("a tournament has at most {} players", Tournament::MOST_PLAYERS)]
    Full,
    #[error("the tournament has begun")]
    Begun,
    #[error("the tournament is finished")]
    Finished,
    #[error("a board has no result yet")]
    RoundInPlay,
    #[error("there are no two players left who have not met")]
    NobodyToPair,
    #[error("there is no such round, board or entrant")]
    Unknown,
}

impl Tournament {
    pub const MOST_PLAYERS: usize = 64;

    pub fn new(system: System) -> Tournament {
        Tournament { system, entrants: Vec::new(), rounds: Vec::new(), finished: false }
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Everyone who ever entered, in order.
    pub fn entrants(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        (0..=u8::MAX).map(EntrantId).zip(&self.entrants)
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.get(id.index())
    }

    /// Those who have not been removed.
    pub fn players(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants().filter(|(_, entrant)| !entrant.removed)
    }

    /// Whether anyone could enter now.
    pub fn is_open(&self) -> bool {
        !self.finished && (self.rounds.is_empty() || self.players().any(|(_, it)| it.vacant))
    }

    /// How many rounds it takes for all to play all, or for a Swiss to sort out its leaders.
    pub fn planned_rounds(&self) -> usize {
        let count = self.field().len();
        match self.system {
            System::Swiss => count.next_power_of_two().ilog2() as usize,
            System::AllPlayAll => pairing::rounds_for_all(count),
        }
    }

    /// Whether another round could be started now.
    pub fn can_pair_again(&self) -> bool {
        !self.finished && self.next_round().is_ok()
    }

    /// Adds a player, or gives them back a vacant place.
    pub fn enter(&mut self, name: &str) -> Result<EntrantId, Refusal> {
        let known = self.players().find(|(_, it)| folded(&it.name) == folded(name));
        match known.map(|(id, entrant)| (id, entrant.vacant)) {
            _ if self.finished => Err(Refusal::Finished),
            Some((id, true)) => {
                self.entrants[id.index()].vacant = false;
                Ok(id)
            }
            _ if !self.is_open() => Err(Refusal::Begun),
            None if self.rounds.is_empty() && !name.trim().is_empty() => {
                let is_full = self.players().count() >= Tournament::MOST_PLAYERS;
                if is_full || self.entrants.len() >= LONGEST_LIST {
                    return Err(Refusal::Full);
                }
                self.entrants.push(Entrant { name: name.trim().into(), ..Entrant::default() });
                Ok(EntrantId(self.entrants.len() as u8 - 1))
            }
            _ => Err(Refusal::Name),
        }
    }

    /// A refused order changes nothing. A result can be corrected even after the finish.
    pub fn handle_order(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::SetVerdict { round, board, verdict } => {
                self.board_mut(round, board).ok_or(Refusal::Unknown)?.1 = Some(verdict);
            }
            _ if self.finished => return Err(Refusal::Finished),
            Order::StartRound(number) if number == self.rounds.len() + 1 => {
                let round = self.next_round()?;
                self.rounds.push(round);
            }
            Order::StartRound(_) => return Err(Refusal::Unknown),
            Order::Remove(id) => {
                self.entrant_mut(id)?.removed = true;
                if let Some(round) = self.rounds.last_mut()
                    && let Some((index, side)) = round.place_of(id)
                {
                    round.boards[index].1.get_or_insert(Outcome::Win(!side).into());
                }
            }
            Order::Vacate(id) => self.entrant_mut(id)?.vacant = true,
            Order::Finish => self.finished = true,
        }
        Ok(())
    }

    /// Those who began the tournament, or would begin it now, in the order of the list.
    pub(crate) fn field(&self) -> Vec<EntrantId> {
        let mut field = match self.rounds.first() {
            Some(round) => Vec::from_iter(round.entrants()),
            None => Vec::from_iter(self.players().map(|(id, _)| id)),
        };
        field.sort();
        field
    }

    fn next_round(&self) -> Result<Round, Refusal> {
        if !self.rounds.iter().all(Round::is_over) {
            return Err(Refusal::RoundInPlay);
        }
        let players = Vec::from_iter(self.players().map(|(id, _)| id));
        let round = match self.system {
            System::Swiss => pairing::swiss(&players, &self.rounds),
            System::AllPlayAll => pairing::all_play_all(&self.field(), &players, self.rounds.len()),
        };
        round.filter(|_| players.len() > 1).ok_or(Refusal::NobodyToPair)
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        self.entrants.get_mut(id.index()).ok_or(Refusal::Unknown)
    }

    fn board_mut(&mut self, round: usize, board: usize) -> Option<&mut Board> {
        self.rounds.get_mut(round.checked_sub(1)?)?.boards.get_mut(board.checked_sub(1)?)
    }

    fn is_sound(&self) -> bool {
        let is_sound = |round: &Round| {
            let mut ids = Vec::from_iter(round.entrants());
            ids.sort();
            ids.is_sorted_by(|a, b| a < b) && ids.iter().all(|&id| self.entrant(id).is_some())
        };
        self.entrants.len().max(self.rounds.len()) <= LONGEST_LIST
            && self.rounds.iter().all(is_sound)
    }
}

/// A name as it is compared. Turkish has two letters I, whose cases a keyboard may mix.
fn folded(name: &str) -> String {
    let letters = name.replace(['İ', 'ı'], "i").to_lowercase();
    Vec::from_iter(letters.split_whitespace()).join(" ")
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Tournament::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Tournament, D::Error> {
        let sound = Some(Tournament::deserialize(from)?).filter(Tournament::is_sound);
        sound.ok_or_else(|| serde::de::Error::custom("its rounds do not fit its entrants"))
    }
}
