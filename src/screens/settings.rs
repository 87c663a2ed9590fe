//! The settings page.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::{Settings, Speed, Theme};

use super::{AddScreen, Screen};
use crate::table::Intent;
use crate::ui::{Row, Stage, choice, heading, text_field};
use crate::words::{LANGUAGES, Words, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, show);
}

/// Lets widgets change a copy of the settings, and sends it to the table if they did.
pub fn edit_settings(stage: &mut Stage, edit: impl FnOnce(&Words, &mut Settings)) {
    let mut settings = stage.settings().clone();
    edit(&stage.words, &mut settings);
    if settings != *stage.settings() {
        stage.intend(Intent::Configure(Box::new(settings)));
    }
}

fn show(mut stage: Stage) {
    stage.page(&stage.words.get("settings"), |ui, stage| {
        edit_settings(stage, |words, settings| {
            playing(ui, words, settings);
            seeing(ui, words, settings);
        });
    });
}

fn playing(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let explained = |id: &str| Row::new(words.get(id)).detail(words.get(&format!("{id}-about")));
    Row::new(words.get("sound")).switch(ui, &mut settings.sound);
    explained("hint-and-undo").switch(ui, &mut settings.hint_and_undo);
    explained("tap-twice").switch(ui, &mut settings.tap_twice);
    explained("face-to-face").switch(ui, &mut settings.face_to_face);

    let speeds =
        [(Speed::Slow, "speed-slow"), (Speed::Normal, "speed-normal"), (Speed::Fast, "speed-fast")];
    let speeds = speeds.map(|(speed, id)| (speed, words.get(id)));
    choice(ui, &words.get("speed"), &mut settings.speed, &speeds);

    heading(ui, &words.get("names"));
    for (name, prompt) in settings.names.iter_mut().zip(["name-yours", "name-friend"]) {
        text_field(ui, &words.get(prompt), name, Settings::LONGEST_NAME);
    }
}

fn seeing(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let mut languages = vec![(None, words.get("language-system"))];
    languages
        .extend(LANGUAGES.iter().map(|language| (Some(language.tag.into()), language.name.into())));
    choice(ui, &words.get("language"), &mut settings.language, &languages);

    let sizes = [100, 125, 150, 200].map(|size| (size, say!(words, "percent", percent = size)));
    choice(ui, &words.get("text-size"), &mut settings.text_percent, &sizes);

    let themes = [(Theme::Dark, "theme-dark"), (Theme::Light, "theme-light")];
    let themes = themes.map(|(theme, id)| (theme, words.get(id)));
    choice(ui, &words.get("theme"), &mut settings.theme, &themes);
    Row::new(words.get("high-contrast")).switch(ui, &mut settings.high_contrast);
    Row::new(words.get("reduced-motion")).switch(ui, &mut settings.reduced_motion);
}
