//! What a finger or the mouse is doing on the board.

use bevy_egui::egui::{Context, Event, PointerButton, Pos2};
use mancala_rules::Place;

use super::placement::Placement;
use crate::widgets::{is_covered, takes_taps};

/// Points that the board may move under a press before the press counts as a scroll.
const SCROLL_SLOP: f32 = 12.0;

#[derive(Default)]
pub struct Gesture {
    pressed: Option<Press>,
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
    /// A press that begins while the board is `busy` only skips, however long it is held.
    pub fn read(&mut self, ctx: &Context, placement: &Placement, busy: bool) -> Reading {
        let (layout, is_expected) = (&placement.layout, takes_taps(ctx, "board"));
        let mut reading = Reading::default();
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
                    } else if busy {
                        reading.skip |= layout.outline.rect.expand(layout.pitch).contains(pos);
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
