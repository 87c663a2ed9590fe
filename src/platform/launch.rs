//! What a platform hands to the game as it starts.

use bevy::prelude::*;
use mancala_save::{SavedGame, Storage};

use super::OnlineLaunch;

/// How the app was started.
#[derive(Resource, Clone, Default)]
pub struct Launch {
    /// A game to start at once, in place of the saved one.
    pub initial_game: Option<SavedGame>,
    /// The system's languages, most wanted first.
    pub languages: Vec<String>,
    /// Decides every coin toss and every choice of the computer's.
    pub seed: u64,
    pub online: OnlineLaunch,
    /// The address of the web page that the app runs in, with its query.
    pub page: Option<String>,
}

impl Launch {
    pub(crate) fn names_a_game(&self) -> bool {
        let OnlineLaunch { join, watch, cut_off_link, .. } = self.online;
        self.initial_game.is_some() || join.is_some() || watch.is_some() || cut_off_link
    }
}

/// Adds the game to an app. It is passed in, so that platforms need know nothing of the game.
pub type AddGame = fn(&mut App, Launch, Box<dyn Storage>);
