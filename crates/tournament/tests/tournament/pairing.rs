use std::collections::HashSet;

use mancala_rules::Side;
use mancala_tournament::{Order, Points, Refusal, System, Tournament, Verdict};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::support::{entered, give, id, play_round, start};

const VERDICTS: [Verdict; 5] =
    [Verdict::South, Verdict::North, Verdict::South, Verdict::North, Verdict::Draw];

fn verdicts() -> impl Strategy<Value = Vec<Verdict>> {
    prop::collection::vec(prop::sample::select(&VERDICTS[..]), 1..300)
}

/// The pairs that have met, and the most that anyone's starts differ from their replies.
fn meetings(tournament: &Tournament) -> (HashSet<(usize, usize)>, i32) {
    let (mut met, mut leads) = (HashSet::new(), [0_i32; Tournament::MOST_PLAYERS]);
    for board in tournament.rounds().iter().flat_map(|round| &round.boards) {
        let [south, north] = Side::BOTH.map(|side| board.player(side).index());
        assert!(met.insert((south.min(north), south.max(north))), "{south} and {north} meet twice");
        leads[south] += 1;
        leads[north] -= 1;
    }
    (met, leads.into_iter().map(i32::abs).max().unwrap())
}

/// By trying every way.
fn can_be_paired(players: &[usize], met: &HashSet<(usize, usize)>) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    let unmet = rest.iter().filter(|&&other| !met.contains(&(first, other)));
    unmet.into_iter().any(|&other| can_be_paired(&without(rest, other), met))
}

fn without(players: &[usize], one: usize) -> Vec<usize> {
    players.iter().copied().filter(|&it| it != one).collect()
}

#[test]
fn all_play_all_once_with_even_starts_and_one_bye_each() {
    for count in (2..=33).chain([64]) {
        let mut logbook = entered(System::AllPlayAll, 0..count);
        for _ in 0..logbook.planned_rounds() {
            play_round(&mut logbook, |_| Verdict::Draw).unwrap();
        }
        assert_eq!(start(&mut logbook), Err(Refusal::NoPairing));
        let (met, lead) = meetings(&logbook);
        assert_eq!((met.len(), lead), (count * (count - 1) / 2, 1 - count as i32 % 2));
        assert!(logbook.standings().iter().all(|standing| standing.place == Some(1)));
    }
}

#[test]
fn a_latecomer_to_an_all_play_all_still_meets_everyone_and_no_rest_counts() {
    for (count, late) in (2..=9).flat_map(|count| (1..count).map(move |late| (count, late))) {
        let mut logbook = entered(System::AllPlayAll, 0..count);
        (0..late).for_each(|_| play_round(&mut logbook, |_| Verdict::Draw).unwrap());
        assert_eq!(logbook.enter(["Late"]), []);
        while logbook.rounds().len() < logbook.planned_rounds() {
            play_round(&mut logbook, |_| Verdict::Draw).unwrap();
        }
        assert_eq!(start(&mut logbook), Err(Refusal::NoPairing));
        assert_eq!(meetings(&logbook).0.len(), count * (count + 1) / 2);
        let half_of_all = Points::of_halves(count as u32);
        assert!(logbook.standings().iter().all(|standing| standing.points == half_of_all));
    }
}

#[test]
fn a_swiss_of_the_planned_length_leaves_hardly_anyone_unbeaten() {
    let mut logbook = entered(System::Swiss, 0..Tournament::MOST_PLAYERS);
    let by_strength = |[south, north]: [usize; 2]| VERDICTS[usize::from(north > south)];
    for _ in 0..logbook.planned_rounds() {
        play_round(&mut logbook, by_strength).unwrap();
    }
    // Fair starts come before like scores, so two leaders may never meet.
    let unbeaten = logbook.standings().iter().filter(|standing| standing.wins == 8).count();
    assert!((1..=2).contains(&unbeaten), "{unbeaten}");
}

