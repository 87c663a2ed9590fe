//! All that must outlive the app for a player to keep their seat.

use std::collections::VecDeque;

use mancala_play::{Terms, is_default};
use mancala_protocol::{
    Act, Action, Code, Entry, Hello, InvitationKey, Name, Purpose, Token, TournamentView, VERSION,
    View, WatchId,
};
use mancala_rules::Position;
use mancala_tournament::{BoardResult, Order, RoundId, System};
use serde::{Deserialize, Serialize};

use crate::{Address, Invitation};

/// Store it before it is first used, and whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    server: Address,
    token: Token,
    #[serde(rename = "standing")]
    pub(crate) admission: Admission,
    /// The acts that the server has not acknowledged, oldest first.
    pub(crate) pending: VecDeque<Act>,
    #[serde(default)]
    purpose: Purpose,
    /// Kept after the server has forgotten it, so that the link still leads back here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<InvitationKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) taken_back: Option<TakenBack>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) draw_declined: bool,
}

/// The other player has allowed this one's take-back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakenBack {
    /// Whether a move that was still to be sent went with it.
    pub dropped_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Admission {
    Entering(Entry),
    /// With the room as the server last showed it.
    Seated(Box<View>),
    /// With nothing to enter by: the purpose says where to go.
    Expected,
    InTournament(Box<TournamentView>),
}

impl Ticket {
    /// For a new room, in which the holder plays South.
    pub fn create(server: Address, token: Token, name: Name, start: Position) -> Ticket {
        let (rules, start) = (start.rules().to_string(), Some(start.to_string()));
        Ticket::new(server, token, Admission::Entering(Entry::Create { name, rules, start }))
    }

    /// For a room or a tournament, whichever the invitation is to.
    pub fn join(Invitation { server, code, key }: Invitation, token: Token, name: Name) -> Ticket {
        let entry = Entry::Join { name, code, key };
        Ticket { key, ..Ticket::new(server, token, Admission::Entering(entry)) }
    }

    pub fn watch(server: Address, token: Token, id: WatchId) -> Ticket {
        let mut ticket = Ticket::new(server, token, Admission::Expected);
        ticket.purpose.watch = Some(id);
        ticket
    }

    fn new(server: Address, token: Token, admission: Admission) -> Ticket {
        Ticket {
            server,
            token,
            admission,
            pending: VecDeque::new(),
            purpose: Purpose::default(),
            key: None,
            taken_back: None,
            draw_declined: false,
        }
    }

    /// Sets the terms of what it creates. With a `system`, that is a tournament.
    pub fn on_terms(mut self, terms: Terms, system: Option<System>) -> Ticket {
        (self.purpose.terms, self.purpose.tournament) = (terms, system);
        self
    }

    /// Gives the tournament that it creates a title.
    pub fn titled(mut self, title: &str) -> Ticket {
        let action = Action::Organise { order: Order::Title(title.into()) };
        self.pending.extend((!title.trim().is_empty()).then_some(Act { id: 1, action }));
        self
    }

    /// While the holder is unsure of their name, a room admits them and a tournament does not.
    pub fn set_unsure_of_name(&mut self, is_unsure: bool) {
        self.purpose.unsure_of_name = is_unsure;
    }

    /// The ticket for the holder's board in the latest round of this tournament, if they have one.
    pub fn board(&self) -> Option<Ticket> {
        let TournamentView { you, tournament, .. } = self.tournament_view()?;
        let round = tournament.fixture_of((*you)?, tournament.latest_round()?)?.round;
        let mut ticket = Ticket::new(self.server.clone(), self.token.clone(), Admission::Expected);
        (ticket.purpose.round, ticket.purpose.attempt) = (Some(round.number), Some(round.attempt));
        Some(ticket)
    }

    /// The round of `tournament` in which this is its holder's board.
    pub fn round_in(&self, tournament: &Ticket) -> Option<RoundId> {
        let number = self.purpose.round.filter(|_| self.token == tournament.token)?;
        Some(RoundId { number, attempt: self.purpose.attempt.unwrap_or(0) })
    }

    /// What `tournament` has decided of this board.
    pub fn decision_in(&self, tournament: &Ticket) -> Option<BoardResult> {
        let (view, round) = (tournament.tournament_view()?, self.round_in(tournament)?);
        view.tournament.decision(view.tournament.fixture_of(view.you?, round)?)
    }

    /// What it asks for beyond a plain room.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Enters under another name, if it has not entered yet.
    pub fn rename(&mut self, new: Name) {
        if let Admission::Entering(Entry::Create { name, .. } | Entry::Join { name, .. }) =
            &mut self.admission
        {
            *name = new;
        }
    }

    pub fn server(&self) -> &Address {
        &self.server
    }

