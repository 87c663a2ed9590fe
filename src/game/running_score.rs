//! How often each of two players has beaten the other at the game on the board.

use bevy::prelude::*;
use mancala_play::Score;
use mancala_save::{GameId, GameView, Kind, Participant, Tally};

use super::CurrentGame;
use crate::flow::Flow;
use crate::library::{self, Library};
use crate::navigation::{History, Screen};
use crate::roster::Roster;

pub fn plugin(app: &mut App) {
    let is_wanted = |current: Res<CurrentGame>| RunningScore::applies_to(&current);
    let systems =
        (library::read_on, count).chain().run_if(in_state(Screen::Play)).run_if(is_wanted);
    app.init_resource::<RunningScore>().add_systems(Update, systems.in_set(Flow::Present));
}

/// The near player's score, without the game on the board, and which game that is.
#[derive(Resource, Default)]
pub struct RunningScore(Option<(GameId, Score)>);

impl RunningScore {
    /// Only two of this device's players have one.
    pub fn applies_to(game: &GameView) -> bool {
        game.kind == Kind::Counted && game.players.iter().all(|it| it.player().is_some())
    }

    /// The near player's score before `game`, once the library has been read.
    pub fn before(&self, game: &GameView) -> Option<Score> {
        self.0.filter(|&(id, _)| id == game.id && RunningScore::applies_to(game)).map(|it| it.1)
    }
}

/// Other games change only while the board is out of sight, or by an import.
fn count(
    current: Res<CurrentGame>,
    library: Res<Library>,
    roster: Res<Roster>,
    history: Res<History>,
    mut score: ResMut<RunningScore>,
) {
    let is_stale = history.is_changed() || roster.is_changed() || score.before(&current).is_none();
    let near = current.players.iter().find_map(Participant::player).and_then(|id| roster.get(id));
    let Some(near) = near.filter(|_| is_stale && library.is_read()) else { return };
    let others = library.games().filter(|game| game.id() != current.id);
    let is_theirs =
        |it: &Tally| it.game == current.game.rules().standard() && it.players == current.players;
    let tally = Tally::all(near.id(), &near.earlier_results, others).into_iter().find(is_theirs);
    score.0 = Some((current.id, tally.map(|it| it.score).unwrap_or_default()));
}
