//! Whether a large library slows the app: `cargo bench --bench library`.
//!
//! It runs the whole app without a graphics card, on a real folder in the system's temporary one.

#[path = "../tests/app/disk.rs"]
mod disk;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/app/harness.rs"]
mod harness;

use std::time::{Duration, Instant};

use harness::{Harness, Setup, character};

const RUNS: usize = 41;

fn main() {
    println!("median milliseconds   open   save a move   its frame   list every game");
    let mut setups = [10, 10_000].map(|games| {
        let mut app = Setup::game("kalah", "friend").with_games(games).in_full().start();
        // Each run takes the second move back, and times making it again.
        app.type_keys("31");
        (games, app.kill())
    });
    let mut times = setups.each_ref().map(|_| [const { Vec::new() }; 4]);
    // The two take turns, so that whatever else the machine does falls on both alike.
    for _ in 0..RUNS {
        for ((_, setup), [open, save, frame, list]) in setups.iter_mut().zip(&mut times) {
            let (mut app, took) = timed(|| setup.clone().start());
            open.push(took);
            app.type_keys("u ");
            app.queue_key(character('1'));
            app.frame();
            let ((first, ()), took) =
                timed(|| (timed(|| app.update(Duration::ZERO)).1, finish_saving(&mut app)));
            save.push(took);
            frame.push(first);
            app.tap("Menu");
            let library = app.reach("Library").unwrap();
            list.push(timed(|| read_library(&mut app, library)).1);
            *setup = app.kill();
        }
    }
    for ((games, _), times) in setups.iter().zip(times) {
        let [open, save, frame, list] = times.map(|mut times| {
            times.sort();
            times[RUNS / 2].as_secs_f64() * 1000.0
        });
        println!("{games:>6} games {open:>13.1} {save:>13.2} {frame:>11.2} {list:>17.1}");
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn finish_saving(app: &mut Harness) {
    assert!(app.is_saving());
    while app.is_saving() {
        app.update(Duration::ZERO);
    }
}

fn read_library(app: &mut Harness, link: bevy::math::Vec2) {
    app.tap_at(link);
    app.wait_for("games. Choose one");
}
