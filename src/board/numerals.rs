//! What is written on the board: counts, names, scores and pit numbers.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use mancala_rules::{Place, Side};

use super::cell::Cell;
use super::layout::Layout;
use super::style::{Dress, GOLD, INK, IVORY};
use crate::game::Players;
use crate::widgets::{Icon, Look, Text, bold};

/// A count is never more than this share of a score's size.
const COUNT_TO_SCORE: f32 = 0.72;
/// The opacity of the colour along the mover's row, through which the grain still shows.
const STAIN: f32 = 0.88;

pub struct Scribe<'a> {
    pub ui: &'a Ui,
    pub layout: &'a Layout,
    pub dress: Dress,
    pub players: &'a Players,
    pub to_move: Option<Side>,
}

impl Scribe<'_> {
    /// A player's colour along their row and round their store. It fills the row on their turn.
    pub fn territory(&self, side: Side) {
        let (painter, band) = (self.ui.painter(), self.layout.bands[side.index()]);
        let line = Stroke::new(self.layout.line(), self.dress.stringing(self.players, side));
        let stain = if self.to_move == Some(side) { STAIN } else { 0.0 };
        let fill = self.dress.inlay(self.players, side).gamma_multiply(stain);
        let radius = (band.size().min_elem() / 2.0).min(0.3 * self.layout.pitch);
        painter.rect(band, radius, fill, line, StrokeKind::Inside);
        let store = self.layout.cell(Place::Store(side)).hollow;
        painter.rect_stroke(store.rect, store.radius, line, StrokeKind::Outside);
    }

    /// A name and a score on their owner's colour, with a gold rim on their turn.
    pub fn plaque(&self, cell: &Cell, score: usize) {
        let (side, plaque) = (cell.place.owner(), cell.label.union(cell.count));
        let rim = if self.to_move == Some(side) {
            Stroke::new(1.5 * self.layout.line(), GOLD)
        } else {
            Stroke::new(self.layout.line(), self.dress.stringing(self.players, side))
        };
        let (fill, radius) = (self.dress.inlay(self.players, side), 0.3 * plaque.size().min_elem());
        self.ui.painter().rect(plaque, radius, fill, rim, StrokeKind::Inside);

        let score = score.to_string();
        if !self.has_room_for_names() {
            self.name_in_store(cell);
            let room = (plaque.center(), 0.92 * plaque.width());
            return self.write(self.numeral(score, self.score_size(), IVORY), side, room);
        }
        // Both lines stand a little inside their rooms, and change places for a reader opposite.
        let way = if self.players.reads_upside_down(side) { -1.0 } else { 1.0 };
        let at = |room: Rect| plaque.center() + (room.center() - plaque.center()) * 0.86 * way;
        let (name, width) = self.name(cell);
        self.write(name, side, (at(cell.label), width));
        let room = (at(cell.count), 0.92 * cell.count.width());
        self.write(self.numeral(score, self.score_size(), IVORY), side, room);
    }

    pub fn count(&self, cell: &Cell, stones: usize) {
        let size = (0.27 * self.layout.pitch).max(24.0) * self.text_scale();
        let most = (0.95 * cell.count.height())
            .min((0.58 + 0.11 * self.text_scale()) * cell.count.width());
        let size = size.min(most).min(COUNT_TO_SCORE * self.score_size());
        let (side, room) = (cell.place.owner(), (cell.count.center(), cell.count.width()));
        self.write(self.numeral(stones.to_string(), size, self.on_band(side)), side, room);
    }

    /// Its owner's name as the plaque would have it, and the width that it may take.
    fn name(&self, store: &Cell) -> (Text, f32) {
        let height = store.label.height();
        let size = ((0.66 * height).max(14.0) * self.text_scale()).min(0.85 * height);
        let name = Text::new(self.players.name(store.place.owner()), bold(size), IVORY).one_line();
        (name, store.label.width() - 0.6 * height)
    }

    fn has_room_for_names(&self) -> bool {
        Side::BOTH.map(|side| self.layout.cell(Place::Store(side))).into_iter().all(|store| {
            let (name, width) = self.name(store);
            store.label.height() >= Look::of(self.ui).least_line()
                && name.least_width(self.ui) <= width
        })
    }

    /// Its owner's name as a store would have it, and the size of the slip that it stands on.
    fn slip(&self, store: &Cell) -> (Text, Vec2) {
        let size = (0.66 * store.label.height()).max(14.0).max(Look::of(self.ui).least_size());
        let name = Text::new(self.players.name(store.place.owner()), bold(size), IVORY).one_line();
        let room = vec2(name.width(self.ui) + 0.5 * size, 1.3 * size);
        (name, room)
    }

    /// On a slip along the store, from the plaque's end.
    fn name_in_store(&self, store: &Cell) {
        let (side, (name, size), (away, length)) =
            (store.place.owner(), self.slip(store), away_from_plaque(store));
        let (centre, is_upended) =
            (store.hollow.rect.center() + away * (size.x - length) / 2.0, away.x == 0.0);
        let slip = Rect::from_center_size(centre, if is_upended { size.yx() } else { size });
        self.ui.painter().rect_filled(slip, 0.3 * size.y, self.dress.inlay(self.players, side));
        let turns = 3 * u8::from(is_upended) + 2 * u8::from(self.players.reads_upside_down(side));
        name.turned(turns).paint(self.ui, Rect::from_center_size(centre, size + Vec2::Y * size.y));
    }

    /// A pit that belongs to the other row's player: a plate with their name, and a cross for a count.
    pub fn claimed(&self, cell: &Cell) {
        let (hollow, owner) = (cell.hollow.rect, !cell.place.owner());
        let plate = hollow.shrink(0.1 * hollow.size().min_elem());
        let rim = Stroke::new(0.04 * plate.size().min_elem(), GOLD);
        let (painter, fill) = (self.ui.painter(), self.dress.inlay(self.players, owner));
        painter.rect(plate, 0.75 * cell.hollow.radius, fill, rim, StrokeKind::Inside);
        // The name runs the long way of the pit.
        let size = vec2(plate.size().max_elem(), plate.size().min_elem()) * 0.86;
        let name = Text::new(self.players.name(owner), bold(0.46 * size.y), IVORY).one_line();
        let upside_down = self.players.reads_upside_down(owner);
        let quarter_turns =
            u8::from(plate.height() > plate.width()) * 3 + u8::from(upside_down) * 2;
        name.turned(quarter_turns).paint(self.ui, Rect::from_center_size(plate.center(), size));
        let size = 0.5 * cell.count.size().min_elem();
        Icon::Close.paint(painter, cell.count.center(), size, self.on_band(!owner));
    }

    /// A small numeral on a pale tab over the rim, which nobody takes for a count.
    pub fn pit_name(&self, cell: &Cell, name: String) {
        let (mut tab, rim) = (cell.label, Stroke::new(1.0, INK));
        if self.has_tabs_in_pits() {
            let least = Look::of(self.ui).least_line();
            let inside = cell.hollow.rect.shrink(least / 2.0);
            tab = Rect::from_center_size(
                tab.center().max(inside.min).min(inside.max),
                Vec2::splat(least),
            );
        }
        self.ui.painter().rect(tab, 0.22 * tab.width(), IVORY, rim, StrokeKind::Inside);
        let room = (tab.center(), tab.width());
        let text = Text::new(name, bold(0.78 * tab.height()), INK);
        self.write(text, cell.place.owner(), room);
    }

    /// A tab that is too large for the rim lies in its pit, at the outer end.
    pub fn has_tabs_in_pits(&self) -> bool {
        Look::of(self.ui).least_line() > self.layout.cells[0].label.height()
    }

    /// A few characters on a rounded chip, over whatever lies there. `colours` are the ground's and
    /// the lettering's. They face the player to move.
    pub fn chip(&self, text: &str, centre: Pos2, size: f32, [ground, lettering]: [Color32; 2]) {
        let upside_down = self.to_move.is_some_and(|side| self.players.reads_upside_down(side));
        let text = Text::new(text, bold(size), lettering).one_line().upside_down(upside_down);
        let height = 1.4 * size;
        let chip = Rect::from_center_size(
            centre,
            vec2(text.width(self.ui) + 0.6 * size, 0.0).max(Vec2::splat(height)),
        );
        let rim = Stroke::new(0.08 * size, lettering);
        self.ui.painter().rect(chip, height / 2.0, ground, rim, StrokeKind::Middle);
        text.paint(self.ui, chip.expand(2.0));
    }

    /// A chip beyond a pit's tab, where it covers no stone and no count.
    pub fn label(&self, cell: &Cell, text: &str, colours: [Color32; 2]) {
        let (size, out) = (
            Look::of(self.ui).least_size().max(15.0),
            (cell.label.center() - cell.track).normalized(),
        );
        let width_of = |text| Text::new(text, bold(size), INK).width(self.ui) + 0.6 * size;
        // Labels that stand side by side lose their sign of doubt rather than cover each other.
        let is_crowded = out.y.abs() > out.x.abs() && width_of(text) > cell.touch.width();
        let text = if is_crowded { text.trim_start_matches('≈') } else { text };
        let width = width_of(text);
        let tab = if self.has_tabs_in_pits() { Vec2::ZERO } else { cell.label.size() };
        let reach = (tab + vec2(width.max(1.4 * size), 1.4 * size)) / 2.0;
        self.chip(text, cell.label.center() + out * (reach + Vec2::splat(2.0)), size, colours);
    }

    fn score_size(&self) -> f32 {
        let store = self.layout.cell(Place::Store(Side::South));
        let mut room = store.count.size();
        if !self.has_room_for_names() {
            room.y += 0.5 * store.label.height();
        }
        (0.98 * room.y * self.text_scale())
            .min(1.08 * room.y)
            .min((0.5 + 0.1 * self.text_scale()) * room.x)
    }

    fn on_band(&self, side: Side) -> Color32 {
        if self.to_move == Some(side) { IVORY } else { self.dress.lettering() }
    }

    fn text_scale(&self) -> f32 {
        Look::of(self.ui).text_scale
    }

    fn numeral(&self, digits: String, size: f32, colour: Color32) -> Text {
        Text::new(digits, bold(size), colour).count()
    }

    /// One line that faces `reader`. A line is taller than its letters, so only its width is bounded.
    fn write(&self, text: Text, reader: Side, (centre, width): (Pos2, f32)) {
        let room = Rect::from_center_size(centre, vec2(width, 2.0 * self.layout.pitch));
        text.upside_down(self.players.reads_upside_down(reader)).paint(self.ui, room);
    }
}

