//! The games of the file that was opened. None is in the library until it is kept.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_coach::{Collection, Encoding, Player};
use mancala_rules::Side;
use mancala_save::SavedGame;

use super::entry::{Entry, Pressed};
use super::filter::{Filter, ResultFilter, chips, games_among};
use crate::animals;
use crate::flow::{AddRequest, Flow};
use crate::game::LocalGame;
use crate::i18n::{Words, say};
use crate::library::{Library, OpenCollection};
use crate::navigation::{Navigate, Screen};
use crate::platform::PlatformRequest;
use crate::screens::parts::refusal::refusal;
use crate::screens::parts::{AddScreen, Open, Opening, Source};
use crate::settings::Preferences;
use crate::widgets::{
    Button, Canvas, GAP, Icon, LongList, Look, Notice, Row, empty_page, paragraph, remark,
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
    app.init_resource::<Table>()
        .add_request::<Action>()
        .add_systems(PreUpdate, obey.in_set(Flow::Input))
        .add_screen(Screen::Collection, (list, show).chain());
}

/// It lasts as long as the collection.
#[derive(Resource, Default)]
struct Table {
    filter: Filter,
    /// The filter that `rows` were chosen by.
    applied: Option<Filter>,
    rows: Vec<usize>,
    games: Vec<&'static str>,
    /// The row whose buttons are showing.
    open: Option<usize>,
    /// The games in and near sight, each read whole.
    near: HashMap<usize, SavedGame>,
    list: LongList,
}

#[derive(Message, Clone, Copy)]
enum Action {
    Row(usize, Pressed),
    KeepAll,
    Close,
}

fn list(open: Res<OpenCollection>, words: Res<Words>, mut table: ResMut<Table>) {
    let games = open.get().map(Collection::games).unwrap_or_default();
    if open.is_changed() {
        *table = Table { games: games_among(games.iter().map(|it| it.rules())), ..default() };
    }
    let Table { filter, applied, rows, .. } = &mut *table;
    if applied.replace(filter.clone()).as_ref() == Some(filter) {
        return;
    }
    let name = |player: &Player| match player {
        Player::Person(name) => name.clone(),
        Player::Computer(strength) => animals::name(&words, *strength),
    };
    *rows = Vec::from_iter((0..games.len()).filter(|&index| {
        let game = &games[index];
        let names = || game.players.each_ref().map(name).join(" ");
        filter.passes(game.rules(), ResultFilter::of(Side::South, game.result), names)
    }));
}

fn obey(
    (mut actions, mut table): (MessageReader<Action>, ResMut<Table>),
    (mut open, mut library, local): (ResMut<OpenCollection>, ResMut<Library>, Res<LocalGame>),
    (words, mut notices): (Res<Words>, MessageWriter<Notice>),
    (mut opens, mut navigate): (MessageWriter<Open>, MessageWriter<Navigate>),
    mut requests: MessageWriter<PlatformRequest>,
) {
    for &action in actions.read() {
        let sheet = |index: usize| open.get()?.scoresheet(index);
        let mut keep = |rows: &[usize]| {
            let games = rows.iter().filter_map(|&index| sheet(index)).map(SavedGame::from);
            let kept = library.merge(&local, games.collect());
            let rest = rows.len() - kept;
            notices.write(Notice::Answer(say!(
                words,
                "collection-kept",
                games = kept,
                rest = rest
            )));
        };
        match action {
            Action::Row(index, Pressed::Open) => {
                opens.write_batch(sheet(index).map(|sheet| Open::Game(sheet.into())));
            }
            Action::Row(index, Pressed::More) => {
                table.open = Some(index).filter(|_| table.open != Some(index));
            }
            Action::Row(index, Pressed::Export(format)) => {
                requests.write_batch(sheet(index).and_then(|sheet| {
                    let text = sheet.write(format)?;
                    Some(PlatformRequest::Save {
                        name: SavedGame::from(sheet).file_name(format),
                        text,
                    })
                }));
            }
            Action::Row(index, Pressed::Last) => keep(&[index]),
            Action::KeepAll => keep(&table.rows),
            Action::Close => {
                open.set(None);
                navigate.write(Navigate::Back);
            }
        }
    }
}

fn show(
    (mut canvas, words, preferences): (Canvas, Res<Words>, Res<Preferences>),
    (open, opening, source): (Res<OpenCollection>, Option<Res<Opening>>, Res<Source>),
    (mut table, mut actions): (ResMut<Table>, MessageWriter<Action>),
    (mut opens, mut requests): (MessageWriter<Open>, MessageWriter<PlatformRequest>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    canvas.page(&words.get("collection"), |ui| {
        if let Some(opening) = &opening {
            return progress_bar(ui, &words, opening.progress());
        }
        let Some(collection) = open.get() else {
            if empty_page(
                ui,
                Icon::Folder,
                &words.get("collection-none"),
                words.get("record-choose"),
            ) {
                requests.write(PlatformRequest::Open);
            }
            return;
        };
        if let Some(encoding) = source.doubted_encoding() {
            opens.write_batch(choose_encoding(ui, &words, collection, encoding).map(Open::Again));
        }
        faults(ui, &words, collection);
        actions.write_batch(table.head(ui, &words, collection.games().len()));

        let Table { rows, list, open, near, .. } = &mut *table;
        let mut was_near = std::mem::take(near);
        list.show(ui, rows, |ui, &index| {
            let read = || collection.scoresheet(index).map(SavedGame::from);
            let Some(saved) = was_near.remove(&index).or_else(read) else { return };
            let last = Some(Button::new(words.get("collection-keep")));
            let entry = Entry { saved: &saved, is_open: *open == Some(index), last };
            let pressed = entry.show(ui, index, (&words, &preferences));
            actions.write_batch(pressed.map(|pressed| Action::Row(index, pressed)));
            near.insert(index, saved);
        });
    });
    redraw.write_batch((table.applied.as_ref() != Some(&table.filter)).then_some(RequestRedraw));
}

impl Table {
    fn head(&mut self, ui: &mut Ui, words: &Words, total: usize) -> Option<Action> {
        let (shown, mut action) = (self.rows.len(), None);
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
                action = Some(Action::KeepAll);
            }
            action = action
                .or(Button::new(words.get("collection-close")).show(ui).then_some(Action::Close));
        }
        if shown == total {
            remark(ui, &say!(words, "collection-count", games = total));
        } else {
            self.filter.tell_count(ui, words, shown, total);
        }
        action
    }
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
