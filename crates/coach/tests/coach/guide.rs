//! Each picture and lesson shows what its words say, under every house rule.

use std::collections::BTreeSet;

use mancala_coach::{AttemptState, Guide, Reason};
use mancala_rules::{CaptureKind, Game, Outcome, Pit, Place, Position, Rules, Side, Step};

fn every_rules() -> impl Iterator<Item = Rules> {
    Rules::games().flat_map(Rules::variations)
}

/// The part of an id after its game and kind: `lap` of `kalah-topic-lap`.
fn subject(id: &str) -> &str {
    id.splitn(3, '-').last().unwrap()
}

/// Whether playing `pit` is an instance of `subject`.
fn shows(subject: &str, from: &Position, pit: Pit) -> bool {
    let steps = from.steps(pit).unwrap();
    let after = from.play(pit).unwrap();
    let drops = steps.iter().filter_map(|step| match *step {
        Step::Drop { into } => Some(into),
        _ => None,
    });
    let drops: Vec<_> = drops.collect();
    let last = drops[drops.len() - 1];
    let reason = Reason::of(from, &[pit]);
    let captures = |wanted| {
        let of_kind = |step: &Step| matches!(step, Step::Capture { kind, .. } if *kind == wanted);
        steps.iter().any(of_kind)
    };
    let swept_to = |side| {
        let north =
            |step: &Step| matches!(step, Step::Sweep { row: Side::North, to, .. } if *to == side);
        steps.iter().any(north)
    };
    let count = |wanted: fn(&Step) -> bool| steps.iter().filter(|step| wanted(step)).count();
    let lifts = count(|step| matches!(step, Step::Lift { .. }));
    let origin = Place::Pit(Side::South, pit);
    let is_empty = |side| from.board().row(side).iter().all(|&stones| stones == 0);
    let stays_alone = last.owner() == Side::South && after.board()[last] == 1;
    match subject {
        "sow" => true,
        "sowing" => drops.contains(&Place::Store(Side::South)) && last.owner() == Side::North,
        "pit-to-pit" => last.owner() == Side::North && after.lead(Side::South) == 0,
        "leave-one" => drops[0] == origin && last.owner() == Side::North,
        "skip" => drops.len() >= 2 * from.board().width() && !drops.contains(&origin),
        "relay" => lifts > 1 && after.board()[last] == 1,
        "relay-home" => lifts > 1 && steps.contains(&Step::ExtraTurn),
        "their-row" => {
            count(|step| matches!(step, Step::Lift { from, .. } if from.owner() == Side::North)) > 0
        }
        "two-or-three" => captures(CaptureKind::TwoOrThree),
        "chain" => count(|step| matches!(step, Step::Capture { .. })) == 3,
        "spare" => steps.contains(&Step::Spare { row: Side::North }),
        "feed" => is_empty(Side::North) && reason == Reason::Feeds,
        "two-four-six" => captures(CaptureKind::TwoFourOrSix),
        "own-row" => {
            count(|step| matches!(step, Step::Capture { from, .. } if from.owner() == Side::South))
                > 0
        }
        "full-lap" => drops.len() >= 2 * from.board().width() && drops.contains(&origin),
        "sow-on" => lifts > 1,
        "past-empty" => captures(CaptureKind::PastEmptyPit),
        "own-four" => captures(CaptureKind::Four) && reason == Reason::Captures { stones: 4 },
        "their-four" => captures(CaptureKind::Four) && after.lead(Side::North) == 4,
        "last-four" => after.board()[last] == 4,
        "pass" => steps.contains(&Step::Pass { side: Side::North }),
        "claim" => captures(CaptureKind::Claim),
        "claimed-pit" => captures(CaptureKind::ClaimedPit),
        "no-claim" => last.owner() == Side::North && after.board()[last] == 3,
        "majority" => reason == Reason::Wins && swept_to(Side::North),
        "lap" => drops.len() > from.board().width() + 2 && last.owner() == Side::South,
        "lone-stone" => drops.len() == 1 && from.board()[Place::Pit(Side::South, pit)] == 1,
        "extra-turn" => steps.contains(&Step::ExtraTurn),
        "capture" | "empty-pit" => captures(CaptureKind::EmptyPit) && reason.stones() > 1,
        "even" => captures(CaptureKind::EvenPit),
        "nothing-across" | "no-capture" => stays_alone,
        "empty-capture" => reason == Reason::Captures { stones: 1 },
        "save" => reason == Reason::Saves { stones: 7 },
        "ending-owner" => swept_to(Side::North),
        "ending-emptier" | "ending" => swept_to(Side::South),
        "finish" => after.outcome() == Some(Outcome::Win(Side::South)),
        unknown => panic!("say what `{unknown}` must show"),
    }
}

