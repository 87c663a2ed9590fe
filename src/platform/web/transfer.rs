//! The clipboard, the share sheet, downloads and the file chooser.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;

use super::thrown::io_error;
use crate::platform::requests::deliver;
use crate::platform::{Delivery, LARGEST_OPENED, PlatformRequest};

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    /// Whether the clipboard took it.
    async fn copy(text: &str) -> JsValue;
    /// Whether another app took it, unless there is no share sheet.
    async fn share(text: &str) -> JsValue;
    #[wasm_bindgen(catch)]
    async fn visit(link: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn paste() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn download(name: &str, text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = chooseFile)]
    async fn choose_file(most_bytes: usize) -> Result<JsValue, JsValue>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, run_requests);
}

fn run_requests(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read() {
        spawn_local(run_request(request.clone()));
    }
}

async fn run_request(request: PlatformRequest) {
    let outcome = match request {
        PlatformRequest::Copy(text) => return copy_text(&text).await,
        PlatformRequest::Share(text) => return share_text(&text).await,
        PlatformRequest::Visit(link) => visit(&link).await,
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

async fn copy_text(text: &str) {
    deliver(if copy(text).await.is_truthy() { Delivery::Copied } else { Delivery::NotCopied });
}

async fn share_text(text: &str) {
    match share(text).await.as_bool() {
        Some(true) => deliver(Delivery::Shared),
        Some(false) => {}
        None => copy_text(text).await,
    }
}
