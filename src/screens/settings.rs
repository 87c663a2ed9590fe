//! The settings page.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_save::{Settings, Speed, Theme};

use super::parts::AddScreen;
use crate::backup::Export;
use crate::i18n::{LANGUAGES, Words, say};
use crate::navigation::Screen;
use crate::platform::{HAS_HAPTICS, PlatformRequest};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{Button, Canvas, Row, choice, heading, remark, text_field};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, show);
}

fn show(
    (mut canvas, words, preferences): (Canvas, Res<Words>, Res<Preferences>),
    mut changes: MessageWriter<ChangeSettings>,
    (mut exports, mut requests): (MessageWriter<Export>, MessageWriter<PlatformRequest>),
) {
    canvas.page(&words.get("settings"), |ui| {
        changes.write_batch(preferences.edited(|settings| {
            playing(ui, &words, settings);
            seeing(ui, &words, settings);
        }));
        heading(ui, &words.get("backup"));
        remark(ui, &words.get("backup-about"));
        if Button::new(words.get("export")).show(ui) {
            exports.write(Export);
        }
        if Button::new(words.get("import")).show(ui) {
            requests.write(PlatformRequest::Open);
        }
    });
}

fn playing(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let explained = |id: &str| Row::new(words.get(id)).detail(words.get(&format!("{id}-about")));
    Row::new(words.get("sound")).switch(ui, &mut settings.sound);
    if HAS_HAPTICS {
        explained("haptics").switch(ui, &mut settings.haptics);
    }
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
