//! Typing a board's counts on a keypad that moves on by itself.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType};
use mancala_rules::{Place, Position, Side};

use super::draft::{Begun, Draft, Edit, impossible, miscount, total};
use super::keypad;
use super::viewpoint::{MARGIN, Viewpoint, WIDEST};
use crate::animation::Target;
use crate::board::{Boards, Mark, Offer, board, spoken_place};
use crate::flow::{AddRequest, Flow};
use crate::i18n::{Words, say};
use crate::library::Drafts;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::screens::parts::more_button;
use crate::widgets::{
    Button, ButtonRow, Canvas, GAP, Look, Notice, Row, TOUCH, Text, Type, announce, pasted, scroll,
};

/// The height of two lines of text at the usual size.
const PROMPT: f32 = 42.0;

pub fn plugin(app: &mut App) {
    let has_draft = resource_exists::<Draft>;
    app.add_request::<Edit>()
        .add_systems(PreUpdate, handle_edits.run_if(has_draft).in_set(Flow::Input))
        .add_systems(Update, present.run_if(has_draft).in_set(Flow::Present));
}

#[derive(Component)]
pub struct DraftBoard;

/// The board that a `screen` with an [`Entry`] needs.
pub fn draft_board(draft: &Draft, screen: Screen) -> impl Bundle + use<> {
    (board(draft.target().game()), DraftBoard, DespawnOnExit(screen))
}

fn handle_edits(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut drafts: ResMut<Drafts>,
    words: Res<Words>,
    mut notices: MessageWriter<Notice>,
) {
    for &edit in edits.read() {
        let before = draft.stones;
        notices.write(match draft.apply(edit) {
            Ok(()) => Notice::Resolved,
            Err(error) => Notice::Answer(impossible(&words, &error)),
        });
        match (draft.viewpoint, edit) {
            (_, Edit::TakeOffer) => drafts.keep_set_up(None),
            _ if draft.stones == before => {}
            (Viewpoint::Analysis(_), _) => drafts.keep_set_up(Some(draft.stones)),
            (Viewpoint::Elsewhere(row), _) => drafts.keep_best_move(draft.stones, row),
        }
    }
}

fn present(draft: Res<Draft>, mut target: Single<&mut Target, With<DraftBoard>>) {
    target.set_if_neq(draft.target());
}

#[derive(SystemParam)]
pub struct Entry<'w, 's> {
    pub canvas: Canvas<'w, 's>,
    pub draft: Res<'w, Draft>,
    boards: Boards<'w, 's>,
    board: Single<'w, 's, Entity, With<DraftBoard>>,
}

impl Entry<'_, '_> {
    /// Fills the screen. Returns the position once the button called `onward` is pressed.
    pub fn show(&mut self, title: &str, onward: &str) -> Option<Position> {
        let (mut ui, body) = self.canvas.titled(title, WIDEST);
        if more_button(&ui, self.canvas.words(), body) {
            self.canvas.send(Navigate::Ask(Dialog::Stones));
        }
        let scale = Look::of(&ui).text_scale;
        let has_rows = self.draft.rules().claims_pits() || self.draft.on_offer.is_some();
        let words = PROMPT * scale + if has_rows { TOUCH + 3.0 * GAP } else { 0.0 };
        let buttons = TOUCH.max(26.0 * scale);
        let controls = keypad::HEIGHT + buttons + 2.0 * GAP;
        let (area, panel) = self.draft.viewpoint.divide(body, words + controls);
        self.show_board(&mut ui, area);
        // Beside the board, the keys and their words stay together in the middle.
        let spare = if panel.top() < area.top() {
            (panel.height() - words - controls - TOUCH).max(0.0)
        } else {
            0.0
        };
        let panel = panel.shrink2([0.0, spare / 2.0].into());

        let (above, controls) = panel.split_top_bottom_at_y(panel.bottom() - controls);
        let controls = controls.shrink2([MARGIN, 0.0].into());
        let position = self.draft.position(self.canvas.words());
        self.show_words(&mut ui, above, has_rows, position.as_ref().err());
        if let Some(edit) = keypad::show(&ui, self.canvas.words(), controls) {
            self.canvas.send(edit);
        }
        self.take_paste(&ui);
        let top = controls.top() + keypad::HEIGHT + GAP;
        self.show_buttons(&ui, controls.with_min_y(top).with_max_y(top + buttons), onward, position)
    }

