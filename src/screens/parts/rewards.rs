//! The woods and stones that feats earn.

use bevy_egui::egui::{Rect, Ui};
use mancala_art::{Pieces, Timber};
use mancala_rules::{Position, Rules, Side};
use mancala_save::{Rewards, Told};

use super::feats::{Deed, Feat};
use crate::board::still;
use crate::i18n::{Words, say};
use crate::outfit::Outfit;

/// `None` is each game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Wood(Option<Timber>),
    Stones(Option<Pieces>),
}

pub const WOODS: [(Reward, Feat); 3] = [
    (Reward::Wood(Some(Timber::Cherry)), Feat(Deed::Wins, 1)),
    (Reward::Wood(Some(Timber::Olive)), Feat(Deed::Level, 6)),
    (Reward::Wood(Some(Timber::Ebony)), Feat(Deed::Level, 9)),
];
pub const STONES: [(Reward, Feat); 3] = [
    (Reward::Stones(Some(Pieces::Amber)), Feat(Deed::Puzzles, 5)),
    (Reward::Stones(Some(Pieces::Jade)), Feat(Deed::Streak, 3)),
    (Reward::Stones(Some(Pieces::Pearls)), Feat(Deed::GamesWon, 3)),
];

impl Reward {
    fn id(self) -> String {
        match self {
            Reward::Wood(timber) => format!("wood-{}", timber.map_or("own", Timber::name)),
            Reward::Stones(pieces) => format!("stones-{}", pieces.map_or("own", Pieces::name)),
        }
    }

    pub fn name(self, words: &Words) -> String {
        words.get(&self.id())
    }

    pub fn as_news(self, words: &Words) -> String {
        let id = if let Reward::Wood(_) = self { "reward-wood" } else { "reward-stones" };
        say!(words, id, name = self.name(words))
    }

    pub fn told(self) -> Told {
        Told::Reward(self.id())
    }

    /// `worn`, with this in place of its like.
    pub fn put_on(self, worn: &Rewards) -> Rewards {
        match self {
            Reward::Wood(it) => Rewards { wood: it.map(|it| it.name().into()), ..worn.clone() },
            Reward::Stones(it) => Rewards { stones: it.map(|it| it.name().into()), ..worn.clone() },
        }
    }

    pub fn is_among(self, worn: &Rewards) -> bool {
        self.put_on(worn) == *worn
    }

    /// A small board of `game` that shows it.
    pub fn paint(self, ui: &Ui, room: Rect, game: Rules, worn: &Rewards) {
        let outfit = Outfit { rewards: self.put_on(worn), high_contrast: false };
        still(ui, room, &Position::start(game), Side::South, &outfit);
    }
}
