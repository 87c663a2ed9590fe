//! Input on its way into egui.

use std::collections::VecDeque;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Event, Key, Modifiers, Ui};
use bevy_egui::{EguiInput, EguiPrimaryContextPass};

use super::Egui;
use crate::flow::{Flow, Layer};
use crate::platform::BackPressed;

/// Seconds without a letter after which typing has paused.
const TYPING_PAUSE: f64 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputPaused>()
        .init_resource::<Typing>()
        .add_message::<ActionRequest>()
        .add_systems(Update, one_action_a_frame.in_set(Flow::Present))
        .add_systems(EguiPrimaryContextPass, (escape, notice_typing).in_set(Layer::Touch));
}

/// While this is set, input waits in order.
#[derive(Resource, Default)]
pub struct InputPaused(pub bool);

/// Whether the player is in the middle of typing into a field.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

fn escape(egui: Res<Egui>, mut back: MessageWriter<BackPressed>) {
    if egui.input(|input| input.key_pressed(Key::Escape)) {
        back.write(BackPressed);
    }
}

fn notice_typing(egui: Res<Egui>, mut typing: ResMut<Typing>, mut latest: Local<Option<f64>>) {
    let is_letter = |event: &Event| {
        matches!(event, Event::Text(_) | Event::Key { .. } | Event::AccessKitActionRequest(_))
    };
    let (now, typed) = egui.input(|input| (input.time, input.events.iter().any(is_letter)));
    *latest = if typed { Some(now) } else { *latest };
    latest.take_if(|latest| now - *latest > TYPING_PAUSE || !egui.text_edit_focused());
    if std::mem::replace(&mut typing.0, latest.is_some()) || typing.0 {
        egui.request_repaint();
    }
}

/// Whether a key went down in this frame, as a command to this surface.
pub fn key_pressed(ui: &Ui, key: Key) -> bool {
    let pressed = ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
    pressed && ui.is_enabled() && !ui.ctx().text_edit_focused()
}

/// Text that was pasted with the keyboard in this frame.
pub fn pasted(ui: &Ui) -> Option<String> {
    let pasted = |event: &Event| match event {
        // On desktops a paste arrives as typing, all at once.
        Event::Paste(text) | Event::Text(text) if text.chars().count() > 1 => Some(text.clone()),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(pasted))
}

/// Holds back whatever follows a key press, a tap or a screen reader's request until the next
/// frame. Each then meets the screen as the one before left it, however slow the frames are.
fn one_action_a_frame(
    mut input: Single<&mut EguiInput>,
    mut requests: MessageReader<ActionRequest>,
    paused: Res<InputPaused>,
    mut waiting: Local<VecDeque<Event>>,
    mut modifiers: Local<Modifiers>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // bevy_egui reports the modifiers in every frame, and any event at all keeps egui awake.
    let is_news = |event: &Event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, now) != now,
        _ => true,
    };
    waiting.extend(input.events.drain(..).filter(is_news));
    waiting.extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
    if paused.0 {
        return;
    }

    let first_action = waiting.iter().position(is_action);
    let now = first_action.map_or(waiting.len(), |index| index + 1);
    input.events.extend(waiting.drain(..now));
    if first_action.is_some() {
        redraw.write(RequestRedraw);
    }
}

pub(super) fn is_action(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { pressed: false, .. }
            | Event::AccessKitActionRequest(_)
    )
}

/// Whether it is worth speaking of the keyboard.
pub fn has_keys(ui: &Ui) -> bool {
    !crate::platform::is_handheld() && !ui.input(|input| input.has_touch_screen())
}
