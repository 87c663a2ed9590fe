//! The tree of moves, and that every format gives it back.

use mancala_records::{Entry, Mark, NodeId, Player, RecordFormat, Scoresheet, Tree};
use mancala_rules::{Game, Level, Outcome, Position, Side};
use mancala_test_support::{any_game, pits, position, seeded};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::own::{any_name, mailed};

/// The outline as a line of text.
pub fn shape(tree: &Tree) -> String {
    let word = |entry| match entry {
        Entry::Move(node) => tree.written(node),
        Entry::Open => "(".into(),
        Entry::Close => ")".into(),
    };
    Vec::from_iter(tree.outline().into_iter().map(word)).join(" ")
}

fn tree_of(rules: &str, lines: &[&str]) -> Tree {
    let mut tree = Tree::new(Position::start(rules.parse().unwrap()));
    lines.iter().for_each(|line| _ = tree.play_all(&pits(line)).unwrap());
    tree
}

fn node(tree: &Tree, moves: &str) -> NodeId {
    tree.find(&pits(moves)).unwrap()
}

#[test]
fn a_variation_is_promoted_a_step_at_a_time_and_deleted_with_all_after_it() {
    let mut tree = tree_of("kalah", &["1 1 2", "2 1 3", "2 2 4", "4"]);
    assert_eq!(shape(&tree), "1 ( 2 1 ( 2 4 ) 3 ) ( 4 ) 1 2");
    let deep = node(&tree, "2 2 4");
    tree.promote(deep);
    assert_eq!(
        (shape(&tree).as_str(), tree.is_main(deep)),
        ("1 ( 2 2 ( 1 3 ) 4 ) ( 4 ) 1 2", false)
    );
    tree.promote(deep);
    assert_eq!(tree.main_line().moves(), pits("2 2 4"));
    tree.delete(node(&tree, "1"));
    tree.delete(node(&tree, "2 2"));
    assert_eq!(tree, tree_of("kalah", &["2 1 3", "4"]));
    tree.delete(Tree::ROOT);
    assert_eq!(shape(&tree), "");
}

#[test]
fn moves_are_written_and_numbered_as_their_players_do() {
    let labels = |rules, moves| {
        let tree = tree_of(rules, &[moves]);
        let path = tree.path(tree.end_of(Tree::ROOT)).into_iter();
        Vec::from_iter(path.map(|it| tree.number(it) + &tree.written(it))).join(" ")
    };
    assert_eq!(labels("kalah", "3 6 2 1 1"), "1.3 1.6 1...2 1...1 2.1");
    assert_eq!(labels("toguz", "7 9 6"), "1.76(10) 1...98 2.66");
    assert_eq!(labels("oware", "6 6 1"), "1.F 1...f 2.A");
    let from = position("oware", "3,1,4,0,3,2/4,2,5,3,0,4 9 8 S");
    assert_eq!(mancala_records::written_move(&from.turned(), pits("5")[0]), "e+3");
}

#[test]
fn a_repetition_ends_only_the_line_that_has_it() {
    let mut tree = Tree::new(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 24 22 S"));
    let last = tree.play_all(&pits("6 6 1 1 2 2 3 3 4 4 5 5")).unwrap();
    assert_eq!(tree.position(last).outcome(), Some(Outcome::Win(Side::South)));
    assert_eq!(tree.position(last), tree.main_line().position());
}

#[test]
fn a_very_deep_tree_needs_no_stack() {
    let mut tree = Tree::new(position("toguz", "1,1,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0,0 80 78 S"));
    let mut at = Tree::ROOT;
    // Each move is a variation of another, for as long as the stones can circle without a capture.
    for _ in 0..200_000 {
        let from = *tree.position(at);
        let in_play = from.board().in_pits();
        let quiet = from.successors().rfind(|(_, to)| to.board().in_pits() == in_play).unwrap().0;
        from.moves().filter(|&pit| pit != quiet).for_each(|pit| _ = tree.play(at, pit));
        at = tree.play(at, quiet).unwrap();
    }
    assert!(tree.outline().iter().filter(|&&it| it == Entry::Open).count() > 50_000);
    assert_eq!((tree.ply(at), tree.clone() == tree), (200_000, true));
}

/// Where to branch, which moves to play there, and what to say of the last.
type Edit = (Index, Vec<Index>, Option<Index>, String);

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let word = r#"(Score:|1-0|\(|\)|\{|\\|"|;|\[Event "x"\]|ş|n){1,3}"#;
    let comment = prop::collection::vec(word, 0..3).prop_map(|words| words.join(" "));
    let moves = prop::collection::vec(any::<Index>(), 0..4);
    prop::collection::vec((any::<Index>(), moves, any::<Option<Index>>(), comment), 0..12)
}

