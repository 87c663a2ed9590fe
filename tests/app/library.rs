//! Every game is kept, under its own players, and a finished one never changes.

use bevy::input::keyboard::Key;
use mancala::{Delivery, PlatformRequest};
use mancala_play::Ending;
use mancala_rules::{Level, Outcome, Side};
use mancala_save::{FirstMove, Opponent, Seat};

use crate::harness::{DESKTOP, Harness, Setup};
use crate::learn::finished_game;
use crate::playing::{LAST_MOVE, play_out};

const EASY: Opponent = Opponent::Computer(Level::EASY);
const HARD: Opponent = Opponent::Computer(Level::HARD);

/// Two lone stones that chase each other round the board.
pub const CIRCLING: &str = "1,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0 81 79 S";

/// Ada and Bo at the end of the first game of a match, which Ada has won.
pub fn friends_at_one_nil() -> Harness {
    let mut app =
        Setup::position("kalah", "friend", LAST_MOVE).size(DESKTOP).named(&["Ada", "Bo"]).start();
    app.tap_all(&["Kalah", "Best of 3", "Play"]);
    app.type_keys("6");
    app.wait_for("Ada wins");
    app
}

#[test]
fn a_win_stays_with_its_opponent_whoever_is_chosen_on_the_end_card() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).size(DESKTOP).start();
    app.type_keys("6");
    app.wait_for("You win!");
    app.tap("Hard");
    app.assert_shows("Next opponent: Hard");
    app.tap("Rematch");
    assert_eq!((app.library()[0].opponent, app.current().opponent), (EASY, HARD));
    app.tap_all(&["Menu", "Progress"]);
    app.assert_shows("Easy: 1 won, 0 drawn, 0 lost");
    assert_eq!(app.result_lines().count(), 1);
}

#[test]
fn a_game_under_way_goes_to_another_opponent_only_as_practice() {
    let mut app = Setup::game("kalah", "easy").size(DESKTOP).start();
    app.type_keys("3");
    app.tap_all(&["Hard", "Keep playing"]);
    assert_eq!(app.current().opponent, EASY);
    app.tap_all(&["Hard", "Practise from here"]);
    let [practice, paused] = &app.library()[..] else { panic!("{:#?}", app.library()) };
    assert_eq!((practice.is_practice(), practice.opponent, app.moves()), (true, HARD, "3".into()));
    assert_eq!((paused.is_practice(), paused.opponent), (false, EASY));
    app.assert_shows("Practice");
}

