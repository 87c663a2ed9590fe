//! The library's screen. A paused game is resumed, and any other goes to the analysis board.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Ui;
use mancala_records::{RecordFormat, Scoresheet};
use mancala_rules::Rules;
use mancala_save::{Entry, GameId, GameView, LineId, SavedGame, SavedMatch, promoted};

use super::filter::{Filter, ResultFilter, games_among, level_names};
use super::game_row::{GameRow, export_buttons};

use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::library::{self, Library, OpenCollection};
use crate::navigation::{History, Navigate, Screen, Visit};
use crate::outfit::Outfit;
use crate::platform::PlatformRequest;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, OpenScreen, collection_row};
use crate::seats::message::MessageRequest;
use crate::seats::online::{RoomRequest, Rooms};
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
    /// Whether it lists the drafts in place of the games.
    shows_drafts: bool,
    drafts: usize,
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
    /// Its latest game stands for the whole match.
    id: GameId,
    entry: Entry,
    was_on_board: bool,
}

impl Deleted {
    fn game(&self) -> Option<SavedGame<'_>> {
        Some(self.entry.lines().first()?.latest())
    }
}

#[derive(Message, Clone, Copy)]
enum Action {
    /// Shows or hides a row's buttons.
    Toggle(GameId),
    Export(GameId, RecordFormat),
    Delete(LineId),
    Restore(GameId),
    ExportAll(RecordFormat),
    SwitchDrafts,
}

fn find(library: &Library, roster: &Roster, id: GameId) -> Option<GameView> {
    Some(library.if_read(id.line)?.game(id.index)?.view(roster))
}

/// Sorts and filters, but only when something has changed.
fn choose_rows(
    library: Res<Library>,
    current: Res<CurrentGame>,
    roster: Res<Roster>,
    history: Res<History>,
    words: Res<Words>,
    mut list: ResMut<LibraryList>,
) {
    if list.visit != history.visit() {
        *list = LibraryList { visit: history.visit(), ..default() };
    }
    let list = &mut *list;
    let is_fresh = !library.is_changed()
        && !current.is_changed()
        && list.applied.as_ref() == Some(&list.filter);
    if is_fresh || !library.is_read() {
        return;
    }
    list.drafts = library.drafts().count();
    let mut games: Vec<_> =
        if list.shows_drafts { library.drafts().collect() } else { library.games().collect() };
    let rules = |game: &SavedGame| game.played.game().rules();
    (list.total, list.games) = (games.len(), games_among(games.iter().map(rules)));
    let passes = |game: &SavedGame| {
        let names = || {
            // The computer has a name too, but "Player 2" is none.
            let names = game.of.players().each_ref().map(|it| match it.as_opponent().level() {
                Some(level) => level_names(&words, level),
                None => roster.name_of(it).to_owned(),
            });
            names.join(" ")
        };
        list.filter.passes(
            &words,
            rules(game),
            ResultFilter::of(game.of.near(), game.played.outcome()),
            names,
        )
    };
    games.retain(passes);
    list.shown = games.len();
    let mut formats = games.iter().map(|game| RecordFormat::of_peers(rules(game)));
    list.peers = formats.next().flatten().filter(|&first| formats.all(|it| it == Some(first)));
    let deleted =
        list.deleted.iter().filter_map(|it| Some((it.was_on_board, it.game().filter(passes)?)));
    let listed = games.into_iter().map(|game| (game.id() == current.id, game)).chain(deleted);
    let mut ranks = Vec::from_iter(
        listed.map(|(is_on_board, game)| (Reverse((is_on_board, game.recency())), game.id())),
    );
    ranks.sort_unstable();
    list.rows = ranks.into_iter().map(|(_, id)| id).collect();
    list.applied = Some(list.filter.clone());
}

fn handle_actions(
    mut actions: MessageReader<Action>,
    mut list: ResMut<LibraryList>,
    mut library: ResMut<Library>,
    current: Res<CurrentGame>,
    roster: Res<Roster>,
    mut intents: MessageWriter<Intent>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    for &action in actions.read() {
        match action {
            Action::Toggle(id) => list.unfolded = Some(id).filter(|_| list.unfolded != Some(id)),
            Action::Export(id, format) => {
                if let Some(game) = find(&library, &roster, id)
                    && let Some(text) = promoted(record(&mut library, &game)).write(format)
                {
                    requests.write(PlatformRequest::Save { name: game.file_name(format), text });
                }
            }
            Action::Delete(line) => {
                let Some(id) = library.get(line).map(|it| it.latest().id()) else { continue };
                let was_on_board = current.id == id && !current.is_online();
                list.deleted.extend(library.delete(line).map(|entry| Deleted {
                    id,
                    entry,
                    was_on_board,
                }));
                list.unfolded = None;
            }
            Action::Restore(id) => {
                for Deleted { entry, was_on_board, .. } in
                    list.deleted.extract_if(.., |it| it.id == id)
                {
                    let on_board = entry.lines().first().filter(|_| was_on_board).cloned();
                    library.merge([entry]);
                    intents.write_batch(on_board.map(|it| Intent::Start(it.into())));
                }
            }
            // An archive has the games as they were played, whichever lines have been promoted.
            Action::ExportAll(format) => {
                let text = |&id| {
                    find(&library, &roster, id)
                        .and_then(|it| record(&mut library, &it).write(format))
                };
                let text = Vec::from_iter(list.rows.iter().rev().filter_map(text)).join("\n");
                requests.write(PlatformRequest::save_dated(
                    "mancala-games",
                    format.extension(),
                    text,
                ));
            }
            Action::SwitchDrafts => {
                *list = LibraryList {
                    visit: list.visit,
                    shows_drafts: !list.shows_drafts,
                    ..default()
                };
            }
        }
    }
}

