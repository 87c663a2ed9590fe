//! The save and the library, through migration, crashes and backups.

use mancala_rules::{Game, Level, Outcome, Position, Rules, Side};
use mancala_save::{
    Backup, Ending, Library, Opponent, SaveData, SaveWriter, SavedGame, Score, Storage,
};
use mancala_test_support::seeded;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::memory::Memory;

const VERSION_1: &str = include_str!("../samples/version-1.ron");
const VERSION_2: &str = include_str!("../samples/version-2.ron");
const PAGE_1: &str = include_str!("../samples/games-version-1.ron");
const BACKUP_1: &str = include_str!("../samples/backup-version-1.txt");

/// A game of one move between friends, known by the first one's name.
fn game(name: impl ToString) -> SavedGame {
    let mut game = Game::new(Position::start(Rules::default()));
    game.play("1".parse().unwrap()).unwrap();
    let mut saved = SavedGame::new(game, Side::South, Opponent::Friend);
    saved.names[0] = name.to_string();
    saved
}

#[test]
fn version_1_migrates_whole_and_once_wherever_it_is_cut_off() {
    for writes in 0..3 {
        let memory = Memory::with(&[("save.ron", VERSION_1)]);
        memory.run(writes, |_, _| {});
        memory.run(usize::MAX, |_, _| {});
        let (games, results) = memory.contents();
        let rules = Vec::from_iter(games.iter().map(|it| it.game.rules().to_string()));
        assert_eq!(rules, ["mangala", "kalah,seeds=3", "kalah"]);
        assert_eq!(games[0].names, ["İ \"1\"", ""]);
        assert_eq!(
            Vec::from_iter(results.iter().map(|it| it.score)),
            [Score { wins: 3, draws: 1, losses: 7 }]
        );

        let save = SaveData::read(&memory).unwrap().unwrap();
        assert_eq!(save.choices.opponent(), Opponent::Friend);
        assert_eq!(save.choices.computer(), Opponent::Computer(Level::HARD));
        assert_eq!(save.choices.paused(Rules::default()), games[1].id());
        assert!(save.progress.puzzles.contains("a-puzzle") && save.settings.haptics);
    }
}

#[test]
fn version_2_and_its_page_open_whole() {
    let memory = Memory::with(&[("save.ron", VERSION_2), ("games-0.ron", PAGE_1)]);
    let (games, results) = memory.contents();
    let endings = Vec::from_iter(games.iter().map(|it| (it.ending(), it.outcome())));
    let [south, north] = Side::BOTH.map(|side| Some(Outcome::Win(side)));
    let expected = [
        (None, None),
        (Some(Ending::Agreed), south),
        (Some(Ending::OutOfTime(Side::South)), north),
        (Some(Ending::Resigned(Side::North)), south),
        (Some(Ending::PlayedOut), south),
    ];
    assert_eq!(endings, expected);
    assert_eq!((games[0].date, &games[0].names[1]), ("2026-02-28".parse().ok(), &"Bo".into()));
    assert!(games[4].practice);
    let results = results.iter().map(|it| (it.names.join("/"), it.score.wins, it.score.losses));
    let expected = [
        ("/".into(), 3, 7),
        ("Ada/Bo".into(), 1, 0),
        ("Bo/Ada".into(), 0, 1),
        ("/Sam".into(), 0, 1),
    ];
    assert_eq!(Vec::from_iter(results), expected);

    memory.run(usize::MAX, |_, _| {});
    assert_eq!(memory.text("save.ron"), VERSION_2);
}

#[test]
fn a_save_without_its_newer_fields_opens() {
    let memory = Memory::with(&[("save.ron", "(version: 2, save: (settings: (sound: false)))")]);
    let settings = SaveData::read(&memory).unwrap().unwrap().settings;
    assert!(!settings.sound && settings.hint_and_undo);
}

