//! What the player has done on a tournament's page that is no part of the tournament.

use bevy::prelude::*;
use mancala_tournament::EntrantId;

use crate::navigation::{Dialog, Navigate};
use crate::widgets::Canvas;

#[derive(Component, Default)]
pub struct Page {
    /// The number of an earlier round that is on show.
    pub looking_back: Option<usize>,
    pub typed_names: String,
    pub sheet: Sheet,
    /// The name or the title that the sheet is changing.
    pub edited: String,
}

#[derive(Clone, Copy, Default)]
pub enum Sheet {
    #[default]
    More,
    Board {
        round: usize,
        board: usize,
    },
    Title,
    Players,
    AddPlayer,
    Player(EntrantId),
    Remove(EntrantId),
    Undo,
    /// With the index of the act that started it.
    UndoRound(usize),
    Finish,
    Leave,
}

impl Page {
    pub fn open(&mut self, canvas: &Canvas, sheet: Sheet) {
        self.sheet = sheet;
        canvas.send(Navigate::Ask(Dialog::Tournament));
    }

    pub fn edit(&mut self, canvas: &Canvas, sheet: Sheet, text: &str) {
        self.edited = text.into();
        self.open(canvas, sheet);
    }
}
