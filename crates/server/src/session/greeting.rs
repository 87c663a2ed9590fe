//! Where a `hello` leads.

use mancala_protocol::{Code, Entry, Fault, FaultKind, Hello, Name, Reply, Request, Room};
use mancala_rules::Side;

use super::seat::Seat;
use super::{End, Session, malformed, too_old};
use crate::hub::Watch;
use crate::record::{Key, Record};
use crate::rooms::StoredRoom;
use crate::shelf::gone;
use crate::store::By;
use crate::tournaments::StoredTournament;

pub enum Admission<'a> {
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
    pub(super) async fn greet(&mut self) -> Result<Admission<'a>, End> {
        let Request::Hello(hello) = (*self.inbox.recv().await.ok_or(End::Lost)?)? else {
            return Err(malformed("the first message must be `hello`").into());
        };
        let (referee, key, version) =
            (&self.shared.referee, Key::of(&hello.token), hello.agreed_version());
        if version > 1 {
            self.reply(Reply::Welcome { version }).await?;
        } else if hello.purpose != Default::default() {
            return Err(too_old().into());
        }
        if let Some(id) = hello.purpose.watch {
            return Ok(Admission::Watch(
                referee.rooms.follow(referee.room_to_watch(id).await?).await?,
            ));
        }
        Ok(match self.place(&hello, &key).await? {
            Place::Room(record, side) => {
                let (room, link) = (referee.rooms.follow(record).await?, Some(self.link));
                Admission::Seat(Seat { room, side, version, link: link.filter(|_| !hello.away) })
            }
            Place::Tournament(_) if version == 1 => return Err(too_old().into()),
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
        match (referee.find_tournament(key).await?, purpose.round, &hello.enter) {
            (Some(record), None, _) => Ok(Place::Tournament(record)),
            (Some(record), Some(round), _) => {
                let (room, side) = referee.seat_in_round(&record, key, round).await?;
                Ok(Place::Room(room, side))
            }
            (None, _, Some(Entry::Create { name, rules, start })) => {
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
            (None, _, Some(Entry::Join { name, code })) => {
                // Charged beforehand, or many guesses at once would all get through.
                self.shared.limits.allow_code(self.origin)?;
                let joined = self.join(key, *code, name, hello.agreed_version()).await;
                if !joined.as_ref().is_err_and(|fault| fault.kind == FaultKind::WrongCode) {
                    self.shared.limits.forgive_code(self.origin);
                }
                joined
            }
            (None, _, None) => Err(gone()),
        }
    }

    /// A client that could not play there is refused before it uses the code up.
    async fn join(&self, key: &Key, code: Code, name: &Name, version: u32) -> Result<Place, Fault> {
        let referee = &self.shared.referee;
        if let Some(record) = referee.rooms.find(By::Code(code)).await? {
            if record.state.room.least_version() > version {
                return Err(too_old());
            }
            referee.join_room(record, key, name).await?;
        } else if let Some(record) = referee.tournaments.find(By::Code(code)).await? {
            if version == 1 {
                return Err(too_old());
            }
            return Ok(Place::Tournament(referee.enter_tournament(record, key, name).await?));
        }
        // The seat may also have gone to this same token, on an earlier connection.
        let wrong = || FaultKind::WrongCode.because("no room with that code has an empty seat");
        Ok(Place::in_room(referee.rooms.find(By::Key(key)).await?.ok_or_else(wrong)?, key))
    }
}
