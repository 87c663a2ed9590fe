//! The organiser's latest acts, of which any can be taken back.

use mancala_tournament::{Act, Order};

use super::super::page::{Page, Sheet};
use super::super::scene::Scene;
use super::super::wording;
use super::card::card;
use crate::i18n::say;
use crate::widgets::{Icon, Row, remark};

/// Of a longer list of names, the rest are left out.
const NAMES_SHOWN: usize = 4;

pub fn show(scene: &Scene, page: &mut Page) {
    card(scene, &scene.words.get("undo"), |ui| {
        remark(ui, &scene.words.get("tournament-undo-about"));
        for (index, act) in scene.undoable() {
            let Some(row) = row(scene, &act) else { continue };
            if !ui.push_id(index, |ui| row.marked(ui, Icon::Replay)).inner {
                continue;
            }
            page.looking_back = None;
            match act {
                Act::Paired(_) => page.open(scene.canvas, Sheet::UndoRound(index)),
                _ => scene.conclude(Order::Undo(index)),
            }
        }
    });
}

/// An act goes by the words of the button that did it.
fn row(&Scene { words, tournament, .. }: &Scene, act: &Act) -> Option<Row> {
    let about = |id, what: &str| Row::new(words.get(id)).detail(what);
    let order = match act {
        Act::Paired(_) => {
            return Some(Row::new(say!(
                words,
                "tournament-start",
                round = tournament.rounds().len()
            )));
        }
        Act::Listed(names) => {
            let more = if names.len() > NAMES_SHOWN { ", …" } else { "" };
            let names =
                wording::names(tournament, names.iter().map(|&(id, _)| id).take(NAMES_SHOWN));
            return Some(about("class-add", &format!("{names}{more}")));
        }
        Act::Ordered(order) => order,
        Act::Joined(..) | Act::Left(_) | Act::Reported { .. } => return None,
    };
    Some(match *order {
        Order::SetVerdict { round, board: number, result } => {
            let board = tournament.board(round, number)?;
            Row::new(wording::result(words, tournament, board, result))
                .detail(wording::pairing(tournament, number, board))
        }
        Order::Title(ref title) => about("tournament-title", title),
        Order::Rename { ref name, .. } => about("tournament-rename", name),
        Order::SitOut(id) => about("tournament-sit-out", tournament.name(id)),
        Order::Remove(id) => about("tournament-remove", tournament.name(id)),
        Order::Admit(id) => about("tournament-admit", tournament.name(id)),
        Order::Vacate(id) => about("tournament-vacate", tournament.name(id)),
        Order::Finish => Row::new(words.get("tournament-finish")),
        Order::StartRound(_) | Order::Undo(_) => return None,
    })
}
