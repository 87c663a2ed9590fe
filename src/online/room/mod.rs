//! An open room: on the way in, waiting for the friend, or at the board.

mod dialogs;
mod invitation;
mod play;
mod top_bar;
mod trouble;

use bevy::prelude::*;
use mancala_client::Status;
use mancala_protocol::{Action, Phrase, View};

use super::state::own_name;
use super::{Online, Screen};
use crate::platform::PlatformRequest;
use crate::screens::AddScreen;
use crate::ui::Stage;
use crate::words::Words;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Room.into(), show).add_plugins(dialogs::plugin);
}

fn show(mut stage: Stage, mut online: ResMut<Online>, mut errands: MessageWriter<PlatformRequest>) {
    // A seat that was just left is gone one frame before its screen is.
    if !stage.screens.is_open(&Screen::Room.into()) {
        return;
    }
    let Some(seat) = online.seat().cloned() else {
        return stage.screens.back();
    };
    match (online.status(), seat.ticket.expected()) {
        (Status::Stopped(_), _) | (_, None) => trouble::show(&mut stage, &mut online, &seat),
        (_, Some(view)) if view.room.has_empty_seat() => {
            invitation::show(&mut stage, &mut online, &seat, view.code, &mut errands);
        }
        (_, Some(view)) => {
            keep_name(&stage, &mut online, &view);
            play::show(&mut stage, &mut online, &seat, &view);
        }
    }
}

/// Passes on a changed name, once it is no longer being typed.
fn keep_name(stage: &Stage, online: &mut Online, view: &View) {
    let name = own_name(stage.settings());
    let known = view.room.player(view.you).map(|player| &player.name);
    if known != Some(&name) && stage.screens.dialog().is_none() {
        online.act(Action::Rename { name });
    }
}

/// What to call the other player.
pub fn friend(words: &Words, view: &View) -> String {
    let name = view.room.player(!view.you).map(|other| other.name.as_str());
    let name = name.filter(|name| !name.is_empty());
    name.map_or_else(|| words.get("online-friend"), String::from)
}

fn phrase(words: &Words, phrase: Phrase) -> String {
    words.get(match phrase {
        Phrase::Hello => "online-say-hello",
        Phrase::GoodLuck => "online-say-good-luck",
        Phrase::NiceMove => "online-say-nice-move",
        Phrase::Oops => "online-say-oops",
        Phrase::BackSoon => "online-say-back-soon",
        Phrase::GoodGame => "online-say-good-game",
    })
}

fn leave(stage: &mut Stage, online: &mut Online) {
    online.leave();
    stage.screens.home();
    stage.screens.open(Screen::Lobby.into());
}

fn game_name(words: &Words, view: &View) -> String {
    words.of_game(view.room.game().rules(), "name")
}
