//! Finished games, and records on their way into the app.

use bevy::prelude::*;
use mancala_coach::{MoveFault, Record, RecordError};
use mancala_engine::{IllegalMove, NotationError, RulesError};

use super::{Screen, Subject, open, open_review};
use crate::board::Players;
use crate::platform::{Delivery, PlatformRequest};
use crate::screens::{self, Notice, sitting_row};
use crate::ui::{Button, GAP, Stage, paragraph, pasted, remark};
use crate::words::{Words, say};

pub fn show_finished(mut stage: Stage) {
    stage.page(&stage.words.get("finished"), |ui, stage| {
        let hint = match stage.table.finished().next() {
            Some(_) => "finished-about",
            None => "results-none",
        };
        remark(ui, &stage.words.get(hint));
        let mut picked = None;
        for sitting in stage.table.finished() {
            if sitting_row(&stage.words, sitting).link(ui) {
                picked = Some(sitting.clone());
            }
        }
        if let Some(sitting) = picked {
            let players = Players::of(&sitting, stage.settings(), &stage.words);
            open_review(stage, &sitting.game, &players);
        }
    });
}

pub fn show_open(
    mut stage: Stage,
    mut errands: MessageWriter<PlatformRequest>,
    mut deliveries: MessageWriter<Delivery>,
) {
    stage.page(&stage.words.get("open-record"), |ui, stage| {
        paragraph(ui, &stage.words.get("open-record-about"));
        ui.add_space(GAP);
        if Button::new(stage.words.get("record-paste")).default_action().show(ui) {
            errands.write(PlatformRequest::Paste);
        }
        if PlatformRequest::OPENS_FILES && Button::new(stage.words.get("record-choose")).show(ui) {
            errands.write(PlatformRequest::Open);
        }
        deliveries.write_batch(pasted(ui).map(|text| Delivery::Text(text.into())));
    });
}

/// Opens whatever was pasted, chosen or dropped on the window, and reports on saving.
pub fn receive(
    mut stage: Stage,
    mut deliveries: MessageReader<Delivery>,
    mut notices: MessageWriter<Notice>,
) {
    for delivery in deliveries.read() {
        // Online play runs errands of its own.
        if matches!(stage.screens.shown(), screens::Screen::Online(_)) {
            continue;
        }
        let words = &stage.words;
        let news = match delivery {
            Delivery::Saved(path) => say!(words, "record-saved", path = path.display().to_string()),
            Delivery::Failed(cause) => say!(words, "record-failed", cause = cause),
            Delivery::Copied | Delivery::NotCopied => continue,
            Delivery::Text(bytes) => match Record::from_bytes(bytes) {
                Err(error) => refusal(words, &error),
                Ok(record) => {
                    open(&mut stage, Screen::Review(Subject::opened(record).into()));
                    continue;
                }
            },
        };
        notices.write(Notice(news));
    }
}

fn refusal(words: &Words, error: &RecordError) -> String {
    use RecordError::*;
    match error {
        TooLarge => words.get("record-too-large"),
        NewerVersion(_) => words.get("record-newer"),
        UnknownField(label) => say!(words, "record-unknown-line", label = label),
        Repeated(field) => say!(words, "record-repeated", label = field.to_string()),
        Missing(field) => say!(words, "record-missing", label = field.to_string()),
        Rules(cause) => say!(words, "record-bad-rules", cause = bad_rules(words, cause)),
        Start(cause) => say!(words, "record-bad-start", cause = bad_start(words, cause)),
        NotAMove { number, text } => say!(words, "record-not-a-move", number = number, text = text),
        IllegalMove { number, why } => illegal_move(words, *number, *why),
        WrongMove { number, written, fault } => wrong_move(words, *number, written, *fault),
        SeveralGames(games) => say!(words, "record-several", games = *games),
        WrongScore { stated, reached } => {
            say!(words, "record-wrong-score", stated = stated, reached = reached)
        }
        _ => words.get("record-not-one"),
    }
}

fn bad_rules(words: &Words, error: &RulesError) -> String {
    match error {
        RulesError::UnknownGame(text) => say!(words, "rules-unknown-game", text = text),
        RulesError::UnknownHouseRule { choice, .. } => {
            say!(words, "rules-unknown-choice", text = choice)
        }
        RulesError::Conflict(one, other) => say!(words, "rules-conflict", one = one, other = other),
        _ => error.to_string(),
    }
}

fn bad_start(words: &Words, error: &NotationError) -> String {
    use NotationError::*;
    match error {
        Shape { example, .. } => say!(words, "start-shape", example = example),
        RowLength { got, width, .. } => say!(words, "start-row", got = *got, needed = *width),
        Count(text) => say!(words, "start-count", text = text),
        TooManyStones => words.get("start-too-many"),
        StoneTotal { needed, got, .. } => say!(words, "start-total", got = *got, needed = *needed),
        Claim { pit, .. } => say!(words, "start-claim", pit = pit.number()),
        Turn(text) => say!(words, "start-turn", text = text),
        Unswept => words.get("start-unswept"),
        _ => error.to_string(),
    }
}

fn wrong_move(words: &Words, number: usize, written: &str, fault: MoveFault) -> String {
    let (id, actual) = match fault {
        MoveFault::Illegal(why) => return illegal_move(words, number, why),
        MoveFault::Landing(pit) => ("record-wrong-landing", pit.number()),
        MoveFault::Store(stones) => ("record-wrong-store", stones),
        _ => ("record-wrong-move", 0),
    };
    say!(words, id, number = number, text = written, actual = actual)
}

fn illegal_move(words: &Words, number: usize, why: IllegalMove) -> String {
    let (id, pit) = match why {
        IllegalMove::EmptyPit(pit) => ("record-empty-pit", pit.number()),
        IllegalMove::NoSuchPit { pit, .. } => ("record-no-such-pit", pit.number()),
        IllegalMove::GameOver => ("record-game-over", 0),
        _ => ("record-illegal", 0),
    };
    say!(words, id, number = number, pit = pit)
}
