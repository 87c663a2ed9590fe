//! The one play screen: the current game, whoever sits in its seats.

mod bottom_bar;
mod bubble;
mod by_message;
mod chatter;
mod commentary;
mod ending;
mod face;
mod far_dialogs;
mod frame;
mod news;
mod occasions;
mod opponent;
mod presence;
mod question;
mod reading;
mod scene;
mod status;
mod top_bar;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Key;
use mancala_play::Score;
use mancala_save::{Opponent, Seat, Told};

use self::frame::{Frame, Needs};
use self::scene::{PlayBoard, Scene, Spots};
use crate::animation::{Animation, Playback, Target};
use crate::board::{Boards, Mark, Offer, PitChosen, board, least_length};
use crate::flow::Flow;
use crate::game::{CurrentGame, Intent, Players, RunningScore};

use crate::i18n::say;
use crate::navigation::{Dialog, History, Screen};
use crate::roster::{ChangePlayer, Learning};
use crate::screens::parts::{AddScreen, OpenScreen, Question, Replay, show_game, tags};
use crate::seats::{BoardVisibility, Hint};
use crate::settings::Preferences;
use crate::widgets::{Canvas, announce, footnote, key_pressed};

pub fn plugin(app: &mut App) {
    // They are painted, and take the focus, in this order.
    let parts =
        (top_bar::show, show_board, status::show, ending::show, bottom_bar::show, read_keys);
    let follow = (present, by_message::watch_turn).run_if(in_state(Screen::Play));
    let talk = (reading::hold_caption, chatter::follow_game, chatter::let_time_pass).chain();
    app.init_resource::<chatter::Chatter>()
        .init_resource::<reading::FreshCaption>()
        .add_systems(Update, talk.after(Flow::Animate).run_if(in_state(Screen::Play)))
        .add_systems(Startup, spawn_board)
        .add_systems(OnExit(Screen::Play), come_to_rest)
        .add_systems(PreUpdate, sow.in_set(Flow::Input))
        .add_systems(Update, (follow, replay).chain().in_set(Flow::Present))
        .add_systems(Update, report_visibility.after(Flow::Animate))
        .add_screen(Screen::Play, (set_scene, parts.chain()).chain())
        .add_dialog(Dialog::Opponent, opponent::show_dialog)
        .add_plugins((ending::plugin, far_dialogs::plugin, by_message::plugin));
}

fn spawn_board(current: Res<CurrentGame>, mut commands: Commands) {
    commands.spawn((PlayBoard, board(&current.on_board())));
}

fn come_to_rest(board: Single<Entity, With<PlayBoard>>, mut playback: MessageWriter<Playback>) {
    playback.write(Playback::Skip(*board));
}

fn sow(
    mut moves: MessageReader<PitChosen>,
    board: Single<Entity, With<PlayBoard>>,
    mut intents: MessageWriter<Intent>,
    learning: Learning,
    mut changes: MessageWriter<ChangePlayer>,
) {
    for &PitChosen { from, pit, .. } in moves.read().filter(|chosen| chosen.board == *board) {
        intents.write(Intent::Sow { from, pit });
        // Someone who makes a move needs no offer of the tutorial.
        let offer = Told::tutorial(from.rules());
        if !learning.told.contains(&offer) {
            changes.write(ChangePlayer::Tell(offer));
        }
    }
}

fn present(current: Res<CurrentGame>, mut target: Single<&mut Target, With<PlayBoard>>) {
    show_game(&mut target, &current.on_board());
}

fn replay(
    mut requests: MessageReader<Replay>,
    board: Single<Entity, With<PlayBoard>>,
    mut playback: MessageWriter<Playback>,
) {
    playback.write_batch(requests.read().map(|_| Playback::Replay(*board)));
}

