//! Input on its way into egui.

use std::collections::VecDeque;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, Key, Modifiers, Ui};

use crate::Flow;

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, one_action_a_frame.in_set(Flow::Input));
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

    let first_action = waiting.iter().position(is_action);
    let now = first_action.map_or(waiting.len(), |index| index + 1);
    input.events.extend(waiting.drain(..now));
    if first_action.is_some() {
        redraw.write(RequestRedraw);
    }
}

fn is_action(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { pressed: false, .. }
            | Event::AccessKitActionRequest(_)
    )
}
