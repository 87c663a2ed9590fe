//! Rules, the tutorial, tips and puzzles.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action, Node};
use mancala_coach::{Exercise, Guide, Puzzle};
use mancala_rules::{Position, Rules};

use crate::access::tab_to;
use crate::harness::{DESKTOP, Harness, PHONE, Setup, game_of, text_of};

/// South gives away a win by 2 with the first move, which is pit 1 in place of pit 5.
const ENDGAME: &str = "4,0,0,1,3,0/0,3,0,2,0,3 17 15 S";

fn solve_by_touch(app: &mut Harness, exercise: &Exercise) {
    for pit in exercise.answer() {
        app.settle();
        app.tap(&format!("Your pit {pit}"));
    }
    app.settle();
}

/// The board at the end of a game that the person threw away.
pub fn finished_game() -> Setup {
    let mut setup = Setup::position("kalah", "easy", ENDGAME);
    let game = &mut setup.launch.initial_game.as_mut().unwrap().game;
    *game = game_of(*game.start(), |_| Some(0));
    setup
}

#[test]
fn the_tutorial_is_offered_once_and_leaves_the_game_alone() {
    for game in Rules::games() {
        let mut app = Setup::game(game.name(), "easy").start();
        app.tap("Learn to play");
        let lessons = Guide::of(game).tutorial;
        for (number, lesson) in (1..).zip(&lessons) {
            app.assert_shows(&format!("{number}/{}", lessons.len()));
            solve_by_touch(&mut app, &lesson.exercise);
            app.tap(if number < lessons.len() { "Next" } else { "Play a game" });
        }
        app.assert_shows("Your turn");
        assert!(!app.shows("Learn to play"));
        assert_eq!(app.moves(), "");
        assert_eq!(app.player().progress.lessons.len(), lessons.len());
    }
}

#[test]
fn a_miss_can_be_tried_again_with_a_hint_and_the_tutorial_resumes() {
    let mut app = Setup::default().start();
    app.tap("Learn to play");
    app.type_keys("1");
    let mut app = app.restart();
    app.tap("Learn to play");
    app.assert_shows("Go again · 2/5");
    app.type_keys("1 ");
    app.assert_shows("Not quite");
    app.assert_shows("Drop your last stone in your store.");
    assert_eq!(app.player().progress.lessons.len(), 1);
    app.type_keys("h");
    app.assert_shows("Try pit 4");
    app.type_keys("4 ");
    app.assert_shows("you go again!");
    app.press(Key::Enter);
    app.assert_shows("Capture · 3/5");
}

#[test]
fn a_lesson_points_the_way_and_keeps_its_instruction_through_a_slip() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Learn", "Tutorial"]);
    app.settle();
    assert!(
        app.shows("Get more stones") && app.shows("This is your store") && !app.shows("Try pit")
    );
    app.tap("Next");
    app.settle();
    assert!(app.shows("Try pit 5") && !app.shows("This is your store"));
    app.tap("Your store");
    app.settle();
    assert!(!app.shows("Sow · 1/5"), "the refusal takes the title’s place");
    app.assert_shows("Tap a ringed pit");
    app.type_keys("5 ");
    app.tap("Next");
    app.settle();
    assert!(!app.shows("Try pit") && !app.shows("This is your store"));
    app.type_keys("1 ");
    app.tap("Try again");
    app.settle();
    app.assert_shows("Try pit 4");
}

/// The bounds of the learner's first and last pit.
fn row_ends(app: &Harness, rules: Rules) -> [accesskit::Rect; 2] {
    [1, Position::start(rules).board().width()].map(|pit| {
        let label = format!("Your pit {pit},");
        let is_it = |node: &&Node| text_of(node).is_some_and(|text| text.starts_with(&label));
        app.nodes().find(is_it).and_then(Node::bounds).unwrap()
    })
}