#[test]
fn opening_reads_as_few_files_with_thousands_of_games_as_with_ten() {
    let reads = [10, 5010].map(|count| {
        let memory = Memory::default();
        memory.run(usize::MAX, |_, library| (0..count).for_each(|n| _ = library.keep(game(n))));
        assert_eq!(memory.contents().0.len(), count);
        memory.0.lock().unwrap().reads = 0;
        SaveWriter::open(Box::new(memory.clone()));
        memory.0.lock().unwrap().reads
    });
    assert_eq!(reads[0], reads[1]);
}

#[test]
fn the_library_outlives_a_damaged_save() {
    let memory = Memory::default();
    memory.run(usize::MAX, |_, library| (0..120).for_each(|n| _ = library.keep(game(n))));
    memory.write("save.ron", "(version: 2, sa").unwrap();
    memory.run(usize::MAX, |_, library| _ = library.keep(game("new")));
    assert_eq!(memory.contents().0.len(), 121);
}

#[test]
fn a_finished_game_cannot_be_replaced() {
    Memory::default().run(0, |_, library| {
        let mut finished = game("Ada");
        finished.stop(Ending::Resigned(Side::North));
        let id = library.register(&mut finished);
        library.keep(finished.clone());
        let mut changed = finished.clone();
        changed.opponent = Opponent::Computer(Level::HARD);
        library.keep(changed);
        assert_eq!(library.get(id), Some(&finished));
    });
}

#[test]
fn a_backup_adds_what_is_missing_and_nothing_that_has_been_played_on_since() {
    let memory = Memory::default();
    let import = |save: &mut SaveData, library: &mut Library| {
        Backup::from_bytes(BACKUP_1.as_bytes()).unwrap().merge_into(save, library)
    };
    memory.run(usize::MAX, |save, library| {
        save.settings.sound = false;
        assert_eq!(import(save, library), 3);
        assert!(!save.settings.sound && save.settings.names[0].is_empty());

        let mut paused = library.stored().find(|it| it.ending().is_none()).unwrap().clone();
        paused.game.play("2".parse().unwrap()).unwrap();
        library.keep(paused);
    });
    let before = memory.contents();
    memory.run(usize::MAX, |save, library| assert_eq!(import(save, library), 0));
    assert_eq!(memory.contents(), before);
    assert_eq!(before.1[0].score, Score { wins: 5, draws: 0, losses: 1 });
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Each run puts the game on the board away for another, some number of times.
    #[test]
    fn no_crash_loses_or_doubles_a_game_that_was_stored(
        runs in prop::collection::vec((1..70usize, 0..4usize), 1..8),
        name in any::<String>(),
    ) {
        let memory = Memory::default();
        for (run, (games, writes)) in runs.into_iter().enumerate() {
            let before = memory.contents().0;
            memory.run(writes, |save, library| {
                for number in 0..games {
                    let mut next = game(format!("{name} {run} {number}"));
                    library.register(&mut next);
                    let left = std::mem::replace(&mut save.current, next);
                    if left.has_begun() {
                        library.keep(left);
                    }
                }
            });
            let after = memory.contents().0;
            for game in before {
                prop_assert_eq!(after.iter().filter(|it| it.names == game.names).count(), 1);
            }
        }
    }

    #[test]
    fn a_damaged_file_never_panics_and_is_never_overwritten(at in any::<Index>(), byte in 0..128u8, file in 0..3usize) {
        let mut files = [VERSION_2, PAGE_1, BACKUP_1].map(|text| text.as_bytes().to_vec());
        let at = at.index(files[file].len());
        files[file][at] = byte;
        let [save, page, backup] = files.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
        let memory = Memory::with(&[("save.ron", &save), ("games-0.ron", &page)]);
        memory.run(usize::MAX, |save, library| {
            library.read_all();
            if let Ok(backup) = Backup::from_bytes(backup.as_bytes()) {
                backup.merge_into(save, library);
            }
        });
        let kept = memory.0.lock().unwrap().texts.get("unreadable-games-0.ron").cloned();
        prop_assert!(kept.is_some_and(|kept| kept == page.as_bytes()) || memory.contents().0.len() >= 4);
    }
}
