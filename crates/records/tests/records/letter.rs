//! Turns that are sent by message.

use mancala_play::{Act, Format, Match, Phrase, Terms};
use mancala_records::{Letter, LetterError, Recipient};
use mancala_rules::{Position, Rules, Side, write_moves};
use mancala_test_support::{any_rules, every_rules, pits, seeded, start};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand::rngs::SmallRng;

/// Best of three at `kalah,seeds=3,empty-capture`, in its second game.
const SAMPLE: &str = include_str!("../data/letter-1.txt");

fn letter_of(play: Match, names: [&str; 2]) -> Letter {
    Letter {
        key: u64::MAX - 47,
        first_number: 0,
        matches: vec![play],
        names: names.map(String::from),
        from: Side::South,
        to: Recipient::Friend,
        said: Some(Phrase::NiceMove),
    }
}

/// Each choice is a move, or now and then a resignation. It stops at the match's end.
fn played(start: Position, format: Format, choices: &[Index]) -> Match {
    let mut play = Match::new(start, Terms { format, clock: None });
    for choice in choices {
        let moves = Vec::from_iter(play.latest().game().position().moves());
        play = match play.turn() {
            None if play.outcome().is_some() => break,
            None => play.after_both(Act::PlayAgain),
            Some(mover) if choice.index(211) == 7 => play.after(!mover, Act::Resign),
            Some(mover) => play.after(mover, Act::Move(*choice.get(&moves))),
        }
        .unwrap();
    }
    play
}

fn choices(most: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..most)
}

fn sample() -> Letter {
    let terms = Terms { format: Format::BestOf(3), clock: None };
    let sown = |play, moves| {
        let sow = |play: Match, pit| play.after(play.turn().unwrap(), Act::Move(pit)).unwrap();
        pits(moves).into_iter().fold(play, sow)
    };
    let first = sown(Match::new(start("kalah,seeds=3,empty-capture"), terms), "4 1 2");
    let resigned = first.after(Side::North, Act::Resign).unwrap();
    letter_of(sown(resigned.after_both(Act::PlayAgain).unwrap(), "6 5"), ["Ayşe", "Bo"])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_letter_is_read_as_it_was_written(
        rules in any_rules(),
        format in select(&[Format::Single, Format::BestOf(3), Format::Sets(5)][..]),
        (seed, is_turned) in (prop::option::of(any::<u64>()), any::<bool>()),
        choices in choices(300),
        names in ["\\PC{0,16}", "\\PC{0,16}"],
    ) {
        let dealt = match seed.filter(|_| rules.offers_random_start()) {
            Some(seed) => Position::random_start(rules, &mut SmallRng::seed_from_u64(seed)),
            None => Position::start(rules),
        };
        let play = played(if is_turned { dealt.turned() } else { dealt }, format, &choices);
        let letter = letter_of(play, [&names[0], &names[1]]);
        let message = format!("Hi! return=3\r\n(https://example.org/play/{letter}). See you");
        prop_assert_eq!(Letter::find_all(&message), [Ok(letter)]);
    }

    #[test]
    fn a_whole_game_of_kalah_takes_under_200_plain_characters(
        rules in select(Rules::default().variations()),
        choices in prop::collection::vec(any::<Index>(), 200),
    ) {
        let dealt = Position::random_start(rules, &mut SmallRng::seed_from_u64(1));
        let play = played(dealt, Format::Single, &choices);
        let link = letter_of(play, ["Бабушка Светлана", "Maximiliane Özel"]).to_string();
        prop_assert!(link.len() < 200, "{} characters", link.len());
        prop_assert!(link.strip_prefix("#turn=").unwrap().chars().all(char::is_alphanumeric));
    }
}

#[test]
fn a_link_that_has_been_sent_still_opens() {
    assert_eq!(Letter::find_all(SAMPLE), [Ok(sample())]);
    assert_eq!(write_moves(sample().matches[0].latest().game().moves()), "6 5");
}

#[test]
fn links_name_house_rules_by_their_place_so_none_may_move() {
    let listed = Rules::games().map(|game| {
        let rules = Vec::from_iter(game.house_rules().iter().map(|rule| rule.choices.join(" ")));
        format!("{}: {}\n", game.name(), rules.join(", ")).replace(" \n", "\n")
    });
    assert_eq!(String::from_iter(listed), include_str!("../data/letter-1-house-rules.txt"));
    for rules in every_rules() {
        let letter = letter_of(Match::new(Position::start(rules), Terms::default()), ["", ""]);
        assert_eq!(Letter::find_all(&letter.to_string()), [Ok(letter)]);
    }
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let link = sample().to_string();
    for at in "#turn=".len()..link.len() {
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        let wrapped = format!("{}\n{}", &link[..at], &link[at..]);
        for bad in [&link[..at], &changed, &wrapped] {
            assert_eq!(Letter::find_all(bad)[0], Err(LetterError::Damaged), "{bad}");
        }
    }
}

#[test]
fn a_bare_code_is_found_and_other_words_are_not() {
    let link = sample().to_string();
    assert_eq!(Letter::find_all(&link["#turn=".len()..]), [Ok(sample())]);
    assert_eq!(Letter::find_all("Your turn=now! https://example.org/?join=123456 11111"), []);
    assert_eq!(Letter::find_all(&format!("{link}, I said: {link}")).len(), 2);
    assert_eq!(
        Letter::find_all(&format!("#turn={}", "z".repeat(50_000))),
        [Err(LetterError::Damaged)]
    );
}

#[test]
fn a_later_version_or_an_unknown_game_is_told_from_damage() {
    assert_eq!(Letter::from_bytes(&[2, 0, 0]), Err(LetterError::Newer));
    let of_game = |name: &[u8; 5]| {
        let head = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5];
        Letter::from_bytes(
            &[&head[..], name, &[0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0]].concat(),
        )
    };
    assert_eq!(of_game(b"kalah").unwrap().matches[0].rules(), Rules::default());
    assert_eq!(of_game(b"omwes"), Err(LetterError::Newer));
}
