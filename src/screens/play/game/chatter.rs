//! When the animals speak: seldom, and never the same thing twice in a game.

use std::time::Duration;

use bevy::prelude::*;
use mancala_coach::{captured, earns_extra_turn};
use mancala_rules::Level;
use mancala_save::{GameId, Seat, Told};

use super::occasions;
use super::reading::{Countdown, FreshCaption};
use super::scene::PlayBoard;
use crate::animals::{self, Occasion};
use crate::animation::Animation;
use crate::game::CurrentGame;
use crate::i18n::Words;
use crate::roster::{ChangePlayer, Learning};
use crate::settings::Preferences;

const SPEAKING: Duration = Duration::from_millis(4200);
/// The moves that pass after a remark before any but a rare one is made.
const QUIET: usize = 6;
/// In a game that goes on longer than this, all has been said.
const LAST_MOVE: usize = 300;

#[derive(Resource, Default)]
pub struct Chatter {
    game: Option<(GameId, Option<Level>)>,
    /// How many of its moves have been looked at.
    seen: usize,
    /// Each with the number of moves after which it was said. Undo takes none back.
    said: Vec<(Occasion, usize)>,
    saying: Option<(Saying, Countdown)>,
}

pub struct Saying {
    pub speaker: Level,
    pub text: String,
    /// `None` when Rabbit is teaching.
    pub occasion: Option<Occasion>,
}

impl Chatter {
    /// A remark waits until a caption has been read. A lesson or a word on a chain takes its place.
    pub fn saying(&self, caption: &FreshCaption) -> Option<&Saying> {
        let (saying, _) = self.saying.as_ref()?;
        let is_urgent =
            matches!(saying.occasion, None | Some(Occasion::OwnChain | Occasion::TheirChain));
        (is_urgent || caption.get().is_none()).then_some(saying)
    }

    fn say(&mut self, saying: Saying) {
        self.saying = Some((saying, Countdown::new(SPEAKING)));
    }

    /// Takes the next thing that an animal has to say on such an occasion, if it is time to speak.
    fn remark(&mut self, words: &Words, speaker: Level, occasion: Occasion) -> Option<Saying> {
        let is_common =
            matches!(occasion, Occasion::Captures | Occasion::IsCaptured | Occasion::NearMiss);
        let is_recent = |&(it, moves): &(Occasion, usize)| {
            it != Occasion::Greeting && self.seen < moves + QUIET
        };
        if is_common && self.said.last().is_some_and(is_recent) {
            return None;
        }
        let nth = self.said.iter().filter(|(it, _)| *it == occasion).count();
        let text = animals::remark(words, speaker, occasion, nth)?;
        self.said.push((occasion, self.seen));
        Some(Saying { speaker, text, occasion: Some(occasion) })
    }
}

pub fn follow_game(
    current: Res<CurrentGame>,
    animation: Single<&Animation, With<PlayBoard>>,
    preferences: Res<Preferences>,
    learning: Learning,
    words: Res<Words>,
    mut chatter: ResMut<Chatter>,
    mut changes: MessageWriter<ChangePlayer>,
) {
    let (game, level) = (&current.game, current.opponent.level());
    let is_new = chatter.game != Some((current.id, level));
    if is_new {
        *chatter = Chatter { game: Some((current.id, level)), ..default() };
        if let Some(level) = level.filter(|_| current.undo_point().is_none())
            && let Some(greeting) = chatter.remark(&words, level, Occasion::Greeting)
        {
            chatter.say(greeting);
        }
    } else if chatter.seen > game.moves().len() {
        (chatter.seen, chatter.saying) = (game.moves().len(), None);
    }
    // A game that is taken up again is gone through in silence, to learn what was said in it.
    while (is_new || animation.is_resting_on(game))
        && chatter.seen < game.moves().len().min(LAST_MOVE)
    {
        let index = chatter.seen;
        chatter.seen += 1;
        let lesson = (!is_new && preferences.animals_talk)
            .then(|| first_time(&current, index, &learning))
            .flatten();
        if let Some((told, id)) = lesson {
            chatter.say(Saying { speaker: animals::TEACHER, text: words.get(id), occasion: None });
            changes.write(ChangePlayer::Tell(told));
        } else if let Some(level) = level
            && let Some(occasion) = occasions::of(game, index, current.near)
            && let Some(saying) = chatter.remark(&words, level, occasion).filter(|_| !is_new)
        {
            chatter.say(saying);
        } else if game.positions()[index].turn() == Some(current.near) {
            // The player has moved on.
            chatter.saying = None;
        }
    }
    chatter.saying.take_if(|_| !preferences.animals_talk || words.is_changed() && !is_new);
}

pub fn let_time_pass(
    time: Res<Time<Real>>,
    caption: Res<FreshCaption>,
    mut chatter: ResMut<Chatter>,
) {
    let is_shown = chatter.saying(&caption).is_some();
    // One that a caption has interrupted does not come back.
    chatter.saying.take_if(
        |(_, countdown)| if is_shown { !countdown.run(&time) } else { countdown.has_begun() },
    );
}

/// What this move of the player's does that they have never been told of, and the words for it.
fn first_time(
    current: &CurrentGame,
    index: usize,
    learning: &Learning,
) -> Option<(Told, &'static str)> {
    let (from, pit) = (&current.game.positions()[index], current.game.moves()[index]);
    let mover = from.turn()?;
    if current.is_online() || current.ending().is_some() || current.seat(mover) != Seat::Person {
        return None;
    }
    let lessons = [
        (earns_extra_turn(from, pit), Told::ExtraTurn, "first-extra-turn"),
        (captured(from, pit) > 0, Told::Capture, "first-capture"),
    ];
    let is_due = |(happened, told, _): &(bool, Told, _)| *happened && !learning.told.contains(told);
    lessons.into_iter().find(is_due).map(|(_, told, id)| (told, id))
}
