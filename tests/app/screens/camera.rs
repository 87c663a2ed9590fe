//! Pictures of the windowless app.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::epaint::{Mesh, Primitive};
use bevy_egui::egui::{Rect, TextureId};
use bevy_egui::{EguiManagedTextures, EguiOutput, EguiRenderOutput};
use mancala_raster::{Raster, Texture};
use mancala_rules::Rules;

use crate::harness::{Harness, Setup};

impl Harness {
    /// Writes the last frame as a PNG file, once any wood in it has been carved.
    pub fn screenshot(&mut self, path: impl AsRef<Path>) {
        self.wait("the wood", |app| !app.shows_a_sketch());
        let window = self.app.world().get::<Window>(self.window()).unwrap();
        let size = window.physical_size().to_array().map(|length| length as usize);
        let mut raster = Raster::new(size, self.pixels_per_point());
        self.meshes().for_each(|(mesh, texture, clip)| raster.draw(mesh, texture, clip));
        raster.save(path.as_ref()).unwrap();
    }

    fn pixels_per_point(&self) -> f32 {
        self.only::<EguiOutput>().pixels_per_point
    }

    fn shows_a_sketch(&self) -> bool {
        self.meshes().any(|(mesh, texture, _)| self.is_sketch(mesh, texture))
    }

    /// Whether it is one whole picture, stretched to stand in for a finer one.
    fn is_sketch(&self, mesh: &Mesh, texture: Texture) -> bool {
        let width = mesh.calc_bounds().width() * self.pixels_per_point();
        let is_picture = mesh.texture_id != TextureId::default() && mesh.vertices.len() == 4;
        is_picture && width > texture.size[0] as f32 + 2.0
    }

    fn meshes(&self) -> impl Iterator<Item = (&Mesh, Texture<'_>, Rect)> {
        let world = self.app.world();
        self.only::<EguiRenderOutput>().paint_jobs.iter().filter_map(|job| {
            let Primitive::Mesh(mesh) = &job.primitive else { return None };
            let mut textures = world.resource::<EguiManagedTextures>().iter();
            let (_, kept) =
                textures.find(|((_, id), _)| TextureId::Managed(*id) == mesh.texture_id)?;
            let image = world.resource::<Assets<Image>>().get(&kept.handle)?;
            let texture = Texture { size: kept.color_image.size, rgba: image.data.as_ref()? };
            Some((mesh, texture, job.clip_rect))
        })
    }
}

#[test]
fn the_sketch_of_every_board_gives_way_to_fine_wood() {
    for game in Rules::games() {
        let mut app = Setup::game(game.name(), "friend").in_full().start();
        app.wait("the wood", |app| !app.shows_a_sketch());
    }
}
