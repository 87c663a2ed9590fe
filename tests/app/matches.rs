//! A match keeps its own players, terms, clocks and results.

use bevy::input::keyboard::Key;
use mancala_play::{Act, Format, Terms};
use mancala_protocol::Action;
use mancala_rules::Side;

use crate::following::join;
use crate::friend::{Friend, Site, usual_start};
use crate::harness::{Harness, Setup};
use crate::library::friends_at_one_nil;
use crate::playing::LAST_MOVE;

/// South is far ahead, with moves still to play.
const AHEAD: &str = "1,1,1,1,1,1/1,1,1,1,1,1 30 6 S";

fn terms(format: Format, clock: &str) -> Terms {
    Terms { format, clock: clock.parse().ok() }
}

/// Two friends on a clock, with North to think.
fn timed() -> Harness {
    let mut app = Setup::game("kalah", "friend").on_terms(terms(Format::Single, "180+2")).start();
    app.type_keys("1 ");
    app
}

/// The seconds on each clock, the near player's first.
pub fn clocks(app: &Harness) -> [u64; 2] {
    let nodes = app.nodes().filter_map(|node| node.bounds().zip(node.value().or(node.label())));
    let mut clocks = Vec::from_iter(nodes.filter_map(|(bounds, text)| {
        let (minutes, seconds) =
            text.strip_suffix(" left")?.rsplit_once(": ")?.1.split_once(':')?;
        Some((-bounds.y0 as i64, 60 * minutes.parse::<u64>().ok()? + seconds.parse::<u64>().ok()?))
    }));
    clocks.sort();
    [clocks[0].1, clocks[1].1]
}

/// Sam's room on these terms, with the app's player seated as North.
pub fn in_room(site: &Site, app: &mut Harness, terms: Terms, start: &str) -> Friend {
    let (sam, code) = site.invite_on(terms, "kalah", start);
    app.tap_all(&["Menu", "Play far away"]);
    join(app, site.address().invitation(code, None));
    sam.wait(app, |room| !room.has_empty_seat());
    app.wait_for("Sam is here");
    sam
}

#[test]
fn thinking_time_outlives_the_app_however_it_is_closed() {
    for way_out in [&["Menu"][..], &[]] {
        let mut app = timed();
        app.pass_seconds(60);
        app.tap_all(way_out);
        let [south, north] = clocks(&app.restart());
        assert!(south == 182 && (119..=120).contains(&north), "{way_out:?}: {south}, {north}");
    }
}

#[test]
fn moving_and_undoing_gains_no_time() {
    let mut app = timed();
    app.pass_seconds(20);
    let before = clocks(&app);
    (0..5).for_each(|_| app.type_keys("2u "));
    let after = clocks(&app);
    // Each round of keys takes a few tenths of a second.
    assert!(
        after[0] == before[0] && (before[1] - 3..=before[1]).contains(&after[1]),
        "{before:?} {after:?}"
    );
}

#[test]
fn a_take_back_online_restores_both_clocks() {
    let site = Site::new();
    let mut app = site.setup().start();
    let sam = in_room(&site, &mut app, terms(Format::Single, "180+2"), &usual_start());
    for _ in 0..5 {
        sam.sow("1");
        sam.act(Action::AskTakeBack);
        app.wait_for("Sam asks to take a move back");
        app.tap("Allow");
        sam.wait(&mut app, |room| {
            room.game().moves().is_empty() && room.play().requests().take_back.is_none()
        });
        app.wait("the answer to be confirmed", |app| !app.shows("Sending"));
    }
    let clock = sam.view().room.play().latest().clock().unwrap();
    assert_eq!(Side::BOTH.map(|side| clock.left(side).as_millis()), [180_000; 2]);
    assert_eq!(clocks(&app), [180; 2]);
}

#[test]
fn the_clock_runs_during_a_replay() {
    let mut app = timed();
    let (before, began) = (clocks(&app)[1], app.elapsed);
    for _ in 0..30 {
        app.type_keys("r");
        app.frames(8);
    }
    assert_eq!((app.elapsed - began).as_secs(), 30);
    assert!((30..=31).contains(&(before - clocks(&app)[1])), "{before} {:?}", clocks(&app));
}

#[test]
fn the_format_of_the_next_match_leaves_the_one_in_play_alone() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Next game", "Kalah", "One game", "Play", "Keep playing"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
    app.tap_all(&["Menu", "New game", "Play"]);
    assert_eq!(app.current().series.format, Format::Single);
}

