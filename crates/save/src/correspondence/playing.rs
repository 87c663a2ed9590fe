//! What the player here does in a match by message, and what it then waits for.

use std::cmp::Reverse;
use std::collections::HashSet;

use mancala_play::{Act, Format, Match, Phrase, Terms};
use mancala_rules::{Position, Side};

use super::state::{Correspondence, Pending, Point, Post, Thread};
use crate::{Library, Participant, PlayerId, SavedMatch};

impl SavedMatch {
    /// A match that `player` begins with a friend who has yet to hear of it.
    pub fn by_message(player: PlayerId, start: Position, format: Format) -> SavedMatch {
        let players = [Participant::Player(player), Participant::Remote(String::new())];
        let play = Match::new(start, Terms { format, clock: None });
        let thread = Thread { key: rand::random(), number: 0 };
        let near = start.turn().unwrap_or(Side::South);
        SavedMatch::corresponding(Correspondence::begun_here(thread), players, near, play)
    }

    pub fn correspondence(&self) -> Option<&Correspondence> {
        self.correspondence.as_ref()
    }

    /// `None` once it is over and the friend has been told, and for any match not played by message.
    pub fn pending(&self) -> Option<Pending> {
        let post = self.correspondence()?.post;
        let started = self.play.latest().game().start().turn() == Some(self.near);
        match self.play.turn() {
            Some(mover) if mover == self.near => Some(Pending::OwnTurn),
            _ if post == Post::Unsent => Some(Pending::NotSent),
            Some(_) => Some(Pending::TheirTurn),
            None if self.play.outcome().is_some() => None,
            // The friend has the last game's end, and starts the next.
            None if post == Post::Sent && started => Some(Pending::TheirTurn),
            None => Some(Pending::OwnTurn),
        }
    }

    /// Whether it was only set up: nothing of it has been played, sent or received.
    pub fn is_blank(&self) -> bool {
        self.correspondence().is_some_and(|it| it.shared.is_none())
            && self.pending() == Some(Pending::OwnTurn)
            && Point::of(&self.play) == Point { game: 0, moves: 0 }
    }

    /// Has the near player act, which is news for the friend. What the referee refuses comes to nothing.
    pub fn act_by_message(&mut self, act: Act) {
        if self.act(self.near, act).is_ok() {
            self.correspondence.iter_mut().for_each(Correspondence::note_news);
        }
    }

    pub fn say(&mut self, phrase: Phrase) {
        if let Some(correspondence) = &mut self.correspondence {
            correspondence.note_news();
            correspondence.said = Some(phrase);
        }
    }

    /// Whether the near player's latest sowing is still theirs alone.
    pub fn may_undo_unsent(&self) -> bool {
        let Some((it, moves)) = self.correspondence().zip(self.latest().undo_point()) else {
            return false;
        };
        let sown_at = Point { game: self.play.latest_index(), moves };
        self.play.turn().is_some() && it.shared <= Some(sown_at)
    }

    pub fn undo_unsent(&mut self) {
        if self.may_undo_unsent() && self.act(self.near, Act::AskTakeBack).is_ok() {
            self.act(!self.near, Act::AnswerTakeBack { agree: true }).ok();
        }
    }

    /// What follows a finished game: this match at its next game, or else the rematch. Asking the
    /// friend first would cost two more messages, and they are free not to answer.
    pub fn played_again(&self) -> Option<SavedMatch> {
        let (known, play) = (self.correspondence()?, self.play.after_both(Act::PlayAgain).ok()?);
        if self.play.outcome().is_some() {
            let Correspondence { thread, called, has_written, .. } = known.clone();
            let next =
                Correspondence { called, has_written, ..Correspondence::begun_here(thread.next()) };
            return Some(SavedMatch::corresponding(next, self.players.clone(), self.near, play));
        }
        let mut next = SavedMatch { play, ..self.clone() };
        let correspondence = next.correspondence.iter_mut();
        correspondence.filter(|it| !it.is_sent()).for_each(Correspondence::note_news);
        Some(next)
    }

    pub(super) fn corresponding(
        correspondence: Correspondence,
        players: [Participant; 2],
        near: Side,
        play: Match,
    ) -> SavedMatch {
        let saved = SavedMatch::of(correspondence.thread.id(near), players, near, play);
        SavedMatch { correspondence: Some(correspondence), ..saved }
    }
}

impl Library {
    /// The matches by message that have been read so far and have no rematch, the latest first.
    pub fn by_message(&self) -> Vec<&SavedMatch> {
        let lines = self.entries().flat_map(|entry| entry.lines());
        let mut lines = Vec::from_iter(lines.filter_map(|it| Some((it.correspondence()?, it))));
        let seats = HashSet::<_>::from_iter(lines.iter().map(|(it, line)| (it.thread, line.near)));
        lines.retain(|(it, line)| {
            line.play.outcome().is_none() || !seats.contains(&(it.thread.next(), line.near))
        });
        lines.sort_by_key(|(_, line)| Reverse(line.latest().recency()));
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// The rematch of a match by message, if either player has begun it.
    pub fn rematch_of(&mut self, line: &SavedMatch) -> Option<SavedMatch> {
        let thread = line.correspondence().filter(|_| line.play.outcome().is_some())?.thread;
        self.lines_of(thread.next(), line.near).into_iter().next()
    }

    pub(super) fn lines_of(&mut self, thread: Thread, near: Side) -> Vec<SavedMatch> {
        let lines = self.entry(thread.id(near)).map_or(&[][..], |entry| entry.lines());
        lines.iter().filter(|line| line.correspondence.is_some()).cloned().collect()
    }
}
