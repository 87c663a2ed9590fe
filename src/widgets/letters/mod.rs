//! Letters that Nunito lacks, in any text that a frame has drawn. A browser draws them itself, and
//! elsewhere they are borrowed from the system's fonts.

mod borrowed;
mod by_browser;
mod right_to_left;

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use skrifa::{FontRef, MetadataProvider};

pub use self::borrowed::is_undrawable;
use self::borrowed::{Borrowing, borrow};
use self::by_browser::Pictures;
use super::Egui;
use super::look::REGULAR;
use crate::platform;

pub fn plugin(app: &mut App) {
    let mend = mend.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, mend);
}

/// Those that Nunito has.
struct OwnLetters(HashSet<u32>);

impl Default for OwnLetters {
    fn default() -> OwnLetters {
        let font = FontRef::new(REGULAR).expect("the font is built in");
        OwnLetters(font.charmap().mappings().map(|(letter, _)| letter).collect())
    }
}

impl OwnLetters {
    fn lacking_in<'a>(&'a self, text: &'a TextShape) -> impl Iterator<Item = char> + 'a {
        text.galley.text().chars().filter(|&it| !it.is_ascii() && !self.0.contains(&it.into()))
    }
}

fn mend(
    mut output: Single<&mut EguiFullOutput>,
    egui: Res<Egui>,
    own: Local<OwnLetters>,
    mut borrowing: Local<Borrowing>,
    mut pictures: Local<Pictures>,
) {
    let Some(output) = &mut output.0 else { return };
    let mut lacking = Vec::new();
    for clipped in &mut output.shapes {
        let Shape::Text(text) = &mut clipped.shape else { continue };
        let before = lacking.len();
        lacking.extend(own.lacking_in(text));
        if lacking.len() == before {
            continue;
        } else if platform::DRAWS_LETTERS {
            clipped.shape = pictures.of(&egui, text);
        } else {
            right_to_left::order_words(&mut text.galley);
        }
    }
    if platform::DRAWS_LETTERS {
        pictures.end_frame();
        output.textures_delta.append(egui.tex_manager().write().take_delta());
    } else {
        borrow(&egui, lacking.into_iter(), &mut borrowing);
    }
}
