//! Controls that appear on more than one page.

use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use mancala_play::TimeControl;
use mancala_rules::Rules;

use mancala_play::Format;

use super::summary::{clock_in_words, format_in_words};
use crate::i18n::Words;
use crate::widgets::{Button, GAP, Icon, Row, TOUCH, choice, remark};

/// The row that the house rules are folded under, which names those in force. Returns whether it
/// is open.
pub fn house_rules_fold(ui: &mut Ui, words: &Words, rules: Rules, random_start: bool) -> bool {
    let mut in_force = words.house_rules_in_force(rules);
    let is_random = random_start && rules.offers_random_start();
    in_force.extend(is_random.then(|| words.get("random-start")));
    let detail =
        if in_force.is_empty() { words.get("house-rules-none") } else { in_force.join(" · ") };
    ui.add_space(GAP);
    Row::new(words.get("house-rules")).detail(detail).fold(ui)
}

/// A choice for each house rule. Returns the rules with one of them changed.
pub fn pick_house_rules(ui: &mut Ui, words: &Words, rules: Rules) -> Option<Rules> {
    let mut changed = None;
    for (rule, in_force) in rules.house_rules().iter().zip(rules.choices()) {
        let name = |&option: &&'static str| (option, words.house_rule(option));
        let options: Vec<_> = rule.choices.iter().map(name).collect();
        let mut picked = in_force;
        choice(ui, &words.get(&format!("house-rule-{}", rule.name)), &mut picked, &options);
        if picked != in_force {
            changed = rules.with(picked);
        }
    }
    changed
}

pub fn random_start_switch(ui: &mut Ui, words: &Words, rules: Rules, is_on: &mut bool) {
    if rules.offers_random_start() {
        ui.add_space(8.0);
        let row = Row::new(words.get("random-start")).detail(words.get("random-start-about"));
        row.switch(ui, is_on);
    }
}

pub fn pick_format(ui: &mut Ui, words: &Words, format: &mut Format) {
    let formats =
        [Format::Single, Format::BestOf(3), Format::BestOf(5), Format::BestOf(7), Format::Sets(5)];
    choice(ui, &words.get("match"), format, &formats.map(|it| (it, format_in_words(words, it))));
}

pub fn pick_clock(ui: &mut Ui, words: &Words, clock: &mut Option<TimeControl>) {
    let brief =
        |it: TimeControl| format!("{} + {}", it.time().as_secs() / 60, it.increment().as_secs());
    let mut options = vec![(None, words.get("clock-none"))];
    options.extend(TimeControl::USUAL.map(|control| (Some(control), brief(control))));
    choice(ui, &words.get("clock"), clock, &options);
    if let Some(control) = *clock {
        remark(ui, &clock_in_words(words, control));
    }
}

/// Opposite Back, in the title bar over `body`. Returns whether it was pressed.
pub fn more_button(ui: &Ui, words: &Words, body: Rect) -> bool {
    let corner = pos2(body.right() - 1.5 * GAP - TOUCH, body.top() - TOUCH - GAP / 2.0);
    let place = Rect::from_min_size(corner, vec2(TOUCH, TOUCH));
    Button::symbol(Icon::Menu, words.get("review-more")).put(ui, place)
}
