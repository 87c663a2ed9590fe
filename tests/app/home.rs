//! The first run, the menu and the settings.

use bevy::input::keyboard::Key;
use bevy::math::UVec2;
use mancala_rules::{Level, Side};
use mancala_save::Opponent;

use crate::friend::{Site, usual_start};
use crate::harness::{PHONE, Setup};

const QUESTION: &str = "How would you like to begin?";

#[test]
fn a_first_run_asks_until_it_is_answered_and_then_never_again() {
    let easy = Opponent::Computer(Level::EASY);
    for (answer, then, opponent) in [
        ("Play the computer", "Your turn", easy),
        ("Play a friend", "Player 1’s turn", Opponent::Friend),
        ("Learn to play", "1/", easy),
    ] {
        let mut app = Setup::first_run().start().restart();
        app.assert_shows(QUESTION);
        app.tap(answer);
        app.settle();
        app.assert_shows(then);
        app.press(Key::Escape);
        assert!(app.shows("Menu") && !app.shows(QUESTION), "{answer}");

        let app = app.restart();
        assert!(app.shows("Menu") && !app.shows(QUESTION), "{answer}");
        assert_eq!(app.current().opponent, opponent);
        assert_eq!(app.current().game.start().turn(), Some(Side::South));
    }
}

#[test]
fn flags_and_an_invitation_skip_the_question() {
    let mut flagged = Setup::first_run();
    flagged.launch = Setup::game("oware", "hard").launch;
    let app = flagged.start();
    assert!(app.shows("Your pit 1") && !app.restart().shows(QUESTION));

    let (site, mut invited) = (Site::new(), Setup::first_run());
    invited.launch = site.setup().launch;
    let (mut app, _friend) = site.join(invited, "kalah", &usual_start());
    app.wait_for("What shall your friend call you?");
    app.tap_all(&["Done", "Back", "Back"]);
    assert!(app.shows("Menu") && !app.shows(QUESTION));
}

#[test]
fn the_menu_is_in_order_and_leads_to_the_board_and_todays_puzzle() {
    let mut app = Setup::default().start();
    app.tap("Menu");
    let order = ["Continue", "New game", "Learn", "Puzzles", "Progress", "Settings"];
    assert!(order.map(|label| app.find(label).y).is_sorted());
    app.tap_all(&["Puzzles", "Today’s puzzle"]);
    app.assert_shows("Your pit 1");
    app.tap_all(&["Back", "Back", "Continue"]);
    app.assert_shows("Your turn");
}

#[test]
fn the_text_size_stays_in_view_as_it_changes() {
    for size in [PHONE, UVec2::new(640, 360)] {
        let mut app = Setup::default().size(size).start();
        app.tap_all(&["Menu", "Settings"]);
        for (label, percent) in [("200%", 200), ("100%", 100), ("150%", 150)] {
            let at = app.find(label);
            assert!((84.0..size.y as f32 - 24.0).contains(&at.y), "{label} at {at}");
            app.tap_at(at);
            assert_eq!(app.saved().settings.text_percent, percent);
        }
    }
}

#[test]
fn a_name_that_no_font_can_draw_is_kept_and_the_player_is_told() {
    // Unicode will never give this one a letter.
    let name = "Ay\u{fdd0}e";
    let mut app = Setup::default().named(&[name]).start();
    app.tap_all(&["Menu", "Settings", "Players"]);
    app.wait_for("no font for some of these letters");
    assert_eq!(app.player().name, name);

    let mut app = app.kill().named(&["Ayşe Жанна"]).start();
    app.tap_all(&["Menu", "Settings", "Players"]);
    app.settle();
    assert!(!app.shows("no font"));
}

#[test]
fn names_in_any_script_can_be_typed_and_edited() {
    let mut app = Setup::game("kalah", "friend").start();
    app.tap_all(&["Kalah", "Your name"]);
    app.type_keys("محمد 小明😀\u{fdd0}");
    app.wait_for("no font for some of these letters");
    for key in [Key::Backspace, Key::ArrowLeft, Key::Home, Key::End] {
        app.press(key);
    }
    app.tap("Play");
    app.assert_shows("محمد 小明😀’s turn");
}
