//! What is pointed out on a board: a screen's marks, and the big moments of a move.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::vec2;
use mancala_rules::Place;

use super::marks::Weight;
use super::offer::Mark;
use super::picture::Picture;
use super::style::{GOLD, INK, IVORY};
use super::trail::{self, Turn};
use crate::animation::Moment;

/// One extra turn is no chain yet.
const LEAST_CHAIN: usize = 3;

impl Picture<'_> {
    /// It lies on the stones but under the lettering. Of several that are asked for, the first is
    /// drawn, over any rival.
    pub(super) fn draw_arrow(&self) {
        let (position, hint) = (self.state.position(), self.offer.hint.map(Mark::Move));
        let sowing = |pit| {
            let steps = position.steps(pit).ok().filter(|_| !self.state.animation.is_busy())?;
            Some(trail::route(&steps))
        };
        let rival = self.offer.marks.iter().find_map(|mark| match *mark {
            Mark::Rival(pit) => Some((sowing(pit)?, Weight::Thin)),
            _ => None,
        });
        let arrow = hint.iter().chain(self.offer.marks).find_map(|mark| match *mark {
            Mark::Direction(side) => Some((trail::direction(position, side), Weight::Thin)),
            Mark::Move(pit) => Some((sowing(pit)?, Weight::Bold)),
            _ => None,
        });
        for (route, weight) in rival.into_iter().chain(arrow) {
            self.marker.arrow(trail::line(self.layout, &route), weight);
        }
    }

    pub(super) fn write_notes(&self) {
        let (scribe, layout, animation) = (&self.scribe, self.layout, self.state.animation);
        if let Some((side, turns @ LEAST_CHAIN..)) = animation.chain() {
            let centre = layout.cell(Place::Store(side)).hollow.rect.center();
            scribe.chip(&format!("×{turns}"), centre, self.moment_size(), [GOLD, INK]);
        }
        for mark in self.offer.marks {
            match mark {
                Mark::Label { place, text, strong } if !animation.is_busy() => {
                    let colours = if *strong { [GOLD, INK] } else { [INK, IVORY] };
                    scribe.label(layout.cell(*place), text, colours);
                }
                Mark::Beads => {
                    animation.fallen().iter().for_each(|&it| self.marker.bead(layout.cell(it)));
                }
                _ => {}
            }
        }
    }

    /// With reduced motion the same things show, but they stay where they are.
    pub(super) fn show_moment(&self) {
        let Some((moment, done)) = self.state.animation.moment() else { return };
        let risen =
            if self.reduced_motion { 0.0 } else { EaseFunction::CubicOut.sample_clamped(done) };
        let (layout, size) = (self.layout, self.moment_size());
        match moment {
            Moment::Capture { at, by, stones } => {
                let up = if self.offer.players.reads_upside_down(by) { 1.0 } else { -1.0 };
                let centre = layout.cell(at).hollow.rect.center()
                    + vec2(0.0, up * 0.7 * layout.pitch * risen);
                self.scribe.chip(&format!("+{stones}"), centre, size, [GOLD, INK]);
            }
            Moment::ExtraTurn(side) if !self.reduced_motion => {
                self.marker.ripple(layout.cell(Place::Store(side)), risen);
            }
            Moment::Count { to, before } => {
                let counted =
                    self.state.flight.count(Place::Store(to)).saturating_sub(before.into());
                if counted > 0 {
                    let centre = layout.cell(Place::Store(to)).hollow.rect.center();
                    self.scribe.chip(&format!("+{counted}"), centre, size, [GOLD, INK]);
                }
            }
            Moment::ExtraTurn(_) => {}
        }
    }

    fn moment_size(&self) -> f32 {
        (0.36 * self.layout.pitch).max(28.0).min(0.6 * self.layout.pitch)
    }

    pub(super) fn last_turn(&self) -> Option<Turn> {
        let wanted = self.offer.marks.contains(&Mark::LastTurn) && !self.state.animation.is_busy();
        wanted.then(|| Turn::just_ended(self.state.animation.game())).flatten()
    }
}