#[test]
fn every_lesson_fits_a_small_phone_with_pits_as_large_as_a_finger() {
    for game in Rules::games() {
        let mut app = Setup::game(game.name(), "easy").size(UVec2::new(360, 640)).start();
        app.tap_all(&["Menu", "Learn", "Tutorial", "Next"]);
        for lesson in Guide::of(game).tutorial {
            app.settle();
            let [first, last] = row_ends(&app, game);
            assert!(first.width().min(first.height()) >= 47.9, "{}: {first:?}", lesson.id);
            let buttons = f64::from(app.find("Hint").y - 24.0);
            let (top, foot) = if game.clockwise() { (first, last) } else { (last, first) };
            assert!(top.y1 < foot.y0 && foot.y1 < buttons, "{}: {foot:?}", lesson.id);
            app.type_keys(&format!("{} ", lesson.exercise.answer()[0]));
            app.press(Key::Enter);
        }
    }
}

#[test]
fn a_picture_lies_the_way_that_the_board_does() {
    for path in [&["Learn", "Rules"][..], &["Learn", "Tutorial"], &["Learn", "Tips", "Count"]] {
        let mut app = Setup::default().settings(|it| it.text_percent = 200).start();
        app.tap("Menu");
        app.tap_all(path);
        for size in [PHONE, UVec2::new(844, 390), UVec2::new(768, 1024), DESKTOP] {
            app.resize(size);
            app.settle();
            let [first, last] = row_ends(&app, Rules::default());
            assert_eq!(last.y1 < first.y0, size.y > size.x, "{path:?} at {size}");
        }
    }
}

#[test]
fn a_puzzle_that_took_a_hint_is_marked_until_it_is_solved_without() {
    let puzzle = &Puzzle::ladder(Rules::default())[0];
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Puzzles"]);
    app.assert_shows("Start with puzzle 1");
    for (label, keys, hinted) in [
        ("1", "hu", true),
        ("Puzzle 1, solved with a hint", "", false),
        ("Puzzle 1, solved", "h", false),
    ] {
        app.tap(label);
        app.type_keys(keys);
        solve_by_touch(&mut app, &puzzle.exercise);
        app.press(Key::Escape);
        assert_eq!(app.player().progress.hinted.contains(&puzzle.id), hinted, "{label}");
        assert_eq!(app.shows("A bulb marks the one"), hinted);
        app.assert_shows("1 of 60 solved");
    }
}

#[test]
fn the_rules_follow_the_house_rules_and_their_pictures_move() {
    let mut app = Setup::game("kalah,seeds=6,no-capture", "easy").start();
    app.tap_all(&["Menu", "Learn", "Rules"]);
    app.assert_shows("Every pit starts with 6 stones");
    app.assert_shows("By your house rule, nothing is captured");
    assert!(!app.shows("Capturing"));
    for _ in 0..2 {
        tab_to(&mut app, "Watch");
    }
    for _ in 0..2 {
        app.press(Key::Enter);
        app.frames(6);
        assert!(!app.is_still());
        app.settle();
        app.assert_shows("You sowed pit 6, 10 stones");
    }
    assert_eq!(app.moves(), "");
}

#[test]
fn every_entry_of_every_guide_has_its_words() {
    for game in Rules::games() {
        let path = |name| format!("{}/assets/locales/en/{name}.ftl", env!("CARGO_MANIFEST_DIR"));
        let messages =
            [game.name(), "lessons"].map(|it| std::fs::read_to_string(path(it)).unwrap()).concat();
        let choices = game.house_rules().iter().flat_map(|rule| rule.choices);
        for guide in choices.filter_map(|it| game.with(it)).chain([game]).map(Guide::of) {
            let read = guide.topics.iter().map(|it| it.id).chain(guide.questions);
            let wanted = (read.map(|id| (id, &["", "-title"][..])))
                .chain(guide.tutorial.iter().map(|it| (it.words, &["", "-title", "-done"][..])))
                .chain(guide.tips.iter().map(|it| (it.id, &["", "-title", "-done", "-task"][..])));
            for (id, parts) in wanted {
                for part in parts {
                    assert!(messages.contains(&format!("\n{id}{part} = ")), "{id}{part}");
                }
            }
            let lessons =
                guide.tutorial.iter().chain(&guide.tips).map(|it| (it.words, it.numbered));
            for (id, numbered) in lessons.chain(guide.topics.iter().map(|it| (it.id, it.numbered)))
            {
                let starts = ["", "-task", "-done"].map(|part| format!("{id}{part} = "));
                let mut lines =
                    messages.lines().filter(|line| starts.iter().any(|it| line.starts_with(it)));
                let names_a_pit =
                    |line: &str| (1..=9).any(|pit| line.contains(&format!("it {pit}")));
                assert_eq!(lines.any(names_a_pit), numbered, "{id}");
            }
        }
    }
}

