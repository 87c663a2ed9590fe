//! One opening of the system's default sound device. Dropping it closes the device.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use mancala_art::Sound;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source};

const MONO: NonZero<u16> = NonZero::<u16>::MIN;
const RATE: SampleRate = NonZero::new(Sound::SAMPLE_RATE).unwrap();
/// The silence before the first sound, since an amplifier that is waking swallows its start.
const LEAD_IN: Duration = Duration::from_millis(50);

pub trait Output {
    fn play(&self, samples: Arc<[f32]>);
    fn is_broken(&self) -> bool;
}

pub struct Device {
    sink: MixerDeviceSink,
    opened: Instant,
    broken: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Result<Device, DeviceSinkError> {
        let broken = Arc::new(AtomicBool::new(false));
        let alarm = broken.clone();
        let note_fault = move |fault: cpal::Error| {
            let plays_on = matches!(
                fault.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            alarm.fetch_or(!plays_on, Ordering::Relaxed);
        };
        let mut sink = DeviceSinkBuilder::from_default_device()?
            // rodio's own size would put each knock 50 ms behind its stone.
            .with_buffer_size(BufferSize::Default)
            .with_error_callback(note_fault)
            .open_stream()?;
        sink.log_on_drop(false);
        Ok(Device { sink, opened: Instant::now(), broken })
    }
}

impl Output for Device {
    fn play(&self, samples: Arc<[f32]>) {
        self.sink.mixer().add(voice(&samples, self.opened.elapsed()));
    }

    fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }
}

/// A sound for a device that has been `open_for` so long.
fn voice(samples: &[f32], open_for: Duration) -> impl Source + use<> {
    SamplesBuffer::new(MONO, RATE, samples).delay(LEAD_IN.saturating_sub(open_for))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUND: [f32; 3] = [0.5, -0.25, 0.125];

    #[test]
    fn the_first_sound_comes_whole_after_a_short_silence_and_a_later_one_at_once() {
        let first = Vec::from_iter(voice(&SOUND, Duration::ZERO));
        assert_eq!(first, [&[0.0; 2205][..], &SOUND].concat());
        assert_eq!(Vec::from_iter(voice(&SOUND, LEAD_IN)), SOUND);
    }

    #[test]
    fn a_faster_stereo_device_hears_a_sound_at_its_pitch_in_both_ears() {
        let (channels, rate) = (NonZero::new(2).unwrap(), NonZero::new(2 * RATE.get()).unwrap());
        let (mixer, heard) = rodio::mixer::mixer(channels, rate);
        mixer.add(voice(&[0.5; 4410], LEAD_IN));
        let heard = Vec::from_iter(heard);
        let frames = heard.as_chunks::<2>().0;
        assert!(frames.iter().all(|[left, right]| left == right));
        let loud = frames.iter().filter(|[left, _]| *left > 0.25).count();
        assert!(loud.abs_diff(8820) <= 4, "{loud}");
    }
}
