//! Tournaments, as their organiser and their players see them.

use mancala::PlatformRequest;

use crate::friend::{Friend, Site, wait_beside};
use crate::harness::{DESKTOP, Harness, Setup};

fn exported(app: &mut Harness) -> String {
    let PlatformRequest::Save { text, .. } = app.request_of("Export as CSV") else { panic!() };
    text
}

#[test]
fn a_class_with_wooden_boards_plays_all_rounds_through_a_restart() {
    let mut app = Setup::default().start();
    app.tap_all(&[
        "Menu",
        "Play far away",
        "Run a tournament",
        "All play all",
        "Open the tournament",
    ]);
    app.deliver("1. Ada\r\n2. =1+1\r\n3. ADA\r\n");
    app.assert_shows("ADA is in the list already");
    app.tap("Names");
    app.type_keys("cy,di");
    app.tap_all(&["Add", "More", "Players", "di", "Remove the player"]);
    app.assert_shows("3 players so far");
    app.tap_all(&["Start round 1", "1. =1+1 – cy", "cy wins", "Start round 2"]);
    app.assert_shows("Resting, with a point: cy");

    let mut app = app.restart();
    app.tap_all(&["Menu", "Play far away", "Tournament · On wooden boards"]);
    app.tap_all(&["1. Ada – =1+1", "A draw", "Start round 3", "1. cy – Ada", "Ada wins"]);
    app.tap_all(&["The round before", "The round before", "1. =1+1 – cy", "=1+1 wins"]);
    app.tap_all(&["Finish the tournament", "Finish the tournament"]);
    app.assert_shows("Ada, =1+1 share first place");
    assert!(exported(&mut app).contains("\n1,'=1+1,2.5,3.5,2.25,1,1 (cy),0.5 (Ada),1\n"));
    app.tap_all(&["More", "Delete the tournament", "Delete the tournament"]);
    assert!(app.shows("Run a tournament") && !app.shows("Your tournaments"));
}

/// The organiser's app, and the invitation that it shows.
pub fn organise(setup: Setup) -> (Harness, String) {
    let mut organiser = setup.start();
    organiser.tap_all(&[
        "Menu",
        "Play far away",
        "Run a tournament",
        "All play all",
        "Open the tournament",
    ]);
    organiser.wait_for("/?join=");
    let link = organiser.texts().join(" ");
    (organiser, link)
}

pub fn enter(link: &str, name: &str) -> Harness {
    let mut pupil = Setup::default().start();
    pupil.tap_all(&["Menu", "Play far away", "Advanced", "Join with a link"]);
    pupil.deliver(link);
    pupil.wait_for("Which name?");
    pupil.tap("Your name");
    pupil.type_keys(name);
    pupil.tap("Join");
    pupil
}

#[test]
fn pupils_are_put_at_their_boards_and_one_comes_back_on_another_device() {
    let mut site = Site::new();
    let (mut organiser, link) = organise(site.setup().size(DESKTOP));
    let mut pupils = ["ada", "bo"].map(|name| {
        let mut pupil = enter(&link, name);
        pupil.wait_for("You are in");
        pupil
    });
    let _cy = Friend::follow(&link, "cy");
    organiser.wait_for("3 players so far");
    organiser.tap("Start round 1");
    pupils[0].wait_for("You rest this round");
    pupils[1].wait_for("cy is away");
    pupils[1].tap("Your pit 3");
    pupils[1].wait("the move to be sent", |app| app.library()[0].game.moves().len() == 1);
    organiser.wait("the live score", |app| app.details().contains(&"1 : 0"));
    organiser.tap_all(&["1. bo – cy", "bo wins"]);
    organiser.wait_for("The round is over");

    site.server = None;
    site.start();
    let mut organiser = organiser.restart();
    organiser.tap("Start round 2");
    let [ada, bo] = &mut pupils;
    wait_beside(ada, &mut organiser, "bo is");
    wait_beside(bo, ada, "ada is here");
    organiser.tap_all(&["More", "Players", "ada", "Give the seat back"]);
    organiser.wait_for("ada can now join again");
    let mut ada = enter(&link, "ada");
    ada.wait_for("bo is here");
    pupils[1].tap_all(&["Menu", "Resign", "Resign"]);
    ada.wait_for("bo resigned");
    ada.tap("Standings");
    ada.wait_for("1. ada: 2 points");
    assert!(!ada.shows("Start round"));

    organiser.wait_for("The round is over");
    organiser.tap("More");
    assert!(exported(&mut organiser).contains("\n1,ada,2,"));
}
