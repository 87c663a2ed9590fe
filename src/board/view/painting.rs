//! One frame of the board, from the wood up.

use bevy_egui::egui::{CursorIcon, Ui};
use mancala_art::Finish;
use mancala_engine::{Place, Step};
use mancala_save::Settings;

use super::{Answer, BoardView, Offer};
use crate::board::gesture::Reading;
use crate::board::glass::Glassware;
use crate::board::layout::Layout;
use crate::board::marks::Marker;
use crate::board::numerals;
use crate::board::retelling::Journey;
use crate::board::wood::Wood;

impl BoardView {
    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        settings: &Settings,
        layout: &Layout,
        offer: &Offer,
        reading: &Reading,
        focused: Option<Place>,
    ) {
        let finish = if settings.high_contrast { Finish::HighContrast } else { Finish::Wood };
        let carving = layout.carving(finish);
        let ctx = ui.ctx();
        let current = self.surfaces.take().filter(|(wood, _)| wood.is_for(ctx, &carving));
        let (mut wood, mut glass) =
            current.unwrap_or_else(|| (Wood::new(ctx, carving), Glassware::new(ctx, layout)));
        let journeys = self.retelling.journeys();
        let marker = Marker::new(ui.painter(), layout, finish);

        let selected = match self.answer {
            Some(Answer::TapAgain(place)) => Some(place),
            _ => None,
        };
        let aimed = reading.held.or(selected).or(reading.hovered).or(focused);
        let aimed = aimed.filter(|_| !self.is_busy());
        let path = aimed.map_or(Vec::new(), |place| self.path_from(place, offer));
        if !path.is_empty() && reading.hovered == aimed {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        wood.paint(ui, layout);
        self.mark_hollows(&marker, layout, offer, aimed, &path);
        for cell in layout.cells.iter().filter(|cell| self.retelling.is_claimed(cell.place)) {
            let owner = !cell.place.owner();
            numerals::claimed(
                ui,
                cell,
                offer.players.name(owner),
                offer.players.reads_upside_down(owner),
            );
        }
        glass.paint(ui, layout, &journeys, |stone| stone.counts_in().is_some());
        if let Some(&last) = path.last() {
            marker.landing(layout.cell(last));
        }
        if let Some(place) = focused {
            marker.focus(layout.cell(place));
        }
        self.write_on(ui, layout, offer, &journeys);
        // With reduced motion a stone is simply gone from one pit and then there in the next.
        if !settings.reduced_motion {
            glass.paint(ui, layout, &journeys, |stone| stone.counts_in().is_none());
        }
        self.surfaces = Some((wood, glass));
    }

    /// Where each stone would fall if `place` were played.
    fn path_from(&self, place: Place, offer: &Offer) -> Vec<Place> {
        let steps = self.judge(place, offer).ok().and_then(|pit| self.position().steps(pit).ok());
        let fallen_in = |step| match step {
            Step::Drop { into } => Some(into),
            _ => None,
        };
        steps.into_iter().flatten().filter_map(fallen_in).collect()
    }

    fn mark_hollows(
        &self,
        marker: &Marker,
        layout: &Layout,
        offer: &Offer,
        aimed: Option<Place>,
        path: &[Place],
    ) {
        let at_rest = !self.is_busy();
        let hinted =
            self.position().turn().zip(offer.hint).map(|(side, pit)| Place::Pit(side, pit));
        for cell in &layout.cells {
            let place = Some(cell.place);
            if at_rest && self.judge(cell.place, offer).is_ok() {
                marker.playable(cell);
            }
            if at_rest && (place == hinted || place == aimed && !path.is_empty()) {
                marker.chosen(cell);
            } else if path.contains(&cell.place) {
                marker.passed(cell);
            }
            if matches!(self.answer, Some(Answer::Refused { place, .. }) if place == cell.place) {
                marker.refused(cell);
            }
            let glow = self.retelling.glow(cell.place);
            if glow > 0.0 {
                marker.glow(cell, glow);
            }
        }
    }

    fn write_on(&self, ui: &Ui, layout: &Layout, offer: &Offer, journeys: &[Journey]) {
        let numbered = offer.numbered || self.playing_by_keys && offer.open && !self.is_busy();
        for cell in &layout.cells {
            let side = cell.place.owner();
            let upside_down = offer.players.reads_upside_down(side);
            let to_move = self.turn() == Some(side);
            let lying = journeys.iter().filter(|stone| stone.counts_in() == Some(cell.place));
            if !self.retelling.is_claimed(cell.place) {
                numerals::count(ui, layout, cell, lying.count(), upside_down);
            }
            match cell.place {
                Place::Store(_) => {
                    numerals::name(ui, cell, offer.players.name(side), to_move, upside_down)
                }
                Place::Pit(_, pit) if numbered && to_move => {
                    numerals::pit_number(ui, cell, pit.number(), upside_down);
                }
                Place::Pit(..) => {}
            }
        }
    }
}
