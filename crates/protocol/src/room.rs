//! Two seats and a game. The server referees with this, and a client uses it to show an act before
//! the server has confirmed it.

use std::cmp::Ordering;
use std::time::Duration;

use mancala_contest::Clock;
use mancala_rules::{Game, Outcome, Pit, Position, Rules, Side};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use crate::wire::{LowerCase, MoveList, is_default};
use crate::{Act, Action, Fault, FaultKind, Name, Player, Remark, Terms, WatchId};

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// 1 for the first game, and one more for each rematch.
    round: u32,
    #[serde_as(as = "MoveList")]
    game: Game,
    south: Player,
    north: Option<Player>,
    #[serde_as(as = "Option<LowerCase>", no_default)]
    resigned: Option<Side>,
    take_back: Option<TakeBack>,
    #[serde(default, skip_serializing_if = "is_default")]
    terms: Terms,
    /// Of each earlier game of the match, or nobody after a draw.
    #[serde_as(as = "Vec<Option<LowerCase>>")]
    #[serde(default, skip_serializing_if = "is_default")]
    winners: Vec<Option<Side>>,
    #[serde(default, skip_serializing_if = "is_default")]
    clock: Option<Clock>,
    /// Such a room holds one match, under the names that its players entered with.
    #[serde(default, skip_serializing_if = "is_default")]
    in_tournament: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    watch: Option<WatchId>,
}

