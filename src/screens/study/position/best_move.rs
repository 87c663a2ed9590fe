//! Best move: which game is being played elsewhere, how its board lies, and its counts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};
use mancala_records::Scoresheet;
use mancala_rules::{Position, PositionBuilder, Rules, Side};
use mancala_save::{GameView, OwnRow};

use super::draft::{Draft, empty_board};
use super::entry::{Entry, draft_board};
use super::viewpoint::Viewpoint;
use crate::board::still;
use crate::flow::{AddRequest, Flow};
use crate::game::CurrentGame;
use crate::library::{Drafts, Library};
use crate::navigation::{Navigate, Screen};
use crate::outfit::Outfit;
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, OpenScreen, house_rules_fold, pick_game, pick_house_rules};
use crate::widgets::{Canvas, GAP, Grid, Icon, Row, Tile, heading, remark};

const OWN_ROWS: [(OwnRow, &str); 3] =
    [(OwnRow::Left, "row-left"), (OwnRow::Near, "row-near"), (OwnRow::Right, "row-right")];

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>()
        .add_request::<Begin>()
        .add_systems(OnEnter(Screen::BestMove), read_draft)
        .add_systems(OnEnter(Screen::Counts), (take_back_draft, enter_counts).chain())
        .add_systems(PreUpdate, begin.in_set(Flow::Input))
        .add_screen(Screen::BestMove, show)
        .add_screen(Screen::Counts, show_counts);
}

/// The game that was chosen on this page, if any was.
#[derive(Resource, Default)]
struct Chosen(Option<Rules>);

#[derive(Message)]
struct Begin(PositionBuilder, OwnRow);

fn read_draft(drafts: Res<Drafts>, mut library: ResMut<Library>) {
    drafts.latest.and_then(|id| library.get(id.line));
}

fn begin(
    mut requests: MessageReader<Begin>,
    mut navigate: MessageWriter<Navigate>,
    mut commands: Commands,
) {
    for &Begin(stones, row) in requests.read() {
        commands.insert_resource(Draft::resumed(stones, Viewpoint::Elsewhere(row)));
        navigate.write(Navigate::Open(Screen::Counts));
    }
}

/// A record may have been opened over these screens, and a position set up from it.
pub fn take_back_draft(mut draft: ResMut<Draft>, drafts: Res<Drafts>) {
    if let Viewpoint::Analysis(_) = draft.viewpoint {
        let (stones, row) =
            drafts.best_move().unwrap_or((empty_board(draft.rules()), OwnRow::Near));
        *draft = Draft::resumed(stones, Viewpoint::Elsewhere(row));
    }
}

fn enter_counts(draft: Res<Draft>, mut commands: Commands) {
    commands.spawn(draft_board(&draft, Screen::Counts));
}

fn show_counts(mut entry: Entry) {
    let title = entry.canvas.words().of_game(entry.draft.rules(), "name");
    if entry.show(&title, &entry.canvas.words().get("best-move")).is_some() {
        entry.canvas.send(Navigate::Open(Screen::Advice));
    }
}

#[derive(SystemParam)]
struct Page<'w, 's> {
    canvas: Canvas<'w, 's>,
    current: Res<'w, CurrentGame>,
    roster: Res<'w, Roster>,
    library: Res<'w, Library>,
    drafts: Res<'w, Drafts>,
    outfit: Res<'w, Outfit>,
}

fn show(page: Page, mut chosen: ResMut<Chosen>) {
    let (words, last) = (page.canvas.words(), page.drafts.best_move());
    let rules = chosen.0.or(last.map(|(it, _)| it.rules())).unwrap_or(page.current.game.rules());
    page.canvas.page(&words.get("best-move"), |ui| {
        match last.filter(|(stones, _)| stones.board().in_pits() > 0) {
            Some((stones, row)) => page.carry_on(ui, stones, row),
            None => remark(ui, &words.get("best-move-about")),
        }
        if let Some(game) = pick_game(ui, words, rules) {
            chosen.0 = Some(game);
            Row::close_fold(ui, &words.get("games-more"));
        }
        heading(ui, &words.get("row-where"));
        if let Some(row) = page.pick_own_row(ui, rules) {
            page.canvas.send(Begin(empty_board(rules), row));
        }
        if !rules.house_rules().is_empty() && house_rules_fold(ui, words, rules, false) {
            chosen.0 = pick_house_rules(ui, words, rules).or(chosen.0);
        }
        let analysis = Row::new(words.get("menu-analysis")).detail(words.get("analysis-about"));
        if analysis.icon(Icon::Lens).link(ui) {
            page.canvas.send(page.analysis());
        }
    });
}

impl Page<'_, '_> {
    fn carry_on(&self, ui: &mut Ui, stones: PositionBuilder, row: OwnRow) {
        let words = self.canvas.words();
        let game = words.of_game(stones.rules(), "name");
        if Row::new(words.get("best-move-last")).detail(game).link(ui) {
            self.canvas.send(Begin(stones, row));
        }
    }

    fn pick_own_row(&self, ui: &mut Ui, rules: Rules) -> Option<OwnRow> {
        let tiles = OWN_ROWS.map(|(row, id)| (row, Tile::new(self.canvas.words().get(id))));
        let grid = Grid { least_width: 90.0, picture_height: 84.0 };
        grid.show(ui, &tiles, |ui, &row, room, colour| self.paint_lie(ui, rules, row, room, colour))
    }

    /// A small board, with a bar along the person's row.
    fn paint_lie(&self, ui: &Ui, rules: Rules, row: OwnRow, room: Rect, colour: Color32) {
        let length = room.size().min_elem();
        let (size, towards) = match row {
            OwnRow::Near => (vec2(1.0, 0.4), vec2(0.0, 1.0)),
            OwnRow::Left => (vec2(0.4, 1.0), vec2(-1.0, 0.0)),
            OwnRow::Right => (vec2(0.4, 1.0), vec2(1.0, 0.0)),
        };
        let board = Rect::from_center_size(room.center(), size * length);
        still(ui, board, &Position::start(rules), Side::South, &self.outfit);
        let along = towards.rot90().abs() * 0.7 * length + towards.abs() * GAP;
        let bar = Rect::from_center_size(board.center() + towards * (0.2 * length + GAP), along);
        ui.painter().rect_filled(bar, GAP / 2.0, colour);
    }

    /// A board on which nothing has been played gives way to the analysis that was left.
    fn analysis(&self) -> OpenScreen {
        let game = &self.current.game;
        let is_alike =
            |it: &GameView| it.is_analysis() && it.game.rules().is_same_game(game.rules());
        if self.current.has_begun() {
            OpenScreen::Analyse(self.current.0.clone().into(), usize::MAX)
        } else if let Some(draft) =
            self.draft().filter(|it| game.moves().is_empty() && is_alike(it))
        {
            OpenScreen::Review(draft.into())
        } else {
            let mut sheet = Scoresheet::new(game.clone());
            sheet.players = self.current.record_players();
            OpenScreen::Record(sheet.into(), usize::MAX)
        }
    }

    fn draft(&self) -> Option<GameView> {
        let id = self.drafts.latest?;
        let draft = self.library.if_read(id.line).filter(|line| line.is_draft())?;
        Some(draft.game(id.index)?.view(&self.roster))
    }
}
