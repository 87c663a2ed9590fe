//! The whole app, driven by touches and keys. One binary, since Bevy is slow to link.

mod access;
mod animals;
mod backups;
mod calm;
mod choosing;
mod disk;
mod drafts;
mod drawing;
mod following;
mod friend;
mod games;
mod harness;
mod home;
mod imports;
mod languages;
mod learn;
mod library;
mod matches;
mod messages;
mod online;
mod pitfalls;
mod players;
mod playing;
mod progress;
mod records;
mod relays;
mod released;
mod saving;
mod screens;
mod slips;
mod study;
mod table;
mod tournaments;
mod walk;
#[cfg(target_os = "linux")]
mod window;
