//! The player's attempt at an exercise, and what can be done to it besides a move.

use bevy::prelude::*;
use mancala_coach::AttemptState;
use mancala_rules::Game;

use super::assignment::Assignment;
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::screens::parts::Task;
use crate::screens::parts::teaching::{Drills, Solved};

/// On a board.
#[derive(Component)]
pub struct Practice {
    pub assignment: Assignment,
    pub attempt: Game,
    /// Whether the next move is being pointed out.
    pub hinted: bool,
    /// What solving it would count as. Starting over does not make a hint unseen.
    pub credit: Solved,
    /// Whether Rabbit is still saying what the game is about, before its first lesson.
    pub is_telling_goal: bool,
    /// A solved puzzle, with as much of its win as has been played out.
    pub sequel: Option<Game>,
}

impl Practice {
    pub fn new(
        words: &Words,
        current: &CurrentGame,
        drills: &Drills,
        task: Task,
    ) -> Option<Practice> {
        let assignment = Assignment::new(words, current.game.rules(), drills, task)?;
        let attempt = Game::new(*assignment.exercise.position());
        Some(Practice {
            assignment,
            attempt,
            hinted: false,
            credit: Solved::Unaided,
            is_telling_goal: task == Task::Lesson(0),
            sequel: None,
        })
    }

    pub fn state(&self) -> AttemptState {
        self.assignment.exercise.judge(&self.attempt)
    }
}

#[derive(Message, Clone, Copy)]
pub enum Action {
    /// Goes on from the goal to the first lesson.
    Begin,
    Hint,
    Retry,
    Next(Task),
}
