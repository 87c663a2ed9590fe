//! Best move's answer: the whole turn as steps, and then the question of what the other side played.

use bevy::prelude::*;
use mancala_rules::{Board, Position, Side};

use super::best_move::take_back_draft;
use super::consultation::{Consultation, OWN};
use super::draft::Draft;
use super::steps::{Action, Panel};
use super::viewpoint::{Viewpoint, WIDEST};
use crate::animation::Target;
use crate::board::{BoardState, Boards, Mark, Offer, PitChosen, board};
use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent};
use crate::i18n::Words;
use crate::library::Drafts;
use crate::navigation::Screen;
use crate::screens::parts::{AddScreen, show_game};
use crate::settings::Preferences;
use crate::widgets::{Button, ButtonRow, Canvas, GAP, Look, paragraph, scroll, split_off_bar};

/// The least height of the panel under the board, at the usual text size.
const PANEL: f32 = 222.0;

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Advice);
    app.add_request::<Action>()
        .add_systems(OnEnter(Screen::Advice), (take_back_draft, enter).chain())
        .add_systems(OnExit(Screen::Advice), |mut it: ResMut<Consultation>| it.rest())
        .add_systems(PreUpdate, handle_input.run_if(is_open.clone()).in_set(Flow::Input))
        .add_systems(Update, present.run_if(is_open).in_set(Flow::Present))
        .add_screen(Screen::Advice, show);
}

/// The board of the advice.
#[derive(Component)]
struct AdviceBoard {
    /// Whether it began as the game that is being played here without hints.
    is_withheld: bool,
}

/// Stones that were left as they stood keep their earlier moves, which Undo and a repetition need.
fn enter(
    draft: Res<Draft>,
    earlier: Option<Res<Consultation>>,
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    words: Res<Words>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let position = draft.position(&words).unwrap_or(Position::start(draft.rules()));
    let fresh = Consultation::new(position, !draft.lacks_stores());
    let earlier = earlier.filter(|it| it.stones() == draft.stones);
    let is_in_play = current.is_in_progress()
        && current.ending().is_none()
        && has_same_rows(current.game.position(), &position);
    if is_in_play && preferences.hint_and_undo {
        intents.write(Intent::NoteHint);
    }
    let marker = AdviceBoard { is_withheld: is_in_play && !preferences.hint_and_undo };
    let game = earlier.as_deref().unwrap_or(&fresh).game();
    commands.spawn((board(game), marker, DespawnOnExit(Screen::Advice)));
    if earlier.is_none() {
        commands.insert_resource(fresh);
    }
}

/// From either side of the board.
fn has_same_rows(one: &Position, other: &Position) -> bool {
    let are_alike =
        |other: &Board| Side::BOTH.iter().all(|&it| one.board().row(it) == other.row(it));
    one.rules().is_same_game(other.rules())
        && (are_alike(other.board()) || are_alike(other.turned().board()))
}

/// The keypad follows the game, so that Back, or a restart, finds the stones as they are now.
fn handle_input(
    mut moves: MessageReader<PitChosen>,
    mut actions: MessageReader<Action>,
    board: Single<Entity, With<AdviceBoard>>,
    mut consultation: ResMut<Consultation>,
    mut draft: ResMut<Draft>,
    mut drafts: ResMut<Drafts>,
) {
    let before = consultation.stones();
    for chosen in moves.read().filter(|chosen| chosen.board == *board) {
        if chosen.from == *consultation.game().position() {
            consultation.play(chosen.pit);
        }
    }
    for action in actions.read() {
        match *action {
            Action::GoTo(step) => consultation.go_to(step),
            Action::Undo => consultation.undo(),
            Action::TakeTurn => consultation.take_turn(),
        }
    }
    if let Viewpoint::Elsewhere(row) = draft.viewpoint
        && consultation.stones() != before
    {
        (draft.stones, draft.selected) = (consultation.stones(), None);
        drafts.keep_best_move(draft.stones, row);
    }
}

fn present(mut consultation: ResMut<Consultation>, board: Single<(&mut Target, &AdviceBoard)>) {
    let (mut target, board) = board.into_inner();
    show_game(&mut target, consultation.game());
    if !board.is_withheld {
        consultation.think();
    }
}

fn show(
    canvas: Canvas,
    mut boards: Boards,
    consultation: Res<Consultation>,
    draft: Res<Draft>,
    board: Single<(Entity, BoardState, &AdviceBoard)>,
) {
    let (words, (board, state, &AdviceBoard { is_withheld })) =
        (canvas.words(), board.into_inner());
    let (mut ui, body) = canvas.titled(&words.get("best-move"), WIDEST);
    let least = (PANEL * Look::of(&ui).text_scale.sqrt()).max(0.42 * body.height());
    let (area, panel) = draft.viewpoint.divide(body, least);
    let players = draft.viewpoint.players(words);
    let turn = consultation.turn();
    let hint = turn.and_then(|(turn, played)| turn.steps.get(played).copied());
    let mut marks = vec![Mark::Numbers(OWN)];
    marks.extend((!consultation.knows_score).then_some(Mark::NoScores));
    let offer = Offer { open: true, hint, marks: &marks, ..draft.viewpoint.offer(&players) };
    boards.show(&ui, board, area, &offer);
    boards.announce_move(&ui, board, &players);

    let (above, bar) = split_off_bar(&ui, panel);
    let (refusal, animation) = (state.answer(words), state.animation);
    let shown = animation.is_busy().then(|| animation.moves_begun());
    let panel =
        Panel { canvas: &canvas, consultation: &consultation, players: &players, refusal, shown };
    scroll(&mut ui, above, |ui| {
        ui.add_space(-GAP / 2.0);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if is_withheld { paragraph(ui, &words.get("review-withheld")) } else { panel.show(ui) }
    });
    let mut buttons = ButtonRow::default();
    let can_undo = !consultation.game().moves().is_empty();
    buttons.add(Button::new(words.get("undo")).enabled(can_undo), || canvas.send(Action::Undo));
    if !can_undo && consultation.game().position().turn() == Some(!OWN) {
        buttons.add(Button::new(words.get("advice-my-turn")), || canvas.send(Action::TakeTurn));
    } else {
        let play = Button::new(words.get("advice-play")).default_action().enabled(hint.is_some());
        buttons.add(play, || canvas.send(Action::GoTo(usize::MAX)));
    }
    buttons.put(&ui, bar);
}
