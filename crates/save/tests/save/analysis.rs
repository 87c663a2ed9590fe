//! Analysis is kept beside a game, and a record becomes a game of the library and a record again.

use mancala_records::{Scoresheet, Tree};
use mancala_rules::Pit;
use mancala_save::{Backup, NoRoom, Opened, SavedGame};

use crate::memory::Memory;

const PAGE: &str = include_str!("../samples/games-version-1-analysed.ron");
const RECORD: &str = "Mancala record 2\nRules: kalah\nSouth: (computer 3)\nNorth: Ada\n\
    Date: 2026-02-27\nResult: 0-1\nTags:\n  [Event \"Club\"]\nMoves:\n  3! 6 (1 {Slow.})\nScore: 2-0\n";

fn pits(text: &str) -> Vec<Pit> {
    text.split(' ').map(|pit| pit.parse().unwrap()).collect()
}

fn imported(text: &str) -> SavedGame {
    text.parse::<Scoresheet>().unwrap().into()
}

fn records(memory: &Memory) -> Vec<String> {
    let mut library = Opened::read_only(Box::new(memory.clone())).unwrap().library;
    let games = memory.contents().0.into_iter();
    games.map(|game| game.scoresheet(library.tree(&game)).to_string()).collect()
}

#[test]
fn a_kept_record_is_stored_as_the_sample_and_is_nobodys_result() {
    let memory = Memory::default();
    memory.run(9, |save, library| {
        assert_eq!(library.merge(&save.current, vec![imported(RECORD)]), 1)
    });
    assert_eq!(memory.text("games-0.ron"), PAGE);
    assert_eq!((records(&memory), memory.contents().1), (vec![RECORD.into()], vec![]));
}

#[test]
fn every_ending_comes_back_in_the_record() {
    let over = "Start: 0,0,0,0,0,1/1,0,0,0,0,0 24 22 S Moves: 6";
    for rest in [
        "Result: 1-0 Ending: resignation Moves: 3",
        "Result: 0-1 Ending: time Moves: 3",
        "Result: 1-0 Ending: counted Moves: 6 1 5",
        "Result: 1/2-1/2 Moves: 3",
        "Moves: 3",
        over,
        &format!("Result: 0-1 {over}"),
    ] {
        let text = format!("Rules: kalah {rest}");
        let mut sheet: Scoresheet = text.parse().unwrap();
        if rest.contains("counted") {
            sheet.result = sheet.game.counted().position().outcome();
        }
        let memory = Memory::default();
        memory.run(9, |save, library| _ = library.merge(&save.current, vec![sheet.clone().into()]));
        assert_eq!(records(&memory), [sheet.to_string()]);
    }
}

#[test]
fn analysis_follows_the_game_on_the_board_and_goes_into_a_backup() {
    let (memory, mut backup) = (Memory::default(), String::new());
    memory.run(9, |save, library| {
        save.current.game.play(pits("3")[0]).unwrap();
        library.register(&mut save.current);
        let mut tree = library.tree(&save.current);
        let tried = tree.play_all(&pits("3 1")).unwrap();
        tree.set_comment(tried, "Slow.");
        library.annotate(&save.current, &tree).unwrap();
    });
    memory.run(9, |save, library| {
        save.current.game.play(pits("6")[0]).unwrap();
        library.keep(save.current.clone());
        backup = Backup::new(save, library, String::new()).to_text();
    });
    assert!(records(&memory)[0].contains("  3 6 (1 {Slow.})\n"), "{:?}", records(&memory));

    let other = Memory::default();
    for added in [1, 0] {
        let backup = Backup::from_bytes(backup.as_bytes()).unwrap();
        other.run(9, |save, library| assert_eq!(backup.merge_into(save, library), added));
    }
    assert_eq!(records(&other), records(&memory));
}

#[test]
fn long_analyses_never_make_a_page_too_large_to_open() {
    let (memory, game) = (Memory::default(), imported("Rules: kalah Moves: 3"));
    let wordy = |letters| {
        let mut tree = Tree::from(&game.game);
        tree.set_comment(Tree::ROOT, &"a".repeat(letters));
        tree
    };
    memory.run(99, |_, library| {
        let ids = [(); 7].map(|()| library.annotate(&game, &wordy(200_000)).unwrap());
        assert_eq!(library.annotate(&game, &wordy(600_000)), Err(NoRoom));
        let first = library.get(ids[0]).cloned().unwrap();
        assert_eq!(library.annotate(&first, &wordy(400_000)), Err(NoRoom));
        assert_eq!(library.tree(&first), wordy(200_000));
    });
    assert_eq!(memory.contents().0.len(), 7);
}

#[test]
fn damaged_analysis_is_set_aside_and_its_game_stays() {
    let memory = Memory::with(&[("games-0.ron", &PAGE.replace("(1 {", "(9 {"))]);
    memory.run(9, |_, library| assert_eq!(library.take_troubles().len(), 1));
    assert!(records(&memory)[0].contains("Moves:\n  3 6\n"));
    assert!(memory.text("unreadable-games-0.ron").contains("Slow."));
}
