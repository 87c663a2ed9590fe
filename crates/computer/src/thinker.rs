//! Choosing one move, a slice of work at a time.
//!
//! Every level runs the same search. The weaker ones have a handicap. The strongest has the book,
//! and sets traps when best play does not win.

use mancala_rules::{AnyVariant, Game, Level, Pit, Position, Rules, Side, Situation, key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::deepening::{Deepening, Scope};
use crate::easing::gentle_move;
use crate::handicap::{Handicap, Skill};
use crate::inputs::grain;
use crate::score::{STONE, Score};
use crate::search::Search;
use crate::traps::{COUNTER, StandIn, Traps};
use crate::whole_turn::WholeTurn;
use crate::{Appraisal, Value, book, knowledge, ladder};

/// The nodes for finding the best move.
const BUDGET: u64 = 1_800_000;
/// The same where the stones circle. Those games have no book, and proofs come late in them.
const CIRCLING_BUDGET: u64 = 2_200_000;
/// A forced move is searched only so that its value is known.
const FORCED_BUDGET: u64 = 100_000;
/// The nodes for each step towards a trap: seeing that the game is lost, valuing every move, and
/// judging the replies.
const TRAP_STEP: u64 = BUDGET / 5;
/// Nearer a draw than this, an estimate may be wrong about who is winning.
const SURELY_LOST: i16 = -4;
/// The most that chance adds to a move's score.
const NOISE: Score = STONE / 2;
/// A handicapped player opens with any of so many of the best moves, so that its games differ.
const OPENINGS: usize = 3;

/// The computer at work on one move. Making one does none of the work. To cancel it, drop it.
pub struct Thinker {
    situation: Situation,
    aim: Aim,
    rng: Xoshiro256PlusPlus,
    /// Made on the first slice.
    search: Option<Search>,
    main: Deepening,
    budget: u64,
    wants_whole_turn: bool,
    stage: Stage,
}

/// What a move is chosen for.
#[derive(Clone, Copy)]
enum Aim {
    /// To give a person a fair game.
    Match(Handicap),
    /// To beat a person. Play varies, and a trap may give stones away.
    Win,
    /// The best margin against best play, and nothing else.
    BestMove,
}

enum Stage {
    /// The lowest level may ease off, and then needs no search.
    Easing,
    Recalling,
    Searching,
    /// Every move is valued, for the traps to choose from.
    Surveying(Deepening),
    Trapping(Traps),
    /// The move is chosen, and its line is carried to the end of the turn.
    Following(WholeTurn),
    Decided(Appraisal),
}

impl Thinker {
    /// `None` if the game is over. The same game, level and seed always give the same decision.
    pub fn at(game: &Game, level: Level, seed: u64) -> Option<Thinker> {
        let thinker = Thinker::with_skill(game, ladder::skill(game.rules(), level), seed)?;
        let stage = if level.weaker().is_none() { Stage::Easing } else { Stage::Recalling };
        Some(Thinker { stage, ..thinker })
    }

    /// For calibrating the levels. With no skill given, it has no handicap.
    pub fn with_skill(game: &Game, skill: Option<Skill>, seed: u64) -> Option<Thinker> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ key(game.position()));
        let aim = skill.map_or(Aim::Win, |skill| Aim::Match(Handicap::new(skill, &mut rng)));
        Thinker::aiming(game, aim, rng)
    }

    /// Looks for the best move, with all of Hard's search and none of its traps or chance. The same
    /// game always gets the same hint. `None` if the game is over.
    pub fn for_hint(game: &Game) -> Option<Thinker> {
        Thinker::aiming(game, Aim::BestMove, Xoshiro256PlusPlus::seed_from_u64(0))
    }

    fn aiming(game: &Game, aim: Aim, mut rng: Xoshiro256PlusPlus) -> Option<Thinker> {
        let (situation, position, rules) = (Situation::from(game), game.position(), game.rules());
        position.turn()?;
        let full = match aim {
            Aim::Match(handicap) => handicap.budget,
            _ if rules.circles() => CIRCLING_BUDGET,
            _ => BUDGET,
        };
        let budget = if position.moves().count() == 1 { full.min(FORCED_BUDGET) } else { full };
        let varies = matches!(aim, Aim::Match(_)) && is_start(position);
        let mut main =
            Deepening::new(&situation, if varies { Scope::Every } else { Scope::Best }, budget)
                .favouring(|pit, gain| match aim {
                    Aim::Match(it) => it.misjudge(position, pit, gain, grain(rules), &mut rng),
                    Aim::Win => rng.random_range(0..=noise(game)),
                    Aim::BestMove => 0,
                });
        if !matches!(aim, Aim::Match(_)) {
            main = main.putting_wins_first();
        } else if rules.won_in_one_turn() && is_first_turn(game) {
            main = leaving_a_game(main, position)?;
        }
        let (wants_whole_turn, stage) = (false, Stage::Recalling);
        Some(Thinker {
            situation,
            aim,
            rng,
            search: None,
            main,
            budget: full,
            wants_whole_turn,
            stage,
        })
    }

    /// Has the decision's line hold the mover's whole turn, which takes a search for each sowing.
    pub fn with_whole_turn(self) -> Thinker {
        Thinker { wants_whole_turn: true, ..self }
    }

    /// Replaces its budget with `nodes`, and lets it look no more than `sowings` ahead.
    pub fn within(self, nodes: Option<u64>, sowings: Option<u8>) -> Thinker {
        Thinker { main: self.main.within(nodes, sowings), ..self }
    }

    /// How far ahead it has looked.
    pub fn sowings(&self) -> u8 {
        self.main.sowings()
    }

    /// The nodes that it has spent on finding the best move.
    pub fn spent(&self) -> u64 {
        self.main.spent()
    }

    /// Works for a millisecond or two, and gives the decision once it is final.
    pub fn think(&mut self) -> Option<Appraisal> {
        match self.advance() {
            Some(Stage::Decided(first)) if self.wants_whole_turn => {
                self.stage = Stage::Following(WholeTurn::new(&self.situation, first, self.budget));
                self.wants_whole_turn = false;
            }
            Some(next) => self.stage = next,
            None => {}
        }
        matches!(self.stage, Stage::Decided(_)).then(|| self.decision())
    }

    /// Thinks to the end without pausing.
    pub fn finish(mut self) -> Appraisal {
        loop {
            if let Some(decision) = self.think() {
                return decision;
            }
        }
    }

    /// The best move found so far. It is always legal.
    pub fn decision(&self) -> Appraisal {
        match &self.stage {
            Stage::Decided(decision) => decision.clone(),
            Stage::Following(turn) => turn.appraisal().clone(),
            _ => self.appraisals().into_iter().max_by_key(|it| it.value.margin()).expect(LEGAL),
        }
    }

    /// What a handicapped search takes for a proof may rest on a sowing that it missed.
    fn appraisals(&self) -> Vec<Appraisal> {
        let mut appraisals = self.main.appraisals(self.search.as_ref());
        if let Aim::Match(_) = self.aim {
            appraisals.iter_mut().for_each(|it| it.value = Value::Estimated(it.value.margin()));
        }
        appraisals
    }

    /// The next stage, once this one is over.
    fn advance(&mut self) -> Option<Stage> {
        let position = self.situation.position();
        let rules = position.rules();
        let new_search = || match self.aim {
            Aim::Match(handicap) => Search::handicapped(rules, handicap),
            _ => Search::new(rules, knowledge::network(rules)),
        };
        match &mut self.stage {
            Stage::Decided(_) => None,
            Stage::Easing => {
                let Some((pit, after)) = gentle_move(position, &mut self.rng) else {
                    return Some(Stage::Searching);
                };
                let value = Value::Estimated(after.lead(position.turn()?));
                Some(Stage::Decided(Appraisal { pit, value, line: vec![pit] }))
            }
            Stage::Recalling => {
                let from_book = match self.aim {
                    Aim::Match(_) => None,
                    Aim::Win => book::look_up(position, book::any_advice, &mut self.rng),
                    Aim::BestMove => book::look_up(position, book::best_play, &mut self.rng),
                };
                Some(from_book.map_or(Stage::Searching, Stage::Decided))
            }
            Stage::Following(turn) => turn
                .advance(self.search.get_or_insert_with(new_search))
                .then(|| Stage::Decided(turn.appraisal().clone())),
            Stage::Searching => {
                let done = self.main.advance(self.search.get_or_insert_with(new_search));
                if self.wants_a_trap(done) {
                    let survey = Deepening::new(&self.situation, Scope::Every, TRAP_STEP);
                    return Some(Stage::Surveying(survey));
                }
                done.then(|| self.settle())
            }
            Stage::Surveying(survey) => {
                let search = self.search.as_mut()?;
                let moves = survey.advance(search).then(|| survey.appraisals(Some(search)))?;
                let traps = Traps::new(position, Value::of(self.main.best()?.1), moves, TRAP_STEP);
                Some(traps.map_or_else(|| self.settle(), Stage::Trapping))
            }
            Stage::Trapping(traps) => traps
                .advance(self.search.as_mut()?, StandIn::choose, &mut self.rng)
                .map(Stage::Decided),
        }
    }

    fn wants_a_trap(&self, searched: bool) -> bool {
        let position = self.situation.position();
        // The stand-ins play games out, and know nothing of repetition.
        let may = matches!(self.aim, Aim::Win) && !position.rules().circles();
        let needs_a_slip = |(_, margin)| match Value::of(margin) {
            Value::Proven(margin) => margin <= 0,
            Value::Estimated(..=SURELY_LOST) => self.main.spent() >= TRAP_STEP,
            Value::Estimated(margin) => searched && margin == 0,
        };
        may && position.moves().count() > 1 && self.main.best().is_some_and(needs_a_slip)
    }

    /// Takes the best move. Only a handicapped opening has valued more than that one.
    fn settle(&mut self) -> Stage {
        let mut appraisals = self.appraisals();
        appraisals.shuffle(&mut self.rng);
        appraisals.sort_by_key(|it| -it.value.margin());
        appraisals.truncate(OPENINGS);
        Stage::Decided(appraisals.choose(&mut self.rng).expect(LEGAL).clone())
    }
}

