//! What a move takes, and what a player could do with a whole turn.

use mancala_engine::{Pit, Place, Position, Side, Step};

/// The pits that a move captures, each with its stones.
pub fn captures(position: &Position, pit: Pit) -> Vec<(Place, u8)> {
    let steps = position.steps(pit).unwrap_or_default().into_iter();
    steps
        .filter_map(|step| match step {
            Step::Capture { from, stones, .. } => Some((from, stones)),
            _ => None,
        })
        .collect()
}

/// How many stones a move captures, the mover's last stone included.
pub fn captured(position: &Position, pit: Pit) -> u8 {
    let captures = captures(position, pit);
    captures.iter().map(|&(_, stones)| stones).sum()
}

/// Every move that the player to move could make in this turn, after any extra turns, each with
/// the position that it is made from.
pub fn moves_in_turn(position: &Position) -> Vec<(Position, Pit)> {
    let mut moves = Vec::new();
    for (pit, next) in position.successors() {
        moves.push((*position, pit));
        if next.turn() == position.turn() {
            moves.extend(moves_in_turn(&next));
        }
    }
    moves
}

/// The same stones with `side` to move: what they threaten is what they could play there.
pub fn if_it_were(side: Side, position: &Position) -> Position {
    let text = position.to_string();
    let stones = text.trim_end_matches(['S', 'N']);
    let turn = ["S", "N"][side.index()];
    Position::parse(position.rules(), &format!("{stones}{turn}")).unwrap_or(*position)
}