#[test]
fn every_game_shows_its_rules_and_solves_a_puzzle_on_a_phone() {
    for game in Rules::games() {
        let mut app = Setup::game(game.name(), "easy").size(PHONE).start();
        app.tap_all(&["Menu", "Learn", "Rules"]);
        app.assert_shows("Common questions");
        app.tap_all(&["Back", "Back", "Puzzles", "1"]);
        solve_by_touch(&mut app, &Puzzle::ladder(game)[0].exercise);
        assert_eq!(app.player().progress.puzzles.len(), 1, "{game}");
    }
}

#[test]
fn a_tips_position_can_be_played_on_without_losing_the_game_on_the_table() {
    let mut app = Setup::game("kalah", "friend").start();
    app.type_keys("2 ");
    app.tap_all(&["Menu", "Learn", "Tips", "The usual opening"]);
    app.type_keys("3");
    app.settle();
    app.assert_shows("Play pit 3, then pit 6");
    app.type_keys("6 ");
    app.tap("Play on");

    assert!(app.moves().starts_with("3 6"));
    assert_eq!(app.library()[1].game.moves().len(), 1);
    assert!(app.player().progress.lessons.contains("kalah-tip-opening"));
}

#[test]
fn a_puzzle_is_solved_by_keyboard_alone_and_stays_solved() {
    let ladder = Puzzle::ladder("mangala".parse().unwrap());
    let mut app = Setup::game("mangala", "easy").start();
    for label in ["Menu", "Puzzles", "1"] {
        tab_to(&mut app, label);
        app.press(Key::Enter);
    }
    for puzzle in &ladder[..2] {
        for pit in puzzle.exercise.answer() {
            app.type_keys(&format!("{pit} "));
        }
        app.press(Key::Enter);
    }
    app.assert_shows("Puzzle 3");
    let mut app = app.restart();
    app.tap_all(&["Menu", "Puzzles"]);
    app.assert_shows("2 of 60 solved");
    app.assert_shows("Puzzle 2, solved");
}

#[test]
fn todays_puzzle_can_be_solved_by_its_hints() {
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Puzzles", "Today’s puzzle"]);
    for _ in 0..12 {
        if !app.shows("Done") {
            app.type_keys("h");
            let hint = app.texts().into_iter().find_map(|it| it.strip_prefix("Try pit "));
            let keys = format!("{} ", hint.unwrap());
            app.type_keys(&keys);
        }
    }
    app.tap("Done");
    assert_eq!(app.details(), ["Solved with a hint. There is a new one tomorrow."]);
    app.assert_shows("0 of 60 solved");
    app.assert_shows("Days stamped this week: 1");
}

#[test]
fn a_solved_puzzle_plays_its_win_out() {
    let ladder = Puzzle::ladder(Rules::default());
    let mut wins = ladder.iter().zip(1..).filter_map(|(puzzle, number)| match puzzle.goal {
        mancala_coach::Goal::Win { margin } => Some((puzzle, number, margin)),
        _ => None,
    });
    let (puzzle, number, margin) = wins.next().unwrap();
    let mut app = Setup::default().start();
    app.tap_all(&["Menu", "Puzzles", &format!("{number}")]);
    solve_by_touch(&mut app, &puzzle.exercise);
    app.wait_for(&format!("Your store, {} stones", 24 + margin / 2));
    app.wait_for(&format!("Opponent’s store, {} stones", 24 - margin / 2));
    app.assert_shows("with best play");
}

#[test]
fn a_drag_that_scrolls_a_lesson_plays_no_move() {
    let mut app = Setup::default().settings(|it| it.text_percent = 200).start();
    app.tap("Learn to play");
    app.settle();
    let from = app.find("Your pit 5");
    app.touch(TouchPhase::Started, from);
    for step in 1..=4 {
        app.frame();
        app.touch(TouchPhase::Moved, from - Vec2::Y * 20.0 * step as f32);
    }
    app.frame();
    app.touch(TouchPhase::Ended, from - Vec2::Y * 80.0);
    app.settle();
    assert!(app.find("Your pit 5").y < from.y - 40.0);
    app.assert_shows("Your pit 5, 4 stones");
}

