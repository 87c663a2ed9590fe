//! The tournaments on this device, and the ways to run or to join another.

use bevy::prelude::*;
use mancala_tournament::Tournament;

use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::screens::parts::code::grouped;
use crate::screens::parts::ways::{BY_CODE, BY_LINK, way};
use crate::screens::parts::{AddScreen, date_in_words, title_of};
use crate::seats::online::{OfflineRequest, RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, Row, heading, remark};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Class, show);
}

fn show(canvas: Canvas, rooms: Res<Rooms>) {
    let words = canvas.words();
    let online =
        Vec::from_iter(rooms.listed().filter_map(|it| Some((it.id, it.ticket.tournament_view()?))));
    canvas.page(&words.get("class"), |ui| {
        if Button::new(words.get("tournament-new")).default_action().show(ui) {
            canvas.send(Navigate::Open(Screen::NewTournament));
        }
        remark(ui, &words.get("tournament-new-about"));
        if online.len() + rooms.offline_tournaments().len() > 0 {
            heading(ui, &words.get("tournament-yours"));
        }
        for (id, view) in online {
            let which =
                view.you.map_or_else(|| grouped(view.code), |you| view.tournament.name(you).into());
            let row = row(
                words,
                &view.tournament,
                words.of_game(view.start.rules(), "name"),
                Some(which),
            );
            if ui.push_id(id, |ui| row.link(ui)).inner {
                canvas.send(RoomRequest::Open(id));
            }
        }
        for (index, offline) in rooms.offline_tournaments().iter().enumerate() {
            let date = offline.date.map(|date| date_in_words(words, date));
            let row = row(words, &offline.logbook, words.get("venue-boards"), date);
            if ui.push_id(index, |ui| row.link(ui)).inner {
                canvas.send(OfflineRequest::Open(index));
            }
        }
        heading(ui, &words.get("tournament-join"));
        if rooms.server().is_some() {
            way(ui, &canvas, BY_CODE);
        }
        way(ui, &canvas, BY_LINK);
    });
}

fn row(words: &Words, tournament: &Tournament, what: String, which: Option<String>) -> Row {
    let stage = match tournament.rounds().len() {
        _ if tournament.is_finished() => words.get("tournament-finished"),
        0 => say!(words, "tournament-players", count = tournament.players().count()),
        round => say!(
            words,
            "tournament-round",
            round = round,
            rounds = tournament.planned_rounds().max(round)
        ),
    };
    let detail = Vec::from_iter([stage].into_iter().chain(which)).join(" · ");
    Row::new(format!("{} · {what}", title_of(words, tournament))).detail(detail)
}
