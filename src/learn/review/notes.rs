//! The review in words: this move, the moves that cost most, and the record.

use bevy_egui::egui::{Align, Ui};
use mancala_coach::{Review, Verdict};
use mancala_engine::Side;

use super::{Action, Session};
use crate::board::Players;
use crate::learn::sentence;
use crate::ui::{Button, GAP, Icon, Row, announce, heading, paragraph, remark};
use crate::words::{Words, say};

const COSTLIEST: usize = 3;

impl Session {
    pub(super) fn notes(
        &mut self,
        ui: &mut Ui,
        words: &Words,
        players: &Players,
    ) -> Option<Action> {
        if std::mem::replace(&mut self.noted, self.step) != self.step {
            ui.scroll_to_rect(ui.cursor().expand(2.0 * GAP), Some(Align::TOP));
        }
        ui.add_space(-1.5 * GAP);
        this_move(ui, words, players, &self.review, self.step);
        let costly = costliest(ui, words, players, &self.review).map(Action::GoTo);

        heading(ui, &words.get("record-title"));
        let copy = if self.copied {
            Button::new(words.get("record-copied")).icon(Icon::Tick)
        } else {
            Button::new(words.get("record-copy"))
        };
        let copy = copy.show(ui).then_some(Action::Copy);
        let save = Button::new(words.get("record-save")).show(ui);
        costly.or(copy).or(save.then_some(Action::Save))
    }
}

fn this_move(ui: &mut Ui, words: &Words, players: &Players, review: &Review, step: usize) {
    let game = review.game();
    let position = &game.positions()[step];
    let (title, mut lines) = match (position.turn().zip(game.moves().get(step)), position.outcome())
    {
        (Some((mover, pit)), _) => {
            let (who, name) = (players.who(mover), players.name(mover));
            let played = say!(
                words,
                "review-move",
                number = step + 1,
                who = who,
                name = name,
                pit = pit.number()
            );
            (played, Vec::from_iter(review.verdict(step).map(|verdict| judgement(words, verdict))))
        }
        (None, Some(outcome)) => {
            let [near, far] =
                [players.near, !players.near].map(|side| position.board().store(side));
            (
                players.verdict(words, outcome),
                vec![say!(words, "review-score", near = near, far = far)],
            )
        }
        (None, None) => (words.get("review-unfinished"), Vec::new()),
    };
    heading(ui, &title);
    lines.iter().for_each(|line| paragraph(ui, line));
    if let Some(outlook) =
        outlook(words, players, review, step).filter(|_| position.turn().is_some())
    {
        remark(ui, &outlook);
        lines.push(outlook);
    }
    announce(ui, "step", &format!("{title}. {}", lines.join(" ")));
}

fn basis(proven: bool) -> &'static str {
    if proven { "proven" } else { "estimated" }
}

/// How good the move was, and why the best one is good.
fn judgement(words: &Words, verdict: Verdict) -> String {
    let id = match verdict.lost {
        0 => "review-best",
        _ if verdict.is_mistake() => "review-better",
        _ => "review-close",
    };
    let basis = basis(verdict.value.is_proven());
    let said = say!(words, id, basis = basis, pit = verdict.best.number(), lost = verdict.lost);
    match sentence(words, verdict.reason) {
        Some(why) => format!("{said} {why}"),
        None => said,
    }
}

/// Who is ahead before the move, and how surely.
fn outlook(words: &Words, players: &Players, review: &Review, step: usize) -> Option<String> {
    let value = review.outlook(step, Side::South)?;
    let (margin, basis) = (value.margin(), basis(value.is_proven()));
    let side = if margin > 0 { Side::South } else { Side::North };
    let id = if margin == 0 { "review-level" } else { "review-ahead" };
    let (who, name) = (players.who(side), players.name(side));
    Some(say!(words, id, basis = basis, who = who, name = name, margin = margin.abs()))
}

/// The few worst moves: one's own, unless friends played.
pub fn worst(review: &Review, players: &Players) -> Vec<(usize, Verdict)> {
    let mistakes = review.mistakes().into_iter();
    mistakes
        .filter_map(|step| Some((step, review.verdict(step)?)))
        .filter(|(_, verdict)| players.you.is_none_or(|you| you == verdict.mover))
        .take(COSTLIEST)
        .collect()
}

fn costliest(ui: &mut Ui, words: &Words, players: &Players, review: &Review) -> Option<usize> {
    let who = if players.you.is_some() { "you" } else { "other" };
    heading(ui, &say!(words, "review-costliest", who = who));
    if !review.is_complete() {
        let count = review.game().moves().len();
        remark(ui, &say!(words, "review-working", done = review.judged(), count = count));
        return None;
    }
    let worst = worst(review, players);
    if worst.is_empty() {
        paragraph(ui, &words.get("review-flawless"));
    }
    let mut picked = None;
    for (step, verdict) in worst {
        let (who, name) = (players.who(verdict.mover), players.name(verdict.mover));
        let basis = basis(verdict.value.is_proven());
        let title =
            say!(words, "review-mistake", number = step + 1, basis = basis, lost = verdict.lost);
        let (pit, best) = (verdict.played.number(), verdict.best.number());
        let detail =
            say!(words, "review-mistake-detail", who = who, name = name, pit = pit, best = best);
        if Row::new(title).detail(detail).link(ui) {
            picked = Some(step);
        }
    }
    remark(ui, &words.get("review-legend"));
    picked
}
