//! `save.ron` in versions 1 and 2, and the backup in version 1.

use std::collections::{BTreeMap, BTreeSet};

use mancala_play::{Act, Format, Score, TimeControl};
use mancala_rules::{Level, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::games::{Matches, OldGame};
use crate::format::{File, damaged};
use crate::{
    Choices, FirstMove, Import, Kind, LeftOut, Opponent, Participant, Player, PlayerId, Progress,
    Rewards, Roster, SaveError, SavedMatch, Settings, Tally, Told,
};

/// Version 2. A backup has the same fields, but for `current`, `choices` and `next_id`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct OldSave {
    #[serde(deserialize_with = "some")]
    current: Option<OldGame>,
    choices: OldChoices,
    settings: MovedSettings,
    /// The rest of `settings`.
    #[serde(skip)]
    device: Settings,
    progress: OldProgress,
    earlier_results: Vec<OldTally>,
    pub(super) next_id: u32,
    /// Version 1 held its games itself. The oldest is first.
    #[serde(skip)]
    games: Vec<OldGame>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct OldProgress {
    newcomer: bool,
    tutorial_offered: bool,
    lessons: BTreeSet<String>,
    puzzles: BTreeSet<String>,
    hinted: BTreeSet<String>,
}

impl OldProgress {
    /// Someone who has played is not told the basics, nor offered the tutorial of a game they know.
    fn after(&self, results: &[Tally]) -> Progress {
        let OldProgress { newcomer, tutorial_offered, lessons, puzzles, hinted } = self.clone();
        let known = results.iter().map(|it| it.game).chain([Rules::default()]);
        let told = known.map(Told::tutorial).chain([Told::ExtraTurn, Told::Capture]);
        let told = told.filter(|_| tutorial_offered).collect();
        Progress { newcomer, told, lessons, puzzles, hinted }
    }
}

#[derive(Deserialize)]
struct Version1 {
    table: OldGame,
    level: Level,
    settings: MovedSettings,
    progress: OldProgress,
    /// Latest first, like `finished`.
    unfinished: Vec<OldGame>,
    finished: Vec<OldGame>,
    /// Of every game that was ever finished, though only the latest 200 were kept.
    tallies: Vec<OldTally>,
    house_rules: Vec<Rules>,
}

#[derive(Deserialize)]
#[serde(default)]
struct OldChoices {
    friend: bool,
    level: Level,
    house_rules: Vec<Rules>,
    paused: BTreeMap<String, u32>,
}

impl Default for OldChoices {
    fn default() -> OldChoices {
        let (house_rules, paused) = Default::default();
        OldChoices { friend: false, level: Level::EASY, house_rules, paused }
    }
}

/// The settings that are now a player's.
#[derive(Default, Deserialize)]
#[serde(default)]
struct MovedSettings {
    first_move: FirstMove,
    random_start: bool,
    format: Format,
    clock: Option<TimeControl>,
    names: [String; 2],
    wood: Option<String>,
    stones: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct DeviceSettings {
    settings: Settings,
}

#[derive(Deserialize)]
struct OldTally {
    game: Rules,
    opponent: Opponent,
    #[serde(default)]
    names: [String; 2],
    score: Score,
}

fn some<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<OldGame>, D::Error> {
    OldGame::deserialize(from).map(Some)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    Ok(ron::from_str::<File<T>>(text).map_err(damaged)?.save)
}

/// `head` is the backup without its games.
pub(crate) fn backup(head: &str, games: Vec<OldGame>) -> Result<Import, SaveError> {
    let numbered =
        games.into_iter().zip(0..).map(|(it, at)| OldGame { id: it.id.or(Some(at)), ..it });
    let (import, _) = OldSave::parse(2, head)?.migrate(numbered.collect());
    Ok(import)
}

impl OldSave {
    pub fn parse(version: u32, text: &str) -> Result<OldSave, SaveError> {
        let save =
            if version == 1 { parse::<Version1>(text)?.into() } else { parse::<OldSave>(text)? };
        if save.current.as_ref().is_some_and(|it| it.opponent == Opponent::Online) {
            return Err(damaged("the game on the board has no room"));
        }
        Ok(OldSave { device: parse::<DeviceSettings>(text)?.settings, ..save })
    }

    /// With no more than the name that its first player goes by.
    pub(super) fn of_name(name: &str) -> OldSave {
        let mut save = OldSave::default();
        save.settings.names[0] = name.into();
        save
    }

    /// Takes the games of its pages, oldest first. Gives all that it holds, and the match on the board.
    pub(super) fn migrate(&self, mut games: Vec<OldGame>) -> (Import, Option<SavedMatch>) {
        self.add_own_games(&mut games);
        let current = self.current.clone().map(|current| take_place(current, &mut games));
        let mut roster = self.roster(games.first());
        let mut matches = Matches::new(&roster);
        let places = Vec::from_iter(games.iter().map(|game| matches.add(game)));
        let mut entries = matches.entries;
        let on_board = current.map(|index| entries[places[index]].lines[0].clone());
        if let Some(Kind::Practice { interrupts: Some(id) }) =
            on_board.as_ref().map(SavedMatch::kind)
            && let Some(waiting) =
                entries.iter_mut().map(|it| &mut it.lines[0]).find(|it| it.id() == *id)
        {
            waiting.agree_to(Act::PlayAgain).ok();
        }
        for (game, &place) in games.iter().zip(&places) {
            let (line, name) = (&entries[place].lines[0], game.game.rules().name());
            let is_paused = game.id.is_some() && self.choices.paused.get(name) == game.id.as_ref();
            if is_paused || !self.games.is_empty() && line.is_resumable() {
                roster.active_mut().set_paused(game.game.rules(), Some(line.id()));
            }
        }
        entries.retain(|entry| entry.lines[0].has_begun());
        let (settings, online, left_out) = (self.device.clone(), String::new(), LeftOut::default());
        (
            Import {
                roster,
                settings,
                entries,
                on_board: None,
                online,
                left_out,
                lacked_ids: true,
            },
            on_board,
        )
    }

    /// The second release may have begun to move them to its pages.
    fn add_own_games(&self, games: &mut Vec<OldGame>) {
        let (on_pages, next) =
            (games.len(), games.last().and_then(|it| it.id).map_or(0, |id| id + 1));
        for (own, id) in self.games.iter().zip(next..) {
            if !games[..on_pages].iter().any(|it| OldGame { id: None, ..it.clone() } == *own) {
                games.push(OldGame { id: Some(id), ..own.clone() });
            }
        }
    }

    /// Their ids come from the contents, so that migrating again after a crash gives the same.
    fn roster(&self, oldest: Option<&OldGame>) -> Roster {
        let MovedSettings { first_move, random_start, format, clock, .. } = self.settings;
        let [own, friend] = self.settings.names.each_ref().map(|name| name.trim());
        let salt = oldest.filter(|it| it.id.is_some()).map(|it| it.match_id().to_string());
        let id = |name| {
            salt.as_ref().map_or_else(PlayerId::random, |it| PlayerId::of(&format!("{it}\n{name}")))
        };
        let mut roster = Roster::of(Player::new(id(own), own));
        let has_friend = !friend.is_empty() && !roster.first().is_called(friend);
        let friend = has_friend.then(|| roster.add(Player::new(id(friend), friend)));
        let tallies: Vec<Tally> =
            self.earlier_results.iter().map(|tally| tally.migrate(&roster)).collect();
        let first = roster.active_mut();
        let (against_friend, level) = (self.choices.friend, self.choices.level);
        first.choices = Choices {
            against_friend,
            level,
            friend,
            format,
            clock,
            first_move,
            random_start,
            house_rules: Vec::new(),
        };
        self.choices.house_rules.iter().for_each(|&rules| first.choices.set_rules(rules));
        first.rewards =
            Rewards { wood: self.settings.wood.clone(), stones: self.settings.stones.clone() };
        (first.progress, first.earlier_results) = (self.progress.after(&tallies), tallies);
        roster
    }
}

/// Puts the game on the board in place of its older copy, whose analysis is the later. Returns where.
fn take_place(mut current: OldGame, games: &mut Vec<OldGame>) -> usize {
    if let Some(at) = games.iter().position(|it| it.id == current.id) {
        current.analysis = games.remove(at).analysis;
    }
    let after_all = || games.last().and_then(|it| it.id).map_or(0, |id| id.saturating_add(1));
    if !current.game.moves().is_empty() || current.series.score.games() > 0 {
        current.id = current.id.or_else(|| Some(after_all()));
    }
    let at = games.partition_point(|it| current.id.is_none() || it.id < current.id);
    games.insert(at, current);
    at
}

impl OldTally {
    fn migrate(&self, roster: &Roster) -> Tally {
        let mut own = Participant::Player(roster.first().id());
        let [near, far] = self.names.each_ref().map(|name| name.trim());
        let far = match self.opponent {
            Opponent::Computer(level) => Participant::Computer(level),
            Opponent::Online => Participant::Remote(far.into()),
            Opponent::Friend if near != roster.first().name => {
                own = Participant::Guest(near.into());
                Participant::Guest(far.into())
            }
            Opponent::Friend => {
                let second = roster.players().skip(1).find(|it| it.name == far);
                second.map_or(Participant::Guest(far.into()), |it| Participant::Player(it.id()))
            }
        };
        Tally { game: self.game, players: [own, far], score: self.score, helped_wins: 0 }
    }
}

impl From<Version1> for OldSave {
    fn from(old: Version1) -> OldSave {
        // It showed every game under the names in its settings.
        let [own, friend] = &old.settings.names;
        let names = |opponent| {
            [own.clone(), if opponent == Opponent::Friend { friend.clone() } else { String::new() }]
        };
        let named = |game: &OldGame| OldGame { names: names(game.opponent), ..game.clone() };
        let mut earlier_results = old.tallies;
        for tally in &mut earlier_results {
            let is_counted = |it: &&OldGame| {
                (it.game.rules().standard(), it.opponent) == (tally.game, tally.opponent)
            };
            for game in old.finished.iter().filter(is_counted) {
                let kept = Score::of(game.near, game.played().outcome());
                tally.score = tally.score.zip(kept, u32::saturating_sub);
            }
            tally.names = names(tally.opponent);
        }
        earlier_results.retain(|tally| tally.score.games() > 0);
        let choices = OldChoices {
            friend: old.table.opponent == Opponent::Friend,
            level: old.table.opponent.level().unwrap_or(old.level),
            house_rules: old.house_rules.into_iter().chain([old.table.game.rules()]).collect(),
            paused: BTreeMap::new(),
        };
        OldSave {
            current: Some(named(&old.table)),
            games: old.unfinished.iter().chain(&old.finished).rev().map(named).collect(),
            choices,
            progress: old.progress,
            earlier_results,
            settings: old.settings,
            ..OldSave::default()
        }
    }
}