impl StandIn {
    pub fn choose(self, position: &Position, search: &Search, rng: &mut impl Rng) -> Option<Pit> {
        match self {
            StandIn::Counter => {
                let thinker =
                    Thinker::with_skill(&Game::new(*position), Some(COUNTER), rng.next_u64());
                Some(thinker?.finish().pit)
            }
            StandIn::Mcts { playouts } => search.mcts(position, |spent| spent <= playouts, rng),
        }
    }
}

const LEGAL: &str = "an unfinished game has a move";

/// The most that chance may add to a score at this point of the game.
fn noise(game: &Game) -> Score {
    let is_over = noisy_moves(game.rules()).is_some_and(|moves| game.moves().len() >= moves);
    if is_over { 0 } else { NOISE }
}

/// For how many moves Hard varies its play, if not for the whole game.
fn noisy_moves(rules: Rules) -> Option<usize> {
    match rules.variant() {
        // Over a whole game noise would cost about a stone, which often decides this one.
        AnyVariant::Oware(_) => Some(6),
        AnyVariant::Kalah(_)
        | AnyVariant::Mangala(_)
        | AnyVariant::Toguz(_)
        | AnyVariant::Avalanche(_)
        | AnyVariant::Congkak(_)
        | AnyVariant::Pallanguzhi(_)
        | AnyVariant::Bohnenspiel(_)
        | AnyVariant::Bestemshe(_) => None,
    }
}

fn is_first_turn(game: &Game) -> bool {
    let start = game.start();
    let is_untouched = Side::BOTH.into_iter().all(|side| start.board().store(side) == 0);
    is_untouched && game.positions().iter().all(|position| position.turn() == start.turn())
}

/// Ends a first turn once it has stored a quarter of the stones, so that the other player has a game.
fn leaving_a_game(search: Deepening, position: &Position) -> Option<Deepening> {
    let mover = position.turn()?;
    let stones = position.board().in_pits() + position.board().store(mover);
    let stored = |after: &Position| after.board().store(mover);
    let goes_on = |after: &Position| after.turn() == Some(mover) && stored(after) > stones / 4;
    Some(search.avoiding(|after| stored(after) >= stones / 2).avoiding(goes_on))
}

fn is_start(position: &Position) -> bool {
    position.board() == Position::start(position.rules()).board()
}
