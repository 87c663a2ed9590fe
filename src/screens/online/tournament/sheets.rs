//! The cards over a tournament's page: a board's result, a player's place, and the rest.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_rules::Side;
use mancala_tournament::{EntrantId, Order, System, Verdict};

use super::page::{Page, Sheet};
use super::scene::{Scene, Sources};
use super::standings;
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::platform::PlatformRequest;
use crate::widgets::{Button, Canvas, paragraph};

pub fn show(canvas: Canvas, sources: Sources, mut page: Single<&mut Page>) {
    let Some(scene) = sources.scene(&canvas) else { return canvas.send(Navigate::Back) };
    match page.sheet {
        Sheet::More => more(&scene, &mut page),
        Sheet::Board { round, board } => board_result(&scene, round, board),
        Sheet::Players => players(&scene, &mut page),
        Sheet::Player(id) => player(&scene, id),
        Sheet::Finish => confirm(&scene, "tournament-finish", || scene.organise(Order::Finish)),
        Sheet::Leave => confirm(&scene, leaving(&scene), || scene.leave()),
    }
}

/// A dialog that ends with Close.
fn card(Scene { canvas, words, .. }: &Scene, title: &str, content: impl FnOnce(&mut Ui)) {
    canvas.dialog(title, |ui| {
        content(ui);
        if Button::new(words.get("close")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn more(scene: &Scene, page: &mut Page) {
    let Scene { canvas, words, tournament, .. } = *scene;
    let button = |id| Button::new(words.get(id));
    let is_run = scene.you().is_none() && !tournament.is_finished();
    let played = tournament.rounds().len();
    let may_go_on = is_run
        && tournament.system() == System::Swiss
        && played >= tournament.planned_rounds()
        && tournament.can_pair_again();
    card(scene, &words.get("tournament"), |ui| {
        if is_run && tournament.players().count() > 0 && button("table-players").show(ui) {
            page.open(canvas, Sheet::Players);
        }
        if may_go_on && scene.start_button().show(ui) {
            canvas.send(Navigate::Back);
            scene.start_round();
        }
        if played > 0 && button("tournament-export").show(ui) {
            canvas.send(Navigate::Back);
            standings::export(scene);
        }
        if is_run && played > 0 && button("tournament-finish").show(ui) {
            page.open(canvas, Sheet::Finish);
        }
        if button(leaving(scene)).show(ui) {
            page.open(canvas, Sheet::Leave);
        }
    });
}

fn leaving(scene: &Scene) -> &'static str {
    match (&scene.online, scene.you()) {
        (None, _) => "class-delete",
        (Some(_), None) => "tournament-close",
        (Some(_), Some(_)) => "tournament-leave",
    }
}

fn confirm(scene: &Scene, id: &str, on_yes: impl FnOnce()) {
    let Scene { canvas, words, .. } = *scene;
    card(scene, &words.get(&format!("{id}-question")), |ui| {
        paragraph(ui, &words.get(&format!("{id}-about")));
        if Button::new(words.get(id)).show(ui) {
            canvas.send(Navigate::Back);
            on_yes();
        }
    });
}

fn players(scene: &Scene, page: &mut Page) {
    card(scene, &scene.words.get("table-players"), |ui| {
        for (id, _) in scene.tournament.players() {
            if Button::new(scene.name(id)).show(ui) {
                page.open(scene.canvas, Sheet::Player(id));
            }
        }
    });
}

fn player(scene: &Scene, id: EntrantId) {
    let Scene { canvas, words, .. } = *scene;
    let is_online = scene.online.is_some();
    let mut about = words.get("tournament-remove-about");
    if is_online {
        about = format!("{}\n\n{about}", words.get("tournament-vacate-about"));
    }
    card(scene, scene.name(id), |ui| {
        paragraph(ui, &about);
        if is_online && Button::new(words.get("tournament-vacate")).show(ui) {
            canvas.send(Navigate::Back);
            scene.organise(Order::Vacate(id));
        }
        if Button::new(words.get("tournament-remove")).show(ui) {
            canvas.send(Navigate::Back);
            scene.organise(Order::Remove(id));
        }
    });
}

fn board_result(scene: &Scene, round: usize, board: usize) {
    let Scene { canvas, words, tournament, .. } = *scene;
    let rounds = tournament.rounds();
    let Some(pair) = rounds.get(round - 1).and_then(|round| round.boards.get(board - 1)) else {
        return canvas.send(Navigate::Back);
    };
    let [south, north] = Side::BOTH.map(|side| scene.name(pair.player(side)));
    let wins = |name| say!(words, "wins", who = "other", name = name);
    let verdicts = [
        (Verdict::South, wins(south)),
        (Verdict::Draw, words.get("tournament-drawn")),
        (Verdict::North, wins(north)),
        (Verdict::Nobody, words.get("tournament-unplayed")),
    ];
    let watch = scene.live(board).filter(|_| round == rounds.len()).and_then(|it| it.watch_id());
    card(scene, &say!(words, "tournament-board", board = board), |ui| {
        paragraph(ui, &say!(words, "tournament-starts", name = south, other = north));
        if scene.you().is_none() {
            for (verdict, label) in verdicts {
                if Button::new(label).primary(pair.verdict() == Some(verdict)).show(ui) {
                    canvas.send(Navigate::Back);
                    scene.organise(Order::SetVerdict { round, board, verdict });
                }
            }
        }
        if let Some((id, online)) = watch.zip(scene.online.as_ref())
            && Button::new(words.get("watch-copy")).show(ui)
        {
            canvas.send(Navigate::Back);
            canvas.send(PlatformRequest::Copy(online.rooms.outside(online.room).watch_link(id)));
        }
    });
}
