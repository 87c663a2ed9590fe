//! Records as people type them and as other programs write them.

use mancala_records::{Caveat, Encoding, Reader, RecordError, RecordFormat, Scoresheet, Tree};
use mancala_rules::Outcome;
use mancala_test_support::{pits, seeded};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::reader::{reader, refusal, sheet};

/// South's `E` takes the majority.
const NEARLY_WON: &str = "[Variant \"Oware Abapa\"] [FEN \"1-0-2-0-3-1-3-1-0-2-0-1-23-11-S\"]";

/// The moves of a record in its peers' format, on one line. Our own format must lose none of it.
#[track_caller]
fn converted(text: &str) -> String {
    let read = sheet(text);
    let written = read.write(RecordFormat::of_peers(read.game.rules()).unwrap()).unwrap();
    assert_eq!(sheet(&written), read, "{written}");
    assert_eq!(sheet(&read.to_string()), read, "{read}");
    Vec::from_iter(written.split_once("\n\n").unwrap().1.split_whitespace()).join(" ")
}

#[test]
fn a_bracket_that_is_left_open_spoils_only_its_own_game() {
    let own = ["Rules: kalah\nMoves: 4 1\n\n", "Rules: kalah\nMoves: 5 {good} 2\n\n"];
    let bare = ["1. 76 98 1-0\n\n", "1. 98 {good} *\n\n"];
    for (bad, bracket, others) in [
        ("Rules: kalah\nMoves: 3 {so 6\n\n", '{', own),
        ("Rules: kalah\nMoves: 3 {so 6\n\n", '{', [own[0]; 2]),
        ("Rules: kalah\nMoves: 3 {so :-\\} 6\nScore: 2-0\n", '{', own),
        ("Rules: kalah\nMoves: 3 {so 6 {good} 2\n\n", '{', own),
        ("Rules: kalah\nMoves: 3 (4 6\n\n", '(', own),
        ("[Round \"1\"]\n1. 76 {so 98 *\n\n", '{', own),
        ("[Round \"1\"]\n1. 76 (1. 98 *\n\n", '(', own),
        ("1. 76 {so 98 0-1\n\n", '{', bare),
        ("1. 76 (1. 98 0-1\n\n", '(', bare),
    ] {
        let fault = Err(RecordError::Unmatched { after: 1, bracket });
        let games = Vec::from_iter(reader(&[bad, others[0], others[1]].concat()));
        assert_eq!(games, [fault, others[0].parse(), others[1].parse()], "{bad}");
    }
}

#[test]
fn a_closed_comment_may_speak_of_rules_and_one_that_may_hide_moves_is_pointed_out() {
    let read = sheet("Rules: kalah\nMoves: {Not as in\nRules: oware} 3 {a { sign} 6");
    assert_eq!(read.tree.comment(Tree::ROOT), "Not as in Rules: oware");
    assert_eq!(sheet("1. 76 {so 98 2. 66 {good} *").caveats, [Caveat::OpenComment(1)]);
    // Our own writer leaves a `{` as it is.
    assert_eq!(sheet("Mancala record 2 Rules: kalah Moves: 3 {or 4 {sic} Score: 1-0").caveats, []);
}

#[test]
fn a_quotation_that_is_left_open_swallows_nothing() {
    let text = "Rules: kalah\nSouth: \"Al\nNorth: \"Bo\"\nMoves: 3\n\n\
        Rules: kalah\nSouth: \"Cy\nMoves: 4\n\nRules: kalah\nSouth: \"(Di)\"\nMoves: 5";
    let games = Vec::from_iter(reader(text).map(Result::unwrap));
    let names = Vec::from_iter(games.iter().map(|it| it.players.each_ref().map(|it| it.name())));
    assert_eq!(names, [["\"Al", "Bo"], ["\"Cy", ""], ["(Di)", ""]]);
}

#[test]
fn what_was_played_after_the_end_is_written_again() {
    for moves in [
        "1. E+2 a 2. A! $14 {Why play on?} (2. C (2... b)) 2... d+2 {Last. > Really.} 31-17",
        "1. E+2 {Enough.} (1. A) a 2. A ; so :-}\n1-0",
        "1. A (1. E+2 a 2. C) *",
    ] {
        assert_eq!(converted(&format!("{NEARLY_WON} {moves}")), moves.replace('\n', " "));
    }
    assert_eq!(converted(&format!("{NEARLY_WON} E+2aAd 1-0")), "1. E+2 a A d 1-0");
    assert_eq!(converted(&format!("{NEARLY_WON} 1. 5 f2c2 2. a1b1 1-0")), "1. E+2 a 2. A 1-0");
    assert!(refusal(&format!("{NEARLY_WON} 1. E a 2. Q d 1-0")).starts_with("move 3"));
    assert!(refusal(&format!("{NEARLY_WON} 1. E a (b 1-0")).contains("`(` has no partner"));

    let played_on = sheet(&format!("{NEARLY_WON} 1. E a 1-0")).tree;
    let mut merged = sheet(&format!("{NEARLY_WON} 1. E 1-0")).tree;
    merged.join(&played_on);
    assert_eq!(merged, played_on);
}

