//! The cards over a tournament's page.

mod card;
mod players;
mod result;
mod undo;

use bevy::prelude::*;
use mancala_tournament::{Order, System, Tournament};

use self::card::{card, confirm};
use super::page::{Page, Sheet};
use super::scene::{Scene, Sources};
use super::{export, wording};
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::screens::parts::title_of;
use crate::widgets::{Button, Canvas, focus_next_field, text_field};

pub fn show(canvas: Canvas, sources: Sources, mut page: Single<&mut Page>) {
    let Some(scene) = sources.scene(&canvas) else { return canvas.send(Navigate::Back) };
    match page.sheet {
        Sheet::More => more(&scene, &mut page),
        Sheet::Board { round, board } => result::show(&scene, round, board),
        Sheet::Title => title(&scene, &mut page.edited),
        Sheet::Players => players::list(&scene, &mut page),
        Sheet::AddPlayer => players::add(&scene, &mut page.typed_names),
        Sheet::Player(id) => players::one(&scene, &mut page, id),
        Sheet::Remove(id) => {
            confirm(&scene, "tournament-remove", scene.name(id), None, || {
                scene.conclude(Order::Remove(id))
            });
        }
        Sheet::Undo => undo::show(&scene, &mut page),
        Sheet::UndoRound(index) => {
            confirm(&scene, "tournament-undo-round", "", None, || {
                scene.conclude(Order::Undo(index))
            });
        }
        Sheet::Finish => {
            confirm(&scene, "tournament-finish", "", open_boards(&scene), || {
                scene.conclude(Order::Finish)
            });
        }
        Sheet::Leave => confirm(&scene, leaving(&scene), "", None, || scene.leave()),
    }
}

fn more(scene: &Scene, page: &mut Page) {
    let Scene { canvas, words, tournament, .. } = *scene;
    let button = |id| Button::new(words.get(id));
    let (is_own, played) = (scene.you().is_none(), tournament.rounds().len());
    let is_run = is_own && !tournament.is_finished();
    let may_go_on = is_run && tournament.system() == System::Swiss && scene.is_played_out();
    card(scene, &title_of(words, tournament), |ui| {
        if !scene.undoable().is_empty() && button("undo").show(ui) {
            page.open(canvas, Sheet::Undo);
        }
        if is_own && tournament.entrants().next().is_some() && button("table-players").show(ui) {
            page.open(canvas, Sheet::Players);
        }
        if is_run && played > 0 && button("tournament-add").show(ui) {
            page.open(canvas, Sheet::AddPlayer);
        }
        if may_go_on && Button::new(scene.start_label()).show(ui) {
            page.looking_back = None;
            scene.conclude(scene.start_order());
        }
        if is_own && button("tournament-title").show(ui) {
            page.edit(canvas, Sheet::Title, tournament.title());
        }
        if played > 0 && button("tournament-print").show(ui) {
            canvas.send(Navigate::Back);
            canvas.send(export::page(words, tournament, scene.date()));
        }
        if played > 0 && button("tournament-export").show(ui) {
            canvas.send(Navigate::Back);
            canvas.send(export::spreadsheet(words, tournament));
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

fn open_boards(&Scene { words, tournament, .. }: &Scene) -> Option<String> {
    let round = tournament.rounds().last().filter(|round| !round.is_over())?;
    let line =
        |number| format!("\n{}", wording::pairing(tournament, number, round.boards[number - 1]));
    let open = say!(
        words,
        "tournament-open-boards",
        boards = String::from_iter(round.open_boards().map(line))
    );
    Some(format!("{open}\n{}", words.get("tournament-open-boards-about")))
}

fn title(scene: &Scene, title: &mut String) {
    let prompt = scene.words.get("tournament-title");
    card(scene, &prompt, |ui| {
        if ui.memory(|memory| memory.focused().is_none()) && title == scene.tournament.title() {
            focus_next_field(ui);
        }
        text_field(ui, &prompt, title, Tournament::LONGEST_TITLE);
        if Button::new(scene.words.get("online-done")).default_action().show(ui) {
            scene.conclude(Order::Title(title.clone()));
        }
    });
}
