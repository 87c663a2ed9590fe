//! The game's sounds. Each is a few struck objects, and a struck object is a few fading tones.

use std::f32::consts::TAU;

use emath::{Rot2, Vec2};

use crate::Pieces;
use crate::noise::hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A piece falls into a hollow.
    Drop(Fill),
    Capture,
    /// The extra turn that is this far along a chain, from 1.
    ExtraTurn(u8),
    End,
    /// The end of a game that the listener has won, and of one that they have lost.
    Won,
    Lost,
}

/// How much a hollow holds already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    Empty,
    Few,
    Full,
}

impl Fill {
    pub fn of(pieces: u8) -> Fill {
        match pieces {
            0 => Fill::Empty,
            1..=5 => Fill::Few,
            _ => Fill::Full,
        }
    }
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
/// It rings, high and clear.
const GLASS: Modes =
    &[(440., 0.2, 0.014), (3150., 0.6, 0.022), (4930., 0.8, 0.016), (7420., 0.4, 0.008)];
/// A dull clack.
const PEBBLE: Modes = &[(340., 0.5, 0.012), (1240., 0.9, 0.006), (2050., 0.6, 0.004)];
/// A soft, low patter.
const SEED: Modes = &[(290., 0.6, 0.009), (640., 0.9, 0.006), (1130., 0.4, 0.003)];
/// A thin, brittle tick, with the hollow of the shell under it.
const SHELL: Modes =
    &[(1870., 0.4, 0.005), (5600., 0.7, 0.003), (6900., 0.6, 0.003), (9100., 0.4, 0.002)];
/// A dry click, like dice.
const BONE: Modes = &[(880., 0.4, 0.008), (2240., 0.9, 0.008), (3380., 0.6, 0.005)];
/// The notes that a chain of extra turns climbs, in semitones. Any two of them agree.
const CHAIN: [f32; 9] = [7.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0, 26.0, 28.0];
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
    pub fn samples(self, pieces: Pieces, take: u8) -> Vec<f32> {
        let strikes = self.strikes(voice(pieces), take.into());
        let end = strikes.iter().map(Strike::end).fold(0.0, f32::max);
        let mut samples = vec![0.0; (end * Sound::SAMPLE_RATE as f32) as usize];
        for strike in strikes {
            strike.add_to(&mut samples);
        }
        samples
    }

    fn strikes(self, piece: Modes, take: i32) -> Vec<Strike> {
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
            // The last, softer strike is the bounce.
            Sound::Drop(Fill::Empty) => vec![
                knock(WOOD, 0, 0.0, 0.12),
                knock(piece, 1, 0.0, 0.05),
                knock(piece, 2, 0.06, 0.025),
            ],
            Sound::Drop(Fill::Few) => vec![knock(piece, 0, 0.0, 0.11), knock(WOOD, 1, 0.035, 0.05)],
            // It never reaches the wood, and the heap shifts under it.
            Sound::Drop(Fill::Full) => (0..4)
                .map(|nth| knock(piece, nth, nth as f32 * 0.025, 0.1 / (1 + nth) as f32))
                .collect(),
            Sound::Capture => (0..7)
                .map(|nth| knock([WOOD, piece][nth as usize % 2], nth, nth as f32 * 0.04, 0.08))
                .collect(),
            Sound::ExtraTurn(nth) => {
                let rung = usize::from(nth).clamp(1, CHAIN.len() - 1);
                tune(&CHAIN[rung - 1..=rung], 0.09)
            }
            Sound::End => tune(&[0.0, 4.0, 7.0, 12.0], 0.14),
            Sound::Won => tune(&[0.0, 4.0, 7.0, 12.0, 7.0, 12.0, 16.0], 0.12),
            Sound::Lost => tune(&[4.0, 2.0, 0.0], 0.2),
        }
    }
}

fn voice(pieces: Pieces) -> Modes {
    match pieces {
        Pieces::Glass | Pieces::Quartz | Pieces::Jade => GLASS,
        Pieces::Pebbles => PEBBLE,
        Pieces::Nickernuts | Pieces::Tamarind | Pieces::Beans => SEED,
        Pieces::Cowries | Pieces::Pearls => SHELL,
        Pieces::Bone | Pieces::Knucklebones | Pieces::Amber => BONE,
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
            // A point that turns and shrinks by the same step draws the tone, with no sine for each sample.
            let step = Rot2::from_angle(TAU * frequency * self.pitch / rate)
                * (-1.0 / (fade * rate)).exp();
            let mut point = Vec2::X * self.force * loudness;
            for sample in ringing.take((fade * Strike::RINGS_FOR * rate) as usize) {
                *sample += point.y;
                point = step * point;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    /// About the frequency, in hertz, around which its energy lies.
    fn brightness(samples: &[f32]) -> f32 {
        let energy: f32 = samples.iter().map(|it| it * it).sum();
        let change: f32 = samples.windows(2).map(|it| (it[1] - it[0]).powi(2)).sum();
        (change / energy).sqrt() * Sound::SAMPLE_RATE as f32 / TAU
    }

    #[test]
    fn sounds_are_quiet_varied_and_end_without_a_click() {
        let drops = [Fill::Empty, Fill::Few, Fill::Full].map(Drop);
        let struck =
            drops.into_iter().chain([Capture]).flat_map(|it| Pieces::ALL.map(|by| (it, by)));
        let tunes = [ExtraTurn(1), ExtraTurn(255), End, Won, Lost].map(|it| (it, Pieces::Glass));
        for (sound, pieces) in struck.chain(tunes) {
            assert_ne!(sound.samples(pieces, 0), sound.samples(pieces, 1));
            for take in 0..8 {
                let samples = sound.samples(pieces, take);
                let peak = samples.iter().fold(0.0, |peak, s| s.abs().max(peak));
                assert!((0.05..0.4).contains(&peak), "{sound:?} of {pieces:?} peaks at {peak}");
                assert!(samples.last().unwrap().abs() < 0.001);
            }
        }
    }

    #[test]
    fn each_material_has_its_own_pitch_and_a_full_pit_is_brighter_than_bare_wood() {
        let materials =
            [Pieces::Beans, Pieces::Pebbles, Pieces::Bone, Pieces::Glass, Pieces::Cowries];
        let pitches = |fill| materials.map(|it| brightness(&Drop(fill).samples(it, 0)));
        let (empty, full) = (pitches(Fill::Empty), pitches(Fill::Full));
        assert!(full.is_sorted_by(|dull, bright| 1.15 * dull < *bright), "{full:?}");
        assert!(empty.iter().zip(full).all(|(empty, full)| *empty < full), "{empty:?}");
    }

    #[test]
    fn a_chain_rises() {
        let pitches = (1..=8).map(|nth| brightness(&ExtraTurn(nth).samples(Pieces::Glass, 0)));
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher));
    }
}
