//! The system's fonts, for the letters of a name that ours lacks.

use std::path::PathBuf;

#[cfg(not(target_family = "wasm"))]
use bevy_egui::egui::{Color32, ColorImage, Context, FontId};

#[cfg(target_family = "wasm")]
pub use super::system::draw_line;

/// Whether the system draws the lines that have such letters, and lends no font.
pub const DRAWS_LETTERS: bool = cfg!(target_family = "wasm");

#[cfg(not(target_family = "wasm"))]
pub fn draw_line(_: &Context, _: &str, _: &FontId, _: Color32) -> Option<ColorImage> {
    None
}

/// The contents of each font file, read as it is reached. The plain ones tend to have short names,
/// and come first.
pub fn system_fonts() -> impl Iterator<Item = Vec<u8>> + Send {
    let listed = std::iter::once_with(|| {
        let mut files = font_files();
        files.sort_by_key(|path| (path.file_name().map(|name| name.len()), path.clone()));
        files.dedup();
        files
    });
    listed.flatten().filter_map(|path| std::fs::read(path).ok())
}

/// A file is named once for each face in it.
#[cfg(not(target_family = "wasm"))]
fn font_files() -> Vec<PathBuf> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    // fontdb does not know where Android keeps them.
    #[cfg(target_os = "android")]
    fonts.load_fonts_dir("/system/fonts");
    let file = |face: &fontdb::FaceInfo| match &face.source {
        fontdb::Source::File(path) | fontdb::Source::SharedFile(path, _) => Some(path.clone()),
        fontdb::Source::Binary(_) => None,
    };
    fonts.faces().filter_map(file).collect()
}

/// A browser keeps its fonts to itself.
#[cfg(target_family = "wasm")]
fn font_files() -> Vec<PathBuf> {
    Vec::new()
}
