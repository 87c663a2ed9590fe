//! Whole games, and the ways to make a move.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use mancala_play::Format;
use mancala_rules::{Outcome, Side};
use mancala_save::{FirstMove, Seat};

use crate::harness::{DESKTOP, Harness, Setup, character};

/// South wins 25 to 23 by playing pit 6.
pub const LAST_MOVE: &str = "0,0,0,0,0,1/1,0,0,0,0,0 24 22 S";

/// Plays the last legal pit whenever a person is to move, until the end is shown.
pub fn play_out(app: &mut Harness, sow: impl Fn(&mut Harness, Side, u8)) {
    loop {
        let saved = app.current();
        let position = saved.game.position();
        match position.turn().zip(position.moves().last()) {
            Some((side, pit)) if saved.seat(side) == Seat::Person => {
                sow(app, side, pit.number());
                assert!(app.current().game.moves().len() > saved.game.moves().len());
            }
            Some(_) => app.wait("the computer", |app| app.current().game != saved.game),
            None => return app.wait_for("Game over"),
        }
        app.type_keys(" ");
    }
}

fn assert_shows_the_result(app: &Harness, [south_wins, north_wins]: [&str; 2]) {
    let end = *app.current().game.position();
    let [south, north] = Side::BOTH.map(|side| end.board().store(side));
    app.assert_shows(&format!(" {south} – {north} "));
    app.assert_shows(match end.outcome().unwrap() {
        Outcome::Win(Side::South) => south_wins,
        Outcome::Win(Side::North) => north_wins,
        Outcome::Draw => "It’s a draw",
    });
}

#[test]
fn a_whole_game_of_kalah_by_touch_against_the_computer() {
    let mut app = Setup::default().choices(|it| it.first_move = FirstMove::Near).start();
    play_out(&mut app, |app, _, pit| app.tap(&format!("Your pit {pit}")));
    assert_shows_the_result(&app, ["You win!", &format!("{} wins", app.far_name())]);

    app.tap("Rematch");
    assert_eq!(app.moves(), "");
    assert_eq!(app.library().len(), 1);
    assert_eq!(app.current().seat_to_move(), Some(Seat::Person));
}

#[test]
fn a_whole_game_of_mangala_by_keys_between_friends_who_then_swap_the_start() {
    let mut app = Setup::game("mangala", "friend").size(DESKTOP).start();
    play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));
    assert_shows_the_result(&app, ["Player 1 wins", "Player 2 wins"]);

    app.press(Key::Enter);
    app.wait_for("Player 2’s turn");
    assert_eq!(app.current().game.start().turn(), Some(Side::North));
}

#[test]
fn the_mouse_plays() {
    let mut app = Setup::game("kalah", "friend").size(DESKTOP).start();
    let (window, position) = (app.window(), app.find("Player 1’s pit 2"));
    let delta = None;
    app.send(CursorMoved { window, position, delta });
    for state in [ButtonState::Pressed, ButtonState::Released] {
        assert_eq!(app.moves(), "");
        let button = MouseButton::Left;
        app.send(MouseButtonInput { button, state, window });
        app.frames(2);
    }
    assert_eq!(app.moves(), "2");
}

#[test]
fn a_move_is_played_on_release_however_long_it_is_held() {
    let mut app = Setup::default().start();
    let pit = app.find("Your pit 3");
    app.touch(TouchPhase::Started, pit);
    app.frames(30);
    assert_eq!(app.moves(), "");
    app.touch(TouchPhase::Ended, pit + 9.0);
    app.frames(2);
    assert_eq!(app.moves(), "3");
}

#[test]
fn sliding_off_or_a_cancelled_touch_plays_nothing() {
    let mut app = Setup::default().start();
    let (pit, next) = (app.find("Your pit 3"), app.find("Your pit 4"));
    for (to, ending) in [(next, TouchPhase::Ended), (pit, TouchPhase::Canceled)] {
        for (phase, at) in [(TouchPhase::Started, pit), (TouchPhase::Moved, to), (ending, to)] {
            app.touch(phase, at);
            app.frames(2);
        }
    }
    assert_eq!(app.moves(), "");
}

#[test]
fn a_touch_during_an_animation_only_skips_it() {
    let mut app = Setup::default().start();
    app.tap("Your pit 3");
    assert!(!app.shows("go again"));
    app.tap("Your pit 4");
    app.assert_shows("Last stone in your store: go again");
    assert_eq!(app.moves(), "3");
}

#[test]
fn a_double_tap_within_one_frame_spends_one_move() {
    let mut app = Setup::game("mangala", "medium").start();
    let pit = app.find("Your pit 4");
    for phase in [TouchPhase::Started, TouchPhase::Ended].repeat(2) {
        app.touch(phase, pit);
    }
    app.settle();
    assert_eq!(app.moves(), "4");
}

#[test]
fn a_key_skips_the_animation_and_plays_even_within_one_frame() {
    let mut app = Setup::game("kalah", "friend").start();
    "361".chars().for_each(|key| app.queue_key(character(key)));
    app.frames(5);
    assert_eq!(app.moves(), "3 6 1");
}

