//! What is pointed out on a board: a screen's marks, and the big moments of a move.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::vec2;
use mancala_rules::{Place, Side};

use super::marks::Weight;
use super::offer::Mark;
use super::picture::Picture;
use super::style::{GOLD, INK, IVORY, colour_of};
use super::trail::{self, Turn};
use crate::animation::Moment;

impl Picture<'_> {
    /// Arrows and trails, which lie on the stones but under the lettering.
    pub(super) fn draw_arrows(&self) {
        let position = self.state.position();
        let arrow =
            |route: &[Place], weight| self.marker.arrow(trail::line(self.layout, route), weight);
        if let Some(turn) = self.last_turn() {
            let colour = colour_of(self.offer.players, turn.by);
            turn.routes.iter().for_each(|route| arrow(route, Weight::Trail(colour)));
        }
        for mark in self.offer.marks.iter().chain(&self.offer.hint.map(Mark::Move)) {
            match *mark {
                Mark::Direction(side) => arrow(&trail::direction(position, side), Weight::Thin),
                _ if self.state.animation.is_busy() => {}
                Mark::Move(pit) => {
                    arrow(&trail::route(&position.steps(pit).unwrap_or_default()), Weight::Bold);
                }
                _ => {}
            }
        }
    }

    pub(super) fn write_notes(&self) {
        let (scribe, layout, animation) = (&self.scribe, self.layout, self.state.animation);
        let size = scribe.chip_size();
        if let Some(turn) = self.last_turn() {
            let colours = |side| [colour_of(self.offer.players, side), IVORY];
            for &(place, stones) in turn.taken.iter().filter(|it| !animation.is_claimed(it.0)) {
                // Beyond the middle of the pit, where the trail's arrow ends, unless a number may lie there.
                let cell = layout.cell(place);
                let reach = if scribe.has_tabs_in_pits() { 0.9 } else { 1.55 };
                let at = cell.track.lerp(cell.hollow.rect.center(), reach);
                scribe.chip(&format!("−{stones}"), at, size, colours(turn.by));
            }
            for (side, gain) in Side::BOTH.into_iter().zip(turn.gains).filter(|it| it.1 > 0) {
                if let Some(at) = scribe.spot_in_store(side) {
                    scribe.chip(&format!("+{gain}"), at, size, colours(side));
                }
            }
        }
        for mark in self.offer.marks {
            match mark {
                Mark::Label { place, text, strong } if !animation.is_busy() => {
                    let colours = if *strong { [GOLD, INK] } else { [INK, IVORY] };
                    scribe.chip(text, layout.cell(*place).track, size, colours);
                }
                Mark::Counting => {
                    for cell in &layout.cells {
                        if let Some(index) =
                            animation.fallen().iter().rposition(|&it| it == cell.place)
                        {
                            scribe.chip(&(index + 1).to_string(), cell.track, size, [GOLD, INK]);
                        }
                    }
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
        let (layout, size) =
            (self.layout, (0.36 * self.layout.pitch).max(28.0).min(0.6 * self.layout.pitch));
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

    pub(super) fn last_turn(&self) -> Option<Turn> {
        let wanted = self.offer.marks.contains(&Mark::LastTurn) && !self.state.animation.is_busy();
        wanted.then(|| Turn::just_ended(self.state.animation.game())).flatten()
    }
}
