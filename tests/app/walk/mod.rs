//! Two seeded random walks through the whole app. The monkey taps anything at all. The household
//! does what people do, and the app is compared with a plain model after each of its steps.
//!
//! `MANCALA_WALKS=0..250 cargo test --test app walk -- --nocapture` takes those seeds, each for 400
//! steps. A seed decides the steps, but not the moments at which the computer and a friend answer.

mod checks;
mod household;
mod model;
mod monkey;

use std::collections::BTreeMap;
use std::ops::Range;

/// How often each thing has happened.
type Seen = BTreeMap<&'static str, usize>;

fn seeds(usual: Range<u64>) -> Range<u64> {
    std::env::var("MANCALA_WALKS").map_or(usual, |seeds| {
        let (first, end) = seeds.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    })
}
