//! `best`, `hint`, `match` and `train`.

use std::fs;

use mancala_rules::Rules;

use crate::support::{START, prints, refuses, run};

const ENDING: &str = "0,0,0,2,2,0/5,0,2,1,0,0 18 18 N";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The first player's share of the points, in percent.
fn score(rules_and_players: &str, games: u32) -> u32 {
    let output = prints(&words(&format!("match {rules_and_players} --games {games}")), "");
    let counts: Vec<u32> = output.split_whitespace().map(|count| count.parse().unwrap()).collect();
    assert_eq!((counts.len(), counts.iter().sum()), (3, games));
    (100 * counts[0] + 50 * counts[1]) / games
}

#[test]
fn best_answers_each_line_with_a_pit() {
    let input = format!("{START}\r\n\n{ENDING}\n");
    assert_eq!(prints(&words("best kalah --level HARD --from -"), &input), "3\n1\n");
}

#[test]
fn best_explains_its_choice() {
    let output = prints(&words("best kalah --level hard --explain --from -"), ENDING);
    assert!(output.starts_with("1 4 proven | 1 "), "{output}");
}

#[test]
fn best_counts_repetitions_through_the_moves_given() {
    let input = "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S | 6\n0,0,0,0,0,0/1,0,0,0,0,1 24 22 N\n";
    let output = prints(&words("best oware --level hard --explain --from -"), input);
    let verdicts: Vec<_> = output.lines().flat_map(|line| line.split(" | ").next()).collect();
    assert_eq!(verdicts, ["6 -2 proven", "6 0 proven"]);
}

#[test]
fn best_refuses_a_finished_game_and_an_unknown_level() {
    let input = format!("{ENDING}\n0,0,0,0,0,0/1,0,0,0,0,0 20 27 S\n");
    refuses(&words("best kalah --level easy --from -"), &input, "line 2: the game is over");
    refuses(&words("best kalah --level expert"), "", "`expert` is not a level");
    refuses(&words("best kalah --level 11"), "", "the levels are 1 to 10");
}

#[test]
fn hint_shows_the_best_move_where_hard_sets_a_trap() {
    let input = format!("{START}\n{START} | 3 6\n");
    let pits = |command| -> Vec<String> {
        let output = prints(&words(command), &input);
        output.lines().map(|line| words(line)[0].into()).collect()
    };
    assert_eq!(pits("hint kalah --from -"), ["3", "2"]);
    assert_eq!(pits("best kalah --level hard --from -"), ["3", "4"]);
}

#[test]
fn hint_refuses_a_finished_game() {
    refuses(&words("hint kalah --from -"), "0,0,0,0,0,0/0,0,0,0,0,0 20 28 -", "the game is over");
}

#[test]
fn a_seed_repeats_a_match() {
    let play =
        |seed| prints(&words(&format!("match mangala easy random --games 200 --seed {seed}")), "");
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn the_first_move_alternates() {
    // Between two greedy players the first move wins most games.
    assert!((40..=60).contains(&score("kalah greedy greedy", 400)));
}

#[test]
fn the_lower_levels_rise_in_steps_from_below_a_greedy_child() {
    for game in Rules::games().map(Rules::name) {
        assert!(score(&format!("{game} 1 greedy"), 100) < 35, "{game}");
        assert!((55..90).contains(&score(&format!("{game} easy random"), 200)), "{game}");
        assert!(score(&format!("{game} easy greedy"), 200) < 45, "{game}");
        for level in 2..=6 {
            let step = score(&format!("{game} {level} {}", level - 1), 100);
            assert!((52..97).contains(&step), "{game} {level}: {step}");
        }
    }
}

#[test]
fn calibration_prints_ten_rising_levels_and_says_if_a_step_is_poor() {
    // A match of one game scores 0, 50 or 100%, and none of those is a good step.
    let output = run(&words("train levels kalah,seeds=3 --games 1 --hard-games 1 --ninth 60"), "");
    let table = String::from_utf8(output.stdout).unwrap();
    let column = |nth| table.lines().filter_map(move |line| line.split_whitespace().nth(nth));
    assert!(column(1).eq((1..=10).map(|level| level.to_string())), "{table}");
    assert!(column(3).map(|rating| rating.parse::<u16>().unwrap()).is_sorted(), "{table}");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("level 2 is too near"));
}

