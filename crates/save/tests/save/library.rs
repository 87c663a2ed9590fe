//! The library, through crashes, damage and a great many games.

use mancala_play::Act;
use mancala_records::{Scoresheet, Tree};
use mancala_rules::{Position, Rules, Side};
use mancala_save::{
    Backup, Entry, LARGEST_FILE, MatchId, Opened, Opponent, Participant, SavedMatch, Storage,
    Trouble,
};
use mancala_test_support::{play_out, seeded, start};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::memory::{Memory, against, begun};
use crate::released::{BACKUP_1, BACKUP_2, GAMES, MATCHES, MATCHES_PAGE, VERSION_2, VERSION_3};

/// Matches that all lie on one page.
fn neighbours(count: u8) -> impl Iterator<Item = SavedMatch> {
    (0..count).map(|number| {
        let id: MatchId =
            format!("000000{number:02x}-0000-4000-8000-000000000000").parse().unwrap();
        let saved = begun(format!("Ayşe {number}"));
        SavedMatch::of(id, saved.players().clone(), Side::South, saved.play().clone())
    })
}

#[test]
fn opening_and_storing_a_move_touch_as_few_files_with_thousands_of_games_as_with_ten() {
    let reads = [10, 5010].map(|count| {
        let memory = Memory::default();
        memory.change(|save, library| {
            (1..count).for_each(|number| library.update(&begun(number)));
            save.current = begun("on the board");
        });
        assert_eq!(memory.games().len(), count);
        memory.0.lock().unwrap().reads = 0;
        memory.change(|save, _| {
            save.current.act(Side::North, Act::Move("1".parse().unwrap())).unwrap()
        });
        memory.0.lock().unwrap().reads
    });
    assert_eq!(reads, [4, 4]);
}

#[test]
fn the_library_and_its_results_outlive_a_damaged_save_and_its_copy() {
    let memory = Memory::default();
    memory.change(|save, library| {
        for _ in 0..120 {
            let mut saved = SavedMatch::new(
                save.roster.against(Opponent::Friend),
                Side::South,
                start("kalah"),
                Default::default(),
            );
            saved.act(Side::South, Act::Move("1".parse().unwrap())).unwrap();
            saved.act(Side::North, Act::Resign).unwrap();
            library.update(&saved);
        }
    });
    for name in ["save.ron", "save-copy.ron"] {
        memory.write(name, "(version: 3, sa").unwrap();
    }
    memory.change(|_, library| library.update(&begun("new")));
    assert_eq!((memory.games().len(), memory.results()), (121, vec!["kalah / 120-0-0".into()]));
}

#[test]
fn a_finished_game_cannot_be_replaced() {
    Memory::default().run(0, |_, library| {
        let mut finished = begun("Ada");
        let mut other = finished.clone();
        finished.act(Side::North, Act::Resign).unwrap();
        other.act(Side::South, Act::Resign).unwrap();
        library.update(&finished);
        library.update(&other);
        assert_eq!(library.get(finished.id()), Some(&finished));
    });
}

#[test]
fn a_bad_byte_a_cut_or_a_wrong_heading_loses_only_the_damaged_game() {
    let memory = Memory::default();
    memory.change(|_, library| neighbours(50).for_each(|saved| library.update(&saved)));
    let old_line = GAMES.lines().nth(2).unwrap().replace("Sam", "Ayşe");
    let old_lines = (0..50).map(|id| old_line.replace("Some(1)", &format!("Some({id})")) + "\n");
    let old_page = format!("(version: 1)\n{}", String::from_iter(old_lines));
    for (name, page) in [("matches-0.ron", memory.text("matches-0.ron")), ("games-0.ron", old_page)]
    {
        let spoilt = |at: usize, byte| {
            [&page.as_bytes()[..at], &[byte], &page.as_bytes()[at + 1..]].concat()
        };
        for (bytes, games) in [
            (spoilt(page.find("moves").unwrap(), 0xff), 49),
            (spoilt(page.find("Ayşe").unwrap(), 0xff), 50),
            (spoilt(page.trim_end().rfind('\n').unwrap(), 0xff), 50),
            (page.as_bytes()[..=page.rfind('ş').unwrap()].to_vec(), 49),
            (spoilt(3, b'x'), 50),
        ] {
            let memory = Memory::default();
            memory.0.lock().unwrap().texts.insert(name.into(), bytes.clone());
            memory.change(|_, library| library.read_all());
            assert_eq!(memory.games().len(), games, "{name}");
            assert_eq!(memory.0.lock().unwrap().texts[&format!("unreadable-{name}")], bytes);
            let mut opened = Opened::claim(Box::new(memory));
            opened.library.read_all();
            assert!(opened.troubles.is_empty() && opened.library.take_troubles().is_empty());
        }
    }
}

