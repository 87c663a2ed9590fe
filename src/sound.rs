//! Plays what the board says was heard.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use mancala_art::Sound;

use crate::Flow;
use crate::platform::PlaySound;
use crate::table::Table;

/// How many performances of each sound take turns.
const TAKES: u8 = 7;

pub fn plugin(app: &mut App) {
    app.add_message::<Heard>().add_systems(Update, play.in_set(Flow::React));
}

#[derive(Message)]
pub struct Heard(pub Sound);

#[derive(Default)]
struct Performer {
    clips: HashMap<(Sound, u8), Arc<[f32]>>,
    take: u8,
}

fn play(
    mut heard: MessageReader<Heard>,
    table: Res<Table>,
    mut performer: Local<Performer>,
    mut speaker: MessageWriter<PlaySound>,
) {
    // Several stones that land within one frame would only make one loud knock.
    let sound = heard.read().last().filter(|_| table.settings.sound);
    let Some(&Heard(sound)) = sound else { return };
    let take = (performer.take + 1) % TAKES;
    performer.take = take;
    let clip = performer.clips.entry((sound, take)).or_insert_with(|| sound.samples(take).into());
    speaker.write(PlaySound(clip.clone()));
}
