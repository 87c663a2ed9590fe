//! Rooms and tournaments. A game in a room is played on the one play screen.

mod connecting;
mod invitation;
mod join;
mod lobby;
mod new_room;
mod tournament;
mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        lobby::plugin,
        new_room::plugin,
        join::plugin,
        connecting::plugin,
        invitation::plugin,
        watch::plugin,
        tournament::plugin,
    ));
}
