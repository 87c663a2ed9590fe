//! Letters that are borrowed from the system's fonts.

use std::collections::BTreeSet;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily, Id};
use skrifa::{FontRef, MetadataProvider};

use crate::platform::{Job, system_fonts};

/// The letters that no font here has.
#[derive(Clone, Default)]
struct Lacking(BTreeSet<char>);

/// Whether the search for one of its letters has ended without a font.
pub fn is_undrawable(ctx: &Context, text: &str) -> bool {
    let Lacking(lacking) = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    text.chars().any(|letter| lacking.contains(&letter))
}

#[derive(Default)]
pub struct Borrowing {
    seen: BTreeSet<char>,
    waiting: BTreeSet<char>,
    search: Option<Job<(Vec<Vec<u8>>, Lacking)>>,
    fonts: usize,
}

/// Looks for fonts for the `letters` that have just been drawn, and hands egui those it has found.
pub fn borrow(egui: &Context, letters: impl Iterator<Item = char>, state: &mut Borrowing) {
    let Borrowing { seen, waiting, search, fonts } = state;
    waiting.extend(letters.filter(|&letter| seen.insert(letter)));
    if let Some((found, Lacking(lacking))) = search.as_mut().and_then(Job::take) {
        *search = None;
        for file in found {
            *fonts += 1;
            let families = [FontFamily::Proportional, FontFamily::Monospace]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            let name = format!("borrowed {fonts}");
            egui.add_font(FontInsert::new(&name, FontData::from_owned(file), families.into()));
        }
        egui.data_mut(|data| data.get_temp_mut_or_default::<Lacking>(Id::NULL).0.extend(lacking));
        egui.request_repaint();
    } else if search.is_none() && !waiting.is_empty() {
        let mut wanted = std::mem::take(waiting);
        egui.fonts(|known| {
            for data in known.definitions().font_data.values() {
                supplies(&data.font, &mut wanted);
            }
        });
        *search = (!wanted.is_empty()).then(|| Job::spawn(look_through(system_fonts(), wanted)));
    }
}

/// Each call looks at one file. The last gives those that are needed.
fn look_through(
    mut files: impl Iterator<Item = Vec<u8>>,
    mut wanted: BTreeSet<char>,
) -> impl FnMut() -> Option<(Vec<Vec<u8>>, Lacking)> {
    let mut found = Vec::new();
    move || {
        let Some(file) = (!wanted.is_empty()).then(|| files.next()).flatten() else {
            return Some((std::mem::take(&mut found), Lacking(std::mem::take(&mut wanted))));
        };
        if supplies(&file, &mut wanted) {
            found.push(file);
        }
        None
    }
}

/// Takes the letters that a font can draw out of `wanted`. Returns whether there were any.
fn supplies(file: &[u8], wanted: &mut BTreeSet<char>) -> bool {
    let Ok(font) = FontRef::from_index(file, 0) else { return false };
    let (before, letters) = (wanted.len(), font.charmap());
    // egui draws only outlines, and those of a coloured font are blank.
    let is_coloured = [b"COLR", b"CBDT", b"sbix"]
        .iter()
        .any(|&it| font.table_data(skrifa::Tag::new(it)).is_some());
    if !is_coloured && font.outline_glyphs().format().is_some() {
        wanted.retain(|&letter| letters.map(letter).is_none());
    }
    wanted.len() < before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_font_with_a_letter_is_taken_and_other_files_are_passed_over() {
        let font = include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf").to_vec();
        let files = [b"no font".to_vec(), font[..200].to_vec(), font.clone(), font.clone()];
        let mut search = look_through(files.into_iter(), "ğЖ明".chars().collect());
        let (found, Lacking(lacking)) =
            std::iter::repeat_with(&mut search).flatten().next().unwrap();
        assert!(found == [font]);
        assert_eq!(lacking, ['明'].into());
    }
}
