//! What the animals say, and how Rabbit teaches.

use mancala::Words;
use mancala_coach::Guide;
use mancala_rules::Rules;
use mancala_save::Told;

use crate::harness::{Harness, Setup};

/// South can sow 6, 5 and 6 into their store.
const CHAIN: &str = "1,1,1,1,2,1/4,4,4,4,4,4 9 8 S";

fn played(setup: Setup) -> Setup {
    setup.prepared(|save, _| {
        save.roster.active_mut().progress.told.extend(Rules::games().map(Told::tutorial));
    })
}

fn first_run_in(language: &str) -> Harness {
    let mut setup = Setup::first_run();
    setup.launch.languages = vec![language.into()];
    setup.start()
}

#[test]
fn an_animal_greets_briefly_unless_it_is_silenced() {
    let mut app = played(Setup::game("kalah", "3")).start();
    app.assert_shows("Ribbit! Jump right in!");
    app.pass_seconds(5);
    assert!(!app.shows("Ribbit"));
    let app = played(Setup::game("kalah", "3")).settings(|it| it.animals_talk = false).start();
    assert!(!app.shows("Ribbit"));
}

#[test]
fn a_long_chain_is_remarked_on_once_even_after_undo_or_a_restart() {
    let is_remarked = |app: &mut Harness| {
        let mut seconds = 0..6;
        seconds.any(|_| {
            app.pass_seconds(1);
            app.shows("What a lot of hops!")
        })
    };
    let mut app = played(Setup::position("kalah", "easy", CHAIN)).start();
    app.type_keys("6 5 6 ");
    assert!(is_remarked(&mut app));
    app.type_keys("u 6 ");
    assert_eq!(app.moves(), "6 5 6");
    assert!(!is_remarked(&mut app));
    let mut app = app.restart();
    app.type_keys("u 6 ");
    assert!(!is_remarked(&mut app));
}

#[test]
fn rabbit_points_out_the_first_extra_turn_and_the_first_capture_and_no_later_one() {
    let setup = Setup::position("kalah", "1", "1,0,1,1,2,1/4,4,4,4,4,4 9 9 S");
    let mut app = setup.prepared(|save, _| save.roster.active_mut().progress.told.clear()).start();
    app.type_keys("6 ");
    app.assert_shows("Rabbit: Last stone in your store: go again!");
    app.type_keys("5 ");
    assert!(!app.shows("Rabbit:"));
    app.type_keys("1 ");
    app.assert_shows("Rabbit: A capture!");
    app.settle();
    assert!(app.player().progress.told.is_superset(&[Told::ExtraTurn, Told::Capture].into()));
}

#[test]
fn the_first_game_follows_the_language_and_the_welcome_offers_the_others() {
    for (language, game) in [("tr", "mangala"), ("id", "congkak"), ("kk", "toguz"), ("de", "kalah")]
    {
        let app = first_run_in(language);
        assert_eq!(app.current().game.rules().name(), game);
        app.assert_shows(&app.name_of(game.parse().unwrap()));
    }
    let mut app = first_run_in("en");
    app.tap_all(&["More games", "Oware"]);
    let mut app = app.restart();
    app.tap("Learn to play");
    app.assert_shows("Get more stones into your store");
    assert_eq!(app.current().game.rules().name(), "oware");
}

#[test]
fn each_game_offers_its_tutorial_until_a_move_is_made_in_it() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("1 u ");
    assert!(!app.shows("Learn to play"));
    app.tap_all(&["Kalah", "Mangala", "Play"]);
    app.assert_shows("Learn to play");
}

#[test]
fn no_step_of_a_lesson_has_more_than_ten_words() {
    let lessons = Rules::games().flat_map(|game| Guide::of(game).tutorial);
    let ids = lessons.flat_map(|it| [it.words.to_owned(), format!("{}-done", it.words)]);
    let ids = Vec::from_iter(
        ids.chain(["lesson-goal", "first-extra-turn", "first-capture"].map(String::from)),
    );
    let stones = fluent_bundle::FluentArgs::from_iter([("stones", 6)]);
    let too_long = |words: &Words| {
        let steps = ids.iter().map(|id| words.format(id, Some(&stones)));
        Vec::from_iter(steps.filter(|step| step.split(' ').filter(|&it| it != "—").count() > 10))
    };
    for language in ["en", "de", "es", "fr", "id", "kk", "ru", "tr"] {
        assert_eq!(too_long(first_run_in(language).words()), [""; 0]);
    }
}
