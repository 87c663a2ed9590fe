//! How long a frame takes on the processor while stones are sown: `cargo bench --bench frames`.
//!
//! It times all of the app's update, from input to triangles, without a graphics card.

#[path = "../tests/app/disk.rs"]
mod disk;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/app/harness.rs"]
mod harness;

use std::time::{Duration, Instant};

use harness::{DESKTOP, Harness, Setup, character};

const FRAME: Duration = Duration::from_micros(16_667);
const SOWINGS: usize = 8;

fn main() {
    println!("milliseconds a frame               median    99%   worst   move and save");
    for rules in ["kalah,seeds=6", "toguz"] {
        for opponent in ["friend", "hard"] {
            let (mut sowing, mut saving) =
                measure(Setup::game(rules, opponent).size(DESKTOP).in_full().start());
            let [median, nearly_worst, worst] =
                [0.5, 0.99, 1.0].map(|share| quantile(&mut sowing, share));
            let (case, saving) =
                (format!("{rules} against {opponent}"), quantile(&mut saving, 0.5));
            println!("{case:<34} {median:>6.2} {nearly_worst:>6.2} {worst:>7.2} {saving:>15.2}");
        }
    }
}

/// Times the frames of a long first move, over and over. Hard thinks meanwhile, if it is playing.
/// Returns those frames, and apart from them the frames that made and saved the move.
fn measure(mut app: Harness) -> (Vec<Duration>, Vec<Duration>) {
    app.context().disable_accesskit();
    let (mut sowing, mut saving) = (Vec::new(), Vec::new());
    for _ in 0..SOWINGS {
        app.type_keys("u ");
        app.queue_key(character('6'));
        app.frame();
        saving.push(timed_frame(&mut app));
        sowing.extend((0..80).map(|_| timed_frame(&mut app)));
    }
    (sowing, saving)
}

fn timed_frame(app: &mut Harness) -> Duration {
    let began = Instant::now();
    app.update(FRAME);
    let took = began.elapsed();
    std::thread::sleep(FRAME.saturating_sub(took));
    took
}

fn quantile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}
