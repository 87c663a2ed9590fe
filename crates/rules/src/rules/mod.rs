//! The games. Each is one file that implements [`Variant`], and one line in the list below.

pub(crate) mod avalanche;
pub(crate) mod bestemshe;
pub(crate) mod bohnenspiel;
pub(crate) mod congkak;
pub(crate) mod kalah;
pub(crate) mod mangala;
pub(crate) mod oware;
pub(crate) mod pallanguzhi;
mod style;
mod text;
pub(crate) mod toguz;

pub use style::Style;
pub use text::RulesError;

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
    fn once_a_row_is_empty(self, board: &Board) -> Option<Leftovers> {
        (board.row_is_empty(Side::South) || board.row_is_empty(Side::North)).then_some(self)
    }

    /// The ending of a game that stops when a store holds most of all `stones`, or when the player
    /// to move has none.
    fn once_decided_or_out_of_stones(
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
    fn offers(&self, choice: &str) -> bool {
        self.choices.contains(&choice)
    }
}

/// Declares the enum of all games, and `with_variant!`, which evaluates an expression or a constant
/// for whichever [`Variant`] it holds. `$d` stands for the dollar sign of that inner macro.
macro_rules! games {
    ($d:tt $($game:ident($variant:ty),)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyVariant {
            $($game($variant),)+
        }

        impl Rules {
            /// Every game, each without house rules.
            pub fn games() -> impl Iterator<Item = Rules> {
                [$(Rules(AnyVariant::$game(<$variant>::default())),)+].into_iter()
            }
        }

        macro_rules! with_variant {
            ($d any:expr, $d name:ident => $d body:expr) => {
                match $d any {
                    $(AnyVariant::$game($d name) => $d body,)+
                }
            };
            ($d any:expr, $d constant:ident) => {
                match $d any {
                    $(AnyVariant::$game(_) => <$variant>::$d constant,)+
                }
            };
        }
    };
}

games! { $
    Kalah(kalah::Kalah),
    Mangala(mangala::Mangala),
    Oware(oware::Oware),
    Toguz(toguz::Toguz),
    Avalanche(avalanche::Avalanche),
    Congkak(congkak::Congkak),
    Pallanguzhi(pallanguzhi::Pallanguzhi),
    Bohnenspiel(bohnenspiel::Bohnenspiel),
    Bestemshe(bestemshe::Bestemshe),
}

/// A game with its house rules. It parses from and prints as `kalah,seeds=3,empty-capture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Rules(pub(crate) AnyVariant);

impl Rules {
    /// The game's name as one word, without its house rules.
    pub fn name(self) -> &'static str {
        with_variant!(self.0, NAME)
    }

    pub fn house_rules(self) -> &'static [HouseRule] {
        with_variant!(self.0, HOUSE_RULES)
    }

    /// The choice in force for each of [`Rules::house_rules`], in order.
    pub fn choices(self) -> Vec<&'static str> {
        with_variant!(self.0, game => game.choices())
    }

    /// These rules with one house rule changed, if the game offers that choice.
    pub fn with(mut self, choice: &str) -> Option<Rules> {
        self.house_rule_of(choice)?;
        with_variant!(&mut self.0, game => game.choose(choice));
        Some(self)
    }

    /// Whether a game is over when a position comes again. Only a [`Game`](crate::Game) sees that.
    pub fn ends_on_repetition(self) -> bool {
        with_variant!(self.0, ENDS_ON_REPETITION)
    }

    /// Whether the game is also played from [`Position::random_start`](crate::Position::random_start).
    pub fn offers_random_start(self) -> bool {
        with_variant!(self.0, OFFERS_RANDOM_START)
    }

    /// Whether players lay each pit's stones two by two, to see odd and even at a glance.
    pub fn laid_in_pairs(self) -> bool {
        with_variant!(self.0, LAID_IN_PAIRS)
    }

    /// Whether each player's store is on their left, so that stones go round clockwise.
    pub fn clockwise(self) -> bool {
        with_variant!(self.0, CLOCKWISE)
    }

    /// Whether a perfect first player wins the standard game before the other has moved.
    pub fn won_in_one_turn(self) -> bool {
        with_variant!(self.0, WON_IN_ONE_TURN)
    }

    /// Whether a pit can come to belong to the other player.
    pub fn claims_pits(self) -> bool {
        self.may_claim(&self.start(), Side::South, Pit::from_index(0))
    }

    /// The same game without house rules.
    pub fn standard(self) -> Rules {
        Rules::games().find(|game| game.name() == self.name()).unwrap_or(self)
    }

    pub fn circles(self) -> bool {
        with_variant!(self.0, CIRCLES)
    }

    pub fn captures_by_parity(self) -> bool {
        with_variant!(self.0, CAPTURES_BY_PARITY)
    }

    pub(crate) fn required_stones(self) -> Option<u8> {
        with_variant!(self.0, STONES)
    }

    pub(crate) fn start(self) -> Board {
        with_variant!(self.0, game => game.start())
    }

    #[inline]
    pub(crate) fn forbids(self, board: &Board, mover: Side, pit: Pit) -> Option<IllegalMove> {
        with_variant!(self.0, game => game.forbids(board, mover, pit))
    }

    pub(crate) fn may_claim(self, board: &Board, row: Side, pit: Pit) -> bool {
        with_variant!(self.0, game => game.may_claim(board, row, pit))
    }

    #[inline]
    pub(crate) fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
        with_variant!(self.0, game => game.sow(sowing, pit))
    }

    #[inline]
    pub(crate) fn ending(self, board: &Board, to_move: Side) -> Option<Leftovers> {
        with_variant!(self.0, game => game.ending(board, to_move))
    }

    fn notation(self) -> &'static str {
        with_variant!(self.0, NOTATION)
    }

    fn house_rule_of(self, choice: &str) -> Option<&'static HouseRule> {
        let mut rules = self.house_rules().iter();
        rules.find(|rule| rule.offers(choice))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules(AnyVariant::Kalah(kalah::Kalah::default()))
    }
}
