//! The library's screen. A paused game is resumed, and any other goes to the analysis board.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Ui;
use mancala_records::RecordFormat;
use mancala_rules::Rules;
use mancala_save::{GameId, Opponent, SavedGame};

use super::entry::{Entry, export_buttons};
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
    let update = (library::read_on, choose_rows).chain().run_if(in_state(Screen::Library));
    app.init_resource::<LibraryList>()
        .add_request::<Action>()
        .add_systems(PreUpdate, handle_actions.in_set(Flow::Input))
        .add_systems(Update, update.in_set(Flow::Present))
        .add_screen(Screen::Library, show);
}

/// It lasts for one visit, so that it is still there on the way back from a game.
#[derive(Resource, Default)]
struct LibraryList {
    visit: Visit,
    filter: Filter,
    /// The filter that `rows` were chosen by. `None` if they must be chosen again.
    applied: Option<Filter>,
    rows: Vec<GameId>,
    /// How many games there are, and how many of `rows` are not deleted.
    total: usize,
    shown: usize,
    games: Vec<Rules>,
    /// The format of other programs that suits every row.
    peers: Option<RecordFormat>,
    /// The row whose buttons are showing.
    unfolded: Option<GameId>,
    deleted: Vec<Deleted>,
    layout: LongList,
}

/// It keeps its place in the list, with Undo.
struct Deleted {
    saved: SavedGame,
    was_on_board: bool,
}

#[derive(Message, Clone, Copy)]
enum Action {
    /// Shows or hides a row's buttons.
    Toggle(GameId),
    Export(GameId, RecordFormat),
    Delete(GameId),
    Restore(GameId),
    ExportAll(RecordFormat),
}

fn find<'a>(library: &'a Library, current: &'a SavedGame, id: GameId) -> Option<&'a SavedGame> {
    if current.id() == Some(id) { Some(current) } else { library.if_read(id) }
}

/// Sorts and filters, but only when something has changed.
fn choose_rows(
    library: Res<Library>,
    current: Res<CurrentGame>,
    history: Res<History>,
    words: Res<Words>,
    mut list: ResMut<LibraryList>,
) {
    if list.visit != history.visit() {
        *list = LibraryList { visit: history.visit(), ..default() };
    }
    let list = &mut *list;
    if !library.is_changed() && !current.is_changed() && list.applied.as_ref() == Some(&list.filter)
    {
        return;
    }
    let is_there = |saved: &&SavedGame| list.deleted.iter().all(|it| it.saved.id() != saved.id());
    let mut games = Vec::from_iter(library.games(&current).filter(is_there));
    list.total = games.len();
    list.games = games_among(games.iter().map(|saved| saved.game.rules()));
    let passes = |saved: &&SavedGame| {
        let names = || {
            // The computer has a name too, but "Player 2" is none.
            let levels = saved.levels().into_iter().flatten();
            let animals = levels.map(|level| animals::name(&words, level));
            Vec::from_iter(saved.names.iter().cloned().chain(animals)).join(" ")
        };
        list.filter.passes(saved.game.rules(), ResultFilter::of(saved.near, saved.outcome()), names)
    };
    games.retain(passes);
    list.shown = games.len();
    let mut formats = games.iter().map(|saved| RecordFormat::of_peers(saved.game.rules()));
    list.peers = formats.next().flatten().filter(|&first| formats.all(|it| it == Some(first)));

    let rank = |saved: &SavedGame, is_on_board| Reverse((is_on_board, saved.date, saved.id()));
    let deleted = list.deleted.iter().filter(|it| passes(&&it.saved));
    let mut ranks = Vec::from_iter(deleted.map(|it| rank(&it.saved, it.was_on_board)));
    // Imported games have the latest ids, but their own dates.
    ranks.extend(games.iter().map(|saved| rank(saved, saved.id() == current.id())));
    ranks.sort_unstable();
    list.rows = ranks.into_iter().filter_map(|Reverse((_, _, id))| id).collect();
    list.applied = Some(list.filter.clone());
}

