//! One of the people who share this device.

use std::collections::BTreeMap;

use mancala_play::is_default;
use mancala_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::format::take_untouched;
use crate::{Choices, LineId, PlayerId, Progress, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub(crate) id: PlayerId,
    /// It may be empty.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub face: u8,
    #[serde(default)]
    pub progress: Progress,
    #[serde(default)]
    pub rewards: Rewards,
    #[serde(default)]
    pub choices: Choices,
    /// Where choosing each game again returns to, by the game's name.
    #[serde(default)]
    paused: BTreeMap<String, LineId>,
    /// The game that was on the board when they last left it.
    #[serde(default)]
    pub last_game: Option<Rules>,
    /// Results whose games an older version did not keep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_results: Vec<Tally>,
    /// The ids that they have had on other devices.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) aliases: Vec<PlayerId>,
    /// Such a player is offered nowhere, but their matches keep their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) removed: bool,
}

/// The names of the earned wood and stones that are in use, or `None` for each game's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rewards {
    pub wood: Option<String>,
    pub stones: Option<String>,
}

impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 16;

    pub(crate) fn new(id: PlayerId, name: &str) -> Player {
        Player {
            id,
            name: name.trim().into(),
            face: 0,
            progress: Progress::default(),
            rewards: Rewards::default(),
            choices: Choices::default(),
            paused: BTreeMap::new(),
            last_game: None,
            earlier_results: Vec::new(),
            aliases: Vec::new(),
            removed: false,
        }
    }

    pub fn id(&self) -> PlayerId {
        self.id
    }

    pub fn is_nameless(&self) -> bool {
        self.name.trim().is_empty()
    }

    /// Where choosing `game` again returns to.
    pub fn paused(&self, game: Rules) -> Option<LineId> {
        self.paused.get(game.name()).copied()
    }

    pub fn set_paused(&mut self, game: Rules, paused: Option<LineId>) {
        match paused {
            Some(id) => self.paused.insert(game.name().into(), id),
            None => self.paused.remove(game.name()),
        };
    }

    /// Capitals and the spaces around a name make no difference.
    pub fn is_called(&self, name: &str) -> bool {
        let folded = |name: &str| name.trim().replace(['İ', 'ı'], "i").to_lowercase();
        !self.is_nameless() && folded(&self.name) == folded(name)
    }

    /// Adds what this person did on another device, and overwrites nothing that was chosen here.
    pub(crate) fn merge(&mut self, theirs: Player) {
        if theirs.id != self.id && !self.aliases.contains(&theirs.id) {
            self.aliases.push(theirs.id);
        }
        take_untouched!(self, theirs, Player::new(self.id, ""); name, face, last_game);
        take_untouched!(self.rewards, theirs.rewards, Rewards::default(); wood, stones);
        self.progress.merge(theirs.progress);
        self.choices.merge(theirs.choices);
        for (game, line) in theirs.paused {
            self.paused.entry(game).or_insert(line);
        }
        for theirs in theirs.earlier_results {
            // Taking the larger, rather than the sum, lets a backup be imported twice.
            match self.earlier_results.iter_mut().find(|ours| ours.is_pairing_of(&theirs)) {
                Some(ours) => ours.score = ours.score.zip(theirs.score, u32::max),
                None => self.earlier_results.push(theirs),
            }
        }
    }
}
