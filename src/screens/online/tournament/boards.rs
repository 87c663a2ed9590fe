//! One round: a tile for each board, with its stones while it is played.

use bevy_egui::egui::{Ui, vec2};
use mancala_protocol::Room;
use mancala_rules::Side;
use mancala_tournament::Board;

use super::page::{Page, Sheet};
use super::scene::Scene;
use super::wording;
use crate::board::still;
use crate::game::Players;
use crate::i18n::say;

use crate::widgets::{Button, Grid, Icon, Look, TOUCH, Text, Tile, Type, remark};

/// What stands above the tiles and under a tile's picture, at the usual text size.
const HEAD: f32 = 150.0;
const CAPTION: f32 = 100.0;

/// The tiles shrink, up to a point, to fit a column of this `height`. With none, they scroll.
pub fn show(ui: &mut Ui, scene: &Scene, page: &mut Page, height: f32) {
    let rounds = scene.tournament.rounds();
    let number = page.looking_back.unwrap_or(usize::MAX).min(rounds.len());
    if let Some(other) = pick_round(ui, scene, number) {
        page.looking_back = Some(other).filter(|&other| other < rounds.len());
    }
    let round = &rounds[number - 1];
    let live = |board| scene.live(board).filter(|_| number == rounds.len());
    let tile = |(board, &pair)| (board, tile(scene, board, pair, live(board)));
    let tiles = Vec::from_iter((1..).zip(&round.boards).map(tile));

    let has_pictures =
        scene.you().is_none() && tiles.iter().any(|&(board, _)| live(board).is_some());
    let (scale, width) = (Look::of(ui).text_scale, ui.available_width());
    let fits = |&picture: &f32| {
        let columns = (width / (2.7 * picture * scale)).floor().max(1.0);
        (tiles.len() as f32 / columns).ceil() * (picture + CAPTION) + HEAD <= height / scale
    };
    // In a crowded hall the names matter more than the stones.
    let picture =
        [120.0, 90.0, 70.0, 55.0, 44.0].into_iter().find(fits).or((height == 0.0).then_some(44.0));
    let grid = if let Some(picture) = picture.filter(|_| has_pictures) {
        Grid { least_width: (2.6 * picture).max(150.0), picture_height: picture }
    } else {
        Grid { least_width: 150.0, picture_height: 0.0 }
    };
    let pressed = grid.show(ui, &tiles, |ui, &board, area, _| {
        if let Some(room) = live(board) {
            still(ui, area, room.game().position(), Side::South, scene.outfit);
        }
    });
    wording::byes(scene.words, scene.tournament, round).iter().for_each(|byes| remark(ui, byes));
    if scene.online.is_none() {
        remark(ui, &scene.words.get("class-boards-how"));
    }
    if let Some(board) = pressed {
        page.open(scene.canvas, Sheet::Board { round: number, board });
    }
}

fn pick_round(
    ui: &mut Ui,
    Scene { words, tournament, .. }: &Scene,
    number: usize,
) -> Option<usize> {
    let (look, played) = (Look::of(ui), tournament.rounds().len());
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    let row = row.shrink2(vec2((row.width() - 420.0 * look.text_scale).max(0.0) / 2.0, 0.0));
    let rounds =
        if tournament.is_finished() { played } else { tournament.planned_rounds().max(played) };
    let title = say!(words, "tournament-round", round = number, rounds = rounds);
    Text::new(title, look.font(Type::Label), look.text).label(ui, row.shrink2(vec2(TOUCH, 0.0)));
    let earlier = Button::symbol(Icon::Back, words.get("tournament-earlier"));
    if number > 1 && earlier.put(ui, row.with_max_x(row.left() + TOUCH)) {
        return Some(number - 1);
    }
    let later = Button::symbol(Icon::Forward, words.get("tournament-later"));
    if number < played && later.put(ui, row.with_min_x(row.right() - TOUCH)) {
        return Some(number + 1);
    }
    None
}

fn tile(scene: &Scene, number: usize, board: Board, live: Option<&Room>) -> Tile {
    let Scene { words, tournament, .. } = *scene;
    let detail = match (board.result, live) {
        (Some(result), _) => wording::result(words, tournament, board, result),
        _ if tournament.is_finished() => words.get("tournament-not-played"),
        (None, Some(room)) => say!(words, "tournament-live", score = live_score(room)),
        (None, None) => words.get("tournament-playing"),
    };
    let [south, north] = Side::BOTH.map(|side| scene.name(board.player(side)));
    let title = format!("{number}. {south}\n{north}");
    Tile::new(title).large().spoken(wording::pairing(tournament, number, board)).detail(detail)
}

/// The stores and, in a longer match, the games.
fn live_score(room: &Room) -> String {
    let [south, north] = Side::BOTH.map(|side| room.game().position().board().store(side));
    let series = room.play().series(Side::South, usize::MAX);
    let [won, lost] = Players::points(series);
    match series.length() {
        1 => format!("{south} : {north}"),
        _ => format!("{south} : {north} ({won}–{lost})"),
    }
}