#[test]
fn a_game_that_is_lost_on_time_goes_to_the_winner_whoever_had_more_stones() {
    let setup = Setup::position("kalah", "friend", AHEAD).named(&["Ada", "Bo"]);
    let mut app = setup.on_terms(terms(Format::BestOf(3), "10+0")).start();
    app.type_keys("6 ");
    app.pass_seconds(11);
    app.assert_shows("Game 1: Ada 31 – 6 Bo. Bo wins");
}

#[test]
fn an_online_match_has_every_column_and_a_resigned_one_goes_to_the_winner() {
    let site = Site::new();
    let mut app = site.setup().start();
    let sam = in_room(&site, &mut app, terms(Format::BestOf(3), ""), AHEAD);
    sam.act(Action::Resign);
    app.wait_for("Game 1: You 6 – 30 Sam. You win");
    app.tap("Next game");
    sam.wait(&mut app, |room| room.play().requests().of(Side::North).play_again);
    sam.act(Action::Rematch);
    sam.act(Action::Resign);
    let mut app = app.restart();
    app.wait_for("Game 2: You 30 – 6 Sam. You win");
    app.assert_shows("Game 1: You 6 – 30 Sam. You win");
}

#[test]
fn every_column_outlasts_another_game_between_a_matchs_games() {
    let mut app = friends_at_one_nil();
    app.tap_all(&["Menu", "New game", "Play"]);
    crate::playing::play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));
    app.tap_all(&["Menu", "Library", "Filter and export", "Unfinished", "Kalah · Friend"]);
    app.type_keys("6 ");
    app.assert_shows("Game 1: Ada 25 – 23 Bo. Ada wins");
    app.assert_shows("Game 2: Ada 23 – 25 Bo. Bo wins");
}

#[test]
fn winning_the_last_set_of_a_lost_match_is_a_lost_match() {
    let setup = Setup::position("kalah", "easy", LAST_MOVE).on_terms(terms(Format::Sets(5), ""));
    let setup = setup.prepared(|save, _| {
        for _ in 0..4 {
            save.current.act(Side::South, Act::Resign).unwrap();
            save.current.agree_to(Act::PlayAgain).unwrap();
        }
    });
    let mut app = setup.start();
    app.type_keys("6 ");
    app.assert_shows("Rabbit wins the match");
    app.assert_shows("Game 5: You 25 – 23 Rabbit. You win");
    app.frames(6);
    assert!(app.is_still(), "petals are in the air");
    assert!(!app.shows("Play Frog next"));
}

#[test]
fn a_finished_online_game_is_in_the_library_already() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.sow("1");
    sam.act(Action::Resign);
    app.wait_for("Sam resigned");
    app.tap_all(&["Review", "More"]);
    assert!(app.shows("Play from here") && !app.shows("Keep in the library"));
    app.press(Key::Escape);
    app.type_keys("e3");
    app.go_home();
    assert_eq!(
        (app.library().len(), app.results()),
        (1, vec!["Sam, online: 1 won, 0 drawn, 0 lost".into()])
    );
}

#[test]
fn a_room_more_than_the_most_takes_the_place_of_a_finished_one_and_of_no_other() {
    let site = Site::new();
    let (mut app, sam) = site.join(site.setup(), "kalah", &usual_start());
    sam.act(Action::Resign);
    app.wait_for("Sam resigned");
    app.go_home();
    let setup = app.kill();
    let file = setup.path().join("online.json");
    let read =
        || serde_json::from_slice::<serde_json::Value>(&std::fs::read(&file).unwrap()).unwrap();
    let mut online = read();
    let seats = online["online"]["seats"].as_array_mut().unwrap();
    for number in 0..99 {
        // A game in play on this device's own server, which is not running.
        let mut live = seats[0].clone();
        live["ticket"]["token"] = format!("{number:064}").into();
        let view = &mut live["ticket"]["standing"]["seated"];
        (view["code"], view["room"]["resigned"]) = (format!("{number:06}").into(), ().into());
        view["room"]["watch"] = format!("{number:016}").into();
        (live["hosted"], live["filed"]) = (1.into(), ().into());
        seats.insert(0, live);
        seats.swap(0, 1);
    }
    std::fs::write(&file, online.to_string()).unwrap();
    let tokens = || {
        Vec::from_iter(
            read()["online"]["seats"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["ticket"]["token"].to_string()),
        )
    };
    let live = tokens().split_off(1);

    let mut app = setup.start();
    app.tap_all(&["Menu", "Play far away", "Invite a friend", "Open the room"]);
    app.wait_for("/?join=");
    let full = tokens();
    assert_eq!(full[1..], live);
    app.tap_all(&["Back", "Invite a friend", "Open the room"]);
    app.assert_shows("You have 100 online games under way");
    assert_eq!(tokens(), full);
}
