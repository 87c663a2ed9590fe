//! The analysis board's keys. One list both reads them and explains them.

use bevy_egui::egui::{Event, Key, Ui};

use super::action::{Action, Export, Topic};
use super::graph;
use crate::i18n::Words;
use crate::widgets::{Canvas, key_pressed, paragraph};

/// Each with the message that says what it does.
const LETTERS: [(Key, &str, Action); 14] = [
    (Key::B, "keys-best", Action::PlayBest),
    (Key::N, "keys-next-mistake", Action::NextMistake),
    (Key::L, "review-learn", Action::Learn),
    (Key::E, "review-engine", Action::SwitchEngine),
    (Key::F, "review-flip", Action::Flip),
    (Key::C, "review-edit", Action::Open(Topic::Move)),
    (Key::P, "review-promote", Action::Promote),
    (Key::Delete, "review-delete", Action::Delete),
    (Key::U, "review-undelete", Action::Undelete),
    (Key::G, "review-play-on", Action::Open(Topic::PlayOn)),
    (Key::S, "set-up", Action::SetUp),
    (Key::X, "review-share", Action::Open(Topic::Share)),
    (Key::K, "review-keep", Action::Keep),
    (Key::H, "review-keys", Action::Open(Topic::Keys)),
];

const ARROWS: [(Key, Action); 6] = [
    (Key::ArrowLeft, Action::Previous),
    (Key::ArrowRight, Action::Next),
    (Key::ArrowUp, Action::Switch(-1)),
    (Key::ArrowDown, Action::Switch(1)),
    (Key::Home, Action::First),
    (Key::End, Action::Last),
];

pub fn read(ui: &Ui, canvas: &Canvas) {
    // Arrows move the focus while a button has it.
    let are_free = ui.memory(|memory| memory.focused().is_none_or(|id| id == graph::id(ui)));
    let arrows = ARROWS.into_iter().filter(|_| are_free);
    let mut keys = arrows.chain(LETTERS.map(|(key, _, action)| (key, action)));
    if let Some((_, action)) = keys.find(|&(key, _)| key_pressed(ui, key)) {
        canvas.send(action);
    } else if ui.is_enabled() && ui.input(|input| input.events.contains(&Event::Copy)) {
        canvas.send(Action::Export(Export::Position));
    }
}

pub fn explain(ui: &mut Ui, words: &Words) {
    let letters = LETTERS.map(|(key, id, _)| format!("{}: {}", key.name(), words.get(id)));
    paragraph(ui, &words.get("keys-moving"));
    paragraph(ui, &letters.join("\n"));
}
