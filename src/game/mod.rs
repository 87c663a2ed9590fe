//! The game being played. Only an [`Intent`] changes it.

mod intent;
mod ladder;
mod next_game;
mod players;
mod rating;
mod state;
mod terms;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::flow::{AddRequest, Flow};
use crate::platform::Launch;
use crate::settings::Preferences;
use crate::widgets::NeedLetters;

pub use intent::{Intent, is_opponent_settled};
pub use ladder::{LadderOffer, Step};
pub use next_game::{person_starts, start_of};
pub use players::Players;
pub use rating::Rating;
pub use state::{Chance, Chosen, CurrentGame, LocalGame, OnlineGame};

pub fn plugin(app: &mut App) {
    let Launch { seed, initial_game, .. } = app.world().resource::<Launch>().clone();
    let local = app.world().resource::<LocalGame>().0.clone();
    app.insert_resource(Chance(SmallRng::seed_from_u64(seed)))
        .insert_resource(CurrentGame(initial_game.clone().unwrap_or(local)))
        .init_resource::<OnlineGame>()
        .init_resource::<LadderOffer>()
        .add_request::<Intent>()
        .add_systems(Update, need_letters.before(Flow::Present))
        .add_systems(
            PreUpdate,
            (intent::follow_settings, intent::handle_intents, ladder::offer)
                .chain()
                .in_set(Flow::Game),
        );
    if let Some(game) = initial_game {
        app.world_mut().write_message(Intent::Start(game.into()));
    }
}

/// A name may be in any script.
fn need_letters(
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    mut needs: MessageWriter<NeedLetters>,
) {
    if current.is_changed() || preferences.is_changed() {
        let names = current.names.iter().chain(&preferences.names);
        needs.write_batch(names.filter(|name| !name.is_ascii()).cloned().map(NeedLetters));
    }
}
