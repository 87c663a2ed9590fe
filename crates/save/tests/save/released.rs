//! Each version of each file opens whole, with the same results.

use mancala_play::{Act, Ending, Format};
use mancala_rules::{Level, Outcome, Rules, Side};
use mancala_save::{Backup, FirstMove, Kind, Opponent, Speed, Storage};

use crate::memory::Memory;

pub const VERSION_1: &str = include_str!("../samples/version-1.ron");
pub const VERSION_2: &str = include_str!("../samples/version-2.ron");
pub const VERSION_3: &str = include_str!("../samples/version-3.ron");
pub const GAMES: &str = include_str!("../samples/games-version-1.ron");
pub const MATCHES: &str = include_str!("../samples/matches-version-1.ron");
pub const BACKUP_1: &str = include_str!("../samples/backup-version-1.txt");
pub const BACKUP_2: &str = include_str!("../samples/backup-version-2.txt");

/// The page that [`MATCHES`] is.
pub const MATCHES_PAGE: &str = "matches-96.ron";

fn import(memory: &Memory, backup: &str) -> usize {
    let mut added = 0;
    memory.change(|save, library| {
        added = Backup::read(backup.as_bytes()).unwrap().merge_into(save, library).added
    });
    added
}

/// A line of an old page: a game of Kalah between friends that North has resigned.
fn old_game(id: u32, names: &str, series: &str) -> String {
    format!(
        r#"(id:Some({id}),game:(rules:"kalah",start:"4,4,4,4,4,4/4,4,4,4,4,4 0 0 S",moves:"3"),near:South,opponent:Friend,names:({names}),series:({series}),stopped:Some(Resigned(North)))"#
    ) + "\n"
}

#[test]
fn version_1_migrates_whole_and_once_wherever_it_is_cut_off() {
    for writes in 0..7 {
        let memory = Memory::with(&[("save.ron", VERSION_1)]);
        memory.run(writes, |_, _| {});
        memory.change(|_, _| {});
        let (games, (save, _)) = (memory.games(), memory.opened());
        let rules = Vec::from_iter(games.iter().map(|it| it.game.rules().to_string()));
        assert_eq!(rules, ["mangala", "kalah,seeds=3", "kalah"]);
        let current = save.current.latest().view(&save.roster);
        assert_eq!((&current, &current.names), (&games[0], &["İ \"1\"".into(), String::new()]));
        assert_eq!(current.game.position().to_string(), "4,4,4,4,4,4/4,4,4,1,5,5 0 1 N");
        assert_eq!(
            (current.near, current.series.format, current.series.score.draws),
            (Side::North, Format::Sets(5), 1)
        );
        assert_eq!(memory.results(), ["kalah İ \"1\"/medium 3-1-7"]);
        let (player, choices) = (save.roster.active(), &save.roster.active().choices);
        assert_eq!(
            (choices.opponent(), choices.computer()),
            (Opponent::Friend, Opponent::Computer(Level::HARD))
        );
        assert_eq!(choices.rules(Rules::default()).to_string(), "kalah,seeds=3");
        assert_eq!(player.paused(Rules::default()), Some(games[1].id.line));
        assert!(player.progress.puzzles.contains("a-puzzle") && save.settings.haptics);
        assert_eq!(save.settings.speed, Speed::Fast);
    }
}

#[test]
fn version_2_and_its_page_migrate_whole_and_once_wherever_it_is_cut_off() {
    for writes in 0..10 {
        let memory = Memory::with(&[("save.ron", VERSION_2), ("games-0.ron", GAMES)]);
        memory.run(writes, |_, _| {});
        memory.change(|_, _| {});
        assert!(!memory.0.lock().unwrap().texts.contains_key("games-0.ron"));
        assert_holds_version_2(&memory);
    }
}

#[test]
fn the_latest_versions_open_whole_and_are_written_as_they_were() {
    let memory = Memory::with(&[("save.ron", VERSION_3), (MATCHES_PAGE, MATCHES)]);
    let (save, mut library) = memory.opened();
    let current = save.current.latest().view(&save.roster);
    assert_eq!(
        (current.names.join("/"), current.sets.len(), current.helped),
        ("Ada/Bo".into(), 3, true)
    );
    assert_eq!(current.clock.unwrap().left(Side::South).as_millis(), 178_500);
    assert_eq!(
        library.tree(current.id, &current.game).comment(mancala_records::Tree::ROOT),
        "Sharp."
    );
    assert!(save.drafts.set_up().is_some());
    memory.change(|save, library| {
        let deleted = library.delete(save.current.id());
        library.merge(deleted);
    });
    assert_eq!(
        (memory.text("save.ron"), memory.text(MATCHES_PAGE)),
        (VERSION_3.into(), MATCHES.into())
    );

    let memory = Memory::default();
    assert_eq!(import(&memory, BACKUP_2), 5);
    assert_holds_version_2(&memory);
}

fn assert_holds_version_2(memory: &Memory) {
    let games = memory.games();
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
    assert!(games[4].is_practice() && games[0].series.score.wins == 2);
    let results = [
        "kalah Ada/Bo 1-0-0",
        "kalah Ada/Sam 0-0-1",
        "kalah Ada/medium 3-1-7",
        "toguz Ada/Bo 1-0-0",
    ];
    assert_eq!(memory.results(), results);
    let (save, _) = memory.opened();
    let (player, choices) = (save.roster.active(), &save.roster.active().choices);
    assert_eq!(
        (choices.format, choices.first_move, choices.random_start),
        (Format::BestOf(3), FirstMove::Alternate, true)
    );
    assert_eq!((player.rewards.wood.as_deref(), player.progress.hinted.len()), (Some("cherry"), 1));
    assert_eq!(player.paused("mangala".parse().unwrap()), Some(games[0].id.line));
    assert_eq!((save.settings.text_percent, save.roster.players().count()), (150, 2));
}

