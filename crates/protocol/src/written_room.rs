//! A room as JSON, on the wire and in the server's database.

use mancala_play::{
    Clock, EarlierGame, Ending, Match, MatchGame, Offers, Requests, TakeBack, Terms, is_default,
};
use mancala_rules::{Game, Outcome, Side};
use mancala_tournament::BoardResult;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{DefaultOnError, serde_as};

use crate::wire::{LowerCase, MoveList};
use crate::{Name, Player, Remark, Room, WatchId};

#[serde_as]
#[derive(Serialize, Deserialize)]
struct WrittenRoom {
    round: u32,
    #[serde_as(as = "MoveList")]
    game: Game,
    south: WrittenPlayer,
    north: Option<WrittenPlayer>,
    #[serde_as(as = "Option<LowerCase>", no_default)]
    resigned: Option<Side>,
    take_back: Option<WrittenTakeBack>,
    #[serde(default, skip_serializing_if = "is_default")]
    terms: Terms,
    /// Of each earlier game of the match, or nobody after a draw.
    #[serde_as(as = "Vec<Option<LowerCase>>")]
    #[serde(default, skip_serializing_if = "is_default")]
    winners: Vec<Option<Side>>,
    #[serde_as(as = "Option<LowerCase>")]
    #[serde(default, skip_serializing_if = "is_default")]
    forfeited: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    times: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    in_tournament: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    watch: Option<WatchId>,
    #[serde(default, skip_serializing_if = "is_default")]
    grace: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    ruling: Option<BoardResult>,
}

/// A game that ended by agreement has both players wanting that.
#[serde_as]
#[derive(Serialize, Deserialize)]
struct WrittenPlayer {
    name: Name,
    done: u32,
    /// A phrase that only a later version knows is read as none.
    #[serde_as(deserialize_as = "DefaultOnError")]
    #[serde(default)]
    said: Option<Remark>,
    wants_rematch: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    wants_count: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    wants_draw: bool,
    left: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct WrittenTakeBack {
    #[serde_as(as = "LowerCase")]
    by: Side,
    declined: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    time_when_asked: Option<u32>,
}

impl Serialize for Room {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (play, latest) = (&self.play, self.play.latest());
        let player = |side| {
            let (Player { name, done, said, left }, offers) =
                (self.player(side)?.clone(), play.requests().of(side));
            Some(WrittenPlayer {
                name,
                done,
                said,
                wants_rematch: offers.play_again,
                wants_count: offers.count || latest.ending() == Some(Ending::Agreed),
                wants_draw: offers.draw || latest.ending() == Some(Ending::Drawn),
                left,
            })
        };
        let take_back = |TakeBack { by, declined, time_when_asked }| WrittenTakeBack {
            by,
            declined,
            time_when_asked,
        };
        let written = WrittenRoom {
            round: self.round,
            game: latest.game().clone(),
            south: player(Side::South).expect("South is always seated"),
            north: player(Side::North),
            resigned: Side::BOTH
                .into_iter()
                .find(|&it| latest.ending() == Some(Ending::Resigned(it))),
            take_back: play.requests().take_back.map(take_back),
            terms: play.terms(),
            winners: play.outcomes().take(play.latest_index()).map(Outcome::winner).collect(),
            forfeited: play.forfeited(),
            clock: latest.clock(),
            times: latest.times().to_vec(),
            in_tournament: self.in_tournament,
            watch: self.watch,
            grace: self.grace,
            ruling: self.ruling(),
        };
        written.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Room {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Room, D::Error> {
        let written = WrittenRoom::deserialize(from)?;
        let (ending, requests, leaver) = (written.ending(), written.requests(), written.leaver());
        let latest = MatchGame::from(written.game).timed(written.clock, written.times);
        let earlier = written.winners.into_iter().map(EarlierGame::WonBy).collect();
        let play = Match::under_way(written.terms, earlier, latest.ended(ending));
        let forfeited = leaver.filter(|_| play.is_between_games());
        let player =
            |WrittenPlayer { name, done, said, left, .. }| Player { name, done, said, left };
        let mut room = Room {
            round: written.round,
            play: play.awaiting(requests, forfeited),
            south: player(written.south),
            north: written.north.map(player),
            in_tournament: written.in_tournament,
            watch: written.watch,
            grace: written.grace,
            ruling: None,
        };
        room.rule(written.ruling);
        Ok(room)
    }
}

impl WrittenRoom {
    fn players(&self) -> [Option<&WrittenPlayer>; 2] {
        [Some(&self.south), self.north.as_ref()]
    }

    fn ending(&self) -> Option<Ending> {
        let both = |wants: fn(&WrittenPlayer) -> bool| {
            self.players().iter().all(|it| it.is_some_and(wants))
        };
        (self.resigned.map(Ending::Resigned))
            .or(self.clock.and_then(|clock| clock.run_out()).map(Ending::OutOfTime))
            .or(both(|it| it.wants_count).then_some(Ending::Agreed))
            .or(both(|it| it.wants_draw).then_some(Ending::Drawn))
    }

    fn requests(&self) -> Requests {
        let offers = |it: &WrittenPlayer| Offers {
            count: it.wants_count,
            draw: it.wants_draw,
            play_again: it.wants_rematch,
        };
        let take_back = |&WrittenTakeBack { by, declined, time_when_asked }| TakeBack {
            by,
            declined,
            time_when_asked,
        };
        Requests {
            offers: self.players().map(|player| player.map(offers).unwrap_or_default()),
            take_back: self.take_back.as_ref().map(take_back),
        }
    }

    /// The first to leave. Not every stored room says who that was.
    fn leaver(&self) -> Option<Side> {
        let has_left = |side: &Side| self.players()[side.index()].is_some_and(|it| it.left);
        self.forfeited.or(Side::BOTH.into_iter().find(has_left))
    }
}
