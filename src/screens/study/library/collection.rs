//! The games of the file that was opened. None is in the library until it is kept.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_records::{Collection, Encoding, Player, RecordFormat, Scoresheet};
use mancala_rules::{Rules, Side};
use mancala_save::{Entry, GameView, SavedMatch, promoted};

use super::filter::{Filter, ResultFilter, chips, games_among, level_names};
use super::game_row::GameRow;

use crate::flow::{AddRequest, Flow};

use crate::i18n::{Words, say};
use crate::library::{Library, OpenCollection};
use crate::navigation::{Navigate, Screen};
use crate::outfit::Outfit;
use crate::platform::{self, PlatformRequest};
use crate::roster::Roster;
use crate::saving::OnceStored;
use crate::screens::parts::refusal::refusal;
use crate::screens::parts::{AddScreen, Open, Opening, Source};
use crate::widgets::{
    Button, Canvas, GAP, Icon, LongList, Look, Row, empty_page, paragraph, remark,
};

/// More at once would fill a browser's storage.
const MOST_KEPT: usize = 500;
/// Those that players' files are in, each with the id of its name.
const ENCODINGS: [(&str, &str); 5] = [
    ("windows-1251", "encoding-cyrillic"),
    ("windows-1254", "encoding-turkish"),
    ("windows-1252", "encoding-western"),
    ("windows-1250", "encoding-central"),
    ("utf-16le", "encoding-unicode"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<CollectionList>()
        .add_request::<Action>()
        .add_systems(PreUpdate, handle_actions.in_set(Flow::Input))
        .add_screen(Screen::Collection, (choose_rows, show).chain());
}

/// It lasts as long as the collection.
#[derive(Resource, Default)]
struct CollectionList {
    filter: Filter,
    /// The filter that `rows` were chosen by.
    applied: Option<Filter>,
    rows: Vec<usize>,
    games: Vec<Rules>,
    /// The row whose buttons are showing.
    unfolded: Option<usize>,
    /// The games in and near sight, each read whole.
    near: HashMap<usize, GameView>,
    layout: LongList,
}

#[derive(Message, Clone, Copy)]
enum Action {
    /// Shows or hides a row's buttons.
    Toggle(usize),
    Export(usize, RecordFormat),
    Keep(usize),
    KeepAll,
    Close,
}

fn choose_rows(open: Res<OpenCollection>, words: Res<Words>, mut list: ResMut<CollectionList>) {
    let games = open.get().map(Collection::games).unwrap_or_default();
    if open.is_changed() {
        *list =
            CollectionList { games: games_among(games.iter().map(|it| it.rules())), ..default() };
    }
    let CollectionList { filter, applied, rows, .. } = &mut *list;
    if applied.replace(filter.clone()).as_ref() == Some(filter) {
        return;
    }
    let name = |player: &Player| match player {
        Player::Person(name) => name.clone(),
        Player::Computer(level) => level_names(&words, *level),
    };
    *rows = Vec::from_iter((0..games.len()).filter(|&index| {
        let game = &games[index];
        let names = || game.players.each_ref().map(name).join(" ");
        filter.passes(&words, game.rules(), ResultFilter::of(Side::South, game.result), names)
    }));
}

fn handle_actions(
    mut actions: MessageReader<Action>,
    mut list: ResMut<CollectionList>,
    mut open: ResMut<OpenCollection>,
    mut library: ResMut<Library>,
    roster: Res<Roster>,
    mut promises: MessageWriter<OnceStored>,
    mut requests: MessageWriter<PlatformRequest>,
    mut navigate: MessageWriter<Navigate>,
) {
    for &action in actions.read() {
        let sheet = |index: usize| open.get()?.scoresheet(index);
        let mut keep = |rows: &[usize]| {
            let sheets = rows.iter().filter_map(|&index| sheet(index)).zip(platform::now()..);
            let merged =
                library.merge(sheets.map(|(sheet, order)| Entry::of_record(&sheet, order)));
            promises.write(OnceStored::kept(merged));
        };
        match action {
            Action::Toggle(index) => {
                list.unfolded = Some(index).filter(|_| list.unfolded != Some(index))
            }
            Action::Export(index, format) => {
                requests.write_batch(
                    sheet(index).and_then(|it| export(it, format, &mut library, &roster)),
                );
            }
            Action::Keep(index) => keep(&[index]),
            Action::KeepAll => keep(&list.rows),
            Action::Close => {
                open.set(None);
                navigate.write(Navigate::Back);
            }
        }
    }
}

fn show(
    canvas: Canvas,
    outfit: Res<Outfit>,
    roster: Res<Roster>,
    open: Res<OpenCollection>,
    opening: Option<Res<Opening>>,
    source: Res<Source>,
    mut list: ResMut<CollectionList>,
) {
    let words = canvas.words();
    canvas.page(&words.get("collection"), |ui| {
        if let Some(opening) = &opening {
            return progress_bar(ui, words, opening.progress());
        }
        let Some(collection) = open.get() else {
            if empty_page(
                ui,
                Icon::Folder,
                &words.get("collection-none"),
                words.get("record-choose"),
            ) {
                canvas.send(PlatformRequest::Open);
            }
            return;
        };
        if let Some(encoding) = source.doubted_encoding()
            && let Some(other) = choose_encoding(ui, words, collection, encoding)
        {
            canvas.send(Open::Again(other));
        }
        faults(ui, words, collection);
        list.head(ui, &canvas, collection.games().len());
        list.show_rows(ui, &canvas, collection, &outfit, &roster);
    });
    if list.applied.as_ref() != Some(&list.filter) {
        canvas.send(RequestRedraw);
    }
}

impl CollectionList {
    fn head(&mut self, ui: &mut Ui, canvas: &Canvas, total: usize) {
        let (words, shown) = (canvas.words(), self.rows.len());
        if total > 1 {
            self.filter.search_field(ui, words);
        }
        if Row::new(words.get("collection-filter")).fold(ui) {
            self.filter.choices(ui, words, &self.games, "collection");
            if shown > MOST_KEPT {
                remark(ui, &say!(words, "collection-too-many", games = MOST_KEPT));
            } else if shown > 0
                && Button::new(say!(words, "collection-keep-all", games = shown)).show(ui)
            {
                canvas.send(Action::KeepAll);
            }
            if Button::new(words.get("collection-close")).show(ui) {
                canvas.send(Action::Close);
            }
        }
        if shown == total {
            remark(ui, &say!(words, "collection-count", games = total));
        } else {
            self.filter.tell_count(ui, words, shown, total);
        }
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        canvas: &Canvas,
        collection: &Collection,
        outfit: &Outfit,
        roster: &Roster,
    ) {
        let words = canvas.words();
        let mut was_near = std::mem::take(&mut self.near);
        self.layout.show(ui, &self.rows, |ui, &index| {
            let read = || collection.scoresheet(index).map(|sheet| view(&sheet, roster));
            let Some(saved) = was_near.remove(&index).or_else(read) else { return };
            let is_unfolded = self.unfolded == Some(index);
            let entry = GameRow {
                id: ui.id().with(index),
                number: Some(collection.games()[index].number),
                saved: &saved,
                is_unfolded,
            };
            let response = entry.show(ui, words, outfit);
            if response.opened
                && let Some(sheet) = collection.scoresheet(index)
            {
                canvas.send(Open::Game(sheet.into()));
            }
            if response.toggled {
                canvas.send(Action::Toggle(index));
            }
            if is_unfolded {
                let mut buttons = entry
                    .export_buttons(words, |format| canvas.send(Action::Export(index, format)));
                let keep = Button::new(words.get("collection-keep"));
                buttons.add(keep, || canvas.send(Action::Keep(index)));
                entry.show_buttons(ui, buttons);
            }
            self.near.insert(index, saved);
        });
    }
}

/// With the notes that have been made on it here.
fn export(
    mut sheet: Scoresheet,
    format: RecordFormat,
    library: &mut Library,
    roster: &Roster,
) -> Option<PlatformRequest> {
    let game = view(&sheet, roster);
    let mut tree = library.tree(game.id, &game.game);
    tree.join(&sheet.tree);
    sheet.tree = tree;
    Some(PlatformRequest::Save {
        name: game.file_name(format),
        text: promoted(sheet).write(format)?,
    })
}

fn view(sheet: &Scoresheet, roster: &Roster) -> GameView {
    SavedMatch::of_record(sheet, 0).latest().view(roster)
}

/// Returns an encoding to read the file in, in place of `current`.
fn choose_encoding(
    ui: &mut Ui,
    words: &Words,
    collection: &Collection,
    current: Encoding,
) -> Option<Encoding> {
    let id = if collection.reader().is_garbled() { "encoding-wrong" } else { "encoding-chosen" };
    paragraph(ui, &say!(words, id, encoding = current.to_string()));
    let named = ENCODINGS.iter().filter_map(|(name, id)| Some((name.parse().ok()?, words.get(id))));
    let mut chosen = current;
    chips(ui, &mut chosen, &Vec::from_iter(named));
    ui.add_space(GAP);
    Some(chosen).filter(|&chosen| chosen != current)
}

fn faults(ui: &mut Ui, words: &Words, collection: &Collection) {
    let (count, listed) = (collection.fault_count(), collection.faults());
    let title = say!(words, "collection-faults", games = count);
    if count > 0 && (collection.games().is_empty() || Row::new(title).fold(ui)) {
        for (number, fault) in listed {
            remark(
                ui,
                &say!(words, "collection-fault", number = number, cause = refusal(words, fault)),
            );
        }
        if count > listed.len() {
            remark(ui, &say!(words, "collection-more-faults", games = count - listed.len()));
        }
    }
}

fn progress_bar(ui: &mut Ui, words: &Words, share: f32) {
    let (look, label) = (Look::of(ui), words.get("collection-reading"));
    paragraph(ui, &label);
    let (groove, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let done = Rect::from_min_size(groove.min, vec2((share * groove.width()).max(12.0), 12.0));
    ui.painter().rect_filled(groove, 6.0, look.sunken);
    ui.painter().rect_filled(done, 6.0, look.accent);
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(100.0 * share).floor()),
        ..WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &label)
    });
}
