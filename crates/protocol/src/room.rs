//! Two seats and a match. The server referees with this, and a client uses it to show an act before
//! the server has confirmed it.

use std::time::Duration;

use mancala_play::{Match, Score, Terms};
use mancala_rules::{Game, Position, Rules, Side};
use mancala_tournament::{BoardResult, Points, Verdict};

use crate::{Act, Action, Fault, FaultKind, Name, Player, Remark, WatchId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// 1 for the first game, and one more for each that follows.
    pub(crate) round: u32,
    pub(crate) play: Match,
    pub(crate) south: Player,
    pub(crate) north: Option<Player>,
    /// Such a room holds one match, under the names that its players entered with.
    pub(crate) in_tournament: bool,
    pub(crate) watch: Option<WatchId>,
    /// In a tournament, the milliseconds that are left for the first move before its clock starts.
    pub(crate) grace: Option<u32>,
    pub(crate) ruling: Option<Box<Ruling>>,
}

/// What a tournament has decided of a board, where that is not what came of its games. It stops them,
/// and they go on if it is undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    result: BoardResult,
    play: Match,
}

/// In milliseconds.
const GRACE: u32 = 30_000;

impl Room {
    /// A room with its South seat taken, for rules and a start in the engine's notation.
    pub fn open(name: Name, rules: &str, start: Option<&str>) -> Result<Room, Fault> {
        let rules = rules.parse::<Rules>();
        let rules = rules.map_err(|cause| FaultKind::BadGame.because(cause))?;
        let start = start.map_or(Ok(Position::start(rules)), |text| {
            Position::parse(rules, text).map_err(|cause| FaultKind::BadGame.because(cause))
        })?;
        if start.turn().is_none() {
            return Err(FaultKind::BadGame.because("the game is already over in that position"));
        }
        Ok(Room::new(name, Match::new(start, Terms::default())))
    }

    /// A board of a tournament, with South and North seated.
    pub fn for_tournament([south, north]: [Name; 2], start: Position, terms: Terms) -> Room {
        let north = Some(Player::named(north));
        Room {
            north,
            in_tournament: true,
            grace: terms.clock.map(|_| GRACE),
            ..Room::new(south, Match::new(start, terms))
        }
    }

    fn new(name: Name, play: Match) -> Room {
        let south = Player::named(name);
        Room {
            round: 1,
            play,
            south,
            north: None,
            in_tournament: false,
            watch: None,
            grace: None,
            ruling: None,
        }
    }

    /// Begins its match afresh under these terms.
    pub fn on_terms(self, terms: Terms) -> Room {
        Room { play: Match::new(*self.game().start(), terms), ..self }
    }

    pub fn is_in_tournament(&self) -> bool {
        self.in_tournament
    }

    /// What a watcher's link holds. The server adds it to each room that it sends.
    pub fn watch_id(&self) -> Option<WatchId> {
        self.watch
    }

    pub fn with_watch_id(self, id: WatchId) -> Room {
        Room { watch: Some(id), ..self }
    }

    pub fn has_empty_seat(&self) -> bool {
        self.north.is_none() && !self.south.left
    }

    /// Seats the second player, if the seat is still empty.
    pub fn join(&mut self, name: Name) -> bool {
        let empty = self.has_empty_seat();
        if empty {
            self.north = Some(Player::named(name));
        }
        empty
    }

