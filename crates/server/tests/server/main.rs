//! The real `mancala-server` program, on loopback. The tests that need PostgreSQL are ignored;
//! `scripts/with-postgres` shows how to run them.

mod bot;
mod contests;
mod database;
mod embedded;
mod encryption;
mod faults;
mod greetings;
mod guards;
mod hosting;
mod invitations;
mod peer;
mod play;
mod process;
mod tournaments;
