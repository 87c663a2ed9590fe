//! The real binary in a real window, on a display of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use mancala_play::{Ending, Terms};
use mancala_rules::Side;
use mancala_save::{Folder, GameView, Opened};
use tempfile::TempDir;

use crate::harness::Setup;

/// Killed, with no chance to tidy up, when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desk {
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desk {
    fn new() -> Desk {
        let mut xvfb = Command::new("Xvfb");
        // A display that resets when its last window is killed may refuse the next one.
        xvfb.args(["-noreset", "-displayfd", "1", "-screen", "0", "640x480x24"]);
        let mut server =
            xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Desk {
            _server: Process(server),
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
        }
    }

    fn open(&self, flags: &[&str]) -> Process {
        let mut app = mancala(flags);
        app.args(["--size", "560x320", "--data-dir"]).arg(self.folder.path());
        Process(app.env("DISPLAY", &self.display).env("RUST_LOG", "error").spawn().unwrap())
    }

    /// Repeats an `xdotool` action on the window until the save holds `moves`. Repeating is
    /// harmless, as the pit is then empty and it is still the same player's turn.
    fn repeat(&self, action: &str, moves: &[u8]) {
        let began = Instant::now();
        while self.moves() != moves {
            assert!(
                began.elapsed() < Duration::from_secs(180),
                "{:?} after {action}",
                self.moves()
            );
            let script = format!("search --name ^Mancala$ windowfocus {action}");
            let mut xdotool = Command::new("xdotool");
            xdotool.args(script.split(' ')).env("DISPLAY", &self.display).output().unwrap();
            std::thread::sleep(Duration::from_millis(400));
        }
    }

    fn moves(&self) -> Vec<u8> {
        self.current().game.moves().iter().map(|pit| pit.number()).collect()
    }

    fn current(&self) -> GameView {
        let opened = Opened::read_only(Box::new(Folder::new(Some(self.folder.path().into()))));
        let save = opened.save.unwrap_or_default();
        save.current.latest().view(&save.roster)
    }
}

fn mancala(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command.args(flags).current_dir(std::env::temp_dir());
    command
}

#[test]
fn a_click_survives_a_kill_and_the_game_goes_on() {
    let desk = Desk::new();
    let app = desk.open(&["--vs", "friend", "--position", "1,1,4,1,1,0/1,1,1,1,1,1 0 0 S"]);
    desk.repeat("mousemove --window %1 250 195 click 1", &[3]);
    drop(app);

    let _app = desk.open(&[]);
    desk.repeat("key 6", &[3, 6]);
}

#[test]
fn a_clock_runs_out_in_a_window_that_nobody_touches() {
    let desk = Desk::new();
    let mut setup = Setup::game("kalah", "friend");
    setup.launch.initial_game.as_mut().unwrap().game.play("1".parse().unwrap()).unwrap();
    let setup = setup.on_terms(Terms { clock: "8+0".parse().ok(), ..Terms::default() });
    for file in std::fs::read_dir(setup.path()).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), desk.folder.path().join(file.file_name())).unwrap();
    }
    let (_app, began) = (desk.open(&[]), Instant::now());
    while desk.current().ending() != Some(Ending::OutOfTime(Side::North)) {
        assert!(began.elapsed() < Duration::from_secs(180), "the clock has stopped");
        std::thread::sleep(Duration::from_millis(400));
    }
}

#[test]
fn bad_flags_and_a_missing_display_are_explained() {
    for (flags, code, cause) in [
        (&[][..], 1, "no display"),
        (&["--rules", "chess"], 2, "unknown game `chess`"),
        (&["--vs", "nobody"], 2, "friend, easy, medium, hard or a level"),
        (&["--position", "4,4"], 2, "a position is"),
        (&["--size", "0x0"], 2, "a size is like"),
    ] {
        let output = mancala(flags).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_display_that_does_not_answer_is_explained() {
    let nowhere = TempDir::new().unwrap();
    let output =
        mancala(&[]).env("WAYLAND_DISPLAY", nowhere.path().join("socket")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}
