//! Petals that are thrown once for a win, and then lie nowhere.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::{Local, MessageWriter, Real, Res, ResMut, Resource, Single, State, Time, With};
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::result::winner_here;
use crate::animation::Animation;
use crate::board::{GOLD, IVORY};
use crate::game::CurrentGame;
use crate::navigation::Screen;
use crate::screens::play::game::scene::PlayBoard;
use crate::settings::Preferences;

const SECONDS: f32 = 2.6;
const PETALS: u8 = 70;
const COLOURS: [Color32; 4] =
    [GOLD, IVORY, Color32::from_rgb(0xf0, 0x9a, 0x4a), Color32::from_rgb(0x7f, 0xc8, 0xa9)];

/// Seconds since the petals were thrown, while they are in the air.
#[derive(Resource, Default)]
pub struct Celebration(Option<f32>);

/// Only a win that is seen to happen is celebrated, not one that the app opens on.
pub(super) fn advance(
    current: Res<CurrentGame>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    animation: Single<&Animation, With<PlayBoard>>,
    mut was_won: Local<Option<bool>>,
    mut celebration: ResMut<Celebration>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_won = winner_here(&current).is_some() && !animation.is_busy();
    let age = match was_won.replace(is_won) {
        _ if !is_won || *screen != Screen::Play || preferences.reduced_motion => None,
        Some(false) => Some(0.0),
        _ => celebration.0.map(|age| age + time.delta_secs()),
    };
    celebration.0 = age.filter(|&age| age < SECONDS);
    if celebration.0.is_some() {
        redraw.write(RequestRedraw);
    }
}

impl Celebration {
    pub fn paint(&self, ui: &Ui, board: Rect) {
        let Some(age) = self.0 else { return };
        let (reach, fading) = (0.5 * board.size().length(), ((SECONDS - age) / 0.7).min(1.0));
        for petal in 0..PETALS {
            // Multiples of unrelated numbers spread as evenly as chance would, and never clump.
            let [aim, force, phase] =
                [0.618_034, 0.754_878, 0.569_84].map(|step| (f32::from(petal) * step).fract());
            let thrown = Vec2::angled(-FRAC_PI_2 + 3.4 * (aim - 0.5))
                * (0.25 + 0.75 * force)
                * (1.0 - (-4.0 * age).exp());
            let drift =
                vec2(0.03 * (3.0 * age + TAU * phase).sin(), 0.11 * age * age * (0.6 + phase));
            let centre = board.center() + (thrown + drift - vec2(0.0, 0.3)) * reach;
            let long = Vec2::angled(TAU * phase + (6.0 * force - 3.0) * age) * 0.026 * reach;
            let wide = long.rot90() * (0.25 + 0.35 * (5.0 * age + TAU * aim).cos().abs());
            let outline = (0..10u8).map(|step| Vec2::angled(TAU * f32::from(step) / 10.0));
            let outline = outline.map(|on| centre + long * on.x + wide * on.y).collect();
            let colour = COLOURS[usize::from(petal) % COLOURS.len()].gamma_multiply(fading);
            ui.painter().add(Shape::convex_polygon(outline, colour, Stroke::NONE));
        }
    }
}