    fn show_board(&mut self, ui: &mut Ui, area: Rect) {
        let (draft, words) = (&self.draft, self.canvas.words());
        let players = draft.viewpoint.players(words);
        let mut marks = Vec::from_iter(draft.selected.map(Mark::Glow));
        if let Viewpoint::Analysis(_) = draft.viewpoint {
            marks.extend([Mark::Notation, Mark::Numbers(Side::South), Mark::Numbers(Side::North)]);
        }
        let offer = Offer { marks: &marks, ..draft.viewpoint.offer(&players) };
        let Some(shown) = self.boards.exhibit(ui, *self.board, area, &offer) else { return };
        let stones = draft.laid_out();
        for place in stones.board().places() {
            let label = spoken_place(words, &offer, &stones, place);
            let is_selected = Some(place) == draft.selected;
            let response =
                ui.interact(shown.touch(place), ui.id().with(("edit", place)), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_selected, &label)
            });
            if is_selected {
                announce(ui, "selected", &label);
            }
            if response.clicked() {
                self.canvas.send(Edit::Select(place));
            }
        }
    }

    /// What to type, or else what is wrong with the stones, over any rows that change them.
    fn show_words(&self, ui: &mut Ui, mut room: Rect, has_rows: bool, fault: Option<&String>) {
        let look = Look::of(ui);
        let prompt = Text::new(self.prompt(fault), look.font(Type::Body), look.text);
        if has_rows {
            let rows;
            (room, rows) = room.split_top_bottom_at_y(room.top() + PROMPT * look.text_scale);
            scroll(ui, rows, |ui| self.show_rows(ui));
        }
        prompt.label(ui, room.shrink2([GAP, 0.0].into()));
    }

    fn prompt(&self, fault: Option<&String>) -> String {
        let (draft, words) = (&self.draft, self.canvas.words());
        // A board that is being copied is wrong until it is whole.
        let is_copying = matches!(draft.viewpoint, Viewpoint::Elsewhere(_));
        match (draft.selected, draft.begun, fault) {
            (_, Begun::Tens(_), _) => words.get("count-units"),
            (None, _, Some(fault)) => fault.clone(),
            (_, _, Some(fault)) if !is_copying => fault.clone(),
            (_, Begun::Claim, _) => words.get("count-next"),
            (Some(Place::Pit(..)), ..) => words.get("count-pit"),
            (Some(Place::Store(_)), _, None) if draft.lacks_stores() => words.get("count-optional"),
            (Some(Place::Store(_)), ..) => words.get("count-store"),
            (None, ..) => {
                let is_checked = is_copying && !draft.lacks_stores();
                let whole = || say!(words, "set-up-total", stones = total(draft.stones.board()));
                miscount(words, &draft.stones)
                    .filter(|_| is_checked)
                    .unwrap_or_else(|| format!("{} {}", whole(), words.get("count-change")))
            }
        }
    }

    fn show_rows(&self, ui: &mut Ui) {
        let (draft, words) = (&self.draft, self.canvas.words());
        if draft.rules().claims_pits() && matches!(draft.selected, Some(Place::Pit(..))) {
            let (claim, mut is_claimed) = (words.claim(draft.rules()), draft.is_claimed());
            Row::new(say!(words, "set-up-claimed", claim = claim)).switch(ui, &mut is_claimed);
            if is_claimed != draft.is_claimed() {
                self.canvas.send(Edit::Claim(is_claimed));
            }
        }
        if draft.on_offer.is_some() && Button::new(words.get("set-up-from-board")).show(ui) {
            self.canvas.send(Edit::TakeOffer);
        }
    }

    fn show_buttons(
        &self,
        ui: &Ui,
        room: Rect,
        onward: &str,
        position: Result<Position, String>,
    ) -> Option<Position> {
        let (canvas, mut chosen) = (&self.canvas, None);
        let mut buttons = ButtonRow::default();
        buttons.add(Button::new(canvas.words().get("count-rows")), || {
            canvas.send(Navigate::Ask(Dialog::Rows))
        });
        buttons.add(Button::new(onward).default_action(), || chosen = Some(position));
        buttons.put(ui, room);
        match chosen? {
            Err(fault) if self.prompt(Some(&fault)) != fault => canvas.send(Notice::Answer(fault)),
            position => return position.ok(),
        }
        None
    }

    fn take_paste(&self, ui: &Ui) {
        let Some(text) = pasted(ui).filter(|_| ui.is_enabled()) else { return };
        let (own, other) = text.trim().split_once(['\n', '/']).unwrap_or((&text, ""));
        match self.draft.read_rows([own, other]) {
            Ok(stones) => self.canvas.send(Edit::Fill(stones)),
            Err(error) => self.canvas.send(Notice::Answer(impossible(self.canvas.words(), &error))),
        }
    }
}
