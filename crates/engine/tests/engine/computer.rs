//! The computer player and the analyst.

use mancala_engine::computer::{Analyst, Level, Thinker, Value};
use mancala_engine::{Game, Position};

use crate::support::position;

#[test]
fn a_small_ending_is_proven() {
    let ending: Position = position("kalah", "0,0,0,2,2,0/5,0,2,1,0,0 18 18 N");
    let mut analyst = Analyst::new();
    analyst.start(&ending, 1_000_000);
    let values: Vec<_> = analyst.finish().iter().map(|it| it.value).collect();
    assert_eq!(values, [4, -6, -6].map(Value::Proven));
    let decision = Thinker::new(&Game::new(ending), Level::Hard, 0)
        .unwrap()
        .finish();
    assert_eq!(
        (decision.pit.number(), decision.value),
        (1, Value::Proven(4))
    );
}
