//! The whole app, driven by touches and keys. One binary, since Bevy is slow to link.

mod harness;
mod playing;
