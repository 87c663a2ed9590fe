//! Records open the same however they travelled, and say what is wrong when they cannot.

use mancala_records::{
    Encoding, Field, LARGEST_RECORD_FILE, Player, Reader, RecordError, Scoresheet,
};
use mancala_rules::{IllegalMove, Side};
use mancala_test_support::{any_game, pits, seeded};
use proptest::prelude::*;

/// Format 1 as it was first written. It must open for ever.
const SAMPLE: &str = include_str!("../data/record-1.txt");

fn sample() -> Scoresheet {
    SAMPLE.parse().unwrap()
}

fn from_bytes(bytes: &[u8]) -> Result<Scoresheet, RecordError> {
    Reader::new(bytes, Encoding::default())?.next().unwrap()
}

fn refusal(text: &str) -> RecordError {
    text.parse::<Scoresheet>().unwrap_err()
}

/// As a mail program wraps and quotes it.
pub fn mailed(text: &str, width: usize) -> String {
    let mut mail = String::from("Subject: our game\r\n\r\nLook at this one!\r\n>");
    let mut column = 0;
    for word in text.split_whitespace() {
        if column + word.len() > width {
            mail += "\r\n> >";
            column = 0;
        }
        mail = mail + " " + word;
        column += word.len() + 1;
    }
    mail + "\r\n\r\n-- \r\nTel: 555 0100"
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn format_one_opens_whole_and_is_written_as_format_two() {
    let record = sample();
    assert_eq!(record.players.each_ref().map(Player::name), ["Ayşe", "Table 2: Çağrı"]);
    assert_eq!(record.game.rules().to_string(), "kalah,seeds=3");
    assert_eq!(record.game.moves(), pits("4 1 2 6 3 5 1 2 6 3 1 4"));
    assert_eq!(record.to_string(), SAMPLE.replace("record 1", "record 2"));
}

#[test]
fn a_retyped_record_opens_the_same() {
    let retyped = "rules : KALAH, seeds = 3\nmoves:4,1,2, 6; 3 5\t1 2 6 3\n\n1\u{a0}4.";
    assert_eq!(retyped.parse::<Scoresheet>().unwrap().game, sample().game);
    assert_eq!(SAMPLE.replace('-', " – ").parse(), Ok(sample()));
}

#[test]
fn any_encoding_with_a_byte_order_mark_opens_the_same() {
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(from_bytes(&bytes), Ok(sample()));
    }
}

#[test]
fn a_bad_move_is_reported_with_its_number() {
    let why = IllegalMove::EmptyPit(pits("3")[0]);
    let illegal = refusal("Rules: kalah Moves: 3 3");
    assert_eq!(illegal, RecordError::IllegalMove { number: 2, why });
    assert_eq!(illegal.to_string(), "move 2: pit 3 is empty");
    let (number, text) = (3, "12".into());
    let unreadable = refusal("Rules: kalah Moves: 3 6 12");
    assert_eq!(unreadable, RecordError::NotAMove { number, text });
}

#[test]
fn moves_that_miss_the_score_are_refused() {
    let cut = SAMPLE.replace(" 3\n  1 4", "");
    assert!(matches!(refusal(&cut), RecordError::WrongScore { .. }));
}

#[test]
fn other_faults_name_their_cause() {
    use RecordError::*;
    assert_eq!(refusal(""), NotARecord);
    assert_eq!(refusal("Dear all: hello"), NotARecord);
    assert_eq!(refusal("Moves: 3"), Missing(Field::Rules));
    assert_eq!(refusal("Rules: kalah"), Missing(Field::Moves));
    assert_eq!(refusal(&SAMPLE.repeat(2)), SeveralGames(2));
    assert_eq!(refusal("Rules: kalah Moves: 3 Moves: 6"), Repeated(Field::Moves));
    assert_eq!(refusal(&SAMPLE.replace("d 1", "d 3")), NewerVersion(3));
    let mistyped = SAMPLE.replace("Moves", "Mvoes");
    assert_eq!(refusal(&mistyped), UnknownField("Mvoes".into()));
    assert!(matches!(refusal("Rules: chess Moves:"), Rules(_)));
    assert!(matches!(refusal("Rules: kalah Start: 4 Moves:"), Start(_)));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let padded = |length: usize| SAMPLE.to_owned() + &" ".repeat(length - SAMPLE.len());
    assert_eq!(padded(1_000_001).parse(), Ok(sample()));
    assert!(Reader::new(padded(LARGEST_RECORD_FILE).as_bytes(), Encoding::default()).is_ok());
    assert_eq!(refusal(&padded(LARGEST_RECORD_FILE + 1)), RecordError::FileTooLarge);
}

#[test]
fn a_name_cannot_add_lines() {
    let mut record = sample();
    record.players[Side::South.index()] = Player::Person("A\nMoves: 1\u{1b}".into());
    let reread: Scoresheet = record.to_string().parse().unwrap();
    assert_eq!(reread.players[Side::South.index()].name(), "A Moves: 1");
    assert_eq!(reread.game, record.game);
}

pub fn any_name() -> impl Strategy<Value = String> {
    let word = r#"(Moves:|Score|North|"|:|İ|ş|1|\{\$x\}|<b>|🙂|[a-z]){1,4}"#;
    prop::collection::vec(word, 0..4).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_record_comes_back_even_by_mail(
        game in any_game(),
        names in [any_name(), any_name()],
        width in 1..200usize,
    ) {
        let mut record = Scoresheet::new(game);
 record.players = names.map(Player::Person);
        let text = record.to_string();
        prop_assert_eq!(text.parse(), Ok(record.clone()));
        prop_assert_eq!(mailed(&text, width).parse(), Ok(record));
    }

    #[test]
    fn damage_gives_a_record_or_a_short_message(
        at in 0..SAMPLE.len(),
        noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..=at, noise);
        match from_bytes(&bytes) {
            Ok(record) => prop_assert_eq!(record.to_string().parse::<Scoresheet>()?.game, record.game),
            Err(error) => prop_assert!(error.to_string().len() < 400),
        }
    }
}
