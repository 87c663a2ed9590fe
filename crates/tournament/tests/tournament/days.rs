//! Random school days, against a model that undoes by going back to a copy of itself.

use mancala_rules::Side;
use mancala_tournament::{BoardResult, Logbook, Order, Points, Refusal, System, Verdict};
use proptest::prelude::*;

use crate::support::{give, id, start, undo_latest};

#[derive(Clone, Debug)]
enum Step {
    Come,
    Rename(usize),
    SitOut(usize),
    Withdraw(usize),
    BringBack(usize),
    /// Gives the open boards results, and starts the next round.
    NextRound(Vec<u8>),
    Correct(usize, usize, u8),
    Finish,
    Undo,
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let (any, result) = (|| 0..100_usize, || 0..15_u8);
    prop_oneof![
        3 => Just(Step::Come),
        1 => any().prop_map(Step::Rename),
        2 => any().prop_map(Step::SitOut),
        2 => any().prop_map(Step::Withdraw),
        2 => any().prop_map(Step::BringBack),
        5 => prop::collection::vec(result(), 8).prop_map(Step::NextRound),
        3 => (any(), any(), result()).prop_map(|(round, board, it)| Step::Correct(round, board, it)),
        1 => Just(Step::Finish),
        5 => Just(Step::Undo),
        1 => Just(Step::Restart),
    ]
}

fn result(kind: u8) -> BoardResult {
    match u32::from(kind) {
        south @ 0..=10 => BoardResult::of_sets([south, 10 - south].map(Points::of_halves)),
        11 => Verdict::South.into(),
        12 => BoardResult::forfeited_by(Side::South),
        13 => BoardResult::forfeited_by(Side::North),
        _ => Verdict::Nobody.into(),
    }
}

#[derive(Clone, Default)]
struct Model {
    pupils: Vec<Pupil>,
    /// The round, South and North, and the result.
    games: Vec<(usize, [usize; 2], Option<BoardResult>)>,
    rests: Vec<(usize, usize)>,
    rounds: usize,
    is_finished: bool,
    is_all_play_all: bool,
    /// How many were paired in the first round, and whether more have been since.
    first_field: usize,
    has_latecomer: bool,
}

#[derive(Clone, Default)]
struct Pupil {
    name: String,
    is_out: bool,
    sits_out: bool,
}

/// A game from one side: the opponent, the points, the sets, and whether it was played.
type Game = (usize, f64, f64, bool);

impl Model {
    fn game(&self, pupil: usize, round: usize) -> Option<Option<Game>> {
        let &(_, pair, result) =
            self.games.iter().find(|it| it.0 == round && it.1.contains(&pupil))?;
        let seat = usize::from(pair[1] == pupil);
        Some(result.map(|result| {
            let points = match (result.verdict, seat) {
                (Verdict::South, 0) | (Verdict::North, 1) => 1.0,
                (Verdict::Draw, _) => 0.5,
                _ => 0.0,
            };
            let sets = result.sets.map_or(5.0 * points, |sets| sets[seat].into());
            (pair[1 - seat], points, sets, !result.forfeit && result.verdict != Verdict::Nobody)
        }))
    }

    fn is_absent(&self, pupil: usize, round: usize) -> bool {
        self.game(pupil, round).is_none() && !self.rests.contains(&(round, pupil))
    }

    fn field(&self) -> Vec<usize> {
        let was_paired = |pupil| (0..self.rounds).any(|round| !self.is_absent(pupil, round));
        (0..self.pupils.len()).filter(|&it| !self.pupils[it].is_out || was_paired(it)).collect()
    }

    fn all_games(&self, pupil: usize) -> Vec<Game> {
        (0..self.rounds).filter_map(|round| self.game(pupil, round)?).collect()
    }

    fn is_left_out(&self, pupil: usize) -> bool {
        let (games, others) = (self.all_games(pupil), self.field().len() - 1);
        let missed = (0..self.rounds).filter(|&round| self.is_absent(pupil, round)).count();
        let due = if self.is_finished { others.min(games.len() + missed) } else { others };
        let is_known = self.is_finished || self.pupils[pupil].is_out;
        self.is_all_play_all && is_known && 2 * games.iter().filter(|it| it.3).count() < due
    }

    fn games(&self, pupil: usize) -> Vec<Game> {
        let counts = |game: &Game| !self.is_left_out(pupil) && !self.is_left_out(game.0);
        self.all_games(pupil).into_iter().filter(counts).collect()
    }

    fn rest_points(&self, pupil: usize) -> f64 {
        let counts = !(self.is_left_out(pupil) || self.is_all_play_all && self.has_latecomer);
        self.rests.iter().filter(|it| counts && it.1 == pupil).count() as f64
    }

