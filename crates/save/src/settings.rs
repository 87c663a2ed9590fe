//! The player's preferences.

use mancala_contest::TimeControl;
use serde::{Deserialize, Serialize};

use crate::Format;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub first_move: FirstMove,
    /// Spreads the stones by chance, in the games that offer it.
    pub random_start: bool,
    /// How many games a new match has.
    pub format: Format,
    /// The person's name, then their friend's. Either may be empty.
    pub names: [String; 2],
    /// Turns the far player's numerals and messages towards them.
    pub face_to_face: bool,
    pub tap_twice: bool,
    pub hint_and_undo: bool,
    pub speed: Speed,
    pub sound: bool,
    /// A light tick in the hand for a capture and a win.
    pub haptics: bool,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub text_percent: u8,
    pub theme: Theme,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// The name of an earned wood, or `None` for each game's own. Likewise the stones.
    pub wood: Option<String>,
    pub stones: Option<String>,
    /// For new games on this device.
    pub clock: Option<TimeControl>,
}

impl Settings {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 16;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            first_move: FirstMove::Alternate,
            random_start: false,
            format: Format::Single,
            names: Default::default(),
            face_to_face: false,
            tap_twice: false,
            hint_and_undo: true,
            speed: Speed::Normal,
            sound: true,
            haptics: true,
            language: None,
            text_percent: 100,
            theme: Theme::Dark,
            high_contrast: false,
            reduced_motion: false,
            wood: None,
            stones: None,
            clock: None,
        }
    }
}

/// Who starts a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstMove {
    Near,
    Far,
    Coin,
    Alternate,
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
