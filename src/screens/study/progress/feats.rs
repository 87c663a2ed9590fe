//! The page of feats.

use bevy::prelude::*;

use crate::flow::Flow;
use crate::i18n::{Words, say};
use crate::library::{self, Library};
use crate::navigation::Screen;
use crate::roster::Roster;
use crate::screens::parts::AddScreen;
use crate::screens::parts::feats::{Deed, Deeds, FEATS, Feat};
use crate::widgets::{Canvas, Grid, Icon, Look, Tile, WIDE_PAGE, remark, scroll};

pub fn plugin(app: &mut App) {
    let count = (library::read_on, count).chain().run_if(in_state(Screen::Feats));
    app.add_systems(OnEnter(Screen::Feats), enter)
        .add_systems(Update, count.in_set(Flow::Present))
        .add_screen(Screen::Feats, show);
}

/// `None` until every game has been read.
#[derive(Component)]
struct Page(Option<Deeds>);

fn enter(mut commands: Commands) {
    commands.spawn((Page(None), DespawnOnExit(Screen::Feats)));
}

fn count(library: Res<Library>, roster: Res<Roster>, mut page: Single<&mut Page>) {
    if library.is_read() && (page.0.is_none() || library.is_changed()) {
        page.0 = Some(Deeds::of(roster.active(), &library));
    }
}

/// How many have been done.
pub fn tally(words: &Words, deeds: &Deeds) -> String {
    let done = FEATS.into_iter().filter(|&feat| deeds.has(feat)).count();
    say!(words, "share", part = done, whole = FEATS.len())
}

fn show(canvas: Canvas, page: Single<&Page>) {
    let words = canvas.words();
    let (mut ui, body) = canvas.titled(&words.get("feats"), WIDE_PAGE);
    scroll(&mut ui, body, |ui| {
        let Some(deeds) = &page.0 else { return remark(ui, &words.get("library-reading")) };
        let tile = |feat @ Feat(deed, wanted)| {
            let state = match deeds.get(deed) {
                _ if deeds.has(feat) => words.get("feat-done"),
                0 => words.get("feat-not-yet"),
                part => say!(words, "share", part = part, whole = wanted),
            };
            (feat, Tile::new(feat.in_words(words)).detail(state).inert())
        };
        let mut tiles = FEATS.map(tile);
        tiles.sort_by_key(|&(feat, _)| !deeds.has(feat));
        Grid { least_width: 150.0, picture_height: 48.0 }.show(ui, &tiles, |ui, &feat, room, _| {
            let (look, radius) = (Look::of(ui), room.height() / 2.0);
            let (fill, ink) = if deeds.has(feat) {
                (look.accent, look.on_accent)
            } else {
                (look.sunken, look.soft_text)
            };
            ui.painter().circle_filled(room.center(), radius, fill);
            icon(feat.0).paint(ui.painter(), room.center(), 1.1 * radius, ink);
        });
    });
}

fn icon(deed: Deed) -> Icon {
    match deed {
        Deed::Games => Icon::Books,
        Deed::Wins | Deed::Level => Icon::Star,
        Deed::GamesWon => Icon::Grid,
        Deed::Chain => Icon::Replay,
        Deed::Haul => Icon::Plus,
        Deed::Comeback => Icon::Chart,
        Deed::NarrowWins => Icon::Lens,
        Deed::Draws => Icon::Flip,
        Deed::WithFriends => Icon::People,
        Deed::FarAway => Icon::Globe,
        Deed::Puzzles => Icon::Puzzle,
        Deed::Streak => Icon::Sun,
    }
}
