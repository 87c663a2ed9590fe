//! People who share a device, each with their own results.

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Action;
use mancala_save::Opponent;

use crate::friend::{Site, usual_start};
use crate::harness::{Harness, Setup};
use crate::library::friends_at_one_nil;
use crate::playing::LAST_MOVE;
use crate::progress::with_results;

const WHO: &str = "Who’s playing?";

fn names(app: &Harness) -> Vec<String> {
    app.saved().roster.players().map(|player| player.name.clone()).collect()
}

#[test]
fn one_player_is_never_asked_who_is_playing_even_beside_a_nameless_friend() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3");
    for way in [&["Kalah"][..], &["Menu"], &["Menu", "Progress"], &["Menu", "Play far away"]] {
        app.tap_all(way);
        assert!(!app.shows(WHO), "{way:?}");
        app.go_home();
    }
    assert!(!app.shows("Wins:"));
}

#[test]
fn each_player_has_their_own_results_puzzles_rewards_opponent_and_game() {
    let mut app = with_results(Setup::game("kalah", "hard").named(&["Grandma"]), "7+").start();
    app.type_keys("3");
    app.tap_all(&[
        "Menu",
        "Progress",
        "Olive",
        "Back",
        "Settings",
        "Players",
        "Add a player",
        "Name",
    ]);
    app.type_keys("Mia");
    app.tap_all(&["Add", "Face 5", "Done", "Back", "Puzzles", "1"]);
    for pit in mancala_coach::Puzzle::ladder(Default::default())[0].exercise.answer() {
        app.type_keys(&format!("{pit} "));
    }
    app.go_home();
    app.tap_all(&["Kalah", "Mangala", "Play"]);
    app.type_keys("4");

    let mut app = app.restart();
    let mia = app.player();
    assert_eq!(
        (&*mia.name, mia.face, mia.progress.puzzles.len(), mia.rewards.wood),
        ("Mia", 4, 1, None)
    );
    assert_eq!((app.current().opponent.to_string(), app.results()), ("easy".into(), vec![]));
    app.tap_all(&[WHO, "Grandma", "Done"]);
    app.go_home();
    let grandma = app.player();
    assert_eq!((grandma.progress.puzzles.len(), grandma.rewards.wood), (0, Some("olive".into())));
    assert_eq!((app.current().opponent.to_string(), app.moves()), ("hard".into(), "3".into()));
    assert_eq!(app.results(), ["Fox: 1 won, 0 drawn, 0 lost"]);
    app.tap_all(&[WHO, "Mia"]);
    assert_eq!((app.current().game.rules().name(), app.moves()), ("mangala", "4".into()));
}

#[test]
fn the_board_shows_two_friends_running_score_but_only_once_the_last_stone_has_fallen() {
    let setup = Setup::position("kalah", "friend", LAST_MOVE).named(&["Grandma", "Mia"]);
    let mut app = with_results(setup, "friend+ friend- friend+ 2+").start();
    app.wait_for("Grandma 2 – Mia 1");
    app.type_keys("6");
    app.assert_shows("Grandma 2 – Mia 1");
    app.wait_for("Grandma wins");
    app.assert_shows("Grandma 3 – Mia 1");
    app.tap_all(&["Kalah", "Mia", "Play"]);
    app.wait_for("Mia 1 – Grandma 3");
}

