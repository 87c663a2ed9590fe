use std::time::Duration;

use mancala_play::Phrase;
use mancala_play::{Ending, Format, Match, Terms};
use mancala_protocol::{Act, Action, FaultKind, Name, Room};
use mancala_rules::Side::{self, North, South};
use mancala_rules::{Outcome, Pit, Rules};
use proptest::prelude::*;

fn seated(rules: &str, start: Option<&str>) -> Room {
    let mut room = Room::open(Name::default(), rules, start).unwrap();
    assert!(room.join(Name::default()));
    room
}

fn next_act(room: &Room, side: Side, action: Action) -> Act {
    let id = room.player(side).unwrap().done + 1;
    Act { id, action }
}

fn act(room: &mut Room, side: Side, action: Action) -> Result<(), FaultKind> {
    let after = room.after(side, &next_act(room, side, action));
    *room = after.map_err(|fault| fault.kind)?;
    Ok(())
}

fn sow(number: usize, pit: u8) -> Action {
    let pit = Pit::from_number(pit).unwrap();
    Action::Move { number, pit }
}

#[test]
fn each_bad_move_gets_its_own_fault() {
    let room = &mut Room::open(Name::default(), "kalah", None).unwrap();
    assert_eq!(act(room, South, sow(1, 3)), Err(FaultKind::NotNow));
    assert!(room.join(Name::default()));
    assert!(!room.join(Name::default()));
    assert_eq!(act(room, North, sow(1, 3)), Err(FaultKind::OutOfTurn));
    assert_eq!(act(room, South, sow(2, 3)), Err(FaultKind::WrongNumber));
    assert_eq!(act(room, South, sow(1, 7)), Err(FaultKind::IllegalMove));
    assert_eq!(act(room, South, sow(1, 3)), Ok(()));
    assert_eq!(act(room, South, sow(2, 3)), Err(FaultKind::IllegalMove));
}

#[test]
fn a_room_needs_a_game_that_can_be_played() {
    let over = "0,0,0,0,0,0/1,1,1,1,1,1 0 0 S";
    for (rules, start) in [("chess", None), ("kalah", Some("4")), ("kalah", Some(over))] {
        let fault = Room::open(Name::default(), rules, start).unwrap_err();
        assert_eq!(fault.kind, FaultKind::BadGame);
    }
}

#[test]
fn a_move_that_was_taken_back_is_not_played_by_a_late_copy() {
    let room = &mut seated("kalah", None);
    let first = next_act(room, South, sow(1, 1));
    *room = room.after(South, &first).unwrap();
    act(room, North, sow(2, 1)).unwrap();
    act(room, South, Action::AskTakeBack).unwrap();
    let agree = || Action::AnswerTakeBack { agree: true };
    assert_eq!(act(room, South, agree()), Err(FaultKind::NotNow));
    act(room, North, agree()).unwrap();
    assert_eq!(room.after(South, &first).unwrap().game().moves(), []);
}

#[test]
fn a_declined_take_back_cannot_be_asked_again_until_a_move_is_made() {
    let room = &mut seated("kalah", None);
    act(room, South, sow(1, 1)).unwrap();
    act(room, South, Action::AskTakeBack).unwrap();
    act(room, North, Action::AnswerTakeBack { agree: false }).unwrap();
    assert_eq!(room.game().moves().len(), 1);
    assert!(act(room, South, Action::AskTakeBack).is_err());
    act(room, North, sow(2, 1)).unwrap();
    assert_eq!(act(room, South, Action::AskTakeBack), Ok(()));
}

#[test]
fn a_rematch_needs_both_and_swaps_the_start() {
    let room = &mut seated("kalah", Some("1,2,3,4,5,6/4,4,4,4,4,4 0 0 N"));
    assert_eq!(act(room, South, Action::Rematch), Err(FaultKind::NotNow));
    act(room, North, Action::Resign).unwrap();
    act(room, North, Action::Rematch).unwrap();
    act(room, North, Action::Rematch).unwrap();
    assert_eq!(room.play().latest().outcome(), Some(Outcome::Win(South)));
    act(room, South, Action::Rematch).unwrap();
    let start = room.game().position().to_string();
    assert_eq!(start, "4,4,4,4,4,4/1,2,3,4,5,6 0 0 S");
    assert_eq!((room.round(), room.play().latest().outcome()), (2, None));
}

