//! Whatever brings a match merges it by its id, and says what it did.

use mancala_play::Format;
use mancala_save::{Opponent, Theme};

use crate::friend::{Site, usual_start};
use crate::harness::{Harness, Setup};
use crate::library::friends_at_one_nil;
use crate::progress::with_results;

pub fn backup(app: &mut Harness) -> String {
    app.tap_all(&["Menu", "Settings"]);
    let text = app.file_of("Export a backup");
    app.go_home();
    text
}

fn import(app: &mut Harness, backup: impl Into<Vec<u8>>, told: &str) {
    app.deliver(backup);
    app.wait_for(told);
}

#[test]
fn a_later_backup_brings_a_game_up_to_date_and_an_earlier_one_changes_nothing() {
    let (mut old, mut new) = (Setup::game("kalah", "friend").start(), Setup::default().start());
    old.type_keys("3");
    let earlier = backup(&mut old);
    old.type_keys("6");
    import(&mut new, earlier.clone(), "added 1 game");
    new.tap_all(&["Menu", "Library", "Kalah · Friend"]);
    import(&mut new, backup(&mut old), "1 game got more moves");
    import(&mut new, earlier, "All its games were here already");
    new.settle();
    assert_eq!((new.library().len(), new.moves()), (1, "3 6".into()));
    new.assert_shows("Player 2’s turn");
}

#[test]
fn a_short_game_is_not_taken_for_another_and_lines_that_differ_are_both_kept() {
    let [mut one, mut other] = ["3", "36"].map(|keys| {
        let mut app = Setup::game("kalah", "friend").start();
        app.type_keys(keys);
        app
    });
    let before = backup(&mut one);
    import(&mut other, before.clone(), "added 1 game");
    let mut third = Setup::default().start();
    import(&mut third, before, "added 1 game");
    third.tap_all(&["Menu", "Library", "Kalah · Friend"]);
    third.type_keys("1");
    one.type_keys("2");
    import(
        &mut one,
        backup(&mut third),
        "played on differently elsewhere, so both versions are kept",
    );
    assert_eq!((one.library().len(), one.moves()), (2, "3 2".into()));
}

#[test]
fn a_backups_format_leaves_the_match_in_play_alone() {
    let mut app = Setup::game("kalah", "easy").start();
    app.type_keys("3");
    import(&mut app, backup(&mut friends_at_one_nil()), "added 1 game");
    assert_eq!(
        (app.current().series.format, app.player().choices.format),
        (Format::Single, Format::BestOf(3))
    );
}

#[test]
fn an_import_brings_all_that_has_not_been_changed_here() {
    let old = Setup::game("kalah,seeds=6", "hard").named(&["Ada"]).settings(|it| {
        (it.sound, it.theme, it.text_percent) = (false, Theme::Light, 125);
    });
    let mut old = with_results(old, "2+").start();
    old.tap_all(&["Menu", "Progress", "Cherry"]);
    old.go_home();
    let mut new = Setup::first_run().settings(|it| it.text_percent = 150).start();
    import(&mut new, backup(&mut old), "added 1 game");
    new.settle();
    let (settings, player, current) = (new.saved().settings, new.player(), new.current());
    assert_eq!((settings.sound, settings.theme, settings.text_percent), (false, Theme::Light, 150));
    assert_eq!((&*player.name, player.rewards.wood.as_deref()), ("Ada", Some("cherry")));
    assert_eq!(
        (current.game.rules().to_string(), current.opponent),
        ("kalah,seeds=6".into(), "hard".parse::<Opponent>().unwrap())
    );
    assert_eq!(new.results(), ["Easy: 1 won, 0 drawn, 0 lost"]);
}

#[test]
fn another_persons_backup_adds_them_as_a_player() {
    let mut mia = with_results(Setup::default().named(&["Mia"]), "2+").start();
    let mut grandma = with_results(Setup::default().named(&["Grandma"]), "2-").start();
    import(&mut grandma, backup(&mut mia), "added 1 game");
    assert_eq!(grandma.results(), ["Easy: 0 won, 0 drawn, 1 lost"]);
    grandma.tap_all(&["Who’s playing?", "Mia", "Done"]);
    assert_eq!(Vec::from_iter(grandma.result_lines()), ["Easy: 1 won, 0 drawn, 0 lost"]);
}

