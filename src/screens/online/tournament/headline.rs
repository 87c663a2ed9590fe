//! How a tournament stands, in a line.

use bevy_egui::egui::Ui;
use mancala_client::Status;
use mancala_tournament::{Entrant, EntrantId, Points, Round, Verdict};

use super::scene::{Online, Scene};
use super::wording;
use crate::i18n::say;
use crate::screens::parts::terms_in_words;
use crate::widgets::{Look, Text, Type, announce, centred};

pub fn show(ui: &mut Ui, scene: &Scene) {
    let (look, headline) = (Look::of(ui), headline(scene));
    announce(ui, "tournament", &headline);
    centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
    if let Some(line) = aside(scene) {
        centred(ui, Text::new(line, look.font(Type::Body), look.text));
    }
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
    let own = scene.you().and_then(|you| Some((you, tournament.entrant(you)?)));
    match (tournament.rounds().last(), own) {
        (Some(_), _) if tournament.is_finished() => winners(scene),
        (_, Some((_, own))) if own.waiting && !tournament.is_finished() => {
            say!(words, "tournament-waiting", name = &own.name)
        }
        (_, Some((_, own))) if own.removed => words.get("tournament-removed"),
        (None, _) if tournament.is_finished() => words.get("tournament-called-off"),
        (None, Some((_, own))) => say!(words, "tournament-entered", name = &own.name),
        (None, None) => say!(words, "tournament-players", count = tournament.players().count()),
        (Some(round), Some((you, own))) if let Some(id) = news_for(scene, round, you, own) => {
            words.get(id)
        }
        (Some(round), _) => say!(words, "tournament-in-play", boards = round.open_boards().count()),
    }
}

fn winners(&Scene { words, tournament, .. }: &Scene) -> String {
    let standings = tournament.standings();
    let leaders = Vec::from_iter(
        standings.iter().filter(|line| line.place == Some(1)).map(|line| line.entrant),
    );
    let names = wording::names(tournament, leaders.iter().copied().take(3));
    match leaders.len() {
        0 => words.get("tournament-called-off"),
        count => say!(words, "tournament-won", names = names, count = count),
    }
}

/// Why a player has no match to play.
fn news_for(scene: &Scene, round: &Round, you: EntrantId, own: &Entrant) -> Option<&'static str> {
    let verdict = round.place_of(you).map(|(index, _)| round.boards[index].verdict());
    Some(match verdict {
        _ if own.sits_out && verdict != Some(None) => "tournament-you-sit-out",
        Some(Some(Verdict::Nobody)) => "tournament-not-counted",
        Some(_) => return None,
        None if !round.byes.contains(&you) => "tournament-next-round",
        None if scene.tournament.bye_points() == Points::WIN => "tournament-your-bye",
        None => "tournament-your-rest",
    })
}

/// A player's place at the end, and for the organiser who will miss the next round.
fn aside(scene: &Scene) -> Option<String> {
    let Scene { words, tournament, .. } = *scene;
    match (scene.you(), tournament.is_finished()) {
        (Some(you), true) if !tournament.rounds().is_empty() => {
            let place = tournament.standings().iter().find(|line| line.entrant == you)?.place?;
            Some(say!(words, "tournament-your-place", place = place))
        }
        (None, false) => {
            let absent = tournament.players().filter(|(_, it)| it.sits_out).map(|(id, _)| id);
            let names = wording::names(tournament, absent);
            (!names.is_empty()).then(|| say!(words, "tournament-sitting-out", names = names))
        }
        _ => None,
    }
}
