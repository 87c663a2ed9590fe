//! The privacy policy. `scripts/web-privacy` makes the site's page of the same messages.

use bevy::prelude::*;

use super::parts::AddScreen;
use crate::navigation::Screen;
use crate::widgets::{Canvas, heading, paragraph};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Privacy, show);
}

fn show(canvas: Canvas) {
    let words = canvas.words();
    canvas.page(&words.get("privacy"), |ui| {
        for part in ["device", "messages", "rooms", "site"] {
            heading(ui, &words.get(&format!("privacy-{part}")));
            paragraph(ui, &words.get(&format!("privacy-{part}-about")));
        }
    });
}
