//! What a board keeps from one frame to the next in order to be painted.

use bevy::prelude::*;
use bevy_egui::egui::Context;

use super::glass::Glassware;
use super::layout::Layout;
use super::style::Dress;
use super::wood::Wood;
use crate::animation::Flight;

/// The textures and heaps for one size of board.
#[derive(Component, Default)]
pub struct Surfaces(Option<(Wood, Glassware)>);

impl Surfaces {
    /// Makes them ready for painting `flight` in `layout`.
    pub fn fit(
        &mut self,
        ctx: &Context,
        layout: &Layout,
        dress: Dress,
        flight: &Flight,
    ) -> (&Wood, &Glassware) {
        let (carving, decor) = layout.carving(dress);
        self.0.take_if(|(wood, _)| !wood.is_for(ctx, &carving, &decor));
        let (wood, glass) = self.0.get_or_insert_with(|| {
            (Wood::new(ctx, carving, decor), Glassware::new(ctx, layout, dress.style.pieces))
        });
        wood.collect_tiles(ctx);
        glass.arrange(layout, flight);
        (wood, glass)
    }
}
