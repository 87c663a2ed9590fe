//! How a tournament stands, in a line.

use bevy_egui::egui::Ui;
use mancala_client::Status;

use super::scene::{Online, Scene};
use crate::i18n::say;
use crate::screens::parts::terms_in_words;
use crate::widgets::{Look, Text, Type, announce, centred};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let (look, headline) = (Look::of(ui), headline(scene));
    announce(ui, "tournament", &headline);
    centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
    if let Some(Online { view, .. }) = &scene.online {
        let terms = terms_in_words(scene.words, view.start.rules(), view.terms);
        centred(ui, Text::new(terms, look.font(Type::Small), look.soft_text));
    }
}

fn headline(scene: &Scene) -> String {
    let Scene { words, tournament, .. } = *scene;
    if let Some(Online { rooms, room, .. }) = &scene.online
        && rooms.status() == Status::Reconnecting
    {
        let id = if room.ticket.is_settled() {
            "online-reconnecting"
        } else {
            "online-reconnecting-to-send"
        };
        return words.get(id);
    }
    let is_removed = |you| tournament.entrant(you).is_some_and(|it| it.removed);
    let latest = tournament.rounds().last();
    match (latest, scene.you()) {
        (Some(_), _) if tournament.is_finished() => {
            let leaders = tournament.standings().into_iter().filter(|line| line.place == 1);
            let names = Vec::from_iter(leaders.map(|line| line.name));
            let first = names[..names.len().min(3)].join(", ");
            say!(words, "tournament-won", names = first, count = names.len())
        }
        (None, _) if tournament.is_finished() => words.get("tournament-called-off"),
        (_, Some(you)) if is_removed(you) => words.get("tournament-removed"),
        (None, Some(you)) => say!(words, "tournament-entered", name = scene.name(you)),
        (None, None) => say!(words, "tournament-players", count = tournament.players().count()),
        (Some(round), Some(you)) if round.byes.contains(&you) => words.get("tournament-your-bye"),
        (Some(round), _) => {
            let boards = round.boards.iter().filter(|it| it.verdict().is_none()).count();
            say!(words, "tournament-in-play", boards = boards)
        }
    }
}
