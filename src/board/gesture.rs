//! What a finger or the mouse is doing on the board.

use bevy_egui::egui::{Context, Event, PointerButton, Pos2};
use mancala_rules::Place;

use super::placement::Placement;
use crate::widgets::{TOUCH, is_covered, takes_taps};

/// Points that the board may move under a press before the press counts as a scroll.
const SCROLL_SLOP: f32 = 12.0;

/// Seconds between the two presses of a slow double tap.
const DOUBLE_TAP: f64 = 0.55;
/// Nobody answers the end of a sowing within these seconds, so such a tap was meant to skip it.
const REACTION: f64 = 0.15;

#[derive(Default)]
pub struct Gesture {
    pressed: Option<Press>,
    /// Where and when the latest tap that skipped, or that followed one at once, came down.
    skip: Option<(Pos2, f64)>,
    /// When stones last moved.
    moved: Option<f64>,
}

/// A press that is still down, and where the board was when it began.
struct Press {
    place: Place,
    board_corner: Pos2,
}

#[derive(Default)]
pub struct Reading {
    pub skip: bool,
    /// Pressed and released on the same place.
    pub tapped: Option<Place>,
    /// Under the finger that pressed it.
    pub held: Option<Place>,
    pub hovered: Option<Place>,
}

impl Gesture {
    pub fn let_go(&mut self) {
        self.pressed = None;
    }

    /// Whether a press belongs to an attempt to skip, though the stones are at rest by now.
    fn is_late_skip(&self, at: Pos2, now: f64) -> bool {
        self.moved.is_some_and(|moved| now - moved < REACTION)
            || self
                .skip
                .is_some_and(|(skip, time)| now - time < DOUBLE_TAP && skip.distance(at) < TOUCH)
    }

    /// A press that begins while the board is `busy` only skips, however long it is held.
    pub fn read(&mut self, ctx: &Context, placement: &Placement, busy: bool) -> Reading {
        let (layout, is_expected) = (&placement.layout, takes_taps(ctx, "board"));
        let (mut reading, now) = (Reading::default(), ctx.input(|input| input.time));
        self.moved = if busy { Some(now) } else { self.moved };
        let board_corner = layout.outline.rect.min;
        // A board that has scrolled or turned is no longer under the finger that pressed it.
        let moved = |press: &Press| press.board_corner.distance(board_corner) > SCROLL_SLOP;
        if self.pressed.as_ref().is_some_and(moved) {
            self.pressed = None;
            return reading;
        }
        let is_bare = |point| placement.clip.contains(point) && !is_covered(ctx, point);
        let place_at = |point| layout.place_at(point).filter(|_| is_bare(point));
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    let began = self.pressed.take().map(|press| press.place);
                    if !pressed {
                        reading.tapped = began.filter(|&place| place_at(pos) == Some(place));
                    } else if busy || self.is_late_skip(pos, now) {
                        reading.skip |= layout.outline.rect.expand(layout.pitch).contains(pos);
                        self.skip = Some((pos, now));
                    } else if is_expected {
                        self.pressed = place_at(pos).map(|place| Press { place, board_corner });
                    }
                }
                Event::PointerGone => self.pressed = None,
                _ => {}
            }
        }
        let (pointer, down) =
            ctx.input(|input| (input.pointer.hover_pos(), input.pointer.any_down()));
        let under = pointer.and_then(place_at);
        reading.held = under.filter(|_| under == self.pressed.as_ref().map(|press| press.place));
        reading.hovered = under.filter(|_| !down);
        reading
    }
}