#[test]
fn a_match_between_friends_is_not_handed_to_the_computer() {
    let mut app = friends_at_one_nil();
    app.assert_shows("Game 1 of 3 · Ada 1 – 0 Bo");
    app.tap("Computer");
    app.assert_shows("This match is not finished");
    app.tap_all(&["Keep playing", "Next game", "Computer", "Start a new game"]);
    assert_eq!(app.current().series.score.games(), 0);
    app.tap_all(&["Menu", "Library", "Kalah · Friend"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
    assert_eq!(app.current().opponent, Opponent::Friend);
}

#[test]
fn a_match_left_on_its_end_card_goes_on_from_its_next_game() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Kalah", "More games", "Oware", "Play", "Oware", "Kalah", "Play"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
    assert_eq!(app.library().len(), 2);
}

#[test]
fn undo_in_a_match_is_practice_and_the_match_then_goes_on() {
    let mut app = friends_at_one_nil();
    app.type_keys("u6");
    app.wait_for("Ada wins");
    app.tap("Next game");
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
}

#[test]
fn practice_within_a_match_says_that_the_match_waits_and_leads_back_to_it() {
    let mut app = friends_at_one_nil();
    app.type_keys("u");
    app.assert_shows("Practice · The match waits");
    app.tap_all(&["Menu", "New game", "Back to the match"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo · In all 1 – 0");
}

#[test]
fn each_friend_sees_their_results_from_their_own_side() {
    let mut app = friends_at_one_nil();
    app.assert_shows("Ada 25 – 23 Bo");
    app.tap_all(&["Menu", "Progress"]);
    app.assert_shows("Ada 1 – 0 Bo");
    app.tap_all(&["Who’s playing?", "Bo", "Done"]);
    app.assert_shows("Bo 0 – 1 Ada");
}

#[test]
fn who_starts_applies_after_the_computer_has_opened_and_otherwise_to_the_next_game() {
    let mut app = Setup::default().choices(|it| it.first_move = FirstMove::Far).start();
    app.type_keys("n");
    app.wait("the computer to open", |app| !app.moves().is_empty());
    app.tap_all(&["Kalah", "House rules"]);
    app.press_lowest("You");
    app.tap("Play");
    assert_eq!((app.current().seat_to_move(), app.moves()), (Some(Seat::Person), "".into()));
    assert!(app.library().is_empty());
    app.type_keys("3");
    app.tap_all(&["Kalah", "House rules", "Opponent", "Play"]);
    assert_eq!((app.moves(), app.player().choices.first_move), ("3".into(), FirstMove::Far));
}

#[test]
fn a_new_house_rule_sends_the_game_to_the_library_and_both_show_their_rules() {
    let mut app = Setup::game("kalah,no-capture", "friend").start();
    app.type_keys("12121");
    let moves = app.moves();
    app.tap_all(&["Kalah", "House rules", "3", "Play", "Start a new game"]);
    app.assert_shows("3 stones a pit · No captures");
    app.tap_all(&["Menu", "Library"]);
    assert!(app.details()[0].ends_with("\nNo captures"), "{:?}", app.details());
    app.tap("Kalah · Friend");
    assert_eq!(app.moves(), moves);
    assert!(app.current().date.is_some());
}

#[test]
fn playing_on_from_a_puzzle_keeps_the_house_rules_and_the_opponent() {
    let mut app = Setup::game("kalah,seeds=6", "friend").start();
    app.tap_all(&["Menu", "Learn", "Tips", "The usual opening"]);
    app.type_keys("3 6 ");
    app.tap("Play on");
    assert!(app.current().is_practice());
    app.tap_all(&["Menu", "New game", "Play"]);
    let current = app.current();
    assert_eq!(current.game.rules().to_string(), "kalah,seeds=6");
    assert_eq!(current.opponent, Opponent::Friend);
}

#[test]
fn playing_on_from_a_review_is_practice_under_the_records_names() {
    let mut app = Setup::default().start();
    app.deliver(format!("Rules: kalah South: Ada North: Bo Start: {LAST_MOVE} Moves: 6"));
    app.press(Key::End);
    app.tap_all(&["Previous move", "More", "Play from here", "Play a friend"]);
    app.type_keys("6");
    app.wait_for("Ada wins");
    assert_eq!(app.results(), [""; 0]);
}

#[test]
fn a_reviewed_game_is_not_counted_again_when_its_last_move_is_replayed() {
    let mut app = finished_game().start();
    let finished = app.current();
    app.tap("Review");
    app.press(Key::End);
    app.tap_all(&["Previous move", "More", "Play from here", "Play the computer"]);
    play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));
    assert_eq!(
        Vec::from_iter(app.library().into_iter().filter(|it| !it.is_practice())),
        [finished]
    );
    app.tap_all(&["Menu", "Progress"]);
    app.assert_shows("Easy: 0 won, 0 drawn, 1 lost");
}

#[test]
fn play_after_a_finished_game_starts_a_new_one() {
    let mut app = finished_game().start();
    app.tap_all(&["Kalah", "Play"]);
    assert_eq!((app.moves(), app.library().len()), ("".into(), 1));

    let lessons = mancala_coach::Guide::of(Default::default()).tutorial;
    let mut app = finished_game().start();
    app.tap_all(&["Menu", "Learn", "Tutorial"]);
    for lesson in &lessons {
        lesson.exercise.answer().iter().for_each(|pit| app.type_keys(&format!("{pit} ")));
        app.press(Key::Enter);
    }
    app.wait_for("Your turn");
    assert_eq!((app.current().undo_point(), app.library().len()), (None, 1));
}

#[test]
fn a_long_library_lays_out_only_what_is_near_and_reaches_its_oldest_game() {
    let mut app = Setup::default().with_games(160).start();
    app.tap_all(&["Menu", "Library"]);
    app.wait_for("160 games");
    assert!(app.details().len() < 20);
    (0..70).for_each(|_| app.press(Key::PageDown));
    app.settle();
    assert!(app.details().last().unwrap().contains(" Number 0\n"), "{:?}", app.details());
}

#[test]
fn circling_stones_are_counted_by_agreement_after_a_third_repetition() {
    let mut app = Setup::position("toguz", "friend", CIRCLING).start();
    // The two stones change places every 18 moves.
    for _ in 0..36 {
        assert!(!app.shows("Stop and count"), "after {}", app.moves());
        let pit = app.current().game.position().moves().last().unwrap();
        app.type_keys(&format!("{pit} "));
    }
    app.tap("Stop and count");
    app.wait_for("Player 1 82 – 80 Player 2");
    let app = app.restart();
    app.assert_shows("Stopped and counted by agreement");
    let ended = app.current();
    assert_eq!(
        (ended.ending(), ended.outcome()),
        (Some(Ending::Agreed), Some(Outcome::Win(Side::South)))
    );
}

#[test]
fn a_backup_moves_everything_to_a_new_device_and_only_ever_adds() {
    let mut old = friends_at_one_nil();
    old.tap_all(&["Next game", "Menu", "Settings"]);
    let PlatformRequest::Save { text, .. } = old.request_of("Export a backup") else { panic!() };

    let mut new = Setup::game("oware", "easy").start();
    new.type_keys("1");
    new.tap_all(&["Menu", "Settings"]);
    assert_eq!(new.request_of("Import a backup"), PlatformRequest::Open);
    for (file, told) in [
        ("Rules: kalah Moves: 1", "not a Mancala backup"),
        (&text[..200], "That backup is damaged"),
        (&text.replace("version: 2", "version: 3"), "from a newer version"),
        (&text, "added 2 games"),
        (&format!("\u{feff}{}", text.replace('\n', "\r\n")), "All its games were here already"),
    ] {
        new.send_message(Delivery::Text(file.into()));
        new.wait_for(told);
    }
    let mut new = new.restart();
    assert_eq!((new.library().len(), &*new.player().name), (3, "Ada"));
    assert_eq!(new.results(), ["Ada 1 – 0 Bo"]);
}
