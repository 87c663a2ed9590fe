use mancala_rules::Side;
use mancala_tournament::{BoardResult, Dialect, Order, Points, System, Tournament, Verdict};
use serde_json::json;

use crate::support::{entered, give, id, play_round};

fn tournament(system: &str, names: &[&str], rounds: serde_json::Value) -> Tournament {
    let entrants = Vec::from_iter(names.iter().map(|name| json!({"name": name})));
    let whole =
        json!({"system": system, "entrants": entrants, "rounds": rounds, "finished": false});
    serde_json::from_value(whole).unwrap()
}

/// Each line's place, name and points.
fn table(tournament: &Tournament) -> Vec<String> {
    let standings = tournament.standings();
    standings
        .iter()
        .map(|it| format!("{:?} {} {}", it.place.unwrap_or(0), it.name, it.points))
        .collect()
}

/// The sample holds random tournaments, with the points, Buchholz, Sonneborn-Berger and wins that FIDE's
/// own checker gives each player: TieBreakServer by Otto Milvang, under the regulations of March 2026.
#[test]
fn tie_breaks_are_those_of_fides_checker() {
    let samples = Vec::from_iter(include_str!("tie-breaks.jsonl").lines());
    assert_eq!(samples.len(), 28);
    for sample in samples {
        let (tournament, expected): (Tournament, Vec<[f64; 4]>) =
            serde_json::from_str(sample).unwrap();
        let mut standings = tournament.standings();
        standings.sort_by_key(|it| it.entrant);
        let figures = standings.iter().map(|it| {
            [it.points.into(), it.buchholz.into(), it.sonneborn_berger.into(), it.wins as f64]
        });
        assert_eq!(Vec::from_iter(figures), expected, "{sample}");
    }
}

#[test]
fn resting_costs_no_places() {
    let rounds = json!([
        {"boards": [[[0, 1], "south"], [[2, 3], "south"]], "byes": [4]},
        {"boards": [[[4, 0], "north"], [[1, 2], "south"]], "byes": [3]},
        {"boards": [[[3, 0], "south"], [[1, 4], "south"]], "byes": [2]},
    ]);
    let tournament = tournament("swiss", &["Ann", "Bob", "Cem", "Dia", "Eva"], rounds);
    assert_eq!(table(&tournament), ["1 Cem 2", "1 Dia 2", "3 Ann 2", "3 Bob 2", "5 Eva 1"]);
    assert_eq!(tournament.standings()[0].buchholz.to_string(), "5½");
}

#[test]
fn sets_break_a_tie_first_and_a_result_without_a_score_takes_its_share() {
    let round = json!({
        "boards": [[[0, 1], "south"], [[2, 3], "south"], [[4, 5], "north"]],
        "byes": [],
        "forfeits": [3],
        "sets": [[1, [3, 2]], [2, [3.5, 1.5]]],
    });
    let tournament = tournament("swiss", &["A", "B", "C", "D", "E", "F"], json!([round]));
    let lines =
        tournament.standings().into_iter().map(|it| format!("{} {}", it.name, it.sets.unwrap()));
    assert_eq!(Vec::from_iter(lines), ["F 5", "C 3½", "A 3", "B 2", "D 1½", "E 0"]);
}

#[test]
fn an_all_play_all_leaves_out_one_who_withdraws_before_half_of_their_games() {
    let lower_wins =
        |[south, north]: [usize; 2]| if south < north { Verdict::South } else { Verdict::North };
    for (played, expected) in
        [(2, ["1 1 4", "2 2 3", "3 3 2", "4 4 1", "5 5 0", "0 0 0"].as_slice()), (3, &[])]
    {
        let mut logbook = entered(System::AllPlayAll, 0..6);
        (0..played).for_each(|_| play_round(&mut logbook, lower_wins).unwrap());
        let best = id(&logbook, "0");
        give(&mut logbook, Order::Remove(best)).unwrap();
        (played..5).for_each(|_| play_round(&mut logbook, lower_wins).unwrap());
        let standings = logbook.standings();
        let own = standings.iter().find(|it| it.entrant == best).unwrap();
        assert_eq!((own.has_withdrawn, own.forfeits), (true, 5 - played));
        if expected.is_empty() {
            let all: Points = standings.iter().map(|it| it.points).sum();
            assert_eq!((own.points, all), (Points::of_halves(6), Points::of_halves(30)));
        } else {
            assert_eq!(table(&logbook), expected);
        }
    }
}

#[test]
fn a_result_whose_parts_disagree_is_refused() {
    let mut logbook = entered(System::Swiss, 0..2);
    play_round(&mut logbook, |_| BoardResult::forfeited_by(Side::South)).unwrap();
    for order in [
        json!({"round": 1, "board": 1, "verdict": "draw", "forfeit": true}),
        json!({"round": 1, "board": 1, "verdict": "north", "sets": [3, 2]}),
    ] {
        let order = serde_json::from_value(json!({"set_verdict": order})).unwrap();
        assert_eq!(give(&mut logbook, order), Err(mancala_tournament::Refusal::BadResult));
    }
    for number in ["-1", "0.3", "1e99"] {
        assert!(serde_json::from_str::<Points>(number).is_err());
    }
}

#[test]
fn a_spreadsheet_gets_its_own_separators_and_names_stay_text() {
    let rounds = json!([
        {"boards": [[[0, 1], "draw"]], "byes": [2]},
        {"boards": [[[2, 0], "north"]], "byes": [1], "forfeits": [1]},
    ]);
    let tournament = tournament("swiss", &["=1+1", "Ayşe, 5B", "Bo;@x"], rounds);
    let mut dialect = Dialect {
        headings: ["#", "Name", "P", "S", "B", "SB", "W"].map(String::from),
        note: "Note".into(),
        forfeit: "forfeit".into(),
        ..Dialect::default()
    };
    let expected = [
        "\u{feff}#,Name,P,B,SB,W,1,2,Note",
        "1,'=1+1,1.5,2.5,1.75,0,\"0.5 (Ayşe, 5B)\",\"1 (Bo;'@x, forfeit)\",",
        "1,\"Ayşe, 5B\",1.5,2.5,1.75,0,0.5 (=1+1),1,",
        "3,Bo;'@x,1,2,1,0,1,\"0 (=1+1, forfeit)\",",
    ];
    assert_eq!(Vec::from_iter(tournament.to_csv(&dialect).lines()), expected);
    dialect.has_decimal_comma = true;
    assert_eq!(
        tournament.to_csv(&dialect).lines().nth(2),
        Some("1;Ayşe, 5B;1,5;2,5;1,75;0;0,5 (=1+1);1;")
    );
}
