//! The settings page.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use mancala_save::{Settings, Speed, Theme};

use super::parts::AddScreen;
use crate::backup::Export;
use crate::i18n::{LANGUAGES, Words, say};
use crate::navigation::{Navigate, Screen};
use crate::platform::{HAS_HAPTICS, PlatformRequest};
use crate::settings::Preferences;
use crate::widgets::{
    Button, Canvas, GAP, Icon, Row, TOUCH, choice, heading, remark, segments, tiles,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, show);
}

fn show(canvas: Canvas, preferences: Res<Preferences>) {
    let words = canvas.words();
    canvas.page(&words.get("settings"), |ui| {
        preferences.edit(&canvas, |settings| {
            pick_text_size(ui, words, &mut settings.text_percent);
            pick_language(ui, words, &mut settings.language);
            seeing(ui, words, settings);
            playing(ui, words, settings);
        });
        ui.add_space(GAP);
        let players = Row::new(words.get("players")).detail(words.get("players-setting"));
        if players.icon(Icon::People).link(ui) {
            canvas.send(Navigate::Open(Screen::Players));
        }
        heading(ui, &words.get("backup"));
        remark(ui, &words.get("backup-about"));
        if Button::new(words.get("export")).show(ui) {
            canvas.send(Export::ToKeep);
        }
        if Button::new(words.get("import")).show(ui) {
            canvas.send(PlatformRequest::Open);
        }
        ui.add_space(GAP);
        remark(ui, &words.get("export-to-move-about"));
        if Button::new(words.get("export-to-move")).show(ui) {
            canvas.send(Export::ToMove);
        }
        ui.add_space(GAP);
        if Row::new(words.get("privacy")).link(ui) {
            canvas.send(Navigate::Open(Screen::Privacy));
        }
        remark(ui, &say!(words, "about", version = env!("CARGO_PKG_VERSION")));
    });
}

/// It is first on the page and always one line, so that it stays in view as the text grows.
fn pick_text_size(ui: &mut Ui, words: &Words, percent: &mut u8) {
    heading(ui, &words.get("text-size"));
    let sizes = [100, 125, 150, 200].map(|size| (size, say!(words, "percent", percent = size)));
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    *percent = segments(ui, room, Some(percent), &sizes).unwrap_or(*percent);
}

/// Each is in view under its own name, for someone who cannot read the one that is set.
fn pick_language(ui: &mut Ui, words: &Words, tag: &mut Option<String>) {
    heading(ui, &words.get("language"));
    let mut options = vec![(None, words.get("language-system"))];
    options.extend(LANGUAGES.iter().map(|it| (Some(it.tag.into()), it.name.into())));
    if let Some(picked) = tiles(ui, tag, &options) {
        *tag = picked;
    }
    remark(ui, &words.get("language-unchecked"));
}

fn playing(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let explained = |id: &str| Row::new(words.get(id)).detail(words.get(&format!("{id}-about")));
    heading(ui, &words.get("settings-playing"));
    Row::new(words.get("sound")).switch(ui, &mut settings.sound);
    Row::new(words.get("animals-talk")).switch(ui, &mut settings.animals_talk);
    if HAS_HAPTICS {
        explained("haptics").switch(ui, &mut settings.haptics);
    }
    explained("hint-and-undo").switch(ui, &mut settings.hint_and_undo);
    explained("tap-twice").switch(ui, &mut settings.tap_twice);

    let speeds =
        [(Speed::Slow, "speed-slow"), (Speed::Normal, "speed-normal"), (Speed::Fast, "speed-fast")];
    let speeds = speeds.map(|(speed, id)| (speed, words.get(id)));
    choice(ui, &words.get("speed"), &mut settings.speed, &speeds);
}

fn seeing(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let themes = [(Theme::Dark, "theme-dark"), (Theme::Light, "theme-light")];
    let themes = themes.map(|(theme, id)| (theme, words.get(id)));
    choice(ui, &words.get("theme"), &mut settings.theme, &themes);
    Row::new(words.get("high-contrast")).switch(ui, &mut settings.high_contrast);
    Row::new(words.get("reduced-motion")).switch(ui, &mut settings.reduced_motion);
}
