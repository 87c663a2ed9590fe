//! Linux, Windows and macOS: flags, a window and a data folder.

mod dialogs;
mod files;
mod flags;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;
use clap::error::ErrorKind;
use mancala_save::Folder;

pub use self::dialogs::{ask_for_line, halt, show_last_words};
use self::flags::Flags;
use super::launch::AddGame;
use super::{Launch, start};

/// Starts the app, and returns when its window closes.
pub fn run(add_game: AddGame) -> ExitCode {
    #[cfg(windows)]
    borrow_console();
    let flags = Flags::parse();
    let initial_game = flags.initial_game().unwrap_or_else(|cause| {
        clap::Error::raw(ErrorKind::InvalidValue, format!("--position: {cause}\n")).exit()
    });
    explain_missing_display();
    let folder = Folder::new(flags.data_dir);
    let window = window::open(flags.size, &folder);
    let launch = Launch { initial_game, online: flags.online.launch(&folder), ..default() };
    let mut app = start::app(add_game, window, launch, folder);
    match app.add_plugins((window::plugin, files::plugin)).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// Bevy panics when it finds no display. That is no bug, so say it plainly.
fn explain_missing_display() {
    let report_bug = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|text| text.starts_with("Failed to build event loop"))
        {
            eprintln!("error: there is no display: check DISPLAY or WAYLAND_DISPLAY");
            halt();
        }
        report_bug(panic);
    }));
}

/// The app opens no console, but answers `--help` and bad flags in the one that started it.
#[cfg(windows)]
#[expect(unsafe_code, reason = "a call to Windows")]
fn borrow_console() {
    const PARENT: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT);
}
