//! Narrowing a list by name, game and result.

use bevy_egui::egui::{Ui, vec2};
use icu_normalizer::DecomposingNormalizerBorrowed;
use mancala_rules::{Level, Outcome, Rules, Side};
use mancala_save::Opponent;

use crate::animals;
use crate::i18n::{Words, say};
use crate::widgets::{
    GAP, Icon, Look, TOUCH, empty_page, heading, remark, segments, segments_width, text_field,
};

const LONGEST_SEARCH: usize = 60;

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    search: String,
    game: Option<Rules>,
    result: Option<ResultFilter>,
}

/// How a game went for one of its players.
#[derive(Clone, Copy, PartialEq)]
pub enum ResultFilter {
    Won,
    Lost,
    Drawn,
    Open,
}

impl ResultFilter {
    pub fn of(side: Side, outcome: Option<Outcome>) -> ResultFilter {
        match outcome {
            Some(Outcome::Win(winner)) if winner == side => ResultFilter::Won,
            Some(Outcome::Win(_)) => ResultFilter::Lost,
            Some(Outcome::Draw) => ResultFilter::Drawn,
            None => ResultFilter::Open,
        }
    }
}

impl Filter {
    /// Each word of the search must be in the game's name or in a player's, which are only fetched
    /// if there is a search.
    pub fn passes(
        &self,
        words: &Words,
        rules: Rules,
        result: ResultFilter,
        names: impl FnOnce() -> String,
    ) -> bool {
        let is_found = || {
            let names = folded(&format!("{} {}", names(), words.of_game(rules, "name")));
            folded(&self.search).split_whitespace().all(|word| names.contains(word))
        };
        self.game.is_none_or(|game| game == rules.standard())
            && self.result.is_none_or(|wanted| wanted == result)
            && (self.search.is_empty() || is_found())
    }

    pub fn search_field(&mut self, ui: &mut Ui, words: &Words) {
        text_field(ui, &words.get("filter-search"), &mut self.search, LONGEST_SEARCH);
    }

    /// `games` are those in the list. `results` begins the ids of the results' names.
    pub fn choices(&mut self, ui: &mut Ui, words: &Words, games: &[Rules], results: &str) {
        let is_offered = |game: &Rules| games.contains(game) || self.game == Some(*game);
        let games =
            Rules::games().filter(is_offered).map(|it| (Some(it), words.of_game(it, "name")));
        let games =
            Vec::from_iter([(None, words.get("filter-all-games"))].into_iter().chain(games));
        if games.len() > 2 || self.game.is_some() {
            heading(ui, &words.get("filter-game"));
            chips(ui, &mut self.game, &games);
        }
        let named = |result, id| (Some(result), words.get(&format!("{results}-{id}")));
        let results = [
            (None, words.get("filter-any-result")),
            named(ResultFilter::Won, "won"),
            named(ResultFilter::Lost, "lost"),
            (Some(ResultFilter::Drawn), words.get("filter-drawn")),
            named(ResultFilter::Open, "open"),
        ];
        heading(ui, &words.get("filter-result"));
        chips(ui, &mut self.result, &results);
        ui.add_space(GAP);
    }

    /// Says how much of a list is left, and if nothing is, offers all of it again.
    pub fn tell_count(&mut self, ui: &mut Ui, words: &Words, shown: usize, total: usize) {
        if shown > 0 {
            remark(ui, &say!(words, "filter-count", shown = shown, total = total));
        } else if empty_page(ui, Icon::Lens, &words.get("filter-none"), words.get("filter-clear")) {
            *self = Filter::default();
        }
    }
}

/// The games that are among `rules`, without their house rules.
pub fn games_among(rules: impl Iterator<Item = Rules>) -> Vec<Rules> {
    let mut games = Vec::new();
    for game in rules.map(Rules::standard) {
        if !games.contains(&game) {
            games.push(game);
        }
    }
    games
}

/// In small letters and without accents, which many keyboards lack. Turkish has two `i`s.
fn folded(text: &str) -> String {
    let letters = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars());
    let bare = letters.filter(|letter| !('\u{300}'..='\u{36f}').contains(letter));
    bare.map(|letter| if letter == 'ı' { 'i' } else { letter })
        .flat_map(char::to_lowercase)
        .collect()
}

/// The words that find a level: its animal, and its name or its number.
pub fn level_names(words: &Words, level: Level) -> String {
    let number = say!(words, "opponent-level", level = level.number());
    let name = words.opponent(Opponent::Computer(level));
    format!("{} {name} {number}", animals::name(words, level))
}

/// A choice whose options flow over as many lines as they need.
pub fn chips<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) {
    let (widest, height) = (ui.available_width(), TOUCH.max(28.0 * Look::of(ui).text_scale));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for option in options.chunks(1) {
            let width = (segments_width(ui, option) + GAP).min(widest);
            let (_, rect) = ui.allocate_space(vec2(width, height));
            *value = segments(ui, rect, Some(value), option).unwrap_or(*value);
        }
    });
}
