//! A move cut into beats.

use std::cmp::Ordering;

use mancala_art::{Fill, Sound};
use mancala_rules::{CaptureKind, Place, Position, Step};

use super::beat::{Beat, Moment, NOTICE, STAGGER};
use super::caption::Caption;
use super::relay::Relay;
use super::stones::Stones;

/// Seconds at normal speed.
pub const LIFT: f32 = 0.24;
pub const FIRST_DROP: f32 = 0.25;
const QUICKEST_DROP: f32 = 0.03;
/// For words that no moving stone illustrates.
const READ: f32 = 3.0 * NOTICE;
const GATHER: f32 = 0.7;
/// Each drop takes this share of the time of the one before.
const QUICKENING: f32 = 0.94;
/// The last sweep takes this much longer for each stone, up to a limit, so that it can be counted.
const COUNT_ONE: f32 = 0.07;
const LONGEST_COUNT: f32 = 1.4;

/// The beats for the steps of a move from `position`, which is the `nth` of its turn. `stones` ends
/// as they leave it.
pub fn beats_of(position: &Position, nth: u8, steps: &[Step], stones: &mut Stones) -> Vec<Beat> {
    let mut beats: Vec<Beat> = Vec::new();
    let mut drop_seconds = FIRST_DROP;
    let (mut lifted, mut fallen) = (None, Vec::new());
    let mut relay = Relay::default();
    for group in steps.chunk_by(are_one_capture) {
        let before = stones.clone();
        group.iter().for_each(|&step| stones.apply(step));
        let sows_on = relay.follow(group[0], beats.len());
        let caption = position.turn().and_then(|mover| Caption::of(group, mover));
        let caption = caption.or(relay.caption());
        match group[0] {
            Step::Lift { from, .. } => (lifted, fallen) = (Some(from), Vec::new()),
            // A stone that is left behind in its own pit is no step on the way.
            Step::Drop { into } if lifted.take() != Some(into) => fallen.push(into),
            _ => {}
        }
        let pause = |stones: &Stones| Beat {
            caption,
            fallen: fallen.clone(),
            ..Beat::pause(stones, position.turn())
        };
        let beat = pause(stones);
        let changed = |way| {
            let places = position.board().places();
            places.filter(|&place| stones.count(place).cmp(&before.count(place)) == way).collect()
        };
        if sows_on {
            // Light the pit that is about to be lifted, and say why.
            let seconds = 2.0 * NOTICE * relay.haste();
            beats.push(Beat { seconds, lit: changed(Ordering::Less), ..pause(&before) });
        }
        let beat = match group[0] {
            Step::Lift { .. } => Beat { seconds: LIFT * drop_seconds / FIRST_DROP, ..beat },
            Step::Drop { into } => {
                let seconds = drop_seconds;
                drop_seconds = (drop_seconds * QUICKENING).max(QUICKEST_DROP);
                let sound = Some(Sound::Drop(Fill::of(before.count(into))));
                Beat { seconds, sound, lit: vec![into], ..beat }
            }
            Step::ExtraTurn => {
                let moment = position.turn().map(|side| (Moment::ExtraTurn(side), 0.0..1.0));
                Beat { seconds: FIRST_DROP, sound: Some(Sound::ExtraTurn(nth)), moment, ..beat }
            }
            // This happens on most moves, so it makes no fuss.
            Step::Capture { kind: CaptureKind::ClaimedPit, .. } => {
                let (sound, lit) = (Some(Sound::Drop(Fill::Few)), changed(Ordering::Greater));
                Beat { stagger: STAGGER, sound, lit, ..beat }
            }
            // The sowing goes on, and they may be either player's, so the count shows at the store.
            Step::Capture { from, by, kind: CaptureKind::Four, .. } => {
                let seconds = NOTICE * relay.haste();
                beats.push(Beat { seconds, lit: vec![from], ..pause(&before) });
                let count = Moment::Count { to: by, before: before.count(Place::Store(by)) };
                let (sound, lit) = (Some(Sound::Capture), changed(Ordering::Greater));
                let moment = Some((count, 0.0..1.0));
                let flight =
                    Beat { stagger: STAGGER, sound, lit, moment: moment.clone(), ..pause(stones) };
                beats.push(Beat { seconds: GATHER * relay.haste(), ..flight });
                Beat { seconds, moment, ..beat }
            }
            // Light the pits that are about to be emptied and say why, then let the stones fly.
            Step::Capture { from: at, by, .. } => {
                let stones = stones.count(Place::Store(by)) - before.count(Place::Store(by));
                let part = |part| Some((Moment::Capture { at, by, stones }, part));
                let (lit, noticed) = (changed(Ordering::Less), NOTICE / (NOTICE + GATHER));
                beats.push(Beat { lit, moment: part(0.0..noticed), ..pause(&before) });
                let (sound, lit, moment) =
                    (Some(Sound::Capture), changed(Ordering::Greater), part(noticed..1.0));
                Beat { seconds: GATHER, stagger: STAGGER, sound, lit, moment, ..beat }
            }
            // The same, but one stone after another, and the total stands for a moment.
            Step::Sweep { stones: swept, to, .. } => {
                beats.push(Beat { lit: changed(Ordering::Less), ..pause(&before) });
                let sweep = Moment::Count { to, before: before.count(Place::Store(to)) };
                let counting = (COUNT_ONE * f32::from(swept)).min(LONGEST_COUNT);
                let seconds = counting + NOTICE;
                beats.push(Beat {
                    seconds,
                    stagger: counting / seconds,
                    sound: Some(Sound::Capture),
                    lit: changed(Ordering::Greater),
                    moment: Some((sweep, 0.0..1.0)),
                    ..pause(stones)
                });
                Beat { moment: Some((sweep, 1.0..1.0)), ..beat }
            }
            // The turn is seen to reach the empty row.
            Step::Pass { side } => {
                let lit = position.board().pits().map(|pit| Place::Pit(side, pit)).collect();
                let sound = (position.turn() != Some(side)).then_some(Sound::ExtraTurn(nth));
                Beat { seconds: READ, mover: Some(side), sound, lit, ..beat }
            }
            Step::Spare { .. } | Step::CutShort | Step::Repetition => {
                Beat { seconds: READ, ..beat }
            }
            Step::Claim { .. } => beat,
        };
        beats.push(beat);
    }
    relay.finish(&mut beats);
    beats
}

fn are_one_capture(a: &Step, b: &Step) -> bool {
    let capture = |step: &Step| match *step {
        Step::Capture { by, kind, .. } => Some((by, kind)),
        _ => None,
    };
    capture(a).is_some() && capture(a) == capture(b)
}
