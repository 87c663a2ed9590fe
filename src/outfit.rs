//! What each game's board, pieces and cloth are made of.

use bevy::prelude::*;
use mancala_art::{Cloth, Ornament, Pieces, Style, Timber};
use mancala_rules::{AnyVariant, Rules};
use mancala_save::Rewards;

use crate::flow::Flow;
use crate::roster::Roster;
use crate::settings::Preferences;

pub fn plugin(app: &mut App) {
    app.init_resource::<Outfit>().add_systems(Update, dress.before(Flow::Present));
}

pub fn style_of(rules: Rules) -> Style {
    match rules.variant() {
        AnyVariant::Kalah(_) => Style::new(Timber::Maple, Pieces::Glass),
        AnyVariant::Mangala(_) => Style::new(Timber::Walnut, Pieces::Pebbles)
            .on(Cloth::Kilim)
            .ornament(Ornament::Star)
            .corner(0.3),
        AnyVariant::Oware(_) => Style::new(Timber::Iroko, Pieces::Nickernuts)
            .on(Cloth::Strips)
            .ornament(Ornament::Rings)
            .corner(0.58),
        AnyVariant::Toguz(_) => Style::new(Timber::Birch, Pieces::Bone)
            .on(Cloth::Felt)
            .ornament(Ornament::Horns)
            .corner(0.38),
        AnyVariant::Avalanche(_) => {
            Style::new(Timber::Teak, Pieces::Quartz).on(Cloth::Slate).ornament(Ornament::Flower)
        }
        AnyVariant::Congkak(_) => Style::new(Timber::Mahogany, Pieces::Cowries)
            .on(Cloth::Mat)
            .ornament(Ornament::Waves)
            .boat(1.2),
        AnyVariant::Pallanguzhi(_) => Style::new(Timber::Jackwood, Pieces::Tamarind)
            .on(Cloth::Checks)
            .ornament(Ornament::Kolam),
        AnyVariant::Bohnenspiel(_) => Style::new(Timber::Oak, Pieces::Beans)
            .on(Cloth::Planks)
            .ornament(Ornament::Rosette)
            .corner(0.2),
        AnyVariant::Bestemshe(_) => Style::new(Timber::Painted, Pieces::Knucklebones)
            .on(Cloth::Patchwork)
            .ornament(Ornament::Sun),
    }
}

/// What the player has chosen in place of that.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Outfit {
    pub rewards: Rewards,
    pub high_contrast: bool,
}

impl Outfit {
    pub fn style(&self, rules: Rules) -> Style {
        let (usual, Rewards { wood, stones }) = (style_of(rules), &self.rewards);
        let timber = wood.as_deref().and_then(Timber::from_name).unwrap_or(usual.timber);
        let pieces = stones.as_deref().and_then(Pieces::from_name).unwrap_or(usual.pieces);
        // Its pits are black, and many pieces are dark.
        Style { timber, pieces: if self.high_contrast { Pieces::Pearls } else { pieces }, ..usual }
    }
}

fn dress(preferences: Res<Preferences>, roster: Res<Roster>, mut outfit: ResMut<Outfit>) {
    let rewards = roster.active().rewards.clone();
    outfit.set_if_neq(Outfit { rewards, high_contrast: preferences.high_contrast });
}
