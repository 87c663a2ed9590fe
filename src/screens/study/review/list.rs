//! The move list: a tile for each move, with variations indented under the move that they replace.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Pos2, Rangef, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};
use mancala_coach::Fault;
use mancala_records::{Entry, Mark, NodeId, Tree, written_move};
use mancala_rules::{Position, Side};

use super::action::{Action, Topic};
use super::scene::Scene;
use crate::widgets::{Button, Canvas, GAP, Look, TOUCH, Text, Type, pressed, remark};

const INDENT: f32 = 14.0;
/// Deeper variations are indented no further, or there would be no room for them.
const DEEPEST_INDENT: usize = 4;
/// The least width of a tile, at normal text size, in a game whose moves take several characters.
const WIDE_TILE: f32 = 72.0;

/// How the tiles are arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lanes {
    /// They run on like words, which suits a low panel.
    One,
    /// South's moves are on the left, and North's on the right.
    Two,
}

/// With `follow`, it scrolls to the move on the board. Returns whether another move was chosen.
pub fn show(ui: &mut Ui, canvas: &Canvas, scene: &Scene, lanes: Lanes, follow: bool) -> bool {
    let (study, tree) = (scene.study, scene.study.tree());
    let mut page = Page::new(ui, scene, lanes);
    let mut has_moved = false;
    page.comment(ui, tree.comment(Tree::ROOT));
    let mut shown = Rect::from_min_size(page.origin, page.tile);
    for entry in study.outline() {
        match *entry {
            Entry::Open => page.indent(page.depth + 1),
            Entry::Close => page.indent(page.depth.saturating_sub(1)),
            Entry::Move(node) => {
                let place =
                    page.next_tile(study.move_to(node).map_or(Side::South, |(mover, _)| mover));
                if node == study.subject() {
                    shown = place;
                }
                // A game may have thousands of moves, so only those near sight are looked at.
                if ui.is_rect_visible(place.expand(place.height())) {
                    page.paint_rules(ui, place);
                    if tile(ui, scene, node, place, page.starts_line()) {
                        // A second tap opens the move.
                        if node == study.node() && study.compared().is_none() {
                            canvas.send(Action::Open(Topic::Move));
                        } else {
                            canvas.send(Action::GoTo(node));
                            has_moved = true;
                        }
                    }
                }
                page.comment(ui, tree.comment(node));
            }
        }
    }
    page.end_line();
    ui.allocate_space(vec2(page.width, page.next.y - page.origin.y));
    if follow {
        ui.scroll_to_rect(shown.expand(GAP), None);
    }
    offer_to_keep(ui, canvas, scene);
    has_moved
}

fn offer_to_keep(ui: &mut Ui, canvas: &Canvas, Scene { words, study, .. }: &Scene) {
    if study.is_kept() || study.outline().is_empty() {
        return;
    }
    remark(ui, &words.get("review-unkept"));
    if Button::new(words.get("review-keep")).show(ui) {
        canvas.send(Action::Keep);
    }
}

/// Where the next tile or comment goes.
struct Page {
    origin: Pos2,
    width: f32,
    lanes: Lanes,
    /// The least size.
    tile: Vec2,
    next: Pos2,
    depth: usize,
    tiles_in_line: usize,
}

impl Page {
    fn new(ui: &Ui, Scene { study, .. }: &Scene, lanes: Lanes) -> Page {
        let (origin, width, scale) =
            (ui.cursor().min, ui.available_width(), Look::of(ui).text_scale);
        let start = Position::start(study.position().rules());
        let is_wide = start.moves().any(|pit| written_move(&start, pit).len() > 1);
        let least = if is_wide { WIDE_TILE * scale } else { TOUCH * scale.sqrt() };
        let tile = vec2(least, TOUCH.max(42.0 * scale));
        Page { origin, width, lanes, tile, next: origin, depth: 0, tiles_in_line: 0 }
    }

    fn left(&self) -> f32 {
        self.origin.x + INDENT * self.depth.min(DEEPEST_INDENT) as f32
    }

    fn end_line(&mut self) {
        let height = if self.tiles_in_line > 0 { self.tile.y } else { 0.0 };
        (self.next, self.tiles_in_line) = (pos2(self.left(), self.next.y + height), 0);
    }

    fn indent(&mut self, depth: usize) {
        self.depth = depth;
        self.end_line();
    }

