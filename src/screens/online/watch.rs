//! Someone else's game, as it is played.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use mancala_client::Status;

use mancala_save::GameView;

use crate::animation::{Animation, Target};
use crate::board::{Boards, Mark, Offer, board};
use crate::flow::Flow;
use crate::game::Players;
use crate::navigation::Screen;
use crate::screens::parts::{AddScreen, clocks, show_game, tags};
use crate::seats::ShownClock;
use crate::seats::online::{OpenBoards, Rooms, watched_game};
use crate::widgets::{Canvas, GAP, Look, TOUCH, Text, Type, announce, footnote};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, present.run_if(in_state(Screen::Watch)).in_set(Flow::Present))
        .add_screen(Screen::Watch, show);
}

#[derive(Component)]
struct WatchedBoard;

fn watched(boards: &OpenBoards) -> Option<GameView> {
    boards.first().map(|(_, room)| watched_game(room))
}

fn present(
    boards: Res<OpenBoards>,
    target: Option<Single<&mut Target, With<WatchedBoard>>>,
    mut commands: Commands,
) {
    match (watched(&boards), target) {
        (Some(saved), Some(mut target)) => show_game(&mut target, &saved.on_board()),
        (Some(saved), None) => {
            commands.spawn((board(&saved.on_board()), WatchedBoard, DespawnOnExit(Screen::Watch)));
        }
        (None, _) => {}
    }
}

fn show(
    canvas: Canvas,
    mut painter: Boards,
    boards: Res<OpenBoards>,
    rooms: Res<Rooms>,
    shown_clock: Res<ShownClock>,
    board: Single<(Entity, &Animation), With<WatchedBoard>>,
) {
    let words = canvas.words();
    let (Some(saved), (board, animation)) = (watched(&boards), *board) else { return };
    let (mut ui, body) = canvas.titled(&words.get("watch-title"), f32::INFINITY);
    let (look, players) = (Look::of(&ui), Players::of(&saved, words));
    let (head, rest) = body.shrink(GAP).split_top_bottom_at_y(body.top() + GAP + TOUCH);
    let head = head.translate(vec2(0.0, -GAP / 2.0));
    let (area, foot) = rest.split_top_bottom_at_y(rest.bottom() - 3.0 * GAP);

    let ended = saved.ending().zip(saved.outcome()).filter(|_| !animation.is_busy());
    let headline = match (rooms.status(), ended, animation.turn()) {
        (Status::Reconnecting, ..) => words.get("online-reconnecting"),
        (_, Some((ending, outcome)), _) => {
            let parts = players.ending(words, ending).into_iter();
            Vec::from_iter(parts.chain([players.verdict(words, outcome)])).join(" · ")
        }
        (_, None, Some(mover)) => players.say(words, "turn", mover),
        (_, None, None) => words.get("game-over"),
    };
    let mut head = Rect::from_center_size(head.center(), vec2(head.width().min(600.0), TOUCH));
    clocks::show(&ui, words, &mut head, &shown_clock, &players);
    announce(&ui, "watched", &headline);
    Text::new(headline, look.font(Type::Headline), look.text).paint(&ui, head);

    let offer = Offer { marks: &[Mark::LastTurn], ..Offer::none(&players) };
    painter.exhibit(&mut ui, board, area, &offer);
    painter.announce_move(&ui, board, &players);
    let series = if ended.is_some() { saved.standing() } else { saved.series };
    let about = [words.of_game(saved.game.rules(), "name")].into_iter();
    let about = Vec::from_iter(about.chain(tags(words, &saved, series, &players))).join(" · ");
    let caption = animation.caption().filter(|_| animation.is_busy());
    let about = caption.map_or(about, |it| it.text(words, &players, saved.game.rules()));
    footnote(&ui, foot, &about);
}
