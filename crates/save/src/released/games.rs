//! Single games, and the matches that they were part of.

use std::collections::{HashMap, HashSet};
use std::iter::repeat_n;

use jiff::civil::Date;
use mancala_play::{Clock, EarlierGame, Ending, Match, MatchGame, Score, Series, Terms};
use mancala_rules::{Game, Level, Side};
use serde::Deserialize;

use crate::saved_match::Details;
use crate::{Entry, Kind, Library, MatchId, Opponent, Participant, Roster, SavedMatch};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct OldGame {
    #[serde(default)]
    pub id: Option<u32>,
    pub game: Game,
    pub near: Side,
    pub opponent: Opponent,
    #[serde(default)]
    pub names: [String; 2],
    #[serde(default)]
    pub date: Option<Date>,
    /// The match as it stood before this game.
    #[serde(default)]
    pub series: Series,
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub stopped: Option<Ending>,
    #[serde(default)]
    pub helped: bool,
    #[serde(default)]
    pub clock: Option<Clock>,
    #[serde(default)]
    pub import: Option<OldImport>,
    /// As a record.
    #[serde(default)]
    pub analysis: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct OldImport {
    tags: Vec<(String, String)>,
    near_level: Option<u8>,
}

/// Gathers games into matches.
pub(super) struct Matches<'a> {
    roster: &'a Roster,
    pub entries: Vec<Entry>,
    /// Those of `entries` that await another game.
    undecided: Vec<usize>,
}

impl Matches<'_> {
    pub fn new(roster: &Roster) -> Matches<'_> {
        Matches { roster, entries: Vec::new(), undecided: Vec::new() }
    }

    /// Takes the games oldest first. Returns the index of this one's entry.
    pub fn add(&mut self, old: &OldGame) -> usize {
        let mut line = old.alone(self.roster);
        let awaiting = self.awaiting(old);
        let at = match awaiting.filter(|_| line.kind == Kind::Counted) {
            Some(at) => {
                let known = &mut self.entries[at].lines[0];
                known.details.append(&mut line.details);
                known.play = line.play.with_games_from(&known.play);
                at
            }
            None => {
                // Undo after a game of a match began practice, which carried the match's score.
                if let Some(waiting) = awaiting.map(|at| &mut self.entries[at].lines[0]) {
                    line.kind = Kind::Practice { interrupts: Some(waiting.id()) };
                }
                self.entries.push(line.into());
                self.entries.len() - 1
            }
        };
        let entry = &mut self.entries[at];
        if !old.analysis.is_empty() {
            entry.add_written_notes(entry.lines[0].play.latest_index(), old.analysis.clone());
        }
        self.undecided.retain(|&other| other != at);
        self.undecided.extend(entry.lines[0].play.is_between_games().then_some(at));
        at
    }

    /// The latest match that stands at this game's score. Under other names its results were counted
    /// for other people, and so they stay.
    fn awaiting(&self, old: &OldGame) -> Option<usize> {
        let line = |at: usize| &self.entries[at].lines[0];
        let fits = |&at: &usize| {
            let line = line(at);
            (line.opponent(), line.near, line.play.rules())
                == (old.opponent, old.near, old.game.rules())
                && line.play.series(old.near, usize::MAX).score == old.series.score
        };
        let players = old.players(self.roster);
        self.undecided.iter().copied().filter(fits).filter(|&at| line(at).players == players).max()
    }
}

impl OldGame {
    pub fn played(&self) -> MatchGame {
        MatchGame::from(self.game.clone()).timed(self.clock, Vec::new()).ended(self.stopped)
    }

