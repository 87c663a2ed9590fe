//! What the board must show of the games that differ most from Kalah.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use mancala_rules::{Outcome, Position, Rules, Side};
use mancala_save::FirstMove;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use crate::access::assert_touchable;
use crate::friend::Site;
use crate::harness::{DESKTOP, Harness, PHONE, Setup};
use crate::playing::play_out;
use crate::tournaments::enter;

/// The last games in the list.
const LATER: [&str; 4] = ["Congkak", "Pallanguzhi", "Bohnenspiel", "Bestemshe"];

fn choose(app: &mut Harness, game: &str) {
    if !app.labels().any(|label| label == game) {
        app.tap_all(&["More games"]);
    }
    app.tap(game);
}

/// Each player taps any pit with stones on their turn, until all have seen the end.
fn play_by_touch(players: &mut [Harness]) {
    let (mut chance, began) = (SmallRng::seed_from_u64(1), Instant::now());
    while !players.iter().all(|app| app.shows("Game over")) {
        assert!(began.elapsed().as_secs() < 240, "stuck at {:#?}", players[0].texts());
        if players.len() > 1 && !players.iter().any(|app| app.shows("Your turn")) {
            // A move is on its way.
            std::thread::sleep(Duration::from_millis(25));
        }
        for app in &mut *players {
            app.type_keys(" ");
            let pits =
                app.labels().filter(|it| it.starts_with("Your pit") && !it.ends_with("empty"));
            let pits =
                BTreeSet::from_iter(pits.filter(|_| app.shows("Your turn")).map(String::from));
            if let Some(pit) = pits.iter().choose(&mut chance) {
                let at = app.find(pit);
                app.tap_at(at);
            }
        }
    }
}

/// Returns the end that both have kept.
fn assert_both_play_it_out(mut players: [Harness; 2], name: &str) -> Position {
    play_by_touch(&mut players);
    let [one, other] = players.map(|mut app| {
        app.wait("the end to be kept", |app| app.library().iter().any(|it| it.ending().is_some()));
        app.library().remove(0).game
    });
    assert_eq!((&one, one.rules().name()), (&other, &*name.to_lowercase()));
    *one.position()
}

#[test]
fn every_game_is_chosen_from_the_list_and_fits_a_phone() {
    let mut app = Setup::default().start();
    let names = [&["Kalah", "Mangala", "Oware", "Toguz Korgool", "Avalanche"][..], &LATER].concat();
    assert_eq!(names.len(), Rules::games().count());
    for (pair, game) in names.windows(2).zip(Rules::games().skip(1)) {
        app.tap(pair[0]);
        choose(&mut app, pair[1]);
        app.tap("Play");
        assert_eq!(app.current().game.rules(), game);
        assert_touchable(&mut app, 48.0);
    }
}

#[test]
fn the_chooser_folds_all_but_two_games_away_and_says_where_each_is_from() {
    let mut app = Setup::default().start();
    app.tap("Kalah");
    assert!(app.shows("Mangala") && !app.shows("Congkak"));
    app.tap("More games");
    assert!(app.details().contains(&"South-East Asia\nAlso Congklak, Dakon, Sungka"));
}

#[test]
fn whole_games_by_touch_against_the_computer() {
    for name in LATER {
        let mut app = Setup::game(&name.to_lowercase(), "easy").start();
        play_by_touch(std::slice::from_mut(&mut app));
        assert!(app.current().game.position().outcome().is_some(), "{name}");
    }
}

#[test]
fn whole_games_by_touch_online() {
    let site = Site::new();
    for name in &LATER[..2] {
        let mut host = site.setup().start();
        host.tap_all(&["Menu", "Play far away", "Invite a friend"]);
        choose(&mut host, name);
        host.tap("Open the room");
        host.wait_for("/?join=");
        let mut guest = site.setup().start();
        guest.tap_all(&["Menu", "Play far away", "Advanced", "Join with a link"]);
        guest.deliver(host.texts().join(" "));
        assert_both_play_it_out([host, guest], name);
    }
}

#[test]
fn whole_games_by_touch_in_a_tournament() {
    let site = Site::new();
    for name in &LATER[2..] {
        let mut organiser = site.setup().size(DESKTOP).start();
        organiser.tap_all(&["Menu", "Class", "Run a tournament"]);
        choose(&mut organiser, name);
        organiser.tap("Open the tournament");
        organiser.wait_for("/?join=");
        let link = organiser.texts().join(" ");
        let pupils = ["ada", "bo"].map(|name| {
            let mut pupil = enter(&link, name);
            pupil.wait_for("You are in");
            pupil
        });
        organiser.wait_for("2 players so far");
        organiser.tap("Start round 1");
        let end = assert_both_play_it_out(pupils, name);
        organiser.wait_for("The round is over");
        let [south, north] =
            if organiser.shows("1. ada – bo") { ["ada", "bo"] } else { ["bo", "ada"] };
        organiser.assert_shows(&match end.outcome() {
            Some(Outcome::Win(Side::South)) => format!("2. {north}: 0 points"),
            Some(Outcome::Win(Side::North)) => format!("2. {south}: 0 points"),
            _ => "1. bo: 0.5 points".into(),
        });
    }
}

