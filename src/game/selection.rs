//! What the chooser shows when Play is pressed, and the match that it leads to.

use mancala_rules::Rules;
use mancala_save::{Choices, Opponent, Participant, Player, PlayerId, Roster, SavedMatch};

use super::LocalPlay;
use crate::library::Library;

#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub game: Rules,
    pub choices: Choices,
    pub near: Pick,
    /// It matters only against a friend.
    pub friend: Pick,
    /// Whether more was picked than the game and who is playing.
    pub is_touched: bool,
    /// Whether a match that waits is to be left in the library.
    pub is_new: bool,
}

/// Who is picked for a seat: a player, or else someone new.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pick {
    pub player: Option<PlayerId>,
    /// As it has been typed for someone who has no name yet.
    pub name: String,
}

impl Pick {
    pub fn of(player: Option<PlayerId>) -> Pick {
        Pick { player, name: String::new() }
    }

    /// A name that is known is that player's, and never renames another.
    fn enter(&self, roster: &mut Roster) -> Option<PlayerId> {
        if self.name.trim().is_empty() {
            return self.player;
        }
        let is_new = roster.called(&self.name).is_none();
        match self.player.and_then(|id| roster.get_mut(id)).filter(|it| is_new && it.is_nameless())
        {
            Some(player) => {
                player.name = self.name.trim().into();
                self.player
            }
            None => Some(roster.enter(&self.name)),
        }
    }
}

/// The match of `game` that `player` has yet to finish: the one on the board, or one that was paused.
pub fn waiting<'a>(
    game: Rules,
    player: &Player,
    on_board: &'a SavedMatch,
    library: &'a mut Library,
) -> Option<&'a SavedMatch> {
    let is_theirs = on_board.belongs_to(player.id()) || on_board.owner().is_none();
    let found = if is_theirs && on_board.play().rules().is_same_game(game) {
        on_board
    } else {
        library.get(player.paused(game)?)?
    };
    found.is_resumable().then_some(found)
}

impl LocalPlay<'_> {
    /// Returns whether it has put a match on the board that is not what was chosen.
    pub(super) fn choose(&mut self, selection: Selection) -> bool {
        let Selection { game, mut choices, near, friend, is_touched, is_new } = selection;
        let before = self.roster.active().id();
        if let Some(near) = near.enter(&mut self.roster) {
            self.roster.activate(near);
        }
        let own = self.roster.active().choices.clone();
        let has_friend = choices.opponent() == Opponent::Friend;
        choices.friend = if has_friend { friend.enter(&mut self.roster) } else { own.friend };
        if self.roster.active().id() != before {
            // The house rules of the games that were not shown are those of whoever played before.
            let others = Rules::games().filter(|other| !other.is_same_game(game));
            others.for_each(|other| choices.set_rules(own.rules(other)));
        }
        let waiting = waiting(game, self.roster.active(), &self.local, &mut self.library);
        let waiting = waiting.filter(|it| !is_new && (it.has_begun() || !is_touched));
        let waiting = waiting.map(SavedMatch::id);
        if is_touched || waiting.is_none() {
            *self.choices_mut() = choices;
        }
        if !waiting.is_some_and(|id| self.resume(id)) {
            self.new_game(game);
            return false;
        }
        let (choices, latest) = (&self.roster.active().choices, self.local.latest());
        let has_rules = self.game() == choices.rules(game);
        if is_touched
            && has_rules
            && self.local.is_open()
            && latest.played.game().moves().is_empty()
        {
            // Only a start that was set up is kept before anybody has moved.
            self.local.0.begin_again(self.roster.against(choices.opponent()), choices.terms());
        } else if is_touched && !self.takes_on_the_choices() {
            return true;
        }
        self.play();
        false
    }

    /// Whether the match on the board is what has been chosen. Its nameless friend gets the chosen name.
    fn takes_on_the_choices(&mut self) -> bool {
        let choices = &self.roster.active().choices;
        let [near, far] = self.roster.against(choices.opponent());
        let (play, seated) = (self.local.play(), self.local.players());
        let has_terms = play.rules() == choices.rules(play.rules())
            && (self.local.is_practice() || play.terms() == choices.terms());
        let is_named = self.local.awaits_a_name() && matches!(far, Participant::Player(_));
        if has_terms && is_named {
            self.local.0.reseat(far);
            return true;
        }
        has_terms && seated.contains(&near) && seated.contains(&far)
    }
}
