//! The game's sounds. Each is a few struck objects, and a struck object is a few fading tones.

use std::f32::consts::TAU;

use crate::noise::hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    StoneOnWood,
    StoneOnStone,
    Capture,
    ExtraTurn,
    End,
    /// The end of a game that the listener has won, and of one that they have lost.
    Won,
    Lost,
}

/// The ways that an object rings: frequency in hertz, loudness, and seconds to fade by `e`.
type Modes = &'static [(f32, f32, f32)];

const WOOD: Modes = &[
    (196., 0.5, 0.03),
    (431., 1.0, 0.02),
    (823., 0.6, 0.011),
    (1490., 0.35, 0.006),
    (2870., 0.2, 0.003),
];
const GLASS: Modes =
    &[(440., 0.3, 0.014), (2630., 0.6, 0.009), (4110., 0.8, 0.007), (6350., 0.45, 0.004)];
/// A wooden bar tuned to the C above middle C.
const CHIME: Modes = &[(523.25, 1.0, 0.17), (2093., 0.16, 0.04), (4800., 0.03, 0.012)];

struct Strike {
    modes: Modes,
    delay: f32,
    pitch: f32,
    force: f32,
}

impl Sound {
    /// Mono samples a second.
    pub const SAMPLE_RATE: u32 = 44_100;

    /// One performance of the sound. No two values of `take` sound quite alike.
    pub fn samples(self, take: u8) -> Vec<f32> {
        let strikes = self.strikes(take.into());
        let end = strikes.iter().map(Strike::end).fold(0.0, f32::max);
        let mut samples = vec![0.0; (end * Sound::SAMPLE_RATE as f32) as usize];
        for strike in strikes {
            strike.add_to(&mut samples);
        }
        samples
    }

    fn strikes(self, take: i32) -> Vec<Strike> {
        let vary = |what: i32, by: f32| 1.0 + by * (2.0 * hash(take, what) - 1.0);
        let knock = |modes, nth: i32, delay: f32, force: f32| Strike {
            modes,
            delay: delay * vary(nth * 3, 0.2),
            pitch: vary(nth * 3 + 1, 0.1),
            force: force * vary(nth * 3 + 2, 0.2),
        };
        let tune = |semitones: &[f32], beat: f32| {
            let notes = (0..).zip(semitones).map(|(nth, semitones)| Strike {
                modes: CHIME,
                delay: nth as f32 * beat,
                pitch: (semitones / 12.0).exp2(),
                force: 0.11 * vary(nth, 0.15),
            });
            notes.collect()
        };
        match self {
            // The second, softer strike is the bounce.
            Sound::StoneOnWood => vec![knock(WOOD, 0, 0.0, 0.14), knock(WOOD, 1, 0.06, 0.035)],
            Sound::StoneOnStone => vec![knock(GLASS, 0, 0.0, 0.11), knock(WOOD, 1, 0.035, 0.06)],
            Sound::Capture => (0..7)
                .map(|nth| knock([WOOD, GLASS][nth as usize % 2], nth, nth as f32 * 0.04, 0.08))
                .collect(),
            Sound::ExtraTurn => tune(&[7.0, 12.0], 0.09),
            Sound::End => tune(&[0.0, 4.0, 7.0, 12.0], 0.14),
            Sound::Won => tune(&[0.0, 4.0, 7.0, 12.0, 7.0, 12.0, 16.0], 0.12),
            Sound::Lost => tune(&[4.0, 2.0, 0.0], 0.2),
        }
    }
}

impl Strike {
    /// After this many fading times a tone is below hearing.
    const RINGS_FOR: f32 = 7.0;

    fn end(&self) -> f32 {
        let slowest = self.modes.iter().map(|mode| mode.2).fold(0.0, f32::max);
        self.delay + slowest * Strike::RINGS_FOR
    }

    fn add_to(&self, samples: &mut [f32]) {
        let rate = Sound::SAMPLE_RATE as f32;
        for &(frequency, loudness, fade) in self.modes {
            let ringing = samples.iter_mut().skip((self.delay * rate) as usize);
            for (index, sample) in (0..(fade * Strike::RINGS_FOR * rate) as u32).zip(ringing) {
                let time = index as f32 / rate;
                let tone = (TAU * frequency * self.pitch * time).sin();
                *sample += self.force * loudness * tone * (-time / fade).exp();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn sounds_are_quiet_varied_and_end_without_a_click() {
        for sound in [StoneOnWood, StoneOnStone, Capture, ExtraTurn, End, Won, Lost] {
            assert_ne!(sound.samples(0), sound.samples(1));
            for take in 0..8 {
                let samples = sound.samples(take);
                let peak = samples.iter().fold(0.0, |peak, s| s.abs().max(peak));
                assert!((0.05..0.4).contains(&peak), "{sound:?} peaks at {peak}");
                assert!(samples.last().unwrap().abs() < 0.001);
            }
        }
    }
}
