//! A board on the screen: its layout, the player's touch, and painting.
//!
//! A screen spawns a [`board`], sets its [`Target`], places it with
//! [`Boards::show`], and reads [`PitChosen`].

mod cell;
mod cloth;
mod gesture;
mod glass;
mod layout;
mod marks;
mod notes;
mod numerals;
mod offer;
mod painting;
mod picture;
mod placement;
mod plan;
mod speech;
mod state;
mod still;
mod style;
mod surfaces;
mod touch;
mod trail;
mod wood;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, UiBuilder};
use mancala_rules::{Game, Place, Position};

use self::layout::Layout;
use self::marks::Marker;
use self::numerals::Scribe;
pub use self::numerals::within_labels;
pub use self::offer::{Mark, Offer};
use self::picture::Picture;
use self::placement::{Placed, Placement};
pub use self::speech::{reason_for, spoken_place};
pub use self::state::{BoardState, BoardStateItem};
pub use self::still::still;
use self::style::Dress;
pub use self::style::{GOLD, IVORY, colour_of};
use self::surfaces::Surfaces;
pub use self::touch::PitChosen;
use self::touch::Touch;
pub use self::wood::paint_roughly;
use crate::animation;
use crate::game::Players;
use crate::i18n::Words;
use crate::outfit::Outfit;
use crate::settings::Preferences;
use crate::widgets::{TOUCH, announce};

pub fn plugin(app: &mut App) {
    app.add_plugins((cloth::plugin, touch::plugin));
}

/// A board at rest on `game`.
pub fn board(game: &Game) -> impl Bundle + use<> {
    (animation::at_rest(game), Touch::default(), Placed::default(), Surfaces::default())
}

/// The length of a board whose pits are each as wide as a finger.
pub fn least_length(position: &Position) -> f32 {
    (plan::length(position.board().width()) * TOUCH).ceil()
}

/// Where a board has just been painted.
pub struct Shown(Layout);

impl Shown {
    pub fn hollow(&self, place: Place) -> Rect {
        self.0.cell(place).hollow.rect
    }

    pub fn outline(&self) -> Rect {
        self.0.outline.rect
    }

    /// The hollow with its count: all that a finger may hit.
    pub fn touch(&self, place: Place) -> Rect {
        self.0.cell(place).touch
    }
}

#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    states: Query<'w, 's, BoardState>,
    places: Query<'w, 's, (&'static mut Placed, &'static mut Surfaces)>,
    preferences: Res<'w, Preferences>,
    outfit: Res<'w, Outfit>,
    words: Res<'w, Words>,
}

impl Boards<'_, '_> {
    /// Lays a board out as large as `area` allows, and paints it. Touches are then read against
    /// that same layout.
    pub fn show(&mut self, ui: &Ui, board: Entity, area: Rect, offer: &Offer) -> Option<Shown> {
        let state = self.states.get(board).ok()?;
        let (mut placed, mut surfaces) = self.places.get_mut(board).ok()?;
        let (players, open) = (offer.players, offer.open);
        let near = if offer.flipped { !players.near } else { players.near };
        let layout = &Layout::new(area, state.position(), near);
        let (focused, activated) = if state.target.is_laid_out() {
            // The game does not know these stones, so their screen names the places.
            (None, None)
        } else {
            state.name_places(ui, &self.words, layout, offer)
        };
        if ui.is_rect_visible(area) {
            let dress = Dress::new(state.position().rules(), &self.outfit);
            let (wood, glass) = surfaces.fit(ui.ctx(), layout, dress, state.flight);
            let marker = Marker::new(ui.painter(), layout, dress.finish);
            let scribe = Scribe { ui, layout, dress, players, to_move: state.animation.turn() };
            let reduced_motion = self.preferences.reduced_motion;
            Picture { ui, layout, state: &state, offer, marker, scribe, reduced_motion, focused }
                .paint(wood, glass);
        }
        let placement =
            || Placement { layout: layout.clone(), clip: ui.clip_rect(), near, open, activated };
        placed.0 = ui.is_enabled().then(placement);
        Some(Shown(layout.clone()))
    }

    /// Tells a board's last move to someone who cannot see it.
    pub fn announce_move(&self, ui: &Ui, board: Entity, players: &Players) {
        let state = self.states.get(board).ok();
        if let Some(spoken) = state.and_then(|state| state.spoken_move(&self.words, players)) {
            announce(ui, "move", &spoken);
        }
    }

    /// Shows a board whose pits take neither taps nor the focus.
    pub fn exhibit(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        area: Rect,
        offer: &Offer,
    ) -> Option<Shown> {
        self.show(&ui.new_child(UiBuilder::new().max_rect(area).disabled()), board, area, offer)
    }
}
