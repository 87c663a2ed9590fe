//! Matches by message, rooms and tournaments. A far-away game is played on the one play screen.

mod class;
mod connecting;
mod invitation;
mod join;
mod lobby;
mod new_match;
mod tournament;
mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        lobby::plugin,
        class::plugin,
        new_match::plugin,
        join::plugin,
        connecting::plugin,
        invitation::plugin,
        watch::plugin,
        tournament::plugin,
    ));
}
