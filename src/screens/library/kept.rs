//! The library's screen. A paused game is resumed, and any other goes to the analysis board.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Ui;
use mancala_coach::RecordFormat;
use mancala_save::{GameId, Opponent, SavedGame};

use super::entry::{Entry, Pressed, button_line, export_buttons};
use super::filter::{Filter, ResultFilter, games_among};
use crate::animals;
use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::library::{self, Library, OpenCollection};
use crate::navigation::{History, Navigate, Screen, Visit};
use crate::platform::PlatformRequest;
use crate::screens::parts::{AddScreen, OpenScreen, collection_row};
use crate::seats::online::{RoomRequest, Rooms};
use crate::settings::Preferences;
use crate::widgets::{Button, Canvas, Icon, LongList, Row, empty_page, remark};

pub fn plugin(app: &mut App) {
    let update = (library::read_on, list).chain().run_if(in_state(Screen::Library));
    app.init_resource::<Shelf>()
        .add_request::<Action>()
        .add_systems(PreUpdate, obey.in_set(Flow::Input))
        .add_systems(Update, update.in_set(Flow::Present))
        .add_screen(Screen::Library, show);
}

/// It lasts for one visit, so that it is still there on the way back from a game.
#[derive(Resource, Default)]
struct Shelf {
    visit: Visit,
    filter: Filter,
    /// The filter that `rows` were chosen by. `None` if they must be chosen again.
    applied: Option<Filter>,
    rows: Vec<GameId>,
    /// How many games there are, and how many of `rows` are not deleted.
    total: usize,
    shown: usize,
    games: Vec<&'static str>,
    /// The format of other programs that suits every row.
    peers: Option<RecordFormat>,
    /// The row whose buttons are showing.
    open: Option<GameId>,
    deleted: Vec<Deleted>,
    list: LongList,
}

/// It keeps its place in the list, with Undo.
struct Deleted {
    saved: SavedGame,
    was_on_board: bool,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Row(GameId, Pressed),
    Restore(GameId),
    ExportAll(RecordFormat),
}

fn find<'a>(library: &'a Library, current: &'a SavedGame, id: GameId) -> Option<&'a SavedGame> {
    if current.id() == Some(id) { Some(current) } else { library.if_read(id) }
}

/// Sorts and filters, but only when something has changed.
fn list(
    (library, current, history): (Res<Library>, Res<CurrentGame>, Res<History>),
    (words, mut shelf): (Res<Words>, ResMut<Shelf>),
) {
    if shelf.visit != history.visit() {
        *shelf = Shelf { visit: history.visit(), ..default() };
    }
    let shelf = &mut *shelf;
    if !library.is_changed()
        && !current.is_changed()
        && shelf.applied.as_ref() == Some(&shelf.filter)
    {
        return;
    }
    let is_there = |saved: &&SavedGame| shelf.deleted.iter().all(|it| it.saved.id() != saved.id());
    let mut games = Vec::from_iter(library.games(&current).filter(is_there));
    shelf.total = games.len();
    shelf.games = games_among(games.iter().map(|saved| saved.game.rules()));
    let passes = |saved: &&SavedGame| {
        let names = || {
            // The computer has a name too, but "Player 2" is none.
            let levels = saved.strengths().into_iter().flatten();
            let animals = levels.map(|strength| animals::name(&words, strength));
            Vec::from_iter(saved.names.iter().cloned().chain(animals)).join(" ")
        };
        shelf.filter.passes(
            saved.game.rules(),
            ResultFilter::of(saved.near, saved.outcome()),
            names,
        )
    };
    games.retain(passes);
    shelf.shown = games.len();
    let mut formats = games.iter().map(|saved| RecordFormat::of_peers(saved.game.rules()));
    shelf.peers = formats.next().flatten().filter(|&first| formats.all(|it| it == Some(first)));

    let rank = |saved: &SavedGame, is_on_board| Reverse((is_on_board, saved.date, saved.id()));
    let deleted = shelf.deleted.iter().filter(|it| passes(&&it.saved));
    let mut ranks = Vec::from_iter(deleted.map(|it| rank(&it.saved, it.was_on_board)));
    // Imported games have the latest ids, but their own dates.
    ranks.extend(games.iter().map(|saved| rank(saved, saved.id() == current.id())));
    ranks.sort_unstable();
    shelf.rows = ranks.into_iter().filter_map(|Reverse((_, _, id))| id).collect();
    shelf.applied = Some(shelf.filter.clone());
}

