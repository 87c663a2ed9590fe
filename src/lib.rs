//! The Mancala app. [`MancalaPlugin`] is the whole game, and [`run`] starts it on this platform.

mod board;
mod compat;
mod computer;
mod job;
mod learn;
mod online;
mod platform;
mod screens;
mod sound;
mod storage;
mod table;
mod ui;
mod words;

use std::sync::Mutex;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use mancala_save::Shelf;

pub use compat::*;
pub use platform::{Delivery, Launch, OnlineLaunch, PlatformRequest};

/// Starts the app on this platform.
pub fn run() -> std::process::ExitCode {
    platform::run(|app, launch, shelf| {
        app.add_plugins(MancalaPlugin(Mutex::new(Some((launch, shelf)))));
    })
}

platform::entry_point!(run);

/// The game, on any platform. Add it after Bevy's `DefaultPlugins`.
pub struct MancalaPlugin(Mutex<Option<(Launch, Box<dyn Shelf>)>>);

impl MancalaPlugin {
    /// A game that keeps its save on `shelf`.
    pub fn new(launch: Launch, shelf: impl Shelf + 'static) -> MancalaPlugin {
        MancalaPlugin(Mutex::new(Some((launch, Box::new(shelf)))))
    }
}

/// The one way that a change flows in a frame. The screens come last, in egui's own schedule:
/// they retell the change and write the next frame's intents and sounds.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Flow {
    /// Keys, touches and the computer's answers arrive.
    Input,
    /// Intents change the table.
    Table,
    /// The change is stored before anything shows it.
    Save,
    /// Whatever depends on the table catches up.
    React,
}

impl Plugin for MancalaPlugin {
    fn build(&self, app: &mut App) {
        let start = self.0.lock().ok().and_then(|mut start| start.take());
        let (launch, shelf) = start.expect("Bevy builds a plugin once");
        app.insert_resource(launch)
            .add_plugins(platform::plugin)
            .configure_sets(Update, (Flow::Input, Flow::Table, Flow::Save, Flow::React).chain());
        storage::open(app, shelf);
        app.add_plugins((
            table::plugin,
            words::plugin,
            ui::plugin,
            screens::plugin,
            computer::plugin,
            sound::plugin,
            learn::plugin,
            online::plugin,
        ));
    }

    /// The systems are few and tiny, so handing them to other threads costs more than it saves.
    fn finish(&self, app: &mut App) {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// A fixed seed for property tests, so that a failure repeats.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(48),
        failure_persistence: None,
        ..Default::default()
    }
}
