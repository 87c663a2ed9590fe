//! Setting up a position by touch: choose a pit or a store, and add or take stones.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Sense, Ui, WidgetInfo, WidgetType};
use mancala_records::Scoresheet;
use mancala_rules::{Game, Position, Rules, Side};
use mancala_save::SavedMatch;

use super::draft::{Draft, Edit};
use super::frame::{Frame, WIDEST, scrolling_board};
use crate::animation::Target;
use crate::board::{Boards, Mark, Offer, board, least_length};
use crate::flow::{AddRequest, Flow};
use crate::game::Players;
use crate::i18n::say;
use crate::library::{Drafts, Library};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::platform;
use crate::screens::parts::{AddScreen, OpenScreen, more_button, pick_game, pick_house_rules};
use crate::widgets::{
    Button, ButtonRow, Canvas, Icon, Row, TOUCH, announce, choice, has_keys, heading, key_pressed,
    paragraph, remark, scroll,
};

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::SetUp);
    app.add_request::<Edit>()
        .add_systems(OnEnter(Screen::SetUp), enter)
        .add_systems(PreUpdate, handle_edits.run_if(is_open.clone()).in_set(Flow::Input))
        .add_systems(Update, present.run_if(is_open.clone()).in_set(Flow::Present))
        .add_screen(Screen::SetUp, show)
        .add_dialog(Dialog::Analysis, show_sheet.run_if(is_open));
}

#[derive(Component)]
struct DraftBoard;

fn enter(draft: Res<Draft>, mut commands: Commands) {
    let target = draft.target();
    commands.spawn((board(target.game()), DraftBoard, DespawnOnExit(Screen::SetUp))).insert(target);
}

fn handle_edits(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut drafts: ResMut<Drafts>,
    mut library: ResMut<Library>,
) {
    for &edit in edits.read() {
        let before = draft.stones;
        draft.apply(edit);
        match edit {
            Edit::Analyse(position) => {
                let record = SavedMatch::of_record(&unplayed(position), platform::now());
                drafts.latest = Some(record.latest().id());
                library.merge([record.drafted(true).into()]);
                drafts.keep_set_up(None);
            }
            Edit::TakeOffer => drafts.keep_set_up(None),
            _ if draft.stones != before => drafts.keep_set_up(Some(draft.stones)),
            _ => {}
        }
    }
}

fn unplayed(start: Position) -> Scoresheet {
    Scoresheet::new(Game::new(start))
}

fn present(draft: Res<Draft>, mut target: Single<&mut Target, With<DraftBoard>>) {
    if draft.is_changed() {
        target.set_if_neq(draft.target());
    }
}

fn show(
    canvas: Canvas,
    mut boards: Boards,
    draft: Res<Draft>,
    board: Single<Entity, With<DraftBoard>>,
) {
    let words = canvas.words();
    let (mut ui, body) = canvas.titled(&words.get("set-up"), WIDEST);
    if more_button(&ui, words, body) {
        canvas.send(Navigate::Ask(Dialog::Analysis));
    }
    let least = least_length(&Position::start(draft.stones.rules()));
    let frame = Frame::new(body, least, TOUCH);
    let (players, position) = (draft.players(words), draft.position(words));

    let marks =
        [Mark::Glow(draft.selected), Mark::Numbers(Side::South), Mark::Numbers(Side::North)];
    let offer = Offer { marks: &marks, ..Offer::none(&players) };
    let mut place_board = |ui: &mut Ui, area| {
        let Some(shown) = boards.exhibit(ui, *board, area, &offer) else { return };
        for place in draft.stones.board().places() {
            let response =
                ui.interact(shown.touch(place), ui.id().with(("edit", place)), Sense::CLICK);
            let label = draft.spoken(words, &players, place);
            let is_selected = place == draft.selected;
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_selected, &label)
            });
            if response.clicked() {
                canvas.send(Edit::Tap(place));
            }
        }
    };
    if !frame.is_stacked {
        place_board(&mut ui, frame.board);
    }
    scroll(&mut ui, if frame.is_stacked { frame.page() } else { frame.panel }, |ui| {
        if frame.is_stacked {
            let area = scrolling_board(ui, &frame);
            place_board(ui, area);
        }
        controls(ui, &canvas, &draft, &players, position.as_ref().err());
    });

    let analyse =
        Button::new(words.get("set-up-analyse")).default_action().enabled(position.is_ok());
    let mut buttons = ButtonRow::default();
    buttons
        .add(Button::symbol(Icon::Minus, words.get("set-up-take")), || canvas.send(Edit::Add(-1)));
    buttons.add(analyse, || {
        if let Ok(position) = position {
            // The new position takes the place of the board that it was set up from.
            canvas.send(Navigate::Back);
            canvas.send(Navigate::Back);
            canvas.send(Edit::Analyse(position));
            canvas.send(OpenScreen::Record(unplayed(position).into(), 0));
        }
    });
    buttons.add(Button::symbol(Icon::Plus, words.get("set-up-add")), || canvas.send(Edit::Add(1)));
    buttons.put(&ui, frame.bar);
    if let Some(edit) = keyed(&ui, draft.stones.rules()) {
        canvas.send(edit);
    }
}

