//! A reason is true of its position, judged here from boards alone.

use mancala_coach::Reason;
use mancala_engine::{Outcome, Pit, Place, Position, Side, Step};
use proptest::prelude::*;

use crate::support::{any_game, pits, position, seeded};

fn reason(rules: &str, text: &str, line: &str) -> Reason {
    Reason::of(&position(rules, text), &pits(line))
}

#[test]
fn each_reason_has_its_example() {
    use Reason::*;
    let kalah = |text, line| reason("kalah", text, line);
    let start = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S";
    assert_eq!(kalah(start, "3 6"), ExtraTurn);
    assert_eq!(kalah(start, "6"), LongRun);
    assert_eq!(reason("mangala", start, "4"), ExtraTurn);
    let capture = "1,3,1,1,0,1/1,5,1,1,1,1 7 0 S";
    assert_eq!(kalah(capture, "2"), Captures { stones: 6 });
    assert_eq!(kalah(capture, "6 2"), ExtraTurnThenCapture { stones: 6 });
    assert_eq!(kalah("0,0,0,0,0,1/1,0,0,0,0,0 5 0 S", "6"), Wins);
    assert_eq!(kalah("0,0,0,0,0,1/9,0,0,0,0,0 5 0 S", "6"), EndsGame);
    assert_eq!(kalah("2,0,0,0,0,0/1,0,0,0,0,0 0 0 S", "1"), OnlyMove);
    let threat = "1,1,0,7,0,0/0,1,0,0,0,2 0 0 S";
    assert_eq!(kalah(threat, "4"), Saves { stones: 7 });
    let trap = "0,1,0,0,0,9/0,0,6,0,1,3 0 0 S";
    assert_eq!(kalah(trap, "2 6 3"), SetsUpCapture { stones: 7 });
    let hoard = "1,0,0,0,9,0/0,0,0,0,0,1 0 0 S";
    assert_eq!(kalah(hoard, "1 6"), TakesLeftovers { stones: 10 });
    let near = "3,0,0,0,1,0/0,0,0,0,2,2 0 0 S";
    assert_eq!(kalah(near, "5 6 6"), SetsUpExtraTurn);
    assert_eq!(kalah("1,0,0,0,1,0/0,0,0,1,0,0 0 0 S", "5"), Safe);
}

#[test]
fn a_missing_or_illegal_line_claims_nothing() {
    let text = "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S";
    assert_eq!(reason("kalah", text, ""), Reason::LongRun);
    assert_eq!(reason("kalah", text, "3 9"), Reason::LongRun);
}

fn taken(from: &Position, pit: Pit) -> Vec<(Place, u8)> {
    let steps = from.steps(pit).into_iter().flatten();
    let capture = |step| match step {
        Step::Capture { from, stones, .. } => Some((from, stones)),
        _ => None,
    };
    steps.filter_map(capture).collect()
}

fn total(from: &Position, pit: Pit) -> u8 {
    taken(from, pit).iter().map(|(_, stones)| stones).sum()
}

/// Every pit that the player to move could capture before the turn passes.
fn takeable(from: &Position) -> Vec<(Place, u8)> {
    let each = from.successors().flat_map(|(pit, next)| {
        let again = next.turn() == from.turn();
        let later = if again { takeable(&next) } else { Vec::new() };
        [taken(from, pit), later].concat()
    });
    each.collect()
}

fn passed(from: &Position) -> Position {
    let (old, new) = match from.turn() {
        Some(Side::South) => ("S", "N"),
        _ => ("N", "S"),
    };
    Position::parse(from.rules(), &from.to_string().replace(old, new)).unwrap()
}

fn is_true(reason: Reason, positions: &[Position], line: &[Pit]) -> bool {
    let (before, after) = (&positions[0], &positions[1]);
    let mover = before.turn().unwrap();
    let own = |(from, _): &(&Position, &Pit)| from.turn() == Some(mover);
    let later = positions.iter().zip(line).skip(1);
    let mut next_turn = later.skip_while(|step| !own(step)).take_while(own);
    let in_store =
        |from: &Position, pit| from.steps(pit).is_ok_and(|s| s.contains(&Step::ExtraTurn));
    match reason {
        Reason::OnlyMove => before.moves().eq([line[0]]),
        Reason::Wins => after.outcome() == Some(Outcome::Win(mover)),
        Reason::EndsGame => after
            .outcome()
            .is_some_and(|end| end != Outcome::Win(mover)),
        Reason::Captures { stones } => stones > 0 && total(before, line[0]) == stones,
        Reason::ExtraTurn => in_store(before, line[0]),
        Reason::ExtraTurnThenCapture { stones } => {
            in_store(before, line[0]) && next_turn.any(|(from, &pit)| total(from, pit) == stones)
        }
        Reason::Saves { stones } => {
            let still = takeable(after);
            let saved = |&(place, _): &(Place, u8)| {
                place.owner() == mover
                    && before.board()[place] == stones
                    && still.iter().all(|&(at, lost)| at != place && lost < stones)
            };
            takeable(&passed(before)).iter().any(saved)
        }
        Reason::SetsUpCapture { stones } => next_turn.any(|(from, &pit)| {
            total(from, pit) == stones && total(&passed(after), pit) > 0 && total(before, pit) == 0
        }),
        Reason::SetsUpExtraTurn => next_turn.next().is_some_and(|(from, &pit)| {
            in_store(from, pit) && in_store(&passed(after), pit) && !in_store(before, pit)
        }),
        Reason::TakesLeftovers { stones } => {
            let (from, &pit) = positions.iter().zip(line).next_back().unwrap();
            let swept = |step| matches!(step, Step::Sweep { stones: n, to, .. } if (n, to) == (stones, mover));
            from.steps(pit).unwrap().into_iter().any(swept)
        }
        Reason::Safe => {
            let mut others = before.successors();
            takeable(after).is_empty() && others.any(|(_, next)| !takeable(&next).is_empty())
        }
        _ => reason == Reason::LongRun && total(before, line[0]) == 0,
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_reason_is_true(game in any_game()) {
        for start in 0..game.moves().len() {
            let (positions, line) = (&game.positions()[start..], &game.moves()[start..]);
            let reason = Reason::of(&positions[0], line);
            prop_assert!(is_true(reason, positions, line), "{reason:?} at {}", positions[0]);
        }
    }
}
