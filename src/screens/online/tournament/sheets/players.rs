//! The organiser's list of players, and what can be done for each.

use mancala_tournament::{Entrant, EntrantId, Order};

use super::super::door;
use super::super::page::{Page, Sheet};
use super::super::scene::Scene;
use super::card::card;
use crate::i18n::say;
use crate::widgets::{Button, Row, paragraph, remark, text_field};

pub fn list(scene: &Scene, page: &mut Page) {
    let words = scene.words;
    let mut entrants = Vec::from_iter(scene.tournament.entrants().filter(|(_, it)| !it.waiting));
    entrants.sort_by_cached_key(|(_, entrant)| (entrant.removed, entrant.name.to_lowercase()));
    card(scene, &words.get("table-players"), |ui| {
        for (id, entrant) in entrants {
            let row = match entrant {
                Entrant { removed: true, .. } => {
                    Row::new(&entrant.name).detail(words.get("table-withdrawn"))
                }
                Entrant { sits_out: true, .. } => {
                    Row::new(&entrant.name).detail(words.get("tournament-sit-out"))
                }
                _ => Row::new(&entrant.name),
            };
            if ui.push_id(id, |ui| row.link(ui)).inner {
                page.edit(scene.canvas, Sheet::Player(id), &entrant.name);
            }
        }
    });
}

pub fn add(scene: &Scene, typed: &mut String) {
    card(scene, &scene.words.get("tournament-add"), |ui| {
        paragraph(ui, &scene.words.get("tournament-add-about"));
        door::show(ui, scene, typed);
        remark(
            ui,
            &say!(scene.words, "tournament-players", count = scene.tournament.players().count()),
        );
        door::latecomers(ui, scene);
    });
}

pub fn one(scene: &Scene, page: &mut Page, id: EntrantId) {
    let Scene { canvas, words, tournament, .. } = *scene;
    let Some(entrant) = tournament.entrant(id) else { return page.open(canvas, Sheet::Players) };
    let button = |id| Button::new(words.get(id));
    card(scene, &entrant.name, |ui| {
        text_field(ui, &words.get("table-name"), &mut page.edited, Entrant::LONGEST_NAME);
        if page.edited != entrant.name && button("tournament-rename").default_action().show(ui) {
            scene.conclude(Order::Rename { entrant: id, name: page.edited.clone() });
        }
        if tournament.is_finished() {
            return;
        }
        if entrant.removed || entrant.sits_out {
            if button("tournament-bring-back").show(ui) {
                scene.conclude(Order::Admit(id));
            }
        } else if button("tournament-sit-out").show(ui) {
            scene.conclude(Order::SitOut(id));
        }
        if scene.online.is_some() && !entrant.removed {
            if button("tournament-vacate").show(ui) {
                scene.conclude(Order::Vacate(id));
            }
            remark(ui, &words.get("tournament-vacate-about"));
        }
        if !entrant.removed && button("tournament-remove").show(ui) {
            page.open(canvas, Sheet::Remove(id));
        }
    });
}
