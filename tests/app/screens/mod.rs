//! Every screen in every language: its text must be whole and clear of other text, at least 12 pixels
//! at 100% and 20 at 200%, and no smaller at 200% than at 100%. A translation gets only the tightest sizes, unless words or pictures are
//! asked for.
//!
//! `scripts/screenshots` runs this with `MANCALA_SHOTS` set to a folder for pictures of them, and
//! `MANCALA_SCREENS` to the words that choose some, such as `menu 360x640 dark`.

mod camera;
pub mod lettering;
mod scenes;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use bevy::input::keyboard::Key;
use bevy::math::UVec2;
use mancala::ChangeSettings;
use mancala_rules::Rules;
use mancala_save::{Settings, Theme, Told};

use self::lettering::{Lettering, Shapes, keep_shapes};
use self::scenes::{BOARDS, BY_MESSAGE, LEARNING, MENUS, ONLINE, STUDY, Scene};
use crate::harness::{Harness, Setup, character};
use crate::languages::{LANGUAGES, is_name_of_a_translation};

const SIZES: [(&str, UVec2); 5] = [
    ("360x640", UVec2::new(360, 640)),
    ("390x844", UVec2::new(390, 844)),
    ("844x390", UVec2::new(844, 390)),
    ("1024x768", UVec2::new(1024, 768)),
    ("1440x900", UVec2::new(1440, 900)),
];
/// The narrowest and the lowest.
const TIGHTEST: [(&str, UVec2); 2] = [SIZES[0], SIZES[2]];
const PERCENTS: [(&str, u8); 2] = [("100", 100), ("200", 200)];
/// The theme, and whether the board is black and white.
const LOOKS: [(&str, (Theme, bool)); 3] = [
    ("dark", (Theme::Dark, false)),
    ("light", (Theme::Light, false)),
    ("contrast", (Theme::Dark, true)),
];
/// Only a page that never stops changing has more.
const MOST_PAGES: usize = 80;
/// Long enough for a page to finish scrolling.
const LONG_FRAME: Duration = Duration::from_secs(1);

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_on_a_board() {
    inspect_scenes(BOARDS);
}

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_in_the_menus() {
    inspect_scenes(MENUS);
}

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_in_the_lessons() {
    inspect_scenes(LEARNING);
}

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_in_the_library_or_a_review() {
    inspect_scenes(STUDY);
}

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_online() {
    inspect_scenes(ONLINE);
}

#[test]
fn no_text_is_cut_off_or_overlaps_or_shrinks_by_message() {
    inspect_scenes(BY_MESSAGE);
}

#[test]
fn text_that_shrinks_is_found_in_every_language() {
    let mut views = choose("menu 360x640", false).1;
    for view in &mut views {
        view.percent.1 = if view.percent.1 == 100 { 200 } else { 100 };
    }
    let mut viewing = Viewing::new("menu", &views, None);
    viewing.after(Setup::default(), &["Menu"]);
    let mut faults = viewing.faults;
    faults.retain(|fault, _| fault.ends_with("is smaller than at 100%"));
    let languages = BTreeSet::from_iter(faults.values().flatten());
    assert_eq!(languages.len(), LANGUAGES.len(), "{faults:#?}");
}

#[test]
fn a_long_page_is_read_from_top_to_bottom_in_one_view_after_another() {
    let views = choose("360x640 200 en", false).1;
    let viewing = Viewing::new("settings", &views, None);
    let mut app = viewing.dress(Setup::default()).start();
    keep_shapes(&mut app.app);
    app.tap_all(&["Menu", "Settings"]);
    for _ in 0..2 {
        let pages = viewing.read_pages(&mut app, views[0]);
        let is_read = |text| pages.iter().flat_map(|it| &it.lines).any(|it| it.text == text);
        assert!(["Text size", "Sound", "Import a backup"].into_iter().all(is_read));
    }
}

fn inspect_scenes(scenes: &[Scene]) {
    let folder = folder();
    let words = env::var("MANCALA_SCREENS").unwrap_or_default();
    let (chosen, views) = choose(&words, folder.is_some());
    let mut faults = Faults::new();
    for &(scene, visit) in scenes.iter().filter(|(name, _)| chosen.contains(name)) {
        let mut inspect = |views: &[View]| {
            let mut viewing = Viewing::new(scene, views, folder.clone());
            visit(&mut viewing);
            if !viewing.has_old_words {
                for (fault, views) in viewing.faults {
                    faults.entry(format!("{scene}: {fault}")).or_default().extend(views);
                }
            }
            !viewing.has_old_words
        };
        // A scene that keeps the words that it was opened with is opened once in each language.
        if !words.is_empty() || folder.is_some() || !inspect(&views) {
            for language in LANGUAGES.keys() {
                let own =
                    Vec::from_iter(views.iter().copied().filter(|it| it.language == language));
                if !own.is_empty() {
                    inspect(&own);
                }
            }
        }
    }
    let lines = faults.iter().map(|(fault, views)| format!("{fault} at {views:?}\n"));
    assert!(faults.is_empty(), "\n{}", String::from_iter(lines));
}

