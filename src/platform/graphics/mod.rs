//! Graphics outside the browser: a device that works, and what to do when it stops.

mod device;
mod failure;
mod recovery;
#[cfg(test)]
mod tests;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::{RenderApp, RenderPlugin, RenderStartup};

use failure::Failure;
pub use failure::report_renderer_panics;

/// Puts our renderer in the place of Bevy's.
pub fn configure(bevy: PluginGroupBuilder) -> PluginGroupBuilder {
    bevy.disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(plugin)
        // Pipelined rendering shows each frame one frame late, and the last before a sleep never.
        .disable::<PipelinedRenderingPlugin>()
}

fn plugin(app: &mut App) {
    let device = device::find(app.world(), wgpu::Backends::empty()).unwrap_or_else(|cause| {
        Failure::NoDriver.report(&cause);
        super::system::halt()
    });
    let rendering = RenderPlugin {
        render_creation: device.into(),
        // Otherwise the app could fall asleep before its first frame can be drawn.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    app.add_plugins((rendering, recovery::plugin));
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, |adapter: Res<RenderAdapterInfo>| {
        info!("drawing with {} on {} {}", adapter.backend, adapter.name, adapter.driver_info);
    });
}
