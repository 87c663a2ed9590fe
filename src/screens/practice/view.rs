//! The words, the board and the buttons of an exercise.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui, UiBuilder, vec2};
use mancala_coach::AttemptState;
use mancala_rules::{Place, Side};

use super::pointers::{OWN_STORE, Pointers};
use super::speech::Speech;
use super::{Action, Practice, hand};
use crate::board::{BoardState, Boards, Offer};
use crate::i18n::{Words, say};
use crate::screens::parts::Task;
use crate::screens::parts::teaching::{
    WIDEST, board_area, board_height, is_upright, learner, least_height, name_store,
};
use crate::widgets::{
    Button, Canvas, GAP, announce, button_row, key_pressed, scroll, split_off_bar,
};

pub(super) fn show(
    (mut canvas, words): (Canvas, Res<Words>),
    (practice, mut boards): (Single<(Entity, Ref<Practice>, BoardState)>, Boards),
    mut actions: MessageWriter<Action>,
) {
    let (board, practice, state) = practice.into_inner();
    // The verdict waits until the stones have landed.
    let at_rest = state.animation.is_resting_on(&practice.attempt);
    let standing = if at_rest { practice.standing() } else { AttemptState::Open };
    let (players, pointers) = (learner(&words), Pointers::new(&practice, at_rest));
    let offer = Offer {
        open: practice.standing() == AttemptState::Open,
        previews: true,
        hint: pointers.hint,
        marks: &pointers.marks,
        ..Offer::none(&players)
    };
    // A slip is told in the title's place, so that the instruction stays in view.
    let slip = match standing {
        AttemptState::Open => state.answer(&words),
        AttemptState::Missed => Some(words.get("practice-missed")),
        AttemptState::Solved => None,
    };
    let title = slip.as_ref().unwrap_or(&practice.assignment.title);

    let (mut ui, body) = canvas.titled(title, WIDEST);
    let usual = body.height() - if is_upright(&ui) { 132.0 } else { 108.0 };
    let (body, bar) = split_off_bar(&ui, body);
    let room = body.shrink2(vec2(1.5 * GAP, 0.0));
    let least = least_height(&ui, practice.attempt.start());
    let speech =
        Speech::new(&ui, &words, &practice, standing, room.size() - vec2(0.0, least + GAP));
    let spare = room.height() - speech.size.y - GAP;
    let height = board_height(&ui, practice.attempt.start(), spare - GAP, usual);
    let mut column = |ui: &mut Ui| {
        speech.show(ui, title);
        slip.iter().for_each(|slip| announce(ui, "slip", slip));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let area = board_area(ui, room);
        if let Some(shown) = boards.show(ui, board, area, &offer) {
            if pointers.names_store {
                name_store(ui, &words, shown.hollow(OWN_STORE));
            }
            if let Some(pit) = pointers.hand {
                let occasion = ui.id().with((&practice.assignment.title, practice.hinted));
                hand::point_at(ui, shown.hollow(Place::Pit(Side::South, pit)), occasion);
            }
        }
        boards.announce_move(ui, board, &players);
        if let Some(pit) = pointers.hint.or(pointers.hand) {
            announce(ui, "hint", &say!(words, "hint-pit", pit = pit.number()));
        }
        let has_news = practice.hinted || !practice.attempt.moves().is_empty();
        if practice.is_changed() && has_news || focus_entered(ui, area) {
            ui.scroll_to_rect(area, None);
        }
    };
    // All fits, unless the text is large.
    if spare >= height {
        column(&mut ui.new_child(UiBuilder::new().id(ui.id().with("column")).max_rect(room)));
    } else {
        scroll(&mut ui, body, column);
    }
    let pressed = button_row(&ui, bar, practice.buttons(&words, standing));
    let hint = key_pressed(&ui, Key::H).then_some(Action::Hint);
    let retry = key_pressed(&ui, Key::U).then_some(Action::Retry);
    actions.write_batch(pressed.or(hint).or(retry));
}

impl Practice {
    fn buttons(&self, words: &Words, standing: AttemptState) -> Vec<(Button, Action)> {
        let button = |id| Button::new(words.get(id));
        let hint = (button("hint").primary(self.hinted), Action::Hint);
        let in_tutorial = matches!(self.assignment.task, Task::Lesson(_));
        let onward = match self.assignment.next {
            Some(task) => (button("practice-next").default_action(), Action::Next(task)),
            None if in_tutorial => (button("practice-play").default_action(), Action::Play),
            None => (button("practice-done").default_action(), Action::Leave),
        };
        match standing {
            AttemptState::Open => {
                let begun = !self.attempt.moves().is_empty();
                vec![(button("practice-restart").enabled(begun), Action::Retry), hint]
            }
            AttemptState::Missed => {
                vec![hint, (button("practice-retry").default_action(), Action::Retry)]
            }
            AttemptState::Solved if in_tutorial || self.attempt.position().turn().is_none() => {
                vec![(button("practice-restart"), Action::Retry), onward]
            }
            AttemptState::Solved => vec![(button("practice-play-on"), Action::PlayOn), onward],
        }
    }
}

fn focus_entered(ui: &Ui, area: Rect) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    let focused = focused.and_then(|id| ui.ctx().read_response(id));
    focused.is_some_and(|it| it.gained_focus() && area.expand(1.0).contains_rect(it.rect))
}
