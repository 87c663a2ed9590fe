//! What each game must supply.

use crate::sowing::{Next, Sowing};
use crate::{Board, IllegalMove, Pit, Side, Step};

/// What makes one mancala game differ from another. The value holds its house rules.
pub(crate) trait Variant: Copy + Default {
    /// One lower-case word. It also begins the ids of the game's texts.
    const NAME: &'static str;
    /// How notation writes the game, before its house rules.
    const NOTATION: &'static str = Self::NAME;
    const HOUSE_RULES: &'static [HouseRule] = &[];
    /// The number of stones that every position holds, where the rules depend on it.
    const STONES: Option<u8> = None;
    /// Whether stones can go round and round the board without any being stored.
    const CIRCLES: bool = false;
    const ENDS_ON_REPETITION: bool = false;
    /// Whether a capture depends on a pit being odd or even, however large it is.
    const CAPTURES_BY_PARITY: bool = false;
    const OFFERS_RANDOM_START: bool = false;
    const LAID_IN_PAIRS: bool = false;
    /// Whether the board is the mirror image of Kalah's. The rules and the notation are the same.
    const CLOCKWISE: bool = false;
    /// Whether a perfect first player wins the standard game before the other has moved.
    const WON_IN_ONE_TURN: bool = false;

    /// The choice in force for each of [`Self::HOUSE_RULES`], in order.
    fn choices(self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Applies one of the choices that [`Self::HOUSE_RULES`] lists.
    fn choose(&mut self, _choice: &str) {}

    fn start(self) -> Board;

    /// Why the mover may not sow `pit`, although it holds stones.
    fn forbids(self, _board: &Board, _mover: Side, _pit: Pit) -> Option<IllegalMove> {
        None
    }

    /// Whether a pit of `row` may come to belong to the other player.
    fn may_claim(self, _board: &Board, _row: Side, _pit: Pit) -> bool {
        false
    }

    /// Plays the mover's `pit`, which holds stones, and makes its captures.
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next;

    /// How the game ends, if it is over on this board. If it is not, a player with no stones passes.
    fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers>;
}

/// Who takes the stones that are still in pits when a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Leftovers {
    /// Each player takes their own row.
    #[default]
    Owner,
    /// The player whose row is empty takes the other row.
    Emptier,
}

impl Leftovers {
    /// The ending of a game that stops as soon as either row is empty.
    pub(crate) fn once_a_row_is_empty(self, board: &Board) -> Option<Leftovers> {
        (board.row_is_empty(Side::South) || board.row_is_empty(Side::North)).then_some(self)
    }

    /// The ending of a game that stops when a store holds most of all `stones`, or when the player
    /// to move has none.
    pub(crate) fn once_decided_or_out_of_stones(
        board: &Board,
        to_move: Side,
        stones: u8,
    ) -> Option<Leftovers> {
        let over = board.a_store_holds_more_than(stones / 2) || board.row_is_empty(to_move);
        over.then_some(Leftovers::Owner)
    }

    pub fn taker(self, row: Side) -> Side {
        match self {
            Leftovers::Owner => row,
            Leftovers::Emptier => !row,
        }
    }
}

/// A point on which players of a game may differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRule {
    pub name: &'static str,
    /// The alternatives as notation writes them. They exclude one another.
    pub choices: &'static [&'static str],
}

impl HouseRule {
    pub(crate) fn offers(&self, choice: &str) -> bool {
        self.choices.contains(&choice)
    }
}
