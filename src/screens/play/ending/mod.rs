//! The end of a game: what its card says, and where that leads.

mod card;
mod celebration;
mod second_chance;
mod sets;

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_computer::Strength;
use mancala_rules::{Outcome, Side};
use mancala_save::{Ending, Format, SavedGame, Seat};

use self::card::{Card, Emblem};
use self::celebration::Celebration;
use self::second_chance::SecondChance;
use super::{Scene, face};
use crate::animals;
use crate::flow::Flow;
use crate::game::{Chosen, CurrentGame, Intent, LadderOffer, Players, Step};
use crate::i18n::{Words, say};
use crate::library::{Library, read_on};
use crate::navigation::Screen;
use crate::screens::parts::OpenScreen;
use crate::seats::online::{OpenRoom, Room, RoomId, RoomRequest, Rooms};
use crate::widgets::{Button, Canvas, announce};

/// A loss by no more stones than this was close.
const CLOSE: u8 = 4;

pub fn plugin(app: &mut App) {
    let has_earlier_sets =
        |it: Res<CurrentGame>| it.ending().is_some() && it.series.score.games() > 0;
    app.init_resource::<SecondChance>().init_resource::<Celebration>().add_systems(
        Update,
        (
            second_chance::look_for,
            celebration::advance,
            read_on.run_if(in_state(Screen::Play)).run_if(has_earlier_sets),
        )
            .after(Flow::Animate),
    );
}

enum Pressed {
    Review,
    /// The position before this move.
    Analyse(usize),
    Rematch,
    Challenge(Strength),
    Leave,
    Standings(RoomId),
}

pub(super) fn show(
    (canvas, words, scene): (Canvas, Res<Words>, Res<Scene>),
    (current, chosen, room): (Res<CurrentGame>, Res<Chosen>, Res<OpenRoom>),
    (library, ladder): (Res<Library>, Res<LadderOffer>),
    (second_chance, celebration): (Res<SecondChance>, Res<Celebration>),
    (mut intents, mut links): (MessageWriter<Intent>, MessageWriter<OpenScreen>),
    (mut requests, rooms): (MessageWriter<RoomRequest>, Res<Rooms>),
) {
    let Some((ending, outcome)) = current.ending().zip(current.outcome()) else { return };
    if !scene.has_ended {
        return;
    }
    let (ui, players) = (canvas.screen("ending"), &scene.players);
    let stores = players.stores(current.on_board().position());
    let (verdict, cause) =
        (verdict(&words, &current, players, outcome), players.ending(&words, ending));
    // Where the stones did not decide it, what did comes first: the loser may be ahead.
    let (title, second) = match (ending, cause) {
        (Ending::Resigned(_) | Ending::OutOfTime(_), Some(cause)) => (cause, Some(verdict)),
        (_, cause) => (verdict, cause.or_else(|| consolation(&words, &current, stores))),
    };
    announce(&ui, "verdict", &title);
    let Onward { note, next, other } = match &**room {
        Some(room) => Onward::in_room(&words, room, &rooms, players),
        None => Onward::new(&words, &current, &chosen, **ladder),
    };
    let review = Button::new(words.get("review")).enabled(!current.game.moves().is_empty());

    let card = Card {
        words: &words,
        players,
        emblem: Emblem {
            face: current.opponent.strength().map(|it| (it, face::at_the_end(&current))),
            stars: winner_here(&current).is_some(),
        },
        title,
        stores,
        clockwise: current.game.rules().clockwise(),
        sets: sets::of(&current, &library),
        notes: second.into_iter().chain(note).collect(),
        lesson: second_chance.lesson(&words),
        next,
        others: [(review, Pressed::Review)].into_iter().chain(other).collect(),
    };
    let saved = || Box::new(current.0.clone());
    match card.show(&ui, &scene.frame) {
        Some(Pressed::Review) => _ = links.write(OpenScreen::Review(saved())),
        Some(Pressed::Analyse(moves)) => _ = links.write(OpenScreen::Analyse(saved(), moves)),
        Some(Pressed::Rematch) => _ = intents.write(Intent::Rematch),
        Some(Pressed::Challenge(strength)) => {
            intents.write(Intent::Challenge(chosen.rules(current.game.rules()), strength.into()));
        }
        Some(Pressed::Leave) => _ = requests.write(RoomRequest::Leave(None)),
        Some(Pressed::Standings(id)) => _ = requests.write(RoomRequest::Open(id)),
        None => {}
    }
    celebration.paint(&ui, scene.frame.board);
}

