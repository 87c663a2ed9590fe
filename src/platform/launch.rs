//! What a platform hands to the game as it starts.

use bevy::prelude::*;
use mancala_client::Address;
use mancala_play::{Match, Terms};
use mancala_rules::{Game, Side};
use mancala_save::{MatchId, Opponent, Roster, SavedMatch, Storage};

use super::OnlineLaunch;

/// How the app was started.
#[derive(Resource, Clone, Default)]
pub struct Launch {
    /// A game to start at once, in place of the saved one.
    pub initial_game: Option<InitialGame>,
    /// The system's languages, most wanted first.
    pub languages: Vec<String>,
    /// Decides every coin toss and every choice of the computer's.
    pub seed: u64,
    pub online: OnlineLaunch,
    /// The address of the web page that the app runs in, with its query and its fragment.
    pub page: Option<String>,
}

#[derive(Clone)]
pub struct InitialGame {
    pub game: Game,
    pub near: Side,
    pub opponent: Opponent,
    pub is_practice: bool,
}

impl InitialGame {
    pub(crate) fn to_match(&self, roster: &Roster) -> SavedMatch {
        let (players, game) = (roster.against(self.opponent), self.game.clone());
        if self.is_practice {
            return SavedMatch::practice(players, self.near, game);
        }
        let play = Match::under_way(Terms::default(), Vec::new(), game.into());
        SavedMatch::of(MatchId::random(), players, self.near, play)
    }
}

impl Launch {
    /// Where the app's links lead: the page that it runs in, or else the one that it was built for.
    pub(crate) fn site(&self) -> Option<Address> {
        self.page.as_deref().or(option_env!("MANCALA_SITE"))?.parse().ok()
    }

    pub(crate) fn names_a_game(&self) -> bool {
        self.initial_game.is_some() || self.online.join.is_some() || self.online.link.is_some()
    }
}

/// Adds the game to an app. It is passed in, so that platforms need know nothing of the game.
pub type AddGame = fn(&mut App, Launch, Box<dyn Storage>);
