//! A review agrees with the solver wherever it says "proven", and adds up everywhere.

use mancala_coach::{Fault, Finding, Reason, Review, Reviewer, Valuer};
use mancala_computer::{Thinker, Value};
use mancala_rules::{Game, Position, Rules, Side, Step};
use mancala_test_support::{pits, position};

use crate::support::{solver, values};
use crate::tips::UNSOLVED;

fn reviewed(game: Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    while !reviewer.review().is_complete() {
        reviewer.think();
    }
    reviewer.review().clone()
}

/// Both sides always sow their first pit, which is seldom best.
fn careless_endgame(rules: Rules) -> Game {
    let start = match Position::start(rules).board().width() {
        6 => "2,0,3,1,0,2/1,2,0,0,3,1 17 16 N",
        _ => "2,0,1,0,0,2,0/0,0,0,1,0,0,1 46 45 N",
    };
    let mut game = Game::new(position(&rules.to_string(), start));
    while let Some(pit) = game.position().moves().next() {
        game.play(pit).unwrap();
    }
    game
}

#[test]
fn proven_verdicts_are_the_solvers() {
    let solved = Rules::games().filter(|game| !UNSOLVED.contains(&game.name()));
    for rules in solved.chain("mangala,kale".parse()) {
        let review = reviewed(careless_endgame(rules));
        let mut solver = solver(rules);
        for (index, &played) in review.game().moves().iter().enumerate() {
            let values = values(&mut solver, &review.game().positions()[index]);
            let verdict = review.verdict(index).unwrap();
            // Relays keep stones in play for so long that a review proves only the later moves.
            let is_early = index < review.game().moves().len() / 2;
            if rules.name() == "avalanche"
                && is_early
                && matches!(verdict.value, Value::Estimated(_))
            {
                continue;
            }
            let best = *values.values().max().unwrap();
            assert_eq!(verdict.value, Value::Proven(best));
            assert_eq!(values[&verdict.best], best);
            assert_eq!(verdict.lost, best.abs_diff(values[&played]));
            assert_eq!(verdict.best == played, verdict.lost == 0);
            assert!(values.iter().all(|(&pit, &value)| verdict.approves(pit) == (value == best)));
        }
    }
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    pits(moves).into_iter().for_each(|pit| game.play(pit).unwrap());
    game
}

#[test]
fn a_review_agrees_with_the_solved_openings() {
    for (rules, first_move, best, margin) in [("mangala", "4", "5", 0), ("kalah", "6", "3", 8)] {
        let review = reviewed(played(Position::start(rules.parse().unwrap()), first_move));
        let verdict = review.verdict(0).unwrap();
        assert_eq!((verdict.best, verdict.value.margin()), (pits(best)[0], margin));
        assert!(verdict.is_mistake());
    }
}

#[test]
fn a_review_finds_no_fault_with_hints_and_recommends_them() {
    for (rules, opening) in
        [("kalah", "3 6"), ("kalah,seeds=6", "2"), ("oware", "1"), ("toguz", "1")]
    {
        let mut game = played(Position::start(rules.parse().unwrap()), opening);
        let first = game.moves().len();
        // North follows the hints, and South sows their first pit.
        let hints = (0..8).map(|_| {
            let hint = Thinker::for_hint(&game).unwrap().finish().pit;
            let follows = game.position().turn() == Some(Side::North);
            game.play(if follows { hint } else { game.position().moves().next().unwrap() })
                .unwrap();
            hint
        });
        let hints: Vec<_> = hints.collect();
        let review = reviewed(game);
        for (index, hint) in (first..).zip(hints) {
            let verdict = review.verdict(index).unwrap();
            assert!(verdict.best == hint || verdict.lost == 0, "{rules}: {verdict:?}");
        }
        assert!(review.mistakes().iter().any(|&index| index >= first), "{rules}");
    }
}