fn handle_actions(
    mut actions: MessageReader<Action>,
    mut list: ResMut<LibraryList>,
    mut library: ResMut<Library>,
    current: Res<CurrentGame>,
    mut intents: MessageWriter<Intent>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    for &action in actions.read() {
        match action {
            Action::Toggle(id) => list.unfolded = Some(id).filter(|_| list.unfolded != Some(id)),
            Action::Export(id, format) => {
                let Some(saved) = find(&library, &current, id) else { continue };
                let name = saved.file_name(format);
                if let Some(text) = record(&mut library, &current, id, format) {
                    requests.write(PlatformRequest::Save { name, text });
                }
            }
            Action::Delete(id) => {
                let Some(saved) = find(&library, &current, id).cloned() else { continue };
                let was_on_board = current.id() == Some(id) && !current.is_online();
                list.deleted.push(Deleted { saved: library.with_analysis(&saved), was_on_board });
                list.unfolded = None;
                intents.write(Intent::Delete(id));
            }
            Action::Restore(id) => {
                for deleted in list.deleted.extract_if(.., |it| it.saved.id() == Some(id)) {
                    library.keep(deleted.saved.clone());
                    if deleted.was_on_board {
                        intents.write(Intent::Start(deleted.saved.into()));
                    }
                }
            }
            Action::ExportAll(format) => {
                let oldest_first = list.rows.iter().rev();
                let records =
                    oldest_first.filter_map(|&id| record(&mut library, &current, id, format));
                let text = Vec::from_iter(records).join("\n");
                let extension = format.extension();
                requests.write(PlatformRequest::save_dated("mancala-games", extension, text));
            }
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
    canvas: Canvas,
    preferences: Res<Preferences>,
    library: Res<Library>,
    current: Res<CurrentGame>,
    rooms: Res<Rooms>,
    mut list: ResMut<LibraryList>,
    collection: Res<OpenCollection>,
) {
    let words = canvas.words();
    canvas.page(&words.get("library"), |ui| {
        collection_row(ui, &canvas, &collection);
        if library.is_read() && list.total == 0 && list.deleted.is_empty() {
            if empty_page(ui, Icon::Books, &words.get("library-empty"), words.get("library-play")) {
                canvas.send(Intent::Play);
                canvas.send(Navigate::Home);
            }
            if Button::new(words.get("open-record")).show(ui) {
                canvas.send(Navigate::Open(Screen::OpenRecord));
            }
            return;
        }
        list.head(ui, &canvas, library.is_read());

        let LibraryList { rows, layout, deleted, unfolded, .. } = &mut *list;
        layout.show(ui, rows, |ui, &id| {
            if deleted.iter().any(|it| it.saved.id() == Some(id)) {
                let row = Row::new(words.get("undo")).detail(words.get("library-deleted"));
                if ui.push_id(id, |ui| row.marked(ui, Icon::Replay)).inner {
                    canvas.send(Action::Restore(id));
                }
            } else if let Some(saved) = find(&library, &current, id) {
                let entry =
                    Entry { id: ui.id().with(id), saved, is_unfolded: *unfolded == Some(id) };
                show_entry(ui, &canvas, &entry, id, &rooms, &preferences);
            }
        });
    });
    if list.applied.as_ref() != Some(&list.filter) {
        canvas.send(RequestRedraw);
    }
}

fn show_entry(
    ui: &mut Ui,
    canvas: &Canvas,
    entry: &Entry,
    id: GameId,
    rooms: &Rooms,
    preferences: &Preferences,
) {
    let words = canvas.words();
    let response = entry.show(ui, words, preferences);
    if response.opened {
        open(canvas, entry.saved, id, rooms);
    }
    if response.toggled {
        canvas.send(Action::Toggle(id));
    }
    if entry.is_unfolded {
        let mut buttons =
            entry.export_buttons(words, |format| canvas.send(Action::Export(id, format)));
        // A game that its room would only bring back is given up there.
        let is_in_room = rooms.playing(id).is_some() && entry.saved.ending().is_none();
        if !is_in_room {
            buttons.add(Button::new(words.get("delete")), || canvas.send(Action::Delete(id)));
        }
        entry.show_buttons(ui, buttons);
    }
}

fn open(canvas: &Canvas, saved: &SavedGame, id: GameId, rooms: &Rooms) {
    let is_paused = saved.ending().is_none() && !saved.is_imported();
    if is_paused && let Some(room) = rooms.playing(id) {
        canvas.send(RoomRequest::Open(room));
    } else if is_paused && saved.opponent != Opponent::Online {
        canvas.send(Intent::Resume(id));
        canvas.send(Navigate::Home);
    } else {
        canvas.send(OpenScreen::Review(saved.clone().into()));
    }
}

impl LibraryList {
    fn head(&mut self, ui: &mut Ui, canvas: &Canvas, is_read: bool) {
        let words = canvas.words();
        self.filter.search_field(ui, words);
        if Row::new(words.get("library-filter")).fold(ui) {
            self.filter.choices(ui, words, &self.games, "library");
            if is_read && self.shown > 0 {
                let label = say!(words, "library-export", games = self.shown);
                let export = |format| canvas.send(Action::ExportAll(format));
                export_buttons(words, label, self.peers, export).show(ui);
            }
        }
        if !is_read {
            remark(ui, &words.get("library-reading"));
        } else if self.shown == self.total {
            remark(ui, &say!(words, "library-count", games = self.total));
        } else {
            self.filter.tell_count(ui, words, self.shown, self.total);
        }
    }
}
