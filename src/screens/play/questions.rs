//! The question before a game is put away.

use bevy::prelude::*;

use crate::game::{CurrentGame, Intent};
use crate::i18n::say;
use crate::navigation::{Dialog, Navigate};
use crate::screens::parts::{AddScreen, Question};
use crate::widgets::{Button, Canvas, paragraph};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Question, show);
}

fn show(canvas: Canvas, question: Res<Question>, current: Res<CurrentGame>) {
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
        if button("new-game-no").show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}
