//! One board, and the results that its organiser can give it.

use bevy_egui::egui::Ui;
use mancala_rules::Side;
use mancala_tournament::{Board, BoardResult, Order, Points, Verdict};

use super::super::scene::Scene;
use super::super::wording;
use super::card::card;
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::platform::PlatformRequest;
use crate::widgets::{Button, Grid, Row, Tile, heading, paragraph};

/// The scores that are offered where the tournament does not say how many sets a match has.
const USUAL_SETS: u8 = 5;

pub fn show(scene: &Scene, round: usize, number: usize) {
    let Scene { canvas, words, tournament, .. } = *scene;
    let Some(board) = tournament.board(round, number) else { return canvas.send(Navigate::Back) };
    let [south, north] = Side::BOTH.map(|side| scene.name(board.player(side)));
    let watch = scene
        .live(number)
        .filter(|_| round == tournament.rounds().len())
        .and_then(|it| it.watch_id());
    card(scene, &say!(words, "tournament-board", board = number), |ui| {
        paragraph(ui, &say!(words, "tournament-starts", name = south, other = north));
        if scene.you().is_none()
            && let Some(result) = pick(ui, scene, board)
        {
            scene.conclude(Order::SetVerdict { round, board: number, result });
        }
        if let Some((id, online)) = watch.zip(scene.online.as_ref())
            && Button::new(words.get("watch-copy")).show(ui)
        {
            canvas.send(Navigate::Back);
            canvas.send(PlatformRequest::Copy(online.rooms.outside(online.room).watch_link(id)));
        }
    });
}

fn pick(ui: &mut Ui, scene: &Scene, board: Board) -> Option<BoardResult> {
    let Scene { words, tournament, .. } = *scene;
    let buttons = |ui: &mut Ui, results: [BoardResult; 3]| {
        let is_pressed = |&result: &BoardResult| {
            let label = wording::result(words, tournament, board, result);
            Button::new(label).primary(board.result == Some(result)).show(ui)
        };
        results.into_iter().filter(is_pressed).last()
    };
    let played = match tournament.sets() {
        Some(sets) => pick_score(ui, scene, board, sets),
        None => {
            let plain =
                buttons(ui, [Verdict::South, Verdict::Draw, Verdict::North].map(Into::into));
            let is_open = Row::new(words.get("tournament-set-score")).fold(ui);
            plain.or(is_open.then(|| pick_score(ui, scene, board, USUAL_SETS)).flatten())
        }
    };
    let [south, north] = Side::BOTH.map(|side| BoardResult::forfeited_by(!side));
    let is_open = Row::new(words.get("tournament-not-played")).fold(ui);
    played.or(is_open.then(|| buttons(ui, [south, north, Verdict::Nobody.into()])).flatten())
}

/// Every score, under the name of its winner.
fn pick_score(ui: &mut Ui, scene: &Scene, board: Board, sets: u8) -> Option<BoardResult> {
    let halves = 2 * u32::from(sets);
    let result = |south| BoardResult::of_sets([south, halves - south].map(Points::of_halves));
    let results = Vec::from_iter((0..=halves).rev().map(result));
    let mut picked = None;
    for group in results.chunk_by(|one, other| one.verdict == other.verdict) {
        heading(
            ui,
            &wording::result(scene.words, scene.tournament, board, group[0].verdict.into()),
        );
        let tile = |&result: &BoardResult| {
            Some((
                result,
                Tile::new(wording::score(result.sets?).replace(' ', ""))
                    .large()
                    .option(board.result == Some(result)),
            ))
        };
        let grid = Grid { least_width: 52.0, picture_height: 0.0 };
        picked = picked.or(grid.show(
            ui,
            &Vec::from_iter(group.iter().filter_map(tile)),
            |_, _, _, _| {},
        ));
    }
    picked
}
