//! After a graphics error, starts again on a new device.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::view::{ExtractedWindows, WindowSurfaces};
use bevy::render::{RenderApp, RenderStartup};
use bevy::window::RequestRedraw;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};

use super::device::{self, MODERN_FIRST, OPENGL_FIRST};
use super::failure::Failure;

/// An error this long after the last is taken as new, and not as a failed recovery.
const FORGIVEN_AFTER: Duration = Duration::from_secs(60);
/// Bevy recovers a step a frame, and a still screen runs no frames.
const FRAMES_TO_RECOVER: u8 = 6;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover))
        .init_resource::<Recovery>()
        .add_systems(Last, stay_awake);
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, forget_egui_buffers);
}

#[derive(Resource, Default)]
struct Recovery {
    errors_in_a_row: u8,
    last_error: Duration,
    frames_left: u8,
}

impl Recovery {
    /// Where to look for the next device, or `None` once it is time to give up.
    fn after_error(&mut self, now: Duration) -> Option<[wgpu::Backends; 2]> {
        if now.saturating_sub(self.last_error) > FORGIVEN_AFTER {
            self.errors_in_a_row = 0;
        }
        let attempt = [MODERN_FIRST, OPENGL_FIRST].get(usize::from(self.errors_in_a_row)).copied();
        self.errors_in_a_row = self.errors_in_a_row.saturating_add(1);
        self.last_error = now;
        attempt.inspect(|_| self.frames_left = FRAMES_TO_RECOVER)
    }
}

fn recover(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    // A window takes one surface at a time.
    render_world.insert_resource(ExtractedWindows::default());
    render_world.insert_resource(WindowSurfaces::default());
    let now = world.resource::<Time<Real>>().elapsed();
    let order = world.resource_mut::<Recovery>().after_error(now);
    match order.and_then(|order| device::find(world, order).ok()) {
        Some(device) => {
            world.write_message(RequestRedraw);
            RenderErrorPolicy::Recover(device.into())
        }
        None => {
            Failure::Stopped.report(&format!("{:?}: {}", error.ty, error.description));
            RenderErrorPolicy::StopRendering
        }
    }
}

fn stay_awake(mut recovery: ResMut<Recovery>, mut redraw: MessageWriter<RequestRedraw>) {
    if recovery.frames_left > 0 {
        recovery.frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui would go on using what it made on the lost device.
fn forget_egui_buffers(world: &mut World) {
    world.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    world.insert_resource(EguiTransforms::default());
    world.insert_resource(EguiRenderData::default());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_in_a_row_lead_to_opengl_and_then_to_giving_up() {
        let mut recovery = Recovery::default();
        let attempts = [0, 100, 101, 102].map(|at| recovery.after_error(Duration::from_secs(at)));
        assert_eq!(attempts, [Some(MODERN_FIRST), Some(MODERN_FIRST), Some(OPENGL_FIRST), None]);
    }
}
