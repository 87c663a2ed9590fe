//! The preferences that hold for everyone at this device.

use serde::{Deserialize, Serialize};

use crate::format::take_untouched;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Turns the far player's numerals and messages towards them.
    pub face_to_face: bool,
    pub tap_twice: bool,
    pub hint_and_undo: bool,
    pub speed: Speed,
    pub sound: bool,
    pub animals_talk: bool,
    /// A light tick in the hand for a capture and a win.
    pub haptics: bool,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub text_percent: u8,
    pub theme: Theme,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            face_to_face: false,
            tap_twice: false,
            hint_and_undo: true,
            speed: Speed::Normal,
            sound: true,
            animals_talk: true,
            haptics: true,
            language: None,
            text_percent: 100,
            theme: Theme::Dark,
            high_contrast: false,
            reduced_motion: false,
        }
    }
}

impl Settings {
    /// Takes on each of another device's settings that has not been changed here.
    pub(crate) fn merge(&mut self, theirs: Settings) {
        take_untouched!(self, theirs, Settings::default();
            face_to_face, tap_twice, hint_and_undo, speed, sound, animals_talk, haptics, language,
            text_percent, theme, high_contrast, reduced_motion);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
}
