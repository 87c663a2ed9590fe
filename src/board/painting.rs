//! One frame of the board, from the wood up. Painting changes nothing.

use bevy::prelude::*;
use bevy_egui::egui::CursorIcon;
use mancala_rules::{Place, Side};

use super::Mark;
use super::glass::Glassware;
use super::picture::Picture;
use super::style::colour_of;
use super::touch::Answer;
use super::wood::Wood;
use crate::animation::Caption;

impl Picture<'_> {
    pub fn paint(&self, wood: &Wood, glass: &Glassware) {
        let Picture { ui, layout, state, offer, marker, scribe, .. } = self;
        let aimed = state.aimed(self.focused, offer);
        let path = aimed.map_or(Vec::new(), |place| state.path_from(place, offer));
        if aimed.is_some() && aimed == state.touch.aim.hovered {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        wood.paint(ui, layout.outline.rect.center());
        Side::BOTH.into_iter().for_each(|side| scribe.territory(side));
        self.mark_hollows(aimed, &path);
        for cell in layout.cells.iter().filter(|cell| state.animation.is_claimed(cell.place)) {
            scribe.claimed(cell);
        }
        ui.painter().add(glass.lying(layout));
        self.draw_arrow();
        if let Some(&last) = path.last() {
            marker.landing(layout.cell(last));
        }
        if let Some(place) = self.focused {
            marker.focus(layout.cell(place));
        }
        self.write_on();
        self.write_notes();
        // With reduced motion a stone is simply gone from one pit and then there in the next.
        if !self.reduced_motion {
            ui.painter().add(glass.flying(layout));
        }
        self.show_moment();
    }

    fn mark_hollows(&self, aimed: Option<Place>, path: &[Place]) {
        let Picture { layout, state, offer, marker, .. } = self;
        let hinted = state.position().turn().zip(offer.hint).filter(|_| !state.animation.is_busy());
        let hinted = hinted.map(|(side, pit)| Place::Pit(side, pit));
        if let Some(turn) = self.last_turn() {
            let colour = colour_of(offer.players, turn.by);
            turn.sown.iter().for_each(|&it| marker.sown_from(layout.cell(it), colour));
            let emptied = turn.taken.iter().filter(|&&it| state.flight.count(it) == 0);
            emptied.for_each(|&it| marker.taken(layout.cell(it), colour));
        }
        for cell in &layout.cells {
            let here = cell.place;
            if state.can_play(here, offer) {
                marker.playable(cell);
            }
            if [hinted, aimed].contains(&Some(here)) {
                marker.chosen(cell);
            } else if path.contains(&here) {
                marker.passed(cell);
            }
            if matches!(state.touch.aim.answer, Some(Answer::Refused { place, .. }) if place == here)
            {
                marker.refused(cell);
            }
            // A store stays lit until the extra turn that it gave is taken.
            let gave_turn = matches!(state.animation.caption(), Some(Caption::ExtraTurn(side)) if here == Place::Store(side));
            let glow = if state.animation.points_at(here) { 1.0 } else { state.glow.at(here) };
            if gave_turn || offer.marks.contains(&Mark::Glow(here)) {
                marker.beacon(cell);
            } else if glow > 0.0 {
                marker.glow(cell, glow);
            }
        }
    }

    fn write_on(&self) {
        let Picture { layout, state, offer, scribe, .. } = self;
        let by_keys = state.touch.aim.by_keys && offer.open && !state.animation.is_busy();
        for cell in &layout.cells {
            let stones = state.flight.count(cell.place);
            let Place::Pit(side, pit) = cell.place else {
                if !offer.marks.contains(&Mark::NoScores) {
                    scribe.plaque(cell, stones);
                }
                continue;
            };
            // Once the game is over, rows of noughts would only crowd the scores.
            if !state.animation.is_claimed(cell.place) && (stones > 0 || scribe.to_move.is_some()) {
                scribe.count(cell, stones);
            }
            let is_wanted = scribe.to_move == Some(side) && by_keys;
            if is_wanted || offer.marks.contains(&Mark::Numbers(side)) {
                scribe.pit_name(cell, offer.name_of(state.position().rules(), side, pit));
            }
        }
    }
}
