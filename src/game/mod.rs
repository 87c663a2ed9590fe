//! The game being played. Only an [`Intent`] changes it.

mod intent;
mod ladder;
mod next_game;
mod players;
mod rating;
mod terms;

use bevy::prelude::*;
use mancala_save::{Choices, Opponent, SavedGame};
use rand::SeedableRng;
use rand::rngs::SmallRng;

pub use intent::{Intent, is_opponent_settled};
pub use ladder::{LadderOffer, Step};
pub use next_game::{person_starts, start_of};
pub use players::Players;
pub use rating::Rating;

use crate::flow::{AddRequest, Flow};
use crate::platform::Launch;
use crate::settings::Preferences;
use crate::widgets::NeedLetters;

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
            (intent::follow_settings, intent::obey, ladder::offer).chain().in_set(Flow::Game),
        );
    app.world_mut().write_message_batch(initial_game.map(|game| Intent::Start(game.into())));
}

/// A name may be in any script.
fn need_letters(
    (current, preferences): (Res<CurrentGame>, Res<Preferences>),
    mut needs: MessageWriter<NeedLetters>,
) {
    if current.is_changed() || preferences.is_changed() {
        let names = current.names.iter().chain(&preferences.names);
        needs.write_batch(names.filter(|name| !name.is_ascii()).cloned().map(NeedLetters));
    }
}

/// What the play screen shows: the open room's game, or else the local one. It takes on a move
/// only once that is stored.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentGame(pub SavedGame);

/// The game on this device, which waits while a room is open.
#[derive(Resource, Deref, PartialEq)]
pub struct LocalGame(pub SavedGame);

/// The open room's game, as the online seat reports it.
#[derive(Resource, Default, PartialEq)]
pub struct OnlineGame(pub Option<SavedGame>);

/// The opponent and the house rules of the next game.
#[derive(Resource, Deref, PartialEq)]
pub struct Chosen(pub Choices);

/// The app's one source of chance.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(SmallRng);

impl CurrentGame {
    pub fn is_online(&self) -> bool {
        self.opponent == Opponent::Online
    }

    /// Whether nothing of it is left to play, so that all choices are for the next game.
    pub fn is_done(&self) -> bool {
        self.ending().is_some() && !self.is_mid_match()
    }
}
