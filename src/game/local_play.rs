//! The match on this device: what is done in it, and how another takes its place.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_play::Act;
use mancala_rules::{Pit, Rules, Side};
use mancala_save::{Choices, GameView, Kind, LineId, Opponent, PlayerId, SavedMatch};

use super::dealer::Dealer;
use super::{Chance, LocalMatch, NextOpponent};
use crate::library::Library;
use crate::platform;
use crate::roster::Roster;

/// Whether a result or a match's score depends on who the opponent is.
pub fn is_opponent_settled(game: &GameView) -> bool {
    let under_way = game.ending().is_none() && game.undo_point().is_some() && !game.is_practice();
    under_way || game.is_mid_match()
}

/// The local match, and the places that it comes from and goes to.
#[derive(SystemParam)]
pub struct LocalPlay<'w> {
    pub(super) local: ResMut<'w, LocalMatch>,
    pub(super) roster: ResMut<'w, Roster>,
    pub(super) library: ResMut<'w, Library>,
    next_opponent: ResMut<'w, NextOpponent>,
    chance: ResMut<'w, Chance>,
}

/// Within a match. The referee has the last word on all of it.
impl LocalPlay<'_> {
    pub fn on_board(&self) -> &SavedMatch {
        &self.local
    }

    /// The library gets the time whenever the clock shows another second, so that however the app
    /// is closed it opens on what was shown.
    pub fn think(&mut self, side: Side, time: Duration) {
        let shown =
            |it: &SavedMatch| it.play().running().map(|(_, left)| left.as_millis().div_ceil(1000));
        let before = shown(&self.local);
        if self.local.0.act(side, Act::Think(time)).is_ok() && shown(&self.local) != before {
            self.keep();
        }
    }

    pub(super) fn sow(&mut self, pit: Pit) {
        let Some(mover) = self.local.play().turn() else { return };
        if let Err(why) = self.local.0.act(mover, Act::Move(pit)) {
            error!("an illegal move was offered: {why}");
        }
    }

    /// After the end it plays on from a copy, as practice.
    pub(super) fn undo(&mut self) {
        let latest = self.local.latest();
        let Some(moves) = latest.undo_point() else { return };
        let mut before = latest.played.game().clone();
        before.truncate(moves);
        let Some(asker) = before.position().turn() else { return };
        if self.local.0.act(asker, Act::AskTakeBack).is_ok() {
            self.local.0.act(!asker, Act::AnswerTakeBack { agree: true }).ok();
            return self.local.0.note_help();
        }
        let interrupts = match *self.local.kind() {
            Kind::Practice { interrupts } => interrupts,
            _ => self.local.is_resumable().then(|| self.local.id()),
        };
        let copy = SavedMatch::practice(self.local.players().clone(), self.local.near(), before);
        self.start(copy.of_kind(Kind::Practice { interrupts }));
    }

    /// Puts the match in the library as it now stands.
    pub(super) fn keep(&mut self) {
        if self.local.has_begun() && !self.local.latest().is_dated() {
            self.local.0.note_beginning(platform::today(), platform::now());
        }
        self.library.update(&self.local);
    }

    /// A backup may have brought more of the match, or its owner may have deleted it.
    pub(super) fn follow_library(&mut self) {
        match self.library.bypass_change_detection().get(self.local.id()) {
            Some(kept) if !self.local.covers(kept) => self.local.0 = kept.clone(),
            None if self.local.has_begun() => self.local.0 = self.fresh(self.game()),
            _ => {}
        }
    }
}

