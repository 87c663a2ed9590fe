//! The player's seats, and the connection for the one that is open.

use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::*;
use mancala_client::{Address, Status, Ticket};
use mancala_engine::Position;
use mancala_protocol::{Action, Code, FaultKind, Name, Token};
use mancala_save::Settings;

use super::line::Line;
use super::saved::{Saved, Seat};
use crate::board::BoardView;
use crate::platform::{Host, OnlineLaunch};

/// Past this, the seat that has been unopened for longest is forgotten.
const MOST_SEATS: usize = 100;

#[derive(Resource)]
pub struct Online {
    pub saved: Saved,
    /// Overrides the setting until that is changed.
    pub forced_server: Option<Address>,
    pub usual_server: Option<Address>,
    pub host: Option<Host>,
    /// The open room's board.
    pub board: Option<BoardView>,
    hosting: Option<(SocketAddr, PathBuf)>,
    /// For the first seat.
    line: Option<Line>,
    /// The lines of closed rooms that still have something to send.
    lingering: Vec<Line>,
}

pub fn own_name(settings: &Settings) -> Name {
    Name::tidied(&settings.names[0])
}

impl Online {
    pub fn new(launch: &OnlineLaunch) -> Online {
        let built_in = || option_env!("MANCALA_SERVER")?.parse().ok();
        Online {
            saved: Saved::default(),
            forced_server: launch.server.clone(),
            usual_server: launch.usual_server.clone().or_else(built_in),
            host: None,
            board: None,
            hosting: launch.hosting.clone(),
            line: None,
            lingering: Vec::new(),
        }
    }

    /// Where new rooms are made, and codes are looked up.
    pub fn server(&self) -> Option<Address> {
        let chosen = self.forced_server.clone();
        let chosen = chosen.or_else(|| self.saved.server.parse().ok());
        chosen.or_else(|| self.usual_server.clone())
    }

    pub fn can_host(&self) -> bool {
        self.hosting.is_some()
    }

    /// Makes a room on `server`, or else on the app's own, which may fail to start.
    pub fn create(
        &mut self,
        server: Option<Address>,
        start: Position,
        settings: &Settings,
    ) -> Result<(), String> {
        let (server, hosted) = match server {
            Some(server) => (server, None),
            None => {
                let host = self.start_hosting()?;
                (host.inside.clone(), Some(host.port))
            }
        };
        self.add(Ticket::create(server, new_token(), own_name(settings), start), hosted);
        Ok(())
    }

    /// An invitation that has been used before leads back to the same seat.
    pub fn join(&mut self, server: Address, code: Code, settings: &Settings) {
        let is_it =
            |seat: &Seat| seat.ticket.code() == Some(code) && *seat.ticket.server() == server;
        match self.saved.seats.iter().position(is_it) {
            Some(index) => self.open(index),
            None => self.add(Ticket::join(server, new_token(), own_name(settings), code), None),
        }
    }

    /// Makes a saved seat the first.
    pub fn open(&mut self, index: usize) {
        self.release_line();
        self.saved.seats[..=index].rotate_right(1);
    }

    pub fn seat(&self) -> Option<&Seat> {
        self.saved.seats.first()
    }

    pub fn status(&self) -> Status {
        let line = self.line.as_ref();
        line.map_or(Status::Connecting, |line| line.client().status())
    }

    /// An action that the room has overtaken since it was offered comes to nothing.
    pub fn act(&mut self, action: Action) {
        if let Some(line) = &self.line
            && let Err(why) = line.client().act(action)
        {
            debug!("an online action was too late: {why}");
        }
        self.take_ticket();
    }

    pub fn retry(&self) {
        if let Some(line) = &self.line {
            line.client().retry();
        }
    }

    /// Gives the open seat up, telling the other player if the server can be reached.
    pub fn leave(&mut self) {
        self.act(Action::Leave);
        self.release_line();
        self.forget_first();
    }

    /// Connects the first seat if need be, and takes in its news. It fails if the app cannot start
    /// its own server; the line then waits for it like any other.
    pub fn stay_connected(&mut self) -> Result<(), String> {
        self.saved.in_room = self.seat().is_some();
        self.take_ticket();
        let (None, Some(mut seat)) = (&self.line, self.seat().cloned()) else {
            return Ok(());
        };
        // An older line to the same seat would fight this one for it.
        let is_another = |line: &Line| line.client().ticket().code() != seat.ticket.code();
        self.lingering.retain(is_another);
        let hosting = seat.hosted.map_or(Ok(()), |_| {
            let host = self.start_hosting();
            host.map(|host| seat.ticket.move_to(host.inside.clone()))
        });
        self.line = Some(Line::open(seat.ticket));
        hosting
    }

    /// Disconnects, once all has been sent, and forgets a seat that has come to nothing.
    pub fn hang_up(&mut self) {
        self.saved.in_room = false;
        if self.line.is_some() {
            self.take_ticket();
            let ticket = self.seat().map(|seat| &seat.ticket);
            let is_void = match self.status() {
                Status::Stopped(FaultKind::Gone | FaultKind::WrongCode) => true,
                _ => ticket.is_some_and(|ticket| ticket.code().is_none()),
            };
            self.release_line();
            if is_void {
                self.forget_first();
            }
        }
        self.lingering.retain(|line| {
            let client = line.client();
            let can_send = matches!(client.status(), Status::Connecting | Status::Connected);
            can_send && !client.ticket().is_settled()
        });
    }

    /// The app's own server runs from its first use until the app closes. It returns to the port
    /// at which the latest guest is looking for it.
    fn start_hosting(&mut self) -> Result<&Host, String> {
        let host = match (self.host.take(), self.hosting.clone()) {
            (Some(running), _) => running,
            (None, Some((mut listen, folder))) => {
                let earlier = self.saved.seats.iter().find_map(|seat| seat.hosted);
                listen.set_port(earlier.unwrap_or(listen.port()));
                Host::start(listen, &folder)?
            }
            (None, None) => return Err("this device cannot run a server".into()),
        };
        Ok(self.host.insert(host))
    }

    fn add(&mut self, ticket: Ticket, hosted: Option<u16>) {
        self.release_line();
        let seat = Seat { ticket, hosted, heard: 0 };
        self.saved.seats.insert(0, seat);
        self.saved.seats.truncate(MOST_SEATS);
    }

    fn take_ticket(&mut self) {
        if let (Some(line), Some(seat)) = (&self.line, self.saved.seats.first_mut()) {
            seat.ticket.clone_from(line.client().ticket());
        }
    }

    fn release_line(&mut self) {
        self.board = None;
        let line = self.line.take();
        (self.lingering).extend(line.filter(|line| !line.client().ticket().is_settled()));
    }

    fn forget_first(&mut self) {
        if !self.saved.seats.is_empty() {
            self.saved.seats.remove(0);
        }
    }
}

/// From the system's secure source, never from the game's seeded chance.
fn new_token() -> Token {
    Token::random(&mut rand::rng())
}
