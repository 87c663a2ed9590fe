//! The one order in which a frame runs.

use bevy::app::MainScheduleOrder;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

/// The way that a change flows. Up to `Save` it runs in `PreUpdate`, so that Bevy changes the
/// screen in the same frame; the rest runs in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    /// What was pressed in the last frame becomes intents and requests.
    Input,
    Players,
    Settings,
    /// The computer and the online seat add their intents.
    Seats,
    Navigate,
    /// Intents change the game and the library.
    Game,
    /// The change is stored. A move is shown only once that is done.
    Save,
    /// Screens tell their boards what to show.
    Present,
    Animate,
    Sound,
}

/// The layers of egui's pass, back to front. They read state and send messages.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Cloth,
    Screen,
    Dialog,
    Notice,
    /// Boards read the player's touch last, when it is known what lies over them.
    Touch,
}

pub fn plugin(app: &mut App) {
    use {Flow::*, Layer::*};
    app.configure_sets(PreUpdate, (Input, Players, Settings, Seats, Navigate, Game, Save).chain())
        .configure_sets(Update, (Present, Animate, Sound).chain())
        .configure_sets(EguiPrimaryContextPass, (Cloth, Screen, Dialog, Notice, Touch).chain())
        .add_systems(Last, stay_awake.run_if(has_requests));
    // Nothing here runs in fixed steps, so messages need not wait for one either.
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.labels.retain(|label| *label != RunFixedMainLoop.intern());
    app.world_mut().resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

/// For each kind of request, whether one has been sent in this frame.
#[derive(Resource, Default)]
struct Requests(Vec<fn(&World) -> bool>);

fn has_requests(world: &World) -> bool {
    world.resource::<Requests>().0.iter().any(|is_waiting| is_waiting(world))
}

pub trait AddRequest {
    /// Adds a message that keeps the app awake until it has been read.
    fn add_request<M: Message>(&mut self) -> &mut Self;
}

impl AddRequest for App {
    fn add_request<M: Message>(&mut self) -> &mut App {
        let is_waiting = |world: &World| {
            world.resource::<Messages<M>>().iter_current_update_messages().len() > 0
        };
        self.world_mut().get_resource_or_init::<Requests>().0.push(is_waiting);
        self.add_message::<M>()
    }
}

pub fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
