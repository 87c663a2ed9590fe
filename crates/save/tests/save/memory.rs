//! A storage for tests.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use mancala_play::{Match, Score, Terms};
use mancala_rules::{Game, Position, Side};
use mancala_save::{
    Batch, GameView, Library, MatchId, Opened, Participant, SaveData, SavedMatch, Storage, Tally,
};

/// Files in memory, which count their reads and can lose power.
#[derive(Clone, Default)]
pub struct Memory(pub Arc<Mutex<Files>>);

#[derive(Default)]
pub struct Files {
    pub texts: BTreeMap<String, Vec<u8>>,
    pub reads: usize,
    /// The most bytes that all files together may have.
    pub quota: Option<usize>,
    writes_left: Option<usize>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut files = self.0.lock().unwrap();
        files.reads += 1;
        Ok(files.texts.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let mut files = self.0.lock().unwrap();
        files.use_power()?;
        let others = files.texts.iter().filter(|(other, _)| *other != name).map(|(_, it)| it.len());
        if files.quota.is_some_and(|quota| others.sum::<usize>() + text.len() > quota) {
            return Err(io::Error::other("the storage is full"));
        }
        files.texts.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut files = self.0.lock().unwrap();
        files.use_power()?;
        files.texts.remove(name);
        Ok(())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let (texts, kept) = (&mut self.0.lock().unwrap().texts, format!("unreadable-{name}"));
        let text = texts.remove(name).unwrap();
        texts.insert(kept.clone(), text);
        Ok(kept)
    }

    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }
}

impl Memory {
    pub fn with(files: &[(&str, &str)]) -> Memory {
        let memory = Memory::default();
        files.iter().for_each(|(name, text)| memory.write(name, text).unwrap());
        memory
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.0.lock().unwrap().texts[name].clone()).unwrap()
    }

    /// The names of the library's files.
    pub fn pages(&self) -> Vec<String> {
        let files = self.0.lock().unwrap();
        files.texts.keys().filter(|name| name.starts_with("matches-")).cloned().collect()
    }

    /// One run of the app, which loses power after `writes` writes.
    pub fn run(&self, writes: usize, change: impl FnOnce(&mut SaveData, &mut Library)) {
        self.0.lock().unwrap().writes_left = Some(writes);
        let Opened { save, mut library, mut writer, .. } = Opened::claim(Box::new(self.clone()));
        let mut save = save.unwrap_or_default();
        change(&mut save, &mut library);
        library.update(&save.current);
        writer.queue_save(&save, &mut library);
        writer.next_batch().map(Batch::write);
        self.0.lock().unwrap().writes_left = None;
    }

    pub fn change(&self, change: impl FnOnce(&mut SaveData, &mut Library)) {
        self.run(usize::MAX, change);
    }

    pub fn opened(&self) -> (SaveData, Library) {
        let Opened { save, mut library, .. } = Opened::read_only(Box::new(self.clone()));
        library.read_all();
        (save.unwrap_or_default(), library)
    }

    /// Latest first.
    pub fn games(&self) -> Vec<GameView> {
        let (save, library) = self.opened();
        let mut games = Vec::from_iter(library.games());
        games.sort_by_key(|game| game.recency());
        games.into_iter().rev().map(|game| game.view(&save.roster)).collect()
    }

    /// The active player's, such as `kalah Ada/easy 3-1-7`.
    pub fn results(&self) -> Vec<String> {
        let (SaveData { roster, .. }, library) = self.opened();
        let tallies =
            Tally::all(roster.active().id(), &roster.active().earlier_results, library.games());
        let mut lines = Vec::from_iter(tallies.iter().map(|tally| {
            let [near, far] = tally.players.each_ref().map(|it| roster.name_of(it));
            let far = tally.opponent().level().map_or(far.into(), |level| level.to_string());
            let Score { wins, draws, losses } = tally.score;
            format!("{} {near}/{far} {wins}-{draws}-{losses}", tally.game)
        }));
        lines.sort();
        lines
    }
}

impl Files {
    fn use_power(&mut self) -> io::Result<()> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or_else(|| io::Error::other("no power"))?;
        }
        Ok(())
    }
}

/// A match of this one game against a guest, and so known by their name.
pub fn against(name: impl ToString, game: Game) -> SavedMatch {
    let play = Match::under_way(Terms::default(), Vec::new(), game.into());
    let players = [Participant::NAMELESS, Participant::Guest(name.to_string())];
    SavedMatch::of(MatchId::random(), players, Side::South, play)
}

/// The same after one move of Kalah.
pub fn begun(name: impl ToString) -> SavedMatch {
    against(name, Game::parse(Position::start(Default::default()), ["1"]).unwrap())
}
