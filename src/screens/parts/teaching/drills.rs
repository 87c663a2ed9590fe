//! Exercises that one screen makes and another sets.

use bevy::prelude::*;
use mancala_coach::Exercise;

/// Exercises that another screen has made, such as the mistakes of a game.
#[derive(Resource, Default)]
pub struct Drills(pub Vec<Drill>);

pub struct Drill {
    pub exercise: Exercise,
    pub title: String,
    pub prompt: String,
    pub praise: String,
    pub regret: String,
}
