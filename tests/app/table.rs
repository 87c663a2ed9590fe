//! What the board and the end card show of a game.

use bevy::input::keyboard::Key;
use bevy::math::UVec2;
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{Color32, Pos2, Shape};
use mancala_play::{Format, Terms};
use mancala_rules::Rules;
use mancala_save::{Opponent, Seat};

use crate::access::assert_touchable;
use crate::harness::{Harness, Setup};
use crate::playing::{LAST_MOVE, play_out};
use crate::screens::lettering::{Lettering, Line, Shapes, keep_shapes};

/// South's pit 1 captures 6.
const CAPTURE: &str = "1,0,2,0,0,0/1,1,1,1,5,1 0 0 S";
/// South loses 23 to 25, whatever they do.
const LOST: &str = "0,0,0,0,0,1/9,0,0,0,0,0 22 16 S";

pub fn watched(setup: Setup) -> Harness {
    let mut app = setup.start();
    keep_shapes(&mut app.app);
    app.settle();
    app
}

/// Where the first player's captures are marked.
fn stars(app: &mut Harness) -> Vec<Pos2> {
    let blue = Color32::from_rgb(0x1d, 0x56, 0x7e);
    let star = |clipped: &ClippedShape| match clipped.shape {
        Shape::Circle(circle) if circle.fill == blue => Some(circle.center),
        _ => None,
    };
    app.app.world().resource::<Shapes>().0.iter().filter_map(star).collect()
}

/// What is written in this frame, whether or not a screen reader is told of it.
fn written(app: &mut Harness) -> Vec<Line> {
    let window = app.context().viewport_rect();
    Lettering::of(&app.app.world().resource::<Shapes>().0, window).lines
}

pub fn places_of(app: &mut Harness, text: &str) -> Vec<Pos2> {
    written(app).iter().filter(|line| line.text == text).map(|line| line.ink.center()).collect()
}

#[test]
fn scores_are_the_largest_numbers_and_pits_fit_a_finger_in_every_game_and_text_size() {
    for (rules, percent) in Rules::games().flat_map(|rules| [(rules, 100), (rules, 200)]) {
        let mut setup = Setup::game(rules.name(), "easy").settings(|it| it.text_percent = percent);
        // The tag of a practice game takes room from the board.
        setup.launch.initial_game.as_mut().unwrap().is_practice = true;
        let mut app = watched(setup);
        assert_touchable(&mut app, 48.0);
        for size in [(360, 640), (844, 390), (1280, 800)] {
            app.resize(UVec2::from(size));
            let numbers = written(&mut app).into_iter().filter(|it| it.text.parse::<u8>().is_ok());
            let (scores, counts): (Vec<_>, Vec<_>) = numbers.partition(|it| it.text == "0");
            assert!(scores.len() == 2 && counts.len() >= 10);
            assert!(counts.iter().all(|it| 1.3 * it.size <= scores[0].size), "{rules} {size:?}");
        }
    }
}

#[test]
fn a_capture_raises_its_count_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let setup = Setup::position("kalah", "easy", CAPTURE);
        let mut app = watched(setup.settings(|it| it.reduced_motion = reduced));
        app.type_keys("1");
        let mut heights = Vec::new();
        while app.shows("Your turn") {
            heights.extend(places_of(&mut app, "+6").iter().map(|at| at.y));
            app.frame();
        }
        assert!(heights.len() >= 8, "{heights:?}");
        let risen = heights[0] - heights[heights.len() - 1];
        assert!(if reduced { risen == 0.0 } else { risen > 20.0 }, "{heights:?}");
    }
}

#[test]
fn what_the_last_turn_took_stays_marked_until_the_next_move_and_through_a_restart() {
    let mut app = Setup::position("kalah", "friend", CAPTURE).start();
    app.type_keys("1 ");
    let mut app = watched(app.kill());
    let pit = app.find("Player 2’s pit 5");
    let marks = stars(&mut app);
    assert!(
        marks.len() == 2 && marks.iter().any(|mark| (mark.y - pit.y).abs() < 8.0 && mark.x < 180.0)
    );
    assert!(places_of(&mut app, "−5").is_empty() && places_of(&mut app, "+6").is_empty());

    app.tap("Replay the last turn");
    assert!(app.shows("Player 1’s turn") && stars(&mut app).is_empty());
    app.settle();
    assert_eq!(stars(&mut app), marks);
    app.type_keys("6 ");
    assert_eq!(stars(&mut app), []);
}

