//! Follows a link to a turn or to an analysis, however it reached the app.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use mancala_records::Letter;

use super::{OpenScreen, sharing};
use crate::flow::{Flow, Layer};
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::platform::{Invited, Launch};
use crate::seats::message::MessageRequest;
use crate::widgets::{Canvas, Notice, pasted};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, follow_page)
        .add_systems(Update, follow_opened.in_set(Flow::Present))
        .add_systems(EguiPrimaryContextPass, take_pasted_turn.in_set(Layer::Screen));
}

#[derive(SystemParam)]
pub struct Links<'w> {
    words: Res<'w, Words>,
    turns: MessageWriter<'w, MessageRequest>,
    screens: MessageWriter<'w, OpenScreen>,
    notices: MessageWriter<'w, Notice>,
}

impl Links<'_> {
    /// Returns whether `text` has a turn in it, sound or not.
    pub fn follow_turn(&mut self, text: &str) -> bool {
        self.turns.write_batch(turns_in(text)).len() > 0
    }

    /// Returns whether `text` is a link to an analysis, sound or not.
    pub fn follow_analysis(&mut self, text: &str) -> bool {
        sharing::read(&self.words, text).map(|opened| self.open(opened)).is_some()
    }

    pub fn open(&mut self, opened: Result<OpenScreen, String>) {
        match opened {
            Ok(screen) => drop(self.screens.write(screen)),
            Err(why) => drop(self.notices.write(Notice::Answer(why))),
        }
    }

    fn follow(&mut self, link: &str) {
        if !self.follow_turn(link) {
            self.follow_analysis(link);
        }
    }
}

fn turns_in(text: &str) -> Option<MessageRequest> {
    Some(Letter::find_all(text)).filter(|found| !found.is_empty()).map(MessageRequest::Receive)
}

fn follow_page(launch: Res<Launch>, mut links: Links) {
    launch.page.iter().for_each(|page| links.follow(page));
}

fn follow_opened(mut opened: MessageReader<Invited>, mut links: Links) {
    opened.read().for_each(|Invited(link)| links.follow(link));
}

/// The keyboard pastes a turn on any screen. Those that take any paste deliver it themselves.
fn take_pasted_turn(canvas: Canvas, screen: Res<State<Screen>>) {
    if !matches!(screen.get(), Screen::OpenRecord | Screen::Review | Screen::Lobby)
        && let Some(request) = pasted(&canvas.screen("paste")).as_deref().and_then(turns_in)
    {
        canvas.send(request);
    }
}
