//! The rules in force, each with a small board that plays it out.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, UiBuilder, vec2};
use mancala_coach::{Guide, Topic};
use mancala_rules::{Game, Place, Rules, Side};

use crate::animation::{Animation, Target};
use crate::board::{Boards, Mark, Offer, board, least_length};
use crate::flow::{AddRequest, Flow};
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::screens::parts::AddScreen;
use crate::screens::parts::teaching::{
    WIDEST, board_area, board_height, is_upright, learner, least_height, name_store, passage,
    pit_numbers, title,
};
use crate::widgets::{
    Button, Canvas, GAP, Icon, Look, PAGE_WIDTH, TOUCH, Text, Type, centred, heading, paragraph,
    pressed, scroll,
};

/// The height of a short rule with its heading and its button.
const USUAL_TEXT: f32 = 140.0;
/// Words stand beside a lying board only if they can have this width.
const NARROWEST_TEXT: f32 = 230.0;
/// The height of a lying board, as a share of its width.
const LYING: f32 = 0.46;

pub fn plugin(app: &mut App) {
    app.add_request::<Watch>()
        .add_systems(OnEnter(Screen::Rules), enter)
        .add_systems(Update, play_out.in_set(Flow::Present))
        .add_screen(Screen::Rules, show);
}

#[derive(Component)]
struct Page {
    pictures: Vec<Entity>,
    questions: Vec<&'static str>,
}

/// On a board.
#[derive(Component)]
struct Picture {
    topic: Topic,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Waiting,
    /// The stones are going back to where they started, and will then be sown.
    Rewinding,
    Played,
}

#[derive(Message)]
struct Watch(Entity);

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    let (guide, scope) = (Guide::of(current.game.rules()), DespawnOnExit(Screen::Rules));
    let pictures = guide.topics.into_iter().map(|topic| {
        let board = board(&Game::new(*topic.picture.start()));
        commands.spawn((board, Picture { topic, progress: Progress::Waiting }, scope.clone())).id()
    });
    let page = Page { pictures: pictures.collect(), questions: guide.questions };
    commands.spawn((page, scope));
}

fn play_out(
    mut requests: MessageReader<Watch>,
    mut pictures: Query<(&mut Picture, &Animation, &mut Target)>,
) {
    for (mut picture, animation, mut target) in &mut pictures {
        if picture.progress == Progress::Rewinding && animation.is_resting_on(target.game()) {
            *target = Target::sown(picture.topic.picture.clone());
            picture.progress = Progress::Played;
        }
    }
    for &Watch(board) in requests.read() {
        if let Ok((mut picture, _, mut target)) = pictures.get_mut(board) {
            *target = Target::rearranged(Game::new(*picture.topic.picture.start()));
            picture.progress = Progress::Rewinding;
        }
    }
}

fn show(
    canvas: Canvas,
    current: Res<CurrentGame>,
    page: Single<&Page>,
    pictures: Query<&Picture>,
    mut boards: Boards,
) {
    let words = canvas.words();
    let rules = current.game.rules();
    let (mut ui, body) = canvas.titled(&title(words, rules, "rules-title"), WIDEST);
    scroll(&mut ui, body, |ui| {
        let height = body.height() - 4.0 * GAP;
        for (&board, picture) in page.pictures.iter().zip(pictures.iter_many(&page.pictures)) {
            ui.push_id(picture.topic.id, |ui| {
                let (room, asked) = picture.explain(ui, words, height);
                let touched = picture.show(ui, words, &mut boards, board, room);
                if asked || touched {
                    canvas.send(Watch(board));
                }
            });
            ui.add_space(2.0 * GAP);
        }
        let (look, rest) = (Look::of(ui), ui.available_rect_before_wrap());
        let margin = (rest.width() - PAGE_WIDTH * look.text_scale).max(0.0) / 2.0;
        ui.scope_builder(UiBuilder::new().max_rect(rest.shrink2(vec2(margin, 0.0))), |ui| {
            let font = look.font(Type::Headline);
            centred(ui, Text::new(words.get("rules-questions"), font, look.text));
            page.questions.iter().for_each(|id| explain(ui, words, rules, id));
        });
    });
}

fn explain(ui: &mut Ui, words: &Words, rules: Rules, id: &str) {
    heading(ui, &passage(words, rules, id, "-title"));
    paragraph(ui, &passage(words, rules, id, ""));
}

impl Picture {
    /// Adds the rule's words, its button and room for its board, so that all of them can be seen at
    /// once in `height`. Returns that room, and whether the button was pressed.
    fn explain(&self, ui: &mut Ui, words: &Words, height: f32) -> (Rect, bool) {
        let (game, rest) = (&self.topic.picture, ui.available_rect_before_wrap());
        let least = least_height(ui, game.start());
        let text = |ui: &mut Ui| explain(ui, words, game.rules(), self.topic.id);
        let button = |ui: &mut Ui| !game.moves().is_empty() && watch_button(ui, words);
        let beside = (0.36 * rest.width()).max(NARROWEST_TEXT);
        let is_cramped = beside < NARROWEST_TEXT * Look::of(ui).text_scale;
        if is_upright(ui) || is_cramped || rest.width() - beside < least_length(game.start()) {
            text(ui);
            let spare = height - (ui.cursor().top() - rest.top()) - TOUCH - GAP;
            let usual =
                if is_upright(ui) { height - USUAL_TEXT } else { height.min(LYING * rest.width()) };
            let size = vec2(rest.width(), board_height(ui, game.start(), spare, usual));
            let (_, room) = ui.allocate_space(size);
            return (room, button(ui));
        }
        let (left, right) = rest.split_left_right_at_x(rest.left() + beside);
        let mut column =
            ui.new_child(UiBuilder::new().max_rect(left.with_max_x(left.right() - 3.0 * GAP)));
        text(&mut column);
        let asked = button(&mut column);
        let room = Rect::from_min_size(
            right.min,
            vec2(right.width(), height.min(LYING * right.width()).max(least)),
        );
        ui.advance_cursor_after_rect(room.union(column.min_rect()));
        (room, asked)
    }

    /// Shows the board, and returns whether it was tapped in order to watch it.
    fn show(
        &self,
        ui: &mut Ui,
        words: &Words,
        boards: &mut Boards,
        board: Entity,
        room: Rect,
    ) -> bool {
        let (players, area) = (learner(words), board_area(ui, room));
        let first_move = self.topic.picture.moves().first().copied();
        let store = Place::Store(Side::South);
        let mut marks = pit_numbers(self.topic.numbered);
        match first_move {
            Some(_) => marks.push(Mark::Beads),
            None => marks.extend([Mark::Direction(Side::South), Mark::Glow(store)]),
        }
        let hint = first_move.filter(|_| self.progress != Progress::Played);
        let offer = Offer { hint, marks: &marks, ..Offer::none(&players) };
        let shown = boards.exhibit(ui, board, area, &offer);
        boards.announce_move(ui, board, &players);
        if first_move.is_none() {
            shown.inspect(|shown| name_store(ui, words, shown.hollow(store)));
            return false;
        }
        pressed(ui, &ui.interact(area, ui.id().with("picture"), Sense::CLICK), "picture")
    }
}

fn watch_button(ui: &mut Ui, words: &Words) -> bool {
    let button = Button::new(words.get("rules-watch")).icon(Icon::Play);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
    let size = vec2((button.width(ui) + 4.0 * GAP).min(row.width()), TOUCH);
    button.put(ui, Rect::from_center_size(row.center(), size))
}
