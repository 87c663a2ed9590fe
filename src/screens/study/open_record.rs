//! The ways to bring a record in.

use bevy::prelude::*;

use crate::library::OpenCollection;
use crate::navigation::Screen;
use crate::platform::{Delivery, PlatformRequest};
use crate::screens::parts::{AddScreen, collection_row};
use crate::widgets::{Button, Canvas, GAP, paragraph, pasted};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::OpenRecord, show);
}

fn show(canvas: Canvas, collection: Res<OpenCollection>) {
    let words = canvas.words();
    canvas.page(&words.get("open-record"), |ui| {
        paragraph(ui, &words.get("open-record-about"));
        ui.add_space(GAP);
        if Button::new(words.get("record-paste")).default_action().show(ui) {
            canvas.send(PlatformRequest::Paste);
        }
        if Button::new(words.get("record-choose")).show(ui) {
            canvas.send(PlatformRequest::Open);
        }
        ui.add_space(GAP);
        collection_row(ui, &canvas, &collection);
        if let Some(text) = pasted(ui) {
            canvas.send(Delivery::Text(text.into()));
        }
    });
}
