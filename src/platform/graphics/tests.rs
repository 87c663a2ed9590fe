//! Draws with egui on a real device, which may be a software one, into a picture.

use std::sync::{Arc, Mutex};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::{CachedPipelineState, Pipeline, PipelineCache, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::winit::WinitPlugin;
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui,
};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// What the canvas is covered with.
#[derive(Resource)]
struct Cloth(egui::TextureHandle);

struct Canvas {
    app: App,
    image: Handle<Image>,
}

impl Canvas {
    fn new() -> Canvas {
        let bevy = super::configure(DefaultPlugins.build())
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((bevy, EguiPlugin::default())).add_systems(EguiPrimaryContextPass, paint);
        app.world_mut().resource_mut::<EguiGlobalSettings>().enable_ime = false;
        let image = Image::new_target_texture(64, 64, TextureFormat::Rgba8UnormSrgb, None);
        let image = app.world_mut().add_asset(image);
        app.world_mut().spawn((Camera2d, RenderTarget::Image(image.clone().into())));
        app.finish();
        app.cleanup();
        app.update();
        let mut canvas = Canvas { app, image };
        canvas.cover(RED);
        canvas
    }

    fn cover(&mut self, colour: [u8; 4]) {
        let world = self.app.world_mut();
        let context =
            world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
        let pixel = egui::ColorImage::from_rgba_unmultiplied([1, 1], &colour);
        world.insert_resource(Cloth(context.load_texture("cloth", pixel, default())));
    }

    fn lose_device(&self) {
        let device = self.app.world().resource::<RenderDevice>().wgpu_device();
        device.destroy();
        // Unlike a real loss, this one is reported only once the device is idle.
        let _ = device.poll(wgpu::PollType::wait_indefinitely());
    }

    fn first_pixel(&mut self) -> Vec<u8> {
        (0..8).for_each(|_| self.app.update());
        let pixels = Arc::new(Mutex::new(None));
        let taken = pixels.clone();
        self.app.world_mut().spawn(Screenshot::image(self.image.clone())).observe(
            move |shot: On<ScreenshotCaptured>| *taken.lock().unwrap() = shot.image.data.clone(),
        );
        let pixels = (0..1000).find_map(|_| {
            self.app.update();
            pixels.lock().unwrap().take()
        });
        pixels.expect("a picture")[..4].to_vec()
    }
}

fn paint(mut contexts: EguiContexts, cloth: If<Res<Cloth>>) -> Result {
    let painter = contexts.ctx_mut()?.debug_painter();
    let whole = egui::Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
    painter.image(cloth.0.0.id(), painter.clip_rect(), whole, egui::Color32::WHITE);
    Ok(())
}

#[test]
fn drawing_compiles_no_compute_shader() {
    let mut canvas = Canvas::new();
    assert_eq!(canvas.first_pixel(), RED);
    let cache = canvas.app.sub_app(RenderApp).world().resource::<PipelineCache>();
    let compute = cache.pipelines().filter(|pipeline| {
        matches!(pipeline.state, CachedPipelineState::Ok(Pipeline::ComputePipeline(_)))
    });
    assert_eq!(compute.count(), 0);
}

#[test]
fn drawing_goes_on_after_the_device_is_lost() {
    let mut canvas = Canvas::new();
    assert_eq!(canvas.first_pixel(), RED);
    canvas.lose_device();
    assert_eq!(canvas.first_pixel(), RED);
}

#[test]
fn a_picture_that_arrives_during_recovery_is_drawn() {
    let mut canvas = Canvas::new();
    assert_eq!(canvas.first_pixel(), RED);
    canvas.lose_device();
    canvas.cover(BLUE);
    assert_eq!(canvas.first_pixel(), BLUE);
}
