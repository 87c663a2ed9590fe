use mancala_rules::Side;
use mancala_tournament::{BoardResult, EntrantId, Logbook, Order, Refusal, System, Tournament};
use rand::SeedableRng;
use rand::rngs::SmallRng;

pub fn entered<T: ToString>(system: System, names: impl IntoIterator<Item = T>) -> Logbook {
    let names = Vec::from_iter(names.into_iter().map(|name| name.to_string()));
    let mut logbook = Logbook::new(system, None);
    assert_eq!(logbook.enter(names.iter().map(String::as_str)), []);
    logbook
}

pub fn id(tournament: &Tournament, name: &str) -> EntrantId {
    tournament.entrants().find(|(_, entrant)| entrant.name == name).unwrap().0
}

pub fn give(logbook: &mut Logbook, order: Order) -> Result<(), Refusal> {
    logbook.organise(order, &mut SmallRng::seed_from_u64(1))
}

pub fn start(logbook: &mut Logbook) -> Result<(), Refusal> {
    give(logbook, Order::StartRound(logbook.rounds().len() + 1))
}

pub fn undo_latest(logbook: &mut Logbook) -> Result<(), Refusal> {
    give(logbook, Order::Undo(logbook.undoable()[0].0))
}

/// `result` is given the indices of South and North.
pub fn play_round<R: Into<BoardResult>>(
    logbook: &mut Logbook,
    mut result: impl FnMut([usize; 2]) -> R,
) -> Result<(), Refusal> {
    start(logbook)?;
    let round = logbook.rounds().len();
    for board in Vec::from_iter(logbook.rounds()[round - 1].open_boards()) {
        let pair = logbook.board(round, board).unwrap();
        let result = result(Side::BOTH.map(|side| pair.player(side).index())).into();
        give(logbook, Order::SetVerdict { round, board, result })?;
    }
    Ok(())
}
