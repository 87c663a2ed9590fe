//! The end of a game: what its card says, and where that leads.

mod card;
mod celebration;
mod gift;
mod next;
mod result;
mod second_chance;
mod sets;

use bevy::prelude::*;
use mancala_play::Ending;

use self::card::{Card, Hero};
use self::celebration::Celebration;
use self::gift::Giving;
use self::next::{Next, again_button};
use self::result::{consolation, last_words, verdict, why_it_stopped, winner_here};
use self::second_chance::SecondChance;
use super::scene::Scene;
use crate::flow::Flow;
use crate::game::{CurrentGame, Intent, LadderOffer, NextOpponent};

use crate::i18n::{Words, say};
use crate::library;
use crate::navigation::Screen;
use crate::roster::{ChangePlayer, Roster};
use crate::screens::parts::OpenScreen;
use crate::seats::message::OpenLine;
use crate::seats::online::{OpenRoom, Rooms};
use crate::settings::Preferences;
use crate::widgets::{Button, ButtonRow, Canvas, announce};

pub fn plugin(app: &mut App) {
    let give =
        (library::read_on, gift::give).chain().run_if(in_state(Screen::Play)).run_if(gift::is_due);
    app.init_resource::<SecondChance>()
        .init_resource::<Giving>()
        .init_resource::<Celebration>()
        .add_systems(
            Update,
            (second_chance::look_for, celebration::advance, give).after(Flow::Animate),
        );
}

pub(super) fn show(
    canvas: Canvas,
    scene: Res<Scene>,
    current: Res<CurrentGame>,
    next_opponent: Res<NextOpponent>,
    room: Res<OpenRoom>,
    open: Res<OpenLine>,
    ladder: Res<LadderOffer>,
    second_chance: Res<SecondChance>,
    celebration: Res<Celebration>,
    rooms: Res<Rooms>,
    giving: Res<Giving>,
    roster: Res<Roster>,
    preferences: Res<Preferences>,
) {
    let words = canvas.words();
    let Some((ending, outcome)) = current.ending().zip(current.outcome()) else { return };
    if !scene.has_ended {
        return;
    }
    let (ui, players) = (canvas.screen("ending"), &scene.players);
    let stores = players.stores(current.on_board().position());
    let title = verdict(words, &current, players, outcome);
    let ruling = (**room).as_ref().and_then(|room| ruling(words, &room.view.room));
    let is_ruled = ruling.is_some();
    let second = ruling.or_else(|| players.ending(words, ending));
    announce(&ui, "verdict", &title);
    let next = match &**room {
        Some(room) => Next::in_room(room, &rooms),
        None if let Some(line) = &open.line => Next::by_message(line, open.has_sequel),
        None => ladder.map_or(Next::Again, Next::Ladder),
    };
    let note = next.note(words, &current, next_opponent.at(&current), players);
    let lesson = second_chance.lesson(words);

    let mut notes = Vec::from_iter(second.into_iter().chain(note));
    let needed_notes = notes.len();
    notes.extend(why_it_stopped(words, &current.game).filter(|_| ending == Ending::PlayedOut));
    let kindness = last_words(words, &current).filter(|_| preferences.animals_talk);
    notes.extend(kindness.or_else(|| consolation(words, &current, stores)).filter(|_| !is_ruled));
    let (gift, rules, worn) =
        (giving.gift(current.id), current.game.rules(), &roster.active().rewards);
    let paint_gift = |room| gift.iter().for_each(|gift| gift.paint(&ui, room, rules, worn));
    let card = Card {
        words,
        players,
        hero: hero(&current, &roster),
        title,
        stores,
        clockwise: rules.clockwise(),
        sets: sets::of(&current),
        is_ruled,
        notes,
        needed_notes,
        gift: gift.map(|it| (it.reward.as_news(words), &paint_gift as _)),
        has_third_row: lesson.is_some() || gift.is_some(),
    };
    let [third_row, next_row, last_row] = card.show(&ui, &scene.frame);

    let saved = || Box::new(current.0.clone());
    if let Some(moves) = lesson.and_then(|lesson| lesson.show(&ui, third_row)) {
        canvas.send(OpenScreen::Analyse(saved(), moves));
    }
    if let Some(reward) = gift.map(|gift| gift.reward) {
        let is_worn = reward.is_among(worn);
        let button = Button::new(words.get(if is_worn { "reward-in-use" } else { "reward-use" }));
        if button.enabled(!is_worn).put(&ui, third_row) {
            canvas.send(ChangePlayer::Wear(reward.put_on(worn)));
        }
    }
    next.show(&ui, &canvas, next_row, &current);
    let mut buttons = ButtonRow::default();
    let review = Button::new(words.get("review")).enabled(!current.game.moves().is_empty());
    buttons.add(review, || canvas.send(OpenScreen::Review(saved())));
    if let Next::Ladder(_) = next {
        buttons.add(again_button(words, &current), || canvas.send(Intent::Rematch));
    }
    buttons.put(&ui, last_row);
    celebration.paint(&ui, scene.frame.board);
}

fn hero(game: &CurrentGame, roster: &Roster) -> Option<Hero> {
    let Some(side) = winner_here(game) else {
        return game.verdict()?.winner().and(game.opponent.level()).map(Hero::Animal);
    };
    let player = game.players[usize::from(side != game.near)].player();
    Some(Hero::Person(player.and_then(|id| roster.get(id)).map(|player| player.face)))
}

/// Why a tournament's board has a result that its games did not give it.
fn ruling(words: &Words, room: &mancala_protocol::Room) -> Option<String> {
    let ruling = room.ruling()?;
    let loser = ruling.verdict.outcome()?.winner().and_then(|winner| room.player(!winner));
    Some(match loser.filter(|_| ruling.forfeit) {
        Some(loser) => say!(words, "tournament-forfeited", name = loser.name.as_str()),
        None => {
            let score = ruling
                .sets
                .map(|[one, other]| format!(" · {} – {}", one.max(other), one.min(other)));
            words.get("tournament-ruled") + &score.unwrap_or_default()
        }
    })
}