#[test]
fn a_long_game_of_hints_has_no_mistake_though_few_of_them_can_be_asked_for_again() {
    let mut game = played(Position::start(Rules::TOGUZ), "1 2");
    for _ in 0..40 {
        game.play(Thinker::for_hint(&game).unwrap().finish().pit).unwrap();
    }
    let mistakes = reviewed(game).mistakes();
    assert!(mistakes.iter().all(|&index| index < 2), "{mistakes:?}");
}

#[test]
fn a_review_sees_the_repetition_that_ends_a_game() {
    let start = position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S");
    let review = reviewed(played(start, "6 6 1 1 2 2 3 3 4 4 5 5"));
    assert_eq!(review.verdict(11).unwrap().reason, Reason::Repeats);
    for index in 0..=12 {
        assert_eq!(review.outlook(index, Side::South), Some(Value::Proven(2)));
    }
}

#[test]
fn a_review_finds_the_capture_that_would_have_won_at_toguz_korgool() {
    let start = position("toguz", "2,0,1,3,0,2,5,0,1/4,19,0,1,0,2,0,2,0 62 58 S");
    let verdict = reviewed(played(start, "1")).verdict(0).unwrap();
    assert_eq!((verdict.best, verdict.reason), (pits("7")[0], Reason::Wins));
    assert!(verdict.is_mistake());
}

#[test]
fn the_graph_falls_by_what_each_move_lost() {
    for rules in ["kalah", "congkak", "mangala,kale"] {
        let review = reviewed(careless_endgame(rules.parse().unwrap()));
        let moves = review.game().moves().len();
        for index in 0..moves {
            let verdict = review.verdict(index).unwrap();
            let margin = |index| review.outlook(index, verdict.mover).unwrap().margin();
            assert_eq!(margin(index) - margin(index + 1), verdict.lost as i16);
        }
        let result = review.game().position().lead(Side::North);
        assert_eq!(review.outlook(moves, Side::North), Some(Value::Proven(result)));
        assert_eq!(review.outlook(moves + 1, Side::North), None);
    }
}

#[test]
fn a_player_who_passes_is_not_judged_for_the_others_moves() {
    let game = played(position("congkak", "1,0,2,0,0,0,1/0,0,0,0,0,0,0 48 46 S"), "1 3 7");
    assert!(game.steps(0).contains(&Step::Pass { side: Side::North }));
    let review = reviewed(game);
    assert!((0..3).all(|index| review.verdict(index).unwrap().mover == Side::South));
    assert_eq!(Side::BOTH.map(|side| review.accuracy(side).is_some()), [true, false]);
}

#[test]
fn a_review_names_the_kale_that_was_missed() {
    let start = position("mangala,kale", "1,0,2,0,5,0/4,2,0,0,0,1 16 17 S");
    let verdict = reviewed(played(start, "1")).verdict(0).unwrap();
    assert_eq!((verdict.best, verdict.reason), (pits("5")[0], Reason::Claims));
}

#[test]
fn mistakes_come_costliest_first() {
    let review = reviewed(careless_endgame(Rules::default()));
    let lost = |index| review.verdict(index).unwrap().lost;
    let costs: Vec<_> = review.mistakes().into_iter().map(lost).collect();
    assert!(costs.len() > 1 && costs.is_sorted_by(|a, b| a >= b), "{costs:?}");
    let all = (0..review.game().moves().len()).map(lost);
    assert_eq!(costs.iter().sum::<u16>(), all.sum());
}

#[test]
fn every_move_has_a_rough_verdict_long_before_the_review_is_complete() {
    let mut reviewer = Reviewer::new(played(Position::start(Rules::TOGUZ), "1 2 3 4"));
    let slices = Vec::from_iter(std::iter::from_fn(|| {
        reviewer.think();
        (!reviewer.review().is_complete()).then(|| reviewer.review().is_whole())
    }));
    let rough = slices.iter().position(|&is_whole| is_whole).unwrap();
    assert!(rough > 0 && 3 * rough < slices.len(), "{rough} of {}", slices.len());
    assert!(!reviewer.review().verdict(0).unwrap().value.is_proven());
    assert!(reviewer.think().is_empty());
}

