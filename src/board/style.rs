//! The colours that are laid on a board.

use bevy_egui::egui::Color32;
use mancala_art::{Finish, Style};
use mancala_rules::{Rules, Side};

use crate::game::Players;
use crate::outfit::Outfit;

pub const INK: Color32 = Color32::from_rgb(0x26, 0x12, 0x05);
pub const IVORY: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe2);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xdb, 0x80);
/// The near player's and the far player's. Blue and red stay apart in each common colour blindness.
pub const SIDES: [Color32; 2] =
    [Color32::from_rgb(0x1d, 0x56, 0x7e), Color32::from_rgb(0x92, 0x2f, 0x24)];

/// The colour that stands for a player. [`IVORY`] can be read on it.
pub fn colour_of(players: &Players, side: Side) -> Color32 {
    SIDES[usize::from(side != players.near)]
}

/// A game's style, as the player's outfit changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dress {
    pub style: Style,
    pub finish: Finish,
}

impl Dress {
    pub fn new(rules: Rules, outfit: &Outfit) -> Dress {
        let style = outfit.style(rules);
        let finish = if outfit.high_contrast { Finish::HighContrast } else { Finish::Wood };
        Dress { style, finish }
    }

    pub fn is_dark(self) -> bool {
        self.finish == Finish::Wood && self.style.timber.is_dark()
    }

    /// For what is written on the bare board.
    pub fn lettering(self) -> Color32 {
        if self.is_dark() { IVORY } else { INK }
    }

    /// A player's colour as it is inlaid in the board.
    pub fn inlay(self, players: &Players, side: Side) -> Color32 {
        match self.finish {
            Finish::Wood => colour_of(players, side),
            Finish::HighContrast => Color32::BLACK,
        }
    }

    /// The same for a thin line, which a dark wood would swallow.
    pub fn stringing(self, players: &Players, side: Side) -> Color32 {
        let lightened = if self.is_dark() { 0.45 } else { 0.0 };
        self.inlay(players, side).lerp_to_gamma(Color32::WHITE, lightened)
    }
}

#[cfg(test)]
mod tests {
    use mancala_art::{Pieces, Timber};

    use super::*;
    use crate::i18n::{LANGUAGES, Words};
    use crate::outfit::style_of;
    use crate::widgets::contrast;

    #[test]
    fn no_two_games_share_a_wood_pieces_or_a_cloth_and_none_has_what_must_be_earned() {
        let styles = Vec::from_iter(Rules::games().map(style_of));
        for (index, style) in styles.iter().enumerate() {
            let shares = |other: &Style| {
                other.timber == style.timber
                    || other.pieces == style.pieces
                    || other.cloth == style.cloth
            };
            assert!(!styles[..index].iter().any(shares), "{style:?}");
            assert!(
                !Timber::EARNED.contains(&style.timber) && !Pieces::EARNED.contains(&style.pieces)
            );
        }
    }

    #[test]
    fn a_chosen_wood_replaces_the_games_own_unless_it_is_unknown() {
        for (wood, timber) in [("ebony", Timber::Ebony), ("plywood", Timber::Maple)] {
            let mut outfit = Outfit::default();
            outfit.rewards.wood = Some(wood.into());
            assert_eq!(Dress::new(Rules::default(), &outfit).style.timber, timber);
        }
    }

    #[test]
    fn every_piece_stands_out_from_a_black_pit() {
        let mut outfit = Outfit { high_contrast: true, ..Outfit::default() };
        let chosen = Pieces::ALL.map(|it| Some(it.name().to_owned())).into_iter().chain([None]);
        for (stones, rules) in chosen.zip(std::iter::repeat_with(Rules::games).flatten()) {
            outfit.rewards.stones = stones;
            let sheet = Dress::new(rules, &outfit).style.pieces.sheet(12);
            for cell in (0..48).map(|nth| mancala_art::Glass::nth(nth).cells()[0]) {
                let [x, y] =
                    [0, 1].map(|axis| (cell.center()[axis] * sheet.size[axis] as f32) as usize);
                let [red, green, blue, _] = sheet.rgba.as_chunks().0[y * sheet.size[0] + x];
                assert!(
                    contrast(Color32::from_rgb(red, green, blue), Color32::BLACK) >= 3.0,
                    "{rules}"
                );
            }
        }
    }

    #[test]
    fn every_wood_and_stone_has_its_words() {
        let ids = Timber::ALL.map(|it| format!("wood-{}", it.name())).into_iter();
        let ids = Vec::from_iter(ids.chain(Pieces::ALL.map(|it| format!("stones-{}", it.name()))));
        for words in LANGUAGES.iter().map(Words::new) {
            assert!(ids.iter().all(|id| words.get(id) != *id));
        }
    }

    #[test]
    fn lettering_stands_out_from_each_players_colour() {
        for (ground, lettering) in SIDES.into_iter().flat_map(|it| [(it, IVORY), (it, GOLD)]) {
            assert!(contrast(ground, lettering) >= 4.5, "{lettering:?} on {ground:?}");
        }
    }
}
