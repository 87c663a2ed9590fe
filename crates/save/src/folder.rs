//! Storage in the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::{LARGEST_FILE, Storage};

pub struct Folder {
    /// `None` when the system names no data folder.
    path: Option<PathBuf>,
    /// The system drops the lock when the process ends, however it ends.
    lock: Option<File>,
}

impl Folder {
    /// The folder at `path`, or else the platform's data folder. Nothing is touched yet.
    pub fn new(path: Option<PathBuf>) -> Folder {
        let standard = || directories::ProjectDirs::from("", "", "Mancala");
        Folder { path: path.or_else(|| Some(standard()?.data_dir().into())), lock: None }
    }

    pub fn path(&self) -> io::Result<&Path> {
        let path = self.path.as_deref();
        path.ok_or_else(|| io::Error::other("the system has no data folder"))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path()?.join(name);
        match fs::metadata(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
            // Opening a pipe would wait for ever.
            Ok(found) if !found.is_file() => Err(io::Error::other(format!("{name} is not a file"))),
            Ok(_) => {
                let mut bytes = Vec::new();
                let mut file = File::open(path)?.take(LARGEST_FILE as u64 + 1);
                file.read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        let mut file = AtomicWriteFile::open(folder.join(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path()?.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            done => done,
        }
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let folder = self.path()?;
        let mut names = (1..10_000).map(|number| format!("unreadable-{number}-{name}"));
        let unused = names.find(|name| fs::symlink_metadata(folder.join(name)).is_err());
        let unused = unused.ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(folder.join(name), folder.join(&unused))?;
        Ok(unused)
    }

    fn claim(&mut self) -> io::Result<bool> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        let lock = options.create(true).append(true).read(true);
        let lock = lock.open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(false),
            // Where the file system has no locks, both windows save. Each changes only its own matches.
            Ok(()) | Err(TryLockError::Error(_)) => self.lock = Some(lock),
        }
        Ok(true)
    }
}
