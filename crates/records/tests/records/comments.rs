//! A comment keeps its words and paragraphs in every format.

use mancala_records::{Collection, RecordFormat, Scoresheet, Tree};
use mancala_test_support::{pits, seeded};
use proptest::prelude::*;

use crate::reader::{reader, sheet};

fn first_comment(text: &str) -> String {
    let tree = sheet(text).tree;
    tree.comment(tree.next(Tree::ROOT).unwrap()).into()
}

/// As a reply has it, with every line kept.
fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\r\n")).collect()
}

#[test]
fn paragraphs_and_quotations_are_kept_and_wrapped_lines_are_joined() {
    let typed = "{She\n  wrote:\n> too slow\nand it was.\n\n\nSo I lost.}";
    let meant = "She wrote:\n> too slow\nand it was.\n\nSo I lost.";
    for record in [format!("1. 76 {typed} *"), format!("Rules: kalah\nMoves: 3 {typed}")] {
        let twice = quoted(&quoted(&record));
        for text in [record.replace('\n', "\r"), quoted(&record), twice, record] {
            assert_eq!(first_comment(&text), meant, "{text}");
            let mut collection = Collection::new(reader(&text));
            collection.read_next();
            assert_eq!(collection.scoresheet(0), Some(sheet(&text)));
        }
    }
}

#[test]
fn pgn_writes_what_its_braces_cannot_hold_after_semicolons() {
    let moves = |comment| {
        let text = sheet(&format!("Rules: toguz Moves: 7 {comment} 9")).write(RecordFormat::Pgn);
        text.unwrap().split_once("\n\n").unwrap().1.to_owned()
    };
    assert_eq!(moves(r"{One.\n\n> Two.}"), "1. 76(10) {One.\n\n> Two.} 1... 98 *\n");
    assert_eq!(moves(r"{A :-\}\n\nB}"), "1. 76(10) ; A :-}\n;\n; B\n1... 98 *\n");
}

#[test]
fn a_comment_after_the_result_is_kept() {
    for text in ["1. 76 1-0 ; time", "1. 76 1-0\n{time}", "Rules: kalah Moves: 3 1-0 {time}"] {
        assert_eq!(first_comment(text), "time", "{text}");
    }
}

fn any_comment() -> impl Strategy<Value = String> {
    let word =
        r#"(>|\}|\{|;|\\|n|\(|\)|%|ş|1-0|1\.|\[Event "x"\]|Rules: oware|Mancala record 2){1,3}"#;
    let line = prop::collection::vec(word, 0..3).prop_map(|words| words.join(" "));
    prop::collection::vec(line, 0..5).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_comment_comes_back_from_every_format(
        rules in "oware|toguz",
        comments in [any_comment(), any_comment(), any_comment(), any_comment()],
    ) {
        let mut record = sheet(&format!("Rules: {rules} Moves: 1 (2) 1"));
        for (moves, comment) in ["", "1", "2", "1 1"].into_iter().zip(&comments) {
            record.tree.set_comment(record.tree.find(&pits(moves)).unwrap(), comment);
        }
        for format in [RecordFormat::Own, RecordFormat::of_peers(record.game.rules()).unwrap()] {
            let text = record.write(format).unwrap();
            let read = text.parse::<Scoresheet>().map(|it| (it.game, it.tree));
            prop_assert_eq!(read, Ok((record.game.clone(), record.tree.clone())), "{}", text);
        }
    }
}
