//! One ticket on its connection: when to greet, what to send, and what the server's answers mean.

use std::borrow::BorrowMut;
use std::collections::BTreeMap;
use std::time::Duration;

use mancala_protocol::{
    Act, Action, Channel, Fault, FaultKind, Reply, Request, Room, TournamentView,
};
use mancala_tournament::Tournament;

use crate::ticket::Admission;
use crate::{Message, Ticket};

pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// The same for a room that is only followed, to spare the battery.
const LONGEST_IDLE_PAUSE: Duration = Duration::from_secs(30);
const MOST_PENDING: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No attempt to connect has failed yet.
    Connecting,
    Connected,
    /// The server cannot be reached, and the client keeps trying.
    Reconnecting,
    /// The server has turned the client away. Only [`Client::retry`] tries again.
    Stopped(FaultKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The server hears nothing of the ticket.
    Offline,
    /// Follows the room and acts there, but does not show as connected, and leaves the seat to any
    /// other device.
    Away,
    Here,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ClientState {
    Paused,
    Greeted(Channel),
    /// Admitted, and owed no answer.
    Quiet(Channel),
    /// Waiting for the answer to the act with this id.
    Acted(Channel, u32),
    Stopped(FaultKind),
}

use ClientState::*;

#[derive(Debug)]
pub struct Client<H = Ticket> {
    pub holder: H,
    presence: Presence,
    state: ClientState,
    /// When a pause ends, or an answer is overdue.
    deadline: Duration,
    /// Channels lost since one last proved sound.
    failures: u32,
    latest_id: u32,
    /// When the server last showed the room.
    shown_at: Option<Duration>,
    /// The rooms that it only looks at, by number, each with when it was shown.
    boards: BTreeMap<usize, (Room, Duration)>,
    /// When the limit that stopped it allows another try.
    barred_until: Duration,
    has_news: bool,
    was_refused: bool,
    revision: u64,
}

impl<H: BorrowMut<Ticket>> Client<H> {
    pub fn ticket(&self) -> &Ticket {
        self.holder.borrow()
    }

    pub fn status(&self) -> Status {
        match self.state {
            Quiet(_) | Acted(..) => Status::Connected,
            Stopped(kind) => Status::Stopped(kind),
            _ if self.failures == 0 => Status::Connecting,
            _ => Status::Reconnecting,
        }
    }

    /// Whether the server may have changed the ticket since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// It rises with each act, and with each thing that the server shows.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the server has refused an act since this was last asked.
    pub fn take_refusal(&mut self) -> bool {
        std::mem::take(&mut self.was_refused)
    }

    /// How long ago the server showed the room, which its running clock has lost since.
    pub fn age(&self, now: Duration) -> Duration {
        self.shown_at.map_or(Duration::ZERO, |at| now.saturating_sub(at))
    }

    /// The room that it watches, or its tournament's boards: each one's number, room and age.
    pub fn boards(&self, now: Duration) -> impl Iterator<Item = (usize, &Room, Duration)> {
        self.boards.iter().map(move |(&number, (room, at))| (number, room, now.saturating_sub(*at)))
    }

    /// How long the server has said to wait before [`Client::retry`].
    pub fn wait(&self, now: Duration) -> Duration {
        self.barred_until.saturating_sub(now)
    }

    pub fn presence(&self) -> Presence {
        self.presence
    }

    /// Store the ticket first: a seat whose token is lost can never be had again.
    pub fn set_presence(&mut self, presence: Presence) {
        let has_changed = std::mem::replace(&mut self.presence, presence) != presence;
        if has_changed && !matches!(self.state, Stopped(kind) if kind != FaultKind::Replaced) {
            self.reconnect();
        }
    }

    /// Queues an action, connected or not, unless the referee is sure to refuse it.
    pub fn act(&mut self, action: Action) -> Result<(), Fault> {
        let (ticket, not_now) =
            (self.holder.borrow_mut(), |cause| FaultKind::NotNow.because(cause));
        if ticket.pending.len() >= MOST_PENDING {
            return Err(not_now("too many acts are waiting to be sent"));
        }
        let act = Act { id: self.latest_id.max(ticket.done()).saturating_add(1), action };
        if let Some(view) = ticket.expected() {
            view.room.after(view.you, &act)?;
        } else if let Some(view) = ticket.tournament_view() {
            view.wish(&act.action)?;
        } else {
            return Err(not_now("no seat yet"));
        }
        self.latest_id = act.id;
        (ticket.taken_back, ticket.draw_declined) = (None, false);
        ticket.pending.push_back(act);
        self.revision += 1;
        self.hurry();
        Ok(())
    }

    /// Greets at once if the client has stopped or is pausing.
    pub fn retry(&mut self) {
        if self.channel().is_none() {
            self.failures = 0;
            self.reconnect();
        }
    }
}

/// What its connection does with it.
impl<H: BorrowMut<Ticket>> Client<H> {
    pub(crate) fn new(holder: H) -> Client<H> {
        Client {
            latest_id: holder.borrow().pending.back().map_or(0, |act| act.id),
            holder,
            presence: Presence::Offline,
            state: Paused,
            deadline: Duration::ZERO,
            failures: 0,
            shown_at: None,
            boards: BTreeMap::new(),
            barred_until: Duration::ZERO,
            has_news: false,
            was_refused: false,
            revision: 0,
        }
    }

    pub(crate) fn channel(&self) -> Option<Channel> {
        match self.state {
            Greeted(channel) | Quiet(channel) | Acted(channel, _) => Some(channel),
            Paused | Stopped(_) => None,
        }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.presence != Presence::Offline && !matches!(self.state, Stopped(_))
    }

    /// Whether it has something to show or to send.
    pub(crate) fn is_urgent(&self) -> bool {
        let has_errand = !self.ticket().is_settled() || !self.ticket().is_admitted();
        self.is_active() && (self.presence == Presence::Here || has_errand)
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        (self.is_active() && !matches!(self.state, Quiet(_))).then_some(self.deadline)
    }

    /// Gives up a channel on which an answer is overdue.
    pub(crate) fn check_time(&mut self, now: Duration) {
        if matches!(self.state, Greeted(_) | Acted(..)) && self.deadline <= now {
            self.pause(now);
        }
    }

    /// What to send on an open connection. A greeting takes the `fresh` channel.
    pub(crate) fn poll(&mut self, fresh: Channel, now: Duration) -> Option<Message> {
        let (state, message) = match (self.state, self.ticket().pending.front()) {
            (Paused, _) if self.is_active() && self.deadline <= now => {
                let hello = self.ticket().hello(self.presence == Presence::Away);
                (Greeted(fresh), Message::On(fresh, Request::Hello(hello)))
            }
            (Quiet(channel), Some(act)) => {
                (Acted(channel, act.id), Message::On(channel, Request::Act(act.clone())))
            }
            _ => return None,
        };
        (self.state, self.deadline) = (state, now + TIME_TO_ANSWER);
        Some(message)
    }

    pub(crate) fn handle(&mut self, reply: Option<Reply>, now: Duration) {
        let ticket = self.holder.borrow_mut();
        match reply {
            Some(Reply::State(view)) => ticket.take_view(view),
            Some(Reply::Tournament(view)) => {
                let round = |it: &TournamentView| it.tournament.latest_round();
                if ticket.tournament_view().map(round) != Some(round(&view)) {
                    self.boards.clear();
                }
                ticket.admission = Admission::InTournament(view);
            }
            Some(Reply::Board { number, room }) if number <= Tournament::MOST_PLAYERS => {
                self.boards.insert(number, (*room, now));
            }
            Some(Reply::Error(fault)) => return self.handle_fault(&fault, now),
            Some(_) => return,
            // Most likely the room plays a game that this version does not know.
            None => return self.stop(FaultKind::ClientTooOld),
        }
        let done = ticket.done();
        ticket.pending.retain(|act| act.id > done);
        (self.has_news, self.shown_at) = (true, Some(now));
        self.revision += 1;
        match self.state {
            Acted(channel, id) if id <= done => (self.state, self.failures) = (Quiet(channel), 0),
            Greeted(channel) => self.state = Quiet(channel),
            _ => {}
        }
    }

    fn handle_fault(&mut self, fault: &Fault, now: Duration) {
        self.barred_until = now + Duration::from_secs(fault.wait.unwrap_or(0).into());
        match (self.state, fault.kind) {
            (_, kind) if kind.is_passing() => self.pause(now),
            (Greeted(_), _) | (_, FaultKind::Gone | FaultKind::Vacated | FaultKind::Replaced) => {
                self.stop(fault.kind)
            }
            (Acted(channel, id), _) if fault.id.is_none_or(|refused| refused == id) => {
                self.holder.borrow_mut().pending.retain(|act| act.id != id);
                (self.was_refused, self.revision) = (true, self.revision + 1);
                (self.state, self.failures, self.has_news) = (Quiet(channel), 0, true);
            }
            _ => {}
        }
    }

    pub(crate) fn stop(&mut self, kind: FaultKind) {
        self.state = Stopped(kind);
    }

    /// Pauses for longer each time, and unevenly, so that a restarted server is not rushed.
    pub(crate) fn pause(&mut self, now: Duration) {
        let longest = if self.is_urgent() { LONGEST_PAUSE } else { LONGEST_IDLE_PAUSE };
        let pause = (FIRST_PAUSE * (1 << self.failures.min(8))).min(longest);
        self.failures = self.failures.saturating_add(1);
        let pause = pause.mul_f32(0.5 + self.ticket().scatter() / 2.0);
        (self.state, self.deadline) = (Paused, now + pause);
    }

    /// Cuts a pause short.
    pub(crate) fn hurry(&mut self) {
        if self.state == Paused {
            self.deadline = Duration::ZERO;
        }
    }

    /// Forgets its failures, if it is connected.
    pub(crate) fn trust(&mut self) {
        if self.status() == Status::Connected {
            self.failures = 0;
        }
    }

    /// Greets afresh at once.
    pub(crate) fn reconnect(&mut self) {
        self.trust();
        (self.state, self.deadline) = (Paused, Duration::ZERO);
    }
}
