//! Each line is a message. Neither a referee nor a client panics on it, and what they then hold can
//! be written and read again.

#![no_main]

use std::time::Duration;

use mancala_client::{Connection, Event, Presence, Ticket};
use mancala_protocol::{Name, Reply, Request, Room};
use mancala_rules::Side;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut room = Room::open(Name::default(), "kalah", None).unwrap();
    room.join(Name::default());
    let (server, token) = ("localhost".parse().unwrap(), "7".repeat(64).parse().unwrap());
    let ticket = Ticket::create(server, token, Name::default(), *room.game().start());
    let mut connection = Connection::new(ticket.server().clone());
    connection.add(ticket).set_presence(Presence::Here);
    connection.poll(Duration::ZERO);
    connection.handle(Event::Opened, Duration::ZERO);

    for (second, line) in (0..).zip(text.lines()) {
        let now = Duration::from_secs(second);
        if let Ok(request) = Request::parse(line) {
            assert!(Request::parse(&request.to_json()).is_ok_and(|again| again == request) || line.len() > 500);
            if let Request::Act(act) = request {
                room.pass(now);
                room = Side::BOTH.iter().find_map(|&side| room.after(side, &act).ok()).unwrap_or(room);
                let _ = connection.clients_mut()[0].act(act.action);
            }
        }
        if let Ok(reply) = Reply::parse(line) {
            assert_eq!(Reply::parse(&reply.to_json()).as_ref(), Ok(&reply));
            match reply {
                Reply::State(view) => room = view.room,
                Reply::Tournament(view) => {
                    view.tournament.to_csv(&Default::default());
                }
                _ => {}
            }
        }
        room.play().outcome();
        while connection.poll(now).is_some() {}
        // A reply that names no channel goes to the client's first.
        let Event::Reply(channel, reply) = Event::of_text(line) else { unreachable!() };
        connection.handle(Event::Reply(channel.or(Some(1)), reply), now);
        connection.clients()[0].ticket().expected();
        connection.clients()[0].ticket().board();
    }
});
