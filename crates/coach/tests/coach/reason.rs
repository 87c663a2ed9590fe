//! A reason is true of its position, judged here from boards alone.

use mancala_coach::Reason;
use mancala_rules::{Game, Outcome, Pit, Place, Position, Side, Step};
use mancala_test_support::{any_game, pits, position, seeded};
use proptest::prelude::*;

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
fn a_tuzdyk_is_made_or_prevented_and_its_income_is_no_capture() {
    let toguz = |text, line| reason("toguz", text, line);
    let make = "2,4,2,6,2,4,2,5,1/4,6,2,6,4,4,6,6,4 46 46 S";
    assert_eq!(toguz(make, "8"), Reason::Claims);
    let stop = "0,0,2,0,4,0,1,4,0/4,0,4,0,2,0,1,0,4 68 68 S";
    assert_eq!(toguz(stop, "3"), Reason::PreventsClaim);
    let through_theirs = "4,t,0,0,0,0,0,4,0/2,0,4,0,0,0,0,0,0 74 74 S";
    assert_eq!(toguz(through_theirs, "1"), Reason::LongRun);
    let through_own = "4,0,0,0,0,0,0,4,0/t,7,4,0,0,0,0,0,0 69 74 S";
    assert_eq!(toguz(through_own, "8"), Reason::Captures { stones: 8 });
}

#[test]
fn oware_feeds_saves_a_whole_run_and_captures_nothing_with_a_grand_slam() {
    let oware = |text, line| reason("oware", text, line);
    assert_eq!(oware("2,1,0,1,3,1/0,0,0,0,0,0 20 20 S", "5"), Reason::Feeds);
    let run = "2,2,0,0,0,4/1,0,0,0,0,2 18 19 S";
    assert_eq!(oware(run, "2"), Reason::Saves { stones: 4 });
    let slam = "2,0,3,1,0,2/1,2,0,0,0,0 19 18 S";
    assert_eq!(oware(slam, "6"), Reason::LongRun);
}

