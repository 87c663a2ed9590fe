//! Tournaments, as their organiser and their players see them.

use mancala_play::Ending;
use mancala_rules::{Outcome, Side};

use crate::friend::{Friend, Site, wait_beside};
use crate::harness::{DESKTOP, Harness, Setup};

fn on_wooden_boards(choices: &[&str], names: &str) -> Harness {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Class", "Run a tournament"]);
    app.tap_all(choices);
    app.tap_all(&["Open the tournament"]);
    app.deliver(names);
    app
}

/// The label of a board of the round on show, and its two names. The lot decides them.
fn board(app: &Harness, number: usize) -> (String, [String; 2]) {
    let names =
        app.labels().find_map(|it| it.strip_prefix(&format!("{number}. "))?.split_once(" – "));
    let (south, north) = names.unwrap_or_else(|| panic!("no board in {:#?}", app.texts()));
    (format!("{number}. {south} – {north}"), [south, north].map(String::from))
}

/// Has the first of `ranking` who sits at the first board win there.
fn decide(app: &mut Harness, ranking: &[&str]) {
    let (label, names) = board(app, 1);
    let winner = ranking.iter().find(|&name| names.iter().any(|it| it == name)).unwrap();
    app.tap_all(&[&label, &format!("{winner} wins")]);
}

fn file(app: &mut Harness, label: &str) -> String {
    app.tap_all(&["More"]);
    let text = app.file_of(label);
    app.frames(2);
    text
}

#[test]
fn a_class_with_wooden_boards_plays_all_rounds_through_a_restart() {
    let mut app = on_wooden_boards(&["All play all"], "1. <b>Ada\r\n2. =1+1\r\n3. <B>ADA\r\n4. di");
    app.assert_shows("<B>ADA is in the list already");
    app.tap_all(&["More", "Players", "di", "Remove the player"]);
    app.assert_shows("Remove di?");
    app.tap_all(&["Remove the player", "Names"]);
    app.type_keys("cy");
    app.tap_all(&["Start round 1"]);
    app.assert_shows("Resting, with a point: ");
    app.tap_all(&["Start round 2"]);
    app.assert_shows("These boards have no result yet: 1");
    decide(&mut app, &["cy", "<b>Ada"]);

    let mut app = app.restart();
    for round in ["Start round 2", "Start round 3"] {
        app.tap_all(&[round]);
        decide(&mut app, &["=1+1", "<b>Ada"]);
    }
    app.tap_all(&["The round before", "The round before"]);
    decide(&mut app, &["=1+1", "<b>Ada"]);
    app.tap_all(&["Finish the tournament", "Finish the tournament"]);
    app.assert_shows("=1+1 wins the tournament");
    assert!(file(&mut app, "Export as CSV").contains("\n1,'=1+1,3,3,3,2,1"));
    let page = app.file_of("Save a page to print");
    assert!(page.contains("<strong>&lt;b&gt;Ada</strong><h2>Place 2 of 3</h2>"), "{page}");
    assert!(!page.contains("<b>") && !page.contains("http:") && !page.contains("<script"));
    app.tap_all(&["More", "Delete the tournament", "Delete the tournament"]);
    assert!(app.shows("Run a tournament") && !app.shows("Your tournaments"));
}

