//! Sound in the browser, which mixes it off the page's thread.

use bevy::prelude::*;
use mancala_art::Sound;
use wasm_bindgen::prelude::*;

use crate::platform::PlaySound;

#[wasm_bindgen(raw_module = "./audio.js")]
extern "C" {
    fn play(samples: &[f32], rate: u32);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, |mut sounds: MessageReader<PlaySound>| {
        sounds.read().for_each(|sound| play(&sound.0, Sound::SAMPLE_RATE));
    });
}
