//! What can be done to the local game. Whatever leaves the board goes to the library.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_contest::Clock;
use mancala_rules::{Pit, Position, Rules};
use mancala_save::{Ending, GameId, Opponent, SavedGame, Series, Settings};

use super::next_game::Dealer;
use super::players::shortened;
use super::{Chance, Chosen, LocalGame, OnlineGame};
use crate::library::Library;
use crate::platform;
use crate::settings::Preferences;

/// While a room is open, the first four go to that instead.
#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// Ignored unless `from` is still the position, so that a late answer does no harm.
    Sow {
        from: Position,
        pit: Pit,
    },
    /// After the end it plays on from a copy, as practice.
    Undo,
    /// Stops a game whose stones circle, and counts them.
    Count,
    /// After the end, the next game of the match or of a new one.
    Rematch,
    /// Makes sure that there is a game to play on the board.
    Play,
    NewGame(Rules),
    /// A new game of this kind, under its usual house rules, against this opponent.
    Challenge(Rules, Opponent),
    /// The player has been shown a good move, so a win will be marked.
    NoteHint,
    /// Goes to another of the games, as it was left.
    SwitchTo(Rules),
    Resume(GameId),
    /// Puts a game that was set up elsewhere on the board.
    Start(Box<SavedGame>),
    /// Starts a new game if [`is_opponent_settled`].
    SetOpponent(Opponent),
    /// Plays on from this position against someone else, as practice.
    PractiseAgainst(Opponent),
    Delete(GameId),
}

/// Whether a result or a match's score depends on who the opponent is.
pub fn is_opponent_settled(saved: &SavedGame) -> bool {
    let under_way = saved.ending().is_none() && saved.undo_point().is_some() && !saved.practice;
    under_way || saved.is_mid_match()
}

/// The local game, and the places that it comes from and goes to.
#[derive(SystemParam)]
pub struct Referee<'w> {
    local: ResMut<'w, LocalGame>,
    chosen: ResMut<'w, Chosen>,
    library: ResMut<'w, Library>,
    preferences: Res<'w, Preferences>,
    chance: ResMut<'w, Chance>,
}

pub fn handle_intents(
    mut intents: MessageReader<Intent>,
    online: Res<OnlineGame>,
    mut referee: Referee,
) {
    for intent in intents.read() {
        let is_play =
            matches!(intent, Intent::Sow { .. } | Intent::Undo | Intent::Count | Intent::Rematch);
        if !(is_play && online.0.is_some()) {
            referee.apply(intent.clone());
            referee.note_beginning();
        }
    }
}

/// Applies changed settings to the game on the board, as far as that loses nothing.
pub fn follow_settings(mut referee: Referee, mut known: Local<Option<Settings>>) {
    if referee.preferences.is_changed()
        && let Some(old) = known.replace(referee.preferences.0.clone())
        && referee.local.ending().is_none()
        && !referee.local.practice
    {
        referee.adopt_settings(&old);
    }
}

