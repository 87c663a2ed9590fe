//! Analysis is kept beside a game, and a record becomes a game of the library and a record again.

use mancala_play::Act;
use mancala_records::{RecordFormat, Scoresheet, Tree};
use mancala_rules::Side;
use mancala_save::{Backup, Entry, NoRoom, SavedMatch};
use mancala_test_support::{pit, pits};

use crate::memory::{Memory, begun};

const OLD_PAGE: &str = include_str!("../samples/games-version-1-analysed.ron");
const RECORD: &str = "Mancala record 2\nRules: kalah\nSouth: (computer 3)\nNorth: Ada\n\
    Date: 2026-02-27\nResult: 0-1\nTags:\n  [Event \"Club\"]\nMoves:\n  3! 6 (1 {Slow.})\nScore: 2-0\n";

fn keep(memory: &Memory, sheet: &Scoresheet) -> usize {
    let mut added = 0;
    memory.change(|_, library| added = library.merge([Entry::of_record(sheet, 1)]).added);
    added
}

fn exported(memory: &Memory) -> Vec<Scoresheet> {
    let (_, mut library) = memory.opened();
    memory.games().iter().map(|game| game.scoresheet(library.tree(game.id, &game.game))).collect()
}

/// Without the tag that gives its id.
fn records(memory: &Memory) -> Vec<String> {
    let untagged = |mut sheet: Scoresheet| {
        assert_eq!(sheet.tags.remove(0).0, "MatchId");
        sheet.to_string()
    };
    exported(memory).into_iter().map(untagged).collect()
}

#[test]
fn a_kept_record_comes_back_whole_and_is_nobodys_result() {
    let kept = Memory::default();
    assert_eq!(keep(&kept, &RECORD.parse().unwrap()), 1);
    for memory in [kept, Memory::with(&[("games-0.ron", OLD_PAGE)])] {
        assert_eq!((records(&memory), memory.results()), (vec![RECORD.into()], vec![]));
    }
}

#[test]
fn a_records_id_never_changes() {
    let id = SavedMatch::of_record(&RECORD.parse().unwrap(), 1).id().of;
    assert_eq!(id.to_string(), "4e470c1a-e93c-8c74-9df8-7ada0768539a");
}

#[test]
fn an_exported_game_is_known_again_in_every_format() {
    let memory = Memory::default();
    for text in ["Rules: oware Moves: 1 2", "Rules: toguz Result: 1-0 Ending: time Moves: 7 9"] {
        keep(&memory, &text.parse().unwrap());
    }
    for sheet in exported(&memory) {
        for format in [RecordFormat::Own, RecordFormat::of_peers(sheet.game.rules()).unwrap()] {
            assert_eq!(keep(&memory, &sheet.write(format).unwrap().parse().unwrap()), 0);
        }
    }
}

#[test]
fn every_ending_comes_back_in_the_record() {
    let over = "Start: 0,0,0,0,0,1/1,0,0,0,0,0 24 22 S Moves: 6";
    for rest in [
        "Result: 1-0 Ending: resignation Moves: 3",
        "Result: 0-1 Ending: time Moves: 3",
        "Result: 1-0 Ending: counted Moves: 6 1 5",
        "Result: 1/2-1/2 Ending: agreement Moves: 3",
        "Result: 1/2-1/2 Moves: 3",
        "Moves: 3",
        over,
        &format!("Result: 0-1 {over}"),
    ] {
        let mut sheet: Scoresheet = format!("Rules: kalah {rest}").parse().unwrap();
        if rest.contains("counted") {
            sheet.result = sheet.game.counted().position().outcome();
        }
        let memory = Memory::default();
        keep(&memory, &sheet);
        assert_eq!(records(&memory), [sheet.to_string()]);
    }
}

#[test]
fn analysis_follows_the_game_on_the_board_and_goes_into_a_backup() {
    let (memory, mut backup) = (Memory::default(), String::new());
    memory.change(|save, library| {
        save.current = begun("Bo");
        library.update(&save.current);
        let game = save.current.latest().view(&save.roster);
        let mut tree = library.tree(game.id, &game.game);
        let tried = tree.play_all(&pits("1 1")).unwrap();
        tree.set_comment(tried, "Slow.");
        library.annotate(game.id, &game.game, &tree).unwrap();
    });
    memory.change(|save, library| {
        save.current.act(Side::North, Act::Move(pit(6))).unwrap();
        library.update(&save.current);
        backup = Backup::write(save, library, "").unwrap();
    });
    assert!(records(&memory)[0].contains("  1 6 (1 {Slow.})\n"), "{:?}", records(&memory));
    let other = Memory::default();
    for added in [1, 0] {
        let import = Backup::read(backup.as_bytes()).unwrap();
        other.change(|save, library| assert_eq!(import.merge_into(save, library).added, added));
    }
    assert_eq!(exported(&other), exported(&memory));
}

#[test]
fn notes_that_are_too_long_are_refused_and_the_earlier_ones_stay() {
    let record = SavedMatch::of_record(&"Rules: kalah Moves: 3".parse().unwrap(), 1);
    let (id, game) = (record.latest().id(), record.play().latest().game());
    let wordy = |letters| {
        let mut tree = Tree::from(game);
        tree.set_comment(Tree::ROOT, &"a".repeat(letters));
        tree
    };
    let memory = Memory::default();
    memory.change(|_, library| {
        library.annotate_record(record.clone(), &wordy(200_000)).unwrap();
        assert_eq!(library.annotate(id, game, &wordy(5_000_000)), Err(NoRoom));
    });
    let (_, mut library) = memory.opened();
    assert_eq!((library.tree(id, game), library.drafts().count()), (wordy(200_000), 1));
}

#[test]
fn damaged_analysis_is_set_aside_and_its_game_stays() {
    let memory = Memory::default();
    keep(&memory, &RECORD.parse().unwrap());
    let name = &*memory.pages().remove(0);
    for (name, page) in [(name, &*memory.text(name)), ("games-0.ron", OLD_PAGE)] {
        let memory = Memory::with(&[(name, &page.replace("(1 {", "(9 {"))]);
        memory.change(|_, library| library.read_all());
        assert!(records(&memory)[0].contains("Moves:\n  3 6\n"));
        assert!(memory.text(&format!("unreadable-{name}")).contains("Slow."));
    }
}
