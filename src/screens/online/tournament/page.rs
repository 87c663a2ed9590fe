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
}

#[derive(Clone, Copy, Default)]
pub enum Sheet {
    #[default]
    More,
    Board {
        round: usize,
        board: usize,
    },
    Players,
    Player(EntrantId),
    Finish,
    Leave,
}

impl Page {
    pub fn open(&mut self, canvas: &Canvas, sheet: Sheet) {
        self.sheet = sheet;
        canvas.send(Navigate::Ask(Dialog::Tournament));
    }
}