#[test]
fn congkak_is_the_mirror_image_of_kalah_either_way_up() {
    let mut app = Setup::game("congkak", "easy").size(DESKTOP).start();
    let places =
        |app: &mut Harness| ["Your pit 1", "Your pit 7", "Your store"].map(|it| app.find(it));
    let [first, last, store] = places(&mut app);
    assert!(store.x < last.x && last.x < first.x && first.y > store.y);
    app.resize(PHONE);
    let [first, last, store] = places(&mut app);
    assert!(store.y > last.y && last.y > first.y && first.x > store.x);
    app.tap_at(first);
    assert_eq!(app.moves(), "1");
}

#[test]
fn the_person_starts_every_game_of_congkak_against_the_computer_unless_they_choose_otherwise() {
    for (first_move, starter) in
        [(FirstMove::Alternate, Side::South), (FirstMove::Far, Side::North)]
    {
        let mut app =
            Setup::game("congkak", "easy").choices(|it| it.first_move = first_move).start();
        app.type_keys("2n");
        let first = app.current().id;
        app.press(Key::Enter);
        assert_ne!(app.current().id, first);
        assert_eq!(app.current().game.start().turn(), Some(starter));
    }
}

#[test]
fn mangala_calls_a_claimed_pit_a_kale() {
    let mut app = Setup::game("mangala", "friend").start();
    app.tap_all(&["Mangala", "House rules", "The pit becomes your kale", "Play"]);
    assert!(app.current().game.rules().claims_pits());

    let mut app =
        Setup::position("mangala,kale", "friend", "1,0,0,0,0,3/2,4,0,0,0,0 19 19 S").start();
    app.assert_shows("With kale");
    app.tap("Player 1’s pit 6");
    app.wait_for("it is Player 1’s kale");
    app.settle();
    app.tap("Player 2’s pit 1, empty, Player 1’s kale");
    app.assert_shows("That pit is your opponent’s kale");
}

#[test]
fn bohnenspiel_says_why_a_run_of_pits_is_taken() {
    let mut app =
        Setup::position("bohnenspiel", "friend", "2,1,3,1,0,0/1,0,0,0,0,0 30 34 S").start();
    app.tap("Player 1’s pit 1");
    app.wait_for("Last stone made 2, 4 or 6: Player 1 takes 6");
}

#[test]
fn the_other_games_are_played_to_the_end() {
    for (rules, position) in [
        ("oware", "1,2,0,1,3,2/2,1,0,4,1,1 15 15 S"),
        ("toguz", "1,2,0,1,3,2,0,1,4/2,1,0,4,1,1,2,2,1 67 67 S"),
        ("avalanche", "3,3,3,3,3,3/3,3,3,3,3,3 0 0 S"),
    ] {
        let mut app = Setup::position(rules, "easy", position).start();
        play_out(&mut app, |app, _, pit| app.type_keys(&pit.to_string()));
        app.assert_shows("Rematch");
    }
}

#[test]
fn a_tuzdyk_is_marked_with_its_owner() {
    let position = "9,0,0,0,0,0,0,0,1/2,9,0,0,0,0,0,0,0 70 71 S";
    let mut app = Setup::position("toguz", "friend", position).start();
    app.tap("Player 1’s pit 9");
    app.wait_for("it is Player 1’s tuzdyk");
    app.settle();
    app.tap("Player 2’s pit 1, empty, Player 1’s tuzdyk");
    app.assert_shows("That pit is your opponent’s tuzdyk");
}

#[test]
fn oware_says_when_the_opponent_must_be_fed_or_is_spared() {
    let mut app = Setup::position("oware", "friend", "1,0,0,0,0,1/0,0,0,0,0,0 23 23 S").start();
    app.assert_shows("the move must feed it");
    app.tap("Player 1’s pit 1");
    app.assert_shows("You must feed it");
    assert_eq!(app.moves(), "");

    let mut app = Setup::position("oware", "friend", "1,0,0,0,0,2/1,2,0,0,0,0 21 21 S").start();
    app.type_keys("6 ");
    app.assert_shows("That would take every stone, so it takes none");
}

#[test]
fn oware_says_when_a_repetition_ends_the_game() {
    let mut app = Setup::position("oware", "friend", "0,0,0,0,0,1/0,0,0,0,0,1 23 23 S").start();
    app.type_keys("661122334455");
    app.wait_for("This position has come before");
    app.wait_for("It’s a draw");
}

#[test]
fn a_random_start_is_offered_and_dealt_afresh() {
    let mut app = Setup::game("avalanche", "friend").start();
    app.tap("Avalanche");
    app.tap_all(&["House rules", "Random start", "Play"]);
    let first = *app.current().game.start();
    assert_ne!(first, Position::start(first.rules()));
    app.type_keys("n");
    assert_ne!(*app.current().game.start(), first);
}