#[test]
fn what_is_left_out_of_a_damaged_backup_is_said_in_the_players_language() {
    let text = backup(&mut Setup::default().with_games(3).start());
    let last_game = text.rfind("(lines:").unwrap();
    for (file, id, games) in [
        (text.replace("seats", "seats\\\"["), "import-rooms-left-out", 3),
        (text.replace("online: \"", "online: "), "import-rooms-left-out", 3),
        (text[..last_game + 40].into(), "import-cut-off", 2),
        (text[..last_game].into(), "import-cut-off", 2),
        (text[..100].into(), "import-damaged", 0),
    ] {
        let mut app = Setup::default().settings(|it| it.language = Some("tr".into())).start();
        let told = app.words().get(id);
        import(&mut app, file, &told);
        assert_eq!(app.library().len(), games, "{id}");
    }
    let mut app = Setup::default().start();
    import(
        &mut app,
        text.replacen("Guest", "Gust", 1),
        "1 damaged game was left out. The rest is imported, and added 2",
    );
}

#[test]
fn an_exported_library_adds_nothing_when_it_is_kept() {
    let mut app = friends_at_one_nil();
    app.tap("Next game");
    let mut app = with_results(app.kill(), "2+ 3-").start();
    app.deliver("Rules: oware Moves:");
    app.type_keys("e1");
    app.tap("Keep in the library");
    app.go_home();
    let before = app.library();
    app.tap_all(&["Menu", "Library", "Filter and export"]);
    let file = app.file_of("Export 5 games");
    app.deliver(file);
    app.tap_all(&["Filter and keep", "Keep these 5 games"]);
    app.assert_shows("No new game was added to your library. 5 were there already.");
    assert_eq!(app.library(), before);
}

#[test]
fn keeping_a_collection_again_adds_its_new_comment() {
    let mut app = Setup::default().start();
    let collection = crate::records::collection(3);
    let annotated = collection.replacen(" 98 ", " 98 {Too slow.} ", 1);
    for (file, told) in
        [(collection, "3 games were added"), (annotated, "1 game got more moves or notes. 2 were")]
    {
        app.deliver(file);
        app.tap_all(&["Filter and keep", "Keep these 3 games"]);
        app.assert_shows(told);
    }
    app.go_home();
    app.tap_all(&["Menu", "Library", "Filter and export"]);
    let text = app.file_of("Export 3 games");
    assert_eq!((text.matches("{Best.}").count(), text.matches("{Too slow.}").count()), (3, 1));
}

#[test]
fn a_new_device_goes_on_with_the_match_that_was_on_the_board_even_between_its_games() {
    let text = backup(&mut friends_at_one_nil());
    let mut fresh = Setup::default().start();
    import(&mut fresh, text.clone(), "added 1 game");
    fresh.wait_for("Next game");
    let mut busy = Setup::game("mangala", "friend").start();
    busy.type_keys("4");
    import(&mut busy, text, "added 1 game");
    assert_eq!(busy.moves(), "4");
    busy.tap_all(&["Menu", "Library", "Kalah · Friend", "Next game"]);
    busy.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
}

#[test]
fn a_familys_backup_leaves_a_nameless_players_results_with_them() {
    let mut family = with_results(Setup::default().named(&["Grandma", "Mia"]), "2-").start();
    let mut own = with_results(Setup::default(), "2+").start();
    import(&mut own, backup(&mut family), "added 1 game");
    assert_eq!((own.player().name, own.saved().roster.players().count()), (String::new(), 3));
    assert_eq!(own.results(), ["Easy: 1 won, 0 drawn, 0 lost"]);
}

#[test]
fn only_a_backup_for_a_new_device_holds_the_seats() {
    let site = Site::new();
    let (mut app, _sam) = site.join(site.setup(), "kalah", &usual_start());
    app.tap_all(&[
        "Back",
        "Back",
        "Menu",
        "Class",
        "Run a tournament",
        "On wooden boards",
        "Open the tournament",
    ]);
    app.go_home();
    let stored = std::fs::read(app.setup.path().join("online.json")).unwrap();
    let stored: serde_json::Value = serde_json::from_slice(&stored).unwrap();
    let token = stored["online"]["seats"][0]["ticket"]["token"].as_str().unwrap();
    let plain = backup(&mut app);
    app.tap_all(&["Menu", "Settings"]);
    let moving = app.file_of("Move to a new device");
    assert!(!plain.contains(token) && moving.contains(token));

    let mut new = Setup::default().start();
    import(&mut new, plain, "added 1 game");
    new.tap_all(&["Menu", "Class"]);
    new.assert_shows("Tournament · On wooden boards");
    new.tap_all(&["Back", "Play far away"]);
    assert!(!new.shows("Kalah · Sam"));
    for _ in 0..2 {
        import(&mut new, moving.clone(), "here already");
        new.wait_for("Kalah · Sam");
    }
    assert_eq!(new.labels().filter(|it| it.starts_with("Kalah · Sam")).count(), 1);
}
