//! Reading and writing `save.ron`: each version, as people resave it, damaged, and from the future.

use std::fs;

use mancala_save::{Backup, Folder, Opened, SaveData, SaveError, Trouble};
use mancala_test_support::{any_game, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::memory::{Memory, against};
use crate::released::{BACKUP_1, BACKUP_2, VERSION_1, VERSION_2, VERSION_3};

/// Each sample, and the words in it that give its version.
const VERSIONS: [(&str, &str); 3] =
    [(VERSION_1, "version: 1"), (VERSION_2, "version: 2"), (VERSION_3, "version: 3")];

fn holding(save: impl Into<Vec<u8>>) -> Memory {
    let memory = Memory::default();
    memory.0.lock().unwrap().texts.insert("save.ron".into(), save.into());
    memory
}

fn fault(memory: &Memory) -> Option<SaveError> {
    match Opened::read_only(Box::new(memory.clone())).troubles.pop()? {
        Trouble::Skipped { cause, .. } => Some(cause),
        other => panic!("{other}"),
    }
}

fn as_notepad_saves(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

#[test]
fn a_file_that_notepad_wrote_back_opens_the_same() {
    let contents = |memory: Memory| {
        let (save, _) = memory.opened();
        (save.roster, save.settings, save.drafts, memory.games())
    };
    for (sample, _) in VERSIONS {
        assert_eq!(contents(holding(as_notepad_saves(sample))), contents(holding(sample)));
    }
    for sample in [BACKUP_1, BACKUP_2] {
        let read = |text: &str| format!("{:?}", Backup::read(text.as_bytes()).unwrap());
        assert_eq!(read(&as_notepad_saves(sample)), read(sample));
    }
}

#[test]
fn an_illegal_move_anywhere_is_damage() {
    let error = fault(&holding(VERSION_1.replace("\"4 6\"", "\"4 4\""))).unwrap();
    assert!(error.to_string().contains("move 2: pit 4 is empty"), "{error}");
    let error = fault(&holding(VERSION_2.replace("moves: \"", "moves: \"7 "))).unwrap();
    assert!(error.to_string().contains("move 1: there is no pit 7"), "{error}");
}

#[test]
fn a_newer_save_is_known_by_its_version_whatever_else_it_holds() {
    for (sample, version) in VERSIONS {
        let newer = sample.replace(version, "version: 99, more: [Thing(a: 1)]");
        assert!(matches!(fault(&holding(newer)), Some(SaveError::Newer(99))));
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (_, version) in VERSIONS {
        let nested = format!("({version}, more: {}", "[(".repeat(200_000));
        assert!(matches!(fault(&holding(nested)), Some(SaveError::Damaged(_))));
    }
}

#[test]
fn setting_aside_never_replaces_an_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=2 {
        fs::write(folder.path().join("save.ron"), [number]).unwrap();
        let opened = Opened::claim(Box::new(Folder::new(Some(folder.path().into()))));
        assert!(opened.save.is_none() && matches!(opened.troubles[..], [Trouble::SetAside { .. }]));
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
        Opened::claim(Box::new(Folder::new(Some(path.clone()))));
    let mut store = || {
        writer.queue_save(&SaveData::default(), &mut library);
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

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_game_and_name_comes_back(games in prop::collection::vec(any_game(), 0..6), name in any::<String>()) {
        let (memory, mut kept) = (Memory::default(), Vec::new());
        memory.change(|save, library| {
            save.roster.active_mut().name = name.clone();
            kept.extend(games.into_iter().map(|game| against(&name, game)).filter(|it| it.has_begun()));
            kept.iter().for_each(|saved| library.update(saved));
        });
        let (save, library) = memory.opened();
        prop_assert_eq!((&save.roster.active().name, library.games().count()), (&name, kept.len()));
        for saved in &kept {
            prop_assert_eq!(library.if_read(saved.id()), Some(saved));
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_read_as_a_sound_one(
        sample in select(&[VERSION_1, VERSION_2, VERSION_3][..]),
        at in any::<Index>(),
        byte: u8,
        cut: bool,
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let at = at.index(bytes.len());
        bytes[at] = byte;
        bytes.truncate(if cut { at } else { usize::MAX });
        let memory = holding(bytes);
        if fault(&memory).is_none() {
            let (games, mut before) = (memory.games().len(), None);
            memory.change(|save, _| before = Some(save.clone()));
            prop_assert_eq!((memory.games().len(), Some(memory.opened().0)), (games, before));
        }
    }
}
