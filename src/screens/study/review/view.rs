//! Puts the board, the graph and the panel of words on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, Ui, UiBuilder, pos2, vec2};
use mancala_coach::Verdict;
use mancala_computer::Value;
use mancala_rules::{Place, Side};

use super::action::{Action, Topic};
use super::engine::Engine;
use super::frame::{Frame, WIDEST, scrolling_board};
use super::list::Lanes;
use super::played_next::PlayedNext;
use super::scene::{Scene, StudyBoard};
use super::study::Study;
use super::{graph, keys, list};
use crate::board::{BoardState, Boards, Mark, Offer, least_length, within_labels};
use crate::platform::Delivery;
use crate::screens::parts::more_button;
use crate::widgets::{Button, Canvas, GAP, Icon, Look, TOUCH, has_changed, pasted, scroll};

/// The least heights, at normal text size, in which these parts get a place of their own.
const NOTES: f32 = 132.0;
const LIST: f32 = 76.0;
const PLAYED_NEXT: f32 = 180.0;

pub fn show(
    canvas: Canvas,
    mut boards: Boards,
    study: Res<Study>,
    engine: Res<Engine>,
    board: Single<Entity, With<StudyBoard>>,
    states: Query<BoardState>,
    played_next: Res<PlayedNext>,
) {
    let words = canvas.words();
    let board = *board;
    let answer = states.get(board).ok().and_then(|state| state.answer(words));
    let scene = Scene::new(words, &study, &engine);
    let (mut ui, body) = canvas.titled(&words.get("review-title"), WIDEST);
    if more_button(&ui, words, body) {
        canvas.send(Action::Open(Topic::More));
    }
    let scale = Look::of(&ui).text_scale;
    let frame = Frame::new(body, least_length(study.position()));

    let marks = scene.marks();
    let (players, flipped) = (&scene.players, study.flipped);
    let offer = Offer { open: true, flipped, marks: &marks, ..Offer::none(players) };
    let lanes = if frame.is_stacked { Lanes::One } else { Lanes::Two };
    let panel = Panel { canvas: &canvas, scene: &scene, played_next: &played_next, lanes, answer };
    let places = panel.divide(frame.panel, scale);

    if frame.is_stacked && places.is_none() {
        // On a small phone the board scrolls away with the words, which leaves the list a whole page.
        scroll(&mut ui, frame.page(), |ui| {
            let area = scrolling_board(ui, &frame);
            boards.show(ui, board, within_labels(area), &offer);
            if panel.flow(ui) {
                ui.scroll_to_rect(area, Some(Align::TOP));
            }
        });
    } else {
        boards.show(&ui, board, within_labels(frame.board), &offer);
        match places {
            Some(places) => panel.show_apart(&mut ui, places),
            None => scroll(&mut ui, frame.panel, |ui| {
                panel.flow(ui);
            }),
        }
    }
    bar(&ui, &canvas, frame.bar, &scene);
    keys::read(&ui, &canvas);
    if ui.is_enabled()
        && let Some(text) = pasted(&ui)
    {
        canvas.send(Delivery::Text(text.into()));
    }
}

/// The graph between the two arrows, which stay enabled at either end to keep the focus.
fn bar(ui: &Ui, canvas: &Canvas, bar: Rect, scene: &Scene) {
    let arrow = |icon, id, x| {
        let place = Rect::from_center_size(pos2(x, bar.center().y), vec2(TOUCH, TOUCH));
        Button::symbol(icon, scene.words.get(id)).put(ui, place)
    };
    if arrow(Icon::Back, "review-previous", bar.left() + TOUCH / 2.0) {
        canvas.send(Action::Previous);
    }
    if let Some(step) = graph::show(ui, bar.shrink2(vec2(TOUCH + GAP, 0.0)), scene) {
        canvas.send(Action::GoTo(scene.study.at_step(step)));
    }
    if arrow(Icon::Forward, "review-next", bar.right() - TOUCH / 2.0) {
        canvas.send(Action::Next);
    }
}