    /// Gives both players the names that their tournament has for them.
    pub fn rename(&mut self, [south, north]: [Name; 2]) {
        self.south.name = south;
        if let Some(player) = &mut self.north {
            player.name = north;
        }
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    /// The round in which its match began.
    pub fn first_round(&self) -> u32 {
        self.round.saturating_sub(self.play.latest_index() as u32)
    }

    /// Its match. A room that was read from a message has only the winners of the earlier games.
    pub fn play(&self) -> &Match {
        self.ruling.as_ref().map_or(&self.play, |ruling| &ruling.play)
    }

    /// What came of its games, once they have decided the match.
    pub fn own_result(&self) -> Option<BoardResult> {
        let verdict = Verdict::from(self.play.outcome()?);
        if self.play.terms().format.sets().is_none() || self.play.forfeited().is_some() {
            return Some(verdict.into());
        }
        let sets = Side::BOTH.map(|side| Score::of(side, self.play.outcomes()));
        Some(BoardResult::of_sets(sets.map(|it| Points::of_halves(2 * it.wins + it.draws))))
    }

    /// What its tournament has decided against its games, or before their end.
    pub fn ruling(&self) -> Option<BoardResult> {
        self.ruling.as_ref().map(|ruling| ruling.result)
    }

    /// Takes on what its tournament has decided of this board, or that it has decided nothing.
    pub fn rule(&mut self, decision: Option<BoardResult>) {
        let own = self.own_result().map(|own| own.verdict);
        self.ruling = decision.filter(|it| Some(it.verdict) != own).map(|result| {
            let awarded = result.verdict.outcome().map(|outcome| self.play.awarded(outcome));
            Box::new(Ruling { result, play: awarded.unwrap_or_else(|| self.play.clone()) })
        });
    }

    pub fn game(&self) -> &Game {
        self.play.latest().game()
    }

    pub fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::South => Some(&self.south),
            Side::North => self.north.as_ref(),
        }
    }

    /// The player to move, if both are seated and the game is not over.
    pub fn turn(&self) -> Option<Side> {
        self.play.turn().filter(|_| self.north.is_some() && self.ruling.is_none())
    }

    /// Whose time is running, and how long it can run, with any grace.
    pub fn running(&self) -> Option<(Side, Duration)> {
        let side = self.turn()?;
        self.play.running().or_else(|| {
            let grace = Duration::from_millis(self.grace?.into());
            Some((side, grace + self.play.latest().clock()?.left(side)))
        })
    }

    /// The room after `side` has acted. An act that has already taken effect changes nothing.
    pub fn after(&self, side: Side, act: &Act) -> Result<Room, Fault> {
        let mut next = self.clone();
        next.apply(side, act).map_err(|fault| fault.refusing(act))?;
        Ok(next)
    }

    /// Lets time pass, which may end the game.
    pub fn pass(&mut self, time: Duration) {
        let Some((side, _)) = self.running() else { return };
        let act = match self.grace.as_mut().filter(|_| self.play.running().is_none()) {
            Some(grace) => {
                let spared = time.min(Duration::from_millis((*grace).into()));
                *grace -= spared.as_millis() as u32;
                mancala_play::Act::Delay(time - spared)
            }
            None => mancala_play::Act::Think(time),
        };
        if let Ok(next) = self.play.after(side, act) {
            self.play = next;
        }
    }

    /// Lets time pass for show, stopping just short of the end, which only the server calls.
    pub fn advance_for_display(&mut self, time: Duration) {
        let left = self.running().map_or(Duration::ZERO, |(_, left)| left);
        self.pass(time.min(left.saturating_sub(Duration::from_millis(1))));
    }

    fn apply(&mut self, side: Side, act: &Act) -> Result<(), Fault> {
        let in_tournament = self.in_tournament;
        let player = self.player_mut(side)?;
        if act.id == 0 {
            return Err(FaultKind::Malformed.because("the ids of acts count from 1"));
        } else if act.id <= player.done {
            return Ok(());
        } else if player.left {
            return Err(not_now("you have left the room"));
        }
        player.done = act.id;
        match act.action {
            Action::Say { phrase } => player.said = Some(Remark { phrase, id: act.id }),
            Action::Rename { .. } if in_tournament => {
                return Err(not_now("names stay as they are in a tournament"));
            }
            Action::Rename { ref name } => player.name = name.clone(),
            Action::Organise { .. } => return Err(not_now("that action is for a tournament")),
            Action::Leave => player.left = true,
            Action::Move { number, .. } => self.check_number(side, number)?,
            Action::Rematch => self.check_rematch(side)?,
            _ => {}
        }
        match (act.action.for_referee(), &self.north) {
            (None, _) | (Some(mancala_play::Act::Leave), None) => Ok(()),
            (Some(mancala_play::Act::Leave), _) if self.ruling.is_some() => Ok(()),
            (Some(_), _) if self.ruling.is_some() => {
                Err(not_now("the tournament has decided this board"))
            }
            (Some(_), None) => Err(not_now("the other player has not joined yet")),
            (Some(act), Some(_)) => self.referee(side, act),
        }
    }

    fn referee(&mut self, side: Side, act: mancala_play::Act) -> Result<(), Fault> {
        let next = self.play.after(side, act)?;
        if self.play.turn().is_none() && next.turn().is_some() {
            self.round = self.round.saturating_add(1);
            self.grace = self.grace.map(|_| GRACE);
        }
        self.play = next;
        Ok(())
    }

    /// A move that comes late must not be played in another's place.
    fn check_number(&self, side: Side, number: usize) -> Result<(), Fault> {
        let next = self.game().moves().len() + 1;
        if self.turn() == Some(side) && number != next {
            let cause = format!("the next move is number {next}, not {number}");
            return Err(FaultKind::WrongNumber.because(cause));
        }
        Ok(())
    }

    fn check_rematch(&self, side: Side) -> Result<(), Fault> {
        if self.in_tournament && self.play.outcome().is_some() {
            Err(not_now("the match is over"))
        } else if self.player(!side).is_some_and(|other| other.left) {
            Err(not_now("the other player has left"))
        } else {
            Ok(())
        }
    }

    fn player_mut(&mut self, side: Side) -> Result<&mut Player, Fault> {
        match side {
            Side::South => Ok(&mut self.south),
            Side::North => (self.north.as_mut()).ok_or_else(|| not_now("that seat is empty")),
        }
    }
}

fn not_now(cause: &str) -> Fault {
    FaultKind::NotNow.because(cause)
}
