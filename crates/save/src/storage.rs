//! A place that holds named files: a folder, or a browser's storage.

use std::io;

/// Larger files are refused without being read whole.
pub const LARGEST_FILE: usize = 16 << 20;

pub trait Storage: Send + Sync {
    /// The file's bytes, or `None` if there is no such file. It may stop reading once it has more
    /// than [`LARGEST_FILE`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file at once: after a crash it holds either the old text or the new.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// It is no failure if there is no such file.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Moves the file, unchanged, to a name that nothing else uses, and returns that name.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Takes the sole right to write, for as long as this value lives. `false` means that another
    /// window has it.
    fn claim(&mut self) -> io::Result<bool>;
}
