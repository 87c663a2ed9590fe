//! What the computer knows of each game: the data that `mancala-cli train` generates.
//!
//! Rules without a network or a book are still played, only less well.

use mancala_rules::{Position, Rules};

use crate::network::Network;

macro_rules! files {
    ($include:ident, $suffix:literal, [$($rules:literal,)*]) => {
        &[$(($rules, $include!(concat!("../data/", $rules, $suffix))),)*]
    };
}

const NETWORKS: &[(&str, &[u8])] = files!(
    include_bytes,
    ".network",
    [
        "kalah",
        "kalah,empty-capture",
        "kalah,no-capture",
        "kalah,leftovers=emptier",
        "kalah,empty-capture,leftovers=emptier",
        "kalah,no-capture,leftovers=emptier",
        "mangala",
        "mangala,kale",
        "oware",
        "toguz",
        "kalah,avalanche",
        "kalah,avalanche,leftovers=emptier",
        "congkak",
        "pallanguzhi",
        "bohnenspiel",
        "bestemshe",
    ]
);

const BOOKS: &[(&str, &str)] = files!(include_str, ".book", ["kalah", "mangala",]);

pub fn network(rules: Rules) -> Network {
    let bytes = listed(NETWORKS, &same_play(rules));
    bytes.and_then(Network::from_bytes).unwrap_or_else(Network::blank)
}

pub fn book(rules: Rules) -> Option<&'static str> {
    listed(BOOKS, &[rules])
}

/// These rules, then those that differ from them only in how the game starts.
pub fn same_play(rules: Rules) -> Vec<Rules> {
    let choices = rules.house_rules().iter().flat_map(|rule| rule.choices);
    let others = choices.filter_map(|choice| rules.with(choice));
    let start = |rules| *Position::start(rules).board();
    let other_starts = others.filter(|other| start(*other) != start(rules));
    [rules].into_iter().chain(other_starts).collect()
}

fn listed<T: Copy>(list: &[(&str, T)], wanted: &[Rules]) -> Option<T> {
    let is_wanted = |name: &str| name.parse().is_ok_and(|rules| wanted.contains(&rules));
    list.iter().find(|(name, _)| is_wanted(name)).map(|&(_, data)| data)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::node::Node;
    use crate::score::STONE;

    #[test]
    fn every_network_is_found_and_is_written_as_it_was_read() {
        for (name, bytes) in NETWORKS {
            for rules in same_play(name.parse().unwrap()) {
                assert!(network(rules).to_bytes() == *bytes, "{rules}");
            }
        }
    }

    #[test]
    fn no_game_reads_the_network_or_book_of_another() {
        for rules in Rules::games() {
            let bytes = network(rules).to_bytes();
            let mut sources = NETWORKS.iter().filter(|(_, listed)| **listed == bytes);
            assert!(sources.all(|(name, _)| name.parse() == Ok(rules)), "{rules}");
            assert_eq!(
                book(rules).is_some(),
                BOOKS.iter().any(|(name, _)| *name == rules.to_string())
            );
        }
    }

    #[test]
    fn the_networks_halve_the_error_of_counting_the_stores() {
        let (mut fitted, mut counted) = (0, 0);
        for line in include_str!("../../solver/tests/data/solved.txt").lines() {
            let fields: Vec<_> = line.split(" | ").collect();
            let position = Position::parse(fields[0].parse().unwrap(), fields[1]).unwrap();
            let margin = fields[2].split(' ').filter_map(|value| value.parse::<i16>().ok()).max();
            let gain = (margin.unwrap() - position.lead(position.turn().unwrap())) * STONE;
            fitted += (position.estimate(&network(position.rules())) - gain).abs();
            counted += gain.abs();
        }
        assert!(2 * fitted < counted, "{fitted} against {counted}");
    }

    #[test]
    fn every_book_entry_is_readable_and_legal() {
        assert!(BOOKS.iter().map(|(_, book)| book.len()).sum::<usize>() <= 1_000_000);
        for (name, book) in BOOKS {
            for line in book.lines().skip(1) {
                let (text, _) = line.split_once(" | ").unwrap();
                let position = Position::parse(name.parse().unwrap(), text).unwrap();
                let advice = crate::book::find(book, &position).unwrap();
                assert_eq!(format!("{position} | {advice}"), line);
                assert!(advice.pits.iter().all(|&pit| position.play(pit).is_ok()));
            }
        }
    }
}
