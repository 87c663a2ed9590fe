//! The list of all games. A paused one is resumed, and any other is reviewed.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, UiBuilder, vec2};
use mancala_save::{Opponent, SavedGame};

use super::parts::{AddScreen, Link, Question, game_row};
use crate::flow::Flow;
use crate::game::{CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::library::{self, Library};
use crate::navigation::{Navigate, Screen};
use crate::seats::online::{RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, GAP, Icon, LongList, TOUCH, remark};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Library), |mut commands: Commands| {
        commands.spawn((LongList::default(), DespawnOnExit(Screen::Library)));
    })
    .add_systems(Update, library::read_on.run_if(in_state(Screen::Library)).in_set(Flow::Present))
    .add_screen(Screen::Library, show);
}

enum Pressed {
    Open,
    Delete,
}

fn show(
    (mut canvas, words, mut list): (Canvas, Res<Words>, Single<&mut LongList>),
    (library, current, rooms): (Res<Library>, Res<CurrentGame>, Res<Rooms>),
    (mut intents, mut requests): (MessageWriter<Intent>, MessageWriter<RoomRequest>),
    (mut links, mut navigate): (MessageWriter<Link>, MessageWriter<Navigate>),
) {
    let mut games = Vec::from_iter(library.games(&current));
    // Imported games have the latest ids, but their own dates.
    games.sort_by_key(|saved| (saved.id() != current.id(), Reverse(saved.date)));
    canvas.page(&words.get("library"), |ui| {
        let about = if library.is_read() { "library-count" } else { "library-reading" };
        remark(ui, &say!(words, about, games = games.len()));
        list.show(ui, &games, |ui, saved| {
            let Some(id) = saved.id() else { return };
            let room = rooms.playing(id).filter(|_| saved.ending().is_none());
            // A game that its room would only bring back is given up there.
            match (entry(ui, &words, saved, room.is_none()), room) {
                (None, _) => {}
                (Some(Pressed::Delete), _) => _ = links.write(Link::Ask(Question::Delete(id))),
                (Some(Pressed::Open), Some(room)) => _ = requests.write(RoomRequest::Open(room)),
                _ if saved.ending().is_some() || saved.opponent == Opponent::Online => {
                    links.write(Link::Review((*saved).clone().into()));
                }
                _ => {
                    intents.write(Intent::Resume(id));
                    navigate.write(Navigate::Home);
                }
            }
        });
    });
}

fn entry(ui: &mut Ui, words: &Words, saved: &SavedGame, deletable: bool) -> Option<Pressed> {
    let room = ui.available_rect_before_wrap();
    let builder = UiBuilder::new().id(ui.id().with(saved.id()));
    let shown =
        ui.scope_builder(builder.max_rect(room.with_max_x(room.right() - TOUCH - GAP)), |ui| {
            let opened = game_row(words, saved).link(ui);
            let centre = ui.min_rect().right_center() + vec2(GAP + TOUCH / 2.0, 0.0);
            let place = egui::Rect::from_center_size(centre, vec2(TOUCH, TOUCH));
            let deleted =
                deletable && Button::symbol(Icon::Bin, words.get("delete")).put(ui, place);
            opened.then_some(Pressed::Open).or(deleted.then_some(Pressed::Delete))
        });
    shown.inner
}
