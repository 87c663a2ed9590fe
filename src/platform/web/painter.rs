//! Hands egui's meshes to the page to draw. The app paints nothing else, and Bevy's renderer would
//! be most of the download and of the wait for the first frame.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_camera::{Camera, RenderTargetInfo};
use bevy_egui::egui::epaint::{ClippedPrimitive, ImageDelta, Primitive, ViewportInPixels};
use bevy_egui::egui::{ImageData, TextureId};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, EguiRenderOutput};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./painter.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTexture)]
    fn set_texture(id: u64, corner: Option<&[usize]>, width: usize, height: usize, pixels: &[u8]);
    #[wasm_bindgen(js_name = freeTexture)]
    fn free_texture(id: u64);
    #[wasm_bindgen(js_name = beginFrame)]
    fn begin_frame(width: u32, height: u32, pixels_per_point: f32);
    #[wasm_bindgen(js_name = drawMesh)]
    fn draw_mesh(texture: u64, clip: &[i32], vertices: &[u8], indices: &[u32]);
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, fit_camera.before(EguiPreUpdateSet::InitContexts))
        .add_systems(PostUpdate, paint.in_set(EguiPostUpdateSet::PostProcessOutput));
}

/// egui takes its size from the camera, which only a renderer would keep up to date.
fn fit_camera(window: Single<&Window, With<PrimaryWindow>>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
}

fn paint(egui: Single<(&mut EguiRenderOutput, &EguiOutput, &Camera)>) {
    let (mut output, &EguiOutput { pixels_per_point, .. }, camera) = egui.into_inner();
    for (id, changes) in output.textures_delta.set.drain() {
        changes.iter().for_each(|change| upload(id, change));
    }
    let size = camera.physical_target_size().unwrap_or_default().max(UVec2::ONE);
    begin_frame(size.x, size.y, pixels_per_point);
    for ClippedPrimitive { clip_rect, primitive } in &output.paint_jobs {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let clip = ViewportInPixels::from_points(clip_rect, pixels_per_point, size.into());
        let clip = [clip.left_px, clip.from_bottom_px, clip.width_px, clip.height_px];
        let vertices = bytemuck::cast_slice(&mesh.vertices);
        draw_mesh(number(mesh.texture_id), &clip, vertices, &mesh.indices);
    }
    output.textures_delta.free.drain().map(number).for_each(free_texture);
}

fn upload(id: TextureId, ImageDelta { image: ImageData::Color(image), pos, .. }: &ImageDelta) {
    let corner = pos.as_ref().map(|corner| &corner[..]);
    set_texture(number(id), corner, image.width(), image.height(), image.as_raw());
}

/// Only a renderer makes `User` textures, so the two kinds cannot clash.
fn number(id: TextureId) -> u64 {
    let (TextureId::Managed(number) | TextureId::User(number)) = id;
    number
}
