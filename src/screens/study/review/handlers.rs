//! Carries out the moves and the actions on the analysis board.

use bevy::prelude::*;
use mancala_coach::Valuation;
use mancala_records::{NodeId, Tree};

use super::action::{Action, Topic};
use super::engine::Engine;
use super::scene::{Scene, StudyBoard};
use super::sheets::Sheet;
use super::study::Study;
use super::{drills, play_on};
use crate::board::PitChosen;
use crate::i18n::Words;
use crate::navigation::{Dialog, Navigate};
use crate::roster::Roster;
use crate::screens::parts::teaching::Drills;
use crate::screens::parts::{OpenScreen, Task};
use crate::widgets::Notice;

pub fn handle_moves(
    mut moves: MessageReader<PitChosen>,
    board: Single<Entity, With<StudyBoard>>,
    mut study: ResMut<Study>,
) {
    for chosen in moves.read().filter(|chosen| chosen.board == *board) {
        if chosen.from == *study.position() {
            study.play(chosen.pit);
        }
    }
}

/// The actions that stay on the board.
pub fn handle_changes(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut engine: ResMut<Engine>,
) {
    for action in actions.read() {
        if let Some(node) = destination(action, &study) {
            study.go_to(node);
        }
        match action {
            Action::Compare(node) => study.compare(*node),
            Action::NextMistake => {
                if let Some(node) = next_mistake(&study, &engine) {
                    study.compare(node);
                }
            }
            Action::Play(pit) => study.play(*pit),
            Action::PlayBest => {
                let better = study.compared().and_then(|node| engine.verdict_on(&study, node));
                let best = engine.valuation().and_then(Valuation::best).map(|it| it.pit);
                if let Some(pit) = better.map(|it| it.best).or(best) {
                    study.play(pit);
                }
            }
            Action::Promote => study.promote(),
            Action::MakeMain => study.make_main(),
            Action::Delete => study.delete(),
            Action::Undelete => study.undelete(),
            Action::Comment(text) => study.comment(text),
            Action::Mark(mark) => study.mark(*mark),

            Action::Flip => study.flipped ^= true,
            Action::SwitchEngine => engine.switch(),
            _ => {}
        }
    }
}

fn destination(action: &Action, study: &Study) -> Option<NodeId> {
    let (tree, node) = (study.tree(), study.node());
    match *action {
        Action::GoTo(node) => Some(node),
        Action::Previous => tree.parent(node),
        Action::Next => tree.next(node),
        Action::First => Some(Tree::ROOT),
        Action::Last => Some(tree.end_of(node)),
        Action::Switch(by) => study.neighbour(by),
        _ => None,
    }
}

/// After the last one, round to the first.
fn next_mistake(study: &Study, engine: &Engine) -> Option<NodeId> {
    let from = study.step() + usize::from(study.compared().is_some());
    let next =
        engine.review()?.mistakes().into_iter().min_by_key(|&index| (index < from, index))?;
    Some(study.at_step(next + 1))
}

/// The actions that lead to a sheet or to another screen.
pub fn handle_exits(
    mut actions: MessageReader<Action>,
    mut commands: Commands,
    words: Res<Words>,
    study: Res<Study>,
    engine: Res<Engine>,
    roster: Res<Roster>,
    mut navigate: MessageWriter<Navigate>,
    mut screens: MessageWriter<OpenScreen>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        match *action {
            Action::Open(Topic::PlayOn) if !play_on::is_possible(&study) => {}
            Action::Open(topic) => {
                commands.insert_resource(Sheet::new(topic, &study, &roster.active().choices));
                navigate.write(Navigate::Ask(Dialog::Analysis));
            }
            Action::Learn => match drills::of(&Scene::new(&words, &study, &engine)) {
                Ok(drills) => {
                    commands.insert_resource(Drills(drills));
                    screens.write(OpenScreen::Practice(Task::Drill(0)));
                }
                Err(why) => {
                    notices.write(Notice::Answer(why));
                }
            },
            Action::SwitchEngine => {
                notices.write(Notice::Resolved);
            }
            Action::SetUp => {
                let near = if study.flipped { !study.saved().near } else { study.saved().near };
                screens.write(OpenScreen::SetUp(*study.position(), near));
            }

            _ => {}
        }
    }
}