#[test]
fn a_school_day_with_a_latecomer_a_misspelling_and_slips_that_are_undone() {
    let mut app = on_wooden_boards(&["School Mangala"], "Ayse, Bo");
    app.tap_all(&["More", "Title"]);
    app.request_text("Title", "Class 5B");
    app.tap_all(&["Done", "More", "Players", "Ayse"]);
    app.request_text("Name", "Ayşe");
    app.tap_all(&["Rename", "Start round 1", "More", "Undo", "Start round 1", "Undo the round"]);
    app.assert_shows("2 players so far");

    app.tap_all(&[
        "Start round 1",
        "More",
        "Players",
        "Bo",
        "Remove the player",
        "Remove the player",
    ]);
    assert!(app.details().contains(&"Ayşe wins by forfeit"), "{:?}", app.details());
    app.assert_shows("Lost a match by forfeit, Withdrawn");
    let exported = file(&mut app, "Export as CSV");
    assert!(exported.contains("\"0 (Ayşe, forfeit)\",Withdrawn\n"), "{exported}");
    app.tap_all(&["More", "Undo", "Remove the player", "Finish the tournament"]);
    let (label, [south, _]) = board(&app, 1);
    app.assert_shows(&format!("no result yet: \n{label}"));
    app.tap_all(&[
        "Finish the tournament",
        "More",
        "Undo",
        "Finish the tournament",
        &label,
        "3½–1½",
    ]);
    app.assert_shows(&format!(
        "1. {south}: 1 point, Buchholz 0, Sonneborn-Berger 0, 1 won, Sets 3½"
    ));

    app.tap_all(&["More", "Start round 2"]);
    app.assert_shows("without two players meeting again");
    app.tap_all(&["More", "Add a player"]);
    app.deliver("Cem");
    app.tap_all(&["Close", "More", "Players", "Bo", "Sit out the next round"]);
    app.assert_shows("Sitting out the next round: Bo");
    let mut app = app.restart();
    app.tap_all(&["Start round 2"]);
    assert!(app.shows("Class 5B") && !board(&app, 1).0.contains("Bo") && !app.shows("Resting"));
}

#[test]
fn a_german_spreadsheet_gets_semicolons_and_decimal_commas() {
    let mut app = on_wooden_boards(&[], "Ada, Bo");
    app.tap_all(&["Start round 1"]);
    app.tap_all(&[&board(&app, 1).0, "A draw"]);
    let mut app = app.kill().settings(|it| it.language = Some("de".into())).start();
    app.tap_all(&["Mehr"]);
    assert!(app.file_of("Als CSV exportieren").contains("\n1;Ada;0,5;0,5;0,25;0;0,5 (Bo);\n"));
}

/// The organiser's app, and the invitation that it shows.
pub fn organise(setup: Setup) -> (Harness, String) {
    let mut organiser = setup.start();
    organiser.tap_all(&[
        "Menu",
        "Class",
        "Run a tournament",
        "All play all",
        "Open the tournament",
    ]);
    organiser.wait_for("/?join=");
    let link = organiser.texts().join(" ");
    (organiser, link)
}

fn follow(app: &mut Harness, link: &str) {
    app.go_home();
    app.tap_all(&["Menu", "Class", "Join with a link"]);
    app.deliver(link);
    app.wait_for("Who’s playing?");
}

fn answer(app: &mut Harness, name: &str) {
    app.request_text("Your name", name);
    app.tap("Join");
}

pub fn enter(link: &str, name: &str) -> Harness {
    let mut pupil = Setup::default().start();
    follow(&mut pupil, link);
    answer(&mut pupil, name);
    pupil
}

/// The organiser, the link, and South and North with their names, at their board.
fn first_round(site: &Site) -> (Harness, String, [(Harness, String); 2]) {
    let (mut organiser, link) = organise(site.setup().size(DESKTOP));
    let mut pupils = ["ada", "bo"].map(|name| {
        let mut pupil = enter(&link, name);
        pupil.wait_for("You are in");
        (pupil, name.to_owned())
    });
    organiser.wait_for("2 players so far");
    organiser.tap("Start round 1");
    organiser.wait_for("1 board in play");
    let south = board(&organiser, 1).1[0].clone();
    pupils.sort_by_key(|(_, name)| *name != south);
    pupils.iter_mut().for_each(|(pupil, _)| pupil.wait_for("Your pit 3"));
    (organiser, link, pupils)
}