#[test]
fn a_bad_record_is_explained_in_the_players_language() {
    let mut app = Setup::default().settings(|it| it.language = Some("tr".into())).start();
    for (text, message) in [
        ("Rules: kalah Moves: 3 3".into(), "2. hamle oynanamaz: 3. kuyu boş"),
        ("Rules: kalah Moves: 3 7".into(), "2. hamle oynanamaz: 7. kuyu"),
        ("Rules: kalah Moves: x".into(), "1. hamle “x”"),
        ("Rules: kalah Moves: 3 Score: 5-5".into(), "Hamleler 1-0 sonucunu"),
        ("Rules: go Moves:".into(), "“Rules:” satırı okunamadı: “go” diye bir oyun yok"),
        ("Rules: oware,seeds=3 Moves:".into(), "“seeds=3” diye bir kural yok"),
        ("Rules: kalah,seeds=3,seeds=5 Moves:".into(), "bir arada olmaz"),
        ("Rules: kalah Start: 4 Moves:".into(), "biçiminde olmalı"),
        ("Rules: kalah Start: 4,4/4,4 0 0 S Moves:".into(), "2 değil, 6 kuyu olmalı"),
        ("Rules: kalah".into(), "“Moves:” satırı eksik"),
        ("merhaba".into(), "Bu bir oyun kaydı değil"),
        (" ".repeat(50_000_001), "en çok 50 MB"),
    ] {
        app.deliver(text);
        app.assert_shows(message);
        app.tap("Kapat");
    }
    app.assert_shows("Sıra sende");
}

/// Targets may overlap here, since a column scrolls out of sight behind its buttons.
fn assert_large_and_within_the_width(app: &Harness) {
    let targets =
        app.nodes().filter(|node| node.supports_action(Action::Click) && !node.is_disabled());
    let targets: Vec<_> = targets.filter_map(|node| text_of(node).zip(node.bounds())).collect();
    assert!(targets.len() > 1);
    for (label, rect) in targets {
        let fits = rect.x0 >= 0.0 && rect.x1 <= f64::from(app.setup.size.x);
        assert!(fits && rect.width().min(rect.height()) >= 47.9, "`{label}` at {rect:?}");
    }
}

#[test]
fn every_screen_is_touchable_and_then_still_at_large_text_in_both_languages() {
    let english: [&[&str]; 6] = [
        &["Learn", "Tutorial"],
        &["Learn", "Rules"],
        &["Learn", "Tips", "Count"],
        &["Puzzles", "Today"],
        &["Library", "Kalah"],
        &["Library", "Open a record"],
    ];
    let turkish: [&[&str]; 6] = [
        &["Öğren", "Alıştırma"],
        &["Öğren", "Kurallar"],
        &["Öğren", "Taktikler", "Dağıtmadan"],
        &["Bulmacalar", "Günün"],
        &["Arşiv", "Kalah"],
        &["Arşiv", "Oyun kaydı aç"],
    ];
    for (language, menu, paths) in [("en", "Menu", english), ("tr", "Menü", turkish)] {
        let setup = finished_game().settings(|settings| {
            settings.language = Some(language.into());
            settings.text_percent = 200;
        });
        let mut app = setup.start();
        app.tap(menu);
        for path in paths {
            for label in path {
                app.tap(label);
                for size in [DESKTOP, UVec2::new(640, 360), PHONE] {
                    app.resize(size);
                    app.settle();
                    assert_large_and_within_the_width(&app);
                }
            }
            path.iter().for_each(|_| app.press(Key::Escape));
        }
    }
}

#[test]
fn at_the_largest_text_a_lesson_shows_the_learners_whole_row() {
    for size in [PHONE, PHONE.yx()] {
        let mut app = Setup::default().size(size).settings(|it| it.text_percent = 200).start();
        app.tap_all(&["Menu", "Learn", "Tutorial", "Next"]);
        app.settle();
        let hint = app.nodes().find(|it| text_of(it) == Some("Hint")).unwrap().bounds().unwrap();
        for pit in 1..=6 {
            let middle = app.find(&format!("Your pit {pit}")).y;
            assert!(middle + 12.0 < hint.y0 as f32, "pit {pit} is at {middle} in {size}");
        }
    }
}
