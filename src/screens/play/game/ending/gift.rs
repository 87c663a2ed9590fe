//! A reward that is unwrapped on the card.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};
use mancala_rules::Rules;
use mancala_save::{GameId, Kind, Rewards};

use super::result::is_loss;
use crate::animation::Animation;
use crate::board::GOLD;
use crate::game::CurrentGame;
use crate::library::Library;
use crate::roster::{ChangePlayer, Roster};
use crate::screens::parts::feats::Deeds;
use crate::screens::parts::rewards::{Reward, STONES, WOODS};
use crate::screens::play::game::scene::PlayBoard;
use crate::settings::Preferences;

/// Seconds for which it lies wrapped, and that the paper then takes to come off.
const WRAPPED: f32 = 0.7;
const OPENING: f32 = 0.7;
const PAPER: Color32 = Color32::from_rgb(0xc8, 0x4b, 0x3c);

/// The finished game that has been looked at, and what its card gives.
#[derive(Resource, Default)]
pub struct Giving(Option<(GameId, Option<Gift>)>);

#[derive(Clone, Copy)]
pub struct Gift {
    pub reward: Reward,
    seconds: f32,
}

impl Giving {
    pub fn gift(&self, game: GameId) -> Option<Gift> {
        self.0.filter(|&(id, _)| id == game)?.1
    }
}

/// A lost game's card has a lesson instead.
pub fn is_due(current: Res<CurrentGame>) -> bool {
    current.kind == Kind::Counted
        && current.ending().is_some()
        && ![current.outcome(), current.verdict()].into_iter().any(|it| is_loss(&current, it))
}

pub fn give(
    current: Res<CurrentGame>,
    library: Res<Library>,
    roster: Res<Roster>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    animation: Single<&Animation, With<PlayBoard>>,
    mut giving: ResMut<Giving>,
    mut changes: MessageWriter<ChangePlayer>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !library.is_read() || animation.is_busy() {
        return;
    }
    giving.0.take_if(|(id, _)| *id != current.id);
    let (_, gift) = giving.0.get_or_insert_with(|| {
        let (player, deeds) = (roster.active(), Deeds::of(roster.active(), &library));
        let earned = WOODS.into_iter().chain(STONES).filter(|&(_, feat)| deeds.has(feat));
        let is_news = |it: &Reward| {
            !player.progress.told.contains(&it.told()) && !it.is_among(&player.rewards)
        };
        let reward = earned.map(|(reward, _)| reward).find(is_news);
        changes.write_batch(reward.map(|it| ChangePlayer::Tell(it.told())));
        let seconds = if preferences.reduced_motion { WRAPPED + OPENING } else { 0.0 };
        (current.id, reward.map(|reward| Gift { reward, seconds }))
    });
    if let Some(gift) = gift.as_mut().filter(|gift| gift.seconds < WRAPPED + OPENING) {
        gift.seconds += time.delta_secs().min(0.25);
        redraw.write(RequestRedraw);
    }
}

impl Gift {
    /// A small board, from which two halves of paper and their ribbon slide away.
    pub fn paint(self, ui: &Ui, room: Rect, game: Rules, worn: &Rewards) {
        self.reward.paint(ui, room, game, worn);
        let opened = EaseFunction::CubicIn.sample_clamped((self.seconds - WRAPPED) / OPENING);
        if opened >= 1.0 {
            return;
        }
        let (left, right) = room.split_left_right_at_fraction(0.5);
        for (half, way) in [(left, -1.0), (right, 1.0)] {
            let paper = half.translate(vec2(way * opened * half.width(), 0.0));
            let band = paper.shrink2(vec2(0.0, 0.42 * paper.height()));
            let inner = paper.center().x - way * (paper.width() / 2.0 - 2.0);
            let knot = Rect::from_x_y_ranges(inner - 2.0..=inner + 2.0, paper.y_range());
            for (part, colour) in [(paper, PAPER), (band, GOLD), (knot, GOLD)] {
                ui.painter().rect_filled(part, 2.0, colour.gamma_multiply(1.0 - opened));
            }
        }
    }
}
