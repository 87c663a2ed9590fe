//! One round: a tile for each board, with its stones while it is played.

use bevy_egui::egui::{Ui, vec2};
use mancala_protocol::Room;
use mancala_rules::Side;
use mancala_tournament::{Board, Verdict};

use super::page::{Page, Sheet};
use super::scene::Scene;
use crate::board::still;
use crate::game::Players;
use crate::i18n::say;
use crate::seats::online::watched_game;
use crate::widgets::{Button, Grid, Icon, Look, TOUCH, Text, Tile, Type, remark};

/// What stands above the tiles and under a tile's picture, at the usual text size.
const HEAD: f32 = 150.0;
const CAPTION: f32 = 90.0;

/// The tiles shrink, up to a point, to fit a column of this `height`.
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
    let picture = [120.0, 90.0, 70.0, 55.0].into_iter().find(fits).unwrap_or(44.0);
    let grid = if has_pictures {
        Grid { least_width: 2.6 * picture, picture_height: picture }
    } else {
        Grid { least_width: 150.0, picture_height: 0.0 }
    };
    let pressed = grid.show(ui, &tiles, |ui, &board, area, _| {
        if let Some(room) = live(board) {
            still(ui, area, room.game().position(), Side::South, scene.outfit);
        }
    });
    if !round.byes.is_empty() {
        let names = Vec::from_iter(round.byes.iter().map(|&id| scene.name(id))).join(", ");
        remark(ui, &say!(scene.words, "tournament-byes", names = names));
    }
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
    let [south, north] = Side::BOTH.map(|side| scene.name(board.player(side)));
    let detail = match (board.verdict(), live.map(watched_game)) {
        (Some(verdict), _) => result(verdict),
        (None, Some(saved)) => {
            let [south, north] = Side::BOTH.map(|it| saved.game.position().board().store(it));
            let [won, lost] = Players::points(saved.standing());
            match saved.series.length() {
                1 => format!("{south} : {north}"),
                _ => format!("{south} : {north} ({won}–{lost})"),
            }
        }
        (None, None) => scene.words.get("tournament-playing"),
    };
    // A line may break only between the two names.
    let halves = [format!("{number}. {south} –"), north.into()];
    let title = halves.each_ref().map(|half| half.replace(' ', "\u{a0}")).join(" ");
    Tile::new(title).spoken(halves.join(" ")).detail(detail)
}

/// Such as `1 – 0`.
fn result(verdict: Verdict) -> String {
    format!("{} – {}", verdict.points(Side::South), verdict.points(Side::North))
}
