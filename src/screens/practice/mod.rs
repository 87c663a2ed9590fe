//! The screen of a lesson, a tip or a puzzle: a few words, a board to play on, and what comes next.

mod assignment;
mod hand;
mod pointers;
mod speech;
mod view;

use bevy::prelude::*;
use mancala_coach::AttemptState;
use mancala_rules::{Game, Side};
use mancala_save::SavedGame;

use self::assignment::Assignment;
use super::parts::teaching::{Drills, Solved};
use super::parts::{AddScreen, Task};
use crate::animation::Target;
use crate::board::{PitChosen, board};
use crate::flow::{AddRequest, Flow};
use crate::game::{Chosen, CurrentGame, Intent};
use crate::i18n::Words;
use crate::navigation::{Navigate, Screen};
use crate::settings::{Learning, Learnt, Preferences};

pub fn plugin(app: &mut App) {
    app.add_request::<Action>()
        .add_systems(OnEnter(Screen::Practice), enter)
        .add_systems(PreUpdate, (play, revise, move_on).chain().in_set(Flow::Input))
        .add_systems(Update, present.in_set(Flow::Present))
        .add_screen(Screen::Practice, view::show);
}

/// On a board.
#[derive(Component)]
struct Practice {
    assignment: Assignment,
    attempt: Game,
    /// Whether the next move is being pointed out.
    hinted: bool,
    /// What solving it would count as. Starting over does not make a hint unseen.
    credit: Solved,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Hint,
    Retry,
    Next(Task),
    /// Against the computer, from where the exercise ended.
    PlayOn,
    Play,
    Leave,
}

impl Practice {
    fn new(words: &Words, current: &CurrentGame, drills: &Drills, task: Task) -> Option<Practice> {
        let assignment = Assignment::new(words, current.game.rules(), drills, task)?;
        let attempt = Game::new(*assignment.exercise.position());
        Some(Practice { assignment, attempt, hinted: false, credit: Solved::Unaided })
    }

    fn standing(&self) -> AttemptState {
        self.assignment.exercise.judge(&self.attempt)
    }
}

fn enter(
    (words, current, drills, task): (Res<Words>, Res<CurrentGame>, Res<Drills>, Res<Task>),
    (mut commands, mut navigate): (Commands, MessageWriter<Navigate>),
) {
    match Practice::new(&words, &current, &drills, *task) {
        Some(it) => _ = commands.spawn((board(&it.attempt), it, DespawnOnExit(Screen::Practice))),
        None => _ = navigate.write(Navigate::Back),
    }
}

fn play(
    (mut moves, mut boards): (MessageReader<PitChosen>, Query<&mut Practice>),
    (learning, mut learnt): (Res<Learning>, MessageWriter<Learnt>),
) {
    for chosen in moves.read() {
        let Ok(mut practice) = boards.get_mut(chosen.board) else { continue };
        practice.hinted = false;
        if practice.attempt.play(chosen.pit).is_ok() && practice.standing() == AttemptState::Solved
        {
            let mut progress = learning.0.clone();
            practice.assignment.mark_done(&mut progress, practice.credit);
            learnt.write(Learnt(progress));
        }
    }
}

fn revise(
    (mut actions, mut practice): (MessageReader<Action>, Single<&mut Practice>),
    (words, current, drills): (Res<Words>, Res<CurrentGame>, Res<Drills>),
    mut task: ResMut<Task>,
) {
    for &action in actions.read() {
        match action {
            Action::Hint => {
                // Back to the last move that was on the right track.
                let (exercise, moves) = (&practice.assignment.exercise, practice.attempt.moves());
                let right =
                    (0..=moves.len()).rfind(|&kept| exercise.next_move(&moves[..kept]).is_some());
                practice.attempt.truncate(right.unwrap_or(0));
                (practice.hinted, practice.credit) = (true, Solved::WithHint);
            }
            Action::Retry => {
                // A lesson is not missed twice for want of help.
                let in_tutorial = matches!(practice.assignment.task, Task::Lesson(_));
                practice.hinted = in_tutorial && practice.standing() == AttemptState::Missed;
                practice.attempt.truncate(0);
            }
            // The board stays, so that its stones walk to the next position.
            Action::Next(next) => {
                if let Some(following) = Practice::new(&words, &current, &drills, next) {
                    (**practice, *task) = (following, next);
                }
            }
            Action::PlayOn | Action::Play | Action::Leave => {}
        }
    }
}

fn move_on(
    (mut actions, practice): (MessageReader<Action>, Single<&Practice>),
    (chosen, preferences): (Res<Chosen>, Res<Preferences>),
    (mut intents, mut navigate): (MessageWriter<Intent>, MessageWriter<Navigate>),
) {
    for action in actions.read() {
        match action {
            Action::PlayOn => {
                let game = practice.attempt.clone();
                let mut saved = SavedGame::new(game, Side::South, chosen.computer());
                saved.take_names(&preferences);
                saved.practice = true;
                intents.write(Intent::Start(saved.into()));
                navigate.write(Navigate::Home);
            }
            Action::Play => {
                intents.write(Intent::Play);
                navigate.write(Navigate::Home);
            }
            Action::Leave => _ = navigate.write(Navigate::Back),
            Action::Hint | Action::Retry | Action::Next(_) => {}
        }
    }
}

fn present(board: Single<(&Practice, &mut Target), Changed<Practice>>) {
    let (practice, mut target) = board.into_inner();
    *target = Target::sown(practice.attempt.clone());
}
