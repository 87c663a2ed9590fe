//! The words, the board and the buttons of an exercise.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, UiBuilder, vec2};
use mancala_coach::AttemptState;
use mancala_rules::{Place, Side};
use mancala_save::SavedMatch;

use super::attempt::{Action, Practice};
use super::hand;
use super::pointers::{OWN_STORE, Pointers};
use super::speech::Speech;
use crate::animals;
use crate::board::{BoardState, Boards, Offer};
use crate::game::Intent;
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::roster::Roster;
use crate::screens::parts::Task;
use crate::screens::parts::teaching::{
    WIDEST, board_area, board_height, is_upright, learner, least_height, name_store, week,
};

use crate::widgets::{
    Button, ButtonRow, Canvas, GAP, announce, key_pressed, scroll, split_off_bar,
};

pub(super) fn show(
    canvas: Canvas,
    practice: Single<(Entity, Ref<Practice>, BoardState)>,
    mut boards: Boards,
    roster: Res<Roster>,
) {
    let words = canvas.words();
    let (board, practice, on_board) = practice.into_inner();
    // The verdict waits until the stones have landed.
    let at_rest = practice.sequel.is_some() || on_board.animation.is_resting_on(&practice.attempt);
    let state = if at_rest { practice.state() } else { AttemptState::Open };
    let (mut players, pointers) = (learner(words), Pointers::new(&practice, at_rest));
    if let Task::Lesson(_) = practice.assignment.task {
        players.names[1] = animals::name(words, animals::TEACHER);
    }
    let offer = Offer {
        open: practice.state() == AttemptState::Open,
        previews: true,
        hint: pointers.hint,
        marks: &pointers.marks,
        ..Offer::none(&players)
    };
    // A slip is told in the title's place, so that the instruction stays in view.
    let slip = match state {
        AttemptState::Open => on_board.answer(words),
        AttemptState::Missed => Some(words.get("practice-missed")),
        AttemptState::Solved => None,
    };
    let title = slip.as_ref().unwrap_or(&practice.assignment.title);

    let (mut ui, body) = canvas.titled(title, WIDEST);
    let usual = body.height() - if is_upright(&ui) { 132.0 } else { 108.0 };
    let (body, bar) = split_off_bar(&ui, body);
    let room = body.shrink2(vec2(1.5 * GAP, 0.0));
    let least = least_height(&ui, practice.attempt.start());
    let speech = Speech::new(&ui, words, &practice, state, room.size() - vec2(0.0, least + GAP));
    let day = match practice.assignment.task {
        Task::Daily(day) => Some(day),
        _ => None,
    };
    let week = day.map_or(0.0, |_| week::height(&ui) + GAP);
    let spare = room.height() - speech.size.y - GAP - week;
    let height = board_height(&ui, practice.attempt.start(), spare - GAP, usual);
    let mut column = |ui: &mut Ui| {
        speech.show(ui, title);
        if let Some(day) = day {
            week::show(ui, words, &roster.active().progress, day);
        }
        if let Some(slip) = &slip {
            announce(ui, "slip", slip);
        }
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let area = board_area(ui, room);
        if let Some(shown) = boards.show(ui, board, area, &offer) {
            if pointers.names_store {
                name_store(ui, words, shown.hollow(OWN_STORE));
            }
            if let Some(pit) = pointers.hand {
                let occasion = ui.id().with((&practice.assignment.title, practice.hinted));
                hand::point_at(ui, shown.hollow(Place::Pit(Side::South, pit)), occasion);
            }
        }
        boards.announce_move(ui, board, &players);
        if let Some(pit) = pointers.hint {
            announce(ui, "hint", &say!(words, "hint-pit", pit = pit.number()));
        }
        let has_news = practice.hinted || !practice.attempt.moves().is_empty();
        if practice.is_changed() && has_news && practice.sequel.is_none() || focus_entered(ui, area)
        {
            ui.scroll_to_rect(area, None);
        }
    };
    // All fits, unless the text is large.
    if spare >= height {
        column(&mut ui.new_child(UiBuilder::new().id(ui.id().with("column")).max_rect(room)));
    } else {
        scroll(&mut ui, body, column);
    }
    buttons(&canvas, &practice, state, &roster).put(&ui, bar);
    if key_pressed(&ui, Key::H) {
        canvas.send(Action::Hint);
    }
    if key_pressed(&ui, Key::U) {
        canvas.send(Action::Retry);
    }
}

fn buttons<'a>(
    canvas: &'a Canvas,
    practice: &'a Practice,
    state: AttemptState,
    roster: &'a Roster,
) -> ButtonRow<'a> {
    let button = |id| Button::new(canvas.words().get(id));
    let hint = button("hint");
    let in_tutorial = matches!(practice.assignment.task, Task::Lesson(_));
    let mut row = ButtonRow::default();
    match state {
        AttemptState::Open if practice.is_telling_goal => {
            row.add(button("practice-next").default_action(), || canvas.send(Action::Begin));
        }
        AttemptState::Open => {
            let begun = !practice.attempt.moves().is_empty();
            row.add(button("practice-restart").enabled(begun), || canvas.send(Action::Retry));
            row.add(hint, || canvas.send(Action::Hint));
        }
        AttemptState::Missed => {
            row.add(hint, || canvas.send(Action::Hint));
            row.add(button("practice-retry").default_action(), || canvas.send(Action::Retry));
        }
        AttemptState::Solved => {
            if in_tutorial || practice.attempt.position().turn().is_none() {
                row.add(button("practice-restart"), || canvas.send(Action::Retry));
            } else {
                row.add(button("practice-play-on"), || play_on(canvas, practice, roster));
            }
            let onward = |id| button(id).default_action();
            match practice.assignment.next {
                Some(task) => {
                    row.add(onward("practice-next"), move || canvas.send(Action::Next(task)))
                }
                None if in_tutorial => row.add(onward("practice-play"), || {
                    canvas.send(Intent::Play);
                    canvas.send(Navigate::Home);
                }),
                None => row.add(onward("practice-done"), || canvas.send(Navigate::Back)),
            }
        }
    }
    row
}

/// Against the computer, from where the exercise ended.
fn play_on(canvas: &Canvas, practice: &Practice, roster: &Roster) {
    let players = roster.against(roster.active().choices.computer());
    let saved = SavedMatch::practice(players, Side::South, practice.attempt.clone());
    canvas.send(Intent::Start(saved.into()));
    canvas.send(Navigate::Home);
}

fn focus_entered(ui: &Ui, area: Rect) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    let focused = focused.and_then(|id| ui.ctx().read_response(id));
    focused.is_some_and(|it| it.gained_focus() && area.expand(1.0).contains_rect(it.rect))
}