/// A request to take a move back. It lapses with the next move.
#[serde_as]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    #[serde_as(as = "LowerCase")]
    pub by: Side,
    pub declined: bool,
}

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
        Ok(Room::new(name, start))
    }

    /// A board of a tournament, with South and North seated.
    pub fn for_tournament([south, north]: [Name; 2], start: Position, terms: Terms) -> Room {
        let north = Some(Player::named(north));
        Room { north, in_tournament: true, ..Room::new(south, start) }.on_terms(terms)
    }

    fn new(name: Name, start: Position) -> Room {
        Room {
            round: 1,
            game: Game::new(start),
            south: Player::named(name),
            north: None,
            resigned: None,
            take_back: None,
            terms: Terms::default(),
            winners: Vec::new(),
            clock: None,
            in_tournament: false,
            watch: None,
        }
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

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::South => Some(&self.south),
            Side::North => self.north.as_ref(),
        }
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn take_back(&self) -> Option<TakeBack> {
        self.take_back
    }

    /// Whether the players have agreed to stop and count.
    pub fn is_counted(&self) -> bool {
        self.south.wants_count && self.north.as_ref().is_some_and(|north| north.wants_count)
    }

    /// Whether the players have agreed to a draw.
    pub fn is_drawn(&self) -> bool {
        self.south.wants_draw && self.north.as_ref().is_some_and(|north| north.wants_draw)
    }

    /// The result of the game: on the board, by resignation, on time or by agreement.
    pub fn outcome(&self) -> Option<Outcome> {
        let given_up = self.resigned.or(self.out_of_time()).map(|loser| Outcome::Win(!loser));
        let by_count = self.is_counted().then(|| self.game.counted().position().outcome());
        let agreed = by_count.flatten().or(self.is_drawn().then_some(Outcome::Draw));
        given_up.or(agreed).or(self.game.position().outcome())
    }

    /// The player to move, if both are seated and the game is not over.
    pub fn turn(&self) -> Option<Side> {
        self.in_play().ok()
    }

    /// The room after `side` has acted. An act that has already taken effect changes nothing.
    pub fn after(&self, side: Side, act: &Act) -> Result<Room, Fault> {
        let mut next = self.clone();
        next.apply(side, act).map_err(|fault| fault.refusing(act))?;
        Ok(next)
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
            Action::Move { number, pit } => self.play(side, number, pit)?,
            Action::Resign => self.resign(side)?,
            Action::AskTakeBack => self.ask_take_back(side)?,
            Action::AnswerTakeBack { agree } => self.answer_take_back(side, agree)?,
            Action::Count => self.offer_count(side)?,
            Action::OfferDraw => self.offer_draw(side)?,
            Action::DeclineDraw => self.decline_draw(side)?,
            Action::Rematch => self.rematch(side)?,
            Action::Organise { .. } => return Err(not_now("that action is for a tournament")),
            Action::Leave => {
                (player.left, player.wants_rematch) = (true, false);
                if self.turn().is_some() {
                    self.resign(side)?;
                }
            }
        }
        // An offer lapses when the stones stop circling, as they do in a new game.
        for side in Side::BOTH {
            if self.player(side).is_some_and(|it| it.wants_count) && !self.game.is_circling() {
                self.player_mut(side)?.wants_count = false;
            }
        }
        Ok(())
    }

    fn play(&mut self, side: Side, number: usize, pit: Pit) -> Result<(), Fault> {
        let next = self.game.moves().len() + 1;
        if self.in_play()? != side {
            return Err(FaultKind::OutOfTurn.because("it is the other player's turn"));
        } else if number != next {
            let cause = format!("the next move is number {next}, not {number}");
            return Err(FaultKind::WrongNumber.because(cause));
        }
        self.take_back = None;
        self.player_mut(!side)?.wants_draw = false;
        self.game.play(pit).map_err(|cause| FaultKind::IllegalMove.because(cause))?;
        if let Some(clock) = &mut self.clock
            && self.game.position().turn() == Some(!side)
        {
            clock.end_turn(side);
        }
        Ok(())
    }

    fn resign(&mut self, side: Side) -> Result<(), Fault> {
        self.in_play()?;
        (self.resigned, self.take_back) = (Some(side), None);
        Ok(())
    }

    fn offer_count(&mut self, side: Side) -> Result<(), Fault> {
        self.in_play()?;
        if !self.game.is_circling() {
            return Err(not_now("no position has stood three times"));
        }
        self.player_mut(side)?.wants_count = true;
        // Allowing it afterwards would reopen a finished game.
        self.take_back = None;
        Ok(())
    }

    fn offer_draw(&mut self, side: Side) -> Result<(), Fault> {
        self.in_play()?;
        if std::mem::replace(&mut self.player_mut(side)?.wants_draw, true) {
            return Err(not_now("you have offered a draw already"));
        }
        self.take_back = self.take_back.filter(|_| !self.is_drawn());
        Ok(())
    }

    fn decline_draw(&mut self, side: Side) -> Result<(), Fault> {
        self.in_play()?;
        let was_offered = std::mem::take(&mut self.player_mut(!side)?.wants_draw);
        if was_offered { Ok(()) } else { Err(not_now("the other player offers no draw")) }
    }

    fn ask_take_back(&mut self, by: Side) -> Result<(), Fault> {
        self.in_play()?;
        self.before_latest_move_of(by)?;
        match self.take_back {
            Some(asked) if asked.by == by || !asked.declined => {
                Err(not_now("a take-back has already been asked for"))
            }
            _ => {
                self.take_back = Some(TakeBack { by, declined: false });
                Ok(())
            }
        }
    }

    fn answer_take_back(&mut self, side: Side, agree: bool) -> Result<(), Fault> {
        let by = !side;
        let asked = |declined| Some(TakeBack { by, declined });
        if self.take_back != asked(false) {
            return Err(not_now("the other player is not asking for a take-back"));
        }
        if agree {
            self.game.truncate(self.before_latest_move_of(by)?);
        }
        self.take_back = if agree { None } else { asked(true) };
        Ok(())
    }

    fn rematch(&mut self, side: Side) -> Result<(), Fault> {
        if self.outcome().is_none() {
            return Err(not_now("the game is not over"));
        } else if self.in_tournament && self.match_outcome().is_some() {
            return Err(not_now("the match is over"));
        }
        let other = self.player_mut(!side)?;
        if other.left {
            return Err(not_now("the other player has left"));
        }
        let agreed = std::mem::take(&mut other.wants_rematch);
        self.player_mut(side)?.wants_rematch = !agreed;
        if agreed {
            self.score_game();
            // Turning the board swaps who starts, and swaps the rows of an uneven start.
            self.game = Game::new(self.game.start().turned());
            self.round = self.round.saturating_add(1);
            (self.resigned, self.clock) = (None, self.terms.clock.map(Clock::new));
            for side in Side::BOTH {
                self.player_mut(side)?.wants_draw = false;
            }
        }
        Ok(())
    }

    /// The player to move, or why there is none.
    fn in_play(&self) -> Result<Side, Fault> {
        if self.north.is_none() {
            return Err(not_now("the other player has not joined yet"));
        }
        let turn = self.game.position().turn().filter(|_| self.outcome().is_none());
        turn.ok_or_else(|| not_now("the game is over"))
    }

    /// How many moves came before the latest that `side` made.
    fn before_latest_move_of(&self, side: Side) -> Result<usize, Fault> {
        let mut played_from = self.game.positions()[..self.game.moves().len()].iter();
        let latest = played_from.rposition(|position| position.turn() == Some(side));
        latest.ok_or_else(|| not_now("there is no move to take back"))
    }

    fn player_mut(&mut self, side: Side) -> Result<&mut Player, Fault> {
        match side {
            Side::South => Ok(&mut self.south),
            Side::North => (self.north.as_mut()).ok_or_else(|| not_now("that seat is empty")),
        }
    }
}

