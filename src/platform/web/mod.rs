//! The browser. The page's half of each job is a small module in `web/`.

mod history;
mod letters;
mod page;
mod painter;
mod storage;
mod thrown;
mod transfer;
mod widgets;

use std::process::ExitCode;

use bevy::prelude::*;

pub use self::letters::draw_line;
pub use self::page::{ask_for_line, breathe, lacks_keyboard, pause, today};
use super::launch::AddGame;
use super::{Launch, start};

/// Starts the app, which then runs on the page's events.
pub fn run(add_game: AddGame) -> ExitCode {
    let window = Window {
        title: "Mancala".into(),
        canvas: Some("#board".into()),
        // winit learns the size only after the first frame.
        resolution: UVec2::from_slice(&page::size()).max(UVec2::ONE).into(),
        // The page stops scrolling and zooming itself, and leaves the browser its shortcuts.
        prevent_default_event_handling: false,
        ..default()
    };
    let page = Some(page::take_link());
    let launch = Launch { page, online: super::OnlineLaunch::of_page(), ..default() };
    start::app(add_game, window, launch, storage::LocalStorage)
        .add_plugins((
            history::plugin,
            page::plugin,
            painter::plugin,
            transfer::plugin,
            widgets::plugin,
        ))
        .run();
    ExitCode::SUCCESS
}
