//! A tournament's page: on a server or on wooden boards, for its organiser or a player, and on a
//! phone or a projector.

mod boards;
mod door;
mod export;
mod headline;
mod page;
mod scene;
mod sheets;
mod standings;
mod wording;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, UiBuilder};

use self::page::{Page, Sheet};
use self::scene::{Online, Scene, Sources};

use crate::flow::Flow;
use crate::navigation::{Dialog, Screen};
use crate::platform::Delivery;
use crate::screens::parts::{AddScreen, more_button, title_of};
use crate::seats::online::{OfflineRequest, RoomRequest};
use crate::widgets::{Button, Canvas, Crowded, Look, scroll, split_off_bar};

/// From this width, at the usual text size, the standings stand beside the boards.
const TWO_COLUMNS: f32 = 760.0;
/// More players than this do not fit a projector at the usual scale.
const CROWD: usize = 14;

pub fn plugin(app: &mut App) {
    for screen in [Screen::Tournament, Screen::OfflineTournament] {
        let enter = move |mut commands: Commands| {
            commands.spawn((Page::default(), DespawnOnExit(screen)));
        };
        app.add_systems(OnEnter(screen), enter).add_screen(screen, show);
    }
    app.add_dialog(Dialog::Tournament, sheets::show)
        .add_systems(Update, make_room.in_set(Flow::Present));
}

fn make_room(sources: Sources, mut crowded: ResMut<Crowded>) {
    let begun = sources.tournament().filter(|it| !it.rounds().is_empty());
    crowded.0 = begun.is_some_and(|it| it.players().count() > CROWD);
}

fn show(
    canvas: Canvas,
    sources: Sources,
    mut page: Single<&mut Page>,
    dialog: Res<State<Dialog>>,
    mut deliveries: MessageReader<Delivery>,
) {
    let Some(scene) = sources.scene(&canvas) else { return };
    let (mut ui, body) = canvas.titled(&title_of(scene.words, scene.tournament), f32::INFINITY);
    if more_button(&ui, scene.words, body) {
        page.open(&canvas, Sheet::More);
    }
    let room = next_step(&ui, &scene, &mut page, body);

    let mut main = |ui: &mut Ui, height: f32| {
        door::latecomers(ui, &scene);
        if door::is_open(&scene) {
            door::show(ui, &scene, &mut page.typed_names);
        }
        if !scene.tournament.rounds().is_empty() {
            boards::show(ui, &scene, &mut page, height);
        }
    };
    if room.width() >= TWO_COLUMNS * Look::of(&ui).text_scale {
        let (left, right) = room.split_left_right_at_fraction(standings::share_left(&scene, room));
        let column = |ui: &mut Ui, name: &str, rect: Rect| {
            ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
        };
        scroll(&mut column(&mut ui, "main", left), left, |ui| {
            headline::show(ui, &scene);
            main(ui, left.height());
        });
        scroll(&mut column(&mut ui, "table", right), right, |ui| {
            standings::show(ui, &scene, right.height());
        });
    } else {
        scroll(&mut ui, room, |ui| {
            headline::show(ui, &scene);
            // The boards are the organiser's work, and a player looks for their place.
            if scene.you().is_some() || scene.tournament.is_finished() {
                standings::show(ui, &scene, f32::INFINITY);
                main(ui, 0.0);
            } else {
                main(ui, 0.0);
                standings::show(ui, &scene, f32::INFINITY);
            }
        });
    }

    let pasted = deliveries.read().filter_map(|delivery| match delivery {
        Delivery::Text(bytes) => Some(String::from_utf8_lossy(bytes)),
        _ => None,
    });
    if let Some(names) = pasted.last()
        && scene.online.is_none()
        && (door::is_open(&scene)
            || *dialog == Dialog::Tournament && matches!(page.sheet, Sheet::AddPlayer))
    {
        canvas.send(OfflineRequest::Enter(names.into(), None));
    }
}

/// Puts the button that leads on, if there is one, at the foot of `body`. Returns what is left.
fn next_step(ui: &Ui, scene: &Scene, page: &mut Page, body: Rect) -> Rect {
    let Scene { canvas, words, tournament, .. } = *scene;
    let (rest, bar) = split_off_bar(ui, body);
    let button = |id| Button::new(words.get(id)).primary(true);
    // While it cannot act it is plain, and a press says why.
    let is_ready = tournament.rounds().iter().all(|round| round.is_over());
    if let Some(Online { rooms, room, .. }) = &scene.online
        && scene.you().is_some()
    {
        let Some(board) = rooms.board_in(room).filter(|board| rooms.tournament_at(board).is_some())
        else {
            return body;
        };
        if button("tournament-your-board").put(ui, bar) {
            canvas.send(RoomRequest::Open(board.id));
        }
    } else if tournament.is_finished() {
        if button("tournament-print").put(ui, bar) {
            canvas.send(export::page(words, tournament, scene.date()));
        }
    } else if scene.is_played_out() {
        if Button::new(words.get("tournament-finish")).primary(is_ready).put(ui, bar) {
            page.open(canvas, Sheet::Finish);
        }
    } else if Button::new(scene.start_label())
        .primary(tournament.check(&scene.start_order()).is_ok())
        .put(ui, bar)
    {
        page.looking_back = None;
        if page.typed_names.trim().is_empty() {
            scene.organise(scene.start_order());
        } else {
            let names = std::mem::take(&mut page.typed_names);
            canvas.send(OfflineRequest::Enter(names, Some(scene.start_order())));
        }
    }
    rest
}
