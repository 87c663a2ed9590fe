use std::collections::HashSet;

use mancala_rules::Side;
use mancala_tournament::{EntrantId, Order, Refusal, System, Tournament, Verdict};
use proptest::prelude::*;

const VERDICTS: [Verdict; 5] =
    [Verdict::South, Verdict::North, Verdict::South, Verdict::Draw, Verdict::Nobody];

fn entered<T: ToString>(system: System, names: impl IntoIterator<Item = T>) -> Tournament {
    let mut tournament = Tournament::new(system);
    for name in names {
        tournament.enter(&name.to_string()).unwrap();
    }
    tournament
}

fn id(tournament: &Tournament, index: usize) -> EntrantId {
    tournament.entrants().nth(index).unwrap().0
}

fn play_round(
    tournament: &mut Tournament,
    mut verdict: impl FnMut([usize; 2]) -> Verdict,
) -> Result<(), Refusal> {
    let round = tournament.rounds().len() + 1;
    tournament.handle_order(Order::StartRound(round))?;
    for (board, pair) in (1..).zip(tournament.rounds()[round - 1].boards.clone()) {
        let verdict = verdict(Side::BOTH.map(|side| pair.player(side).index()));
        tournament.handle_order(Order::SetVerdict { round, board, verdict })?;
    }
    Ok(())
}

/// How many pairs have met, and the most that anyone's starts differ from their replies.
fn meetings(tournament: &Tournament) -> (usize, i32) {
    let (mut met, mut leads) = (HashSet::new(), [0_i32; 64]);
    for board in tournament.rounds().iter().flat_map(|round| &round.boards) {
        let [south, north] = Side::BOTH.map(|side| board.player(side).index());
        assert!(met.insert((south.min(north), south.max(north))), "{south} and {north} meet twice");
        leads[south] += 1;
        leads[north] -= 1;
    }
    (met.len(), leads.into_iter().map(i32::abs).max().unwrap())
}

#[test]
fn all_play_all_once_with_even_starts_and_one_bye_each() {
    for count in 2..=64 {
        let mut tournament = entered(System::AllPlayAll, 0..count);
        for _ in 0..tournament.planned_rounds() {
            play_round(&mut tournament, |_| Verdict::Draw).unwrap();
        }
        assert_eq!(play_round(&mut tournament, |_| Verdict::Draw), Err(Refusal::NobodyToPair));
        assert_eq!(meetings(&tournament), (count * (count - 1) / 2, 1 - count as i32 % 2));
        assert!(tournament.standings().iter().all(|standing| standing.place == 1));
    }
}

#[test]
fn a_swiss_of_the_planned_length_leaves_hardly_anyone_unbeaten() {
    let mut tournament = entered(System::Swiss, 0..64);
    // Unrelated to the order of the list, which decides who starts first.
    let strength = |entrant: usize| (entrant + 1).pow(5) % 67;
    let by_strength =
        |[south, north]: [usize; 2]| VERDICTS[usize::from(strength(north) > strength(south))];
    for _ in 0..tournament.planned_rounds() {
        play_round(&mut tournament, by_strength).unwrap();
    }
    let standings = tournament.standings();
    // Fair starts come before like scores, so two leaders may never meet.
    let unbeaten = standings.iter().filter(|standing| standing.wins == 6).count();
    assert!((1..=2).contains(&unbeaten), "{unbeaten}");
}

