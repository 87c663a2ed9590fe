//! What a released build wrote opens whole. Each folder of `samples` has what one release stored on
//! a device and its server's database, in which only the rooms' expiry was put off.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use mancala::PlatformRequest;
use mancala_play::Format;
use mancala_rules::Rules;
use mancala_save::{GameView, Settings, Speed, Theme};

use crate::friend::Site;
use crate::harness::{Harness, Setup};

#[test]
fn the_first_releases_save_room_and_database_open_whole() {
    let (site, setup) = (site_on("first-release"), Setup::default());
    for name in ["save.ron", "online.json"] {
        fs::write(setup.path().join(name), sample(&format!("first-release/{name}"), &site))
            .unwrap();
    }

    // Twice, since the first start migrates.
    let mut app = setup.start().restart();
    app.wait_for("Waiting for Friend to come back");
    app.assert_shows("Your pit 2, empty");
    app.tap_all(&["Back", "Back"]);
    assert_eq!((app.current().game.rules().name(), app.moves()), ("oware", "1 4".into()));

    let kept = app.library().into_iter().map(|it| {
        format!("{} {} {} {:?}", it.game.rules(), it.opponent, it.game.moves().len(), it.ending())
    });
    let expected = [
        "oware friend 2 None",
        "kalah online 2 None",
        "kalah,seeds=6 friend 2 None",
        "mangala friend 1 Some(PlayedOut)",
        "kalah easy 1 Some(PlayedOut)",
    ];
    assert_eq!(Vec::from_iter(kept), expected);
    assert_eq!(app.results(), ["Easy: 1 won, 0 drawn, 0 lost", "Player 1 1 – 0 Player 2"]);
    app.tap_all(&["Back", "Back", &app.name_of(app.current().game.rules()), "Kalah", "Play"]);
    assert_eq!(app.moves(), "2 3");
}

#[test]
fn the_second_releases_data_folder_and_database_open_whole() {
    let (site, setup) = (site_on("second-release"), Setup::first_run());
    for name in ["save.ron", "games-0.ron", "games-1.ron", "online.json", "window.txt"] {
        let text = sample(&format!("second-release/data/{name}"), &site);
        fs::write(setup.path().join(name), text).unwrap();
    }

    // Twice, so that what a first start writes is read as well.
    let mut app = setup.start().restart();
    app.wait_for("Waiting for Sam to come back");
    app.tap_all(&["Back", "Back"]);
    assert_eq!(app.moves(), "6 6 6 5");
    let choices = app.player().choices;
    assert_eq!(choices.opponent().to_string(), "friend");
    assert_eq!(choices.computer().to_string(), "hard");
    assert_eq!(choices.rules(Rules::default()).to_string(), "kalah,seeds=3,no-capture");
    assert!(app.player().paused("oware".parse().unwrap()).is_some());
    assert_holds_the_second_release(app);
}

#[test]
fn the_second_releases_backup_imports_whole() {
    let site = site_on("second-release");
    let mut app = Setup::default().start();
    app.deliver(sample("second-release/backup.txt", &site));
    app.wait_for("added 13 games");
    assert_holds_the_second_release(app.restart());
}

