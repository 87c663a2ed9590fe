//! The whole app, driven by touches and keys. One binary, since Bevy is slow to link.

mod access;
mod choosing;
mod games;
mod harness;
mod learn;
mod online;
mod pitfalls;
mod playing;
mod saving;
#[cfg(target_os = "linux")]
mod window;
