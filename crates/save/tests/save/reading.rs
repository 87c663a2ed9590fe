//! Reading and writing `save.ron`: each version, as people resave it, damaged, and from the future.

use std::fs;

use mancala_rules::{Game, Level, Position, Rules, Side};
use mancala_save::{
    Folder, Format, LARGEST_FILE, Opened, Opponent, SaveData, SaveError, SaveWriter, SavedGame,
    Speed, Trouble,
};
use mancala_test_support::{any_game, play_out, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::memory::Memory;

const VERSION_1: &str = include_str!("../samples/version-1.ron");
const VERSION_2: &str = include_str!("../samples/version-2.ron");
/// Each sample, and the words in it that give its version.
const VERSIONS: [(&str, &str); 2] = [(VERSION_1, "version: 1"), (VERSION_2, "version: 2")];

fn holding(save: impl Into<Vec<u8>>) -> Memory {
    let memory = Memory::default();
    memory.0.lock().unwrap().texts.insert("save.ron".into(), save.into());
    memory
}

/// The save, and every game that it brings.
fn read(memory: &Memory) -> Result<(SaveData, Vec<SavedGame>), SaveError> {
    let Opened { save, library, .. } = Opened::read_only(Box::new(memory.clone()))?;
    let save = save.unwrap();
    let games = library.games(&save.current).cloned().collect();
    Ok((save, games))
}

fn against_easy(game: Game) -> SavedGame {
    SavedGame::new(game, Side::South, Opponent::Computer(Level::EASY))
}

#[test]
fn version_1_opens_whole() {
    let memory = holding(VERSION_1);
    let (save, games) = read(&memory).unwrap();
    let current = &save.current;
    assert_eq!(current.game.position().to_string(), "4,4,4,4,4,4/4,4,4,1,5,5 0 1 N");
    assert_eq!((current.near, current.opponent), (Side::North, Opponent::Friend));
    assert_eq!((current.series.format, current.series.score.draws), (Format::Sets(5), 1));
    assert_eq!(save.choices.computer(), Opponent::Computer(Level::HARD));
    assert_eq!(save.settings.speed, Speed::Fast);
    assert_eq!(save.settings.names, ["İ \"1\"", ""]);
    assert!(save.progress.puzzles.contains("a-puzzle"));
    assert_eq!((games[1].game.moves().len(), games[1].outcome()), (2, None));
    assert_eq!(games.iter().filter(|game| game.outcome().is_some()).count(), 1);
    assert_eq!(memory.contents().1[0].score.losses, 7);
    assert_eq!(save.choices.rules(Rules::default()).to_string(), "kalah,seeds=3");
}

#[test]
fn a_save_that_notepad_wrote_back_opens_the_same() {
    for (sample, _) in VERSIONS {
        let resaved = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        assert_eq!(read(&holding(resaved)).unwrap(), read(&holding(sample)).unwrap());
    }
}

#[test]
fn an_illegal_move_anywhere_is_damage() {
    let error = read(&holding(VERSION_1.replace("\"4 6\"", "\"4 4\""))).unwrap_err();
    assert!(error.to_string().contains("move 2: pit 4 is empty"), "{error}");
    let error = read(&holding(VERSION_2.replace("moves: \"", "moves: \"7 "))).unwrap_err();
    assert!(error.to_string().contains("move 1: there is no pit 7"), "{error}");
}

#[test]
fn a_newer_save_is_known_by_its_version_whatever_else_it_holds() {
    for (sample, version) in VERSIONS {
        let newer = sample.replace(version, "version: 99, more: [Thing(a: 1)]");
        assert!(matches!(read(&holding(newer)), Err(SaveError::Newer(99))));
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (_, version) in VERSIONS {
        let nested = format!("({version}, more: {}", "[(".repeat(200_000));
        assert!(matches!(read(&holding(nested)), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn each_level_is_stored_under_the_word_that_the_format_has_for_it() {
    for (level, word) in [("medium", r#"Computer("medium")"#), ("4", r#"Numbered("4")"#)] {
        let (memory, opponent) = (Memory::default(), level.parse().unwrap());
        memory.run(usize::MAX, |save, _| save.current.opponent = opponent);
        assert!(memory.text("save.ron").contains(word), "{word}");
        assert_eq!(read(&memory).unwrap().0.current.opponent, opponent);
    }
}

#[test]
fn setting_aside_never_replaces_an_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=2 {
        fs::write(folder.path().join("save.ron"), [number]).unwrap();
        let opened = SaveWriter::open(Box::new(Folder::new(Some(folder.path().into()))));
        assert!(opened.save.is_none() && matches!(opened.trouble, Some(Trouble::SetAside { .. })));
    }
    for number in 1..=2 {
        let kept = folder.path().join(format!("unreadable-{number}-save.ron"));
        assert_eq!(fs::read(kept).unwrap(), [number]);
    }
}

#[test]
fn a_run_of_failed_writes_is_reported_once_and_saving_then_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves");
    let Opened { mut writer, mut library, .. } =
        SaveWriter::open(Box::new(Folder::new(Some(path.clone()))));
    let mut store = || {
        writer.queue_save(SaveData::default(), &mut library);
        let written = writer.next_batch().unwrap().write();
        writer.finish(written)
    };
    fs::remove_dir_all(&path).unwrap();
    fs::write(&path, "in the way").unwrap();
    assert!(store().is_some());
    assert!(store().is_none());
    fs::remove_file(&path).unwrap();
    assert!(store().is_none());
    assert!(path.join("save.ron").exists());
}

#[test]
fn years_of_play_stay_under_the_size_limit_and_every_result_counts() {
    for rules in Rules::games() {
        let memory = Memory::default();
        memory.run(usize::MAX, |_, library| {
            for round in 0..250 {
                let mut choices = (round..).map(|n: usize| n * n / 7);
                let whole = play_out(Position::start(rules), |position| {
                    let moves = Vec::from_iter(position.moves());
                    moves[choices.next().unwrap() % moves.len()]
                });
                let mut nearly = whole.clone();
                nearly.truncate(whole.moves().len() - 1);
                library.keep(against_easy(whole));
                library.keep(against_easy(nearly));
            }
        });
        assert!(memory.0.lock().unwrap().texts.values().all(|text| text.len() < LARGEST_FILE / 2));
        let (games, results) = memory.contents();
        assert_eq!((games.len(), results[0].score.games()), (500, 250));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_game_and_name_comes_back(
        games in prop::collection::vec(any_game(), 0..6),
        name in any::<String>(),
    ) {
        let memory = Memory::default();
        memory.run(usize::MAX, |save, library| {
            save.settings.names[0] = name.clone();
            for game in games.iter().rev() {
                library.keep(against_easy(game.clone()));
            }
        });
        let (save, stored) = read(&memory).unwrap();
        prop_assert_eq!(&save.settings.names[0], &name);
        prop_assert_eq!(Vec::from_iter(stored.into_iter().map(|saved| saved.game)), games);
    }

    #[test]
    fn a_damaged_save_is_refused_or_read_as_a_sound_one(
        sample in select(&[VERSION_1, VERSION_2][..]),
        at in any::<Index>(),
        byte: u8,
        cut: bool,
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let at = at.index(bytes.len());
        bytes[at] = byte;
        bytes.truncate(if cut { at } else { usize::MAX });
        let memory = holding(bytes);
        if let Ok((before, games)) = read(&memory) {
            memory.run(usize::MAX, |_, _| {});
            let (after, stored) = read(&memory).unwrap();
            prop_assert_eq!(stored, games);
            prop_assert_eq!(
                (after.current, after.choices, after.settings, after.progress, after.earlier_results),
                (before.current, before.choices, before.settings, before.progress, before.earlier_results)
            );
        }
    }
}