#[test]
fn a_tap_that_is_no_move_gets_an_answer() {
    let mut app = Setup::position("kalah", "easy", "0,1,1,1,1,1/1,1,1,1,1,1 0 0 S").start();
    let far_pit = format!("{}’s pit 2", app.far_name());
    for (place, answer) in [
        ("Your pit 1", "That pit is empty"),
        (far_pit.as_str(), "That is the other row"),
        ("Your store", "Stones in a store stay there"),
    ] {
        app.tap(place);
        app.assert_shows(answer);
    }
    app.type_keys("9");
    app.assert_shows("There is no pit with that number");
    assert_eq!(app.moves(), "");
}

#[test]
fn the_answer_to_a_wrong_tap_gives_way_to_a_hint() {
    let asks: [fn(&mut Harness); 2] = [|app| app.tap("Hint"), |app| app.type_keys("h")];
    for ask in asks {
        let mut app = Setup::game("kalah", "easy").start();
        app.tap("Your store");
        app.assert_shows("Stones in a store stay there");
        ask(&mut app);
        app.wait_for("Try pit 3");
        assert!(!app.shows("Stones in a store stay there"));
    }
}

#[test]
fn tap_twice_plays_only_the_same_pit_twice() {
    let mut app = Setup::default().settings(|settings| settings.tap_twice = true).start();
    app.tap("Your pit 2");
    app.tap("Your pit 3");
    app.assert_shows("Tap it again");
    assert_eq!(app.moves(), "");
    app.tap("Your pit 3");
    assert_eq!(app.moves(), "3");
}

#[test]
fn the_person_takes_the_side_to_move_as_the_near_row() {
    let mut app = Setup::position("kalah", "easy", "1,1,1,1,1,1/7,1,1,1,1,1 0 0 N").start();
    let far_pit = format!("{}’s pit 1", app.far_name());
    assert!(app.find("Your pit 1, 7 stones").x > app.find(&far_pit).x);
}

#[test]
fn a_hint_names_a_move_and_its_reason_and_the_proven_result_only_when_asked() {
    let mut app = Setup::position("kalah", "easy", "1,0,0,1,0,0/1,0,0,0,9,0 18 18 S").start();
    app.tap("Hint");
    app.wait_for("Try pit 1");
    assert!(app.shows("Captures 10") && !app.shows("best play"));
    app.tap("Hint");
    app.assert_shows("Captures 10. Wins by 12 with best play");
    app.type_keys("1");
    assert!(!app.shows("Try pit"));
}

#[test]
fn hint_and_undo_can_be_turned_off() {
    let setup = Setup::game("kalah", "friend");
    let mut app = setup.settings(|settings| settings.hint_and_undo = false).start();
    app.type_keys("3uh");
    app.settle();
    assert_eq!(app.moves(), "3");
    assert!(!app.shows("Undo") && !app.shows("Hint") && !app.shows("Try pit"));
}

#[test]
fn undo_removes_the_computers_reply_and_one_sowing_of_the_persons() {
    let mut app = Setup::game("kalah", "easy").start();
    app.type_keys("36");
    app.wait("the reply", |app| app.moves().len() > "3 6".len());
    app.tap("Undo");
    assert_eq!(app.moves(), "3");
}

#[test]
fn undo_after_the_end_plays_on_from_a_copy() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6");
    app.wait_for("You win!");
    let finished = app.current();
    app.tap("Undo");
    app.wait_for("Your turn");
    assert!(app.current().is_practice() && app.moves().is_empty());
    assert_eq!(app.library()[1], finished);
}

#[test]
fn replay_shows_the_last_move_again_and_changes_nothing() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("1 ");
    app.assert_shows("Player 2’s turn");
    app.tap("Replay the last turn");
    app.assert_shows("Player 1’s turn");
    app.wait_for("Player 2’s turn");
    assert_eq!(app.moves(), "1");
}

#[test]
fn the_computer_can_start_and_the_start_can_alternate() {
    let setup = Setup::default().choices(|it| it.first_move = FirstMove::Alternate);
    let mut app = setup.start();
    for starter in [Side::North, Side::South] {
        app.wait_for("Your turn");
        let pit = app.current().game.position().moves().next().unwrap();
        app.type_keys(&format!("{pit}n"));
        app.press(Key::Enter);
        assert_eq!(app.current().game.start().turn(), Some(starter));
        app.wait("the person to be on move", |app| {
            app.current().seat_to_move() == Some(mancala_save::Seat::Person)
        });
    }
}

#[test]
fn a_match_keeps_score_and_alternates_the_start() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.tap_all(&["Kalah", "5 sets", "Play"]);
    app.type_keys("6");
    app.wait_for(&format!("Game 1 of 5 · You 1 – 0 {}", app.far_name()));
    app.tap("Next game");
    let saved = app.current();
    assert_eq!((saved.series.format, saved.series.score.wins), (Format::Sets(5), 1));
    assert_eq!(saved.game.start().turn(), Some(Side::North));
}
