//! The screen of a lesson, a tip or a puzzle: a few words, a board to play on, and what comes next.

mod assignment;
mod attempt;
mod hand;
mod pointers;
mod sequel;
mod speech;
mod view;

use bevy::prelude::*;
use mancala_coach::AttemptState;

use self::attempt::{Action, Practice};
use crate::animation::Target;
use crate::board::{PitChosen, board};
use crate::flow::{AddRequest, Flow};
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::{Navigate, Screen};
use crate::roster::{Learning, Learnt};
use crate::screens::parts::teaching::{Drills, Solved};
use crate::screens::parts::{AddScreen, Task};

pub fn plugin(app: &mut App) {
    app.add_request::<Action>()
        .add_systems(OnEnter(Screen::Practice), enter)
        .add_systems(PreUpdate, (play, handle_actions).chain().in_set(Flow::Input))
        .add_systems(Update, (sequel::play_out, present).chain().in_set(Flow::Present))
        .add_screen(Screen::Practice, view::show);
}

fn enter(
    words: Res<Words>,
    current: Res<CurrentGame>,
    drills: Res<Drills>,
    task: Res<Task>,
    mut commands: Commands,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(practice) = Practice::new(&words, &current, &drills, *task) else {
        navigate.write(Navigate::Back);
        return;
    };
    commands.spawn((board(&practice.attempt), practice, DespawnOnExit(Screen::Practice)));
}

fn play(
    mut moves: MessageReader<PitChosen>,
    mut boards: Query<&mut Practice>,
    learning: Learning,
    mut learnt: MessageWriter<Learnt>,
) {
    for chosen in moves.read() {
        let Ok(mut practice) = boards.get_mut(chosen.board) else { continue };
        (practice.hinted, practice.is_telling_goal) = (false, false);
        if practice.attempt.play(chosen.pit).is_ok() && practice.state() == AttemptState::Solved {
            let mut progress = learning.clone();
            practice.assignment.mark_done(&mut progress, practice.credit);
            learnt.write(Learnt(progress));
        }
    }
}

fn handle_actions(
    mut actions: MessageReader<Action>,
    mut practice: Single<&mut Practice>,
    words: Res<Words>,
    current: Res<CurrentGame>,
    drills: Res<Drills>,
    mut task: ResMut<Task>,
) {
    for &action in actions.read() {
        (practice.is_telling_goal, practice.sequel) = (false, None);
        match action {
            Action::Begin => {}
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
                practice.hinted = in_tutorial && practice.state() == AttemptState::Missed;
                practice.attempt.truncate(0);
            }
            // The board stays, so that its stones walk to the next position.
            Action::Next(next) => {
                if let Some(following) = Practice::new(&words, &current, &drills, next) {
                    (**practice, *task) = (following, next);
                }
            }
        }
    }
}

fn present(board: Single<(&Practice, &mut Target), Changed<Practice>>) {
    let (practice, mut target) = board.into_inner();
    *target = Target::sown(practice.sequel.as_ref().unwrap_or(&practice.attempt).clone());
}
