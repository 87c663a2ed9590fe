//! Stones that are being typed in, and the changes that can be made to them.

use bevy::prelude::*;
use mancala_rules::{Board, Game, NotationError, Place, Position, PositionBuilder, Rules, Side};

use super::viewpoint::Viewpoint;
use crate::animation::Target;
use crate::i18n::{Words, say};
use crate::screens::parts::refusal::bad_start;

/// Stones that need not be a legal position yet.
#[derive(Resource, Clone, Copy)]
pub struct Draft {
    /// A claimed pit keeps its stones here, so that they are there again if the claim is dropped.
    pub stones: PositionBuilder,
    pub viewpoint: Viewpoint,
    /// The place whose count is typed next. `None` after the last.
    pub selected: Option<Place>,
    pub begun: Begun,
    /// The position on the analysis board, while the stones are those of an earlier draft.
    pub on_offer: Option<PositionBuilder>,
}

/// What has been entered for the selected place, which the next digit depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Begun {
    Nothing,
    /// The stones that the digit is added to.
    Tens(u8),
    /// A store's digit, which may be the first of two.
    Digit(u8),
    /// The pit has just been claimed, so the digit is the next pit's.
    Claim,
}

#[derive(Message, Clone, Copy, Debug)]
pub enum Edit {
    Select(Place),
    /// Completes the count of the selected place, and moves on.
    Digit(u8),
    Ten,
    Previous,
    Next,
    Claim(bool),
    Turn(Side),
    Clear,
    Start,
    Rules(Rules),
    /// Takes all of these stones.
    Fill(PositionBuilder),
    /// Gives an earlier draft up for the position on the analysis board.
    TakeOffer,
}

pub fn empty_board(rules: Rules) -> PositionBuilder {
    let start = Position::start(rules);
    start.board().places().fold(start.edit(), |it, place| it.stones(place, 0))
}

pub fn total(board: &Board) -> u16 {
    board.places().map(|place| u16::from(board[place])).sum()
}

pub fn usual_total(rules: Rules) -> u16 {
    total(Position::start(rules).board())
}

/// What to tell someone who may have miscounted, in a game that allows any number of stones.
pub fn miscount(words: &Words, stones: &PositionBuilder) -> Option<String> {
    let (got, needed) = (total(stones.board()), usual_total(stones.rules()));
    (got != needed).then(|| say!(words, "count-unusual", got = got, needed = needed))
}

impl Draft {
    pub fn new(stones: PositionBuilder, viewpoint: Viewpoint) -> Draft {
        let selected = viewpoint.order(stones.rules()).first().copied();
        Draft { stones, viewpoint, selected, begun: Begun::Nothing, on_offer: None }
    }

    /// Carries on after the last pit that has stones, unless they are a position already.
    pub fn resumed(stones: PositionBuilder, viewpoint: Viewpoint) -> Draft {
        let (draft, order) = (Draft::new(stones, viewpoint), viewpoint.order(stones.rules()));
        let next = order.iter().rposition(|&it| stones.board()[it] > 0).map_or(0, |last| last + 1);
        let is_whole = draft.build().is_ok_and(|position| position.turn().is_some());
        Draft { selected: order.get(next).copied().filter(|_| !is_whole), ..draft }
    }

    pub fn rules(&self) -> Rules {
        self.stones.rules()
    }

    /// Whether it is a game elsewhere, whose stores were left out though they hold stones.
    pub fn lacks_stores(&self) -> bool {
        let board = self.stones.board();
        matches!(self.viewpoint, Viewpoint::Elsewhere(_))
            && Side::BOTH.into_iter().all(|side| board.store(side) == 0)
            && total(board) < usual_total(self.rules())
    }

    /// The position, or why these stones are none to play from.
    pub fn position(&self, words: &Words) -> Result<Position, String> {
        let position = self.build().map_err(|error| impossible(words, &error))?;
        position.turn().map(|_| position).ok_or_else(|| words.get("set-up-over"))
    }

    pub fn target(&self) -> Target {
        let start = Position::start(self.rules());
        let start = if self.stones.mover() == Side::South { start } else { start.turned() };
        Target::laid_out(Game::new(start), *self.laid_out().board())
    }

