//! A letter on its way in. It only ever adds to what the library holds.

use jiff::civil::Date;
use mancala_play::{Act, EarlierGame, Ending, Match, MatchGame};
use mancala_records::{Letter, Recipient};
use mancala_rules::Side;

use super::state::{Correspondence, Point, Post, Thread};
use crate::{GameId, Library, Participant, Roster, SavedMatch};

/// What came of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The first game that has news, or else the one that is being played.
    pub game: GameId,
    pub news: News,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The letter is the latest word, whether or not it had been opened before.
    Latest,
    /// It brings a match under way to a device that does not know whom it is for.
    Stray,
    /// The match has gone on since.
    Old,
    /// The near player wrote it, for the friend.
    Own,
    /// It parts from the moves that are here, and both lines are kept.
    Differing,
}

impl Library {
    /// Takes a letter in. `date` and `order` are for the games that are new here.
    pub fn receive(
        &mut self,
        letter: &Letter,
        roster: &Roster,
        date: Option<Date>,
        order: u64,
    ) -> Option<Arrival> {
        let near = self.seat_for(letter, roster);
        let (mut first_news, mut last) = (None, None);
        for (thread, play) in matches_in(letter) {
            self.drop_glance(thread, !near);
            let held = self.lines_of(thread, near);
            let (mut line, before, news) = match related(&held, play) {
                Some((line, play)) if line.play.continues(&play) => {
                    let news = if play.continues(&line.play) { News::Latest } else { News::Old };
                    (line.clone(), Some(line), news)
                }
                Some((line, play)) => {
                    (SavedMatch { play, ..line.clone() }, Some(line), News::Latest)
                }
                None => {
                    let line = self.seat(letter, thread, near, play, roster);
                    let reader = &letter.names[near.index()];
                    let is_known =
                        line.is_claimed() || reader.is_empty() || roster.called(reader).is_some();
                    let news = match held.is_empty() {
                        false => News::Differing,
                        true if is_known || letter.from == near => News::Latest,
                        true => News::Stray,
                    };
                    (line, None, news)
                }
            };
            if news != News::Old {
                line.take_in(letter, play, before.is_none_or(|it| !it.play.continues(&line.play)));
            }
            line.note_beginning(date, order);
            let line = self.put_line(line, before.is_some())?;
            first_news = first_news.or_else(|| first_change(before?, &line));
            last = Some((line, news));
        }
        let (mut line, mut news) = last?;
        while let Some(rematch) = self.rematch_of(&line).filter(|it| it.id != line.id) {
            (line, news) = (rematch, News::Old);
        }
        if letter.from == near && letter.to == Recipient::Friend && news != News::Differing {
            news = News::Own;
        }
        Some(Arrival { game: first_news.unwrap_or(line.latest().id()), news })
    }

    /// A letter seats its reader opposite its sender, unless the sender is known to be the reader.
    fn seat_for(&mut self, letter: &Letter, roster: &Roster) -> Side {
        let (from, to) = (letter.from, !letter.from);
        let (mut is_own, mut has_other_seat) = (false, false);
        for (thread, play) in matches_in(letter) {
            let mut senders = self.lines_of(thread, from);
            senders.retain(SavedMatch::is_claimed);
            match related(&senders, play) {
                Some((line, play)) if line.play.continues(&play) => return from,
                found => is_own |= found.is_some(),
            }
            let before = thread.previous().map(|thread| self.lines_of(thread, from));
            is_own |= senders.is_empty() && before.iter().flatten().any(SavedMatch::is_claimed);
            has_other_seat |= self.lines_of(thread, to).iter().any(SavedMatch::is_claimed);
        }
        let [sender, reader] = [from, to].map(|side| letter.names[side.index()].as_str());
        is_own |= !sender.is_empty()
            && !reader.is_empty()
            && roster.called(sender).is_some()
            && roster.called(reader).is_none();
        if letter.to != Recipient::Friend || is_own && !has_other_seat { from } else { to }
    }

    /// People tap their own link to see what the friend will, perhaps in another browser.
    fn drop_glance(&mut self, thread: Thread, near: Side) {
        for line in self.lines_of(thread, near).iter().filter(|line| !line.is_claimed()) {
            self.delete(line.id());
        }
    }