/// Whether a picture is an instance of `subject`. Most show it in their first move.
fn pictures(subject: &str, picture: &Game) -> bool {
    let ending = picture.steps(picture.moves().len() - 1);
    let is_sweep = |step: &&Step| matches!(step, Step::Sweep { .. });
    match subject {
        "repetition" => ending.contains(&Step::Repetition),
        "run-out" => ending.iter().filter(is_sweep).count() == 1,
        _ => shows(subject, picture.start(), picture.moves()[0]),
    }
}

#[test]
fn each_picture_shows_its_rule() {
    for rules in every_rules() {
        let topics = Guide::of(rules).topics;
        assert_eq!(topics[0].picture, Game::new(Position::start(rules)));
        for topic in &topics[1..] {
            assert_eq!(topic.picture.rules(), rules);
            let shown = pictures(subject(topic.id), &topic.picture);
            assert!(shown, "{} in {rules}", topic.id);
        }
    }
}

#[test]
fn the_pages_follow_the_house_rules() {
    let subjects = |rules: &str| -> Vec<_> {
        let topics = Guide::of(rules.parse().unwrap()).topics;
        topics[4..].iter().map(|topic| subject(topic.id)).collect()
    };
    assert_eq!(subjects("kalah"), ["capture", "nothing-across", "ending-owner"]);
    let house = "kalah,empty-capture,leftovers=emptier";
    assert_eq!(subjects(house), ["capture", "empty-capture", "ending-emptier"]);
    assert_eq!(subjects("kalah,no-capture"), ["no-capture", "ending-owner"]);
    assert_eq!(subjects("mangala")[3..], ["ending"]);
    assert_eq!(subjects("mangala,kale")[3..], ["claim", "claimed-pit", "no-claim", "ending"]);
    assert_eq!(subjects("avalanche")[2..], ["ending-owner"]);
    assert_eq!(subjects("avalanche,leftovers=emptier")[2..], ["ending-emptier"]);
}

#[test]
fn a_lesson_accepts_exactly_the_moves_that_do_what_it_asks() {
    for rules in every_rules() {
        let tutorial = Guide::of(rules).tutorial;
        assert!(tutorial.len() >= 3);
        for lesson in tutorial {
            let start = lesson.exercise.position();
            for pit in start.moves() {
                let mut attempt = Game::new(*start);
                attempt.play(pit).unwrap();
                let right = shows(subject(lesson.id), start, pit);
                let expected = if right { AttemptState::Solved } else { AttemptState::Missed };
                assert_eq!(lesson.exercise.judge(&attempt), expected, "{} {pit}", lesson.id);
            }
        }
    }
}

#[test]
fn nothing_happens_in_a_lesson_that_its_words_leave_out() {
    for lesson in every_rules().flat_map(|rules| Guide::of(rules).tutorial) {
        let told: &[&str] = match lesson.words.strip_prefix("lesson-").unwrap() {
            "sow" | "leave-one" | "sow-and-stop" | "lone-stone" | "save" | "feed" => &[],
            "last-stone" => &[],
            "extra-turn" => &["extra turn"],
            "relay" | "sow-on" => &["relay"],
            "relay-home" => &["extra turn", "relay"],
            "finish" | "finish-first" => &["sweep"],
            "majority" => &["capture", "sweep"],
            _ => &["capture"],
        };
        let start = lesson.exercise.position();
        for pit in start.moves() {
            let mut attempt = Game::new(*start);
            attempt.play(pit).unwrap();
            let event = |step: Step| match step {
                Step::Drop { .. } | Step::Claim { .. } => None,
                Step::Lift { .. } => Some("relay"),
                Step::ExtraTurn => Some("extra turn"),
                Step::Capture { .. } => Some("capture"),
                Step::Sweep { .. } => Some("sweep"),
                _ => Some("something else"),
            };
            let events =
                BTreeSet::from_iter(attempt.steps(0).into_iter().skip(1).filter_map(event));
            if lesson.exercise.judge(&attempt) == AttemptState::Solved {
                assert_eq!(Vec::from_iter(events), told, "{} {pit}", lesson.id);
            }
        }
    }
}
