//! A tournament as the list of all that was done in it. The list only grows: an undo is an act too.

use std::ops::Deref;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::entrant::one_line;
use crate::{Act, BoardResult, Entrant, EntrantId, Fixture, Order, Refusal, System, Tournament};
use crate::{is_default, released};

/// Three for each board of the largest all-play-all.
const MOST_ACTS: usize = 100_000;
/// So many acts are offered for undoing at once, besides the start of the round.
const UNDOS_OFFERED: usize = 12;

/// A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Written")]
pub struct Logbook {
    acts: Vec<Act>,
    tournament: Tournament,
}

impl Deref for Logbook {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl Logbook {
    /// With `sets`, each match is so many sets.
    pub fn new(system: System, sets: Option<u8>) -> Logbook {
        Logbook { acts: Vec::new(), tournament: Tournament::new(system, sets) }
    }

    /// `chance` draws the lot for the first round.
    pub fn organise(&mut self, order: Order, chance: &mut impl Rng) -> Result<(), Refusal> {
        self.check(&order)?;
        match order {
            Order::StartRound(_) => {
                let mut round = self.next_round(chance)?;
                let starts = self.acts.iter().filter(|act| matches!(act, Act::Paired(_))).count();
                round.attempt = (starts - self.rounds.len()).try_into().or(Err(Refusal::Full))?;
                self.record(Act::Paired(round))
            }
            Order::Undo(index) => self.undo(index),
            order => self.record(Act::Ordered(order)),
        }
    }

    /// Enters a list of names as one act. Returns those that were refused, each with the reason.
    pub fn enter<'a>(
        &mut self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Vec<(&'a str, Refusal)> {
        let (mut entered, mut refused) = (Vec::new(), Vec::new());
        for name in names {
            let enter = self.check_length().and(self.place_for(name)).and_then(|id| {
                let entry = (id, one_line(name, Entrant::LONGEST_NAME));
                self.tournament.apply(&Act::Listed(vec![entry.clone()])).map(|()| entry)
            });
            match enter {
                Ok(entry) => entered.push(entry),
                Err(why) => refused.push((name, why)),
            }
        }
        self.acts.extend((!entered.is_empty()).then_some(Act::Listed(entered)));
        refused
    }

    /// Enters a player who has come with the code, or gives them their vacant place back.
    pub fn join(&mut self, name: &str) -> Result<EntrantId, Refusal> {
        let vacant =
            self.namesakes(name).find(|(_, it)| it.vacant && !it.removed && !self.finished);
        let id = vacant.map_or_else(|| self.place_for(name), |(id, _)| Ok(id))?;
        self.record(Act::Joined(id, one_line(name, Entrant::LONGEST_NAME))).map(|()| id)
    }

    pub fn leave(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let is_in = !self.finished && self.entrant(id).is_some_and(Entrant::is_listed);
        if is_in { self.record(Act::Left(id)) } else { Ok(()) }
    }

    /// Enters how a match ended, unless its board is decided: the organiser's word stands.
    pub fn report(&mut self, fixture: Fixture, result: BoardResult) -> Result<(), Refusal> {
        if self.board_at(fixture).is_none() || self.decision(fixture).is_some() {
            return Err(Refusal::Unknown);
        }
        self.record(Act::Reported { round: fixture.round.number, board: fixture.board, result })
    }

    /// The organiser's acts that can be undone now, the latest first, each with its index. The start
    /// of a round is the last of them, since that round rests on all that came before it.
    pub fn undoable(&self) -> Vec<(usize, Act)> {
        let mut offered = Vec::new();
        for index in standing(&self.acts).into_iter().rev() {
            let act = &self.acts[index];
            let is_start = matches!(act, Act::Paired(_));
            if is_start || act.is_organisers() && offered.len() < UNDOS_OFFERED {
                offered.push((index, act.clone()));
            }
            if is_start {
                break;
            }
        }
        offered
    }

    /// Whether this is `earlier`, as it was or as it has gone on since.
    pub fn continues(&self, earlier: &Logbook) -> bool {
        (self.system, self.sets) == (earlier.system, earlier.sets)
            && self.acts.starts_with(&earlier.acts)
    }

    fn record(&mut self, act: Act) -> Result<(), Refusal> {
        self.check_length()?;
        self.tournament.apply(&act)?;
        self.acts.push(act);
        Ok(())
    }

    fn check_length(&self) -> Result<(), Refusal> {
        (self.acts.len() < MOST_ACTS).then_some(()).ok_or(Refusal::Full)
    }

    fn undo(&mut self, index: usize) -> Result<(), Refusal> {
        self.check_length()?;
        self.undoable().iter().find(|(offered, _)| *offered == index).ok_or(Refusal::Unknown)?;
        let acts = [&self.acts[..], &[Act::Ordered(Order::Undo(index))]].concat();
        let next = Logbook::replay(self.system, self.sets, acts).ok();
        *self = next.filter(|next| next.misfits() <= self.misfits()).ok_or(Refusal::RestedOn)?;
        Ok(())
    }

    fn replay(system: System, sets: Option<u8>, acts: Vec<Act>) -> Result<Logbook, Refusal> {
        let mut tournament = Tournament::new(system, sets);
        standing(&acts).into_iter().try_for_each(|index| tournament.apply(&acts[index]))?;
        Ok(Logbook { acts, tournament })
    }
}

/// The indices of the acts that have not been undone. A round takes its results with it.
fn standing(acts: &[Act]) -> Vec<usize> {
    let (mut standing, mut rounds) = (Vec::new(), 0);
    for (index, act) in acts.iter().enumerate() {
        let &Act::Ordered(Order::Undo(undone)) = act else {
            rounds += usize::from(matches!(act, Act::Paired(_)));
            standing.push(index);
            continue;
        };
        let Ok(place) = standing.binary_search(&undone) else { continue };
        let mut later = standing.split_off(place).split_off(1);
        if matches!(acts[undone], Act::Paired(_)) {
            later.retain(|&it| acts[it].round_decided() != Some(rounds));
            rounds -= 1;
        }
        standing.append(&mut later);
    }
    standing
}

#[derive(Serialize, Deserialize)]
struct Written {
    system: System,
    #[serde(default, skip_serializing_if = "is_default")]
    sets: Option<u8>,
    acts: Vec<Act>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Acts(Written),
    /// The second release stored only how a tournament stood.
    Released(Tournament),
}

impl From<Logbook> for Written {
    fn from(Logbook { acts, tournament }: Logbook) -> Written {
        Written { system: tournament.system, sets: tournament.sets, acts }
    }
}

impl TryFrom<Stored> for Logbook {
    type Error = Refusal;

    fn try_from(stored: Stored) -> Result<Logbook, Refusal> {
        match stored {
            Stored::Acts(Written { acts, .. }) if acts.len() > MOST_ACTS => Err(Refusal::Full),
            Stored::Acts(Written { system, sets, acts }) => Logbook::replay(system, sets, acts),
            Stored::Released(it) => Logbook::replay(it.system, None, released::acts_behind(&it)),
        }
    }
}