#[test]
fn a_board_says_what_the_organiser_decided_and_is_filed_so() {
    let site = Site::new();
    let (mut organiser, _, [(mut south, first), (mut north, second)]) = first_round(&site);
    south.tap("Your pit 3");
    south.wait("the move to be sent", |app| app.library()[0].game.moves().len() == 1);
    organiser.wait("the live score", |app| app.details().contains(&"Playing: 1 : 0 so far"));

    organiser.tap_all(&["More", "Players", &second, "Remove the player", "Remove the player"]);
    south.wait_for(&format!("{second} forfeits the match"));
    south.assert_shows("You win");
    organiser.wait_for("The round is over");
    organiser.tap_all(&["More", "Undo", "Remove the player"]);
    south.wait("the game to go on", |app| app.shows("Your turn") && !app.shows("forfeits"));

    organiser.tap_all(&[&format!("1. {first} – "), &format!("{second} wins")]);
    south.wait_for("The organiser entered this result");
    let filed = |app: &Harness| app.library().iter().find_map(|it| it.ending().zip(it.verdict()));
    let won = Some((Ending::Recorded(Some(Side::North)), Outcome::Win(Side::North)));
    south.wait("the result to be filed", |app| filed(app) == won);
    south.tap("Standings");
    south.wait_for(&format!("1. {second}: 1 point"));

    // North's app has been asleep since the round began.
    organiser.wait_for("The round is over");
    organiser.tap_all(&["Finish the tournament", "Finish the tournament"]);
    organiser.wait_for(&format!("{second} wins the tournament"));
    north.wait_for("Your place: 1");
    north.wait("the result to be filed", |app| filed(app) == won);
}

#[test]
fn a_latecomer_is_let_in_and_whoever_rests_is_told_after_a_restart_of_everything() {
    let mut site = Site::new();
    let (mut organiser, link, [(mut south, first), (mut north, second)]) = first_round(&site);
    let mut cy = enter(&link, "cy");
    cy.wait_for("The organiser will let you in");
    organiser.wait_for("cy would like to join");
    organiser.tap("Let in");
    cy.wait_for("You play from the next round");
    north.tap_all(&["Menu", "Resign", "Resign"]);
    south.wait_for(&format!("{second} resigned"));
    organiser.wait_for("The round is over");

    site.server = None;
    site.start();
    let mut organiser = organiser.restart();
    organiser.tap("Start round 2");
    organiser.wait_for("Resting: ");
    let (playing, resting) = if board(&organiser, 1).1.contains(&first) {
        (&mut south, &mut north)
    } else {
        (&mut north, &mut south)
    };
    resting.wait_for("You rest this round");
    wait_beside(playing, &mut cy, "cy is here");

    organiser.tap_all(&["More", "Undo", "Start round 2", "Undo the round"]);
    playing.wait_for("The round is over");
}

#[test]
fn a_seat_that_is_given_back_leaves_the_old_device_at_once() {
    let site = Site::new();
    let (mut organiser, link, [(mut old, first), (mut north, second)]) = first_round(&site);
    organiser.tap_all(&["More", "Players", &first, "Give the seat back"]);
    organiser.wait_for(&format!("{first} can now join again"));
    old.wait_for("This seat is for another device now");
    let mut new = enter(&link, &first);
    wait_beside(&mut new, &mut north, &format!("{second} is here"));
    new.assert_shows("Your turn");
}

#[test]
fn a_shared_tablet_asks_who_enters_and_a_removed_pupil_can_enter_again() {
    let site = Site::new();
    let (mut organiser, link) = organise(site.setup().size(DESKTOP));
    let _taken = Friend::follow(&link, "Ayşe");
    organiser.wait_for("1 player so far");
    let mut tablet = Setup::default().named(&["Ada"]).start();
    follow(&mut tablet, &link);
    answer(&mut tablet, "Ays\u{327}e\u{200b}");
    tablet.wait_for("Which name?");
    answer(&mut tablet, "Bo");
    tablet.wait_for("You are in, Bo");
    let names =
        |app: &Harness| Vec::from_iter(app.saved().roster.players().map(|it| it.name.clone()));
    assert_eq!(names(&tablet), ["Ada", "Bo"]);
    for name in ["Ada", "Bo"] {
        follow(&mut tablet, &link);
        tablet.tap(name);
        tablet.wait_for(&format!("You are in, {name}"));
    }
    organiser.wait_for("3 players so far");

    organiser.tap_all(&["More", "Players", "Bo", "Remove the player", "Remove the player"]);
    tablet.wait_for("You are no longer in this tournament");
    follow(&mut tablet, &link);
    tablet.tap("Bo");
    tablet.wait_for("You are in, Bo");
    organiser.wait_for("3 players so far");
}