/// It begins at the board.
fn assert_holds_the_second_release(mut app: Harness) {
    let (settings, player) = (app.saved().settings, app.player());
    let (choices, progress) = (player.choices, player.progress);
    assert_eq!((choices.format, choices.clock), (Format::BestOf(3), "180+2".parse().ok()));
    assert_eq!(Vec::from_iter(app.saved().roster.players().map(|it| &*it.name)), ["Ada", "Bo"]);
    let expected = Settings {
        speed: Speed::Fast,
        sound: false,
        language: Some("en".into()),
        theme: Theme::Light,
        reduced_motion: true,

        ..Settings::default()
    };
    assert_eq!(settings, expected);
    assert_eq!(Vec::from_iter(progress.lessons), ["mangala-lesson-sow"]);
    assert_eq!(Vec::from_iter(progress.puzzles), ["375e79c9", "8b2d97c8"]);
    assert_eq!(Vec::from_iter(progress.hinted), ["375e79c9"]);

    assert_eq!(
        BTreeSet::from_iter(app.library().iter().map(summary)),
        SECOND_GAMES.map(String::from).into()
    );
    assert_eq!(app.library().len(), SECOND_GAMES.len());
    assert_eq!(app.results(), SECOND_RESULTS);

    // The two games with analysis.
    app.tap_all(&["Back", "Library", "Filter and export"]);
    let PlatformRequest::Save { text, .. } = app.request_of("Export 13 games") else {
        panic!("not a file");
    };
    assert!(text.contains("6 (2!? {Worth a try}) 3") && text.contains("76(10) {Best.}"), "{text}");

    app.tap_all(&["Mangala · Friend"]);
    app.assert_shows("Game 2 of 3 · Ada 1 – 0 Bo");
    assert!(app.shows("Ada: 2:") && app.shows("Bo: 2:"), "{:?}", app.texts());

    app.tap_all(&["Menu", "Class", "Tournament · On wooden boards"]);
    for text in ["Round 2 of 3", "2. Ada – Bo", "1. Ada: 1 point,", "2. Çağrı: 0.5 points"] {
        app.assert_shows(text);
    }

    // Only the server knows the score on a board, and who is away.
    app.tap_all(&["Back", "Tournament · Mangala"]);
    app.wait("the live score", |app| app.details().contains(&"Playing: 0 : 0 so far"));
    app.assert_shows("1. Emre: 1.5 points");
    app.tap_all(&["1. Cy – Di", "Cy wins"]);
    app.wait_for("1. Cy: 2 points");

    app.tap_all(&["Back", "Back", "Menu", "Play far away", "Pallanguzhi · Sam"]);
    app.wait_for("Waiting for Sam to come back");
    app.assert_shows("Your store, 9 stones");
    app.assert_shows("Ada: 15:10 left");
}

const SECOND_GAMES: [&str; 13] = [
    "pallanguzhi online Ada/Sam 2 None 2027-01-02",
    "bestemshe online Ada/Sam 1 Some(Drawn) 2027-01-02",
    "bohnenspiel online Ada/Sam 1 Some(Resigned(South)) 2027-01-02",
    "mangala,kale friend Ada/Bo 4 None 2027-01-02 clock",
    "mangala,kale friend Ada/Bo 36 Some(PlayedOut) 2027-01-02",
    "toguz friend Aida/İlyas 2 Some(Recorded(Some(North))) 2026-02-27 imported",
    "congkak friend Ada/Bo 1 Some(OutOfTime(North)) 2027-01-02 clock",
    "kalah,avalanche hard Ada/ 53 Some(PlayedOut) 2027-01-02",
    "toguz friend Ada/Bo 36 Some(Agreed) 2027-01-02",
    "oware 4 Ada/ 5 None 2027-01-02",
    "kalah,seeds=3,no-capture 4 Ada/ 52 None 2027-01-02 practice",
    "kalah,seeds=3,no-capture 4 Ada/ 54 Some(PlayedOut) 2027-01-02 helped",
    "kalah easy Ada/ 24 Some(PlayedOut) 2027-01-02",
];

const SECOND_RESULTS: [&str; 8] = [
    "Easy: 1 won, 0 drawn, 0 lost",
    "Hedgehog: 1 won, 0 drawn, 0 lost",
    "Ada 1 – 0 Bo",
    "Ada 1 – 0 Bo",
    "Hard: 0 won, 0 drawn, 1 lost",
    "Ada 1 – 0 Bo",
    "Sam, online: 1 won, 0 drawn, 0 lost",
    "Sam, online: 0 won, 1 drawn, 0 lost",
];

fn summary(saved: &GameView) -> String {
    let (rules, moves) = (saved.game.rules(), saved.game.moves().len());
    let (opponent, names, ending) = (saved.opponent, saved.names.join("/"), saved.ending());
    let mut line = format!("{rules} {opponent} {names} {moves} {ending:?} {}", saved.date.unwrap());
    for (is_so, mark) in [
        (saved.clock.is_some() && opponent != mancala_save::Opponent::Online, " clock"),
        (saved.helped, " helped"),
        (saved.is_practice(), " practice"),
        (saved.is_record(), " imported"),
    ] {
        if is_so {
            line += mark;
        }
    }
    line
}

fn path_of(sample: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/samples").join(sample)
}

/// With `site` in place of the server that the sample was made on.
fn sample(name: &str, site: &Site) -> String {
    let text = fs::read_to_string(path_of(name)).unwrap();
    text.replace("http://127.0.0.1:17878", &site.address().to_string())
}

/// A server on a copy of a release's database.
fn site_on(release: &str) -> Site {
    let database = path_of(release).join("rooms.sqlite");
    Site::with(|config| {
        fs::copy(database, &config.database).unwrap();
    })
}
