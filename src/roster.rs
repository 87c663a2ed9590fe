//! The people who share this device, and what is the active one's own.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_save::{Choices, PlayerId, Progress, Rewards, Told};

use crate::flow::{AddRequest, Flow};

pub fn plugin(app: &mut App) {
    app.add_request::<ChangePlayer>()
        .add_request::<Learnt>()
        .add_systems(PreUpdate, handle_changes.in_set(Flow::Players));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Roster(pub mancala_save::Roster);

/// What the active player has learnt.
#[derive(SystemParam)]
pub struct Learning<'w> {
    roster: Res<'w, Roster>,
}

/// What the active player has chosen for their next match.
#[derive(SystemParam)]
pub struct Chosen<'w> {
    roster: Res<'w, Roster>,
}

/// The changes that leave the board as it is.
#[derive(Message)]
pub enum ChangePlayer {
    Rename(PlayerId, String),
    Face(PlayerId, u8),
    Wear(Rewards),
    Tell(Told),
}

#[derive(Message)]
pub struct Learnt(pub Progress);

impl Deref for Learning<'_> {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.roster.active().progress
    }
}

impl Deref for Chosen<'_> {
    type Target = Choices;

    fn deref(&self) -> &Choices {
        &self.roster.active().choices
    }
}

fn handle_changes(
    mut changes: MessageReader<ChangePlayer>,
    mut lessons: MessageReader<Learnt>,
    mut roster: ResMut<Roster>,
) {
    for Learnt(progress) in lessons.read() {
        roster.active_mut().progress.clone_from(progress);
    }
    for change in changes.read() {
        match change {
            ChangePlayer::Rename(id, name) => {
                if let Some(player) = roster.get_mut(*id) {
                    player.name.clone_from(name);
                }
            }
            ChangePlayer::Face(id, face) => {
                if let Some(player) = roster.get_mut(*id) {
                    player.face = *face;
                }
            }
            ChangePlayer::Wear(rewards) => roster.active_mut().rewards.clone_from(rewards),
            ChangePlayer::Tell(told) => {
                roster.active_mut().progress.told.insert(told.clone());
            }
        }
    }
}