    fn points(&self, pupil: usize) -> f64 {
        self.rest_points(pupil) + self.games(pupil).iter().map(|it| it.1).sum::<f64>()
    }

    fn strength(&self, pupil: usize) -> f64 {
        let stayed_away = |round| {
            self.is_absent(pupil, round)
                || matches!(self.game(pupil, round), Some(Some((_, 0.0, _, false))))
        };
        let never_came_back =
            |&round: &usize| self.is_absent(pupil, round) && (round..self.rounds).all(stayed_away);
        let draws = (0..self.rounds).filter(never_came_back).filter(|_| !self.is_all_play_all);
        self.points(pupil) + 0.5 * draws.count() as f64
    }

    /// Points, sets, Buchholz, Sonneborn-Berger and wins.
    fn figures(&self, pupil: usize) -> [f64; 5] {
        let (points, rests) = (self.points(pupil), self.rest_points(pupil));
        let dummy = if self.is_all_play_all { 0.0 } else { points.min(0.5 * self.rounds as f64) };
        let missed = (0..self.rounds).filter(|&round| self.is_absent(pupil, round)).count() as f64;
        let mut figures = [points, 5.0 * rests, dummy * (rests + missed), dummy * rests, 0.0];
        for (opponent, taken, sets, was_played) in self.games(pupil) {
            let theirs = self.strength(opponent);
            let theirs =
                if was_played || self.is_all_play_all { theirs } else { theirs.min(points) };
            let more = [0.0, sets, theirs, taken * theirs, f64::from(was_played && taken == 1.0)];
            figures.iter_mut().zip(more).for_each(|(figure, more)| *figure += more);
        }
        figures
    }

    fn table(&self) -> Vec<(String, Option<usize>, [f64; 5])> {
        let placed = Vec::from_iter(self.field().into_iter().filter(|&it| !self.is_left_out(it)));
        let placed = Vec::from_iter(placed.into_iter().map(|it| self.figures(it)));
        let line = |pupil: usize| {
            let figures = self.figures(pupil);
            let place = 1 + placed.iter().filter(|&&other| other > figures).count();
            (self.pupils[pupil].name.clone(), (!self.is_left_out(pupil)).then_some(place), figures)
        };
        self.field().into_iter().map(line).collect()
    }
}

struct Day {
    logbook: Logbook,
    model: Model,
    earlier: Vec<Model>,
    names: usize,
}

impl Day {
    fn take(&mut self, step: Step) {
        let pick = |number: usize| number.checked_rem(self.model.pupils.len());
        match step {
            Step::Come => {
                let name = self.fresh_name();
                let is_entered = self.logbook.enter([&*name]).is_empty();
                assert_eq!(is_entered, !self.model.is_finished);
                self.change(is_entered, |model| {
                    model.pupils.push(Pupil { name, ..Pupil::default() })
                });
            }
            Step::Rename(number) if let Some(pupil) = pick(number) => {
                let (entrant, name) =
                    (id(&self.logbook, &self.model.pupils[pupil].name), self.fresh_name());
                give(&mut self.logbook, Order::Rename { entrant, name: name.clone() }).unwrap();
                self.change(true, |model| model.pupils[pupil].name = name);
            }
            Step::SitOut(number) | Step::Withdraw(number) | Step::BringBack(number)
                if let Some(pupil) = pick(number) =>
            {
                self.come_or_go(pupil, &step)
            }
            Step::NextRound(results) => self.next_round(results),
            Step::Correct(round, board, kind) if self.model.rounds > 0 => {
                let round = round % self.model.rounds;
                self.decide(round, board % self.logbook.rounds()[round].boards.len(), kind);
            }
            Step::Finish => {
                let is_done = give(&mut self.logbook, Order::Finish).is_ok();
                self.change(is_done, |model| model.is_finished = true);
            }
            Step::Undo if let Some(earlier) = self.earlier.pop() => {
                undo_latest(&mut self.logbook).unwrap();
                self.model = earlier;
            }
            Step::Restart => {
                let read: Logbook =
                    serde_json::from_str(&serde_json::to_string(&self.logbook).unwrap()).unwrap();
                let sent = serde_json::to_string(&*read).unwrap();
                assert_eq!((&read, &*read), (&self.logbook, &serde_json::from_str(&sent).unwrap()));
                self.logbook = read;
            }
            _ => {}
        }
    }

    fn fresh_name(&mut self) -> String {
        self.names += 1;
        format!("Pupil {}", self.names)
    }

    fn change(&mut self, is_done: bool, change: impl FnOnce(&mut Model)) {
        if is_done {
            self.earlier.push(self.model.clone());
            change(&mut self.model);
        }
    }

