//! Which kernel sows which rules.

use mancala_rules::games::{Capture, Kalah, Mangala, Oware, Toguz};
use mancala_rules::{AnyVariant, Leftovers, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KernelKind {
    Packed(Style),
    Oware,
    Toguz,
    /// No kernel: the game is played through its rules.
    Plain,
}

/// The rules of a game of six pits a side whose sowings feed the mover's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// A sowing of several stones starts in the pit that they came from.
    pub leaves_one: bool,
    /// A last stone that makes an opponent's pit even takes it.
    pub takes_even: bool,
    pub capture: Capture,
    pub leftovers: Leftovers,
}

impl KernelKind {
    /// A game with a kernel has each of its house rules spelt out here, so that a new one does not
    /// compile until it is given a kernel or sent the plain way.
    pub fn of(rules: Rules) -> KernelKind {
        match rules.variant() {
            AnyVariant::Kalah(Kalah { seeds: _, capture, leftovers }) => {
                KernelKind::Packed(Style {
                    leaves_one: false,
                    takes_even: false,
                    capture,
                    leftovers,
                })
            }
            AnyVariant::Mangala(Mangala { kale: false }) => KernelKind::Packed(Style {
                leaves_one: true,
                takes_even: true,
                capture: Capture::IfStonesAcross,
                leftovers: Leftovers::Emptier,
            }),
            AnyVariant::Oware(Oware {}) => KernelKind::Oware,
            AnyVariant::Toguz(Toguz {}) => KernelKind::Toguz,
            AnyVariant::Mangala(Mangala { kale: true })
            | AnyVariant::Avalanche(_)
            | AnyVariant::Congkak(_)
            | AnyVariant::Pallanguzhi(_)
            | AnyVariant::Bohnenspiel(_)
            | AnyVariant::Bestemshe(_) => KernelKind::Plain,
        }
    }
}

impl Style {
    /// `None` for rules that the packed kernel cannot sow.
    pub fn of(rules: Rules) -> Option<Style> {
        match KernelKind::of(rules) {
            KernelKind::Packed(style) => Some(style),
            KernelKind::Oware | KernelKind::Toguz | KernelKind::Plain => None,
        }
    }
}