#[test]
fn a_result_that_is_a_score_stays_one() {
    assert_eq!(converted("[Variant \"Oware\"] [Result \"20-28\"] 1. C 0-1"), "1. C 20-28");
    assert_eq!(converted("[Variant \"Oware\"] 1. C 24–24"), "1. C 24-24");
    assert_eq!(converted(&format!("{NEARLY_WON} 1. E+2 25-11")), "1. E+7 25-11");
    assert_eq!(converted("1. 98 2-0"), "1. 98(10) 1-0");
    assert!(refusal("[Result \"90-72\"] 1. 76 92-70").contains("both as `90-72` and as `92-70`"));

    let mut changed = sheet("[Variant \"Oware\"] 1. C 20-28");
    changed.result = Some(Outcome::Draw);
    assert!(changed.to_string().contains("Result: 1/2-1/2"));
}

#[test]
fn a_result_may_be_written_in_many_ways() {
    let draws = "0.5-0.5|0,5-0,5|0.5 – 0.5|0,5:0,5|1/2 - 1/2|½:½|1/2|½|1-1|=-=|Draw".split('|');
    let wins = [("1.0-0.0", "1-0"), ("0,0-1,0", "0-1"), ("1 - 0", "1-0"), ("0 : 1", "0-1")];
    for (written, meant) in draws.map(|it| (it, "1/2-1/2")).chain(wins) {
        for text in [
            format!("[Result \"{written}\"] 1. 76 98 {written}"),
            format!("Rules: toguz\nResult: {written}\nMoves: 7 9"),
            format!("Rules: toguz Moves: 7, 9, {written}"),
        ] {
            let read = sheet(&text);
            assert_eq!((read.game.moves(), read.written_result()), (&pits("7 9")[..], meant));
            assert_eq!(read.caveats, [], "{text}");
        }
    }
    assert_eq!(sheet("[Result \"=\"] 1. 76 *").result, Some(Outcome::Draw));
    assert_eq!(sheet("[Round \"1\"] 1.0-1").written_result(), "0-1");
    assert!(refusal("Rules: kalah Moves: 3 - 6").contains("`-` is not a pit's number"));
}

#[test]
fn an_evaluation_sign_stays_with_its_move() {
    let signs = "= ∞ += +/= ⩲ =+ +/- ± -/+ ∓ +- +− -+".split(' ');
    for (sign, number) in signs.zip([10, 13, 14, 14, 14, 15, 16, 16, 17, 17, 18, 18, 19]) {
        for written in [sign.into(), format!(" {sign}"), format!(" ({sign})")] {
            assert_eq!(
                converted(&format!("1. 76(10){written} 98!{written} *")),
                format!("1. 76(10) ${number} 98! ${number} *")
            );
            assert_eq!(
                converted(&format!("[Variant \"Oware\"] 1. F{written} f *")),
                format!("1. F ${number} f *")
            );
        }
    }
}

#[test]
fn a_backslash_that_escapes_nothing_is_itself() {
    for (written, meant) in [
        (r"o/\", r"o/\"),
        (r"\\club\games\", r"\\club\games\"),
        (r"C:\new", r"C:\new"),
        (r"o/\\", r"o/\"),
        (r#"a \"b\"] c"#, r#"a "b"] c"#),
    ] {
        let text = format!("[White \"{written}\"]\n[Black \"{written}\"]\n\n1. 76 *\n");
        assert_eq!(sheet(&text).players.each_ref().map(|it| it.name()), [meant; 2]);
        assert_eq!(converted(&text), "1. 76(10) *");
    }
    assert!(refusal(r#"[White "a \"b\"] 1. 76 *"#).contains("is not a tag"));
}

#[test]
fn a_file_that_is_no_text_is_told_from_a_record_in_another_encoding() {
    let open = |bytes: &[u8]| Reader::new(bytes, Encoding::default()).map(|it| it.is_garbled());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let noise = Vec::from_iter((0..1_000_000).map(|_| random.random::<u8>()));
    for other in [
        &[b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &noise[..]].concat()[..],
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"PK\x03\x04\x14\0\0\0games.pgn\xed\x9d",
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1.5 w\nstream\nx\x9c\x03\0",
        b"\xcf\xf0\xe8\xe2\xe5\xf2, Anna!",
        &[0; 100],
    ] {
        assert_eq!(open(other), Err(RecordError::NotARecord));
    }
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for record in [
        &b"[White \"\xc0\xe9\"] 1. 77 *"[..],
        b"1. 76 {\xc0\xe9} *",
        b"Rules: kalah\nSouth: \xc0\xe9\nMoves: 3\n\x1a",
        &utf_16("[White \"Айдар\"]\r\n1. 76 *"),
        &utf_16("1. 76 *"),
    ] {
        assert_eq!(open(record), Ok(true));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_follows_the_end_is_refused_or_kept(
        rest in r"( ?(a|C|d\+2|2\.|3\.\.\.|\(|\)|\{x\}|\{|; \}\n|!|\+=|\$9|1-0|½|a1b1|5)){0,10}",
    ) {
        let text = format!("{NEARLY_WON} 1. E{rest}");
        for read in reader(&text).flatten().filter(|it| it.game.rules().name() == "oware") {
            for format in [RecordFormat::Own, RecordFormat::Ogn] {
                let written = read.write(format).unwrap();
                let again = written.parse::<Scoresheet>().map(|it| (it.result, it.game));
                prop_assert_eq!(again, Ok((read.result, read.game.clone())), "{}", written);
            }
        }
    }
}