#[test]
fn a_chain_is_counted_in_the_store_from_the_third_turn() {
    let mut app = watched(Setup::position("kalah", "friend", "1,1,1,1,2,1/4,4,4,4,4,4 9 8 S"));
    for (keys, counts) in
        [("6 ", [0, 0, 0]), ("5 ", [0, 1, 0]), ("6 ", [0, 0, 1]), ("4 ", [0, 0, 0])]
    {
        app.type_keys(keys);
        assert_eq!(["×2", "×3", "×4"].map(|it| places_of(&mut app, it).len()), counts);
    }
}

#[test]
fn a_win_is_celebrated_once_and_not_with_reduced_motion() {
    for reduced in [false, true] {
        let setup = Setup::position("kalah", "easy", LAST_MOVE);
        let mut app = setup.settings(|it| it.reduced_motion = reduced).start();
        app.type_keys("6");
        app.wait_for("You win!");
        app.frames(12);
        assert_eq!(app.is_still(), reduced);
        app.settle();
        let mut app = app.restart();
        app.frames(6);
        assert!(app.shows("You win!") && app.is_still());
    }
}

#[test]
fn a_win_offers_the_next_animal_and_three_losses_the_one_below() {
    let mut app = Setup::position("kalah", "easy", LAST_MOVE).start();
    app.type_keys("6 ");
    app.assert_shows("Play Frog next");
    app.press(Key::Enter);
    assert_eq!(app.current().opponent, "3".parse::<Opponent>().unwrap());
    app.assert_shows("Opponent: Frog, level 3 of 10");

    for losses in 1..=3 {
        let mut setup = app.kill();
        setup.launch.initial_game = Setup::position("kalah", "3", LOST).launch.initial_game;
        app = setup.start();
        app.type_keys("6 ");
        app.assert_shows("Frog: My pond today!");
        assert_eq!(app.shows("who is gentler"), losses == 3);
    }
    app.press(Key::Enter);
    assert_eq!(app.current().opponent, "easy".parse::<Opponent>().unwrap());
}

#[test]
fn a_loss_leads_to_the_move_that_would_have_changed_it_if_there_was_one() {
    // Pit 5 would win by 2, and pit 4 loses by 4.
    let mut app = Setup::position("kalah", "hard", "0,0,0,1,1,0/1,0,1,1,1,0 22 20 S").start();
    app.type_keys("4");
    play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));
    app.wait_for("See the move that would have changed it");
    app.tap("See the move");
    app.settle();
    assert!(app.shows("Next move") && app.shows("Your pit 4, 1 stone"));

    let mut app = Setup::position("kalah", "hard", LOST).start();
    app.type_keys("6 ");
    app.wait_for("No single move lost this game");
}

#[test]
fn the_card_has_a_table_of_the_sets_that_both_friends_can_read() {
    let setup = Setup::position("kalah", "friend", LAST_MOVE).settings(|it| it.face_to_face = true);
    let mut app = setup.on_terms(Terms { format: Format::Sets(5), clock: None }).start();
    app.type_keys("6 ");
    app.tap("Next game");
    assert_eq!(app.current().seat_to_move(), Some(Seat::Person));
    play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));

    let mut app = watched(app.kill());
    let end = *app.current().game.position().board();
    let [near, far] = mancala_rules::Side::BOTH.map(|side| end.store(side));
    app.assert_shows("Game 1: Player 1 25 – 23 Player 2");
    app.assert_shows(&format!("Game 2: Player 1 {near} – {far} Player 2"));
    assert!(!app.shows("Game 3:"));
    let is_verdict = |line: &&Line| line.text.ends_with(" wins") || line.text == "It’s a draw";
    assert_eq!(written(&mut app).iter().filter(is_verdict).count(), 2);
}