fn controls(
    ui: &mut Ui,
    canvas: &Canvas,
    draft: &Draft,
    players: &Players,
    fault: Option<&String>,
) {
    let words = canvas.words();
    let status =
        fault.cloned().unwrap_or_else(|| say!(words, "set-up-total", stones = draft.total()));
    paragraph(ui, &status);
    announce(ui, "draft", &format!("{}. {status}", draft.spoken(words, players, draft.selected)));

    if draft.stones.rules().claims_pits() && draft.selected_pit().is_some() {
        let mut claimed = draft.is_claimed();
        let claim = words.claim(draft.stones.rules());
        Row::new(say!(words, "set-up-claimed", claim = claim)).switch(ui, &mut claimed);
        if claimed != draft.is_claimed() {
            canvas.send(Edit::Claim(claimed));
        }
    }
    if draft.on_offer.is_some() && Button::new(words.get("set-up-from-board")).show(ui) {
        canvas.send(Edit::TakeOffer);
    }
    let sides = [players.near, !players.near].map(|side| (side, players.name(side).to_owned()));
    let mut mover = draft.stones.mover();
    choice(ui, &words.get("set-up-turn"), &mut mover, &sides);
    remark(ui, &words.get("set-up-about"));
    if has_keys(ui) {
        remark(ui, &words.get("set-up-keys"));
    }
    if mover != draft.stones.mover() {
        canvas.send(Edit::Turn(mover));
    }
}

/// Arrows move the focus while a button has it.
fn keyed(ui: &Ui, rules: Rules) -> Option<Edit> {
    let right = if rules.clockwise() { -1 } else { 1 };
    let keys = [
        (Key::ArrowLeft, Edit::Walk(-right)),
        (Key::ArrowRight, Edit::Walk(right)),
        (Key::ArrowDown, Edit::Add(-1)),
        (Key::ArrowUp, Edit::Add(1)),
    ];
    let are_free = ui.memory(|memory| memory.focused().is_none());
    keys.into_iter().find(|&(key, _)| are_free && key_pressed(ui, key)).map(|(_, edit)| edit)
}

fn show_sheet(canvas: Canvas, draft: Res<Draft>) {
    let words = canvas.words();
    let rules = draft.stones.rules();
    canvas.dialog(&words.get("review-more"), |ui| {
        let close_with = |edit| {
            canvas.send(Navigate::Back);
            canvas.send(edit);
        };
        if Button::new(words.get("set-up-clear")).show(ui) {
            close_with(Edit::Clear);
        }
        if Button::new(words.get("set-up-start")).show(ui) {
            close_with(Edit::Start(rules));
        }
        heading(ui, &words.get("set-up-game"));
        if let Some(game) = pick_game(ui, words, rules) {
            close_with(Edit::Start(game));
        }
        if let Some(changed) = pick_house_rules(ui, words, rules) {
            canvas.send(Edit::Start(changed));
        }
    });
}
