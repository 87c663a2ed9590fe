//! The table: the game, the lists of other games and the settings. Only intents change it.

mod next_game;

use bevy::prelude::*;
use mancala_engine::{Pit, Position, Rules};
use mancala_save::{Opponent, Progress, Save, Settings, Sitting};
use rand::SeedableRng;
use rand::rngs::SmallRng;

pub use next_game::start_of;

use crate::{Flow, Launch};

pub fn plugin(app: &mut App) {
    let seed = app.world().resource::<Launch>().seed;
    app.insert_resource(Chance(SmallRng::seed_from_u64(seed)))
        .add_message::<Intent>()
        .add_systems(Update, obey.in_set(Flow::Table));
}

#[derive(Resource, Deref)]
pub struct Table(pub(crate) Save);

/// The app's one source of chance.
#[derive(Resource, Deref, DerefMut)]
pub struct Chance(SmallRng);

#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// Ignored unless `from` is still the position, so that a late answer does no harm.
    Sow {
        from: Position,
        pit: Pit,
    },
    Undo,
    /// Gives up the game on the table. Screens ask first.
    NewGame(Rules),
    /// The next game of the match, or of a new one.
    Rematch,
    /// Goes to another game as it was left, keeping this one.
    SwitchTo(Rules),
    /// Brings back an unfinished game by its place in the list, keeping this one.
    Resume(usize),
    /// Puts a game on the table, keeping this one.
    Seat(Box<Sitting>),
    SetOpponent(Opponent),
    Configure(Box<Settings>),
    Learnt(Progress),
}

fn obey(mut intents: MessageReader<Intent>, mut table: ResMut<Table>, mut chance: ResMut<Chance>) {
    for intent in intents.read() {
        apply(&mut table.0, intent.clone(), &mut chance);
    }
}

fn apply(save: &mut Save, intent: Intent, chance: &mut Chance) {
    match intent {
        Intent::Sow { from, pit } => {
            if *save.table.game.position() == from
                && let Err(why) = save.table.game.play(pit)
            {
                error!("an illegal move was offered: {why}");
            }
        }
        Intent::Undo => {
            if let Some(moves) = save.table.undo_point() {
                save.table.game.truncate(moves);
            }
        }
        Intent::NewGame(rules) => save.replace(next_game::fresh(save, rules, chance)),
        Intent::Rematch => save.replace(next_game::rematch(save, chance)),
        Intent::SwitchTo(game) => {
            let is_that_game = |sitting: &Sitting| sitting.game.rules().name() == game.name();
            match save.unfinished().iter().position(is_that_game) {
                Some(index) => save.resume(index),
                None => save.put_by_for(next_game::fresh(save, save.usual_rules(game), chance)),
            }
        }
        Intent::Resume(index) => save.resume(index),
        Intent::Seat(sitting) => save.put_by_for(*sitting),
        Intent::SetOpponent(opponent) => save.set_opponent(opponent),
        Intent::Configure(settings) => {
            let old = std::mem::replace(&mut save.settings, *settings);
            next_game::adopt_settings(save, &old, chance);
        }
        Intent::Learnt(progress) => save.progress = progress,
    }
}
