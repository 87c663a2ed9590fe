//! How egui's painting reaches the screen: through Bevy's renderer, or in a browser through the page.

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

#[cfg(not(target_family = "wasm"))]
pub fn plugin(app: &mut App) {
    use bevy::asset::AssetEventSystems;
    use bevy::camera::visibility::VisibilitySystems::*;
    use bevy_egui::EguiPostUpdateSet::PostProcessOutput;

    // Our shader binds one texture at a time, which every graphics card can do.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        // Otherwise a new texture may be missing from its first frame, which can be the last.
        .configure_sets(PostUpdate, PostProcessOutput.before(AssetEventSystems));

    // The world holds one camera and nothing for it to see, so there is nothing to cull.
    let culling = (
        CalculateBounds,
        UpdateFrusta,
        VisibilityPropagate,
        CheckVisibility,
        MarkNewlyHiddenEntitiesInvisible,
    );
    app.configure_sets(PostUpdate, culling.run_if(|| false));

    let shader = Shader::from_wgsl(include_str!("../../assets/shaders/egui.wgsl"), "egui.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let replaced = shaders.insert(&bevy_egui::render::EGUI_SHADER_HANDLE, shader);
    replaced.expect("a UUID handle is always valid");
}

#[cfg(target_family = "wasm")]
pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
}

/// The camera that carries egui's context.
pub fn camera() -> impl Bundle {
    #[cfg(not(target_family = "wasm"))]
    return (Camera2d, Msaa::Off);
    #[cfg(target_family = "wasm")]
    bevy_camera::Camera::default()
}