#[test]
fn a_ladder_that_is_given_is_measured_and_not_moved() {
    let command = "train levels kalah,seeds=3 --games 1 --hard-games 1 --skills";
    let output = run(&words(&format!("{command} 0,1,2,3,5,8,13,21,34")), "");
    let table = String::from_utf8(output.stdout).unwrap();
    let skills = table.lines().filter_map(|line| line.split_whitespace().nth(2));
    assert!(skills.eq(words("0 1 2 3 5 8 13 21 34 -")), "{table}");
    for list in ["0,1,2", "0,1,2,3,4,5,6,7,141", "0,1,2,3,4,5,6,7,easy"] {
        refuses(&words(&format!("{command} {list}")), "", "nine numbers from 0 to 140");
    }
}

#[test]
fn a_game_that_reaches_the_move_limit_is_counted() {
    let output = run(&words("match toguz hard random --games 2 --move-limit 10"), "");
    assert_eq!(output.stdout, b"2 0 0\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("stopped at 10 moves"));
}

#[test]
fn match_refuses_an_unknown_player_and_no_games() {
    refuses(&words("match kalah easy clever --games 1"), "", "random, greedy or mcts");
    refuses(&words("match kalah easy easy --games 0"), "", "--games");
}

#[test]
fn hard_and_hints_are_right_about_sampled_endings_and_easy_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solved.txt");
    fs::write(&file, prints(&words("train sample mangala --count 60 --most 16"), "")).unwrap();
    let measure =
        |level| prints(&["train", "accuracy", file.to_str().unwrap(), "--level", level], "");
    assert_eq!(measure("hard").matches("(100.00%)").count(), 3);
    assert!(measure("hard").ends_with("wrongly 0\n"));
    assert!(!measure("easy").lines().nth(1).unwrap().contains("100.00%"));
    let hints = prints(&["train", "accuracy", file.to_str().unwrap(), "--hint"], "");
    assert!(hints.contains("best margin: 60 of 60"), "{hints}");
}

#[test]
fn accuracy_names_a_bad_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("solved.txt");
    fs::write(&file, format!("\nkalah | {ENDING} | 4 -\n")).unwrap();
    refuses(
        &["train", "accuracy", file.to_str().unwrap()],
        "",
        "line 2: expected a value for each pit",
    );
}

#[test]
fn a_book_says_which_entries_are_proven() {
    let book = |effort| {
        prints(&words(&format!("train book kalah,seeds=3,empty-capture --replies 0 {effort}")), "")
    };
    let start = "mancala book 1\n3,3,3,3,3,3/3,3,3,3,3,3 0 0 S | ";
    assert!(book("--memory 64").starts_with(&format!("{start}2 proven | ")));
    let searched = book("--solver-nodes 0 --search-nodes 1000");
    assert!(searched.starts_with(start) && searched.contains(" searched | "));
}

#[test]
fn traps_are_set_only_in_lost_positions_and_give_their_true_margin() {
    // After pits 3 and 6 the first player wins by 8.
    let traps = prints(&words("train traps kalah --positions 5"), "");
    assert_eq!(traps, "5,5,5,5,4,4/4,4,0,5,5,0 0 2 S | -8 proven | 2\n");
    // With three stones the stand-ins miss the one winning move.
    assert_eq!(prints(&words("train traps kalah,seeds=3 --positions 8"), ""), "");
}

#[test]
fn an_audit_finds_the_margin_that_hard_keeps() {
    let output = prints(&words("train audit kalah --within 6 --from -"), ENDING);
    assert!(output.ends_with("the worst margin is 4\n"), "{output}");
}

#[test]
fn fitting_refuses_a_path_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    refuses(&["train", "network", "kalah", folder.path().to_str().unwrap()], "", "cannot write");
}

#[test]
fn fitting_goes_on_only_from_a_network_of_that_game_and_leaves_another_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, kalah) =
        (folder.path().join("it"), include_bytes!("../../../computer/data/kalah.network"));
    fs::write(&file, kalah).unwrap();
    let resume = ["train", "network", "toguz", file.to_str().unwrap(), "--resume"];
    refuses(&resume, "", "not a network for toguz");
    assert!(fs::read(&file).unwrap() == kalah);
}