fn annotated(game: Game, edits: Vec<Edit>) -> Scoresheet {
    use Mark::*;
    let mut sheet = Scoresheet::new(game);
    let tree = &mut sheet.tree;
    let mut nodes = [vec![Tree::ROOT], tree.path(tree.end_of(Tree::ROOT))].concat();
    for (branch, moves, mark, comment) in edits {
        let mut at = *branch.get(&nodes);
        for choice in moves {
            let legal = Vec::from_iter(tree.position(at).moves());
            if !legal.is_empty() {
                at = tree.play(at, *choice.get(&legal)).unwrap();
                nodes.push(at);
            }
        }
        let marks = [Good, Mistake, Brilliant, Blunder, Interesting, Dubious];
        tree.set_mark(at, mark.map(|mark| *mark.get(&marks)));
        tree.set_comment(at, &comment);
    }
    sheet
}

fn any_player() -> impl Strategy<Value = Player> {
    let computer =
        (1..=10u8).prop_map(|level| Player::Computer(Level::from_number(level).unwrap()));
    prop_oneof![
        any_name().prop_map(Player::Person),
        computer,
        Just(Player::Person("(computer 3)".into()))
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn what_is_written_reads_back_the_same_in_every_format(
        game in any_game(),
        edits in any_edits(),
        players in [any_player(), any_player()],
        (is_dated, is_resigned) in any::<(bool, bool)>(),
        width in 1..200usize,
    ) {
        let mut sheet = annotated(game, edits);
        sheet.tags = vec![("Event".into(), players[0].name().to_owned() + "] \\")];
        sheet.players = players;
        sheet.date = "2026-02-27".parse().ok().filter(|_| is_dated);
        if is_resigned && sheet.result.is_none() {
            sheet.set_ending(mancala_play::Ending::Resigned(Side::South));
        }
        let peers = RecordFormat::of_peers(sheet.game.rules());
        for format in [RecordFormat::Own].into_iter().chain(peers) {
            let text = sheet.write(format).unwrap();
            prop_assert_eq!(text.parse(), Ok(sheet.clone()), "{}", text);
            // A tag that mail puts first on a line is taken for the next game.
            if !text.contains("[Event \"x\"]") {
                prop_assert_eq!(mailed(&text, width).parse(), Ok(sheet.clone()), "{}", text);
            }
        }
    }

    #[test]
    fn a_promoted_variation_is_written_but_the_game_stays_the_main_line(
        game in any_game(),
        edits in any_edits(),
        chosen in any::<Index>(),
    ) {
        let mut sheet = annotated(game, edits);
        let outline = [vec![Entry::Move(Tree::ROOT)], sheet.tree.outline()].concat();
        if let Entry::Move(node) = *chosen.get(&outline) {
            sheet.tree.make_main(node);
            prop_assert!(sheet.tree.is_main(node));
        }
        let read: Scoresheet = sheet.to_string().parse()?;
        prop_assert_eq!(&read.game, &sheet.game);
        prop_assert_eq!(read.tree.outline().len() + 1, outline.len());
    }
}
