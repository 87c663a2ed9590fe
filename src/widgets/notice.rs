//! News that waits at the foot of the window. Screens make room for it, so it covers nothing.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Key, Rect, Stroke, StrokeKind, pos2, vec2};

use super::canvas::{Footer, safe_surface};
use super::{Button, Egui, GAP, Icon, Look, TOUCH, Text, Type, announce, key_pressed};
use crate::flow::{AddRequest, Flow, Layer};
use crate::i18n::Words;
use crate::navigation::History;
use crate::platform::SafeArea;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_request::<Notice>()
        .add_systems(Update, collect.in_set(Flow::Present))
        .add_systems(
            EguiPrimaryContextPass,
            (make_room.in_set(Layer::Cloth), show.in_set(Layer::Notice)),
        );
}

#[derive(Message, Clone, PartialEq)]
pub enum Notice {
    /// The answer to something just tried. The next answer, or leaving the screen, ends it.
    Answer(String),
    /// Stays until it is closed.
    Warning(String),
    /// What was tried has worked, so the last answer no longer holds.
    Resolved,
}

#[derive(Resource, Default)]
struct Notices {
    answer: Option<String>,
    warnings: Vec<String>,
}

impl Notices {
    fn text(&self) -> Option<&String> {
        self.answer.as_ref().or(self.warnings.first())
    }

    fn close(&mut self) {
        if self.answer.take().is_none() && !self.warnings.is_empty() {
            self.warnings.remove(0);
        }
    }
}

fn collect(mut news: MessageReader<Notice>, history: Res<History>, mut notices: ResMut<Notices>) {
    if history.is_changed() {
        notices.answer = None;
    }
    for notice in news.read().cloned() {
        match notice {
            Notice::Answer(text) => notices.answer = Some(text),
            Notice::Warning(text) if notices.warnings.contains(&text) => {}
            Notice::Warning(text) => notices.warnings.push(text),
            Notice::Resolved => notices.answer = None,
        }
    }
}

fn styled(message: &str, look: Look) -> Text {
    Text::new(message, look.font(Type::Small), look.text)
}

fn card_width(safe: Rect, look: Look) -> f32 {
    (safe.width() - GAP).min(640.0 * look.text_scale)
}

fn make_room(
    egui: Res<Egui>,
    safe_area: Res<SafeArea>,
    notices: Res<Notices>,
    look: Res<Look>,
    mut footer: ResMut<Footer>,
) {
    footer.0 = notices.text().map_or(0.0, |message| {
        let ui = safe_surface(&egui, *safe_area, 0.0, Id::new("notice's room"));
        let safe = ui.max_rect();
        let room = vec2(card_width(safe, *look) - TOUCH - 4.0 * GAP, safe.height() / 4.0);
        styled(message, *look).size_within(&ui, room).y.max(TOUCH) + 2.5 * GAP
    });
}

fn show(
    egui: Res<Egui>,
    safe_area: Res<SafeArea>,
    footer: Res<Footer>,
    words: Res<Words>,
    history: Res<History>,
    mut notices: ResMut<Notices>,
) {
    let Some(message) = notices.text() else { return };
    let ui = safe_surface(&egui, *safe_area, 0.0, Id::new("notice"));
    let (look, safe) = (Look::of(&ui), ui.max_rect());
    let size = vec2(card_width(safe, look), footer.0 - GAP / 2.0);
    let corner = pos2(safe.center().x - size.x / 2.0, safe.bottom() - footer.0);
    let card = Rect::from_min_size(corner, size);
    super::cover(&ui, card);
    let rim = Stroke::new(1.5, look.accent_text);
    ui.painter().rect(card, 20.0, look.sunken, rim, StrokeKind::Inside);

    let inside = card.shrink(GAP);
    let (text, close) = inside.split_left_right_at_x(inside.right() - TOUCH);
    styled(message, look).paint(&ui, text.shrink2(vec2(GAP, 0.0)));
    announce(&ui, "message", message);
    let close = Rect::from_center_size(close.center(), vec2(TOUCH, TOUCH));
    let closed = Button::symbol(Icon::Close, words.get("close")).put(&ui, close);
    if closed || key_pressed(&ui, Key::Escape) && !history.can_go_back() {
        notices.close();
    }
}
