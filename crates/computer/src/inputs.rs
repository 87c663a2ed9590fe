//! What a network is shown of a position, in any game.

use mancala_rules::{Pit, Position, Rules, Side};

use crate::network::COUNTS;

/// The inputs that follow the pits. A network that was fitted without them does not read them.
pub const TOTALS: usize = 4;
pub const MOST_INPUTS: usize = 2 * Pit::MOST + TOTALS;

/// The search's margins are set for games of about this many stones.
const USUAL_STONES: u8 = 48;

const CLAIMED: u8 = COUNTS as u8 - 1;
/// Where odd and even matter, a larger heap is shown as this count or the next.
const HEAP: u8 = CLAIMED - 2;

/// How many stones of this game weigh as much as one does on the usual board.
pub fn grain(rules: Rules) -> u8 {
    grain_of(Position::start(rules).board().in_pits())
}

#[inline(always)]
fn grain_of(stones: u8) -> u8 {
    (stones / USUAL_STONES).max(1)
}

/// One player's half of the board.
pub struct Half<'a> {
    pub row: &'a [u8],
    pub in_row: u8,
    /// The index of the pit that the other player has claimed.
    pub claimed: Option<usize>,
    pub store: u8,
}

#[inline(always)]
pub fn inputs(position: &Position) -> [u8; MOST_INPUTS] {
    let (mover, board) = (position.turn().unwrap_or(Side::South), position.board());
    let halves = [mover, !mover].map(|side| Half {
        row: board.row(side),
        in_row: board.in_row(side),
        claimed: board.claimed(side).map(Pit::index),
        store: board.store(side),
    });
    let stones = halves.iter().map(|half| half.in_row + half.store).sum();
    inputs_from(halves, stones, position.rules().captures_by_parity())
}

/// The mover's pits and the opponent's; then for each, the stones in their row and the stones
/// that their store lacks of half of all `stones`; then zeros.
#[inline(always)]
pub fn inputs_from<const N: usize>(halves: [Half; 2], stones: u8, by_parity: bool) -> [u8; N] {
    let heap = if by_parity { HEAP } else { u8::MAX };
    let (grain, width) = (grain_of(stones), halves[0].row.len());
    let mut inputs = [0; N];
    for (nth, half) in halves.iter().enumerate() {
        for (pit, &count) in half.row.iter().enumerate() {
            let count = if count > heap { heap + (count - heap) % 2 } else { count };
            inputs[nth * width + pit] = if half.claimed == Some(pit) { CLAIMED } else { count };
        }
        inputs[2 * width + 2 * nth] = half.in_row / grain;
        inputs[2 * width + 2 * nth + 1] = (stones / 2).saturating_sub(half.store) / grain;
    }
    inputs
}
