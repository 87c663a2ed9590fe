use mancala_tournament::{Logbook, Points, Tournament, Verdict};

use crate::support::{play_round, undo_latest};

/// As the second release stored an all-play-all from which Ada was removed in the first round.
const RELEASED: &str = r#"{"system":"all_play_all",
    "entrants":[{"name":"Ada","removed":true},{"name":"Bo","vacant":true},{"name":"Cy"},{"name":"Di"}],
    "rounds":[{"boards":[[[0,3],"north"],[[1,2],"draw"]],"byes":[]},{"boards":[[[3,2],"south"]],"byes":[1]}],
    "finished":true}"#;

#[test]
fn a_released_tournament_opens_whole_and_can_be_played_on() {
    let (mut logbook, old): (Logbook, Tournament) =
        (serde_json::from_str(RELEASED).unwrap(), serde_json::from_str(RELEASED).unwrap());
    assert!(logbook.entrants().eq(old.entrants()) && logbook.is_finished());
    for (new, old) in logbook.rounds().iter().zip(old.rounds()) {
        assert!(new.boards.starts_with(&old.boards));
    }
    let points = Vec::from_iter(logbook.standings().iter().map(|it| it.points));
    assert_eq!(points, [4, 3, 1, 0].map(Points::of_halves));

    undo_latest(&mut logbook).unwrap();
    play_round(&mut logbook, |pair| {
        assert_eq!(pair, [1, 3]);
        Verdict::Draw
    })
    .unwrap();
}

#[test]
fn a_stored_tournament_with_a_stranger_at_a_board_is_refused() {
    let acts = serde_json::to_string(&serde_json::from_str::<Logbook>(RELEASED).unwrap()).unwrap();
    for pair in ["[0,4]", "[3,3]"] {
        assert!(serde_json::from_str::<Tournament>(&RELEASED.replace("[0,3]", pair)).is_err());
        assert!(serde_json::from_str::<Logbook>(&acts.replace("[0,3]", pair)).is_err());
    }
}