/// The scenes and the views that `words` choose. A view at 100% comes before its twin at 200%.
fn choose(words: &str, takes_pictures: bool) -> (Vec<&'static str>, Vec<View>) {
    let mut words = BTreeSet::from_iter(words.split_whitespace());
    let is_thorough = takes_pictures || !words.is_empty();
    let all_scenes = [BOARDS, MENUS, LEARNING, STUDY, ONLINE, BY_MESSAGE].concat();
    let mut tags = Vec::from_iter(LANGUAGES.keys().map(|tag| (tag.as_str(), ())));
    // Words that outlast a change of language then show as Cyrillic among the English.
    tags.sort_by_key(|&(tag, ())| (tag != "ru", tag != "en"));
    let scenes = pick(&all_scenes, &mut words);
    let sizes = pick(&SIZES, &mut words);
    let percents = pick(&PERCENTS, &mut words);
    let languages = pick(&tags, &mut words);
    let mut looks = pick(&LOOKS, &mut words);
    let names = Vec::from_iter(all_scenes.iter().map(|(name, _)| name));
    assert!(words.is_empty(), "{words:?}: no size, look, language or one of {names:?}");
    if !takes_pictures {
        // A look moves no text.
        looks.truncate(1);
    }

    // In the order that has the wood painted least often.
    let mut views = Vec::new();
    for &look in &looks {
        for &size in &sizes {
            for &percent in &percents {
                for &(language, ()) in &languages {
                    if is_thorough || language == "en" || TIGHTEST.contains(&size) {
                        views.push(View { look, size, percent, language });
                    }
                }
            }
        }
    }
    (scenes.into_iter().map(|(name, _)| name).collect(), views)
}

/// With `MANCALA_SHOTS`, its frames are the README's animation.
#[test]
fn a_sowing_keeps_its_text_apart_in_every_frame() {
    let mut setup = Setup::position("kalah", "easy", "2,5,4,0,5,5/4,4,5,6,4,2 1 1 S");
    setup = setup.size(SIZES[2].1).prepared(|save, _| {
        save.roster.active_mut().progress.told.extend(Rules::games().map(Told::tutorial))
    });
    let mut app = setup.in_full().start();
    keep_shapes(&mut app.app);
    app.settle();
    let mut frames = 0;
    // Into the store, and then into the empty pit.
    for pit in "31".chars() {
        app.queue_key(character(pit));
        for _ in 0..55 {
            app.frame_after(Duration::from_millis(40));
            assert_eq!(lettering(&mut app).faults, [""; 0], "frame {frames}");
            if let Some(folder) = folder() {
                app.screenshot(folder.join(format!("sowing-{frames:03}.png")));
            }
            frames += 1;
        }
    }
    assert!(app.moves().starts_with("3 1"));
}

/// Lets the screen come to rest in few frames.
fn hurry(app: &mut Harness) {
    for _ in 0..4 {
        app.frame_after(LONG_FRAME);
        if app.is_still() {
            return;
        }
    }
    app.wait("the screen to be still", Harness::is_still);
}

fn page_up(app: &mut Harness, times: usize) {
    for _ in 0..times {
        app.queue_key(Key::PageUp);
        app.frame_after(LONG_FRAME);
    }
}

fn is_russian(text: &str) -> bool {
    text.contains(|letter| ('а'..='я').contains(&letter)) && !is_name_of_a_translation(text)
}

fn folder() -> Option<PathBuf> {
    env::var_os("MANCALA_SHOTS").map(PathBuf::from).inspect(|it| fs::create_dir_all(it).unwrap())
}

fn lettering(app: &mut Harness) -> Lettering {
    let window = app.context().viewport_rect();
    Lettering::of(&app.app.world().resource::<Shapes>().0, window)
}