#[test]
fn a_repetition_is_seen_from_the_game() {
    let mut game = Game::new(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S"));
    for pit in pits("6 6 1 1 2 2 3 3 4 4 5") {
        assert_ne!(Reason::in_game(&game, &[pit]), Reason::Repeats);
        game.play(pit).unwrap();
    }
    assert_eq!(Reason::in_game(&game, &pits("5 6")), Reason::Repeats);
}

#[test]
fn a_relay_counts_what_it_stores() {
    let avalanche = |line| reason("avalanche", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S", line);
    assert_eq!(avalanche("3"), Reason::ExtraTurn);
    assert_eq!(avalanche("1"), Reason::Relay { stones: 5 });
}

#[test]
fn a_kale_is_made_and_stopped_only_under_its_house_rule() {
    let make = "2,3,1,4,5,2/4,2,5,4,1,3 6 6 S";
    assert_eq!(reason("mangala,kale", make, "5"), Reason::Claims);
    let stop = "2,0,0,0,4,0/0,0,0,0,0,3 20 19 S";
    assert_eq!(reason("mangala,kale", stop, "1"), Reason::PreventsClaim);
    assert_ne!(reason("mangala", stop, "1"), Reason::PreventsClaim);
}

#[test]
fn a_pass_is_no_extra_turn() {
    let congkak = |text, line| reason("congkak", text, line);
    let bare = "1,0,2,0,0,0,1/0,0,0,0,0,0,0 48 46 S";
    assert_eq!(congkak(bare, "1"), Reason::ForcesPass);
    assert_eq!(congkak(bare, "7"), Reason::ExtraTurn);
    // The last stone reaches the store, but there is nothing to move again with.
    assert_eq!(congkak("0,0,0,0,0,0,1/1,0,0,0,0,0,0 48 48 S", "7"), Reason::OnlyMove);
}

#[test]
fn a_four_counts_for_the_owner_of_its_row() {
    let pallanguzhi = |text, line| reason("pallanguzhi", text, line);
    let own = "0,2,3,1,0,0,0/0,5,2,0,1,2,6 31 31 S";
    assert_eq!(pallanguzhi(own, "2"), Reason::Captures { stones: 4 });
    let both = "1,0,0,0,0,0,2/3,1,0,5,0,0,0 36 36 S";
    assert_eq!(pallanguzhi(both, "7"), Reason::CapturesAndGives { stones: 5 });
    let theirs = "1,0,0,0,0,0,2/3,1,0,0,0,0,0 39 38 S";
    assert_eq!(pallanguzhi(theirs, "7"), Reason::LongRun);
    let kept = "1,0,0,0,0,0,2/3,1,0,0,1,0,1 38 37 S";
    assert_eq!(pallanguzhi(kept, "1"), Reason::GivesNoFour);
}

#[test]
fn a_missing_or_illegal_line_claims_nothing() {
    let text = "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S";
    assert_eq!(reason("kalah", text, ""), Reason::LongRun);
    assert_eq!(reason("kalah", text, "3 9"), Reason::LongRun);
}

fn taken(from: &Position, pit: Pit) -> Vec<(Place, u8)> {
    let steps = from.steps(pit).into_iter().flatten();
    let was_claimed = |place: Place| {
        let claimed = from.board().claimed(place.owner());
        claimed.is_some_and(|pit| place == Place::Pit(place.owner(), pit))
    };
    let mover = from.turn();
    let capture = |step| match step {
        Step::Capture { from, stones, by, .. } if Some(by) == mover && !was_claimed(from) => {
            Some((from, stones))
        }
        _ => None,
    };
    steps.filter_map(capture).collect()
}

fn total(from: &Position, pit: Pit) -> u8 {
    taken(from, pit).iter().map(|(_, stones)| stones).sum()
}

/// What each capture takes that the player to move could make before the turn passes.
fn takeable(from: &Position) -> Vec<Vec<(Place, u8)>> {
    let each = from.successors().flat_map(|(pit, next)| {
        let again = next.turn() == from.turn();
        let later = if again { takeable(&next) } else { Vec::new() };
        [vec![taken(from, pit)], later].concat()
    });
    each.filter(|pits| !pits.is_empty()).collect()
}

fn can_take(from: &Position) -> bool {
    let later = |(_, next): (Pit, Position)| next.turn() == from.turn() && can_take(&next);
    from.moves().any(|pit| total(from, pit) > 0) || from.successors().any(later)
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
    let claims_in =
        |row, from: &Position, to: &Position| from.board().claimed(row) != to.board().claimed(row);
    let can_claim = |from: &Position| from.successors().any(|(_, to)| claims_in(mover, from, &to));
    let relays = |stones| {
        let steps = before.steps(line[0]).unwrap();
        let lifts = steps.iter().filter(|it| matches!(it, Step::Lift { .. }));
        lifts.count() > 1 && after.board().store(mover) - before.board().store(mover) == stones
    };
    let is_bare = |at: &Position| at.board().row(!mover).iter().all(|&stones| stones == 0);
    let gives = |pit| {
        let to_them = |step| matches!(step, Step::Capture { by, .. } if by != mover);
        before.steps(pit).unwrap().into_iter().any(to_them)
    };
    match reason {
        Reason::Repeats => after.turn().is_none() && before.play(line[0]) != Ok(*after),
        Reason::Claims => claims_in(!mover, before, after),
        Reason::PreventsClaim => can_claim(&passed(before)) && !can_claim(after),
        Reason::Relay { stones } => relays(stones) && !in_store(before, line[0]),
        Reason::RelayToStore { stones } => relays(stones) && in_store(before, line[0]),
        Reason::Feeds => is_bare(before) && !is_bare(after),
        Reason::OnlyMove => before.moves().eq([line[0]]),
        Reason::Wins => after.outcome() == Some(Outcome::Win(mover)),
        Reason::EndsGame => after.outcome().is_some_and(|end| end != Outcome::Win(mover)),
        Reason::Captures { stones } => stones > 0 && total(before, line[0]) == stones,
        Reason::CapturesAndGives { stones } => total(before, line[0]) == stones && gives(line[0]),
        Reason::GivesNoFour => !gives(line[0]) && before.moves().any(gives),
        Reason::ForcesPass => {
            is_bare(after) && after.turn() == Some(mover) && !in_store(before, line[0])
        }
        Reason::ExtraTurn => in_store(before, line[0]),
        Reason::ExtraTurnThenCapture { stones } => {
            in_store(before, line[0]) && next_turn.any(|(from, &pit)| total(from, pit) == stones)
        }
        Reason::Saves { stones } => {
            let still = takeable(after);
            let own = |pits: &[(Place, u8)]| -> Vec<(Place, u8)> {
                Vec::from_iter(pits.iter().copied().filter(|(at, _)| at.owner() == mover))
            };
            let saved = |threat: Vec<(Place, u8)>| {
                let is_threatened = |at| threat.iter().any(|&(place, _)| place == at);
                threat.iter().map(|&(at, lost)| before.board()[at].min(lost)).sum::<u8>() == stones
                    && still.iter().map(|pits| own(pits)).all(|lost| {
                        lost.iter().all(|&(at, _)| !is_threatened(at))
                            && lost.iter().map(|(_, lost)| lost).sum::<u8>() < stones
                    })
            };
            let waiting = passed(before);
            waiting.moves().any(|pit| saved(own(&taken(&waiting, pit))))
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
            !can_take(after)
                && others.any(|(_, next)| next.turn() == Some(!mover) && can_take(&next))
        }
        _ => reason == Reason::LongRun && total(before, line[0]) == 0,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_reason_is_true(game in any_game()) {
        let mut so_far = game.clone();
        for start in (0..game.moves().len()).rev() {
            so_far.truncate(start);
            let (positions, line) = (&game.positions()[start..], &game.moves()[start..]);
            let reason = Reason::in_game(&so_far, line);
            prop_assert!(is_true(reason, positions, line), "{reason:?} at {}", positions[0]);
        }
    }
}
