//! The question before a game is put away.

use bevy::prelude::*;

use crate::game::{CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::navigation::{Dialog, Navigate};
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, Question};
use crate::widgets::{Button, Canvas, paragraph};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Question, show);
}

fn show(canvas: Canvas, question: Res<Question>, current: Res<CurrentGame>, roster: Res<Roster>) {
    let words = canvas.words();
    let button = |id| Button::new(words.get(id));
    let kept = if current.is_mid_match() {
        "new-game-keeps-match"
    } else if current.has_begun() {
        "new-game-keeps-game"
    } else {
        "new-game-keeps-nothing"
    };
    let title = match *question {
        Question::NewGame(_) | Question::Challenge(..) => words.get("new-game-question"),
        Question::Opponent(opponent) => {
            say!(words, "opponent-question", opponent = words.opponent(opponent))
        }
    };
    canvas.dialog(&title, |ui| {
        paragraph(ui, &words.get(kept));
        if let Question::NewGame(_) = *question
            && let Some(opponent) = other_opponent(words, &current, &roster)
        {
            paragraph(ui, &say!(words, "next-against", opponent = opponent));
        }
        ui.add_space(4.0);
        if button("new-game-yes").default_action().show(ui) {
            canvas.send(question.intent());
            canvas.send(Navigate::Back);
        }
        if let Question::Opponent(opponent) = *question
            && current.ending().is_none()
            && button("opponent-practise").show(ui)
        {
            canvas.send(Intent::PractiseAgainst(opponent));
            canvas.send(Navigate::Back);
        }
        if let Some(waiting) = current.interrupts()
            && button("new-game-back-to-match").show(ui)
        {
            canvas.send(Intent::Resume(waiting));
            canvas.send(Navigate::Back);
        }
        if button("new-game-no").show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

/// Who a new game would be against, if that is nobody who is at the board.
fn other_opponent(words: &Words, current: &CurrentGame, roster: &Roster) -> Option<String> {
    let [_, far] = roster.against(roster.active().choices.opponent());
    let name = Some(roster.name_of(&far)).filter(|name| !name.is_empty());
    (!current.players.contains(&far))
        .then(|| name.map_or_else(|| words.opponent(far.as_opponent()), String::from))
}
