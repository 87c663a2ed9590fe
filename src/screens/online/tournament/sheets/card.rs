//! The two frames that a tournament's sheets have.

use bevy_egui::egui::Ui;

use super::super::scene::Scene;
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::widgets::{Button, paragraph};

/// A dialog that ends with Close.
pub fn card(Scene { canvas, words, .. }: &Scene, title: &str, content: impl FnOnce(&mut Ui)) {
    canvas.dialog(title, |ui| {
        content(ui);
        if Button::new(words.get("close")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

/// Asks before doing what `id` names. Its question may hold `name`.
pub fn confirm(
    scene: &Scene,
    id: &str,
    name: &str,
    warning: Option<String>,
    on_yes: impl FnOnce(),
) {
    let words = scene.words;
    card(scene, &say!(words, &format!("{id}-question"), name = name), |ui| {
        warning.iter().for_each(|warning| paragraph(ui, warning));
        paragraph(ui, &words.get(&format!("{id}-about")));
        if Button::new(words.get(id)).show(ui) {
            on_yes();
        }
    });
}
