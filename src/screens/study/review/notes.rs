//! The position in words: the move that led to it, what the engine makes of that, and who is ahead.

use bevy_egui::egui::Ui;
use mancala_coach::{Fault, Reason, Valuation, Verdict};
use mancala_records::{Tree, written_move};
use mancala_rules::{Pit, Position, Side};

use super::action::Action;
use super::scene::Scene;
use crate::animation::Caption;
use crate::board::reason_for;
use crate::game::Players;
use crate::i18n::say;
use crate::screens::parts::{basis, outlook_in_words};
use crate::widgets::{Button, Canvas, GAP, Look, announce, heading, paragraph, remark};

/// Moves. The end of a longer line is seldom what would be played.
const LONGEST_LINE: usize = 10;

/// Moves from `start` in the game's own notation, with a comma between turns.
fn written(start: &Position, pits: &[Pit]) -> String {
    let (mut position, mut text) = (*start, String::new());
    for &pit in pits {
        let Ok(next) = position.play(pit) else { break };
        text += &written_move(&position, pit);
        text += if next.turn() == position.turn() { " " } else { ", " };
        position = next;
    }
    text.trim_end_matches([' ', ',']).into()
}

impl Scene<'_> {
    /// `answer` says why the last tap played nothing. Returns whether another move was chosen.
    pub fn notes(&self, ui: &mut Ui, canvas: &Canvas, answer: Option<&str>) -> bool {
        let Scene { words, study, .. } = self;
        let is_start = study.node() == Tree::ROOT;
        let summed_up = self.is_summed_up();

        if let Some(answer) = answer {
            paragraph(ui, answer);
        }
        if study.can_undelete() && Button::new(words.get("review-undelete")).show(ui) {
            canvas.send(Action::Undelete);
        }
        if let Some(verdict) = self.compared() {
            return self.compare(ui, canvas, verdict);
        }
        let has_moved = summed_up && self.summary(ui, canvas);
        let invitation = (is_start && !summed_up).then(|| words.get("review-try"));
        let lines = [invitation, self.judgement(), self.pass(), self.ending()];
        let lines = Vec::from_iter(lines.into_iter().flatten());
        let valuation = self.engine.valuation();
        let outlook = valuation.and_then(|valuation| self.outlook(valuation));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if !summed_up {
                ui.add_space(-GAP);
                heading(ui, &self.title());
            }
            lines.iter().for_each(|line| paragraph(ui, line));
            if self.is_after_a_mistake() && Button::new(words.get("review-show-better")).show(ui) {
                canvas.send(Action::Compare(study.node()));
            }
            outlook.iter().for_each(|outlook| remark(ui, outlook));
            if self.engine.is_withheld() {
                remark(ui, &words.get("review-withheld"));
            }
        });
        // A screen reader hears the outlook once, when it has stopped changing.
        announce(
            ui,
            "step",
            &format!("{}. {} {}", self.title(), lines.join(" "), answer.unwrap_or("")),
        );
        if let Some(outlook) = outlook.filter(|_| valuation.is_some_and(Valuation::is_final)) {
            announce(ui, "outlook", &outlook);
        }
        has_moved
    }

    /// Whether the notes are on the whole game, as they are at its start.
    pub fn is_summed_up(&self) -> bool {
        self.study.node() == Tree::ROOT && self.study.last_step() > 0 && self.engine.is_on()
    }

    pub fn is_after_a_mistake(&self) -> bool {
        self.engine.fault_of(self.study, self.study.node()).is_some()
    }

    /// A mistake beside the other costly ones. Returns whether one of those was chosen.
    fn compare(&self, ui: &mut Ui, canvas: &Canvas, verdict: Verdict) -> bool {
        let mut said = self.comparison(verdict);
        said.extend(self.why(verdict.reason, &self.players, verdict.mover));
        announce(ui, "step", &said);
        // The costly moves keep their place under the finger, unless they would push the words out of view.
        if Look::of(ui).text_scale > 1.0 {
            paragraph(ui, &said);
            return self.costliest(ui, canvas);
        }
        let has_moved = self.costliest(ui, canvas);
        paragraph(ui, &said);
        has_moved
    }

    pub fn title(&self) -> String {
        let Scene { words, study, players, .. } = self;
        let Some((mover, pit)) = study.move_to(study.node()) else {
            return words.get("review-start");
        };
        let id = if study.was_played(study.node()) { "review-move" } else { "review-tried" };
        let (who, name, number) =
            (players.who(mover), players.name(mover), study.number(study.node()));
        say!(words, id, number = number, who = who, name = name, pit = self.pit(mover, pit))
    }

    /// A reason as one more sentence, unless it points at nothing on the board.
    pub fn why(&self, reason: Reason, players: &Players, mover: Side) -> Option<String> {
        let rules = self.study.position().rules();
        let sentence = || format!(" {}.", reason_for(self.words, reason, rules, players, mover));
        (reason != Reason::LongRun).then(sentence)
    }

    /// How good the last move was, and why the best one is good.
    fn judgement(&self) -> Option<String> {
        let Scene { study, engine, .. } = self;
        let Verdict { mover, best, reason, value, lost, .. } =
            engine.verdict_on(study, study.node())?;
        let (id, fault) = match engine.fault_of(study, study.node()) {
            Some(Fault::Inaccuracy) => ("review-better", "inaccuracy"),
            Some(Fault::Mistake) => ("review-better", "mistake"),
            Some(Fault::Blunder) => ("review-better", "blunder"),
            None if lost == 0 => ("review-best", ""),
            None => ("review-close", ""),
        };
        let (basis, pit) = (basis(value), self.pit(mover, best));
        let mut said = say!(self.words, id, fault = fault, basis = basis, pit = pit, lost = lost);
        said.extend(self.why(reason, &self.players, mover));
        Some(said)
    }

    /// That a player has had to pass since the last move, which the list does not show.
    fn pass(&self) -> Option<String> {
        let game = self.study.game();
        Caption::of_pass(&game).map(|pass| pass.text(self.words, &self.players, game.rules()))
    }

    /// How the game or the variation ended, if it did so here.
    fn ending(&self) -> Option<String> {
        let Scene { words, study, players, .. } = self;
        let saved = Some(study.saved()).filter(|_| study.ends_game(study.node()));
        let outcome = saved.and_then(|it| it.outcome()).or(study.position().outcome())?;
        let last = saved.map_or(*study.position(), |saved| *saved.on_board().position());
        let cause = saved.and_then(|saved| players.ending(words, saved.ending()?));
        let score = players.score(words, players.stores(&last));
        let parts = [Some(players.verdict(words, outcome)), cause, Some(score)];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
    }

    /// Who is ahead, how surely, and by which line.
    fn outlook(&self, valuation: &Valuation) -> Option<String> {
        let Scene { words, study, players, .. } = self;
        let (mover, value, best) = (study.turn()?, valuation.value()?, valuation.best()?);
        let ahead = outlook_in_words(words, players, mover, value);
        let line = written(study.position(), &best.line[..best.line.len().min(LONGEST_LINE)]);
        let id = if valuation.is_final() { "review-line" } else { "review-line-so-far" };
        Some(format!("{ahead}\n{}", say!(words, id, line = line)))
    }
}
