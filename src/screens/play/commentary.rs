//! The words beside the table's board.

use std::cmp::Ordering;

use mancala_coach::Reason;
use mancala_engine::Outcome;
use mancala_engine::computer::{Decision, Value};
use mancala_save::{Format, Seat, Sitting};

use super::Status;
use crate::board::{BoardView, Players};
use crate::computer::Hint;
use crate::words::{Words, say};

pub fn status(
    words: &Words,
    sitting: &Sitting,
    players: &Players,
    view: &BoardView,
    hint: &Hint,
) -> Status {
    let Some(side) = view.turn() else {
        return Status {
            headline: words.get("game-over"),
            calling: false,
            note: view.answer(words).or_else(|| view.caption(words, players)),
            upside_down: false,
        };
    };
    let mut status = Status {
        headline: players.say(words, "turn", side),
        calling: sitting.seat(side) == Seat::Person,
        note: view.caption(words, players),
        upside_down: players.reads_upside_down(side),
    };
    if view.is_busy() {
        return status;
    }
    if let Some((decision, reason)) = hint.decision().zip(hint.reason()) {
        status.headline = say!(words, "hint-pit", pit = decision.pit.number());
        status.note = Some(explanation(words, decision, reason));
    } else if hint.is_asked() {
        status.note = Some(words.get("hint-thinking"));
    } else if sitting.game.moves().len() < 2 && sitting.series.length() > 1 {
        status.note = status.note.or_else(|| standing(words, sitting));
    }
    status.note = view.answer(words).or(status.note);
    status
}

/// Why a hint is good, and what it is proven to lead to.
fn explanation(words: &Words, decision: &Decision, reason: Reason) -> String {
    let why = say!(words, reason.message(), stones = reason.stones());
    let Value::Proven(margin) = decision.value else {
        return why;
    };
    let id = match margin {
        1.. => "hint-wins",
        0 => "hint-draws",
        _ => "hint-loses",
    };
    let proof = say!(words, id, margin = margin.abs());
    match reason {
        Reason::LongRun => proof,
        _ => format!("{why}. {proof}"),
    }
}

/// Who won the game, or the match if this game decided one.
pub fn verdict(words: &Words, sitting: &Sitting, players: &Players, outcome: Outcome) -> String {
    let series = sitting.standing();
    if series.format == Format::Single || !series.is_over() {
        return players.verdict(words, outcome);
    }
    match series.score.wins.cmp(&series.score.losses) {
        Ordering::Greater => players.say(words, "wins-match", sitting.near),
        Ordering::Less => players.say(words, "wins-match", !sitting.near),
        Ordering::Equal => words.get("match-drawn"),
    }
}

/// How the match stands, if there is one. A draw is half a point each.
pub fn standing(words: &Words, sitting: &Sitting) -> Option<String> {
    let series = sitting.standing();
    let points =
        |wins: u32| match (wins.saturating_add(series.score.draws / 2), series.score.draws % 2) {
            (0, 1) => "½".to_owned(),
            (whole, 1) => format!("{whole}½"),
            (whole, _) => whole.to_string(),
        };
    (series.format != Format::Single).then(|| {
        say!(
            words,
            "match-standing",
            game = sitting.series.score.games().saturating_add(1),
            games = series.length(),
            near = points(series.score.wins),
            far = points(series.score.losses)
        )
    })
}