    /// As in play, the stones of a claimed pit go to the store of whoever has claimed it.
    pub fn laid_out(&self) -> PositionBuilder {
        Side::BOTH.into_iter().fold(self.stones, |stones, row| {
            let board = *stones.board();
            let Some(pit) = board.claimed(row) else { return stones };
            let (pit, store) = (Place::Pit(row, pit), Place::Store(!row));
            stones.stones(store, board[store] + board[pit]).stones(pit, 0)
        })
    }

    pub fn is_claimed(&self) -> bool {
        matches!(self.selected, Some(Place::Pit(row, pit)) if self.stones.board().claimed(row) == Some(pit))
    }

    /// Returns why not, if it would put too many stones on the board.
    pub fn apply(&mut self, edit: Edit) -> Result<(), NotationError> {
        let begun = std::mem::replace(&mut self.begun, Begun::Nothing);
        let tens = if let Begun::Tens(tens) = begun { tens } else { 0 };
        let anew = |stones| Draft { on_offer: self.on_offer, ..Draft::new(stones, self.viewpoint) };
        match edit {
            Edit::Select(place) => self.selected = Some(place),
            Edit::Digit(digit) => self.type_digit(begun, digit)?,
            Edit::Ten => {
                self.walk(matches!(begun, Begun::Digit(_) | Begun::Claim).into());
                self.count(tens + 10)?;
                self.begun = self.selected.map_or(Begun::Nothing, |_| Begun::Tens(tens + 10));
            }
            Edit::Previous if matches!(begun, Begun::Tens(_) | Begun::Digit(_)) => self.count(0)?,
            Edit::Previous => self.walk(-1),
            Edit::Next => self.walk(1),
            Edit::Claim(is_claimed) => {
                let Some(Place::Pit(row, pit)) =
                    self.selected.filter(|_| self.rules().claims_pits())
                else {
                    return Ok(());
                };
                self.stones = self.stones.claim(row, is_claimed.then_some(pit));
                self.begun = if is_claimed { Begun::Claim } else { Begun::Nothing };
            }
            Edit::Turn(side) => self.stones = self.stones.turn(side),
            Edit::Clear => *self = anew(self.blank()),
            Edit::Start => *self = anew(Position::start(self.rules()).edit()),
            Edit::Rules(rules) => *self = anew(self.under(rules)),
            Edit::Fill(stones) => *self = Draft { selected: None, ..anew(stones) },
            Edit::TakeOffer => {
                *self = Draft::new(self.on_offer.unwrap_or(self.stones), self.viewpoint)
            }
        }
        Ok(())
    }

    /// An empty board. Whoever types a board elsewhere anew is asking for their own move.
    pub fn blank(&self) -> PositionBuilder {
        let is_elsewhere = matches!(self.viewpoint, Viewpoint::Elsewhere(_));
        empty_board(self.rules()).turn(if is_elsewhere { Side::South } else { self.stones.mover() })
    }

    /// People type a store of 12 as two digits, so it takes two if the stones that are left allow that.
    fn type_digit(&mut self, begun: Begun, digit: u8) -> Result<(), NotationError> {
        let is_possible = |count: u8| count > 0 && u16::from(count) <= self.left_for_store();
        match begun {
            Begun::Nothing if is_possible(10 * digit) => {
                self.count(digit)?;
                self.begun = Begun::Digit(digit);
                return Ok(());
            }
            Begun::Nothing => self.count(digit)?,
            Begun::Tens(tens) => self.count(tens + digit)?,
            Begun::Digit(first) if is_possible(10 * first + digit) => {
                self.count(10 * first + digit)?
            }
            Begun::Digit(_) | Begun::Claim => {
                self.walk(1);
                return self.type_digit(Begun::Nothing, digit);
            }
        }
        self.walk(1);
        Ok(())
    }

    /// The game's stones that are in no pit, if a store is selected.
    fn left_for_store(&self) -> u16 {
        let is_store = matches!(self.selected, Some(Place::Store(_)));
        let in_pits = self.laid_out().board().in_pits().into();
        if is_store { usual_total(self.rules()).saturating_sub(in_pits) } else { 0 }
    }

    /// The stones stay if the new board has a place for each, unless they were only the start.
    fn under(&self, rules: Rules) -> PositionBuilder {
        let (start, is_start) = (
            Position::start(rules).edit(),
            self.stones.board() == Position::start(self.rules()).board(),
        );
        match (self.stones.under(rules), self.viewpoint) {
            _ if is_start => start.turn(self.stones.mover()),
            (Some(kept), _) => kept,
            (None, Viewpoint::Analysis(_)) => start,
            (None, Viewpoint::Elsewhere(_)) => empty_board(rules),
        }
    }

