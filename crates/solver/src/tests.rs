//! The parts of the solver that its public face hides, each against something plainer.

use std::ops::ControlFlow;

use mancala_kernels::packed::{PITS, Packed, PackedKernel, Row};
use mancala_kernels::{Style, Vectors};
use mancala_rules::{Position, Rules, Side};
use proptest::prelude::*;

use super::cost_model::Trainer;
use super::endgame::Endgames;
use super::knowledge::Knowledge;
use super::moves::Moves;
use super::packed::PackedSolver;
use super::rank::{self, Key};
use super::transposition_table::{Bounds, Node, TranspositionTable};
use super::watch::ANY;
use super::{Settings, patiently, search, within};

const STYLES: [&str; 7] = [
    "kalah",
    "kalah,empty-capture",
    "kalah,no-capture",
    "kalah,leftovers=emptier",
    "kalah,empty-capture,leftovers=emptier",
    "kalah,no-capture,leftovers=emptier",
    "mangala",
];

/// A row of at most 100 stones, with many empty pits and some that go round several times.
fn any_row() -> impl Strategy<Value = [u8; PITS]> {
    let pit = prop_oneof![3 => Just(0u8), 6 => 1..16u8, 1 => 16..=100u8];
    prop::array::uniform6(pit).prop_filter("too many stones, or none", |row| {
        (1..=100).contains(&row.iter().map(|&pit| u32::from(pit)).sum::<u32>())
    })
}

fn layer(stones: u8) -> impl Iterator<Item = Packed> {
    (0..=stones).flat_map(move |own| {
        let others = rank::rows(stones - own);
        let against = move |own| others.clone().into_iter().map(move |other| Packed { own, other });
        rank::rows(own).into_iter().flat_map(against)
    })
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(3000))]

    #[test]
    fn the_kernel_plays_as_the_rules_do(
        rules in prop::sample::select(&STYLES[..]),
        rows in [any_row(), any_row()],
    ) {
        let rules: Rules = rules.parse().unwrap();
        let text = rows.map(|row| row.map(|pit| pit.to_string()).join(",")).join("/");
        let position = Position::parse(rules, &format!("{text} 0 0 S")).unwrap();
        let (kernel, packed) = (PackedKernel::new(Style::of(rules).unwrap()), Packed::new(position.board(), Side::South));
        prop_assert!(packed.own.filled().eq(position.moves().map(|pit| pit.index())));
        for (pit, next) in position.successors() {
            let played = kernel.play(packed, pit.index());
            let left = played.next.stones();
            let mut stored = packed.stones() - left;
            let ending = kernel.final_share(played.next);
            prop_assert_eq!(ending.is_some(), next.turn().is_none());
            if let Some(share) = ending {
                stored += if played.again { share } else { left - share };
            }
            if let Some(turn) = next.turn() {
                prop_assert_eq!(played.next, Packed::new(next.board(), turn));
                prop_assert_eq!(played.again, turn == Side::South);
            }
            prop_assert_eq!(stored, next.board().store(Side::South));
        }
    }

    #[test]
    fn the_table_gives_back_a_position_and_mistakes_no_other_for_it(
        rows in [any_row(), any_row()],
        from in 0..PITS,
        to in 0..PITS,
    ) {
        let node = |rows: [[u8; PITS]; 2]| {
            Node::new(Packed { own: Row::new(&rows[0]), other: Row::new(&rows[1]) })
        };
        let (mut table, bounds) = (TranspositionTable::smallest(), Bounds::new(1, 2));
        table.put(&node(rows), bounds, 40);
        table.grow(1 << 14, 1, 1);
        prop_assert_eq!(table.get(&node(rows)), bounds);
        prop_assert!(table.proofs(32).eq([(node(rows).position, bounds, 32)]));
        prop_assert_eq!(table.proofs(33).count(), 0);
        // Sixteen stones in a pit must not pass for one in another.
        let mut alike = rows;
        (alike[0][from], alike[1][to]) = (rows[0][from] ^ 1, rows[1][to] ^ 16);
        prop_assert_eq!(table.get(&node(alike)), Bounds::unknown(&node(alike)));
    }
}

#[test]
fn keys_count_through_a_layer() {
    for stones in 0..=8 {
        let keys: Vec<Key> = layer(stones).map(Key::of).collect();
        assert!(keys.iter().map(|key| key.position()).eq(layer(stones)));
        assert!(keys.iter().all(|key| key.stones() == stones));
        assert!(keys.iter().map(|key| key.offset()).eq(0..rank::position_count(stones)));
    }
}

#[test]
fn the_last_key_fits() {
    let key = Key::of(Packed {
        own: Row::new(&[rank::MOST_STONES, 0, 0, 0, 0, 0]),
        other: Row::default(),
    });
    assert_eq!(key.stones(), rank::MOST_STONES);
    // The ways to put 63 stones in 12 pits: 74 choose 11.
    let ways = (1..=11).fold(1, |ways, k| ways * (63 + k) / k);
    assert_eq!(key.offset() + 1, ways);
    assert_eq!(key.0 >> Key::BITS, 0);
}

