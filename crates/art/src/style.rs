//! What a board and its pieces are made of.

use crate::{Cloth, Ornament, Pieces, Timber};

/// All that sets one game's board apart from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub timber: Timber,
    pub pieces: Pieces,
    pub cloth: Cloth,
    pub ornament: Option<Ornament>,
    /// The radius of the board's corners, as a share of the distance between two pits.
    pub corner: f32,
    /// If the board is a boat, how far each end reaches beyond the stores, in the same unit.
    pub prow: Option<f32>,
}

impl Style {
    /// A board with round corners and no ornament.
    pub const fn new(timber: Timber, pieces: Pieces) -> Style {
        Style { timber, pieces, cloth: Cloth::Baize, ornament: None, corner: 0.5, prow: None }
    }

    pub const fn ornament(self, ornament: Ornament) -> Style {
        Style { ornament: Some(ornament), ..self }
    }

    pub const fn on(self, cloth: Cloth) -> Style {
        Style { cloth, ..self }
    }

    pub const fn corner(self, corner: f32) -> Style {
        Style { corner, ..self }
    }

    pub const fn boat(self, prow: f32) -> Style {
        Style { prow: Some(prow), ..self }
    }
}

impl Default for Style {
    fn default() -> Style {
        Style::new(Timber::Maple, Pieces::Glass)
    }
}