    fn count(&mut self, count: u8) -> Result<(), NotationError> {
        let stones = match self.selected {
            None => return Ok(()),
            Some(place @ Place::Store(_)) => self.laid_out().stones(place, count),
            Some(place) if self.is_claimed() && count > 0 => {
                self.stones.claim(place.owner(), None).stones(place, count)
            }
            Some(place) => self.stones.stones(place, count),
        };
        self.stones = within_limit(stones)?;
        Ok(())
    }

    fn walk(&mut self, by: isize) {
        let order = self.viewpoint.order(self.rules());
        let from = order.iter().position(|&it| Some(it) == self.selected).unwrap_or(order.len());
        self.selected = order.get(from.saturating_add_signed(by)).copied();
    }

    /// Where a game needs all its stones, those that are missing are shared between the stores.
    fn build(&self) -> Result<Position, NotationError> {
        let stones = self.laid_out();
        let Some(needed) = self.rules().required_stones().filter(|_| self.lacks_stores()) else {
            return stones.build();
        };
        let stored = needed - stones.board().in_pits();
        stones
            .stones(Place::Store(Side::South), stored / 2)
            .stones(Place::Store(Side::North), stored.div_ceil(2))
            .build()
    }
}

pub fn within_limit(stones: PositionBuilder) -> Result<PositionBuilder, NotationError> {
    let fits = total(stones.board()) <= Position::MOST_STONES.into();
    fits.then_some(stones).ok_or(NotationError::TooManyStones)
}

pub fn impossible(words: &Words, error: &NotationError) -> String {
    say!(words, "set-up-impossible", cause = bad_start(words, error))
}

#[cfg(test)]
mod tests {
    use mancala_rules::Pit;
    use mancala_save::OwnRow;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    const VIEWPOINTS: [Viewpoint; 4] = [
        Viewpoint::Analysis(Side::North),
        Viewpoint::Elsewhere(OwnRow::Near),
        Viewpoint::Elsewhere(OwnRow::Left),
        Viewpoint::Elsewhere(OwnRow::Right),
    ];

    fn edit() -> impl Strategy<Value = Edit> {
        let place = (select(&Side::BOTH), 0..5usize)
            .prop_map(|(row, pit)| Place::Pit(row, Pit::from_index(pit)));
        prop_oneof![
            6 => (0..10u8).prop_map(Edit::Digit),
            9 => Just(Edit::Ten),
            3 => select(&[Edit::Previous, Edit::Next, Edit::Claim(true), Edit::Claim(false), Edit::Start]),
            1 => place.prop_map(Edit::Select),
            1 => select(Vec::from_iter(Rules::games())).prop_map(Edit::Rules),
        ]
    }

    #[test]
    fn a_store_takes_two_digits_only_if_so_many_stones_are_left() {
        // With 20 stones outside the pits, and then with 10.
        for (keys, stores) in [
            ("44444440000012 8", [12, 8]),
            ("4444444000008 12", [8, 12]),
            ("4444444442001 9", [1, 9]),
            ("44444444420010 0", [10, 0]),
        ] {
            let mut draft = Draft::new(empty_board(Rules::default()), VIEWPOINTS[1]);
            for digit in keys.chars().filter_map(|key| key.to_digit(10)) {
                draft.apply(Edit::Digit(digit as u8)).unwrap();
            }
            assert_eq!(Side::BOTH.map(|side| draft.stones.board().store(side)), stores, "{keys}");
        }
    }

    proptest! {
        #![proptest_config(mancala_test_support::seeded(128))]

        #[test]
        fn whatever_is_pressed_the_stones_can_be_shown_and_stored(
            viewpoint in select(&VIEWPOINTS),
            edits in prop::collection::vec(edit(), 0..120),
        ) {
            let mut draft = Draft::new(empty_board(Rules::TOGUZ), viewpoint);
            for edit in edits {
                let before = draft.stones;
                if draft.apply(edit).is_err() {
                    prop_assert_eq!(draft.stones, before);
                }
                prop_assert_eq!(total(draft.laid_out().board()), total(draft.stones.board()));
                prop_assert!(draft.build() != Err(NotationError::TooManyStones));
                let mut drafts = mancala_save::Drafts::default();
                drafts.keep_set_up(Some(draft.stones));
                prop_assert_eq!(drafts.set_up(), Some(draft.stones));
            }
        }
    }
}