#[test]
fn the_games_of_a_match_find_each_other_and_every_result_keeps_its_names() {
    let page = [
        "(version: 1)\n".into(),
        old_game(0, r#""Ada","Bo""#, "format:BestOf(3)"),
        old_game(1, r#""Cy","Di""#, "format:BestOf(3)"),
        old_game(2, r#""Bo","Cy""#, "format:Single"),
        old_game(3, r#""Ada","Bo""#, "format:BestOf(3),score:(wins:1)"),
    ];
    let save = r#"(version: 2, save: (settings: (names: ("Ada", "Bo")), next_id: 4))"#;
    let memory = Memory::with(&[("save.ron", save), ("games-0.ron", &page.concat())]);
    let games = memory.games();
    assert_eq!(
        (games[0].id.line, games[0].match_outcome()),
        (games[3].id.line, Some(Outcome::Win(Side::South)))
    );
    assert!(games[0].sets.iter().all(|set| set.stores == Some([1, 0])));
    assert_eq!(memory.results(), ["kalah Ada/Bo 2-0-0", "kalah Bo/Cy 1-0-0", "kalah Cy/Di 1-0-0"]);
}

#[test]
fn a_large_library_migrates_where_two_copies_do_not_fit_and_wherever_it_is_cut_off() {
    // Every match has two games, and some lie across two pages.
    let game = |id| {
        old_game(
            id,
            r#""Ada","Bo""#,
            ["format:Sets(2),score:(wins:1)", "format:Sets(2)"][id as usize % 2],
        )
    };
    let page = |number: u32| {
        String::from_iter(
            (50 * number..50 * (number + 1)).filter(|&id| (1..=4000).contains(&id)).map(game),
        )
    };
    let save = r#"(version: 2, save: (settings: (names: ("Ada", "Bo")), next_id: 4001))"#;
    for writes in [100, 200, usize::MAX] {
        let memory = Memory::with(&[("save.ron", save)]);
        for number in 0..=80 {
            memory
                .write(&format!("games-{number}.ron"), &format!("(version: 1)\n{}", page(number)))
                .unwrap();
        }
        let size =
            |memory: &Memory| memory.0.lock().unwrap().texts.values().map(Vec::len).sum::<usize>();
        let quota = size(&memory) * 9 / 5;
        memory.0.lock().unwrap().quota = Some(quota);
        memory.run(writes, |_, _| {});
        memory.change(|_, _| {});
        assert!(memory.0.lock().unwrap().texts.keys().all(|name| !name.starts_with("games-")));
        assert_eq!(
            (memory.results(), memory.opened().1.entries().count()),
            (vec!["kalah Ada/Bo 4000-0-0".into()], 2000)
        );
    }
}

#[test]
fn running_an_earlier_version_in_between_loses_no_player_and_no_result() {
    let memory = Memory::with(&[("save.ron", VERSION_2), ("games-0.ron", GAMES)]);
    memory.change(|_, _| {});
    memory.write("save.ron", "(version: 2, save: ())").unwrap();
    memory.change(|_, _| {});
    assert_holds_version_2(&memory);
}

#[test]
fn a_match_that_waited_for_practice_to_end_still_does() {
    let page = format!("(version: 1)\n{}", old_game(0, r#""","""#, "format:BestOf(3)"));
    let practice = old_game(1, r#""","""#, "format:BestOf(3),score:(wins:1)")
        .replace("stopped:Some(Resigned(North))", "practice:true");
    let save = format!("(version: 2, save: (current: {practice}, next_id: 2))");
    let (save, library) = Memory::with(&[("save.ron", &save), ("games-0.ron", &page)]).opened();
    let Kind::Practice { interrupts: Some(id) } = *save.current.kind() else { panic!() };
    assert_eq!(library.if_read(id).unwrap().play().latest_index(), 1);
}

#[test]
fn a_save_without_its_newer_fields_opens() {
    for version in 2..=3 {
        let save = format!("(version: {version}, save: (settings: (sound: false)))");
        let settings = Memory::with(&[("save.ron", &save)]).opened().0.settings;
        assert!(!settings.sound && settings.hint_and_undo);
    }
}

#[test]
fn an_old_backup_adds_what_is_missing_and_nothing_that_has_been_played_on_since() {
    let memory = Memory::default();
    memory.change(|save, _| save.settings.sound = false);
    assert_eq!(import(&memory, BACKUP_1), 3);
    memory.change(|save, library| {
        assert!(!save.settings.sound && save.roster.active().name == "Ada");
        library.read_all();
        let mut paused =
            library.games().find(|it| it.played.ending().is_none()).unwrap().of.clone();
        paused.act(Side::North, Act::Move("2".parse().unwrap())).unwrap();
        library.update(&paused);
    });
    let before = memory.games();
    assert_eq!((import(&memory, BACKUP_1), memory.games()), (0, before));
    assert_eq!(memory.results(), ["kalah Ada/easy 5-0-1"]);
}

#[test]
fn an_old_backup_knows_its_games_under_the_numbers_that_an_old_import_gave_them() {
    let games = BACKUP_1.lines().filter(|line| line.contains("(id:"));
    let renumbered = games
        .map(|line| line.replace("id:Some(", "id:Some(1").trim_end_matches(',').to_owned() + "\n");
    let page = format!("(version: 1)\n{}", String::from_iter(renumbered));
    let save = r#"(version: 2, save: (settings: (names: ("Ada", "Bo"))))"#;
    let memory = Memory::with(&[("save.ron", save), ("games-0.ron", &page)]);
    assert_eq!((import(&memory, BACKUP_1), memory.games().len()), (0, 3));
}