#[test]
fn a_swiss_of_48_goes_on_while_half_of_the_field_is_unmet() {
    // Dirac's theorem promises a pairing for so long.
    let (mut logbook, mut verdicts) = (entered(System::Swiss, 0..48), VERDICTS.iter().cycle());
    for _ in 0..24 {
        play_round(&mut logbook, |_| *verdicts.next().unwrap()).unwrap();
    }
    assert_eq!(meetings(&logbook).0.len(), 24 * 24);
}

#[test]
fn the_lot_gives_everyone_each_place_in_the_first_round() {
    for system in [System::Swiss, System::AllPlayAll] {
        let (logbook, mut chance) = (entered(system, 0..5), SmallRng::seed_from_u64(1));
        let rounds = Vec::from_iter((0..60).map(|_| logbook.next_round(&mut chance).unwrap()));
        let resting = HashSet::<_>::from_iter(rounds.iter().map(|it| it.byes[0]));
        let first =
            HashSet::<_>::from_iter(rounds.iter().map(|it| it.boards[0].player(Side::South)));
        assert_eq!((resting.len(), first.len()), (5, 5));
    }
}

#[test]
fn a_round_waits_for_every_result_and_for_two_players() {
    let mut logbook = entered(System::Swiss, ["Ada", "Bo"]);
    let bo = id(&logbook, "Bo");
    give(&mut logbook, Order::SitOut(bo)).unwrap();
    assert_eq!(start(&mut logbook), Err(Refusal::TooFewPlayers));
    give(&mut logbook, Order::Admit(bo)).unwrap();
    start(&mut logbook).unwrap();
    assert_eq!(give(&mut logbook, Order::StartRound(1)), Err(Refusal::Unknown));
    assert_eq!(start(&mut logbook), Err(Refusal::RoundInPlay));
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(96))]

    #[test]
    fn a_swiss_pairs_everyone_with_no_repeats_fair_starts_and_one_bye_at_most(
        count in 4..=64_usize,
        verdicts in verdicts(),
    ) {
        let (mut logbook, mut verdicts) = (entered(System::Swiss, 0..count), verdicts.iter().cycle());
        let rounds = (count / 2).min(logbook.planned_rounds() + 2);
        for _ in 0..rounds {
            prop_assert_eq!(play_round(&mut logbook, |_| *verdicts.next().unwrap()), Ok(()));
        }
        let (met, lead) = meetings(&logbook);
        prop_assert!(met.len() == rounds * (count / 2) && lead <= 2, "a lead of {lead}");
        let idle = HashSet::<_>::from_iter(logbook.rounds().iter().flat_map(|it| &it.byes));
        prop_assert_eq!(idle.len(), rounds * (count % 2));
    }

    #[test]
    fn a_swiss_finds_a_round_whenever_one_exists_and_rests_whoever_has_rested_least(
        count in 2..=11_usize,
        verdicts in verdicts(),
    ) {
        let (mut logbook, mut verdicts) = (entered(System::Swiss, 0..count), verdicts.iter().cycle());
        let (all, mut rests) = (Vec::from_iter(0..count), vec![0; count]);
        loop {
            let met = meetings(&logbook).0;
            let may_rest = all.iter().filter(|&&one| count % 2 == 1 && can_be_paired(&without(&all, one), &met));
            let fewest_rests = may_rest.map(|&one| rests[one]).min();
            let exists = fewest_rests.is_some() || can_be_paired(&all, &met);
            let played = play_round(&mut logbook, |_| *verdicts.next().unwrap());
            prop_assert_eq!(played, if exists { Ok(()) } else { Err(Refusal::NoPairing) });
            if !exists {
                break;
            }
            let resting = logbook.rounds().last().unwrap().byes.first().map(|id| id.index());
            prop_assert_eq!(resting.map(|one| rests[one]), fewest_rests);
            resting.into_iter().for_each(|one| rests[one] += 1);
        }
    }
}
