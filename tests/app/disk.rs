//! A real folder that a test can watch, stall and fill up.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use mancala_save::{Folder, Storage};

#[derive(Default)]
pub struct Controls {
    /// Every write waits while this is held.
    pub gate: Mutex<()>,
    /// While this is set, no file can grow.
    pub is_full: Mutex<bool>,
    pub has_no_locks: Mutex<bool>,
    pub writes: Mutex<Vec<(String, ThreadId)>>,
}

pub struct Disk {
    folder: Folder,
    controls: Arc<Controls>,
}

impl Disk {
    pub fn new(path: &Path, controls: Arc<Controls>) -> Disk {
        Disk { folder: Folder::new(Some(path.into())), controls }
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        drop(self.controls.gate.lock());
        let is_full = *self.controls.is_full.lock().unwrap();
        if is_full && text.len() > self.read(name)?.unwrap_or_default().len() {
            return Err(io::Error::other("the storage is full"));
        }
        self.controls.writes.lock().unwrap().push((name.into(), thread::current().id()));
        self.folder.write(name, text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        self.folder.set_aside(name)
    }

    fn claim(&mut self) -> io::Result<bool> {
        if *self.controls.has_no_locks.lock().unwrap() { Ok(true) } else { self.folder.claim() }
    }
}
