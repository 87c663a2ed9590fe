//! The referee's rules of clocks, take-backs and matches.

use std::time::Duration;

use mancala_play::{Act, Ending, Format, Match, MatchGame, Refusal, Terms, TimeControl};
use mancala_rules::Side::{self, North, South};
use mancala_rules::{Game, Outcome};
use mancala_test_support::{any_rules, pit, pits, seeded, start};
use proptest::prelude::*;
use proptest::sample::Index;

const ALLOW: Act = Act::AnswerTakeBack { agree: true };

fn kalah(format: Format, clock: &str) -> Match {
    Match::new(start("kalah"), Terms { format, clock: clock.parse().ok() })
}

#[track_caller]
fn after(from: &Match, acts: &[(Side, Act)]) -> Match {
    acts.iter().fold(from.clone(), |it, &(seat, act)| it.after(seat, act).unwrap())
}

fn sow(number: u8) -> Act {
    Act::Move(pit(number))
}

fn think(seconds: u64) -> Act {
    Act::Think(Duration::from_secs(seconds))
}

fn seconds(play: &Match) -> [u64; 2] {
    Side::BOTH.map(|side| play.latest().clock().unwrap().left(side).as_secs())
}

#[test]
fn a_clock_starts_with_the_first_move_adds_once_a_turn_and_ends_the_game() {
    let fresh = kalah(Format::Single, "10+2");
    assert_eq!(fresh.after(South, think(1)), Err(Refusal::ClockStands));
    let play = after(&fresh, &[(South, sow(3)), (South, think(4)), (South, sow(1))]);
    assert_eq!((seconds(&play), play.latest().times()), ([8, 10], &[10_000, 8000][..]));
    assert_eq!(play.after(South, think(1)), Err(Refusal::ClockStands));
    let play = after(&play, &[(South, Act::AskTakeBack), (North, Act::Think(Duration::MAX))]);
    assert_eq!(play.latest().ending(), Some(Ending::OutOfTime(North)));
    assert_eq!((play.outcome(), play.requests().take_back), (Some(Outcome::Win(South)), None));
}

#[test]
fn a_time_control_is_seconds_and_an_increment() {
    for text in ["", "180", "0+2", "180+256", "-1+0"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn answering_a_take_back_costs_no_time_whatever_the_answer() {
    let opening = [(South, sow(1)), (North, think(5)), (South, Act::AskTakeBack)];
    let asked = after(&after(&kalah(Format::Single, "60+2"), &opening), &[(North, think(30))]);
    assert_eq!(seconds(&after(&asked, &[(North, ALLOW)])), [60, 60]);
    assert_eq!(seconds(&after(&asked, &[(North, Act::AnswerTakeBack { agree: false })])), [62, 55]);
}

#[test]
fn a_take_back_gains_nothing_where_the_times_of_the_moves_are_unknown() {
    let played = after(&kalah(Format::Single, "60+2"), &[(South, sow(1)), (North, think(9))]);
    let game = Game::replay(start("kalah"), pits("1")).unwrap();
    let untimed = MatchGame::from(game).timed(played.latest().clock(), Vec::new());
    let play = Match::under_way(played.terms(), Vec::new(), untimed);
    assert_eq!(seconds(&after(&play, &[(South, Act::AskTakeBack), (North, ALLOW)])), [60, 60]);
}

#[test]
fn a_best_of_stops_when_it_is_decided_and_sets_are_all_played() {
    for (format, games) in [(Format::BestOf(5), 3), (Format::Sets(5), 5), (Format::Single, 1)] {
        let mut play = kalah(format, "");
        for game in 1..=games {
            assert_eq!((play.games().count(), play.turn()), (game, Some(Side::BOTH[1 - game % 2])));
            play = after(&play, &[(North, Act::Resign)]);
            assert_eq!(play.outcome(), (game == games).then_some(Outcome::Win(South)));
            play = after(&play, &[(North, Act::PlayAgain), (South, Act::PlayAgain)]);
        }
        assert_eq!(play.games().count(), 1);
    }
}

#[test]
fn the_first_to_leave_an_undecided_match_loses_it() {
    let acts = [(South, Act::Resign), (North, Act::Leave), (South, Act::Leave)];
    assert_eq!(after(&kalah(Format::BestOf(3), ""), &acts).outcome(), Some(Outcome::Win(South)));
    assert_eq!(after(&kalah(Format::Single, ""), &acts).outcome(), Some(Outcome::Win(North)));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_take_back_restores_the_match_as_it_was_before_the_move(
        rules in any_rules(),
        turns in prop::collection::vec((any::<Index>(), 0..3000u64), 1..40),
        asker in prop::sample::select(&Side::BOTH),
    ) {
        let terms = Terms { clock: "300+5".parse().ok(), ..Terms::default() };
        let (mut play, mut before) = (Match::new(start(&rules.to_string()), terms), None);
        for (choice, millis) in turns {
            let Some(mover) = play.turn() else { break };
            play = play.after(mover, Act::Think(Duration::from_millis(millis))).unwrap_or(play);
            if mover == asker {
                before = Some(play.clone());
            }
            let moves = Vec::from_iter(play.latest().game().position().moves());
            play = after(&play, &[(mover, Act::Move(*choice.get(&moves)))]);
        }
        let taken_back = play.after(asker, Act::AskTakeBack).and_then(|it| it.after(!asker, ALLOW));
        prop_assert_eq!(taken_back.ok(), before.filter(|_| play.turn().is_some()));
    }
}