#[test]
fn a_move_that_wins_the_game_is_no_mistake() {
    let game = played(position("pallanguzhi", "1,1,1,2,14,1,1/1,0,0,3,1,0,1 39 18 S"), "1");
    assert_eq!(game.position().lead(Side::South), 54 - 30);
    let review = reviewed(game);
    assert_eq!((review.verdict(0).unwrap().lost, review.fault(0)), (0, None));
}

#[test]
fn a_review_carries_on_from_what_it_has_inherited() {
    let whole = reviewed(careless_endgame(Rules::default()));
    let mut shorter = whole.game().clone();
    shorter.truncate(3);
    let mut review = Review::new(whole.game().clone());
    review.inherit(&reviewed(shorter));
    let mut reviewer = Reviewer::after(whole.game().clone(), review.settled());
    while !review.is_complete() {
        for finding in reviewer.think() {
            assert!(!matches!(finding, Finding::Verdict(..3, _)));
            review.add(finding);
        }
    }
    assert_eq!(review.mistakes(), whole.mistakes());
}

/// South wins by 2 with pit 5, and loses by 4 with pit 1.
const ENDGAME: &str = "4,0,0,1,3,0/0,3,0,2,0,3 17 15 S";

#[test]
fn throwing_a_win_away_is_a_blunder_and_the_turning_point() {
    let start = position("kalah", ENDGAME);
    let thrown = reviewed(played(start, "1"));
    assert_eq!(thrown.fault(0), Some(Fault::Blunder));
    assert_eq!(Side::BOTH.map(|side| thrown.turning_point(side)), [Some(0), None]);
    // Six stones are three halves of a large loss.
    assert_eq!(Side::BOTH.map(|side| thrown.accuracy(side)), [Some(12), None]);

    let kept = reviewed(played(start, "5"));
    assert_eq!((kept.fault(0), kept.turning_point(Side::South)), (None, None));
    assert_eq!(kept.accuracy(Side::South), Some(100));
    assert_eq!(Review::new(played(start, "5")).accuracy(Side::South), None);
}

#[test]
fn a_loss_that_changes_no_result_is_judged_by_its_size() {
    // The same pits, with South far ahead: of 48 stones 6 are a large loss, and of 96 a small one.
    for (stores, fault) in [("22 10", Fault::Mistake), ("46 34", Fault::Inaccuracy)] {
        let review = reviewed(played(position("kalah", &ENDGAME.replace("17 15", stores)), "1"));
        assert_eq!((review.fault(0), review.turning_point(Side::South)), (Some(fault), None));
    }
}

#[test]
fn a_review_inherits_the_moves_that_two_games_share_and_no_others() {
    let start = position("kalah", ENDGAME);
    let earlier = reviewed(played(start, "1 2"));
    for (moves, shared) in [("1 2", 2), ("1 4", 1), ("1", 1), ("5 2", 0)] {
        let mut review = Review::new(played(start, moves));
        review.inherit(&earlier);
        assert_eq!(review.judged(), shared, "{moves}");
        assert_eq!(review.is_complete(), moves == "1 2");
    }
}

#[test]
fn a_valuation_deepens_until_it_is_the_solvers() {
    let start = position("kalah", "2,0,3,1,4,2/1,2,4,0,3,1 12 13 N");
    let (mut valuer, mut found) = (Valuer::new(Game::new(start)), Vec::new());
    while !valuer.is_done() {
        found.extend(valuer.think().cloned());
    }
    let (last, earlier) = found.split_last().unwrap();
    assert!(!earlier.is_empty() && earlier.iter().all(|it| !it.is_final()));
    let exact = values(&mut solver(start.rules()), &start);
    assert_eq!(last.appraisals().len(), exact.len());
    assert!(last.appraisals().iter().all(|it| it.value == Value::Proven(exact[&it.pit])));
    assert_eq!(last.best().map(|best| best.value), last.value());
    assert_eq!(valuer.think(), None);
}
