//! All that can be done on the analysis board, by touch or by key.

use bevy::prelude::*;
use mancala_coach::{Mark, NodeId, Tree, Valuation};
use mancala_rules::{Pit, Side};
use mancala_save::Opponent;

use super::engine::Engine;
use super::set_up::Draft;
use super::share::Export;
use super::sheets::{Sheet, Topic};
use super::study::Study;
use super::{Scene, StudyBoard, drills, play_on};
use crate::board::PitChosen;
use crate::game::{Chosen, Intent};
use crate::i18n::Words;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::screens::parts::teaching::Drills;
use crate::screens::parts::{OpenScreen, Task};
use crate::widgets::Notice;

#[derive(Message, Clone, PartialEq)]
pub enum Action {
    GoTo(NodeId),
    Previous,
    Next,
    First,
    Last,
    /// To the variation that is so many places on.
    Switch(isize),
    NextMistake,
    Play(Pit),
    PlayBest,
    Promote,
    MakeMain,
    Delete,
    Undelete,
    Comment(String),
    Mark(Option<Mark>),
    Keep,
    Flip,
    SwitchEngine,
    Open(Topic),
    Learn,
    SetUp,
    /// As this side, against this opponent.
    PlayOn(Side, Opponent),
    Export(Export),
    Paste,
}

pub fn try_move(
    (mut moves, board): (MessageReader<PitChosen>, Single<Entity, With<StudyBoard>>),
    mut study: ResMut<Study>,
) {
    for chosen in moves.read().filter(|chosen| chosen.board == *board) {
        if chosen.from == *study.position() {
            study.play(chosen.pit);
        }
    }
}

/// Obeys the actions that stay on the board.
pub fn revise(
    mut actions: MessageReader<Action>,
    (mut study, mut engine): (ResMut<Study>, ResMut<Engine>),
) {
    for action in actions.read() {
        if let Some(node) = destination(action, &study, &engine) {
            study.go_to(node);
        }
        match action {
            Action::Play(pit) => study.play(*pit),
            Action::PlayBest => {
                if let Some(best) = engine.valuation().and_then(Valuation::best) {
                    study.play(best.pit);
                }
            }
            Action::Promote => study.promote(),
            Action::MakeMain => study.make_main(),
            Action::Delete => study.delete(),
            Action::Undelete => study.undelete(),
            Action::Comment(text) => study.comment(text),
            Action::Mark(mark) => study.mark(*mark),
            Action::Keep => study.keep(),
            Action::Flip => study.flipped ^= true,
            Action::SwitchEngine => engine.switch(),
            _ => {}
        }
    }
}

fn destination(action: &Action, study: &Study, engine: &Engine) -> Option<NodeId> {
    let (tree, node) = (study.tree(), study.node());
    match *action {
        Action::GoTo(node) => Some(node),
        Action::Previous => tree.parent(node),
        Action::Next => tree.next(node),
        Action::First => Some(Tree::ROOT),
        Action::Last => Some(tree.end_of(node)),
        Action::Switch(by) => study.neighbour(by),
        Action::NextMistake => {
            let mistakes = engine.review()?.mistakes().into_iter();
            // After the last one, round to the first.
            let next = mistakes.min_by_key(|&index| (index < study.step(), index))?;
            Some(study.at_step(next + 1))
        }
        _ => None,
    }
}

/// Obeys the actions that lead to a sheet or to another screen.
pub fn move_on(
    (mut actions, mut commands): (MessageReader<Action>, Commands),
    (words, study, engine, chosen): (Res<Words>, Res<Study>, Res<Engine>, Res<Chosen>),
    (mut navigate, mut links): (MessageWriter<Navigate>, MessageWriter<OpenScreen>),
    (mut intents, mut notices): (MessageWriter<Intent>, MessageWriter<Notice>),
) {
    for action in actions.read() {
        match *action {
            Action::Open(Topic::PlayOn) if !play_on::is_possible(&study) => {}
            Action::Open(topic) => {
                commands.insert_resource(Sheet::new(topic, &study, &chosen));
                navigate.write(Navigate::Ask(Dialog::Analysis));
            }
            Action::Learn => match drills::of(&Scene::new(&words, &study, &engine)) {
                Ok(drills) => {
                    commands.insert_resource(Drills(drills));
                    links.write(OpenScreen::Practice(Task::Drill(0)));
                }
                Err(why) => _ = notices.write(Notice::Answer(why)),
            },
            Action::SwitchEngine => _ = notices.write(Notice::Resolved),
            Action::SetUp => {
                commands.insert_resource(Draft::of(&study));
                navigate.write(Navigate::Open(Screen::SetUp));
            }
            Action::PlayOn(side, opponent) => {
                intents.write(Intent::Start(play_on::practice(&study, side, opponent).into()));
                navigate.write(Navigate::Home);
            }
            _ => {}
        }
    }
}