fn report_visibility(
    history: Res<History>,
    current: Res<CurrentGame>,
    animation: Single<&Animation, With<PlayBoard>>,
    mut visibility: ResMut<BoardVisibility>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = match (history.can_go_back(), animation.is_resting_on(&current.game)) {
        (true, _) => BoardVisibility::Away,
        (false, false) if animation.is_replaying(&current.game) => BoardVisibility::Replaying,
        (false, false) => BoardVisibility::Watching,
        (false, true) => BoardVisibility::Ready,
    };
    if visibility.set_if_neq(now) {
        redraw.write(RequestRedraw);
    }
}

fn set_scene(
    canvas: Canvas,
    running_score: Res<RunningScore>,
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    animation: Single<&Animation, With<PlayBoard>>,
    mut commands: Commands,
) {
    let words = canvas.words();
    let mut players = Players::of(&current, words);
    players.face_to_face = preferences.face_to_face && current.opponent == Opponent::Friend;
    let has_ended = current.ending().is_some() && !animation.is_busy();
    // The match's score must not give the result away before the last stone has fallen.
    let series = if has_ended { current.standing() } else { current.series };
    let wins = running_score.before(&current).map(|before| {
        let Score { wins, losses, .. } =
            Score::of(current.near, current.outcome().filter(|_| has_ended))
                .zip(before, u32::saturating_add);
        let [one, other] = &players.names;
        // The score of a match has named them already.
        let id = if series.length() > 1 { "running-score-brief" } else { "running-score" };
        say!(words, id, one = one, other = other, near = wins, far = losses)
    });
    let waits = current.interrupts().map(|_| words.get("practice-match-waits"));
    let tags = Vec::from_iter(
        [tags(words, &current, series, &players), waits, wins].into_iter().flatten(),
    );
    // The board keeps its size while the running score is being counted.
    let tags = (!tags.is_empty() || RunningScore::applies_to(&current)).then(|| tags.join(" · "));
    let needs = Needs {
        tags: tags.as_deref(),
        least_length: least_length(current.game.position()),
        has_many_buttons: current.is_by_message,
        has_back_button: current.is_online(),
        has_face_below: current.opponent.level().is_some() && !current.game.rules().clockwise(),
    };
    let frame = Frame::new(&canvas.screen("frame"), needs);
    commands.insert_resource(Scene { frame, players, tags, has_ended, spots: default() });
}

fn show_board(
    canvas: Canvas,
    mut scene: ResMut<Scene>,
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    hint: Res<Hint>,
    board: Single<(Entity, &Animation), With<PlayBoard>>,
    mut boards: Boards,
) {
    let (ui, (board, animation)) = (canvas.screen("board"), *board);
    let hint = hint.decision().map(|decision| decision.pit);
    let open = current.seat_to_move() == Some(Seat::Person);
    let offer = Offer {
        players: &scene.players,
        open,
        previews: preferences.hint_and_undo,
        hint,
        marks: match (scene.has_ended, open) {
            (true, _) => &[Mark::NoScores],
            (_, true) => &[Mark::LastTurn],
            _ => &[],
        },
        ..Offer::none(&scene.players)
    };
    if let Some(shown) = boards.show(&ui, board, scene.frame.board, &offer) {
        let falling = animation.fallen().last().filter(|_| animation.is_busy());
        let falling = falling.map(|&place| shown.hollow(place).center());
        scene.spots = Spots { sides: Some(shown.outline().x_range()), falling };
    }
    boards.announce_move(&ui, board, &scene.players);
    match &scene.tags {
        // The card has the score of a match.
        Some(tags) if scene.has_ended && current.series.length() > 1 => announce(&ui, "tags", tags),
        Some(tags) => footnote(&ui, scene.frame.tags, tags),
        None => {}
    }
}

/// The keys that have no button of their own.
fn read_keys(canvas: Canvas, current: Res<CurrentGame>) {
    let ui = canvas.screen("keys");
    if key_pressed(&ui, Key::R) {
        canvas.send(Replay);
    }
    if key_pressed(&ui, Key::N) && !current.is_online() {
        if current.ending().is_some() {
            canvas.send(Intent::Rematch);
        } else {
            canvas.send(OpenScreen::Ask(Question::NewGame(current.game.rules())));
        }
    }
}
