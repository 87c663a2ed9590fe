//! Choosing among the woods and stones that have been earned.

use bevy_egui::egui::Ui;
use mancala_rules::Rules;

use crate::outfit::Outfit;
use crate::roster::ChangePlayer;
use crate::screens::parts::feats::{Deeds, Feat};
use crate::screens::parts::rewards::{Reward, STONES, WOODS};
use crate::widgets::{Canvas, Grid, Tile, heading, remark, two_columns};

pub fn show(ui: &mut Ui, canvas: &Canvas, deeds: &Deeds, game: Rules, outfit: &Outfit) {
    let (words, worn) = (canvas.words(), &outfit.rewards);
    let set = |ui: &mut Ui, title: &str, own: Reward, earned: [(Reward, Feat); 3]| {
        heading(ui, &words.get(title));
        let tile = |reward: Reward, feat: Option<Feat>| {
            let (tile, is_worn) = (Tile::new(reward.name(words)), reward.is_among(worn));
            // One in use stays, even if the games that earned it have been deleted.
            match feat.filter(|&feat| !is_worn && !deeds.has(feat)) {
                Some(feat) => {
                    (reward, tile.detail(feat.in_words(words)).option(false).enabled(false))
                }
                None => (reward, tile.option(is_worn)),
            }
        };
        let earned = earned.map(|(reward, feat)| tile(reward, Some(feat)));
        let tiles = Vec::from_iter(std::iter::once(tile(own, None)).chain(earned));
        let grid = Grid { least_width: 136.0, picture_height: 60.0 };
        let paint = |ui: &Ui, reward: &Reward, room, _| reward.paint(ui, room, game, worn);
        if let Some(picked) = ui.push_id(title, |ui| grid.show(ui, &tiles, paint)).inner {
            canvas.send(ChangePlayer::Wear(picked.put_on(worn)));
        }
    };
    two_columns(
        ui,
        |ui| set(ui, "earned-wood", Reward::Wood(None), WOODS),
        |ui| set(ui, "earned-stones", Reward::Stones(None), STONES),
    );
    if outfit.high_contrast {
        remark(ui, &words.get("earned-hidden"));
    }
}
