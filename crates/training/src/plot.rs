//! Traps for the book, planned several turns ahead.
//!
//! The side that starts out lost needs a slip, and in play Hard has time to look for one only a
//! turn ahead. Here a tree grows instead, always along the most hopeful line, with the opponent's
//! moves as the stand-ins choose them.

use std::collections::{HashMap, HashSet, VecDeque};

use mancala_computer::book::Advice;
use mancala_computer::deepening::{Deepening, Scope};
use mancala_computer::search::Search;
use mancala_computer::traps::{self, DEAREST, StandIn};
use mancala_computer::{Value, knowledge};
use mancala_kernels::Style;
use mancala_rules::{Pit, Position, Rules, Side};
use mancala_solver::{Settings, Solver, within};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// Keener than the panel that Hard consults in play, so that a trap holds against good players.
const PANEL: [StandIn; 10] = {
    let (quick, keen) = (StandIn::Mcts { playouts: 5_000 }, StandIn::Mcts { playouts: 25_000 });
    [StandIn::Counter, StandIn::Counter, quick, quick, quick, keen, keen, keen, keen, keen]
};

/// The nodes for valuing the moves of one position.
const SURVEY: u64 = 1_000_000;

/// A trap that the solver cannot confirm in this many nodes is left out.
const PROOF: u64 = 100_000_000;

/// An unexplored line is tried as if its risk were this many times smaller than it looks.
const DARING: u32 = 4;

/// Hands `write` book lines for the lost positions that the second player is likely to meet, after
/// looking into `positions` of them. A game that the solver cannot sow fast gets none.
pub fn write_traps<E>(
    rules: Rules,
    positions: usize,
    settings: Settings,
    mut write: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    if Style::of(rules).is_none() {
        return Ok(());
    }
    // The computer is South throughout.
    let start = Position::start(rules).turned();
    let mut plot = Plot {
        search: Search::new(rules, knowledge::network(rules)),
        rng: Xoshiro256PlusPlus::seed_from_u64(0),
        spots: HashMap::from([(start, Spot::new(&start, -1))]),
    };
    let mut explored = 0;
    // Most walks end where the game is no longer lost, and explore nothing.
    for _ in 0..100 * positions {
        explored += usize::from(plot.walk(start));
        if explored == positions {
            break;
        }
    }

    let mut solver = Solver::new(rules, settings);
    let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::new());
    while let Some(position) = queue.pop_front() {
        let spot = &plot.spots[&position];
        if !seen.insert(position) {
            continue;
        }
        if position.turn() != Some(Side::South) {
            queue.extend(spot.moves.iter().map(|&(_, next)| next));
        } else if let Some((pit, next)) = plot.best(spot, |hope| hope.expected) {
            // The search only estimated the loss, and a trap must not throw a draw away.
            let mut value =
                |it, window| solver.value_within(it, Side::South, window, within(PROOF));
            if value(&position, -1..=0) == Ok(-1)
                && let Ok(margin) = value(&next, i16::MIN..=-1)
            {
                let advice = Advice { value: Value::Proven(margin), pits: vec![pit] };
                write(&format!("{position} | {advice}"))?;
                queue.push_back(next);
            }
        }
    }
    Ok(())
}

/// The computer's points, in thousandths.
#[derive(Clone, Copy)]
struct Hope {
    expected: u32,
    /// If the lines that are not explored turn out well.
    daring: u32,
}

/// What is known of one position.
struct Spot {
    /// The computer's, or the least that it can be if the position is not explored.
    margin: i16,
    hope: Hope,
    /// The computer's moves on offer, or each stand-in's choice. Empty until it is explored.
    moves: Vec<(Pit, Position)>,
}

impl Spot {
    fn new(position: &Position, margin: i16) -> Spot {
        let margin = if position.turn().is_none() { position.lead(Side::South) } else { margin };
        let expected = traps::hope(margin, position);
        let mut spot = Spot { margin, hope: Hope { expected, daring: expected }, moves: vec![] };
        if spot.needs_a_slip(position) {
            spot.hope.daring = traps::WIN - (traps::WIN - expected) / DARING;
        }
        spot
    }

    fn needs_a_slip(&self, position: &Position) -> bool {
        self.margin < 0 && position.turn().is_some()
    }
}

struct Plot {
    search: Search,
    rng: Xoshiro256PlusPlus,
    spots: HashMap<Position, Spot>,
}

impl Plot {
    /// Follows one line and revises the hopes along it. Says whether it explored a position.
    fn walk(&mut self, position: Position) -> bool {
        let spot = &self.spots[&position];
        if !spot.needs_a_slip(&position) {
            return false;
        }
        let next = match position.turn() {
            Some(Side::South) => self.best(spot, |hope| hope.daring),
            _ => spot.moves.choose(&mut self.rng).copied(),
        };
        let explored = match next {
            Some((_, next)) => self.walk(next),
            None => {
                self.explore(position);
                true
            }
        };
        self.revise(position);
        explored
    }

    fn best(&self, spot: &Spot, by: impl Fn(Hope) -> u32) -> Option<(Pit, Position)> {
        spot.moves.iter().copied().max_by_key(|(_, next)| by(self.spots[next].hope))
    }

    fn explore(&mut self, position: Position) {
        let mut margin = self.spots[&position].margin;
        let mut moves = Vec::new();
        if position.turn() == Some(Side::South) {
            let survey =
                Deepening::new(&position.into(), Scope::Every, SURVEY).finished(&mut self.search);
            moves.extend(survey.appraisals(None).iter().map(|it| (it.pit, it.value.margin())));
            margin = moves.iter().map(|&(_, margin)| margin).max().unwrap_or(margin);
            moves.retain(|&(_, after)| margin < 0 && after >= margin - DEAREST);
        } else {
            let choices = PANEL.map(|by| by.choose(&position, &self.search, &mut self.rng));
            moves.extend(choices.into_iter().flatten().map(|pit| (pit, margin)));
        }
        let mut spot = Spot::new(&position, margin);
        for (pit, margin) in moves {
            if let Ok(next) = position.play(pit) {
                self.spots.entry(next).or_insert_with(|| Spot::new(&next, margin));
                spot.moves.push((pit, next));
            }
        }
        self.spots.insert(position, spot);
    }

    fn revise(&mut self, position: Position) {
        let moves = &self.spots[&position].moves;
        let gather = |by: fn(Hope) -> u32| {
            let hopes = moves.iter().map(|(_, next)| by(self.spots[next].hope));
            match position.turn() {
                Some(Side::South) => hopes.max(),
                _ => hopes.sum::<u32>().checked_div(moves.len() as u32),
            }
        };
        if let Some((expected, daring)) = gather(|it| it.expected).zip(gather(|it| it.daring)) {
            self.spots.entry(position).and_modify(|spot| spot.hope = Hope { expected, daring });
        }
    }
}
