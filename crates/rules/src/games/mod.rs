//! The games. Each is one file that implements `Variant`, and one line in the list in `rules.rs`.

mod avalanche;
mod bestemshe;
mod bohnenspiel;
mod congkak;
mod kalah;
mod mangala;
mod oware;
mod pallanguzhi;
mod toguz;

pub use avalanche::Avalanche;
pub use bestemshe::Bestemshe;
pub use bohnenspiel::Bohnenspiel;
pub use congkak::Congkak;
pub use kalah::{Capture, Kalah};
pub use mangala::Mangala;
pub use oware::Oware;
pub use pallanguzhi::Pallanguzhi;
pub use toguz::Toguz;
