//! Linux, Windows and macOS: flags, a window and a data folder.

mod files;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;
use clap::error::ErrorKind;
use mancala_computer::Level;
use mancala_rules::{Game, NotationError, Position, Rules, Side};
use mancala_save::{Folder, Opponent, SavedGame};

use super::{AddGame, Launch};

const SMALLEST: UVec2 = UVec2::new(240, 240);
const LARGEST: UVec2 = UVec2::new(8192, 8192);

/// Play mancala. With none of --rules, --vs and --position, it opens on the saved game
#[derive(Parser)]
#[command(name = "mancala", version)]
struct Flags {
    /// Start this game, such as `mangala` or `kalah,seeds=3,empty-capture` [default: kalah]
    #[arg(long)]
    rules: Option<Rules>,

    /// Start a game against `friend`, `easy`, `medium` or `hard` [default: medium]
    #[arg(long, value_name = "OPPONENT")]
    vs: Option<Opponent>,

    /// Start from this position, taking the side to move
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,

    /// Where saves and settings live [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    #[command(flatten)]
    online: super::online::Flags,
}

impl Flags {
    fn initial_game(&self) -> Result<Option<SavedGame>, NotationError> {
        if self.rules.is_none() && self.vs.is_none() && self.position.is_none() {
            return Ok(None);
        }
        let rules = self.rules.unwrap_or_default();
        let start = match &self.position {
            Some(text) => Position::parse(rules, text)?,
            None => Position::start(rules),
        };
        let near = start.turn().unwrap_or(Side::South);
        let opponent = self.vs.unwrap_or(Opponent::Computer(Level::Medium));
        Ok(Some(SavedGame::new(Game::new(start), near, opponent)))
    }
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let size = width.trim().parse().ok().zip(height.trim().parse().ok());
    let size = size.map(UVec2::from).filter(|size| size.clamp(SMALLEST, LARGEST) == *size);
    size.ok_or_else(|| {
        format!("a size is like 1280x720, each from {} to {}", SMALLEST.x, LARGEST.x)
    })
}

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
    let mut app = super::app(add_game, window, launch, folder);
    match app.add_plugins((window::plugin, files::plugin)).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// Returns whether it asked, which it never does: a desktop's keyboard reaches egui.
pub fn ask_for_line(_question: &str, _text: &str, _reply: impl FnOnce(String)) -> bool {
    false
}

/// Shows `text` in a dialog, and then ends the app.
pub fn show_last_words(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Mancala").set_description(text).show();
    halt();
}

pub fn halt() -> ! {
    std::process::exit(1)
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