    /// Follows the server to a new address.
    pub fn move_to(&mut self, server: Address) {
        self.server = server;
    }

    /// The code of its room or tournament, unless that is still to be made.
    pub fn code(&self) -> Option<Code> {
        match &self.admission {
            Admission::Entering(Entry::Create { .. }) | Admission::Expected => None,
            Admission::Entering(Entry::Join { code, .. }) => Some(*code),
            Admission::Seated(view) => Some(view.code),
            Admission::InTournament(view) => Some(view.code),
        }
    }

    /// The key in its invitation's link.
    pub fn key(&self) -> Option<InvitationKey> {
        self.key
    }

    /// Whether an invitation with this code and key is the ticket's own. Six digits are given to
    /// other rooms in time, so they stand in for its key only while the server takes them.
    pub fn answers_to(&self, code: Code, key: Option<InvitationKey>) -> bool {
        let has_code = |view: &View| view.room.has_empty_seat() && !view.code_expired;
        let is_keyed = key == self.key || key.is_none() && self.confirmed().is_some_and(has_code);
        is_keyed && self.code() == Some(code) && self.purpose.round.is_none()
    }

    /// Whether the two are copies of one ticket, of whatever age.
    pub fn has_seat_of(&self, other: &Ticket) -> bool {
        self.token == other.token && self.round_in(self) == other.round_in(other)
    }

    /// The room as the server last showed it.
    pub fn confirmed(&self) -> Option<&View> {
        match &self.admission {
            Admission::Seated(view) => Some(view),
            _ => None,
        }
    }

    /// The tournament as the server last showed it.
    pub fn tournament_view(&self) -> Option<&TournamentView> {
        match &self.admission {
            Admission::InTournament(view) => Some(view),
            _ => None,
        }
    }

    /// Whether the server has ever shown it a seat or a tournament.
    pub fn is_admitted(&self) -> bool {
        self.confirmed().is_some() || self.tournament_view().is_some()
    }

    /// Until the holder next acts.
    pub fn taken_back(&self) -> Option<TakenBack> {
        self.taken_back
    }

    /// Whether the other player has turned down a draw, in words or by moving, since the holder
    /// last acted.
    pub fn draw_declined(&self) -> bool {
        self.draw_declined
    }

    /// The room as it will be once the server has the pending acts.
    pub fn expected(&self) -> Option<View> {
        let mut view = self.confirmed()?.clone();
        for act in &self.pending {
            view.room = view.room.after(view.you, act).unwrap_or(view.room);
        }
        Some(view)
    }

    /// Whether the server has answered every act.
    pub fn is_settled(&self) -> bool {
        self.pending.is_empty()
    }

    pub(crate) fn hello(&self, away: bool) -> Hello {
        let enter = match &self.admission {
            Admission::Entering(entry) => Some(entry.clone()),
            _ => None,
        };
        Hello {
            version: VERSION,
            up_to: 0,
            token: self.token.clone(),
            enter,
            away,
            purpose: self.purpose,
        }
    }

    /// A move that was chosen before a take-back has lost its place.
    pub(crate) fn take_view(&mut self, view: Box<View>) {
        let (game, done) = (view.room.game(), view.room.player(view.you).map_or(0, |it| it.done));
        let old = self.confirmed().filter(|old| old.room.round() == view.room.round());
        let has_sent = |action| self.pending.iter().any(|it| it.action == action && it.id <= done);
        let was_taken_back = old.is_some_and(|old| {
            let asked = old.room.play().requests().take_back.is_some_and(|it| it.by == old.you);
            (asked || has_sent(Action::AskTakeBack))
                && !game.moves().starts_with(old.room.game().moves())
        });
        let offers_draw = |it: &View| it.room.play().requests().of(it.you).draw;
        let offered = old.is_some_and(|old| offers_draw(old) || has_sent(Action::OfferDraw));
        self.draw_declined =
            (self.draw_declined || offered) && !offers_draw(&view) && view.room.turn().is_some();
        if was_taken_back {
            let before = self.pending.len();
            self.pending.retain(|act| !matches!(act.action, Action::Move { .. }));
            self.taken_back = Some(TakenBack { dropped_move: self.pending.len() < before });
        }
        self.key = view.key.or(self.key);
        self.admission = Admission::Seated(view);
    }

    /// The id of the latest act that the server has acknowledged.
    pub(crate) fn done(&self) -> u32 {
        let player = self.confirmed().and_then(|view| view.room.player(view.you));
        player.map(|it| it.done).or(self.tournament_view().map(|it| it.done)).unwrap_or(0)
    }

    /// A number from 0 to 1 that differs from player to player.
    pub(crate) fn scatter(&self) -> f32 {
        let sum = self.token.secret().iter().copied().fold(0, u8::wrapping_add);
        f32::from(sum) / 255.0
    }
}
