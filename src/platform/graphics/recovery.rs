//! After a graphics error, starts again on a new device.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::view::{ExtractedWindows, WindowSurfaces};
use bevy::render::{RenderApp, RenderStartup};
use bevy::window::RequestRedraw;
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};
use wgpu::Backends;

use super::device;
use super::failure::Failure;

/// An error this long after the last is taken as new, and not as a failed recovery.
const FORGIVEN_AFTER: Duration = Duration::from_secs(60);
/// Bevy recovers a step a frame, and a still screen runs no frames.
const FRAMES_TO_RECOVER: u8 = 6;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover))
        .init_resource::<Recovery>()
        .add_systems(Update, see_it_through);
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, forget_egui_buffers);
}

#[derive(Resource, Default)]
struct Recovery {
    errors_in_a_row: u8,
    last_error: Duration,
    frames_left: u8,
}

impl Recovery {
    /// What to shun in looking for the next device, or `None` once it is time to give up.
    fn after_error(&mut self, failed: Backends, now: Duration) -> Option<Backends> {
        if now.saturating_sub(self.last_error) > FORGIVEN_AFTER {
            self.errors_in_a_row = 0;
        }
        let attempt = [Backends::empty(), failed].get(usize::from(self.errors_in_a_row)).copied();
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
    let failed = world.resource::<RenderAdapterInfo>().backend.into();
    let shunned = world.resource_mut::<Recovery>().after_error(failed, now);
    match shunned.and_then(|shunned| device::find(world, shunned).ok()) {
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

fn see_it_through(
    mut recovery: ResMut<Recovery>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if recovery.frames_left > 0 {
        recovery.frames_left -= 1;
        redraw.write(RequestRedraw);
        // Bevy drops a picture that arrives while it has no device. This sends each again.
        images.iter_mut().for_each(drop);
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
    fn errors_in_a_row_lead_to_another_backend_and_then_to_giving_up() {
        let (mut recovery, nothing) = (Recovery::default(), Backends::empty());
        let fail = |second| recovery.after_error(Backends::VULKAN, Duration::from_secs(second));
        let shunned = [0, 100, 101, 102].map(fail);
        assert_eq!(shunned, [Some(nothing), Some(nothing), Some(Backends::VULKAN), None]);
    }
}