impl Referee<'_> {
    fn apply(&mut self, intent: Intent) {
        let is_over = self.local.ending().is_some();
        let usual_rules = self.chosen.rules(self.local.game.rules());
        match intent {
            Intent::Sow { from, pit } if !is_over && *self.local.game.position() == from => {
                self.sow(pit)
            }
            Intent::Undo if self.preferences.hint_and_undo => self.undo(),
            Intent::Count if self.local.game.is_circling() => self.local.0.stop(Ending::Agreed),
            Intent::Rematch if is_over => self.rematch(),
            Intent::Play if is_over && self.local.is_mid_match() => self.rematch(),
            Intent::Play if is_over => self.new_game(usual_rules),
            Intent::NewGame(rules) => self.new_game(rules),
            Intent::Challenge(game, opponent) => {
                self.chosen.0.set_opponent(opponent);
                self.new_game(self.chosen.rules(game));
            }
            Intent::NoteHint if !is_over => self.local.0.helped = true,
            Intent::SwitchTo(game) => self.switch_to(game),
            Intent::Resume(id) => {
                self.resume(id);
            }
            Intent::Start(saved) => self.start(*saved),
            Intent::SetOpponent(opponent) => self.set_opponent(opponent),
            Intent::PractiseAgainst(opponent) if !is_over => {
                self.chosen.0.set_opponent(opponent);
                self.start(self.local.practice_from(usize::MAX, opponent));
            }
            Intent::Delete(id) => {
                if self.local.id() == Some(id) {
                    self.local.0 = self.dealer().fresh(usual_rules);
                }
                self.library.delete(id);
            }
            _ => {}
        }
    }

    /// A game gets its date, and its place in the library, once there is something to keep.
    fn note_beginning(&mut self) {
        if self.local.id().is_none() && self.local.has_begun() {
            self.local.0.date = self.local.date.or_else(platform::today);
            self.library.register(&mut self.local.0);
        }
    }

    fn dealer(&mut self) -> Dealer<'_> {
        Dealer {
            last: &self.local,
            choices: &self.chosen,
            settings: &self.preferences,
            chance: &mut self.chance,
        }
    }

    fn sow(&mut self, pit: Pit) {
        let SavedGame { game, clock, .. } = &mut self.local.0;
        let mover = game.position().turn();
        if let Err(why) = game.play(pit) {
            error!("an illegal move was offered: {why}");
        } else if let Some((clock, mover)) = clock.as_mut().zip(mover)
            && game.position().turn() == Some(!mover)
        {
            clock.end_turn(mover);
        }
    }

    fn undo(&mut self) {
        let Some(moves) = self.local.undo_point() else { return };
        if self.local.ending().is_none() {
            self.local.0.helped = true;
            return self.local.0.game.truncate(moves);
        }
        let mut copy = self.local.practice_from(moves, self.local.opponent);
        if self.local.is_mid_match() {
            // The match waits, with its score, for the end of the practice.
            copy.series = self.local.standing();
        }
        self.swap(copy);
    }

    fn rematch(&mut self) {
        let next = self.dealer().rematch();
        self.swap(next);
    }

    fn new_game(&mut self, rules: Rules) {
        let next = self.dealer().fresh(rules);
        self.start(next);
    }

    fn switch_to(&mut self, game: Rules) {
        if !self.chosen.paused(game).is_some_and(|id| self.resume(id)) {
            self.new_game(self.chosen.rules(game));
        }
    }

    /// Returns whether there is such a game to play on.
    fn resume(&mut self, id: GameId) -> bool {
        // The library's copy of the game on the board is an older one.
        if self.local.id() == Some(id) {
            return true;
        }
        let paused = self.library.get(id).filter(|saved| saved.ending().is_none()).cloned();
        let paused =
            paused.filter(|saved| saved.opponent != Opponent::Online && !saved.is_imported());
        paused.map(|saved| self.start(saved)).is_some()
    }

    fn start(&mut self, mut next: SavedGame) {
        if self.local.is_mid_match() && (self.local.ending().is_some() || self.local.practice) {
            // The match goes to the library as its next game, which can be resumed.
            let following = self.dealer().rematch();
            let mut left = std::mem::replace(&mut self.local.0, following);
            if left.ending().is_none() {
                left.series = Series::default();
            }
            self.put_away(left);
            self.note_beginning();
        }
        if next.id().is_none() && next.names == <[String; 2]>::default() && !next.practice {
            next.take_names(&self.preferences);
        }
        next.names = next.names.each_ref().map(|name| shortened(name));
        if !next.practice {
            self.chosen.0.set_opponent(next.opponent);
            self.chosen.0.set_rules(next.game.rules());
        }
        self.swap(next);
    }

    fn swap(&mut self, next: SavedGame) {
        let left = std::mem::replace(&mut self.local.0, next);
        self.put_away(left);
    }

    fn put_away(&mut self, left: SavedGame) {
        if !left.practice {
            let paused = left.id().filter(|_| left.has_begun() && left.ending().is_none());
            self.chosen.0.set_paused(left.game.rules(), paused);
        }
        if left.has_begun() {
            self.library.keep(left);
        } else if let Some(id) = left.id() {
            // Its player has taken every move back.
            self.library.delete(id);
        }
    }

    fn set_opponent(&mut self, opponent: Opponent) {
        self.chosen.0.set_opponent(opponent);
        if opponent == self.local.opponent {
            return;
        }
        // In such a game, who starts depends on the opponent.
        let is_dealt_again = self.local.game.rules().won_in_one_turn()
            && !(self.local.has_begun() || self.local.practice);
        if is_opponent_settled(&self.local) || is_dealt_again {
            self.new_game(self.chosen.rules(self.local.game.rules()));
        } else if self.local.ending().is_none() {
            let saved = &mut self.local.0;
            saved.opponent = opponent;
            if !saved.practice {
                // The last opponent may have opened.
                saved.game.truncate(0);
                (saved.helped, saved.clock) = (false, self.preferences.clock.map(Clock::new));
                saved.take_names(&self.preferences);
            }
        }
    }

    fn adopt_settings(&mut self, old: &Settings) {
        let new = self.preferences.0.clone();
        let opening = |settings: &Settings| (settings.first_move, settings.random_start);
        if opening(old) != opening(&new) && !self.local.has_begun() {
            self.new_game(self.local.game.rules());
        }
        if old.clock != new.clock && self.local.undo_point().is_none() {
            self.local.0.clock = new.clock.map(Clock::new);
        }
        let series = Series { format: new.format, ..self.local.series };
        if old.format != new.format && !series.is_over() {
            self.local.0.series = series;
        }
        // A name that is being typed must not cause a write by this way, either.
        let saved = &mut self.local.bypass_change_detection().0;
        let people = if saved.opponent == Opponent::Friend { 2 } else { 1 };
        for seat in (0..people).filter(|&seat| old.names[seat] != new.names[seat]) {
            saved.names[seat].clone_from(&new.names[seat]);
        }
    }
}
