//! Statistical studies of the computer's traps and openings, and the coach's tips. They take too long for the
//! tests, so `scripts/studies` runs them, whenever the engine changes.

mod openings;
mod searched_tips;
mod solved_tips;
#[path = "../../tests/coach/support.rs"]
mod support;
mod traps;