#[test]
fn ties_are_broken_and_a_name_like_a_formula_is_exported_as_text() {
    let mut tournament = entered(System::AllPlayAll, ["=1+1", "Ayşe, 5B", "Bo;@x", "Di"]);
    // The first beats the second, who beats the last. The rest are drawn.
    let verdict = |pair: [usize; 2]| match pair {
        [0, 1] | [1, 3] => Verdict::South,
        [1, 0] | [3, 1] => Verdict::North,
        _ => Verdict::Draw,
    };
    (0..3).for_each(|_| play_round(&mut tournament, verdict).unwrap());
    let file = tournament.to_csv(["#", "Name", "Points", "B", "SB", "Wins"].map(String::from));
    let lines = Vec::from_iter(file.lines());
    assert_eq!(lines[0], "\u{feff}#,Name,Points,B,SB,Wins,1,2,3");
    assert_eq!(lines[1], "1,'=1+1,2,4,2.75,1,0.5 (Di),\"1 (Ayşe, 5B)\",0.5 (Bo;'@x)");
    assert!(lines[2].starts_with("2,Bo;'@x,1.5,4.5,2.25,0,"), "{file}");
    assert!(lines[3].starts_with("3,\"Ayşe, 5B\",1.5,4.5,1.75,1,"), "{file}");
    assert_eq!(tournament.standings()[0].sonneborn_berger.to_string(), "2¾");
}

#[test]
fn a_name_enters_once_and_again_only_when_its_place_is_vacated() {
    let mut tournament = entered(System::Swiss, ["Işıl Öz", "Bo"]);
    for name in ["", " ", "IŞIL  öz"] {
        assert_eq!(tournament.enter(name), Err(Refusal::Name));
    }
    tournament.handle_order(Order::StartRound(1)).unwrap();
    assert_eq!(tournament.enter("Bo"), Err(Refusal::Begun));
    tournament.handle_order(Order::Vacate(id(&tournament, 1))).unwrap();
    assert_eq!(tournament.enter("Cy"), Err(Refusal::Name));
    assert_eq!(tournament.enter("bo"), Ok(id(&tournament, 1)));
    assert!(!tournament.is_open());
    assert_eq!(entered(System::Swiss, 0..64).enter("Cy"), Err(Refusal::Full));
}

#[test]
fn a_round_waits_for_every_result_and_a_removed_player_forfeits() {
    let mut tournament = entered(System::AllPlayAll, 0..4);
    tournament.handle_order(Order::StartRound(1)).unwrap();
    assert_eq!(tournament.handle_order(Order::StartRound(1)), Err(Refusal::Unknown));
    assert_eq!(tournament.handle_order(Order::StartRound(2)), Err(Refusal::RoundInPlay));
    tournament.handle_order(Order::Remove(id(&tournament, 0))).unwrap();
    assert_eq!(tournament.rounds()[0].boards[0].verdict(), Some(Verdict::North));
    tournament
        .handle_order(Order::SetVerdict { round: 1, board: 2, verdict: Verdict::Draw })
        .unwrap();
    tournament.handle_order(Order::StartRound(2)).unwrap();
    assert_eq!(tournament.rounds()[1].byes, [id(&tournament, 1)]);
}

#[test]
fn a_stored_tournament_with_a_stranger_at_a_board_is_refused() {
    let mut tournament = entered(System::Swiss, 0..2);
    tournament.handle_order(Order::StartRound(1)).unwrap();
    let text = serde_json::to_string(&tournament).unwrap();
    assert_eq!(serde_json::from_str::<Tournament>(&text).unwrap(), tournament);
    for pair in ["[0,2]", "[1,1]"] {
        assert!(serde_json::from_str::<Tournament>(&text.replace("[0,1]", pair)).is_err());
    }
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(128))]

    #[test]
    fn a_swiss_pairs_everyone_with_no_repeats_fair_starts_and_one_bye_at_most(
        count in 4..=64_usize,
        verdicts in prop::collection::vec(prop::sample::select(&VERDICTS[..]), 1..300),
    ) {
        let (mut tournament, mut verdicts) = (entered(System::Swiss, 0..count), verdicts.iter().cycle());
        let rounds = (count / 2).min(tournament.planned_rounds() + 2);
        for _ in 0..rounds {
            prop_assert_eq!(play_round(&mut tournament, |_| *verdicts.next().unwrap()), Ok(()));
        }
        let (met, lead) = meetings(&tournament);
        prop_assert!(met == rounds * (count / 2) && lead <= 2, "{met} met, with a lead of {lead}");
        let idle = HashSet::<_>::from_iter(tournament.rounds().iter().flat_map(|it| &it.byes));
        prop_assert_eq!(idle.len(), rounds * (count % 2));
    }
}
