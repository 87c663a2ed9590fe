//! The end of a game: what its card says, and where that leads.

mod card;
mod celebration;
mod next;
mod result;
mod second_chance;
mod sets;

use bevy::prelude::*;
use mancala_play::Ending;

use self::card::{Card, Emblem};
use self::celebration::Celebration;
use self::next::{Next, again_button};
use self::result::{consolation, verdict, winner_here};
use self::second_chance::SecondChance;
use super::face;
use super::scene::Scene;
use crate::flow::Flow;
use crate::game::{CurrentGame, Intent, LadderOffer, NextOpponent};

use crate::i18n::{Words, say};
use crate::screens::parts::OpenScreen;
use crate::seats::message::OpenLine;
use crate::seats::online::{OpenRoom, Rooms};
use crate::widgets::{Button, ButtonRow, Canvas, announce};

pub fn plugin(app: &mut App) {
    app.init_resource::<SecondChance>()
        .init_resource::<Celebration>()
        .add_systems(Update, (second_chance::look_for, celebration::advance).after(Flow::Animate));
}

pub(super) fn show(
    canvas: Canvas,
    scene: Res<Scene>,
    current: Res<CurrentGame>,
    next_opponent: Res<NextOpponent>,
    room: Res<OpenRoom>,
    open: Res<OpenLine>,

    ladder: Res<LadderOffer>,
    second_chance: Res<SecondChance>,
    celebration: Res<Celebration>,
    rooms: Res<Rooms>,
) {
    let words = canvas.words();
    let Some((ending, outcome)) = current.ending().zip(current.outcome()) else { return };
    if !scene.has_ended {
        return;
    }
    let (ui, players) = (canvas.screen("ending"), &scene.players);
    let stores = players.stores(current.on_board().position());
    let (verdict, cause) =
        (verdict(words, &current, players, outcome), players.ending(words, ending));
    // Where the stones did not decide it, what did comes first: the loser may be ahead.
    let ruling = (**room).as_ref().and_then(|room| ruling(words, &room.view.room));
    let (title, second) = match (ending, cause) {
        _ if ruling.is_some() => (verdict, ruling),
        (Ending::Resigned(_) | Ending::OutOfTime(_), Some(cause)) => (cause, Some(verdict)),
        (_, cause) => (verdict, cause.or_else(|| consolation(words, &current, stores))),
    };
    announce(&ui, "verdict", &title);
    let next = match &**room {
        Some(room) => Next::in_room(room, &rooms),
        None if let Some(line) = &open.line => Next::by_message(line, open.has_sequel),
        None => ladder.map_or(Next::Again, Next::Ladder),
    };
    let note = next.note(words, &current, next_opponent.at(&current), players);
    let lesson = second_chance.lesson(words);

    let card = Card {
        words,
        players,
        emblem: Emblem {
            face: current.opponent.level().map(|it| (it, face::at_the_end(&current))),
            stars: winner_here(&current).is_some(),
        },
        title,
        stores,
        clockwise: current.game.rules().clockwise(),
        sets: sets::of(&current),
        notes: second.into_iter().chain(note).collect(),
        has_lesson: lesson.is_some(),
    };
    let [lesson_row, next_row, last_row] = card.show(&ui, &scene.frame);

    let saved = || Box::new(current.0.clone());
    if let Some(moves) = lesson.and_then(|lesson| lesson.show(&ui, lesson_row)) {
        canvas.send(OpenScreen::Analyse(saved(), moves));
    }
    next.show(&ui, &canvas, next_row, &current);
    let mut buttons = ButtonRow::default();
    let review = Button::new(words.get("review")).enabled(!current.game.moves().is_empty());
    buttons.add(review, || canvas.send(OpenScreen::Review(saved())));
    if let Next::Ladder(_) = next {
        buttons.add(again_button(words, &current), || canvas.send(Intent::Rematch));
    }
    buttons.put(&ui, last_row);
    celebration.paint(&ui, scene.frame.board);
}

/// Why a tournament's board has a result that its games did not give it.
fn ruling(words: &Words, room: &mancala_protocol::Room) -> Option<String> {
    let ruling = room.ruling()?;
    let loser = ruling.verdict.outcome()?.winner().and_then(|winner| room.player(!winner));
    Some(match loser.filter(|_| ruling.forfeit) {
        Some(loser) => say!(words, "tournament-forfeited", name = loser.name.as_str()),
        None => words.get("tournament-ruled"),
    })
}
