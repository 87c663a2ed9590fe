//! Stones that are being set up, and the changes that can be made to them.

use bevy::prelude::*;

use mancala_rules::{Game, Pit, Place, Position, PositionBuilder, Rules, Side};

use mancala_save::Opponent;

use super::study::Study;
use crate::animation::Target;
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::screens::parts::refusal::bad_start;

/// Stones that need not be a legal position yet.
#[derive(Resource)]
pub struct Draft {
    pub stones: PositionBuilder,
    pub selected: Place,
    near: Side,
    /// The position on the analysis board, while the stones are those of an earlier draft.
    pub on_offer: Option<PositionBuilder>,
}

#[derive(Message, Clone, Copy)]
pub enum Edit {
    /// Selects a place, or adds a stone to the one that is selected.
    Tap(Place),
    /// Moves the selection so many places round the board.
    Walk(isize),
    Add(i8),
    Turn(Side),
    Claim(bool),
    Clear,
    Start(Rules),
    /// Gives an earlier draft up for the position on the analysis board.
    TakeOffer,
    /// The position goes to the analysis board.
    Analyse(Position),
}

impl Draft {
    /// `earlier` is what was being set up, and has not been analysed.
    pub fn of(study: &Study, earlier: Option<PositionBuilder>) -> Draft {
        let near = if study.flipped { !study.saved().near } else { study.saved().near };
        let on_board = study.position().edit();
        let stones = earlier.unwrap_or(on_board);
        let on_offer = Some(on_board).filter(|&it| it != stones);
        Draft { stones, selected: Place::Store(near), near, on_offer }
    }

    pub fn total(&self) -> u16 {
        let board = self.stones.board();
        board.places().map(|place| u16::from(board[place])).sum()
    }

    /// The position, or why these stones are none to analyse.
    pub fn position(&self, words: &Words) -> Result<Position, String> {
        let refuse = |error| say!(words, "set-up-impossible", cause = bad_start(words, &error));
        let position = self.stones.build().map_err(refuse)?;
        position.turn().map(|_| position).ok_or_else(|| words.get("set-up-over"))
    }

    pub fn selected_pit(&self) -> Option<(Side, Pit)> {
        match self.selected {
            Place::Pit(row, pit) => Some((row, pit)),
            Place::Store(_) => None,
        }
    }

    pub fn is_claimed(&self) -> bool {
        self.selected_pit().is_some_and(|(row, pit)| self.stones.board().claimed(row) == Some(pit))
    }

    pub fn apply(&mut self, edit: Edit) {
        let (stones, board, selected) = (self.stones, *self.stones.board(), self.selected);
        match edit {
            Edit::Tap(place) if place == selected => self.apply(Edit::Add(1)),
            Edit::Tap(place) => self.selected = place,
            Edit::Walk(by) => {
                let places = Vec::from_iter(board.places());
                let from = places.iter().position(|&place| place == selected).unwrap_or(0);
                self.selected =
                    places[(from as isize + by).rem_euclid(places.len() as isize) as usize];
            }
            Edit::Add(1..) if self.is_claimed() || self.total() >= Position::MOST_STONES.into() => {
            }
            Edit::Add(by) => {
                self.stones = stones.stones(selected, board[selected].saturating_add_signed(by))
            }
            Edit::Turn(side) => self.stones = stones.turn(side),
            Edit::Claim(claimed) => {
                if let Some((row, pit)) = self.selected_pit() {
                    // As in play, its stones go to the store of whoever claims it.
                    let store = Place::Store(!row);
                    let emptied =
                        stones.stones(store, board[store] + board[selected]).stones(selected, 0);
                    self.stones = emptied.claim(row, claimed.then_some(pit));
                }
            }
            Edit::Clear => {
                let unclaimed = Side::BOTH.into_iter().fold(stones, |it, row| it.claim(row, None));
                self.stones = board.places().fold(unclaimed, |it, place| it.stones(place, 0));
            }
            Edit::TakeOffer => {
                (self.stones, self.selected) =
                    (self.on_offer.take().unwrap_or(stones), Place::Store(self.near));
            }
            Edit::Analyse(_) => {}
            Edit::Start(rules) => {
                (self.stones, self.selected) =
                    (Position::start(rules).edit(), Place::Store(self.near));
            }
        }
    }

    /// As the analysis board will name them.
    pub fn players(&self, words: &Words) -> Players {
        let mut names = Players::names(Opponent::Friend, &default(), words);
        if self.near == Side::North {
            names.reverse();
        }
        Players { near: self.near, names, you: None, face_to_face: false }
    }

    pub fn target(&self) -> Target {
        let start = Position::start(self.stones.rules());
        let start = if self.stones.mover() == Side::South { start } else { start.turned() };
        Target::laid_out(Game::new(start), *self.stones.board())
    }

    pub fn spoken(&self, words: &Words, players: &Players, place: Place) -> String {
        let (name, stones) = (players.name(place.owner()), self.stones.board()[place]);
        match place {
            Place::Pit(_, pit) => say!(
                words,
                "spoken-pit",
                who = "other",
                name = name,
                pit = pit.number(),
                stones = stones
            ),
            Place::Store(_) => {
                say!(words, "spoken-store", who = "other", name = name, stones = stones)
            }
        }
    }
}