#[test]
fn leaving_resigns_and_ends_the_room() {
    let room = &mut seated("mangala", None);
    act(room, South, Action::Leave).unwrap();
    assert_eq!(room.play().latest().outcome(), Some(Outcome::Win(North)));
    assert_eq!(act(room, North, Action::Rematch), Err(FaultKind::NotNow));

    let room = &mut Room::open(Name::default(), "mangala", None).unwrap();
    act(room, South, Action::Leave).unwrap();
    assert!(!room.join(Name::default()));
}

/// An action. A move's number is how far it is from the right one.
fn any_action() -> impl Strategy<Value = Action> {
    let slip = prop_oneof![9 => Just(0), 1 => 0..3usize];
    prop_oneof![
        300 => (slip, 1..=9u8).prop_map(|(slip, pit)| sow(slip, pit)),
        20 => Just(Action::AskTakeBack),
        20 => any::<bool>().prop_map(|agree| Action::AnswerTakeBack { agree }),
        20 => Just(Action::Rematch),
        5 => prop::sample::select(&Phrase::ALL).prop_map(|phrase| Action::Say { phrase }),
        4 => prop::sample::select(vec![Action::OfferDraw, Action::DeclineDraw, Action::Count]),
        4 => Just(Action::Resign),
        1 => Just(Action::Leave),
    ]
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(64))]

    #[test]
    fn no_acts_can_harm_a_room(
        rules in prop::sample::select(Vec::from_iter(Rules::games())),
        acts in prop::collection::vec((prop::sample::select(&Side::BOTH), any_action()), 0..400),
    ) {
        let mut room = seated(&rules.to_string(), None);
        let mut done = Vec::new();
        for (side, mut action) in acts {
            let before = room.game().moves().to_vec();
            if let Action::Move { number, .. } = &mut action {
                *number += before.len() + 1;
            }
            let act = next_act(&room, side, action);
            let Ok(next) = room.after(side, &act) else { continue };
            let moves = next.game().moves();
            match act.action {
                Action::Move { number, pit } => {
                    prop_assert_eq!((room.turn(), number), (Some(side), moves.len()));
                    prop_assert_eq!(moves.split_last(), Some((&pit, &before[..])));
                }
                Action::AnswerTakeBack { agree: true } => {
                    prop_assert_eq!(room.play().requests().take_back.map(|asked| asked.by), Some(!side));
                    prop_assert!(before.starts_with(moves) && moves.len() < before.len());
                    prop_assert_eq!(next.turn(), Some(!side));
                }
                Action::Rematch if next.round() > room.round() => {
                    prop_assert!(room.play().requests().of(!side).play_again && moves.is_empty());
                }
                _ => prop_assert_eq!(next.game(), room.game()),
            }
            room = next;
            done.push((side, act));
        }
        for (side, act) in &done {
            prop_assert_eq!(&room.after(*side, act).unwrap(), &room);
        }
        prop_assert_eq!(reread(&room), room);
    }
}

#[test]
fn circling_stones_are_counted_once_both_agree_and_the_rematch_forgets_it() {
    let room = &mut seated("toguz", Some("1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 81 79 S"));
    for number in 1..=36 {
        assert_eq!(act(room, South, Action::Count), Err(FaultKind::NotNow));
        let pit = room.game().position().moves().last().unwrap().number();
        act(room, room.turn().unwrap(), sow(number, pit)).unwrap();
    }
    act(room, North, Action::Count).unwrap();
    assert_eq!((room.play().latest().outcome(), room.turn()), (None, Some(South)));
    act(room, South, Action::Count).unwrap();
    assert_eq!((room.play().latest().outcome(), room.turn()), (Some(Outcome::Win(South)), None));
    assert_eq!(reread(room).play().latest().ending(), Some(Ending::Agreed));
    for side in Side::BOTH {
        act(room, side, Action::Rematch).unwrap();
    }
    assert_eq!(
        (room.round(), room.play().latest().outcome(), room.play().requests()),
        (2, None, Default::default())
    );
}

