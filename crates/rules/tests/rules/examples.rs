//! Each sentence of the rules, as an example.

use mancala_rules::{Game, IllegalMove, Outcome, Side, Step};
use mancala_test_support::{after, pit, position, start};

/// `name: rules, position, pit => position after`
macro_rules! examples {
    ($($name:ident: $rules:literal, $from:literal, $pit:literal => $to:literal;)+) => {$(
        #[test]
        fn $name() {
            let reached = position($rules, $from).play(pit($pit)).unwrap();
            assert_eq!(reached.to_string(), $to);
        }
    )+};
}

examples! {
    kalah_pit_3_ends_in_the_store_and_pit_6_then_holds_five:
        "kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S", 3 => "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S";
    kalah_capture_of_five_takes_a_store_from_7_to_13:
        "kalah", "1,3,0,0,0,2/1,5,1,1,1,1 7 0 S", 2 => "1,0,1,1,0,2/1,0,1,1,1,1 13 0 N";
    kalah_stone_stays_when_the_pit_across_is_empty:
        "kalah", "1,0,0,0,0,2/1,1,1,1,0,1 0 0 S", 1 => "0,1,0,0,0,2/1,1,1,1,0,1 0 0 N";
    kalah_empty_pit_in_the_other_row_captures_nothing:
        "kalah", "1,0,0,0,0,2/0,1,1,1,1,1 0 0 S", 6 => "1,0,0,0,0,0/1,1,1,1,1,1 1 0 N";
    kalah_thirteen_stones_come_round_and_capture:
        "kalah", "13,0,0,0,0,0/0,0,0,0,0,2 0 0 S", 1 => "0,1,1,1,1,1/1,1,1,1,1,0 5 0 N";
    kalah_long_sowing_skips_the_other_store_on_every_lap:
        "kalah", "1,1,1,1,1,1/0,0,0,0,0,28 0 0 N", 6 => "4,3,3,3,3,3/2,2,2,2,2,2 0 3 S";
    kalah_ends_even_when_an_extra_turn_was_due:
        "kalah", "0,0,0,0,0,1/1,2,0,0,0,0 5 2 S", 6 => "0,0,0,0,0,0/0,0,0,0,0,0 6 5 -";
    kalah_ends_when_a_capture_empties_the_other_row:
        "kalah", "1,0,0,0,0,3/0,0,0,0,2,0 0 0 S", 1 => "0,0,0,0,0,0/0,0,0,0,0,0 6 0 -";
    empty_capture_banks_the_lone_stone:
        "kalah,empty-capture", "1,0,0,0,0,2/1,1,1,1,0,1 0 0 S", 1 => "0,0,0,0,0,2/1,1,1,1,0,1 1 0 N";
    no_capture_leaves_both_pits:
        "kalah,no-capture", "1,0,0,0,0,2/1,1,1,1,4,1 0 0 S", 1 => "0,1,0,0,0,2/1,1,1,1,4,1 0 0 N";
    emptier_takes_the_leftovers:
        "kalah,leftovers=emptier", "0,0,0,0,0,1/1,2,0,0,0,0 5 2 S", 6 => "0,0,0,0,0,0/0,0,0,0,0,0 9 2 -";
    mangala_pit_4_ends_in_the_store_and_leaves_1_5_5:
        "mangala", "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S", 4 => "4,4,4,1,5,5/4,4,4,4,4,4 1 0 S";
    mangala_lone_stone_moves_one_place:
        "mangala", "1,2,0,0,0,0/1,1,1,1,1,1 0 0 S", 1 => "0,3,0,0,0,0/1,1,1,1,1,1 0 0 N";
    mangala_takes_an_opposing_pit_made_even:
        "mangala", "0,0,0,0,0,3/5,1,0,0,0,0 0 0 S", 6 => "0,0,0,0,0,1/0,1,0,0,0,0 7 0 N";
    mangala_leaves_an_opposing_pit_made_odd:
        "mangala", "0,0,0,0,0,3/4,1,0,0,0,0 0 0 S", 6 => "0,0,0,0,0,1/5,1,0,0,0,0 1 0 N";
    mangala_takes_across_from_an_empty_pit:
        "mangala", "2,0,0,0,0,0/1,0,0,0,4,0 0 0 S", 1 => "1,0,0,0,0,0/1,0,0,0,0,0 5 0 N";
    mangala_row_emptied_by_a_capture_still_takes_the_leftovers:
        "mangala", "4,0,0,0,0,3/1,0,0,0,0,0 0 0 S", 6 => "0,0,0,0,0,0/0,0,0,0,0,0 3 5 -";
    mangala_leaves_a_three_without_the_kale_rule:
        "mangala", "1,0,0,0,0,3/2,1,0,0,0,0 0 0 S", 6 => "1,0,0,0,0,1/3,1,0,0,0,0 1 0 N";
    kale_is_won_by_a_three:
        "mangala,kale", "1,0,0,0,0,3/2,1,0,0,0,0 0 0 S", 6 => "1,0,0,0,0,1/t,1,0,0,0,0 4 0 N";
    kale_is_never_the_sixth_pit:
        "mangala,kale", "0,0,0,0,0,8/0,0,0,0,0,2 0 0 S", 6 => "0,0,0,0,0,1/1,1,1,1,1,3 1 0 N";
    kale_is_won_only_once:
        "mangala,kale", "0,0,0,0,0,3/2,t,0,0,0,0 0 0 S", 6 => "0,0,0,0,0,1/3,t,0,0,0,0 1 0 N";
    kale_takes_a_last_stone_for_its_owner_and_captures_nothing:
        "mangala,kale", "1,t,0,0,0,2/1,1,1,1,4,1 0 0 S", 1 => "0,t,0,0,0,2/1,1,1,1,4,1 0 1 N";
    avalanche_sows_on_until_an_empty_pit:
        "kalah,avalanche", "1,1,0,0,0,1/1,1,1,1,1,1 0 0 S", 1 => "0,0,1,1,0,1/1,1,1,1,1,1 0 0 N";
    avalanche_that_ends_in_the_store_goes_again:
        "kalah,avalanche", "1,0,0,1,1,0/1,1,1,1,1,1 0 0 S", 4 => "1,0,0,0,0,1/1,1,1,1,1,1 1 0 S";
    oware_takes_twos_and_threes_back_to_the_first_other_pit:
        "oware", "1,0,0,0,0,4/1,3,2,1,5,0 15 16 S", 6 => "1,0,0,0,0,0/2,4,0,0,5,0 20 16 N";
    oware_skips_the_pit_that_it_came_from:
        "oware", "12,0,0,0,0,0/0,0,0,0,0,4 16 16 S", 1 => "0,2,1,1,1,1/1,1,1,1,1,5 16 16 N";
    oware_move_that_would_take_everything_takes_nothing:
        "oware", "1,0,0,0,0,2/1,2,0,0,0,0 21 21 S", 6 => "1,0,0,0,0,0/2,3,0,0,0,0 21 21 N";
    oware_ends_when_the_opponent_cannot_be_fed:
        "oware", "0,0,0,0,0,1/0,3,0,0,0,0 22 22 S", 6 => "0,0,0,0,0,0/0,0,0,0,0,0 22 26 -";
    toguz_first_move_takes_a_pit_made_even:
        "toguz", "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0 0 S", 7
            => "9,9,9,9,9,9,1,10,10/10,10,10,10,10,0,9,9,9 10 0 N";
    toguz_pit_made_three_becomes_a_tuzdyk:
        "toguz", "9,0,0,0,0,0,0,0,1/2,9,0,0,0,0,0,0,0 70 71 S", 9
            => "9,0,0,0,0,0,0,0,0/t,9,0,0,0,0,0,0,0 73 71 N";
    toguz_tuzdyks_may_not_share_a_number:
        "toguz", "t,9,0,0,0,0,0,0,1/2,9,0,0,0,0,0,0,0 70 71 S", 9
            => "t,9,0,0,0,0,0,0,0/3,9,0,0,0,0,0,0,0 70 71 N";
    toguz_stone_in_a_tuzdyk_goes_to_its_owner:
        "toguz", "3,t,0,0,0,0,0,0,0/9,9,0,0,0,0,0,0,0 70 71 S", 1
            => "1,t,1,0,0,0,0,0,0/9,9,0,0,0,0,0,0,0 70 72 N";
    congkak_relay_that_ends_in_an_empty_pit_of_the_movers_takes_across:
        "congkak", "1,1,0,0,0,0,1/1,0,0,5,0,0,0 45 44 S", 1 => "0,0,1,0,0,0,1/1,0,0,0,0,0,0 51 44 N";
    pallanguzhi_takes_what_lies_past_the_empty_pit:
        "pallanguzhi", "1,0,0,5,0,0,0/2,0,0,0,0,0,0 36 40 S", 1 => "0,1,0,0,0,0,0/2,0,0,0,0,0,0 41 40 N";
    pallanguzhi_four_goes_to_the_owner_of_its_row_unless_the_last_stone_made_it:
        "pallanguzhi", "0,0,0,0,0,0,2/3,3,0,0,0,0,0 38 38 S", 7 => "0,0,0,0,0,0,0/0,4,0,0,0,0,0 38 42 N";
    bohnenspiel_takes_back_into_the_movers_own_row:
        "bohnenspiel", "1,0,0,3,2,1/5,1,0,0,0,0 25 34 S", 4 => "1,0,0,0,3,0/0,1,0,0,0,0 33 34 N";
    bestemshe_has_no_tuzdyk:
        "bestemshe", "1,0,0,0,2/2,1,0,0,0 22 22 S", 5 => "1,0,0,0,1/3,1,0,0,0 22 22 N";
}

