//! Requests on a desktop: the clipboard, the downloads folder and the system's file dialog.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use bevy_egui::EguiClipboard;
use directories::UserDirs;

use crate::platform::opened_file;
use crate::platform::requests::{Delivery, PlatformRequest, deliver};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (run_requests, open_dropped));
}

fn run_requests(
    mut requests: MessageReader<PlatformRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) | PlatformRequest::Share(text) => {
                // The clipboard reports a failure only to the log, so it is read back.
                clipboard.set_text(text);
                let copied = clipboard.get_text().is_some_and(|held| held == *text);
                deliver(if copied { Delivery::Copied } else { Delivery::NotCopied });
            }
            PlatformRequest::Visit(_) => {}
            PlatformRequest::Paste => {
                deliver(Delivery::Text(clipboard.get_text().unwrap_or_default().into()))
            }
            PlatformRequest::Save { name, text } => {
                let saved = downloads().and_then(|folder| write_new(&folder, name, text));
                deliver(saved.map_or_else(Delivery::failed, Delivery::Saved));
            }
            PlatformRequest::Open => choose_file(),
        }
    }
}

fn choose_file() {
    let mut dialog = rfd::AsyncFileDialog::new();
    if let Ok(folder) = downloads() {
        dialog = dialog.set_directory(folder);
    }
    let chosen = dialog.pick_file();
    let open = async {
        if let Some(file) = chosen.await {
            opened_file::deliver(file.path());
        }
    };
    IoTaskPool::get().spawn(open).detach();
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened_file::deliver(path_buf);
        }
    }
}

fn downloads() -> io::Result<PathBuf> {
    let user = UserDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let folder = user.download_dir().filter(|folder| folder.is_dir());
    Ok(folder.unwrap_or(user.home_dir()).into())
}

/// Numbers the name rather than replace a file.
fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (2..10_000).map(|number| format!("{stem}-{number}{ending}"));
    for name in std::iter::once(name.into()).chain(numbered) {
        let path = folder.join(name);
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_twice_keeps_both_files() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] =
            ["a", "b"].map(|text| write_new(folder.path(), "game.txt", text).unwrap());
        assert_eq!(second, folder.path().join("game-2.txt"));
        assert_eq!([first, second].map(|path| std::fs::read(path).unwrap()), [b"a", b"b"]);
    }
}
