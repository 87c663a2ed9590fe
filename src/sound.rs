//! Plays what the board says was heard. With no sound device Bevy plays nothing, and all is well.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use mancala_art::Sound;

use crate::table::Table;
use crate::{Flow, platform};

/// How many performances of each sound take turns.
const TAKES: u8 = 7;
/// Sounds that play at once. Without a device none ever ends, so the oldest gives way.
const VOICES: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .add_message::<Heard>()
        .add_systems(Update, play.in_set(Flow::React));
}

#[derive(Message)]
pub struct Heard(pub Sound);

#[derive(Default)]
struct Performer {
    clips: HashMap<(Sound, u8), Handle<Clip>>,
    take: u8,
    voices: Vec<Entity>,
}

fn play(
    mut heard: MessageReader<Heard>,
    table: Res<Table>,
    mut clips: ResMut<Assets<Clip>>,
    mut performer: Local<Performer>,
    mut commands: Commands,
) {
    // Several stones that land within one frame would only make one loud knock.
    let sound = heard.read().last().filter(|_| table.settings.sound);
    let Some(&Heard(sound)) = sound else { return };
    let take = (performer.take + 1) % TAKES;
    performer.take = take;
    let clip = performer.clips.entry((sound, take));
    let clip = clip.or_insert_with(|| clips.add(Clip(sound.samples(take).into())));
    let voice = commands.spawn((AudioPlayer(clip.clone()), PlaybackSettings::DESPAWN)).id();
    performer.voices.push(voice);
    if performer.voices.len() > VOICES {
        commands.entity(performer.voices.remove(0)).try_despawn();
    }
}

#[derive(Asset, TypePath)]
struct Clip(Arc<[f32]>);

struct Playback {
    samples: Arc<[f32]>,
    played: usize,
}

impl Decodable for Clip {
    type Decoder = Playback;

    fn decoder(&self) -> Playback {
        Playback { samples: self.0.clone(), played: 0 }
    }
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

/// A finished voice is mixed as silence until a frame removes it, and a still board runs no frames.
impl Drop for Playback {
    fn drop(&mut self) {
        platform::wake();
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(Sound::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