#[test]
fn congkak_player_without_stones_passes() {
    let pass = |side| Some(Step::Pass { side });
    let opponent_out = position("congkak", "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48 49 S");
    assert_eq!(opponent_out.steps(pit(1)).unwrap().pop(), pass(Side::North));
    assert_eq!(after(opponent_out, "1").turn(), Some(Side::South));

    let extra_turn_due = position("congkak", "0,0,0,0,0,0,1/1,0,0,0,0,0,0 48 48 S");
    assert_eq!(extra_turn_due.steps(pit(7)).unwrap().pop(), pass(Side::South));
    assert_eq!(after(extra_turn_due, "7").turn(), Some(Side::North));

    assert_eq!(position("congkak", "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48 49 N"), opponent_out);
}

#[test]
fn winner_is_named_after_the_sweep() {
    let behind = position("kalah", "0,0,0,0,0,1/9,0,0,0,0,0 22 16 S");
    assert_eq!(behind.outcome(), None);
    let end = after(behind, "6");
    assert_eq!(end.outcome(), Some(Outcome::Win(Side::North)));
}

#[test]
fn oware_opponent_must_be_fed() {
    let starved = position("oware", "1,0,0,0,0,1/0,0,0,0,0,0 23 23 S");
    assert_eq!(starved.play(pit(1)), Err(IllegalMove::MustFeed(pit(1))));
    assert_eq!(starved.moves().collect::<Vec<_>>(), [pit(6)]);
}

