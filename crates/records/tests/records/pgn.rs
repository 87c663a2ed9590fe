//! Toguz Korgool's own notation, in records and in PGN.

use mancala_records::{Encoding, MoveFault, Player, Reader, RecordError, Scoresheet};
use mancala_rules::{Game, IllegalMove};
use mancala_test_support::{pits, position, seeded};
use proptest::prelude::*;

use crate::own::mailed;

/// Format 1 in the players' notation, as it was first written. It must open for ever.
const SAMPLE: &str = include_str!("../data/record-1-toguz.txt");
/// The same game, laid out as PlayOK does.
const PGN: &str = include_str!("../data/toguz.pgn");

fn sample() -> Scoresheet {
    SAMPLE.parse().unwrap()
}

fn games_in(text: &str) -> Vec<Result<Scoresheet, RecordError>> {
    Reader::new(text.as_bytes(), Encoding::default()).unwrap().collect()
}

/// All that format 1 holds.
fn game_and_players(sheet: Scoresheet) -> (Game, [Player; 2]) {
    (sheet.game, sheet.players)
}

fn fault(moves: &str) -> (usize, String, MoveFault) {
    match moves.parse::<Scoresheet>() {
        Err(RecordError::WrongMove { number, written, fault }) => (number, written, fault),
        other => panic!("{moves}: {other:?}"),
    }
}

#[test]
fn the_players_notation_reads_and_writes_as_it_always_did() {
    assert_eq!(sample().game.moves(), pits("4 4 7 8 2 1 9 5 6 4 5"));
    assert_eq!(sample().to_string(), SAMPLE.replace("record 1", "record 2"));
}

#[test]
fn pgn_opens_as_the_same_game_however_it_travelled() {
    for text in [
        PGN.into(),
        PGN.to_lowercase().replace("aida", "Aida").replace("erlan", "Erlan"),
        PGN.replace('\n', "\r\n"),
        PGN.replace('"', "”").replace('-', "–"),
        PGN.replace(". ", ".").replace('(', " ( ").replace('X', " Х"),
        mailed(PGN, 30),
    ] {
        assert_eq!(text.parse().map(game_and_players), Ok(game_and_players(sample())), "{text}");
    }
}

#[test]
fn tags_numbers_and_all_but_the_first_digit_may_be_left_out() {
    for text in [
        "1. 76(10) 98 2. 66 *",
        "1. 76 1... 98 2. 66.",
        "Rules: toguz Moves: 76 98 66",
        "Rules: toguz Moves: 7, 9, 6.",
    ] {
        let record: Scoresheet = text.parse().unwrap();
        assert_eq!(record.game.moves(), pits("7 9 6"), "{text}");
    }
}

#[test]
fn what_disagrees_with_the_board_is_reported_with_its_number() {
    use MoveFault::*;
    let pit = |number| pits(number)[0];
    assert_eq!(fault("1. 76 97"), (2, "1... 97".into(), Landing(pit("8"))));
    assert_eq!(fault("1. 76(12)"), (1, "1. 76(12)".into(), Store(10)));
    assert_eq!(fault("1. 76 98 2. 66X"), (3, "2. 66X".into(), NoClaim));
    assert_eq!(fault("1. 76 2. 66"), (2, "2.".into(), Numbering));
    assert_eq!(fault("1. e4 e5"), (1, "1. e4".into(), Unreadable));
    let unclosed = RecordError::Unmatched { after: 1, bracket: '{' };
    assert_eq!("1. 76 {oops 98".parse::<Scoresheet>(), Err(unclosed));
    let empty = Illegal(IllegalMove::EmptyPit(pit("6")));
    assert_eq!(fault("1. 76 67"), (2, "1... 67".into(), empty));
}

#[test]
fn a_file_of_several_games_gives_each_or_says_how_many() {
    let file = [PGN, "[White \"a]b\"] 1-0 ", "[Round \"3\"] 1. 77 0-1 ", PGN].concat();
    let games = games_in(&file);
    assert_eq!([&games[0], &games[3]], [&PGN.parse(); 2]);
    assert_eq!(games[1].as_ref().unwrap().players.each_ref().map(Player::name), ["a]b", ""]);
    assert!(matches!(games[2], Err(RecordError::WrongMove { .. })));
    assert_eq!(file.parse::<Scoresheet>(), Err(RecordError::SeveralGames(4)));
}

#[test]
fn a_store_is_counted_before_the_sweep_and_north_may_begin() {
    let start = position("toguz", "2,0,1,3,0,2,5,0,1/4,7,0,1,0,2,0,2,0 76 56 S");
    let mut game = Game::new(start.turned());
    game.play(pits("7")[0]).unwrap();
    let record = Scoresheet::new(game);
    assert_eq!(record.written_moves().unwrap(), ["1... 72(84)"]);
    assert_eq!(record.to_string().parse(), Ok(record));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn damage_gives_games_or_short_messages(
        at in 0..PGN.len(),
        noise in r#"[\[\]{}()"\\.0-9Xх… ]{0,12}"#,
    ) {
        let damaged = [&PGN[..at], &noise, &PGN[at + 1..]].concat();
        for game in games_in(&damaged) {
            match game {
                Ok(record) => prop_assert_eq!(record.to_string().parse::<Scoresheet>()?.game, record.game),
                Err(error) => prop_assert!(error.to_string().len() < 400),
            }
        }
    }
}
