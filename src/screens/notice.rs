//! News that waits at the top of the window until it is dismissed. Play goes on under it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Key, Rect, Sense, Stroke, StrokeKind, pos2, vec2};

use crate::ui::{Button, GAP, Icon, Layer, Look, Stage, TOUCH, Text, Type, announce, key_pressed};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_systems(EguiPrimaryContextPass, show.in_set(Layer::Notice));
}

#[derive(Message, Clone)]
pub struct Notice(pub String);

fn show(stage: Stage, mut news: MessageReader<Notice>, mut waiting: Local<VecDeque<Notice>>) {
    waiting.extend(news.read().cloned());
    let Some(Notice(message)) = waiting.front() else {
        return;
    };
    let ui = stage.overlay(Id::new("notice"));
    let (look, safe) = (Look::of(&ui), ui.max_rect().shrink(GAP / 2.0));
    let text = Text::new(message, look.font(Type::Small), look.text);
    let width = safe.width().min(640.0 * look.text_scale);
    let room = vec2(width - TOUCH - 4.0 * GAP, safe.height() / 2.0);
    let height = text.size_within(&ui, room).y.max(TOUCH) + 2.0 * GAP;
    let card =
        Rect::from_min_size(pos2(safe.center().x - width / 2.0, safe.top()), vec2(width, height));

    // The card takes the taps that would reach the buttons under it.
    ui.interact(card, ui.id().with("card"), Sense::CLICK);
    let rim = Stroke::new(1.5, look.accent_text);
    ui.painter().rect(card, 20.0, look.sunken, rim, StrokeKind::Inside);
    text.paint(&ui, Rect::from_min_size(card.min + vec2(2.0 * GAP, 0.0), vec2(room.x, height)));
    announce(&ui, "message", message);

    let close = Rect::from_center_size(
        card.right_center() - vec2(GAP + TOUCH / 2.0, 0.0),
        vec2(TOUCH, TOUCH),
    );
    let closed = Button::symbol(Icon::Close, stage.words.get("close")).put(&ui, close);
    if closed || key_pressed(&ui, Key::Escape) {
        waiting.pop_front();
        ui.ctx().request_repaint();
    }
}
