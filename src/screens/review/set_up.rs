//! Setting up a position by touch: choose a pit or a store, and add or take stones.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Sense, Ui, WidgetInfo, WidgetType};
use mancala_coach::Scoresheet;
use mancala_rules::{Game, Pit, Place, Position, PositionBuilder, Rules, Side};
use mancala_save::SavedGame;

use super::frame::Frame;
use super::study::Study;
use super::view::{WIDEST, scrolling_board};
use crate::animation::Target;
use crate::board::{Boards, Mark, Offer, board, least_length};
use crate::flow::{AddRequest, Flow};
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::screens::parts::refusal::bad_start;
use crate::screens::parts::{AddScreen, OpenScreen, more_button, pick_game, pick_house_rules};
use crate::widgets::{
    Button, Canvas, Icon, Row, TOUCH, announce, button_row, choice, heading, key_pressed,
    paragraph, remark, scroll,
};

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::SetUp);
    app.add_request::<Edit>()
        .add_systems(OnEnter(Screen::SetUp), enter)
        .add_systems(PreUpdate, obey.run_if(is_open.clone()).in_set(Flow::Input))
        .add_systems(Update, present.run_if(is_open.clone()).in_set(Flow::Present))
        .add_screen(Screen::SetUp, show)
        .add_dialog(Dialog::Analysis, show_sheet.run_if(is_open));
}

/// Stones that need not be a legal position yet.
#[derive(Resource)]
pub struct Draft {
    stones: PositionBuilder,
    selected: Place,
    near: Side,
}

#[derive(Component)]
struct DraftBoard;

#[derive(Message, Clone, Copy)]
enum Edit {
    /// Selects a place, or adds a stone to the one that is selected.
    Tap(Place),
    /// Moves the selection so many places round the board.
    Walk(isize),
    Add(i8),
    Turn(Side),
    Claim(bool),
    Clear,
    Start(Rules),
}

impl Draft {
    pub fn of(study: &Study) -> Draft {
        let near = if study.flipped { !study.saved().near } else { study.saved().near };
        Draft { stones: study.position().edit(), selected: Place::Store(near), near }
    }

    fn total(&self) -> u16 {
        let board = self.stones.board();
        board.places().map(|place| u16::from(board[place])).sum()
    }

    /// The position, or why these stones are none to analyse.
    fn position(&self, words: &Words) -> Result<Position, String> {
        let refuse = |error| say!(words, "set-up-impossible", cause = bad_start(words, &error));
        let position = self.stones.build().map_err(refuse)?;
        position.turn().map(|_| position).ok_or_else(|| words.get("set-up-over"))
    }

    fn selected_pit(&self) -> Option<(Side, Pit)> {
        match self.selected {
            Place::Pit(row, pit) => Some((row, pit)),
            Place::Store(_) => None,
        }
    }

    fn is_claimed(&self) -> bool {
        self.selected_pit().is_some_and(|(row, pit)| self.stones.board().claimed(row) == Some(pit))
    }

    fn apply(&mut self, edit: Edit) {
        let (stones, board, selected) = (self.stones, *self.stones.board(), self.selected);
        match edit {
            Edit::Tap(place) if place == selected => self.apply(Edit::Add(1)),
            Edit::Tap(place) => self.selected = place,
            Edit::Walk(by) => {
                let places = Vec::from_iter(board.places());
                let from = places.iter().position(|&place| place == selected).unwrap_or(0);
                self.selected =
                    places[(from as isize + by).rem_euclid(places.len() as isize) as usize];
            }
            Edit::Add(1..) if self.is_claimed() || self.total() >= Position::MOST_STONES.into() => {
            }
            Edit::Add(by) => {
                self.stones = stones.stones(selected, board[selected].saturating_add_signed(by))
            }
            Edit::Turn(side) => self.stones = stones.turn(side),
            Edit::Claim(claimed) => {
                if let Some((row, pit)) = self.selected_pit() {
                    // As in play, its stones go to the store of whoever claims it.
                    let store = Place::Store(!row);
                    let emptied =
                        stones.stones(store, board[store] + board[selected]).stones(selected, 0);
                    self.stones = emptied.claim(row, claimed.then_some(pit));
                }
            }
            Edit::Clear => {
                let unclaimed = Side::BOTH.into_iter().fold(stones, |it, row| it.claim(row, None));
                self.stones = board.places().fold(unclaimed, |it, place| it.stones(place, 0));
            }
            Edit::Start(rules) => {
                (self.stones, self.selected) =
                    (Position::start(rules).edit(), Place::Store(self.near));
            }
        }
    }

    /// As the analysis board will name them.
    fn players(&self, words: &Words) -> Players {
        let mut players = Players::of(&unplayed(Position::start(self.stones.rules())), words);
        players.near = self.near;
        if self.near == Side::North {
            players.names.reverse();
        }
        players
    }

    fn target(&self) -> Target {
        let start = Position::start(self.stones.rules());
        let start = if self.stones.mover() == Side::South { start } else { start.turned() };
        Target::laid_out(Game::new(start), *self.stones.board())
    }

    fn spoken(&self, words: &Words, players: &Players, place: Place) -> String {
        let (name, stones) = (players.name(place.owner()), self.stones.board()[place]);
        match place {
            Place::Pit(_, pit) => say!(
                words,
                "spoken-pit",
                who = "other",
                name = name,
                pit = pit.number(),
                stones = stones
            ),
            Place::Store(_) => {
                say!(words, "spoken-store", who = "other", name = name, stones = stones)
            }
        }
    }
}

