//! How far the player has come: the ladder, a rating, results, puzzles, and what they have earned.

mod feats;
mod graph;
mod path;
mod results;
mod wardrobe;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_coach::Puzzle;
use mancala_rules::Rules;
use mancala_save::{Opponent, Progress, Tally};

use crate::flow::Flow;
use crate::game::{CurrentGame, Rating};

use crate::i18n::{Words, say};
use crate::library::{self, Library};
use crate::navigation::{Navigate, Screen};
use crate::outfit::Outfit;
use crate::roster::{Learning, Roster};
use crate::screens::parts::feats::Deeds;
use crate::screens::parts::teaching::{Daily, Solved, week};
use crate::screens::parts::{AddScreen, OpenScreen, Question, Task, who_is_playing};
use crate::widgets::{
    Canvas, Icon, Row, WIDE_PAGE, empty_page, heading, pick_folded, remark, scroll, two_columns,
};

/// Fewer games say too little about a player.
const LEAST_RATED: usize = 5;

pub fn plugin(app: &mut App) {
    let count = (library::read_on, count).chain().run_if(in_state(Screen::Progress));
    app.add_plugins(feats::plugin)
        .add_systems(OnEnter(Screen::Progress), enter)
        .add_systems(Update, count.in_set(Flow::Present))
        .add_screen(Screen::Progress, show);
}

#[derive(Component)]
struct Page {
    /// The game whose ladder, rating and results are shown.
    game: Rules,
    /// `None` until every game has been read.
    records: Option<(Vec<Record>, Deeds)>,
}

/// All that the player has done at one game.
struct Record {
    game: Rules,
    tallies: Vec<Tally>,
    ratings: Vec<Rating>,
    puzzles: Vec<Solved>,
    daily: Daily,
}

fn enter(current: Res<CurrentGame>, mut commands: Commands) {
    let page = Page { game: current.game.rules().standard(), records: None };
    commands.spawn((page, DespawnOnExit(Screen::Progress)));
}

fn count(
    library: Res<Library>,
    roster: Res<Roster>,
    learning: Learning,
    daily: Res<Daily>,
    mut page: Single<&mut Page>,
) {
    let is_stale = library.is_changed() || roster.is_changed() || daily.is_changed();
    if !library.is_read() || page.records.is_some() && !is_stale {
        return;
    }
    let player = roster.active();
    let games = || library.games().filter(|game| game.of.belongs_to(player.id()));
    let tallies =
        results::in_order(Tally::all(player.id(), &player.earlier_results, games()), &roster);
    let record = |game| Record {
        game,
        tallies: tallies.iter().filter(|tally| tally.game == game).cloned().collect(),
        ratings: Rating::history(game, games()),
        puzzles: Puzzle::ladder(game).iter().map(|it| Solved::of(&learning, &it.id)).collect(),
        daily: Daily::new(game, daily.day),
    };
    page.records = Some((Rules::games().map(record).collect(), Deeds::of(player, &library)));
}

fn show(
    canvas: Canvas,
    mut page: Single<&mut Page>,
    current: Res<CurrentGame>,
    roster: Res<Roster>,
    outfit: Res<Outfit>,
    learning: Learning,
) {
    let words = canvas.words();
    let Page { game, records } = &mut **page;
    let (mut ui, body) = canvas.titled(&words.get("progress"), WIDE_PAGE);

    scroll(&mut ui, body, |ui| {
        let Some((records, deeds)) = records else {
            return remark(ui, &words.get("library-reading"));
        };
        if roster.is_shared() {
            who_is_playing(ui, &canvas, &roster);
        }
        let games = Vec::from_iter(Rules::games().map(|it| (it, words.of_game(it, "name"))));
        pick_folded(ui, &words.get("games-more"), game, &games);
        let Some(record) = records.iter().find(|record| record.game == *game) else { return };
        let is_on_board = record.game == current.game.rules().standard();
        two_columns(
            ui,
            |ui| {
                record.ladder(ui, &canvas);
                if Row::new(words.get("feats"))
                    .detail(feats::tally(words, deeds))
                    .icon(Icon::Star)
                    .link(ui)
                {
                    canvas.send(Navigate::Open(Screen::Feats));
                }
                record.rating(ui, words);
            },
            |ui| {
                record.results(ui, &canvas, &roster);
                record.puzzles(ui, &canvas, is_on_board);
                streak(ui, &canvas, &record.daily, &learning, is_on_board);
            },
        );
        wardrobe::show(ui, &canvas, deeds, record.game, &outfit);
    });
}

impl Record {
    fn ladder(&self, ui: &mut Ui, canvas: &Canvas) {
        let words = canvas.words();
        heading(ui, &words.get("ladder"));
        let picked = path::show(ui, words, &self.tallies);
        remark(ui, &words.get("ladder-about"));
        if let Some(level) = picked {
            self.challenge(canvas, Opponent::Computer(level));
        }
    }

    fn challenge(&self, canvas: &Canvas, opponent: Opponent) {
        // The question must be asked over the board, so it follows the way there.
        canvas.send(Navigate::Home);
        canvas.send(OpenScreen::Ask(Question::Challenge(self.game, opponent)));
    }

    fn rating(&self, ui: &mut Ui, words: &Words) {
        heading(ui, &words.get("rating"));
        if self.ratings.len() < LEAST_RATED {
            let games = self.ratings.len();
            return remark(ui, &say!(words, "rating-none", games = games, least = LEAST_RATED));
        }
        graph::show(ui, words, self.game, &self.ratings);
        remark(ui, &say!(words, "rating-about", games = self.ratings.len()));
    }

    fn results(&self, ui: &mut Ui, canvas: &Canvas, roster: &Roster) {
        let words = canvas.words();
        heading(ui, &words.get("results"));
        self.tallies.iter().for_each(|tally| results::show(ui, words, tally, roster));
        let (advice, onward) = (words.get("results-none"), words.get("results-play"));
        if self.tallies.is_empty() && empty_page(ui, Icon::Grid, &advice, onward) {
            self.challenge(canvas, roster.active().choices.computer());
        }
    }

    /// The puzzles' page is about the game on the board, so only that one leads there.
    fn puzzles(&self, ui: &mut Ui, canvas: &Canvas, is_on_board: bool) {
        let words = canvas.words();
        heading(ui, &words.get("puzzles"));
        let count = |kind| self.puzzles.iter().filter(|&&solved| solved == kind).count();
        let (all, hinted) = (self.puzzles.len(), count(Solved::WithHint));
        let solved = all - count(Solved::Not);
        let row = Row::new(say!(words, "progress-puzzles", solved = solved, count = all));
        let row = match hinted {
            0 => row.icon(Icon::Puzzle),
            _ => row.icon(Icon::Puzzle).detail(say!(words, "progress-hinted", puzzles = hinted)),
        };
        if !is_on_board {
            row.plain(ui);
        } else if row.link(ui) {
            canvas.send(Navigate::Open(Screen::Puzzles));
        }
    }
}

fn streak(ui: &mut Ui, canvas: &Canvas, daily: &Daily, progress: &Progress, is_on_board: bool) {
    let words = canvas.words();
    let row = Row::new(say!(words, "streak", days = daily.streak(progress))).icon(Icon::Sun);
    let today = format!("{}: {}", words.get("puzzle-daily"), daily.summary(words, progress));
    if !is_on_board {
        row.detail(today).plain(ui);
    } else if row.detail(today).link(ui) {
        canvas.send(OpenScreen::Practice(Task::Daily(daily.day)));
    }
    week::show(ui, words, progress, daily.day);
}
