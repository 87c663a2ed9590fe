//! A match by message on its way out.

use mancala_records::{Letter, Recipient};
use mancala_rules::Side;

use super::state::{Point, Post};
use crate::{Library, Roster, SavedMatch};

impl Library {
    /// All of `line`. Until the friend has moved in a rematch, it brings the match before with it,
    /// since the link with the end of that may never have been opened.
    pub fn letter(&mut self, line: &SavedMatch, roster: &Roster, to: Recipient) -> Option<Letter> {
        let correspondence = line.correspondence()?;
        let (mut first, mut matches) = (correspondence.thread, vec![line.play.clone()]);
        while !matches[0].games().any(|(_, game)| game.movers().any(|mover| mover != line.near))
            && let Some(thread) = first.previous()
            && let Some(before) =
                self.lines_of(thread, line.near).into_iter().find(|it| it.play.outcome().is_some())
        {
            matches.insert(0, before.play);
            first = thread;
        }
        let [own, far] = line.names(roster);
        Some(Letter {
            key: first.key,
            first_number: first.number,
            matches,
            names: Side::BOTH.map(|side| if side == line.near { own } else { far }.to_owned()),
            from: line.near,
            to,
            said: correspondence.said,
        })
    }
}

impl SavedMatch {
    /// Notes that its letter has left the device.
    pub fn note_sent(&mut self, to: Recipient) {
        if let Some(correspondence) = &mut self.correspondence {
            correspondence.shared = Some(Point::of(&self.play));
            if to == Recipient::Friend {
                (correspondence.post, correspondence.has_written) = (Post::Sent, true);
            }
        }
    }
}
