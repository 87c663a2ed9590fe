//! Finds a graphics device. Bevy's own search gives OpenGL no display, so Mesa could not draw.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, Limits,
    MemoryHints, PowerPreference, RequestAdapterOptions,
};

/// The first graphics card that works, or failing that the first software renderer. Vulkan, Metal
/// and Direct3D come before OpenGL.
pub fn find(world: &World, shunned: Backends) -> Result<RenderResources, String> {
    let allowed = Backends::from_env().unwrap_or(Backends::all()) - shunned;
    let (mut software, mut causes) = (None, Vec::new());
    for backends in [Backends::PRIMARY, Backends::GL] {
        match block_on(open(world, backends & allowed)) {
            Ok(found) if found.2.device_type != DeviceType::Cpu => return Ok(found),
            Ok(found) => software = software.or(Some(found)),
            Err(cause) => causes.push(cause),
        }
    }
    software.ok_or_else(|| causes.join("\n"))
}

async fn open(world: &World, backends: Backends) -> Result<RenderResources, String> {
    let display = world.get_resource::<DisplayHandleWrapper>();
    let instance = Instance::new(InstanceDescriptor {
        backends,
        // By default wgpu compiles compute shaders of its own, to check calls that we never make.
        flags: InstanceFlags::empty().with_env(),
        display: display.map(|display| Box::new(display.0.clone()) as _),
        ..InstanceDescriptor::new_without_display_handle_from_env()
    });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let wanted = RequestAdapterOptions { power_preference, ..default() };
    let adapter = instance.request_adapter(&wanted).await.map_err(|cause| cause.to_string())?;
    let needs = DeviceDescriptor {
        // No more than a browser gives. With more, Bevy compiles compute shaders that it never
        // runs for us, and PowerVR's driver ends the app over them.
        required_limits: Limits::downlevel_webgl2_defaults()
            .using_resolution(adapter.limits())
            .or_worse_values_from(&adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) =
        adapter.request_device(&needs).await.map_err(|cause| cause.to_string())?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
