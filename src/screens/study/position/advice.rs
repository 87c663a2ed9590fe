//! Best move's answer: the whole turn as steps, and then the question of what the other side played.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, Ui};
use mancala_coach::Reason;
use mancala_rules::{Board, Pit, Position, Side};

use super::consultation::{Consultation, OWN, Turn};
use super::draft::Draft;
use super::viewpoint::{Viewpoint, WIDEST};
use crate::animation::Target;
use crate::board::{BoardState, Boards, Mark, Offer, PitChosen, board, reason_for};
use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent, Players};
use crate::i18n::{Words, say};
use crate::library::Drafts;
use crate::navigation::Screen;
use crate::screens::parts::{AddScreen, outlook_in_words, show_game};
use crate::settings::Preferences;
use crate::widgets::{
    Button, ButtonRow, Canvas, GAP, Grid, Look, Text, Tile, Type, announce, centred, has_changed,
    paragraph, remark, scroll, split_off_bar,
};

/// The least height of the panel under the board, at the usual text size.
const PANEL: f32 = 222.0;

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Advice);
    app.add_request::<Action>()
        .add_systems(OnEnter(Screen::Advice), enter)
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

#[derive(Message, Clone, Copy)]
enum Action {
    /// To the position after so many steps.
    GoTo(usize),
    Undo,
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
    let (area, panel) = draft.viewpoint.divide(body, PANEL * Look::of(&ui).text_scale.sqrt());
    let players = draft.viewpoint.players(words);
    let turn = consultation.turn();
    let hint = turn.and_then(|(turn, played)| turn.steps.get(played).copied());
    let mut marks = vec![Mark::Numbers(OWN)];
    marks.extend((!consultation.knows_score).then_some(Mark::NoScores));
    let offer = Offer { open: true, hint, marks: &marks, ..draft.viewpoint.offer(&players) };
    boards.show(&ui, board, area, &offer);
    boards.announce_move(&ui, board, &players);

    let (above, bar) = split_off_bar(&ui, panel);
    let panel = Panel { canvas: &canvas, consultation: &consultation, players: &players };
    scroll(&mut ui, above, |ui| {
        ui.add_space(-GAP / 2.0);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        match state.answer(words) {
            _ if is_withheld => paragraph(ui, &words.get("review-withheld")),
            answer => panel.show(ui, answer, hint),
        }
    });
    let mut buttons = ButtonRow::default();
    let can_undo = !consultation.game().moves().is_empty();
    buttons.add(Button::new(words.get("undo")).enabled(can_undo), || canvas.send(Action::Undo));
    let play = Button::new(words.get("advice-play")).default_action().enabled(hint.is_some());
    buttons.add(play, || canvas.send(Action::GoTo(usize::MAX)));
    buttons.put(&ui, bar);
}

struct Panel<'a> {
    canvas: &'a Canvas<'a, 'a>,
    consultation: &'a Consultation,
    players: &'a Players,
}

impl Panel<'_> {
    /// `answer` says why the last tap played nothing, and `next` is the step to play.
    fn show(&self, ui: &mut Ui, answer: Option<String>, next: Option<Pit>) {
        let (words, position) = (self.canvas.words(), self.consultation.game().position());
        let headline = match (position.outcome(), self.consultation.turn()) {
            (Some(outcome), _) if self.consultation.knows_score => {
                self.players.verdict(words, outcome)
            }
            (Some(_), _) => words.get("game-over"),
            _ if position.turn() != Some(OWN) => words.get("advice-ask"),
            (_, Some((turn, _))) => say!(words, "advice-banks", stones = turn.banked),
            (_, None) => words.get("hint-thinking"),
        };
        let look = Look::of(ui);
        let top = ui.cursor().with_max_y(ui.cursor().top());
        centred(ui, Text::new(&headline, look.font(Type::Headline), look.accent_text));
        announce(ui, "advice", &headline);
        if has_changed(ui, "headline", headline) {
            ui.scroll_to_rect(top.expand(2.0 * GAP), Some(Align::TOP));
        }
        if let Some(answer) = answer {
            announce(ui, "answer", &answer);
            paragraph(ui, &answer);
        } else if position.turn() == Some(!OWN) {
            paragraph(ui, &words.get("advice-ask-about"));
        }
        let Some((turn, played)) = self.consultation.turn() else { return };
        if let Some(pit) = next {
            announce(ui, "hint", &say!(words, "hint-pit", pit = pit.number()));
            paragraph(ui, &self.why(turn));
        }
        self.show_steps(ui, turn, played);
        if next.is_some() {
            remark(ui, &self.outlook(turn));
        }
    }

    fn show_steps(&self, ui: &mut Ui, turn: &Turn, played: usize) {
        let (words, look) = (self.canvas.words(), Look::of(ui));
        let name = |index: usize| say!(words, "advice-pit", pit = turn.steps[index].number());
        let tile = |index: usize| {
            let step = say!(words, "advice-step", number = index + 1);
            let spoken = format!("{step}: {}", name(index));
            (index, Tile::new(step).spoken(spoken).option(index == played))
        };
        let tiles = Vec::from_iter((0..turn.steps.len()).map(tile));
        let has_stepped = has_changed(ui, "step", played) && played > 0;
        let paint = |ui: &Ui, &index: &usize, room: Rect, colour| {
            let colour = if index < played { look.soft_text } else { colour };
            Text::new(name(index), look.font(Type::Title), colour)
                .one_line()
                .paint(ui, room.expand(3.0));
            if has_stepped && index + 1 == played && played < turn.steps.len() {
                ui.scroll_to_rect(room.expand(2.0 * GAP), Some(Align::TOP));
            }
        };
        if let Some(index) =
            (Grid { least_width: 78.0, picture_height: 22.0 }).show(ui, &tiles, paint)
        {
            self.canvas.send(Action::GoTo(index + 1));
        }
    }

    fn why(&self, turn: &Turn) -> String {
        let (rules, is_sure) = (self.consultation.game().rules(), self.consultation.knows_score);
        let reason =
            if turn.reason == Reason::Wins && !is_sure { Reason::EndsGame } else { turn.reason };
        format!("{}.", reason_for(self.canvas.words(), reason, rules, self.players, OWN))
    }

    fn outlook(&self, turn: &Turn) -> String {
        if self.consultation.knows_score {
            outlook_in_words(self.canvas.words(), self.players, OWN, turn.value)
        } else {
            self.canvas.words().get("advice-no-stores")
        }
    }
}
