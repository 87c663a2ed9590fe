//! What can be asked of the local match.

use bevy::prelude::*;
use mancala_play::Act;
use mancala_rules::{Pit, Position, Rules};
use mancala_save::{LineId, Opponent, PlayerId, SavedMatch};

use super::{LocalPlay, MessageGame, OnlineGame, Selection};
use crate::settings::Preferences;

/// While a far-away game is open, the first four go to its seat instead.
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
    /// A new match of this game, on the chosen terms.
    NewGame(Rules),
    /// The same against this opponent.
    Challenge(Rules, Opponent),
    /// Deals a board that nobody has touched again, since the choices have changed.
    Redeal,
    /// The player has been shown a good move, so a win will be marked.
    NoteHint,
    /// Play was pressed in the chooser.
    Choose(Box<Selection>),
    Resume(LineId),
    /// Puts a match that was set up elsewhere on the board.
    Start(Box<SavedMatch>),
    /// The same for one that the app was started with, whose game and opponent are thereby chosen.
    Launch(Box<SavedMatch>),
    /// Starts a new game if [`is_opponent_settled`](super::is_opponent_settled).
    SetOpponent(Opponent),
    /// Plays on from this position against someone else, as practice.
    PractiseAgainst(Opponent),
    SwitchPlayer(PlayerId),
    /// Under a known name it is that player.
    AddPlayer(String),
    RemovePlayer(PlayerId),
}

/// The match on the board is not what was chosen, so its player is to be asked which they want.
#[derive(Message)]
pub struct OfferNewGame(pub Rules);

pub fn handle_intents(
    mut intents: MessageReader<Intent>,
    online: Res<OnlineGame>,
    by_message: Res<MessageGame>,
    preferences: Res<Preferences>,
    mut play: LocalPlay,
    mut offers: MessageWriter<OfferNewGame>,
) {
    if play.library.is_changed() {
        play.follow_library();
    }
    for intent in intents.read().cloned() {
        let is_over = play.local.play().turn().is_none();
        match intent {
            Intent::Sow { .. } | Intent::Undo | Intent::Count | Intent::Rematch
                if online.0.is_some() || by_message.0.is_some() =>
            {
                continue;
            }
            Intent::Sow { from, pit } if *play.local.play().latest().game().position() == from => {
                play.sow(pit)
            }
            Intent::Undo if preferences.hint_and_undo => play.undo(),
            Intent::Count => drop(play.local.0.agree_to(Act::Count)),
            Intent::Rematch if is_over => play.rematch(),
            Intent::Play => play.play(),
            Intent::NewGame(game) => play.new_game(game),
            Intent::Challenge(game, opponent) => {
                play.choices_mut().set_opponent(opponent);
                play.new_game(game);
            }
            Intent::Redeal if !play.local.has_begun() => play.new_game(play.game()),
            Intent::NoteHint => play.local.0.note_help(),
            Intent::Choose(selection) => {
                let game = selection.game;
                offers.write_batch(play.choose(*selection).then_some(OfferNewGame(game)));
            }
            Intent::Resume(id) => drop(play.resume(id)),
            Intent::Start(next) => play.start(*next),
            Intent::Launch(next) => {
                play.choices_mut().set_opponent(next.opponent());
                play.choices_mut().set_rules(next.play().rules());
                play.start(*next);
            }
            Intent::SetOpponent(opponent) => play.set_opponent(opponent),
            Intent::PractiseAgainst(opponent) if !is_over => play.practise_against(opponent),
            Intent::SwitchPlayer(player) => play.switch_to(player),
            Intent::AddPlayer(name) => {
                let player = play.roster.enter(&name);
                play.switch_to(player);
            }
            Intent::RemovePlayer(player) => {
                play.roster.remove(player);
                play.hand_over();
            }
            Intent::Sow { .. }
            | Intent::Undo
            | Intent::Rematch
            | Intent::Redeal
            | Intent::PractiseAgainst(_) => continue,
        }
        play.keep();
    }
}