/// Matches and clocks.
impl Room {
    /// Starts the clocks afresh under these terms.
    pub fn on_terms(self, terms: Terms) -> Room {
        Room { terms, clock: terms.clock.map(Clock::new), ..self }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// How the games of this match ended that came before the one on the board.
    pub fn earlier_games(&self) -> impl Iterator<Item = Outcome> {
        self.winners.iter().map(|winner| winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The result of the whole match, once it has one. To leave before then is to lose it.
    pub fn match_outcome(&self) -> Option<Outcome> {
        let played = Vec::from_iter(self.earlier_games().chain([self.outcome()?]));
        let [south, north] =
            Side::BOTH.map(|side| played.iter().filter(|&&it| it == Outcome::Win(side)).count());
        let to_come = usize::from(self.terms.games.get()).saturating_sub(played.len());
        if to_come > 0 && (self.terms.play_all || south.abs_diff(north) <= to_come) {
            let has_left = |&side: &Side| self.player(side).is_some_and(|player| player.left);
            return Side::BOTH.into_iter().find(has_left).map(|loser| Outcome::Win(!loser));
        }
        Some(match south.cmp(&north) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Whose time is running, and how much they have. None runs before a game's first move, so that
    /// nobody loses any on the way to the board.
    pub fn running(&self) -> Option<(Side, Duration)> {
        let side = self.turn().filter(|_| !self.game.moves().is_empty())?;
        Some((side, self.clock?.left(side)))
    }

    /// Lets time pass, which may end the game.
    pub fn pass(&mut self, time: Duration) {
        if let (Some((side, _)), Some(clock)) = (self.running(), &mut self.clock) {
            clock.spend(side, time);
        }
        if self.out_of_time().is_some() {
            self.take_back = None;
        }
    }

    /// Lets time pass for show, stopping just short of the end, which only the referee calls.
    pub fn advance_for_display(&mut self, time: Duration) {
        let left = self.running().map_or(Duration::ZERO, |(_, left)| left);
        self.pass(time.min(left.saturating_sub(Duration::from_millis(1))));
    }

    pub fn out_of_time(&self) -> Option<Side> {
        self.clock?.run_out()
    }

    /// Enters the finished game in the match, or begins a new match.
    fn score_game(&mut self) {
        match (self.match_outcome(), self.outcome()) {
            (None, Some(Outcome::Win(side))) => self.winners.push(Some(side)),
            (None, _) => self.winners.push(None),
            (Some(_), _) => self.winners.clear(),
        }
    }
}

fn not_now(cause: &str) -> Fault {
    FaultKind::NotNow.because(cause)
}