    /// As a match whose earlier games are known only by its score.
    fn alone(&self, roster: &Roster) -> SavedMatch {
        let kind = match (&self.import, self.practice) {
            (Some(import), _) => Kind::Record { tags: import.tags.clone(), is_draft: false },
            (None, true) => Kind::Practice { interrupts: None },
            (None, false) => Kind::Counted,
        };
        let series = if kind == Kind::Counted { self.series } else { Series::default() };
        let Score { wins, draws, losses } = series.score;
        let winners = [(Some(self.near), wins), (None, draws), (Some(!self.near), losses)];
        let earlier =
            winners.into_iter().flat_map(|(winner, games)| repeat_n(winner, games as usize));
        let earlier = earlier.take(u8::MAX.into()).map(EarlierGame::WonBy).collect();
        let terms = Terms { format: series.format, clock: self.clock.map(|it| it.control()) };
        let play = Match::under_way(terms, earlier, self.played());
        let (players, first) = (self.players(roster), roster.first().id());
        let mut line = SavedMatch::of(self.match_id(), players, self.near, play).of_kind(kind);
        let order = self.id.map_or(0, |id| u64::from(id) + 1);
        let details = Details { date: self.date, order, helped: self.helped };
        line.details.insert(line.play.latest_index(), details);
        line.heir = Some(first).filter(|_| !line.belongs_to(first) && !line.is_record());
        line
    }

    /// From what playing on does not change, so that an earlier backup of it gets the same.
    pub fn match_id(&self) -> MatchId {
        let Some(number) = self.id else { return MatchId::random() };
        let (start, date) = (self.game.start(), self.date.map(|date| date.to_string()));
        let (rules, date) = (start.rules(), date.unwrap_or_default());
        MatchId::of(&format!("game {number}\n{date}\n{rules}\n{start}\n{}", self.opponent))
    }

    /// The names from the settings are the first two players. Any other stays as it was written.
    fn players(&self, roster: &Roster) -> [Participant; 2] {
        let [near, far] = self.names.each_ref().map(|name| name.trim());
        let near_level = self.import.as_ref().and_then(|it| Level::from_number(it.near_level?));
        let (first, is_record) = (roster.first(), self.import.is_some());
        let is_own = self.opponent != Opponent::Friend && near.is_empty();
        let person = |name: &str| {
            let known = roster.players().find(|it| it.name == name && !is_record);
            known.map_or(Participant::Guest(name.into()), |it| Participant::Player(it.id()))
        };
        let near_player = match near_level {
            Some(level) => Participant::Computer(level),
            None if is_own && !is_record => Participant::Player(first.id()),
            None => person(near),
        };
        let far_player = match self.opponent {
            Opponent::Friend if far == near || far.is_empty() => Participant::Guest(far.into()),
            Opponent::Friend => person(far),
            Opponent::Computer(level) => Participant::Computer(level),
            Opponent::Online => Participant::Remote(far.into()),
        };
        match [near_player, far_player] {
            players if players.contains(&Participant::Player(first.id())) => players,
            // All progress becomes the first player's, and the second begins with none of their own.
            [near_player, far_player] => {
                [(near_player, near), (far_player, far)].map(|(it, name)| {
                    if it.player().is_some() { Participant::Guest(name.into()) } else { it }
                })
            }
        }
    }
}

/// Importing gave a game another number, and so it has another id on each device that it came to.
/// This gives each of `entries` the id of a match in the library that is the same in all else.
pub(crate) fn recognise(entries: &mut [Entry], library: &mut Library) {
    library.read_all();
    let brought = HashSet::<_>::from_iter(entries.iter().filter_map(Entry::id));
    let key = |line: &SavedMatch| {
        let first = line.games().next().unwrap_or(line.latest());
        (first.date(), *first.played.game().start(), line.opponent(), line.is_record())
    };
    let mut unclaimed = HashMap::<_, Vec<_>>::new();
    for line in library.entries().flat_map(Entry::lines).filter(|it| !brought.contains(&it.id)) {
        unclaimed.entry(key(line)).or_default().push(line);
    }
    let is_new = |line: &&mut SavedMatch| library.if_read(line.id()).is_none();
    for theirs in entries.iter_mut().flat_map(|entry| &mut entry.lines).filter(is_new) {
        let alike = unclaimed.entry(key(theirs)).or_default();
        let is_it = |ours: &&SavedMatch| {
            ours.covers(theirs) && theirs.covers(ours) && ours.players == theirs.players
        };
        if let Some(at) = alike.iter().position(is_it) {
            theirs.id = alike.swap_remove(at).id;
        }
    }
}
