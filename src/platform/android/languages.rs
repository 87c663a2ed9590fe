//! The languages that the player has chosen, for the system or for this app.

use bevy::prelude::*;

use super::java;
use crate::platform::Launch;

pub fn languages() -> Vec<String> {
    let tags = java::with_activity(java::languages).unwrap_or_default();
    tags.split(',').map(String::from).collect()
}

/// The player may be back from choosing another, which does not restart the activity.
pub fn follow_languages(mut launch: ResMut<Launch>) {
    launch.languages = languages();
}
