//! Which taps a control takes. One that has just appeared under the finger takes none, since that
//! tap was meant for whatever was there before.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Context, Event, Id, Pos2, Response, Sense, Ui};

use super::events::is_action;
use super::{Egui, TOUCH};
use crate::flow::Layer;

/// Seconds for which a control counts as new: the gap in a slow double tap.
const NEW_FOR: f64 = 0.5;
/// A control that appears within these seconds of the player's action is its result.
const PROMPTLY: f64 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, follow_input.in_set(Layer::Cloth));
}

#[derive(Clone, Default)]
struct Taps {
    now: f64,
    window: Option<egui::Rect>,
    /// When the player last pressed something or turned the device.
    acted: f64,
    released: Option<Touch>,
    /// The latest press, and the release before it.
    pressed: Option<(Touch, Option<Touch>)>,
    /// The controls of this frame, and of the last.
    shown: HashMap<Id, Arrival>,
    earlier: HashMap<Id, Arrival>,
    covers: Vec<egui::Rect>,
}

#[derive(Clone, Copy)]
struct Touch {
    at: Pos2,
    time: f64,
}

#[derive(Clone, Copy)]
struct Arrival {
    time: f64,
    /// Whether the player brought it about, and so expects it.
    prompted: bool,
}

fn with_taps<T>(ctx: &Context, use_them: impl FnOnce(&mut Taps) -> T) -> T {
    ctx.data_mut(|data| use_them(data.get_temp_mut_or_default(Id::NULL)))
}

fn follow_input(egui: Res<Egui>) {
    let (time, events) = egui.input(|input| (input.time, input.events.clone()));
    let window = Some(egui.viewport_rect());
    with_taps(&egui, |taps| {
        taps.now = time;
        taps.earlier = std::mem::take(&mut taps.shown);
        taps.covers.clear();
        if std::mem::replace(&mut taps.window, window) != window || events.iter().any(is_action) {
            taps.acted = time;
        }
        for event in events {
            match event {
                Event::PointerButton { pos: at, pressed: true, .. } => {
                    taps.pressed = Some((Touch { at, time }, taps.released));
                }
                Event::PointerButton { pos: at, .. } => taps.released = Some(Touch { at, time }),
                _ => {}
            }
        }
    });
}

/// Whether the latest press could have been meant for the control called `name`. Ask in every frame
/// in which it is enabled.
pub fn takes_taps(ctx: &Context, name: impl Hash + Debug) -> bool {
    let id = Id::new(name);
    with_taps(ctx, |taps| {
        let new = Arrival { time: taps.now, prompted: taps.now - taps.acted < PROMPTLY };
        let arrival = *taps.earlier.get(&id).unwrap_or(&new);
        taps.shown.insert(id, arrival);
        let Some((press, before)) = taps.pressed else { return true };
        let repeats = before.is_some_and(|before| {
            before.at.distance(press.at) < TOUCH && arrival.time - before.time < PROMPTLY
        });
        press.time - arrival.time >= NEW_FOR || arrival.prompted && !repeats
    })
}

/// Whether a control was pressed. The same label in the same column is the same control, so Back
/// can be pressed twice in a row.
pub fn pressed(ui: &Ui, response: &Response, label: &str) -> bool {
    if !ui.is_enabled() || !response.sense.senses_click() {
        return false;
    }
    let takes_taps = takes_taps(ui.ctx(), (label, (response.rect.center().x / 16.0) as i32));
    response.clicked() && (takes_taps || !ui.input(|input| input.pointer.any_released()))
}

/// Keeps touches in `rect` from whatever was drawn there earlier.
pub fn cover(ui: &Ui, rect: egui::Rect) {
    ui.interact(rect, ui.id().with("cover"), Sense::CLICK);
    with_taps(ui.ctx(), |taps| taps.covers.push(rect));
}

pub fn is_covered(ctx: &Context, point: Pos2) -> bool {
    with_taps(ctx, |taps| taps.covers.iter().any(|cover| cover.contains(point)))
}
