//! The Mancala app. [`MancalaPlugin`] is the whole game, and [`run`] starts it on this platform.
//! `docs/architecture.md` shows how the modules fit together.

mod animals;
mod animation;
mod backup;
mod board;
mod flow;
mod game;
mod i18n;
mod library;
mod navigation;
mod outfit;
mod platform;
mod roster;
mod saving;
mod screens;
mod seats;
mod settings;
mod sound;
mod widgets;

use std::process::ExitCode;
use std::sync::Mutex;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use mancala_save::Storage;

pub use board::paint_roughly;
pub use i18n::Words;
pub use platform::{
    Delivery, InitialGame, Invited, Launch, OnlineLaunch, PlatformRequest, ServerFound,
};
pub use saving::Saving;
pub use settings::ChangeSettings;

/// Starts the app on this platform.
pub fn run() -> ExitCode {
    platform::run(|app, launch, storage| {
        app.add_plugins(MancalaPlugin(Mutex::new(Some((launch, storage)))));
    })
}

platform::entry_point!(run);

/// The game, on any platform. Add it after Bevy's `DefaultPlugins`.
pub struct MancalaPlugin(Mutex<Option<(Launch, Box<dyn Storage>)>>);

impl MancalaPlugin {
    /// A game that keeps its save and its library in `storage`.
    pub fn new(launch: Launch, storage: impl Storage + 'static) -> MancalaPlugin {
        MancalaPlugin(Mutex::new(Some((launch, Box::new(storage)))))
    }
}

impl Plugin for MancalaPlugin {
    fn build(&self, app: &mut App) {
        let start = self.0.lock().ok().and_then(|mut start| start.take());
        let (launch, storage) = start.expect("Bevy builds a plugin once");
        app.insert_resource(launch).add_plugins((
            platform::plugin,
            flow::plugin,
            navigation::plugin,
            widgets::plugin,
        ));
        saving::open(app, storage);
        app.add_plugins((
            roster::plugin,
            settings::plugin,
            outfit::plugin,
            game::plugin,
            seats::plugin,
            backup::plugin,
        ))
        .add_plugins((animation::plugin, sound::plugin, board::plugin, screens::plugin));
    }

    fn finish(&self, app: &mut App) {
        // With this, a frame's time is when the last one was drawn, which may be a long sleep ago.
        app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
        // The systems are few and tiny, so handing them to other threads costs more than it saves.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