/// The winner, if they are at this device.
fn winner_here(saved: &SavedGame) -> Option<Side> {
    match saved.outcome()? {
        Outcome::Win(side) if saved.seat(side) == Seat::Person => Some(side),
        _ => None,
    }
}

/// Whether the only person at this device has lost.
fn is_lost(saved: &SavedGame) -> bool {
    matches!(saved.outcome(), Some(Outcome::Win(_))) && winner_here(saved).is_none()
}

fn consolation(words: &Words, saved: &SavedGame, [near, far]: [u8; 2]) -> Option<String> {
    let id = if near.abs_diff(far) <= CLOSE { "lost-closely" } else { "lost-kindly" };
    is_lost(saved).then(|| words.get(id))
}

/// Who won the game, or the match if this game decided one.
fn verdict(words: &Words, saved: &SavedGame, players: &Players, outcome: Outcome) -> String {
    let series = saved.standing();
    if series.format == Format::Single || !series.is_over() {
        return players.verdict(words, outcome);
    }
    match series.score.wins.cmp(&series.score.losses) {
        Ordering::Greater => players.say(words, "wins-match", saved.near),
        Ordering::Less => players.say(words, "wins-match", !saved.near),
        Ordering::Equal => words.get("match-drawn"),
    }
}

/// What comes next.
struct Onward {
    note: Option<String>,
    next: (Button, Pressed),
    /// The rematch, where the ladder has taken its place.
    other: Option<(Button, Pressed)>,
}

impl Onward {
    fn new(words: &Words, current: &CurrentGame, chosen: &Chosen, step: Option<Step>) -> Onward {
        let again = Button::new(words.get(match (current.is_mid_match(), current.practice) {
            (true, _) => "next-game",
            (false, true) => "new-game",
            (false, false) => "rematch",
        }));
        if let Some(step) = step {
            let id = if matches!(step, Step::Up(_)) { "ladder-up" } else { "ladder-down" };
            let offer = Button::new(say!(words, id, name = animals::name(words, step.strength())));
            let next = (offer, Pressed::Challenge(step.strength()));
            return Onward { note: None, next, other: Some((again, Pressed::Rematch)) };
        }
        let changes = current.is_done() && chosen.opponent() != current.opponent;
        let note = changes
            .then(|| say!(words, "next-against", opponent = words.opponent(chosen.opponent())));
        Onward { note, next: (again, Pressed::Rematch), other: None }
    }

    fn in_room(words: &Words, room: &Room, rooms: &Rooms, players: &Players) -> Onward {
        let about_other = |id| players.say(words, id, !room.view.you);
        let is_decided = room.view.room.match_outcome().is_some();
        if let Some(tournament) = rooms.opened().and_then(|board| rooms.tournament_of(board))
            && is_decided
        {
            let next =
                (Button::new(words.get("table-standings")), Pressed::Standings(tournament.id));
            return Onward { note: None, next, other: None };
        }
        if room.other_has_left() {
            let next = (Button::new(words.get("close")), Pressed::Leave);
            return Onward { note: Some(about_other("online-is-gone")), next, other: None };
        }
        let [asked, offered] =
            [room.own(), room.other()].map(|it| it.is_some_and(|it| it.wants_rematch));
        let (again, wants) = match is_decided {
            true => ("rematch", "online-rematch-offered"),
            false => ("next-game", "online-next-offered"),
        };
        let note = offered.then_some(wants).or(asked.then_some("online-rematch-sent"));
        let next = (Button::new(words.get(again)).enabled(!asked), Pressed::Rematch);
        Onward { note: note.map(about_other), next, other: None }
    }
}
