//! A storage for tests.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use mancala_save::{Library, Opened, SaveData, SaveWriter, SavedGame, Storage, Tally};

/// Files in memory, which count their reads and can lose power.
#[derive(Clone, Default)]
pub struct Memory(pub Arc<Mutex<Files>>);

#[derive(Default)]
pub struct Files {
    pub texts: BTreeMap<String, Vec<u8>>,
    pub reads: usize,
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
        if let Some(left) = &mut files.writes_left {
            *left = left.checked_sub(1).ok_or_else(|| io::Error::other("no power"))?;
        }
        files.texts.insert(name.into(), text.into());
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

    /// One run of the app, which loses power after `writes` writes.
    pub fn run(&self, writes: usize, change: impl FnOnce(&mut SaveData, &mut Library)) {
        self.0.lock().unwrap().writes_left = Some(writes);
        let Opened { save, mut library, mut writer, .. } = SaveWriter::open(Box::new(self.clone()));
        let mut save = save.unwrap_or_default();
        change(&mut save, &mut library);
        writer.queue_save(save, &mut library);
        writer.next_batch().unwrap().write();
        self.0.lock().unwrap().writes_left = None;
    }

    /// Every game, latest first, and the results.
    pub fn contents(&self) -> (Vec<SavedGame>, Vec<Tally>) {
        let opened = Opened::read_only(Box::new(self.clone())).unwrap();
        let save = opened.save.unwrap_or_default();
        let games = Vec::from_iter(opened.library.games(&save.current).cloned());
        let results = Tally::all(&save.earlier_results, games.iter());
        (games, results)
    }
}