#[test]
fn other_names_start_another_match_and_the_first_waits_under_its_own() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Kalah", "Mangala", "Someone else", "Your name"]);
    app.type_keys("Cy");
    app.press_lowest("Someone else");
    app.tap("Your friend’s name");
    app.type_keys("Di");
    app.tap("Play");
    assert_eq!(
        (app.current().names, app.current().series.score.games()),
        (["Cy".into(), "Di".into()], 0)
    );
    assert_eq!(app.results(), [""; 0]);
    app.tap_all(&["Back", "Library", "Kalah · Friend"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
    assert_eq!(
        (names(&app), app.player().name),
        (["Ada", "Bo", "Cy", "Di"].map(String::from).into(), "Ada".into())
    );
}

#[test]
fn a_known_name_is_that_player_and_two_nameless_friends_can_be_named_in_their_game() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("3");
    app.tap_all(&["Kalah", "Your name"]);
    app.type_keys("Ada");
    app.tap("Your friend’s name");
    app.type_keys("Bo");
    app.tap("Play");
    assert_eq!((app.current().names, app.moves()), (["Ada".into(), "Bo".into()], "3".into()));
    app.tap_all(&["Kalah", "Mangala"]);
    app.press_lowest("Someone else");
    app.tap("Your friend’s name");
    app.type_keys("bO ");
    app.tap("Play");
    assert_eq!((names(&app), &*app.current().names[1]), (vec!["Ada".into(), "Bo".into()], "Bo"));
}

#[test]
fn renaming_changes_a_name_everywhere_and_moves_no_result() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Menu", WHO, "Your name"]);
    app.press(Key::End);
    app.type_keys("lyn");
    app.tap("Done");
    assert_eq!(app.results(), ["Adalyn 1 – 0 Bo"]);
    app.tap_all(&["Back", "Library", "Export and more"]);
    assert!(app.file_of("Export").contains("South: Adalyn\n"));
    app.go_home();
    app.assert_shows("Game 1 of 3 · Adalyn 1 – 0 Bo");
}

#[test]
fn a_removed_players_games_stay_under_their_name() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Menu", WHO, "Bo", "Remove this player"]);
    app.press_lowest("Remove");
    app.go_home();
    assert_eq!((names(&app), app.current().opponent), (vec!["Ada".into()], Opponent::Friend));
    assert_eq!((&*app.current().names[1], app.results()), ("", vec!["Ada 1 – 0 Bo".into()]));
    app.tap_all(&["Back", "Settings", "Players", "Removed players", "Bo"]);
    app.go_home();
    assert_eq!((app.player().name, app.results()), ("Bo".into(), vec!["Bo 0 – 1 Ada".into()]));
}

#[test]
fn a_player_is_added_by_keyboard_and_not_by_a_change_of_mind() {
    let mut app = Setup::default().named(&["Ada"]).start();
    for label in ["Menu", "Settings", "Players"] {
        app.request(Action::Click, label);
    }
    for (key, players) in [(Key::Escape, 1), (Key::Enter, 2)] {
        app.request(Action::Click, "Add a player");
        app.settle();
        app.type_keys("Mia");
        app.press(key);
        app.settle();
        assert_eq!(names(&app), ["Ada", "Mia"][..players]);
    }
    app.request(Action::Focus, "Your name");
    (0..3).for_each(|_| app.press(Key::Backspace));
    app.type_keys("ADA");
    app.assert_shows("Another player has this name");
}

#[test]
fn enter_ends_a_name_in_the_chooser_and_new_game_names_an_opponent_who_is_not_at_the_board() {
    let mut app = friends_at_one_nil();
    app.tap("Kalah");
    app.press_lowest("Someone else");
    app.tap("Your friend’s name");
    app.type_keys("Tom");
    app.press(Key::Enter);
    app.tap_all(&["Play", "Keep playing"]);
    app.tap("Next game");
    app.type_keys("n");
    app.assert_shows("Next opponent: Tom");
}

#[test]
fn a_room_stays_with_the_player_who_sat_down_in_it() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup().named(&["Ada", "Bo"]), "kalah", &usual_start());
    app.tap_all(&["Back", WHO, "Bo", "Done"]);
    sam.act(mancala_protocol::Action::Resign);
    app.wait("the ending", |app| app.details().concat().contains("Sam resigned"));
    app.go_home();
    assert_eq!(app.results(), [""; 0]);
    app.tap_all(&["Back", "Play far away", "Kalah · Sam"]);
    app.go_home();
    assert_eq!(sam.view().room.player(mancala_rules::Side::North).unwrap().name.as_str(), "Ada");
    assert_eq!((app.player().name, app.results().len()), ("Ada".into(), 1));
}
