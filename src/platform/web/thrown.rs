//! What JavaScript throws, as an error.

use std::io;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Error;

pub fn io_error(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref().map(Error::message).map(String::from);
    io::Error::other(message.unwrap_or_else(|| format!("{thrown:?}")))
}