fn record(library: &mut Library, game: &GameView) -> Scoresheet {
    game.scoresheet(library.tree(game.id, &game.game))
}

fn show(
    canvas: Canvas,
    outfit: Res<Outfit>,
    library: Res<Library>,
    roster: Res<Roster>,
    rooms: Res<Rooms>,
    mut list: ResMut<LibraryList>,
    collection: Res<OpenCollection>,
) {
    let words = canvas.words();
    canvas.page(&words.get("library"), |ui| {
        collection_row(ui, &canvas, &collection);
        if Row::new(words.get("open-record")).icon(Icon::Folder).link(ui) {
            canvas.send(Navigate::Open(Screen::OpenRecord));
        }
        list.drafts_row(ui, &canvas);
        if list.applied.is_some()
            && list.total == 0
            && list.deleted.is_empty()
            && !list.shows_drafts
        {
            if empty_page(ui, Icon::Books, &words.get("library-empty"), words.get("library-play")) {
                canvas.send(Intent::Play);
                canvas.send(Navigate::Home);
            }

            return;
        }
        list.head(ui, &canvas);

        let LibraryList { rows, layout, deleted, unfolded, .. } = &mut *list;
        layout.show(ui, rows, |ui, &id| {
            if let Some(Deleted { entry, .. }) = deleted.iter().find(|it| it.id == id) {
                let what = if entry.games().count() > 1 {
                    "library-deleted-match"
                } else {
                    "library-deleted"
                };
                let row = Row::new(words.get("undo")).detail(words.get(what));
                if ui.push_id(id, |ui| row.marked(ui, Icon::Replay)).inner {
                    canvas.send(Action::Restore(id));
                }
            } else if let Some(saved) = find(&library, &roster, id) {
                let row = GameRow {
                    number: None,
                    id: ui.id().with(id),
                    saved: &saved,
                    is_unfolded: *unfolded == Some(id),
                };
                show_row(ui, &canvas, &row, &library, &rooms, &outfit);
            }
        });
    });
    if list.applied.as_ref() != Some(&list.filter) {
        canvas.send(RequestRedraw);
    }
}

fn show_row(
    ui: &mut Ui,
    canvas: &Canvas,
    row: &GameRow,
    library: &Library,
    rooms: &Rooms,
    outfit: &Outfit,
) {
    let (words, id) = (canvas.words(), row.saved.id);
    let Some(line) = library.if_read(id.line) else { return };
    let play = line.play();
    let response = row.show(ui, words, outfit);
    if response.opened {
        open(canvas, line, row.saved, rooms);
    }
    if response.toggled {
        canvas.send(Action::Toggle(id));
    }
    if row.is_unfolded {
        let mut buttons =
            row.export_buttons(words, |format| canvas.send(Action::Export(id, format)));
        // A match that its room would only bring back is given up there.
        if rooms.playing(id.line).is_none() || play.outcome().is_some() {
            let label = if play.games().count() > 1 { "library-delete-match" } else { "delete" };
            buttons.add(Button::new(words.get(label)), || canvas.send(Action::Delete(id.line)));
        }
        row.show_buttons(ui, buttons);
    }
}

/// The latest game of an undecided match leads to the match, even if that game is over.
fn open(canvas: &Canvas, line: &SavedMatch, game: &GameView, rooms: &Rooms) {
    let goes_on = game.id == line.latest().id() && line.play().outcome().is_none();
    if goes_on && let Some(room) = rooms.playing(line.id()) {
        canvas.send(RoomRequest::Open(room));
    } else if game.id == line.latest().id() && line.pending().is_some() {
        canvas.send(MessageRequest::Open(line.id()));
    } else if goes_on && line.is_resumable() {
        canvas.send(Intent::Resume(line.id()));
        canvas.send(Navigate::Home);
    } else {
        canvas.send(OpenScreen::Review(game.clone().into()));
    }
}

impl LibraryList {
    fn drafts_row(&self, ui: &mut Ui, canvas: &Canvas) {
        if self.drafts == 0 && !self.shows_drafts {
            return;
        }
        let (words, mut is_on) = (canvas.words(), self.shows_drafts);
        let about = say!(words, "library-drafts-about", games = self.drafts);
        Row::new(words.get("library-drafts")).detail(about).switch(ui, &mut is_on);
        if is_on != self.shows_drafts {
            canvas.send(Action::SwitchDrafts);
        }
    }

    fn head(&mut self, ui: &mut Ui, canvas: &Canvas) {
        let (words, is_read) = (canvas.words(), self.applied.is_some());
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
