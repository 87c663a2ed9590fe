//! A game with its house rules, whichever of the games it is.

use std::mem::discriminant;

use crate::games::*;
use crate::sowing::{Next, Sowing};
use crate::variant::{HouseRule, Leftovers, Variant};
use crate::{Board, IllegalMove, Pit, Side, Step};

/// Declares the enum of all games, and `with_variant!`, which evaluates an expression or a constant
/// for whichever [`Variant`] it holds. `$d` stands for the dollar sign of that inner macro.
macro_rules! games {
    ($d:tt $($game:ident($variant:ty),)+) => {
        /// Which game it is. Match it without a wildcard, so that the compiler names what a new
        /// game lacks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum AnyVariant {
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
    Kalah(Kalah),
    Mangala(Mangala),
    Oware(Oware),
    Toguz(Toguz),
    Avalanche(Avalanche),
    Congkak(Congkak),
    Pallanguzhi(Pallanguzhi),
    Bohnenspiel(Bohnenspiel),
    Bestemshe(Bestemshe),
}

/// A game with its house rules. It parses from and prints as `kalah,seeds=3,empty-capture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Rules(AnyVariant);

impl Rules {
    pub const OWARE: Rules = Rules(AnyVariant::Oware(Oware));
    pub const TOGUZ: Rules = Rules(AnyVariant::Toguz(Toguz));

    pub fn variant(self) -> AnyVariant {
        self.0
    }

    /// Whether the two differ in their house rules at most.
    pub fn is_same_game(self, other: Rules) -> bool {
        discriminant(&self.0) == discriminant(&other.0)
    }

    /// This game under every combination of its house rules.
    pub fn variations(self) -> Vec<Rules> {
        self.house_rules().iter().fold(vec![self], |so_far, rule| {
            let with = |choice| so_far.iter().filter_map(move |rules| rules.with(choice));
            rule.choices.iter().copied().flat_map(with).collect()
        })
    }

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
        Rules::games().find(|game| game.is_same_game(self)).unwrap_or(self)
    }

    /// Whether stones can go round and round the board without any being stored.
    pub fn circles(self) -> bool {
        with_variant!(self.0, CIRCLES)
    }

    /// Whether a capture depends on a pit being odd or even, however large it is.
    pub fn captures_by_parity(self) -> bool {
        with_variant!(self.0, CAPTURES_BY_PARITY)
    }

    pub fn required_stones(self) -> Option<u8> {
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

    pub(crate) fn notation(self) -> &'static str {
        with_variant!(self.0, NOTATION)
    }

    pub(crate) fn house_rule_of(self, choice: &str) -> Option<&'static HouseRule> {
        let mut rules = self.house_rules().iter();
        rules.find(|rule| rule.offers(choice))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules(AnyVariant::Kalah(Kalah::default()))
    }
}
