//! The ways to bring a record in.

use bevy::prelude::*;

use super::parts::AddScreen;
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::platform::{Delivery, PlatformRequest};
use crate::widgets::{Button, Canvas, GAP, paragraph, pasted};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::OpenRecord, show);
}

fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (mut requests, mut deliveries): (MessageWriter<PlatformRequest>, MessageWriter<Delivery>),
) {
    canvas.page(&words.get("open-record"), |ui| {
        paragraph(ui, &words.get("open-record-about"));
        ui.add_space(GAP);
        if Button::new(words.get("record-paste")).default_action().show(ui) {
            requests.write(PlatformRequest::Paste);
        }
        if Button::new(words.get("record-choose")).show(ui) {
            requests.write(PlatformRequest::Open);
        }
        deliveries.write_batch(pasted(ui).map(|text| Delivery::Text(text.into())));
    });
}
