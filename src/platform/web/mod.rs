//! The browser. The page's half of each job is a small module in `web/`.

mod shelf;
mod widgets;

use std::io;
use std::process::ExitCode;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::{Error, Uint8Array};
use wasm_bindgen_futures::spawn_local;

use super::SafeArea;
use super::requests::{Delivery, LARGEST_OPENED, PlatformRequest, deliver};
use super::{AddGame, Launch};

pub const OPENS_FILES: bool = true;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Gives the page a turn, to draw and to take input.
    pub async fn breathe();
    #[wasm_bindgen(js_name = lacksKeyboard)]
    fn lacks_keyboard() -> bool;
    #[wasm_bindgen(js_name = askForLine)]
    async fn prompt(prompt: &str, text: &str) -> JsValue;
    /// Width and height.
    fn size() -> Vec<u32>;
    /// Left, top, right and bottom.
    fn insets() -> Vec<f32>;
    /// Year, month and day.
    pub fn today() -> Vec<i16>;
    /// Whether the clipboard took it.
    async fn copy(text: &str) -> JsValue;
    #[wasm_bindgen(catch)]
    async fn paste() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn download(name: &str, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = chooseFile)]
    async fn choose_file(most_bytes: usize) -> Result<JsValue, JsValue>;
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
    let launch = Launch { online: super::OnlineLaunch::of_page(), ..default() };
    super::app(add_game, window, launch, shelf::LocalStorage)
        .add_plugins(widgets::plugin)
        .add_systems(PreUpdate, follow_insets)
        .add_systems(Last, run_requests)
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

fn follow_insets(mut safe_area: ResMut<SafeArea>) {
    if let [left, top, right, bottom] = insets()[..] {
        *safe_area = SafeArea { left, top, right, bottom };
    }
}

fn run_requests(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read() {
        spawn_local(run_request(request.clone()));
    }
}

async fn run_request(request: PlatformRequest) {
    let outcome = match request {
        PlatformRequest::Copy(text) | PlatformRequest::Share(text) => {
            let copied = copy(&text).await.is_truthy();
            return deliver(if copied { Delivery::Copied } else { Delivery::NotCopied });
        }
        PlatformRequest::Paste => paste().await,
        PlatformRequest::Save { name, text } => download(&name, &text).await,
        PlatformRequest::Open => choose_file(LARGEST_OPENED + 1).await,
    };
    match outcome.map(JsValue::dyn_into::<Uint8Array>) {
        Ok(Ok(bytes)) => deliver(Delivery::Text(bytes.to_vec())),
        Ok(Err(_nothing)) => {}
        Err(thrown) => deliver(Delivery::Failed(io_error(thrown).to_string())),
    }
}

fn io_error(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref().map(Error::message).map(String::from);
    io::Error::other(message.unwrap_or_else(|| format!("{thrown:?}")))
}