#[test]
fn a_page_from_a_newer_version_is_kept_unread() {
    let newer = MATCHES.replace("version: 1", "version: 2");
    let memory = Memory::with(&[(MATCHES_PAGE, &newer)]);
    memory.change(|_, library| {
        library.read_all();
        assert!(matches!(library.take_troubles()[..], [Trouble::SetAside { .. }]));
    });
    assert_eq!(
        (memory.games().len(), memory.text(&format!("unreadable-{MATCHES_PAGE}"))),
        (0, newer)
    );
}

#[test]
fn years_of_play_stay_far_under_the_size_limit_and_every_result_counts() {
    for rules in Rules::games() {
        let memory = Memory::default();
        memory.change(|save, library| {
            for round in 0..250 {
                let mut choices = (round..).map(|n: usize| n * n / 7);
                let whole = play_out(Position::start(rules), |position| {
                    let moves = Vec::from_iter(position.moves());
                    moves[choices.next().unwrap() % moves.len()]
                });
                let players =
                    [Participant::Player(save.roster.active().id()), Participant::NAMELESS];
                library.update(&SavedMatch::of(
                    MatchId::random(),
                    players,
                    Side::South,
                    against("", whole).play().clone(),
                ));
            }
        });
        assert!(memory.pages().iter().all(|name| memory.text(name).len() < LARGEST_FILE / 500));
        let score = memory.results()[0]
            .rsplit_once(' ')
            .unwrap()
            .1
            .split('-')
            .map(|it| it.parse::<u32>().unwrap())
            .sum::<u32>();
        assert_eq!((memory.games().len(), score), (250, 250));
    }
}

#[test]
fn a_library_of_over_32_megabytes_makes_a_backup_that_imports() {
    let (old, mut backup) = (Memory::default(), String::new());
    old.run(0, |save, library| {
        library.merge((0..90).map(|number| {
            let mut sheet: Scoresheet =
                format!("Rules: kalah South: {number} Moves: 3").parse().unwrap();
            sheet.tags = vec![("Event".into(), "a".repeat(400_000))];
            sheet.tree.set_comment(Tree::ROOT, "Long.");
            Entry::of_record(&sheet, number)
        }));
        backup = Backup::write(save, library, "").unwrap();
    });
    assert!(backup.len() > 34 << 20);
    let new = Memory::default();
    new.change(|save, library| {
        assert_eq!(Backup::read(backup.as_bytes()).unwrap().merge_into(save, library).added, 90)
    });
    assert_eq!(new.games().len(), 90);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Each run puts the game on the board away for another, some number of times.
    #[test]
    fn no_crash_loses_or_doubles_a_game_that_was_stored(
        runs in prop::collection::vec((1..12usize, 0..14usize), 1..8),
        name in any::<String>(),
    ) {
        let memory = Memory::default();
        for (run, (games, writes)) in runs.into_iter().enumerate() {
            let before = memory.games();
            memory.run(writes, |save, library| {
                for number in 0..games {
                    save.current = begun(format!("{name} {run} {number}"));
                    library.update(&save.current);
                }
            });
            let after = memory.games();
            for game in before {
                prop_assert_eq!(after.iter().filter(|it| it.names == game.names).count(), 1);
            }
            prop_assert!(memory.opened().0.current.has_begun() || !memory.0.lock().unwrap().texts.contains_key("save.ron"));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_file_never_panics_and_is_never_overwritten(at in any::<Index>(), byte in 0..128u8, file in 0..3usize, is_old: bool) {
        let (samples, name, games) = match is_old {
            true => ([VERSION_2, GAMES, BACKUP_1], "games-0.ron", 4),
            false => ([VERSION_3, MATCHES, BACKUP_2], MATCHES_PAGE, 1),
        };
        let mut files = samples.map(|text| text.as_bytes().to_vec());
        let at = at.index(files[file].len());
        files[file][at] = byte;
        let [save, page, backup] = files.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
        let memory = Memory::with(&[("save.ron", &save), (name, &page)]);
        memory.change(|_, library| library.read_all());
        let kept = memory.0.lock().unwrap().texts.get(&format!("unreadable-{name}")).cloned();
        prop_assert!(kept.is_some_and(|kept| kept == page.as_bytes()) || memory.games().len() >= games);
        memory.change(|save, library| {
            if let Ok(import) = Backup::read(backup.as_bytes()) {
                import.merge_into(save, library);
            }
        });
        prop_assert!(memory.results().len() <= 2 * memory.games().len() + 2);
    }
}
