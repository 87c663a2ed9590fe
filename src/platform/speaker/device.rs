//! One opening of the system's default sound device. Dropping it closes the device.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample, Stream, StreamConfig, StreamError};

use super::Output;
use super::mixer::Mixer;

pub struct Device {
    _stream: Stream,
    mixer: Arc<Mutex<Mixer>>,
    broken: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Result<Device, Box<dyn Error>> {
        let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
        let config = device.default_output_config()?;
        match config.sample_format() {
            SampleFormat::I16 => Device::start::<i16>(&device, &config.into()),
            SampleFormat::U16 => Device::start::<u16>(&device, &config.into()),
            SampleFormat::I32 => Device::start::<i32>(&device, &config.into()),
            _ => Device::start::<f32>(&device, &config.into()),
        }
    }

    fn start<Sample: SizedSample + FromSample<f32>>(
        device: &cpal::Device,
        config: &StreamConfig,
    ) -> Result<Device, Box<dyn Error>> {
        let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
        let broken = Arc::new(AtomicBool::new(false));
        let (source, channels) = (mixer.clone(), usize::from(config.channels.max(1)));
        let fill = move |buffer: &mut [Sample], _: &_| {
            let Ok(mut mixer) = source.lock() else { return };
            for frame in buffer.chunks_mut(channels) {
                frame.fill(Sample::from_sample(mixer.next_sample()));
            }
        };
        let alarm = broken.clone();
        let fail = move |cause| {
            alarm.fetch_or(cause != StreamError::BufferUnderrun, Ordering::Relaxed);
        };
        let stream = device.build_output_stream(config, fill, fail, None)?;
        stream.play()?;
        Ok(Device { _stream: stream, mixer, broken })
    }
}

impl Output for Device {
    fn play(&self, samples: Arc<[f32]>) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.add(samples);
        }
    }

    fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }
}
