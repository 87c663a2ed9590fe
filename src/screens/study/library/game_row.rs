//! One game in a list: its row, with a small board, and the buttons that open under it.

use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, Vec2, vec2};
use mancala_records::RecordFormat;
use mancala_rules::Side;
use mancala_save::{GameView, Kind};

use crate::board::still;
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::outfit::Outfit;
use crate::screens::parts::{date_in_words, game_row};
use crate::widgets::{Button, ButtonRow, GAP, Icon, Row, TOUCH};

/// Upright, as on a phone, which leaves the most room for the words.
const PICTURE: Vec2 = vec2(36.0, 92.0);

/// Characters. A row shows no more of a tag.
const LONGEST_TAG: usize = 60;

pub struct GameRow<'a> {
    /// Tells it from the others, so that it keeps the focus while the list scrolls.
    pub id: Id,
    /// Its place in a collection's file.
    pub number: Option<usize>,
    pub saved: &'a GameView,
    /// Whether its buttons are showing.
    pub is_unfolded: bool,
}

pub struct RowResponse {
    pub opened: bool,
    /// Its buttons are to be shown, or hidden again.
    pub toggled: bool,
}

impl GameRow<'_> {
    pub fn show(&self, ui: &mut Ui, words: &Words, outfit: &Outfit) -> RowResponse {
        let GameRow { id, number, saved, is_unfolded } = *self;
        let room = ui.available_rect_before_wrap();
        let narrowed =
            UiBuilder::new().id(id).max_rect(room.with_max_x(room.right() - TOUCH - GAP / 2.0));
        let shown = ui.scope_builder(narrowed, |ui| {
            let row = if saved.is_record() {
                record_row(words, saved, number)
            } else {
                game_row(words, saved, None)
            };
            let (opened, picture) = row.link_with_picture(ui, PICTURE);
            still(ui, picture, saved.on_board().position(), saved.near, outfit);
            let centre = ui.min_rect().right_center() + vec2((GAP + TOUCH) / 2.0, 0.0);
            let icon = if is_unfolded { Icon::Up } else { Icon::Menu };
            let more = Button::symbol(icon, words.get("entry-more"));
            let toggled = more.put(ui, Rect::from_center_size(centre, Vec2::splat(TOUCH)));
            RowResponse { opened, toggled }
        });
        if shown.inner.toggled && !is_unfolded {
            let row = shown.response.rect;
            ui.scroll_to_rect(row.with_max_y(row.bottom() + TOUCH + 2.0 * GAP), None);
        }
        shown.inner
    }

    /// The buttons that export it. A list adds its own.
    pub fn export_buttons<'a>(
        &self,
        words: &Words,
        export: impl Fn(RecordFormat) + Copy + 'a,
    ) -> ButtonRow<'a> {
        let peers = RecordFormat::of_peers(self.saved.game.rules());
        export_buttons(words, words.get("entry-export"), peers, export)
    }

    pub fn show_buttons(&self, ui: &mut Ui, buttons: ButtonRow) {
        ui.scope_builder(UiBuilder::new().id(self.id.with("buttons")), |ui| buttons.show(ui));
    }
}

/// One for our own format, and one for the format of other programs if there is one.
pub fn export_buttons<'a>(
    words: &Words,
    label: String,
    peers: Option<RecordFormat>,
    export: impl Fn(RecordFormat) + Copy + 'a,
) -> ButtonRow<'a> {
    let mut buttons = ButtonRow::default();
    buttons.add(Button::new(label), move || export(RecordFormat::Own));
    if let Some(format) = peers {
        let label = say!(words, "entry-export-as", format = format.extension().to_uppercase());
        buttons.add(Button::new(label), move || export(format));
    }
    buttons
}

/// A game that was played elsewhere goes by its players, and is neither paused nor against a friend.
fn record_row(words: &Words, saved: &GameView, number: Option<usize>) -> Row {
    let (players, rules) = (Players::of(saved, words), saved.game.rules());
    let moves = saved.game.moves().len();
    let state = match saved.outcome() {
        Some(outcome) => players.verdict(words, outcome),
        None if moves == 0 => words.get("entry-position"),
        None => words.get("collection-open"),
    };
    let date = saved.date.map(|date| date_in_words(words, date));
    let length = (moves > 0).then(|| say!(words, "entry-moves", moves = moves));
    let game = words.of_game(rules, "name");
    let is_named = saved.names.iter().any(|it| !it.is_empty()) || saved.opponent.level().is_some();
    let (title, game) = if is_named {
        (Side::BOTH.map(|side| players.name(side)).join(" – "), Some(game))
    } else {
        (game, None)
    };
    let occasion = [
        number.map(|number| say!(words, "entry-number", number = number.to_string())),
        tag(saved, "Event"),
        tag(saved, "Round").map(|round| say!(words, "entry-round", round = round)),
    ];
    let lines = [
        Vec::from_iter(occasion.into_iter().flatten()),
        Vec::from_iter(game.into_iter().chain(words.house_rules_in_force(rules))),
        Vec::from_iter([state].into_iter().chain(length)),
        Vec::from_iter(date),
    ];
    let lines = lines.iter().filter(|line| !line.is_empty()).map(|line| line.join(" · "));
    Row::new(title).detail(Vec::from_iter(lines).join("\n"))
}

/// `?` and `-` are how records say that they do not know.
fn tag(saved: &GameView, name: &str) -> Option<String> {
    let Kind::Record { tags, .. } = &saved.kind else { return None };
    let value = tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?.1.trim();
    (!["", "?", "-"].contains(&value)).then(|| value.chars().take(LONGEST_TAG).collect())
}