    fn come_or_go(&mut self, pupil: usize, step: &Step) {
        let (entrant, was_out) =
            (id(&self.logbook, &self.model.pupils[pupil].name), self.model.pupils[pupil].is_out);
        let (order, is_out, sits_out) = match step {
            Step::SitOut(_) => (Order::SitOut(entrant), was_out, true),
            Step::Withdraw(_) => (Order::Remove(entrant), true, false),
            _ => (Order::Admit(entrant), false, false),
        };
        let is_done = give(&mut self.logbook, order).is_ok();
        assert_eq!(is_done, !self.model.is_finished);
        self.change(is_done, |model| {
            (model.pupils[pupil].is_out, model.pupils[pupil].sits_out) = (is_out, sits_out);
            for (_, pair, result) in
                model.games.iter_mut().filter(|it| is_out && !sits_out && it.1.contains(&pupil))
            {
                result.get_or_insert(BoardResult::forfeited_by(
                    Side::BOTH[usize::from(pair[1] == pupil)],
                ));
            }
        });
    }

    fn decide(&mut self, round: usize, board: usize, kind: u8) {
        let order = Order::SetVerdict { round: round + 1, board: board + 1, result: result(kind) };
        give(&mut self.logbook, order).unwrap();
        self.change(true, |model| {
            model.games.iter_mut().filter(|it| it.0 == round).nth(board).unwrap().2 =
                Some(result(kind));
        });
    }

    /// The model takes the pairing as it is given, and checks who is in it.
    fn next_round(&mut self, results: Vec<u8>) {
        let open =
            Vec::from_iter(self.logbook.rounds().iter().flat_map(|round| round.open_boards()));
        for (board, &kind) in open.into_iter().zip(results.iter().cycle()) {
            self.decide(self.model.rounds - 1, board - 1, kind);
        }
        let is_there = |pupil: &Pupil| !pupil.is_out && !pupil.sits_out;
        let present = self.model.pupils.iter().filter(|it| is_there(it)).count();
        match start(&mut self.logbook) {
            Ok(()) => {}
            Err(Refusal::Finished) => return assert!(self.model.is_finished),
            Err(Refusal::TooFewPlayers) => return assert!(present < 2),
            Err(refusal) => return assert_eq!(refusal, Refusal::NoPairing),
        }
        let (logbook, field) = (self.logbook.clone(), self.model.field().len());
        self.change(true, |model| {
            let (round, number) = (logbook.rounds().last().unwrap(), model.rounds);
            let pupil =
                |id| model.pupils.iter().position(|it| it.name == logbook.name(id)).unwrap();
            for board in &round.boards {
                let pair = Side::BOTH.map(|side| pupil(board.player(side)));
                assert!(!model.games.iter().any(|it| it.1 == pair || it.1 == [pair[1], pair[0]]));
                let result = match pair.map(|it| is_there(&model.pupils[it])) {
                    [true, true] => None,
                    _ if !model.is_all_play_all => panic!("a Swiss has paired someone who is away"),
                    [false, true] => Some(result(12)),
                    [true, false] => Some(result(13)),
                    [false, false] => Some(result(14)),
                };
                model.games.push((number, pair, result));
            }
            model.rests.extend(round.byes.iter().map(|&id| (number, pupil(id))));
            assert!(
                (0..model.pupils.len())
                    .all(|it| !is_there(&model.pupils[it]) || !model.is_absent(it, number))
            );
            model.first_field = if number == 0 { field } else { model.first_field };
            model.has_latecomer |= field > model.first_field;
            model.rounds += 1;
            model.pupils.iter_mut().for_each(|pupil| pupil.sits_out = false);
        });
    }
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(200))]

    #[test]
    fn the_standings_are_the_models_after_every_step(
        is_all_play_all: bool,
        class in 0..10_usize,
        steps in prop::collection::vec(step(), 1..50),
    ) {
        let system = if is_all_play_all { System::AllPlayAll } else { System::Swiss };
        let model = Model { is_all_play_all, ..Model::default() };
        let mut day = Day { logbook: Logbook::new(system, Some(5)), model, earlier: Vec::new(), names: 0 };
        for step in std::iter::repeat_n(Step::Come, class).chain(steps) {
            day.take(step);
            let mut standings = day.logbook.standings();
            prop_assert!(standings.is_sorted_by_key(|it| it.place.unwrap_or(usize::MAX)));
            standings.sort_by_key(|it| it.entrant);
            let table = standings.into_iter().map(|it| {
                let points = [it.points, it.sets.unwrap(), it.buchholz, it.sonneborn_berger].map(f64::from);
                (it.name, it.place, [points[0], points[1], points[2], points[3], it.wins as f64])
            });
            prop_assert_eq!(Vec::from_iter(table), day.model.table());
        }
    }
}