/// From one match to another.
impl LocalPlay<'_> {
    /// Makes sure that there is a game to play.
    pub(super) fn play(&mut self) {
        if self.local.play().is_between_games() {
            self.rematch();
        } else if !self.local.is_resumable() {
            self.new_game(self.game());
        }
    }

    pub(super) fn rematch(&mut self) {
        if self.local.play().is_between_games() {
            self.local.0.agree_to(Act::PlayAgain).ok();
            return;
        }
        if let Kind::Practice { interrupts: Some(id) } = *self.local.kind()
            && self.resume(id)
        {
            return;
        }
        let players = match self.next_opponent.0 {
            Some(opponent) if opponent != self.local.opponent() => self.roster.against(opponent),
            _ if self.local.is_practice() => self.roster.against(self.local.opponent()),
            _ => self.local.players().clone(),
        };
        let next = self.dealer().rematch(players);
        self.start(next);
    }

    pub(super) fn new_game(&mut self, game: Rules) {
        let next = self.fresh(game);
        self.start(next);
    }

    /// Returns whether there is such a match to play on. It is its own players who go on with it.
    pub(super) fn resume(&mut self, id: LineId) -> bool {
        if self.local.id() == id {
            return true;
        }
        let Some(paused) = self.library.get(id).filter(|it| it.is_resumable()).cloned() else {
            return false;
        };
        self.start(paused);
        if let Some(owner) = self.local.owner().filter(|_| !self.is_own()) {
            self.roster.activate(owner);
        }
        true
    }

    pub(super) fn start(&mut self, next: SavedMatch) {
        self.put_away();
        (self.local.0, self.next_opponent.0) = (next, None);
    }

    pub(super) fn set_opponent(&mut self, opponent: Opponent) {
        self.choices_mut().set_opponent(opponent);
        let (game, players) =
            (self.local.latest().view(&self.roster), self.roster.against(opponent));
        // In such a game, who starts depends on the opponent.
        let is_dealt_again = game.game.rules().won_in_one_turn() && !game.has_begun();
        if !self.local.is_resumable() {
            self.next_opponent.0 = Some(opponent);
        } else if opponent == game.opponent {
            // Nothing changes.
        } else if game.is_practice() && !game.is_mid_match() {
            let [_, far] = players;
            self.local.0.reseat(far);
        } else if is_opponent_settled(&game) || is_dealt_again {
            self.new_game(self.game());
        } else {
            self.local.0.begin_again(players, self.roster.active().choices.terms());
        }
    }

    pub(super) fn practise_against(&mut self, opponent: Opponent) {
        let (near, game) = (self.local.near(), self.local.play().latest().game().clone());
        self.start(SavedMatch::practice(self.roster.against(opponent), near, game));
    }

    /// Gives the board to the active player, as they left it.
    pub(super) fn hand_over(&mut self) {
        let is_gone = |id| self.roster.players().all(|player| player.id() != id);
        let players = self.local.players().iter().filter_map(|it| it.player());
        if self.is_own() && !players.clone().any(is_gone) {
            return;
        }
        let player = self.roster.active();
        let game = player.last_game.unwrap_or(self.game());
        let paused = player.paused(game).filter(|&id| id != self.local.id());
        if !paused.is_some_and(|id| self.resume(id)) {
            self.new_game(game);
        }
    }

    pub(super) fn switch_to(&mut self, player: PlayerId) {
        if player != self.roster.active().id() {
            self.roster.activate(player);
            self.hand_over();
        }
    }

    pub(super) fn game(&self) -> Rules {
        self.local.play().rules()
    }

    pub(super) fn choices_mut(&mut self) -> &mut Choices {
        &mut self.roster.active_mut().choices
    }

    fn is_own(&self) -> bool {
        self.local.belongs_to(self.roster.active().id())
    }

    fn fresh(&mut self, game: Rules) -> SavedMatch {
        let players = self.roster.against(self.roster.active().choices.opponent());
        self.dealer().fresh(game, players)
    }

    fn dealer(&mut self) -> Dealer<'_> {
        Dealer {
            last: &self.local,
            choices: &self.roster.active().choices,
            chance: &mut self.chance,
        }
    }

    /// An undecided match waits at its next game, where its player will find it.
    fn put_away(&mut self) {
        if self.local.play().is_between_games() {
            self.local.0.agree_to(Act::PlayAgain).ok();
        }
        self.keep();
        let (left, active) = (&self.local.0, self.roster.active().id());
        let owner = left.owner().filter(|_| !left.belongs_to(active)).unwrap_or(active);
        let Some(player) = self.roster.get_mut(owner) else { return };
        let paused = (left.has_begun() && left.is_resumable()).then(|| left.id());
        if paused.is_some() || !left.is_practice() {
            player.set_paused(left.play().rules(), paused);
        }
        player.last_game = Some(left.play().rules().standard());
    }
}