fn obey(
    (mut actions, mut shelf): (MessageReader<Action>, ResMut<Shelf>),
    (mut library, current, rooms): (ResMut<Library>, Res<CurrentGame>, Res<Rooms>),
    (mut intents, mut joins): (MessageWriter<Intent>, MessageWriter<RoomRequest>),
    (mut links, mut navigate): (MessageWriter<OpenScreen>, MessageWriter<Navigate>),
    mut requests: MessageWriter<PlatformRequest>,
) {
    for &action in actions.read() {
        let (id, pressed) = match action {
            Action::Row(id, pressed) => (id, pressed),
            Action::Restore(id) => {
                for Deleted { saved, was_on_board } in
                    shelf.deleted.extract_if(.., |it| it.saved.id() == Some(id))
                {
                    library.keep(saved.clone());
                    intents.write_batch(was_on_board.then(|| Intent::Start(saved.into())));
                }
                continue;
            }
            Action::ExportAll(format) => {
                let oldest_first = shelf.rows.iter().rev();
                let records =
                    oldest_first.filter_map(|&id| record(&mut library, &current, id, format));
                let text = Vec::from_iter(records).join("\n");
                requests.write(PlatformRequest::save_dated(
                    "mancala-games",
                    format.extension(),
                    text,
                ));
                continue;
            }
        };
        let Some(saved) = find(&library, &current, id).cloned() else { continue };
        let is_paused = saved.ending().is_none() && !saved.is_imported();
        match (pressed, rooms.playing(id).filter(|_| is_paused)) {
            (Pressed::More, _) => shelf.open = Some(id).filter(|_| shelf.open != Some(id)),
            (Pressed::Export(format), _) => {
                let (name, text) =
                    (saved.file_name(format), record(&mut library, &current, id, format));
                requests.write_batch(text.map(|text| PlatformRequest::Save { name, text }));
            }
            (Pressed::Last, _) => {
                let was_on_board = current.id() == Some(id) && !current.is_online();
                shelf.deleted.push(Deleted { saved: library.with_analysis(&saved), was_on_board });
                shelf.open = None;
                intents.write(Intent::Delete(id));
            }
            (Pressed::Open, Some(room)) => _ = joins.write(RoomRequest::Open(room)),
            (Pressed::Open, None) if is_paused && saved.opponent != Opponent::Online => {
                intents.write(Intent::Resume(id));
                navigate.write(Navigate::Home);
            }
            (Pressed::Open, None) => _ = links.write(OpenScreen::Review(saved.into())),
        }
    }
}

fn record(
    library: &mut Library,
    current: &SavedGame,
    id: GameId,
    format: RecordFormat,
) -> Option<String> {
    let saved = find(library, current, id)?.clone();
    saved.scoresheet(library.tree(&saved)).write(format)
}

fn show(
    (mut canvas, words, preferences): (Canvas, Res<Words>, Res<Preferences>),
    (library, current, rooms): (Res<Library>, Res<CurrentGame>, Res<Rooms>),
    (mut shelf, collection): (ResMut<Shelf>, Res<OpenCollection>),
    (mut actions, mut intents): (MessageWriter<Action>, MessageWriter<Intent>),
    (mut navigate, mut redraw): (MessageWriter<Navigate>, MessageWriter<RequestRedraw>),
) {
    canvas.page(&words.get("library"), |ui| {
        navigate.write_batch(collection_row(ui, &words, &collection));
        if library.is_read() && shelf.total == 0 && shelf.deleted.is_empty() {
            if empty_page(ui, Icon::Shelf, &words.get("library-empty"), words.get("library-play")) {
                intents.write(Intent::Play);
                navigate.write(Navigate::Home);
            }
            if Button::new(words.get("open-record")).show(ui) {
                navigate.write(Navigate::Open(Screen::OpenRecord));
            }
            return;
        }
        actions.write_batch(shelf.head(ui, &words, library.is_read()));

        let Shelf { rows, list, deleted, open, .. } = &mut *shelf;
        list.show(ui, rows, |ui, &id| {
            if deleted.iter().any(|it| it.saved.id() == Some(id)) {
                let row = Row::new(words.get("undo")).detail(words.get("library-deleted"));
                let is_pressed = ui.push_id(id, |ui| row.marked(ui, Icon::Replay)).inner;
                actions.write_batch(is_pressed.then_some(Action::Restore(id)));
            } else if let Some(saved) = find(&library, &current, id) {
                // A game that its room would only bring back is given up there.
                let is_in_room = rooms.playing(id).is_some() && saved.ending().is_none();
                let last = (!is_in_room).then(|| Button::new(words.get("delete")));
                let entry = Entry { saved, is_open: *open == Some(id), last };
                let pressed = entry.show(ui, id, (&words, &preferences));
                actions.write_batch(pressed.map(|pressed| Action::Row(id, pressed)));
            }
        });
    });
    redraw.write_batch((shelf.applied.as_ref() != Some(&shelf.filter)).then_some(RequestRedraw));
}

impl Shelf {
    fn head(&mut self, ui: &mut Ui, words: &Words, is_read: bool) -> Option<Action> {
        let mut action = None;
        self.filter.search_field(ui, words);
        if Row::new(words.get("library-filter")).fold(ui) {
            self.filter.choices(ui, words, &self.games, "library");
            if is_read && self.shown > 0 {
                let label = say!(words, "library-export", games = self.shown);
                action =
                    button_line(ui, export_buttons(words, label, self.peers, Action::ExportAll));
            }
        }
        if !is_read {
            remark(ui, &words.get("library-reading"));
        } else if self.shown == self.total {
            remark(ui, &say!(words, "library-count", games = self.total));
        } else {
            self.filter.tell_count(ui, words, self.shown, self.total);
        }
        action
    }
}
