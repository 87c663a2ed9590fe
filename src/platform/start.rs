//! The game in a real window.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use mancala_save::Storage;

#[cfg(not(target_family = "wasm"))]
use super::graphics;
use super::languages::languages;
use super::launch::{AddGame, Launch};
use super::{inbox, sleep, speaker};

pub fn app(
    add_game: AddGame,
    window: Window,
    mut launch: Launch,
    storage: impl Storage + 'static,
) -> App {
    launch.languages = languages();
    launch.seed = rand::random();
    let windows = WindowPlugin { primary_window: Some(window), ..default() };
    // These warn of nothing that matters here, such as a kind of transparency that we do not use.
    let filter = "wgpu=error,calloop::loop_logic=error,bevy_core_pipeline::oit=error".into();
    let log = LogPlugin { level: Level::WARN, filter, ..default() };
    let bevy = DefaultPlugins.set(windows).set(log).disable::<TransformPlugin>();
    #[cfg(not(target_family = "wasm"))]
    let bevy = {
        graphics::report_renderer_panics();
        graphics::configure(bevy)
    };
    let mut app = App::new();
    app.add_plugins(bevy);
    add_game(&mut app, launch, Box::new(storage));
    app.add_plugins((sleep::plugin, speaker::plugin)).add_systems(PreUpdate, inbox::hand_over);
    app
}