#[test]
fn a_busy_mark_keeps_the_bounds_and_lasts_until_the_next_result() {
    let table = TranspositionTable::smallest();
    let [node, other] = [3, 4].map(|stones| {
        let row = Row::new(&[stones; PITS]);
        Node::new(Packed { own: row, other: row })
    });
    table.put(&node, Bounds::new(10, 30), u64::MAX);
    assert!(!table.is_busy(&node));
    table.mark_busy(&node);
    assert!(table.is_busy(&node) && !table.is_busy(&other));
    assert_eq!(table.get(&node), Bounds::new(10, 30));
    table.put(&node, Bounds::new(0, 20), 1);
    assert!(!table.is_busy(&node));
    assert_eq!(table.get(&node), Bounds::new(10, 20));
}

/// If each share is the best of its successors', then by induction all are right. Small layers
/// are checked whole; in larger ones, sowings go round the board.
#[test]
fn each_endgame_is_worth_its_best_move() {
    for (rules, vectors) in STYLES.into_iter().zip(Vectors::all().into_iter().cycle()) {
        let kernel = PackedKernel::new(Style::of(rules.parse().unwrap()).unwrap());
        let mut endgames = Endgames::new();
        for stones in 1..=15 {
            let grown = endgames.grow(&kernel, vectors, 2, &mut || ControlFlow::Continue(()));
            assert_eq!(grown, ControlFlow::Continue(true));
            let share = |position| *endgames.share(Key::of(position));
            for position in layer(stones).step_by(if stones <= 10 { 1 } else { 29 }) {
                let after = position.own.filled().map(|pit| {
                    let played = kernel.play(position, pit);
                    if played.again {
                        stones - played.next.stones() + share(played.next)
                    } else {
                        stones - share(played.next)
                    }
                });
                let expected = kernel.final_share(position).or_else(|| after.max());
                assert_eq!(Some(share(position)), expected, "{rules}: {position:x?}");
            }
        }
    }
}

#[test]
fn all_vectors_search_alike() {
    let start = Position::start("kalah,seeds=3,empty-capture".parse().unwrap());
    let searches = Vectors::all().into_iter().map(|vectors| {
        let mut solver = PackedSolver::new(Style::of(start.rules()).unwrap(), Settings::default());
        solver.known.vectors = vectors;
        assert_eq!(solver.value_within(&start, Side::South, ANY, patiently), Ok(2));
        solver.nodes
    });
    let nodes: Vec<u64> = searches.collect();
    assert!(nodes.iter().all(|&count| count == nodes[0]), "{nodes:?}");
}

/// A poor cost model can ask to look far ahead everywhere, and only counted work ends its stage.
#[test]
fn a_look_ahead_is_as_deep_as_the_cost_asks_and_each_position_is_counted() {
    let start = Position::start(Rules::default());
    let mut known = Knowledge::new(PackedKernel::new(Style::of(start.rules()).unwrap()));
    let root = Node::new(Packed::new(start.board(), Side::South));
    // Weights of 24, 32, 40 and 48 make every claim cost 4, 7, 11 and 16 doublings. Those ask for
    // no look ahead, and for one, two and five sowings.
    for (weight, foresight, positions) in
        [(24, 9, 0), (32, 9, 6), (40, 9, 6 + 35), (48, 0, 0), (48, 1, 6), (48, 2, 6 + 35)]
    {
        let weights = vec![weight << 16; Trainer::new(0).weights().count()];
        known.model.clone_from(Trainer::resume(0, 0, &weights).unwrap().model());
        let (mut moves, mut seen) = (Moves::of_root(&known, &root, 24), 0);
        moves.rank(&known);
        moves.look_up(&known, foresight, &mut seen);
        assert_eq!(seen, positions, "with weights of {weight} and a foresight of {foresight}");
    }

    // A search counts its own nodes one by one, so only a look ahead takes it past a report's due.
    let first_report = |foresight| {
        search::prove(&known, &root, 24, foresight, 1, &mut |_| ControlFlow::Break(())).1
    };
    assert_eq!(first_report(0), search::POLL);
    assert!(first_report(4) > search::POLL);
}

/// With so many stones the cost model's guesses can run away, and then no budget is enough.
#[test]
fn the_win_with_five_stones_takes_a_small_proof() {
    let start = Position::start("kalah,seeds=5".parse().unwrap());
    for seed in [3, 4] {
        let settings = Settings { seed, ..Settings::default() };
        let mut solver = PackedSolver::new(Style::of(start.rules()).unwrap(), settings);
        assert_eq!(solver.value_within(&start, Side::South, 0..=1, within(6_000_000)), Ok(1));
    }
}
