//! Opens whatever was pasted, chosen or dropped on the window, and reports on copying and saving.

use bevy::prelude::*;
use mancala_records::{RecordError, Scoresheet, read_position};
use mancala_rules::{Game, Rules};
use mancala_save::Backup;

use super::links::Links;
use super::opening::OpenRecords;
use super::refusal::{bad_rules, bad_start};
use super::{Open, OpenScreen, Subject};
use crate::backup::Import;
use crate::flow::{AddRequest, Flow};
use crate::game::CurrentGame;
use crate::i18n::{Words, say};
use crate::navigation::{History, Screen};
use crate::platform::{Delivery, PlatformRequest};
use crate::seats::online::RoomRequest;
use crate::widgets::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>()
        .add_request::<Delivery>()
        .add_request::<PlatformRequest>()
        .add_systems(Update, (report, open_text.before(OpenRecords)).in_set(Flow::Present));
}

/// Whether the clipboard has taken what this screen last gave it.
#[derive(Resource, Default)]
pub struct Copied(pub bool);

fn report(
    mut deliveries: MessageReader<Delivery>,
    history: Res<History>,
    words: Res<Words>,
    mut copied: ResMut<Copied>,
    mut notices: MessageWriter<Notice>,
) {
    copied.0 &= !history.is_changed();
    for delivery in deliveries.read() {
        copied.0 = *delivery == Delivery::Copied;
        notices.write(match delivery {
            Delivery::Text(_) => continue,
            Delivery::Copied | Delivery::Shared => Notice::Resolved,
            Delivery::NotCopied => Notice::Answer(words.get("not-copied")),
            Delivery::Failed(cause) => Notice::Answer(say!(words, "record-failed", cause = cause)),
            Delivery::Saved(path) => {
                Notice::Answer(say!(words, "record-saved", path = path.display().to_string()))
            }
        });
    }
}

fn open_text(
    mut deliveries: MessageReader<Delivery>,
    current: Res<CurrentGame>,
    subject: Option<Res<Subject>>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut links: Links,
    mut imports: MessageWriter<Import>,
    mut opens: MessageWriter<Open>,
    mut rooms: MessageWriter<RoomRequest>,
) {
    for delivery in deliveries.read() {
        let Delivery::Text(bytes) = delivery else { continue };
        let studied = subject.as_ref().filter(|_| *screen == Screen::Review);
        let rules = studied.map_or(current.game.rules(), |subject| subject.rules());
        let text = str::from_utf8(bytes).unwrap_or_default();
        let wants_turn =
            *screen == Screen::Lobby || *screen == Screen::Play && current.is_by_message;
        match screen.get() {
            _ if links.follow_turn(text) => {}
            // These take an invitation, or names, themselves.
            Screen::Keypad | Screen::Link | Screen::OfflineTournament => {}
            screen if *screen == Screen::Settings || Backup::is_one(bytes) => {
                imports.write(Import(bytes.clone()));
            }
            _ if links.follow_analysis(text) => {}
            _ if wants_turn => match RoomRequest::by_link(text) {
                Ok(request) => drop(rooms.write(request)),
                Err(why) => links.open(Err(words.get(why.unwrap_or("message-nothing-pasted")))),
            },
            _ => match position(&words, text, rules) {
                Some(opened) => links.open(opened),
                None => drop(opens.write(Open::Text(bytes[..].into()))),
            },
        }
    }
}

/// The way to analyse the position that a text holds, or why there is none. `None` if it holds
/// something else.
fn position(words: &Words, text: &str, rules: Rules) -> Option<Result<OpenScreen, String>> {
    let cause = match read_position(text, rules) {
        Ok(start) => {
            return Some(Ok(OpenScreen::Record(Scoresheet::new(Game::new(start)).into(), 0)));
        }
        Err(RecordError::Rules(cause)) => bad_rules(words, &cause),
        Err(RecordError::Start(cause)) => bad_start(words, &cause),
        Err(_) => return None,
    };
    Some(Err(say!(words, "record-bad-position", cause = cause)))
}
