//! What the play screen has for a match by message: its buttons, its status and its menu.

use bevy::prelude::*;
use mancala_save::{Pending, SavedMatch};

use super::commentary;
use super::far_dialogs::house_rules;
use crate::game::{CurrentGame, Intent, MessageGame, Players};
use crate::i18n::Words;
use crate::navigation::{Dialog, History, Navigate, Screen, Visit};
use crate::platform::{self, PlatformRequest};
use crate::roster::Roster;
use crate::screens::parts::{AddScreen, Copied, Replay, name_field, pending_in_words, rename};
use crate::seats::message::{Destination, OpenLine, SendTurn};
use crate::widgets::{Button, ButtonRow, Canvas, Row, focus_next_field, paragraph};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::MessageMenu, menu)
        .add_dialog(Dialog::Sign, sign)
        .add_dialog(Dialog::MoveGame, move_game);
}

/// Shows the friend's turn whenever their game comes on the board, as it was played out of sight.
pub fn watch_turn(
    history: Res<History>,
    current: Res<CurrentGame>,
    game: Res<MessageGame>,
    mut replays: MessageWriter<Replay>,
    mut watched: Local<Option<(Visit, mancala_save::GameId)>>,
) {
    let showing = (history.visit(), current.id);
    if game.0.as_ref() == Some(&current.0) && watched.replace(showing) != Some(showing) {
        let played_from = &current.game.positions()[..current.game.moves().len()];
        let last_mover = played_from.last().and_then(|position| position.turn());
        replays.write_batch((last_mover == Some(!current.near)).then_some(Replay));
    }
}

/// Someone whom the links know by no name is asked for one with their first turn.
pub fn send_turn(canvas: &Canvas, line: &SavedMatch, current: &CurrentGame) {
    let is_nameless =
        current.names[0].is_empty() && line.correspondence().is_some_and(|it| !it.has_written());
    if is_nameless {
        canvas.send(Navigate::Ask(Dialog::Sign));
    } else {
        canvas.send(SendTurn(Destination::Friend));
    }
}

/// Whether the buttons need the whole bar, and leave the game's name out of it.
pub fn fills_bar(open: &OpenLine) -> bool {
    !open.has_sequel && open.line.as_ref().is_some_and(|it| it.play().turn() != Some(it.near()))
}

pub fn add_buttons<'a>(
    buttons: &mut ButtonRow<'a>,
    canvas: &'a Canvas,
    open: &'a OpenLine,
    current: &'a CurrentGame,
) {
    let Some(line) = open.line.as_ref().filter(|_| !open.has_sequel) else { return };
    let button = |id| Button::new(canvas.words().get(id));
    let (is_over, is_sent) =
        (current.ending().is_some(), line.correspondence().is_some_and(|it| it.is_sent()));
    let say = |row: &mut ButtonRow<'a>| {
        row.add(button("online-say"), || canvas.send(Navigate::Ask(Dialog::Say)))
    };
    let undo = |row: &mut ButtonRow<'a>| {
        row.add(button("undo").enabled(line.may_undo_unsent()), || canvas.send(Intent::Undo))
    };
    match line.pending() {
        Some(Pending::OwnTurn) if !is_over => {
            undo(buttons);
            say(buttons);
        }
        Some(Pending::NotSent) if !is_over => {
            say(buttons);
            undo(buttons);
            buttons
                .add(button("message-send").default_action(), || send_turn(canvas, line, current));
        }
        // The card of the game's end has the button that sends it.
        Some(Pending::NotSent) => say(buttons),
        _ => {
            if is_sent || !is_over {
                buttons.add(button("message-send-again"), || {
                    canvas.send(SendTurn(Destination::Friend))
                });
            } else {
                say(buttons);
            }
            buttons.add(button("message-paste"), || canvas.send(PlatformRequest::Paste));
        }
    }
}

/// What is waited for, unless that is the player's own move or the game is over.
pub fn headline(words: &Words, line: &SavedMatch, current: &CurrentGame) -> Option<String> {
    let pending = line.pending().filter(|&it| it != Pending::OwnTurn && current.ending().is_none());
    Some(pending_in_words(words, pending?, current))
}

/// What has been said or offered with the latest turn, and what to do with one that was copied.
pub fn note(words: &Words, line: &SavedMatch, players: &Players, copied: bool) -> Option<String> {
    let correspondence = line.correspondence()?;
    let counts = [line.near(), !line.near()].map(|side| line.play().requests().of(side).count);
    let (mover, is_unsent) = (line.play().turn(), line.pending() == Some(Pending::NotSent));
    if copied && correspondence.is_sent() && mover != Some(line.near()) {
        return Some(words.get("message-copied"));
    } else if let Some(id) = commentary::counting(counts) {
        return Some(players.say(words, id, !line.near()));
    }
    let said = correspondence.said().map(|phrase| (phrase, true));
    match correspondence.heard().map(|phrase| (phrase, false)).or(said) {
        Some((phrase, is_own)) => Some(commentary::said(words, phrase, is_own, players)),
        None if is_unsent && mover.is_none() => Some(words.get("message-end-unsent")),
        None if is_unsent && line.play().latest().game().moves().is_empty() => {
            Some(words.get("message-friend-starts"))
        }
        None => None,
    }
}

fn menu(canvas: Canvas, open: Res<OpenLine>, current: Res<CurrentGame>, roster: Res<Roster>) {
    let (words, rules) = (canvas.words(), current.game.rules());
    let Some(line) = &open.line else { return };
    canvas.dialog(&words.of_game(rules, "name"), |ui| {
        let row = |id| Row::new(words.get(id));
        if current.ending().is_none() && !line.is_blank() && row("online-resign").link(ui) {
            canvas.send(Navigate::Ask(Dialog::Resign));
        }
        if row("message-move").link(ui) {
            canvas.send(Navigate::Ask(Dialog::MoveGame));
        }
        if row("message-delete").link(ui) {
            canvas.send(Navigate::Ask(Dialog::Leave));
        }
        if row("settings").link(ui) {
            canvas.send(Navigate::Open(Screen::Settings));
        }
        name_field(ui, &canvas, roster.active());
        house_rules(ui, words, rules);
        if Button::new(words.get("close")).show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn sign(canvas: Canvas, dialog: Res<State<Dialog>>, roster: Res<Roster>) {
    let words = canvas.words();
    canvas.dialog(&words.get("online-name-question"), |ui| {
        if dialog.is_changed() {
            focus_next_field(ui);
        }
        rename(ui, &canvas, roster.active());
        if Button::new(words.get("message-send")).default_action().show(ui) {
            canvas.send(SendTurn(Destination::Friend));
            canvas.send(Navigate::Back);
        }
    });
}

fn move_game(canvas: Canvas, copied: Res<Copied>) {
    let words = canvas.words();
    canvas.dialog(&words.get("message-move"), |ui| {
        paragraph(ui, &words.get("message-move-about"));
        let button = |id| Button::new(words.get(id));
        if platform::may_have_app() && button("message-move-to-app").show(ui) {
            canvas.send(SendTurn(Destination::App));
        }
        if button(if copied.0 { "share-copied" } else { "message-move-copy" }).show(ui) {
            canvas.send(SendTurn(Destination::OwnDevice));
        }
        if button("close").show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}