/// Takes the words that name options, and gives those options, or else all.
fn pick<T: Copy>(
    options: &[(&'static str, T)],
    words: &mut BTreeSet<&str>,
) -> Vec<(&'static str, T)> {
    let picked = Vec::from_iter(options.iter().copied().filter(|(name, _)| words.remove(name)));
    if picked.is_empty() { options.to_vec() } else { picked }
}

/// One way to show a scene. Each part has its name.
#[derive(Clone, Copy)]
struct View {
    look: (&'static str, (Theme, bool)),
    size: (&'static str, UVec2),
    percent: (&'static str, u8),
    language: &'static str,
}

impl View {
    fn apply(self, settings: &mut Settings) {
        (settings.theme, settings.high_contrast) = self.look.1;
        settings.language = Some(self.language.into());
        settings.text_percent = self.percent.1;
    }
}

/// Each with the views that have it.
type Faults = BTreeMap<String, BTreeSet<String>>;

/// One start of the app, which shows one scene in each view in turn.
struct Viewing<'a> {
    scene: &'static str,
    views: &'a [View],
    folder: Option<PathBuf>,
    faults: Faults,
    /// Whether it stopped because some words stayed in the language that the app started in.
    has_old_words: bool,
}

impl<'a> Viewing<'a> {
    fn new(scene: &'static str, views: &'a [View], folder: Option<PathBuf>) -> Viewing<'a> {
        Viewing { scene, views, folder, faults: Faults::new(), has_old_words: false }
    }

    /// Starts the app, taps these labels and inspects where they lead.
    fn after(&mut self, setup: Setup, way: &[&str]) {
        let mut app = self.dress(setup).start();
        self.tap(&mut app, way);
        self.inspect(app);
    }

    fn dress(&self, mut setup: Setup) -> Setup {
        setup.in_full = self.folder.is_some();
        let is_first_run = !setup.path().join("save.ron").exists();
        setup.size(self.views[0].size.1).prepared(|save, _| {
            save.roster.active_mut().progress.newcomer = is_first_run;
            self.views[0].apply(&mut save.settings);
        })
    }

    /// The labels are in English, whatever the app speaks.
    fn tap(&self, app: &mut Harness, way: &[&str]) {
        for &label in way {
            app.settle();
            let ids = LANGUAGES["en"].messages().filter(|(_, text)| *text == label);
            let translations = ids.map(|(id, _)| app.words().get(id));
            let shown = translations.filter(|it| app.labels().any(|shown| shown.starts_with(it)));
            let longest = shown.max_by_key(String::len);
            app.tap(longest.as_deref().unwrap_or(label));
        }
    }

    fn inspect(&mut self, mut app: Harness) {
        keep_shapes(&mut app.app);
        // The way here may have scrolled.
        page_up(&mut app, 8);
        let mut settings = app.saved().settings;
        // The least size of each text at 100%, by the window's size and the language.
        let mut usual = BTreeMap::new();
        for &view in self.views {
            view.apply(&mut settings);
            app.app.world_mut().write_message(ChangeSettings(settings.clone()));
            if app.setup.size != view.size.1 {
                app.resize(view.size.1);
            }
            for mut page in self.read_pages(&mut app, view) {
                assert!(!page.lines.is_empty(), "{} shows no text", self.scene);
                let is_after_russian = view.language == "en" && self.views[0].language == "ru";
                if is_after_russian && page.lines.iter().any(|line| is_russian(&line.text)) {
                    self.has_old_words = true;
                    return;
                }
                for line in page.lines {
                    let least = if view.percent.0 == "100" || line.is_count { 12.0 } else { 20.0 };
                    if line.size * app.context().zoom_factor() < least {
                        page.faults.push(format!("{:?} is only {} points", line.text, line.size));
                    }
                    let key = (view.size.0, view.language, line.text);
                    if view.percent.0 == "100" {
                        let least = usual.entry(key).or_insert(line.size);
                        *least = line.size.min(*least);
                    } else if usual.get(&key).is_some_and(|&usual| line.size < usual) {
                        page.faults.push(format!("{:?} is smaller than at 100%", key.2));
                    }
                }
                for fault in page.faults {
                    let views = self.faults.entry(fault).or_default();
                    views.insert(format!("{} {} {}", view.size.0, view.percent.0, view.language));
                }
            }
        }
    }

    /// Pages down to the end, and back up.
    fn read_pages(&self, app: &mut Harness, view: View) -> Vec<Lettering> {
        let mut pages = Vec::new();
        hurry(app);
        loop {
            assert!(pages.len() < MOST_PAGES, "{} has no end", self.scene);
            let mut page = lettering(app);
            if pages.last() == Some(&page) && !app.is_still() {
                // Only a page that is at rest has shown that it goes no further.
                hurry(app);
                page = lettering(app);
            }
            if pages.last() == Some(&page) {
                break;
            }
            pages.push(page);
            self.photograph(app, view, pages.len());
            app.queue_key(Key::PageDown);
            // One frame takes the key, the next scrolls, and the third shows the page.
            for _ in 0..3 {
                app.frame_after(LONG_FRAME);
            }
        }
        if pages.len() > 1 {
            page_up(app, pages.len() + 1);
        }
        pages
    }

    fn photograph(&self, app: &mut Harness, view: View, page: usize) {
        let View { look: (look, _), size: (size, _), percent: (percent, _), language } = view;
        if let Some(folder) = &self.folder {
            let name = format!("{}-{size}-{percent}-{look}-{language}-{page}.png", self.scene);
            app.screenshot(folder.join(name));
        }
    }
}
