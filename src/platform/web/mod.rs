//! The browser. The page's half of each job is a small module in `web/`.

mod history;
mod page;
mod painter;
mod storage;
mod transfer;
mod widgets;
pub(super) mod worker;

use std::io;
use std::process::ExitCode;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Error;
use wasm_bindgen_futures::spawn_local;

use super::{AddGame, Launch};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Gives the page a turn, to draw and to take input.
    pub async fn breathe();
    #[wasm_bindgen(js_name = lacksKeyboard)]
    fn lacks_keyboard() -> bool;
    #[wasm_bindgen(js_name = askForLine)]
    async fn prompt(prompt: &str, text: &str) -> JsValue;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> String;
    /// Width and height.
    fn size() -> Vec<u32>;
    /// Year, month and day.
    pub fn today() -> Vec<i16>;
}

/// Starts the app, which then runs on the page's events.
pub fn run(add_game: AddGame) -> ExitCode {
    let window = Window {
        title: "Mancala".into(),
        canvas: Some("#board".into()),
        // winit learns the size only after the first frame.
        resolution: UVec2::from_slice(&size()).max(UVec2::ONE).into(),
        // The page stops scrolling and zooming itself, and leaves the browser its shortcuts.
        prevent_default_event_handling: false,
        ..default()
    };
    let page = Some(take_link());
    let launch = Launch { page, online: super::OnlineLaunch::of_page(), ..default() };
    super::app(add_game, window, launch, storage::LocalStorage)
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

/// Returns whether it asked.
pub fn ask_for_line(question: &str, text: &str, reply: impl FnOnce(String) + 'static) -> bool {
    if !lacks_keyboard() {
        return false;
    }
    let (question, text) = (question.to_owned(), text.to_owned());
    spawn_local(async move {
        if let Some(line) = prompt(&question, &text).await.as_string() {
            reply(line);
        }
    });
    true
}

fn io_error(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref().map(Error::message).map(String::from);
    io::Error::other(message.unwrap_or_else(|| format!("{thrown:?}")))
}
