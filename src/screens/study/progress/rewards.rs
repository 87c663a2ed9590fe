//! The woods and stones that progress earns.

use bevy_egui::egui::Ui;
use mancala_art::{Pieces, Timber};
use mancala_rules::{Position, Rules, Side};
use mancala_save::{Progress, Rewards, Tally};

use crate::board::still;
use crate::i18n::{Words, say};
use crate::screens::parts::teaching::longest_streak;
use crate::settings::Outfit;
use crate::widgets::{Grid, Tile, heading, remark, two_columns};

/// What earns each of `Timber::EARNED`, and each of `Pieces::EARNED`.
const FOR_WOODS: [Feat; 3] = [Feat::Wins(1), Feat::BeatLevel(6), Feat::BeatLevel(9)];
const FOR_STONES: [Feat; 3] = [Feat::Puzzles(5), Feat::Streak(3), Feat::GamesWon(3)];

#[derive(Clone, Copy)]
enum Feat {
    Wins(u32),
    /// Or a higher one, without Hint or Undo.
    BeatLevel(u32),
    /// So many of the different games.
    GamesWon(u32),
    Puzzles(u32),
    Streak(u32),
}

/// How far the player has come with each kind of [`Feat`]. Wins are against the computer.
pub struct Feats {
    wins: u32,
    level: u32,
    games_won: u32,
    puzzles: u32,
    streak: u32,
}

impl Feats {
    pub fn of(tallies: &[Tally], progress: &Progress) -> Feats {
        let won =
            || tallies.iter().filter(|it| it.opponent().level().is_some() && it.score.wins > 0);
        let unaided =
            won().filter(|it| it.unaided_wins() > 0).filter_map(|it| it.opponent().level());
        Feats {
            wins: won().map(|it| it.score.wins).fold(0, u32::saturating_add),
            level: unaided.max().map_or(0, |level| level.number().into()),
            games_won: Rules::games().filter(|&game| won().any(|it| it.game == game)).count()
                as u32,
            puzzles: progress.puzzles.len() as u32,
            streak: longest_streak(progress),
        }
    }

    /// What is left to do for it, in words.
    fn lacking(&self, words: &Words, feat: Feat) -> Option<String> {
        let (id, done, wanted) = match feat {
            Feat::Wins(wanted) => ("earn-wins", self.wins, wanted),
            Feat::BeatLevel(wanted) => ("earn-level", self.level, wanted),
            Feat::GamesWon(wanted) => ("earn-games", self.games_won, wanted),
            Feat::Puzzles(wanted) => ("earn-puzzles", self.puzzles, wanted),
            Feat::Streak(wanted) => ("earn-streak", self.streak, wanted),
        };
        (done < wanted).then(|| say!(words, id, number = wanted))
    }

    /// Returns the rewards with one that was picked.
    pub fn pick_rewards(
        &self,
        ui: &mut Ui,
        words: &Words,
        game: Rules,
        outfit: &Outfit,
    ) -> Option<Rewards> {
        let set = |kind, part: Part, names: [&'static str; 3], feats: [Feat; 3]| {
            let lacking = feats.map(|feat| self.lacking(words, feat));
            RewardSet { kind, part, rewards: names.into_iter().zip(lacking).collect() }
        };
        let woods = set("wood", |it| &mut it.wood, Timber::EARNED.map(Timber::name), FOR_WOODS);
        let stones =
            set("stones", |it| &mut it.stones, Pieces::EARNED.map(Pieces::name), FOR_STONES);
        let (mut wood_picked, mut stones_picked) = (None, None);
        two_columns(
            ui,
            |ui| wood_picked = woods.show(ui, words, game, &outfit.rewards),
            |ui| stones_picked = stones.show(ui, words, game, &outfit.rewards),
        );
        if outfit.high_contrast {
            remark(ui, &words.get("earned-hidden"));
        }
        wood_picked.or(stones_picked)
    }
}

type Part = fn(&mut Rewards) -> &mut Option<String>;

/// The woods, or the stones.
struct RewardSet {
    /// How the ids of their names begin.
    kind: &'static str,
    part: Part,
    /// Each name, with what is left to do for it.
    rewards: Vec<(&'static str, Option<String>)>,
}

impl RewardSet {
    /// Returns the rewards with one that was picked.
    fn show(&self, ui: &mut Ui, words: &Words, game: Rules, worn: &Rewards) -> Option<Rewards> {
        heading(ui, &words.get(&format!("earned-{}", self.kind)));
        let tile = |name: Option<&str>, lacking: Option<&String>| {
            let mut with_it = worn.clone();
            *(self.part)(&mut with_it) = name.map(String::from);
            let chosen = with_it == *worn;
            let tile = Tile::new(words.get(&format!("{}-{}", self.kind, name.unwrap_or("own"))));
            // One in use stays, even if the games that earned it have been deleted.
            match lacking.filter(|_| !chosen) {
                Some(lacking) => (with_it, tile.detail(lacking).option(false).enabled(false)),
                None => (with_it, tile.option(chosen)),
            }
        };
        let earned = self.rewards.iter().map(|(name, lacking)| tile(Some(name), lacking.as_ref()));
        let tiles = Vec::from_iter(std::iter::once(tile(None, None)).chain(earned));
        let grid = Grid { least_width: 136.0, picture_height: 60.0 };
        ui.push_id(self.kind, |ui| {
            grid.show(ui, &tiles, |ui, with_it, room, _| {
                let swatch = Outfit { rewards: with_it.clone(), high_contrast: false };
                still(ui, room, &Position::start(game), Side::South, &swatch);
            })
        })
        .inner
    }
}
