//! Adds the sounds that are playing into one signal, at whatever rate the device wants.

use std::collections::VecDeque;
use std::sync::Arc;

use mancala_art::Sound;

/// Sounds that play at once. The oldest gives way.
const VOICES: usize = 8;
/// Seconds of silence before the first sound, since an amplifier that is waking swallows them.
const LEAD_IN: f64 = 0.05;

pub struct Mixer {
    voices: VecDeque<Voice>,
    /// Samples of a sound for each of the device's.
    step: f64,
    /// What is left of the lead-in, in samples of a sound.
    lead_in: f64,
}

struct Voice {
    samples: Arc<[f32]>,
    position: f64,
}

impl Mixer {
    pub fn new(device_rate: u32) -> Mixer {
        let rate = f64::from(Sound::SAMPLE_RATE);
        let step = rate / f64::from(device_rate.max(1));
        Mixer { voices: VecDeque::new(), step, lead_in: LEAD_IN * rate }
    }

    /// Finished sounds are dropped here, so that the device's thread never frees memory.
    pub fn add(&mut self, samples: Arc<[f32]>) {
        self.voices.retain(|voice| voice.position < voice.samples.len() as f64);
        if self.voices.len() == VOICES {
            self.voices.pop_front();
        }
        self.voices.push_back(Voice { samples, position: 0.0 });
    }

    pub fn next_sample(&mut self) -> f32 {
        if self.lead_in > 0.0 {
            self.lead_in -= self.step;
            return 0.0;
        }
        let sum: f32 = self.voices.iter_mut().map(|voice| voice.advance(self.step)).sum();
        sum.clamp(-1.0, 1.0)
    }
}

impl Voice {
    fn advance(&mut self, step: f64) -> f32 {
        let (index, fraction) = (self.position as usize, self.position.fract() as f32);
        let [here, next] = [index, index + 1].map(|at| *self.samples.get(at).unwrap_or(&0.0));
        self.position += step;
        here + (next - here) * fraction
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The length of the opening silence, and all that is heard after it.
    fn heard(device_rate: u32, sounds: &[&[f32]]) -> (usize, Vec<f32>) {
        let mut mixer = Mixer::new(device_rate);
        sounds.iter().for_each(|&sound| mixer.add(sound.into()));
        let second: Vec<f32> = (0..device_rate).map(|_| mixer.next_sample()).collect();
        let silence = second.iter().take_while(|&&sample| sample == 0.0).count();
        (silence, second.into_iter().filter(|&sample| sample != 0.0).collect())
    }

    #[test]
    fn the_first_sound_comes_whole_after_a_short_silence() {
        assert_eq!(heard(44_100, &[&[0.5, -0.25, 0.125]]), (2205, vec![0.5, -0.25, 0.125]));
    }

    #[test]
    fn a_faster_device_hears_the_same_pitch() {
        assert_eq!(heard(88_200, &[&[1.0, 0.5]]), (4410, vec![1.0, 0.75, 0.5, 0.25]));
    }

    #[test]
    fn sounds_add_up_to_full_scale_at_most() {
        assert_eq!(heard(44_100, &[&[0.25, 0.75], &[0.25, 0.75]]).1, [0.5, 1.0]);
    }

    #[test]
    fn the_oldest_of_too_many_sounds_gives_way() {
        let mut sounds = vec![&[0.0625][..]; VOICES + 1];
        sounds[0] = &[0.25];
        assert_eq!(heard(44_100, &sounds).1, [0.5]);
    }
}