    fn lane(&self, mover: Side) -> Rangef {
        let whole = Rangef::new(self.left(), self.origin.x + self.width);
        match mover {
            _ if self.lanes == Lanes::One || whole.span() < 2.0 * self.tile.x => whole,
            Side::South => Rangef::new(whole.min, whole.center()),
            Side::North => Rangef::new(whole.center(), whole.max),
        }
    }

    fn next_tile(&mut self, mover: Side) -> Rect {
        let lane = self.lane(mover);
        let width = lane.span() / (lane.span() / self.tile.x).floor().max(1.0);
        if self.next.x + width > lane.max + 0.5 {
            self.end_line();
        }
        self.next.x = self.next.x.max(lane.min);
        let place = Rect::from_min_size(self.next, vec2(width, self.tile.y));
        self.next.x = place.right();
        self.tiles_in_line += 1;
        place
    }

    fn starts_line(&self) -> bool {
        self.tiles_in_line == 1
    }

    fn comment(&mut self, ui: &Ui, comment: &str) {
        if comment.is_empty() {
            return;
        }
        self.end_line();
        let (look, corner) = (Look::of(ui), self.next + vec2(4.0, 4.0));
        let width = self.origin.x + self.width - corner.x;
        let galley = ui.painter().layout(comment.into(), look.font(Type::Small), look.text, width);
        let place = Rect::from_min_size(corner, galley.size()).expand(4.0);
        self.next.y = place.bottom();
        if ui.is_rect_visible(place) {
            self.paint_rules(ui, place);
            ui.painter().galley(corner, galley, look.text);
            let id = ui.id().with(("comment", (place.top() - self.origin.y) as u32));
            let response = ui.interact(place, id, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, comment));
        }
    }

    /// A line down the left for each variation that `place` is in.
    fn paint_rules(&self, ui: &Ui, place: Rect) {
        let stroke = Stroke::new(2.0, Look::of(ui).soft_text.gamma_multiply(0.45));
        for level in (0..self.depth.min(DEEPEST_INDENT)).filter(|_| self.tiles_in_line <= 1) {
            ui.painter().vline(
                self.origin.x + INDENT * (level as f32 + 0.5),
                place.y_range(),
                stroke,
            );
        }
    }
}

/// The near player's tiles are raised, and the far player's sunken. Returns whether it was pressed.
fn tile(ui: &Ui, scene: &Scene, node: NodeId, place: Rect, starts_line: bool) -> bool {
    let Scene { study, players, .. } = scene;
    let (look, tree, is_shown) = (Look::of(ui), study.tree(), node == study.subject());
    let Some((mover, _)) = study.move_to(node) else { return false };
    let mark = tree.mark(node).or_else(|| scene.fault_mark(node));
    let text = tree.written(node) + &mark.map_or(String::new(), |mark| mark.to_string());
    let label = format!("{} {text}", tree.number(node));
    // The arrow keys walk the list, so Tab passes over it.
    let response = ui.interact(place, ui.id().with(node), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_shown, &label)
    });

    let (fill, ink) = match mark {
        _ if is_shown => (look.chosen, look.on_chosen),
        _ if response.hovered() => (look.hovered, look.text),
        mark => (if mover == players.near { look.raised } else { look.sunken }, ink_of(mark, look)),
    };
    let face = place.shrink(2.0);
    ui.painter().rect_filled(face, 10.0, fill);
    let goes_on =
        tree.parent(node).and_then(|it| study.move_to(it)).is_some_and(|(side, _)| side == mover);
    if starts_line || !goes_on {
        let mut font = look.font(Type::Small);
        font.size = (0.8 * font.size).round().max(look.least_size());
        let colour = if is_shown { ink } else { look.soft_text };
        let corner = face.left_top() + vec2(6.0, 2.0);
        ui.painter().text(corner, Align2::LEFT_TOP, tree.number(node), font, colour);
    }
    let room = face.with_min_y(face.top() + 0.3 * face.height()).shrink2(vec2(2.0, 0.0));
    Text::new(text, look.font(Type::Label), ink).one_line().paint(ui, room);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    pressed(ui, &response, &label)
}

fn ink_of(mark: Option<Mark>, look: Look) -> Color32 {
    let is_bad = matches!(mark, Some(Mark::Dubious | Mark::Mistake | Mark::Blunder));
    if is_bad { look.accent_text } else { look.text }
}

impl Scene<'_> {
    fn fault_mark(&self, node: NodeId) -> Option<Mark> {
        Some(match self.engine.fault_of(self.study, node)? {
            Fault::Inaccuracy => Mark::Dubious,
            Fault::Mistake => Mark::Mistake,
            Fault::Blunder => Mark::Blunder,
        })
    }
}