    /// A match that is new here goes to whoever played the one before, or has the name in the letter.
    fn seat(
        &mut self,
        letter: &Letter,
        thread: Thread,
        near: Side,
        play: &Match,
        roster: &Roster,
    ) -> SavedMatch {
        let threads = [Some(thread), thread.previous()].into_iter().flatten();
        let known = threads.flat_map(|thread| self.lines_of(thread, near)).next();
        let name = Some(&letter.names[near.index()]).filter(|name| !name.is_empty());
        let named = name.and_then(|name| roster.called(name)).unwrap_or(roster.active());
        let owner = known.as_ref().and_then(SavedMatch::owner).unwrap_or(named.id());
        let is_claimed = known.as_ref().is_some_and(SavedMatch::is_claimed);
        let correspondence = Correspondence { thread, is_claimed, ..Correspondence::default() };
        let players = [Participant::Player(owner), Participant::Remote(String::new())];
        SavedMatch::corresponding(correspondence, players, near, play.clone())
    }

    /// Returns the line as the library has it, which gives a new one its number.
    fn put_line(&mut self, line: SavedMatch, is_held: bool) -> Option<SavedMatch> {
        if is_held {
            self.update(&line);
            return Some(line);
        }
        self.merge([line.clone().into()]);
        self.covering(&line).cloned()
    }
}

impl SavedMatch {
    fn is_claimed(&self) -> bool {
        self.correspondence().is_some_and(|it| it.is_claimed)
    }

    /// Takes all but the moves from a letter that stands where this line does.
    fn take_in(&mut self, letter: &Letter, play: &Match, has_new_moves: bool) {
        let (near, is_own) = (self.near, letter.from == self.near);
        let was_in_play = self.play.turn().is_some();
        if play.requests().of(!near).count {
            self.act(!near, Act::Count).ok();
        }
        let far = &letter.names[(!near).index()];
        if has_new_moves && !far.is_empty() {
            self.players[1] = Participant::Remote(far.clone());
        }
        let Some(it) = &mut self.correspondence else { return };
        it.shared = Some(Point::of(&self.play));
        it.is_claimed |= is_own;
        if has_new_moves {
            it.called.clone_from(&letter.names[near.index()]);
            it.said = letter.said.filter(|_| is_own);
            it.heard = None;
            it.post = match letter.to {
                Recipient::OwnDevice { is_sent: false } => Post::Unsent,
                _ if is_own => Post::Sent,
                _ => Post::Received,
            };
        }
        if !is_own {
            it.heard = letter.said.or(it.heard);
        }
        // Two offers to count have crossed, and only this device knows that the game is over.
        if was_in_play && self.play.turn().is_none() {
            it.post = Post::Unsent;
        }
    }
}

fn matches_in(letter: &Letter) -> impl Iterator<Item = (Thread, &Match)> {
    let first = Thread { key: letter.key, number: letter.first_number };
    std::iter::successors(Some(first), |thread| Some(thread.next())).zip(&letter.matches)
}

/// The line that `theirs` is an earlier or a later copy of, and `theirs` in step with it.
fn related<'a>(held: &'a [SavedMatch], theirs: &Match) -> Option<(&'a SavedMatch, Match)> {
    let mut lines = held.iter().map(|line| (line, in_step_with(&line.play, theirs)));
    lines.find(|(line, theirs)| line.play.continues(theirs) || theirs.continues(&line.play))
}

/// A resignation may cross the other player's turn in the post. The game is then resigned on both
/// devices, and each keeps the moves that it has.
fn in_step_with(ours: &Match, theirs: &Match) -> Match {
    let mut games = Vec::from_iter(theirs.games().map(|(index, game)| match ours.game(index) {
        Some(own) if has_crossed(own, game) => own.clone(),
        Some(own) if has_crossed(game, own) => own.clone().ended(game.ending()),
        _ => game.clone(),
    }));
    let latest = games.pop().unwrap_or_else(|| theirs.latest().clone());
    let earlier = games.into_iter().map(EarlierGame::Whole).collect();
    Match::under_way(theirs.terms(), earlier, latest).awaiting(theirs.requests(), None)
}

fn has_crossed(resigned: &MatchGame, played_on: &MatchGame) -> bool {
    let Some(Ending::Resigned(loser)) = resigned.ending() else { return false };
    let (game, known) = (played_on.game(), resigned.game());
    game.start() == known.start()
        && game.moves().starts_with(known.moves())
        && played_on.movers().skip(known.moves().len()).all(|mover| mover != loser)
        && played_on.ending().is_none_or(|ending| ending == Ending::Resigned(loser))
}

/// The game that was in play here, if there is more of it now.
fn first_change(before: &SavedMatch, after: &SavedMatch) -> Option<GameId> {
    let game = after.game(before.play.latest_index())?;
    (!before.play.latest().continues(game.played)).then(|| game.id())
}
