//! The games. Each is one file that implements [`Variant`], and one line in the list below.

pub(crate) mod kalah;
pub(crate) mod mangala;
mod text;

pub use text::RulesError;

use crate::sowing::{Next, Sowing};
use crate::{Board, Pit, Side, Step};

/// What makes one mancala game differ from another. The value holds its house rules.
pub(crate) trait Variant: Copy + Default {
    /// The game's name in notation.
    const NAME: &'static str;
    const HOUSE_RULES: &'static [HouseRule] = &[];

    /// The choice in force for each of [`Self::HOUSE_RULES`], in order.
    fn choices(self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Applies one of the choices that [`Self::HOUSE_RULES`] lists.
    fn choose(&mut self, _choice: &str) {}

    fn start(self) -> Board;

    /// Plays the mover's `pit`, which holds stones, and makes its captures.
    fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next;

    /// How the game ends, if it is over on this board.
    fn ending(self, board: &Board) -> Option<Leftovers>;
}

/// Who takes the stones that are still in pits when a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Leftovers {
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

    pub fn taker(self, row: Side) -> Side {
        match self {
            Leftovers::Owner => row,
            Leftovers::Emptier => !row,
        }
    }
}

/// A point on which players of a game may differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRule {
    pub name: &'static str,
    /// The alternatives as notation writes them. They exclude one another.
    pub choices: &'static [&'static str],
}

macro_rules! games {
    ($($game:ident($variant:ty),)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyVariant {
            $($game($variant),)+
        }

        impl Rules {
            /// Every game, each without house rules.
            pub fn games() -> impl Iterator<Item = Rules> {
                [$(Rules(AnyVariant::$game(<$variant>::default())),)+].into_iter()
            }

            /// The game's name in notation, without its house rules.
            pub fn name(self) -> &'static str {
                match self.0 {
                    $(AnyVariant::$game(_) => <$variant>::NAME,)+
                }
            }

            pub fn house_rules(self) -> &'static [HouseRule] {
                match self.0 {
                    $(AnyVariant::$game(_) => <$variant>::HOUSE_RULES,)+
                }
            }

            /// The choice in force for each of [`Rules::house_rules`], in order.
            pub fn choices(self) -> Vec<&'static str> {
                match self.0 {
                    $(AnyVariant::$game(game) => game.choices(),)+
                }
            }

            /// These rules with one house rule changed, if the game offers that choice.
            pub fn with(mut self, choice: &str) -> Option<Rules> {
                self.house_rule_of(choice)?;
                match &mut self.0 {
                    $(AnyVariant::$game(game) => game.choose(choice),)+
                }
                Some(self)
            }

            pub(crate) fn start(self) -> Board {
                match self.0 {
                    $(AnyVariant::$game(game) => game.start(),)+
                }
            }

            #[inline]
            pub(crate) fn sow(self, sowing: &mut Sowing<impl FnMut(Step)>, pit: Pit) -> Next {
                match self.0 {
                    $(AnyVariant::$game(game) => game.sow(sowing, pit),)+
                }
            }

            #[inline]
            pub(crate) fn ending(self, board: &Board) -> Option<Leftovers> {
                match self.0 {
                    $(AnyVariant::$game(game) => game.ending(board),)+
                }
            }
        }
    };
}

games! {
    Kalah(kalah::Kalah),
    Mangala(mangala::Mangala),
}

/// A game with its house rules. It parses from and prints as `kalah,seeds=3,empty-capture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) AnyVariant);

impl Rules {
    /// The same game without house rules.
    pub fn standard(self) -> Rules {
        Rules::games()
            .find(|game| game.name() == self.name())
            .unwrap_or(self)
    }

    fn house_rule_of(self, choice: &str) -> Option<&'static HouseRule> {
        let mut rules = self.house_rules().iter();
        rules.find(|rule| rule.choices.contains(&choice))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules(AnyVariant::Kalah(kalah::Kalah::default()))
    }
}