fn on_terms(format: Format, clock: &str) -> Room {
    seated("kalah", None).on_terms(Terms { format, clock: clock.parse().ok() })
}

fn both(room: &mut Room, action: Action) {
    Side::BOTH.into_iter().for_each(|side| act(room, side, action.clone()).unwrap());
}

#[test]
fn whoever_leaves_a_match_loses_it() {
    let room = &mut on_terms(Format::BestOf(3), "");
    act(room, North, Action::Resign).unwrap();
    act(room, South, Action::Leave).unwrap();
    assert_eq!(room.play().outcome(), Some(Outcome::Win(North)));
}

#[test]
fn a_draw_takes_both_and_an_offer_lapses_with_the_other_players_move() {
    let room = &mut seated("kalah", None);
    act(room, South, Action::OfferDraw).unwrap();
    act(room, South, sow(1, 1)).unwrap();
    assert!(room.play().requests().of(South).draw);
    act(room, North, sow(2, 1)).unwrap();
    assert_eq!(act(room, North, Action::DeclineDraw), Err(FaultKind::NotNow));
    both(room, Action::OfferDraw);
    assert_eq!(room.play().latest().outcome(), Some(Outcome::Draw));
    both(room, Action::Rematch);
    assert_eq!(room.play().latest().outcome(), None);
}

#[test]
fn only_the_server_calls_the_end_of_a_clock() {
    let (room, seconds) = (&mut on_terms(Format::Single, "10+2"), Duration::from_secs);
    room.pass(seconds(100));
    act(room, South, sow(1, 1)).unwrap();
    room.advance_for_display(seconds(100));
    assert_eq!(room.play().running(), Some((North, Duration::from_millis(1))));
    room.pass(seconds(1));
    assert_eq!(room.play().outcome(), Some(Outcome::Win(South)));
    both(room, Action::Rematch);
    assert_eq!(room.play().latest().clock().unwrap().left(North), seconds(10));
}

fn reread(room: &Room) -> Room {
    serde_json::from_str(&serde_json::to_string(room).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(128))]

    /// The room goes through its JSON after each act, as it does on the server and on the wire.
    #[test]
    fn the_same_acts_give_the_same_match_on_one_device_and_in_a_room(
        rules in mancala_test_support::any_rules(),
        format in prop::sample::select(vec![Format::Single, Format::BestOf(3), Format::Sets(5)]),
        clock in prop::sample::select(vec!["", "60+2", "20+0"]),
        acts in prop::collection::vec((prop::sample::select(&Side::BOTH), any_action(), 0..1500u64), 0..300),
    ) {
        let terms = Terms { format, clock: clock.parse().ok() };
        let mut room = seated(&rules.to_string(), None).on_terms(terms);
        let mut on_device = Match::new(*room.game().start(), terms);
        let mut filed = room.play().clone();
        for (side, mut action, millis) in acts {
            let time = Duration::from_millis(millis);
            if let Some((mover, _)) = on_device.running() {
                on_device = on_device.after(mover, mancala_play::Act::Think(time)).unwrap();
            }
            room.pass(time);
            filed = reread(&room).play().clone().with_games_from(&filed);
            if let Action::Move { number, .. } = &mut action {
                *number = room.game().moves().len() + 1;
            }
            let Some(plain) = action.for_referee() else { continue };
            let next = on_device.after(side, plain);
            prop_assert_eq!(act(&mut room, side, action.clone()).is_ok(), next.is_ok());
            (on_device, room) = (next.unwrap_or(on_device), reread(&room));
            filed = room.play().clone().with_games_from(&filed);
            prop_assert_eq!(&filed, &on_device);
            if action == Action::Leave {
                break;
            }
        }
    }
}
