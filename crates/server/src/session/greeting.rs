//! Where a `hello` leads.

use mancala_protocol::{
    Code, Entry, Fault, FaultKind, Hello, InvitationKey, Name, Purpose, Reply, Request, Room,
};
use mancala_rules::Side;

use super::board::AtBoard;
use super::seat::Seat;
use super::{End, Session, malformed};
use crate::hub::Watch;
use crate::record::{Key, Record};
use crate::repository::gone;
use crate::store::By;
use crate::stored_room::StoredRoom;
use crate::stored_tournament::StoredTournament;

enum Admission<'a> {
    Seat(Seat<'a>),
    Watch(Watch<'a, StoredRoom>),
    Tournament(Watch<'a, StoredTournament>, Key),
}

enum Place {
    Room(Record<StoredRoom>, Side),
    Tournament(Record<StoredTournament>),
}

impl Place {
    fn in_room(record: Record<StoredRoom>, key: &Key) -> Place {
        let side = record.side_of(key);
        Place::Room(record, side)
    }
}

impl<'a> Session<'a> {
    /// The rarer parts are boxed, or every player's session would carry room for them.
    pub async fn run(mut self) {
        let ended = match Box::pin(self.greet()).await {
            Ok(Admission::Seat(seat)) => return self.sit(seat).await,
            Ok(Admission::Watch(room)) => Box::pin(self.watch(room)).await,
            Ok(Admission::Tournament(tournament, key)) => {
                Box::pin(self.attend(tournament, key)).await
            }
            Err(end) => Err(end),
        };
        let Err(end) = ended;
        self.end(end).await;
    }

    async fn greet(&mut self) -> Result<Admission<'a>, End> {
        let Request::Hello(hello) = (*self.inbox.recv().await.ok_or(End::Lost)?)? else {
            return Err(malformed("the first message must be `hello`").into());
        };
        let referee = &self.shared.referee;
        let key = Key::of(&hello.token);
        let version = hello.agreed_version();
        // Version 1 has no `welcome`.
        if version > 1 {
            self.reply(Reply::Welcome { version }).await?;
        }
        if let Some(id) = hello.purpose.watch {
            let record = referee.room_to_watch(id).await?;
            return Ok(Admission::Watch(referee.rooms.follow(record).await?));
        }
        let connection = (!hello.away).then_some(self.connection);
        Ok(match self.place(&hello, &key).await? {
            Place::Room(record, side) => {
                let room = referee.rooms.follow(record).await?;
                Admission::Seat(Seat { room, side, connection, board: None })
            }
            Place::Tournament(record) if hello.purpose.round.is_some() => {
                let (board, record, side) =
                    AtBoard::find(referee, record, &key, hello.purpose).await?;
                let room = referee.rooms.follow(record).await?;
                Admission::Seat(Seat { room, side, connection, board: Some(Box::new(board)) })
            }
            Place::Tournament(record) => {
                Admission::Tournament(referee.tournaments.follow(record).await?, key)
            }
        })
    }

    /// A token that has a place returns to it, whatever else the greeting asks.
    async fn place(&self, hello: &Hello, key: &Key) -> Result<Place, Fault> {
        let (referee, purpose) = (&self.shared.referee, hello.purpose);
        if let Some(record) = referee.rooms.find(By::Key(key)).await? {
            return Ok(Place::in_room(record, key));
        }
        match (referee.find_tournament(key).await?, &hello.enter) {
            (Some(record), _) => Ok(Place::Tournament(record)),
            (None, Some(Entry::Create { name, rules, start })) => {
                let room =
                    Room::open(name.clone(), rules, start.as_deref())?.on_terms(purpose.terms);
                self.shared.limits.allow_room(self.origin)?;
                let place = match purpose.tournament {
                    Some(system) => {
                        Place::Tournament(referee.create_tournament(key, &room, system).await?)
                    }
                    None => Place::in_room(referee.create_room(key, room).await?, key),
                };
                self.shared.metrics.rooms_created.inc();
                Ok(place)
            }
            // A key cannot be guessed, so the limit on wrong codes does not apply.
            (None, Some(Entry::Join { name, key: Some(invitation), .. })) => {
                self.join_by_invitation(key, *invitation, name).await
            }
            (None, Some(Entry::Join { name, code, key: None })) => {
                // Charged beforehand, or many guesses at once would all get through.
                self.shared.limits.allow_code(self.origin)?;
                let joined = self.join_by_code(key, *code, name, purpose).await;
                if !joined.as_ref().is_err_and(|fault| fault.kind == FaultKind::WrongCode) {
                    self.shared.limits.forgive_code(self.origin);
                }
                joined
            }
            (None, None) => Err(gone()),
        }
    }

    async fn join_by_code(
        &self,
        key: &Key,
        code: Code,
        name: &Name,
        purpose: Purpose,
    ) -> Result<Place, Fault> {
        let referee = &self.shared.referee;
        if let Some(record) = referee.room_by_code(code).await? {
            referee.join_room(record, key, name).await?;
        } else if let Some(record) = referee.tournaments.find(By::Code(code)).await? {
            let name = if purpose.unsure_of_name { &Name::default() } else { name };
            return Ok(Place::Tournament(referee.enter_tournament(record, key, name).await?));
        }
        self.seat_won(key, "no room with that code has an empty seat").await
    }

    async fn join_by_invitation(
        &self,
        key: &Key,
        invitation: InvitationKey,
        name: &Name,
    ) -> Result<Place, Fault> {
        let referee = &self.shared.referee;
        if let Some(record) = referee.room_by_invitation(invitation).await? {
            referee.join_room(record, key, name).await?;
        }
        self.seat_won(key, "no room with that key has an empty seat").await
    }

    /// The seat may also have gone to this same token on an earlier connection.
    async fn seat_won(&self, key: &Key, otherwise: &str) -> Result<Place, Fault> {
        let record = self.shared.referee.rooms.find(By::Key(key)).await?;
        Ok(Place::in_room(record.ok_or_else(|| FaultKind::WrongCode.because(otherwise))?, key))
    }
}