fn unplayed(start: Position) -> SavedGame {
    Scoresheet::new(Game::new(start)).into()
}

fn enter(draft: Res<Draft>, mut commands: Commands) {
    let target = draft.target();
    commands.spawn((board(target.game()), DraftBoard, DespawnOnExit(Screen::SetUp))).insert(target);
}

fn obey(mut edits: MessageReader<Edit>, mut draft: ResMut<Draft>) {
    edits.read().for_each(|&edit| draft.apply(edit));
}

fn present(draft: Res<Draft>, mut target: Single<&mut Target, With<DraftBoard>>) {
    if draft.is_changed() {
        target.set_if_neq(draft.target());
    }
}

fn show(
    (mut canvas, mut boards): (Canvas, Boards),
    (words, draft, board): (Res<Words>, Res<Draft>, Single<Entity, With<DraftBoard>>),
    (mut edits, mut navigate, mut links): (
        MessageWriter<Edit>,
        MessageWriter<Navigate>,
        MessageWriter<OpenScreen>,
    ),
) {
    let (mut ui, body) = canvas.titled(&words.get("set-up"), WIDEST);
    navigate.write_batch(more_button(&ui, &words, body).then_some(Navigate::Ask(Dialog::Analysis)));
    let least = least_length(&Position::start(draft.stones.rules()));
    let frame = Frame::new(body, least, TOUCH);
    let (players, position) = (draft.players(&words), draft.position(&words));

    let marks =
        [Mark::Glow(draft.selected), Mark::Numbers(Side::South), Mark::Numbers(Side::North)];
    let offer = Offer { marks: &marks, ..Offer::none(&players) };
    let mut place_board = |ui: &mut Ui, area| {
        let shown = boards.exhibit(ui, *board, area, &offer)?;
        let is_tapped = |&place: &Place| {
            let response =
                ui.interact(shown.touch(place), ui.id().with(("edit", place)), Sense::CLICK);
            let (label, selected) =
                (draft.spoken(&words, &players, place), place == draft.selected);
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), selected, &label)
            });
            response.clicked()
        };
        draft.stones.board().places().filter(is_tapped).last().map(Edit::Tap)
    };
    let mut edit = if frame.is_stacked { None } else { place_board(&mut ui, frame.board) };
    scroll(&mut ui, if frame.is_stacked { frame.page() } else { frame.panel }, |ui| {
        if frame.is_stacked {
            let area = scrolling_board(ui, &frame);
            edit = place_board(ui, area);
        }
        edit = controls(ui, &words, &draft, &players, position.as_ref().err()).or(edit);
    });

    let analyse =
        Button::new(words.get("set-up-analyse")).default_action().enabled(position.is_ok());
    let buttons = vec![
        (Button::symbol(Icon::Minus, words.get("set-up-take")), Some(Edit::Add(-1))),
        (analyse, None),
        (Button::symbol(Icon::Plus, words.get("set-up-add")), Some(Edit::Add(1))),
    ];
    let pressed = button_row(&ui, frame.bar, buttons);
    if let (Some(None), Ok(position)) = (pressed, position) {
        // The new position takes the place of the board that it was set up from.
        navigate.write_batch([Navigate::Back; 2]);
        links.write(OpenScreen::Review(unplayed(position).into()));
    }
    edits.write_batch(edit.or(pressed.flatten()).or(keyed(&ui, draft.stones.rules())));
}

fn controls(
    ui: &mut Ui,
    words: &Words,
    draft: &Draft,
    players: &Players,
    fault: Option<&String>,
) -> Option<Edit> {
    let status =
        fault.cloned().unwrap_or_else(|| say!(words, "set-up-total", stones = draft.total()));
    paragraph(ui, &status);
    announce(ui, "draft", &format!("{}. {status}", draft.spoken(words, players, draft.selected)));
    let mut edit = None;
    if draft.stones.rules().claims_pits() && draft.selected_pit().is_some() {
        let mut claimed = draft.is_claimed();
        let claim = words.claim(draft.stones.rules());
        Row::new(say!(words, "set-up-claimed", claim = claim)).switch(ui, &mut claimed);
        edit = (claimed != draft.is_claimed()).then_some(Edit::Claim(claimed));
    }
    let sides = [players.near, !players.near].map(|side| (side, players.name(side).to_owned()));
    let mut mover = draft.stones.mover();
    choice(ui, &words.get("set-up-turn"), &mut mover, &sides);
    remark(ui, &words.get("set-up-about"));
    edit.or((mover != draft.stones.mover()).then_some(Edit::Turn(mover)))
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

fn show_sheet(
    (mut canvas, words, draft): (Canvas, Res<Words>, Res<Draft>),
    (mut edits, mut navigate): (MessageWriter<Edit>, MessageWriter<Navigate>),
) {
    let rules = draft.stones.rules();
    canvas.dialog(&words.get("review-more"), |ui| {
        let cleared = Button::new(words.get("set-up-clear")).show(ui).then_some(Edit::Clear);
        let restarted = Button::new(words.get("set-up-start")).show(ui).then_some(rules);
        heading(ui, &words.get("set-up-game"));
        let edit = cleared.or(restarted.or(pick_game(ui, &words, rules)).map(Edit::Start));
        navigate.write_batch(edit.map(|_| Navigate::Back));
        edits.write_batch(edit.or(pick_house_rules(ui, &words, rules).map(Edit::Start)));
    });
}
