//! A game or a position as a link to the web build, which needs no server's help to open it.

use std::collections::HashMap;

use mancala_client::Address;
use mancala_records::{Player, Scoresheet};
use mancala_rules::{Game, Position, Rules, is_space};

use super::OpenScreen;
use super::refusal::{bad_moves, bad_rules, bad_start};
use crate::i18n::{Words, say};

/// Bytes, and room for any game.
const LONGEST: usize = 32_000;
const NAME_FIELDS: [&str; 2] = ["south", "north"];

/// The address at which `site` opens `game` after `moves` moves. South's name is first.
pub fn link(site: &Address, game: &Game, names: &[String; 2], moves: usize) -> String {
    // No host is sent the fragment. Commas and slashes may stand in it as they are, and stay readable.
    let mut link = format!("{site}/#rules={}", game.rules());
    if *game.start() != Position::start(game.rules()) {
        link += &format!("&start={}", game.start()).replace(' ', "+");
    }
    for (field, name) in NAME_FIELDS.iter().zip(names).filter(|(_, name)| !name.is_empty()) {
        link += &format!("&{field}=");
        link.extend(form_urlencoded::byte_serialize(name.as_bytes()));
    }
    if !game.moves().is_empty() {
        link += &format!("&at={moves}&moves=");
        link.extend(game.moves().iter().map(ToString::to_string));
    }
    link
}

/// The way to the game that a line of text links to, or why there is none. `None` if it holds no
/// such link.
pub fn read(words: &Words, text: &str) -> Option<Result<OpenScreen, String>> {
    let text = Some(text).filter(|it| it.len() <= LONGEST)?;
    // A record of several lines may quote a link.
    let line = Some(text.trim_matches(is_space)).filter(|text| !text.contains('\n'))?;
    let query = line.split(is_space).find_map(query)?;
    Some(read_query(words, query).map_err(|cause| say!(words, "link-bad", cause = cause)))
}

/// The fields of one of our links, in its fragment or its query. A sentence may have put it in brackets
/// or before a full stop.
fn query(word: &str) -> Option<&str> {
    let address = word.trim_start_matches(['(', '<']).trim_end_matches([')', '>', '.', ',', '!']);
    let mut parts = address.strip_prefix("http")?.split(['?', '#']).skip(1);
    parts.find(|part| part.split('&').any(|field| field.starts_with("rules=")))
}

fn read_query(words: &Words, query: &str) -> Result<OpenScreen, String> {
    let fields = HashMap::<_, _>::from_iter(form_urlencoded::parse(query.as_bytes()));
    let field = |name: &str| fields.get(name).map_or("", |text| &**text);
    let rules: Rules = field("rules").parse().map_err(|error| bad_rules(words, &error))?;
    let start = match field("start") {
        "" => Position::start(rules),
        start => Position::parse(rules, start).map_err(|error| bad_start(words, &error))?,
    };
    // No row is longer than nine pits, so each move is one digit.
    let moves = field("moves").chars().map(String::from);
    let game = Game::parse(start, moves).map_err(|error| bad_moves(words, &error))?;
    let mut sheet = Scoresheet::new(game);
    sheet.players =
        NAME_FIELDS.map(|name| Player::Person(field(name).replace(char::is_control, " ")));
    Ok(OpenScreen::Record(sheet.into(), field("at").parse().unwrap_or(usize::MAX)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::i18n::Language;

    proptest! {
        #![proptest_config(mancala_test_support::seeded(64))]

        #[test]
        fn a_link_opens_what_it_was_made_of(
            rules in select(Vec::from_iter(Rules::games().chain("kalah,seeds=3".parse()))),
            choices in prop::collection::vec(0..9_usize, 0..40),
            (skipped, at) in (0..4_usize, 0..40_usize),
            names in ["[ş&=+%# a]{0,6}", "[?/Ж a]{0,6}"],
        ) {
            let mut game = Game::new(Position::start(rules));
            for (index, choice) in choices.into_iter().enumerate() {
                if let Some(pit) = Vec::from_iter(game.position().moves()).iter().cycle().nth(choice) {
                    game.play(*pit).unwrap();
                }
                if index < skipped {
                    game = Game::new(*game.position());
                }
            }
            let link = link(&"https://example.org/play".parse().unwrap(), &game, &names, at);
            let message = format!("Look at this ({link}).\r\n");
            let read = read(&Words::new(Language::english()), &message);
            let Some(Ok(OpenScreen::Record(sheet, moves))) = read else { panic!("{link}") };
            prop_assert_eq!((&sheet.game, sheet.players), (&game, names.map(Player::Person)));
            prop_assert!(moves == at || game.moves().is_empty());
        }
    }
}
