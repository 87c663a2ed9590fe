//! What can be asked of the matches by message, by a screen or by a link.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use mancala_play::{Act, Format, Phrase};
use mancala_protocol::Name;
use mancala_records::{Letter, LetterError, Recipient};
use mancala_rules::Position;
use mancala_save::{Arrival, GameId, LineId, News, Pending, SavedMatch};

use crate::game::{Intent, MessageGame};
use crate::i18n::{Words, say};
use crate::library::{Drafts, Library};
use crate::navigation::{Navigate, Screen};
use crate::platform;
use crate::roster::{ChangePlayer, Roster};
use crate::seats::online::{Rooms, by_way_of_lobby};
use crate::widgets::Notice;

/// All but the first three are for the one that is open.
#[derive(Message, Clone)]
pub enum MessageRequest {
    Begin(Position, Format),
    /// What was found in a link or in a pasted message.
    Receive(Vec<Result<Letter, LetterError>>),
    Open(LineId),
    Act(Act),
    Say(Phrase),
    Undo,
    /// Goes on to the next game, of this match or of a new one.
    PlayAgain,
    Delete,
}

/// The play screen asks for the same things whoever the opponent is.
pub fn pass_on_intents(
    mut intents: MessageReader<Intent>,
    game: Res<MessageGame>,
    mut requests: MessageWriter<MessageRequest>,
) {
    for intent in intents.read() {
        let Some(shown) = &game.0 else { continue };
        requests.write(match *intent {
            Intent::Sow { from, pit } if from == *shown.game.position() => {
                MessageRequest::Act(Act::Move(pit))
            }
            Intent::Undo if shown.ending().is_none() => MessageRequest::Undo,
            Intent::Count => MessageRequest::Act(Act::Count),
            Intent::Rematch => MessageRequest::PlayAgain,
            _ => continue,
        });
    }
}

pub fn handle_requests(mut requests: MessageReader<MessageRequest>, mut desk: Desk) {
    for request in requests.read().cloned() {
        match request {
            MessageRequest::Begin(start, format) => {
                let line = SavedMatch::by_message(desk.roster.active().id(), start, format);
                desk.keep(line.clone());
                desk.open(line.latest().id());
            }
            MessageRequest::Receive(letters) => desk.receive(letters),
            MessageRequest::Open(id) => {
                let latest = desk.library.get(id).map(|line| line.latest().id());
                latest.into_iter().for_each(|game| desk.open(game));
            }
            MessageRequest::Act(act) => desk.change(|line| line.act_by_message(act)),
            MessageRequest::Say(phrase) => desk.change(|line| line.say(phrase)),
            MessageRequest::Undo => desk.change(SavedMatch::undo_unsent),
            MessageRequest::PlayAgain => desk.play_again(),
            MessageRequest::Delete => desk.delete(),
        }
    }
}

/// Where the matches are, and the ways to show one.
#[derive(SystemParam)]
pub struct Desk<'w> {
    library: ResMut<'w, Library>,
    drafts: ResMut<'w, Drafts>,
    rooms: ResMut<'w, Rooms>,
    roster: Res<'w, Roster>,
    words: Res<'w, Words>,
    intents: MessageWriter<'w, Intent>,
    changes: MessageWriter<'w, ChangePlayer>,
    navigate: MessageWriter<'w, Navigate>,
    notices: MessageWriter<'w, Notice>,
}

impl Desk<'_> {
    fn opened(&mut self) -> Option<(GameId, SavedMatch)> {
        let game = self.drafts.by_message?;
        Some((game, self.library.get(game.line)?.clone()))
    }

    fn open(&mut self, game: GameId) {
        if let Some((left, _)) = self.opened().filter(|it| it.0 != game && it.1.is_blank()) {
            self.library.delete(left.line);
        }
        let owner = self.library.get(game.line).and_then(SavedMatch::owner);
        self.intents.write_batch(owner.map(Intent::SwitchPlayer));
        self.rooms.close();
        self.drafts.by_message = Some(game);
        self.navigate.write_batch(by_way_of_lobby(Some(Screen::Play)));
    }

    fn keep(&mut self, mut line: SavedMatch) {
        line.note_beginning(platform::today(), platform::now());
        self.library.update(&line);
    }

    fn change(&mut self, change: impl FnOnce(&mut SavedMatch)) {
        if let Some((_, mut line)) = self.opened() {
            change(&mut line);
            self.keep(line);
        }
    }

    fn play_again(&mut self) {
        let Some((shown, line)) = self.opened() else { return };
        let begun = line.game(shown.index + 1).map(|next| next.id()).or_else(|| {
            self.library.rematch_of(&line).and_then(|rematch| Some(rematch.game(0)?.id()))
        });
        let next = begun.or_else(|| {
            let next = line.played_again()?;
            let id = next.latest().id();
            self.keep(next);
            Some(id)
        });
        self.drafts.by_message = next.or(Some(shown));
    }

    fn delete(&mut self) {
        if let Some(open) = self.drafts.by_message.take() {
            self.library.delete(open.line);
            self.navigate.write_batch(by_way_of_lobby(None));
        }
    }

    /// A pasted conversation may hold several. It shows the last that is not old news.
    fn receive(&mut self, letters: Vec<Result<Letter, LetterError>>) {
        let (mut arrivals, mut fault) = (Vec::new(), None);
        for letter in letters {
            match letter {
                Ok(mut letter) => {
                    letter.names = letter.names.map(|name| Name::tidied(&name).as_str().into());
                    let (name, player) = (&letter.names[letter.from.index()], self.roster.active());
                    if letter.to != Recipient::Friend
                        && player.is_nameless()
                        && self.roster.called(name).is_none()
                    {
                        self.changes.write(ChangePlayer::Rename(player.id(), name.clone()));
                    }
                    let (date, order) = (platform::today(), platform::now());
                    arrivals.extend(self.library.receive(&letter, &self.roster, date, order));
                }
                Err(cause) => fault = Some(cause),
            }
        }
        arrivals.retain(|it| self.library.get(it.game.line).is_some());
        let shown = arrivals.into_iter().max_by_key(|it| match it.news {
            News::Old | News::Own => 0,
            News::Latest | News::Stray => 1,
            News::Differing => 2,
        });
        if let Some(Arrival { game, .. }) = shown {
            self.open(game);
        }
        let sentence = match fault {
            Some(LetterError::Damaged) => Some(self.words.get("message-damaged")),
            Some(LetterError::Newer) => Some(self.words.get("message-newer")),
            None => shown.and_then(|arrival| self.explain(arrival)),
        };
        self.notices.write_batch(sentence.map(Notice::Answer));
    }

    fn explain(&self, Arrival { game, news }: Arrival) -> Option<String> {
        let line = self.library.if_read(game.line)?;
        let id = match news {
            News::Latest => return None,
            News::Stray => "message-stray",
            News::Old if line.pending() == Some(Pending::NotSent) => "message-answered",
            News::Old => "message-old",
            News::Own => "message-own",
            News::Differing => "message-differing",
        };
        let [name, _] = line.latest().view(&self.roster).names;
        Some(say!(self.words, id, name = name))
    }
}
