//! Turns touches and keys on a board into moves, or into the reason why they are none.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Event, Key};
use mancala_rules::{IllegalMove, Pit, Place, Position};

use super::gesture::{Gesture, Reading};
use super::placement::Placed;
use crate::animation::{Animation, Playback, Target};
use crate::flow::{AddRequest, Flow, Layer};
use crate::settings::Preferences;
use crate::widgets::Egui;

pub fn plugin(app: &mut App) {
    app.add_request::<PitChosen>()
        .add_systems(Update, let_go.in_set(Flow::Animate))
        .add_systems(EguiPrimaryContextPass, read.in_set(Layer::Touch));
}

/// A legal move that the player made on a board.
#[derive(Message, Clone, Copy)]
pub struct PitChosen {
    pub board: Entity,
    pub from: Position,
    pub pit: Pit,
}

#[derive(Component, Default)]
pub struct Touch {
    gesture: Gesture,
    pub aim: Aim,
}

/// What the board shows of the player's hand.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aim {
    pub held: Option<Place>,
    pub hovered: Option<Place>,
    pub answer: Option<Answer>,
    /// Pit numbers show from the first key until the next touch.
    pub by_keys: bool,
}

/// The answer to the last tap, if it played no move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Refused { place: Place, why: &'static str },
    TapAgain(Place),
}

/// A press or an answer was about the position before.
fn let_go(mut boards: Query<&mut Touch, Changed<Target>>) {
    for mut touch in &mut boards {
        touch.aim = Aim { by_keys: touch.aim.by_keys, ..default() };
        touch.gesture.let_go();
    }
}

fn read(
    egui: Res<Egui>,
    preferences: Res<Preferences>,
    mut boards: Query<(Entity, &Animation, &mut Placed, &mut Touch)>,
    mut playback: MessageWriter<Playback>,
    mut moves: MessageWriter<PitChosen>,
) {
    for (board, animation, mut placed, mut touch) in &mut boards {
        let before = touch.aim;
        let Some(placement) = placed.0.take() else {
            *touch = Touch { aim: Aim { held: None, hovered: None, ..before }, ..default() };
            continue;
        };
        let Reading { skip, tapped, held, hovered } =
            touch.gesture.read(&egui, &placement, animation.is_busy());
        let from = *animation.game().position();
        let mover = from.turn().filter(|_| placement.open).unwrap_or(placement.near);
        let digit = key(&egui, |key| key.name().parse().ok()).map(|pit| Place::Pit(mover, pit));
        let keyed = digit.or(placement.activated);
        let space = key(&egui, |key| (key == Key::Space).then_some(())).is_some();
        if animation.is_busy() && (skip || space || keyed.is_some()) {
            playback.write(Playback::Skip(board));
        }

        let by_keys = held.is_none() && (before.by_keys || digit.is_some());
        // An answer must not hide what the player asks for next, such as a hint's reason.
        let answer = before.answer.filter(|_| held.is_some() || !is_anything_pressed(&egui));
        touch.aim = Aim { held, hovered, answer, by_keys };
        if let Some(place) = keyed.or(tapped) {
            let confirmed = keyed.is_some()
                || !preferences.tap_twice
                || before.answer == Some(Answer::TapAgain(place));
            touch.aim.answer = match judge(animation, place, placement.open) {
                Err(why) => Some(Answer::Refused { place, why }),
                Ok(_) if !confirmed => Some(Answer::TapAgain(place)),
                Ok(pit) => {
                    moves.write(PitChosen { board, from, pit });
                    None
                }
            };
        }
        if touch.aim != before {
            egui.request_repaint();
        }
    }
}

fn is_anything_pressed(ctx: &Context) -> bool {
    let presses = |event: &Event| match *event {
        Event::PointerButton { pressed, .. } | Event::Key { pressed, .. } => pressed,
        _ => matches!(event, Event::AccessKitActionRequest(_)),
    };
    ctx.input(|input| input.events.iter().any(presses))
}

/// The meaning of a key that went down in this frame, unless it was typed into a field.
fn key<T>(ctx: &Context, meaning: impl Fn(Key) -> Option<T>) -> Option<T> {
    let pressed = |event: &Event| match *event {
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => meaning(key),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(pressed)).filter(|_| !ctx.text_edit_focused())
}

/// The move that `place` stands for, or the message that says why it is none.
pub fn judge(animation: &Animation, place: Place, open: bool) -> Result<Pit, &'static str> {
    let position = animation.game().position();
    match place {
        _ if position.turn().is_none() => Err("refused-over"),
        _ if !open => Err("refused-wait"),
        Place::Store(_) => Err("refused-store"),
        Place::Pit(side, _) if Some(side) != position.turn() => Err("refused-other-row"),
        Place::Pit(_, pit) => match position.play(pit) {
            Ok(_) => Ok(pit),
            Err(IllegalMove::NoSuchPit { .. }) => Err("refused-no-pit"),
            Err(IllegalMove::MustFeed(_)) => Err("refused-must-feed"),
            Err(IllegalMove::GameOver) => Err("refused-over"),
            Err(IllegalMove::EmptyPit(_)) if animation.is_claimed(place) => Err("refused-claimed"),
            Err(IllegalMove::EmptyPit(_)) => Err("refused-empty"),
        },
    }
}
