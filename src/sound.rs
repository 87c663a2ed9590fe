//! What the board says was heard: as sound, and as a tick in the hand.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_art::{Pieces, Sound};
use mancala_rules::{Outcome, Rules};
use mancala_save::Seat;

use crate::flow::Flow;
use crate::game::CurrentGame;
use crate::navigation::Screen;
use crate::outfit::Outfit;
use crate::platform::{Haptic, PlaySound};
use crate::settings::Preferences;

/// How many performances of each sound take turns.
const TAKES: u8 = 7;

pub fn plugin(app: &mut App) {
    app.add_message::<Heard>().add_systems(Update, (play, tick).in_set(Flow::Sound));
}

#[derive(Message)]
pub struct Heard {
    pub sound: Sound,
    /// The game on the board that made it.
    pub game: Rules,
}

#[derive(Default)]
struct Performer {
    clips: HashMap<(Sound, Pieces, u8), Arc<[f32]>>,
    take: u8,
}

/// The game on the play screen, which decides how its end sounds.
#[derive(SystemParam)]
struct Listener<'w> {
    current: Res<'w, CurrentGame>,
    screen: Res<'w, State<Screen>>,
}

impl Listener<'_> {
    fn hears(&self, &Heard { sound, .. }: &Heard) -> Sound {
        let outcome =
            self.current.verdict().filter(|_| sound == Sound::End && *self.screen == Screen::Play);
        match outcome {
            Some(Outcome::Win(side)) if self.current.seat(side) == Seat::Person => Sound::Won,
            Some(Outcome::Win(_)) => Sound::Lost,
            _ => sound,
        }
    }
}

fn play(
    mut heard: MessageReader<Heard>,
    listener: Listener,
    preferences: Res<Preferences>,
    outfit: Res<Outfit>,
    mut performer: Local<Performer>,
    mut speaker: MessageWriter<PlaySound>,
) {
    // Several stones that land within one frame would only make one loud knock.
    let Some(last) = heard.read().last().filter(|_| preferences.sound) else { return };
    let (sound, pieces) = (listener.hears(last), outfit.style(last.game).pieces);
    let take = (performer.take + 1) % TAKES;
    performer.take = take;
    let clip = performer.clips.entry((sound, pieces, take));
    let clip = clip.or_insert_with(|| sound.samples(pieces, take).into());
    speaker.write(PlaySound(clip.clone()));
}

fn tick(
    mut heard: MessageReader<Heard>,
    listener: Listener,
    preferences: Res<Preferences>,
    mut haptics: MessageWriter<Haptic>,
) {
    let felt = heard.read().filter(|it| matches!(listener.hears(it), Sound::Capture | Sound::Won));
    if felt.count() > 0 && preferences.haptics {
        haptics.write(Haptic);
    }
}
