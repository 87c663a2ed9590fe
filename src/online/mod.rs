//! Playing a faraway friend. The network is used only while a room is open.

mod code;
mod create;
mod join;
mod line;
mod lobby;
mod room;
mod saved;
mod state;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::screens::{self, Notice, Screens};
use crate::table::Table;
use crate::ui::{Row, Stage};
use crate::words::{Words, say};
use crate::{Flow, Launch};
use state::Online;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Lobby,
    Create,
    Host,
    Keypad,
    Link,
    Server,
    /// The first of the saved seats, at whatever stage its game is.
    Room,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Options,
    Say,
    Resign,
    Leave,
}

impl From<Screen> for screens::Screen {
    fn from(screen: Screen) -> screens::Screen {
        screens::Screen::Online(screen)
    }
}

pub fn plugin(app: &mut App) {
    let online = Online::new(&app.world().resource::<Launch>().online);
    app.insert_resource(online)
        .add_systems(Startup, (saved::load, open_at_launch).chain())
        .add_systems(Update, follow_screens.in_set(Flow::React))
        // After the screens have acted, and before the frame in which a new ticket connects.
        .add_systems(Last, saved::store)
        .add_plugins((lobby::plugin, create::plugin, join::plugin, room::plugin));
}

/// The menu's entry for online play.
pub fn menu_entry(ui: &mut Ui, stage: &mut Stage) {
    let row = Row::new(stage.words.get("online")).detail(stage.words.get("online-about"));
    if row.link(ui) {
        stage.screens.open(Screen::Lobby.into());
    }
}

/// Shows the first seat's room, from which Back leads to the lobby.
fn enter_room(screens: &mut Screens) {
    screens.home();
    screens.open(Screen::Lobby.into());
    screens.open(Screen::Room.into());
}

fn open_at_launch(
    launch: Res<Launch>,
    (table, words): (Res<Table>, Res<Words>),
    mut online: ResMut<Online>,
    mut screens: ResMut<Screens>,
    mut notices: MessageWriter<Notice>,
) {
    match (launch.online.join, online.server()) {
        (Some(code), Some(server)) => {
            online.join(server, code, &table.settings);
            enter_room(&mut screens);
        }
        (Some(_), None) => {
            notices.write(Notice(words.get("online-code-needs-server")));
            screens.open(Screen::Lobby.into());
        }
        (None, _) if online.saved.in_room && launch.sitting.is_none() => enter_room(&mut screens),
        (None, _) => {}
    }
}

fn follow_screens(
    screens: Res<Screens>,
    words: Res<Words>,
    mut online: ResMut<Online>,
    mut notices: MessageWriter<Notice>,
) {
    if !screens.is_open(&Screen::Room.into()) {
        online.hang_up();
    } else if let Err(cause) = online.stay_connected() {
        notices.write(Notice(say!(words, "online-cannot-host", cause = cause)));
    }
}
