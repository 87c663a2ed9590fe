//! The match being played. Only an [`Intent`] and the passing of time change it.

mod dealer;
mod intent;
mod ladder;
mod local_play;
mod players;
mod rating;
mod running_score;
mod selection;
mod state;
mod terms;

use bevy::prelude::*;
use mancala_rules::{Game, Position, Side};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::flow::{AddRequest, Flow};
use crate::i18n::Words;
use crate::platform::{InitialGame, Launch};
use crate::roster::Roster;

pub use dealer::{person_starts, start_of};
pub use intent::{Intent, OfferNewGame};
pub use ladder::{LadderOffer, Step};
pub use local_play::{LocalPlay, is_opponent_settled};
pub use players::Players;
pub use rating::Rating;
pub use running_score::RunningScore;
pub use selection::{Pick, Selection, waiting};
pub use state::{Chance, CurrentGame, LocalMatch, MessageGame, NextOpponent, OnlineGame};

pub fn plugin(app: &mut App) {
    let Launch { seed, initial_game, .. } = app.world().resource::<Launch>().clone();
    let roster = app.world().resource::<Roster>();
    let usual = || first_game(roster, app.world().resource());
    let first = initial_game.or_else(usual).map(|game| game.to_match(roster));
    let shown =
        first.as_ref().unwrap_or(app.world().resource::<LocalMatch>()).latest().view(roster);
    app.insert_resource(Chance(SmallRng::seed_from_u64(seed)))
        .insert_resource(CurrentGame(shown))
        .init_resource::<OnlineGame>()
        .init_resource::<MessageGame>()
        .init_resource::<NextOpponent>()
        .add_request::<Intent>()
        .add_request::<OfferNewGame>()
        .add_plugins((ladder::plugin, running_score::plugin))
        .add_systems(PreUpdate, intent::handle_intents.in_set(Flow::Game));
    if let Some(first) = first {
        app.world_mut().write_message(Intent::Launch(first.into()));
    }
}

/// A newcomer begins with the game of their language, until they pick another.
fn first_game(roster: &Roster, words: &Words) -> Option<InitialGame> {
    let player = roster.active();
    let is_new = player.progress.newcomer && player.last_game.is_none();
    let rules = words.get("first-game").parse().ok().filter(|_| is_new)?;
    let (game, opponent) = (Game::new(Position::start(rules)), player.choices.opponent());
    Some(InitialGame { game, near: Side::South, opponent, is_practice: false })
}