impl Scene<'_> {
    /// The moves that the words speak of with their values, and the names of the pits.
    fn marks(&self) -> Vec<Mark> {
        let mut marks =
            vec![Mark::Notation, Mark::Numbers(Side::South), Mark::Numbers(Side::North)];
        let Some(mover) = self.study.turn() else { return marks };
        let label = |pit, value, strong| Mark::Label {
            place: Place::Pit(mover, pit),
            text: signed(value),
            strong,
        };
        if let Some(Verdict { played, best, value, lost, .. }) = self.compared() {
            let kept = Value::new(value.margin().saturating_sub_unsigned(lost), value.is_proven());
            marks.extend([
                Mark::Move(best),
                label(best, value, true),
                Mark::Rival(played),
                label(played, kept, false),
            ]);
        } else if let Some(valuation) = self.engine.valuation()
            && let Some(best) = valuation.best()
        {
            // After a mistake the words name a better move, which an arrow would be taken for.
            marks.extend((!self.is_after_a_mistake()).then_some(Mark::Move(best.pit)));
            marks.extend(
                valuation
                    .appraisals()
                    .iter()
                    .map(|it| label(it.pit, it.value, it.value == best.value)),
            );
        }
        marks
    }
}

/// Such as `+4`, or `≈−2` for an estimate.
fn signed(value: Value) -> String {
    let doubt = if value.is_proven() { "" } else { "≈" };
    match value.margin() {
        0 => format!("{doubt}0"),
        margin => format!("{doubt}{margin:+}").replace('-', "−"),
    }
}

struct Panel<'a> {
    canvas: &'a Canvas<'a, 'a>,
    scene: &'a Scene<'a>,
    played_next: &'a PlayedNext,
    lanes: Lanes,
    /// Why the last tap played nothing.
    answer: Option<String>,
}

impl Panel<'_> {
    /// A place each for the notes, the list and what was played next, if there is room for that.
    fn divide(&self, room: Rect, text_scale: f32) -> Option<[Rect; 3]> {
        let last = if self.played_next.is_open() { PLAYED_NEXT } else { 0.0 };
        let spare = room.height() - (NOTES + LIST + last) * text_scale;
        let share = if self.lanes == Lanes::Two { 0.55 } else { 0.85 };
        let (notes, rest) =
            room.split_top_bottom_at_y(room.top() + NOTES * text_scale + share * spare);
        let (list, last) = rest.split_top_bottom_at_y(rest.bottom() - last * text_scale);
        (spare >= 0.0).then_some([notes.with_max_y(notes.bottom() - GAP), list, last])
    }

    fn show_apart(&self, ui: &mut Ui, [notes, list, played_next]: [Rect; 3]) {
        let Panel { canvas, scene, .. } = *self;
        let node = scene.study.subject();
        let mut part = |name: &str, place, content: &dyn Fn(&mut Ui)| {
            let mut ui = ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(place));
            scroll(&mut ui, place, content);
        };
        part("notes", notes, &|ui| {
            if has_changed(ui, "node", node) {
                let top = ui.cursor().with_max_y(ui.cursor().top());
                ui.scroll_to_rect(top.expand(2.0 * GAP), Some(Align::TOP));
            }
            scene.notes(ui, canvas, self.answer.as_deref());
        });
        part("list", list, &|ui| {
            list::show(ui, canvas, scene, self.lanes, has_changed(ui, "node", node));
        });
        if self.played_next.is_open() {
            part("played next", played_next, &|ui| {
                self.played_next.show(ui, canvas, scene);
            });
        }
    }

    /// All the parts, one under another. Returns whether another move was chosen.
    fn flow(&self, ui: &mut Ui) -> bool {
        let Panel { canvas, scene, .. } = *self;
        let mut has_moved = scene.notes(ui, canvas, self.answer.as_deref());
        has_moved |= self.played_next.show(ui, canvas, scene);
        has_moved |= list::show(ui, canvas, scene, self.lanes, false);
        has_moved
    }
}
