//! Merging by id is idempotent, does not depend on order, and loses no move or note.

use std::collections::BTreeSet;

use mancala_play::{Act, Format, Terms};
use mancala_records::{Entry as Step, Mark, Tree};
use mancala_rules::{Side, write_moves};
use mancala_save::{Entry, Library, Participant, Roster, SavedMatch};
use mancala_test_support::{seeded, start};
use proptest::prelude::*;
use proptest::sample::select;

use crate::memory::Memory;

/// How far a copy of one match was played on some device, and the notes that were made there.
#[derive(Clone, Debug)]
struct Copy {
    /// 0 and 1 pick a move, and 2 resigns. So few choices make copies share their beginnings.
    choices: Vec<usize>,
    notes: Vec<(Vec<usize>, &'static str, Option<Mark>)>,
    /// Whether it comes as a record of its latest game.
    is_record: bool,
}

fn any_copy() -> impl Strategy<Value = Copy> {
    let choices = |most| {
        prop::collection::vec(prop_oneof![6 => Just(0), 1 => Just(1), 2 => Just(2)], 0..most)
    };
    let comment = select(vec!["", "Slow.", "Slow. Very.", "Good", "Why not 3?"]);
    let mark = prop::option::of(select(vec![Mark::Good, Mark::Blunder, Mark::Dubious]));
    let notes = prop::collection::vec((choices(3), comment, mark), 0..3);
    (choices(7), notes, prop::bool::weighted(0.25)).prop_map(|(choices, notes, is_record)| Copy {
        choices,
        notes,
        is_record,
    })
}

fn entries(copies: &[Copy]) -> Vec<Entry> {
    let terms = Terms { format: Format::Sets(3), clock: None };
    let mut first = SavedMatch::new([Participant::NAMELESS; 2], Side::South, start("kalah"), terms);
    first.act(Side::South, Act::Move("1".parse().unwrap())).unwrap();
    copies.iter().map(|copy| entry(first.clone(), copy)).collect()
}

fn entry(mut saved: SavedMatch, copy: &Copy) -> Entry {
    for &choice in &copy.choices {
        let pit =
            saved.play().latest().game().position().moves().nth(choice).filter(|_| choice < 2);
        match saved.play().turn() {
            Some(mover) => saved.act(mover, pit.map_or(Act::Resign, Act::Move)).unwrap(),
            None if saved.is_resumable() => saved.agree_to(Act::PlayAgain).unwrap(),
            None => {}
        }
    }
    let game = saved.latest().view(&Roster::default());
    let mut tree = Tree::from(&game.game);
    for (path, comment, mark) in &copy.notes {
        let node = path.iter().fold(Tree::ROOT, |node, &choice| {
            tree.play(node, tree.position(node).moves().nth(choice).unwrap()).unwrap()
        });
        tree.set_comment(node, comment);
        tree.set_mark(node, *mark);
    }
    if copy.is_record {
        return Entry::of_record(&game.scoresheet(tree).to_string().parse().unwrap(), 1);
    }
    let (_, mut library) = Memory::default().opened();
    library.update(&saved);
    library.annotate(game.id, &game.game, &tree).unwrap();
    library.delete(saved.id()).unwrap()
}

fn merged(entries: &[Entry]) -> Library {
    let (_, mut library) = Memory::default().opened();
    library.merge(entries.to_vec());
    library
}

/// Each game: its place in the match, its moves, its result and whether it is only a record.
fn games(entry: &Entry) -> Vec<String> {
    let mut games = Vec::from_iter(entry.games().map(|it| {
        format!(
            "{} {} {:?} {}",
            it.index,
            write_moves(it.played.game().moves()),
            it.played.outcome(),
            it.of.is_record()
        )
    }));
    games.sort();
    games
}

/// Each move of each game's variations, with its note.
fn notes(entry: &Entry) -> BTreeSet<(usize, String, String, Option<Mark>)> {
    let mut notes = BTreeSet::new();
    for game in entry.games() {
        let tree = entry.tree(game.index, game.played.game());
        let moves = tree.outline().into_iter().filter_map(|step| match step {
            Step::Move(node) => Some(node),
            _ => None,
        });
        notes.extend(moves.chain([Tree::ROOT]).map(|node| {
            (
                game.index,
                write_moves(tree.game_to(node).moves()),
                tree.comment(node).into(),
                tree.mark(node),
            )
        }));
    }
    notes
}

fn only_entry(library: &Library) -> Entry {
    let [entry] = Vec::from_iter(library.entries())[..] else { panic!("not one match") };
    entry.clone()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn merging_again_changes_nothing(copies in prop::collection::vec(any_copy(), 1..5)) {
        let entries = entries(&copies);
        let mut library = merged(&entries);
        let once = only_entry(&library);
        let again = library.merge(entries.into_iter().chain([once.clone()]));
        prop_assert_eq!((again.added, again.updated), (0, 0));
        prop_assert_eq!(only_entry(&library), once);
    }

    #[test]
    fn the_order_does_not_matter(
        (copies, order) in prop::collection::vec(any_copy(), 2..5)
            .prop_flat_map(|copies| (Just(copies.clone()), Just(Vec::from_iter(0..copies.len())).prop_shuffle())),
    ) {
        let entries = entries(&copies);
        let shuffled = Vec::from_iter(order.iter().map(|&index| entries[index].clone()));
        let [one, other] = [entries, shuffled].map(|entries| only_entry(&merged(&entries)));
        prop_assert_eq!(games(&one), games(&other));
        prop_assert_eq!(notes(&one), notes(&other));
    }

    #[test]
    fn no_move_or_note_is_lost_and_no_game_is_there_twice(copies in prop::collection::vec(any_copy(), 1..5)) {
        let entries = entries(&copies);
        let all = only_entry(&merged(&entries));
        let kept = notes(&all);
        for entry in &entries {
            for game in entry.games() {
                prop_assert!(all.games().any(|it| {
                    it.index == game.index && it.played.continues(game.played) && (game.of.is_record() || !it.of.is_record())
                }), "{:?} is not in {:?}", games(entry), games(&all));
            }
            for (index, moves, comment, mark) in notes(entry) {
                let found = kept.iter().find(|it| (it.0, &it.1) == (index, &moves));
                let (.., now, marked) = found.expect("a variation");
                prop_assert!(now.contains(&comment));
                prop_assert!(mark.is_none_or(|mark| *marked == Some(mark) || now.contains(&mark.to_string())));
            }
        }
        let listed = games(&all);
        prop_assert!(listed.windows(2).all(|pair| pair[0] != pair[1]), "{listed:?}");
    }
}