#[test]
fn oware_ends_when_a_position_repeats() {
    let mut game = Game::new(position("oware", "0,0,0,0,0,1/0,0,0,0,0,1 23 23 S"));
    while let Some(only) = game.position().moves().next() {
        game.play(only).unwrap();
    }
    assert_eq!(game.moves().len(), 12);
    assert!(game.steps(11).contains(&Step::Repetition));
    assert_eq!(game.position().outcome(), Some(Outcome::Draw));
}

#[test]
fn equal_stores_are_a_draw() {
    let end = position("kalah", "0,0,0,0,0,0/4,0,0,0,0,0 24 20 N");
    assert_eq!(end.outcome(), Some(Outcome::Draw));
}

#[test]
fn last_move_announces_no_extra_turn() {
    let last = position("kalah", "0,0,0,0,0,1/1,0,0,0,0,0 0 0 S");
    assert!(!last.steps(pit(6)).unwrap().contains(&Step::ExtraTurn));
}

#[test]
fn illegal_moves_name_their_cause() {
    let emptied = after(start("kalah"), "3");
    assert_eq!(emptied.play(pit(3)), Err(IllegalMove::EmptyPit(pit(3))));
    let off_the_board = emptied.play(pit(7)).unwrap_err();
    assert_eq!(off_the_board.to_string(), "there is no pit 7; a row has 6");
    let over = position("kalah", "0,0,0,0,0,0/0,0,0,0,0,0 1 2 -");
    assert_eq!(over.play(pit(1)), Err(IllegalMove::GameOver));
}