/// What is left of `area` for a board that has labels along both of its rows. Large text needs no
/// more, as its tabs lie in the pits.
pub fn within_labels(area: Rect) -> Rect {
    area.shrink2(if area.height() > area.width() { vec2(50.0, 0.0) } else { vec2(0.0, 32.0) })
}

/// The way along a store that leads from its plaque, and the store's length.
fn away_from_plaque(store: &Cell) -> (Vec2, f32) {
    let (hollow, offset) = (store.hollow.rect, store.hollow.rect.center() - store.count.center());
    if hollow.width() >= hollow.height() {
        (Vec2::X * offset.x.signum(), hollow.width())
    } else {
        (Vec2::Y * offset.y.signum(), hollow.height())
    }
}

#[cfg(test)]
mod tests {
    use mancala_art::{Finish, Timber};
    use mancala_rules::{Position, Rules};

    use super::*;
    use crate::board::style::SIDES;
    use crate::outfit::style_of;
    use crate::widgets::contrast;

    #[test]
    fn lettering_stands_out_from_every_speck_of_wood_behind_it() {
        let own = Rules::games().map(|rules| (rules, style_of(rules).timber));
        let woods = own.chain(Timber::EARNED.map(|timber| (Rules::default(), timber)));
        let sizes = [vec2(344.0, 480.0), vec2(1200.0, 500.0)];
        for ((rules, timber), size) in woods.flat_map(|wood| sizes.map(|size| (wood, size))) {
            let area = Rect::from_center_size(Pos2::ZERO, size);
            let layout = Layout::new(area, &Position::start(rules), Side::South);
            let mut dress = Dress { style: style_of(rules), finish: Finish::Wood };
            dress.style.timber = timber;
            let (carving, decor) = layout.carving(dress);
            for cell in layout.cells.iter().filter(|cell| matches!(cell.place, Place::Pit(..))) {
                let behind = Rect::from_center_size(cell.count.center(), cell.count.size() * 0.65);
                for pixel in carving.paint_in(&decor, behind, [40, 40]).rgba.chunks(4) {
                    let wood = Color32::from_rgb(pixel[0], pixel[1], pixel[2]);
                    assert!(contrast(dress.lettering(), wood) >= 4.5, "{timber:?}: {wood:?}");
                    for stained in SIDES.map(|colour| wood.blend(colour.gamma_multiply(STAIN))) {
                        assert!(contrast(IVORY, stained) >= 4.5, "{timber:?}: {stained:?}");
                    }
                }
            }
        }
    }
}
