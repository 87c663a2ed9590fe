//! What the app and the system tell each other, apart from the text in `requests`.

use std::sync::Arc;

use bevy::prelude::*;

/// Whether a [`Haptic`] can be felt here.
pub const HAS_HAPTICS: bool = cfg!(any(target_os = "android", target_os = "ios"));

/// How far notches and system bars reach into the window, in logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct SafeArea {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The system's Back button, which does what Esc does.
#[derive(Message)]
pub struct BackPressed;

/// Whether Back has something to close. Otherwise it leaves the app.
#[derive(Resource, Default, PartialEq)]
pub struct CanGoBack(pub bool);

/// The app's language, as a tag such as `tr`. A browser's screen reader picks its voice by it.
#[derive(Resource, PartialEq)]
pub struct PageLanguage(pub &'static str);

/// A file of the platform's own, to be stored beside the save.
#[derive(Message)]
pub struct StoreFile {
    pub name: &'static str,
    pub text: String,
}

/// Plays these samples once. They are mono, at [`mancala_art::Sound::SAMPLE_RATE`].
#[derive(Message)]
pub struct PlaySound(pub Arc<[f32]>);

/// One light tick, where [`HAS_HAPTICS`].
#[derive(Message)]
pub struct Haptic;

/// A link that the system or the browser has opened the app with: to a room, a turn or an analysis.
#[derive(Message)]
pub struct Invited(pub String);
