//! Files in the browser's local storage.

use std::io;

use mancala_save::Storage;
use wasm_bindgen::prelude::*;

use super::thrown::io_error;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setAside)]
    fn set_aside(name: &str) -> Result<String, JsValue>;
}

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(name).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(io_error)
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        set_aside(name).map_err(io_error)
    }

    /// The newest tab always has the save: `web/tabs.js` stops the one before.
    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }
}
