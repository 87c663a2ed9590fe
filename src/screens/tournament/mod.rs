//! A tournament's page: on a server or on wooden boards, for its organiser or a player, and on a
//! phone or a projector.

mod boards;
mod door;
mod sheets;
mod table;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, UiBuilder};
use mancala_client::Status;
use mancala_contest::{EntrantId, Order, Round, Tournament};
use mancala_protocol::{Action, TournamentView};

use self::sheets::Sheet;
use super::parts::{AddScreen, more_button, terms_in_words};
use crate::flow::Flow;
use crate::i18n::{Words, say};
use crate::navigation::{Dialog, Navigate, Screen};
use crate::platform::{Delivery, PlatformRequest};
use crate::seats::online::{OfflineRequest, OpenBoards, RoomId, RoomRequest, Rooms, SavedRoom};
use crate::settings::Preferences;
use crate::widgets::{
    Button, Canvas, Crowded, Look, Text, Type, announce, centred, scroll, split_off_bar,
};

/// From this width, at the usual text size, the standings stand beside the boards.
const TWO_COLUMNS: f32 = 760.0;
/// More players than this do not fit a projector at the usual scale.
const CROWD: usize = 14;

pub fn plugin(app: &mut App) {
    for screen in [Screen::Tournament, Screen::OfflineTournament] {
        let enter = move |mut commands: Commands| {
            commands.spawn((Page::default(), DespawnOnExit(screen)));
        };
        app.add_systems(OnEnter(screen), enter).add_screen(screen, show);
    }
    app.add_dialog(Dialog::Tournament, sheets::show)
        .add_systems(Update, make_room.in_set(Flow::Present));
}

fn make_room(sources: Sources, mut crowded: ResMut<Crowded>) {
    let is_shown = matches!(sources.screen.get(), Screen::Tournament | Screen::OfflineTournament);
    let desk = sources.desk().filter(|it| is_shown && !it.tournament.rounds().is_empty());
    crowded.0 = desk.is_some_and(|it| it.tournament.players().count() > CROWD);
}

#[derive(Component, Default)]
struct Page {
    /// The number of an earlier round that is on show.
    looking_back: Option<usize>,
    typed_names: String,
    sheet: Sheet,
}

/// All that the parts of the page read.
struct Desk<'a> {
    words: &'a Words,
    preferences: &'a Preferences,
    tournament: &'a Tournament,
    /// `None` on wooden boards.
    online: Option<Online<'a>>,
}

struct Online<'a> {
    rooms: &'a Rooms,
    room: &'a SavedRoom,
    bulletin: &'a TournamentView,
    boards: &'a OpenBoards,
}

#[derive(Clone)]
enum Pressed {
    Obey(Order),
    Enter(String),
    Sheet(Sheet),
    GoToBoard(RoomId),
    Export,
    Platform(PlatformRequest),
    /// Deletes it, closes it or withdraws from it.
    Leave,
}

#[derive(SystemParam)]
struct Sources<'w> {
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    rooms: Res<'w, Rooms>,
    boards: Res<'w, OpenBoards>,
    screen: Res<'w, State<Screen>>,
}

impl Sources<'_> {
    fn desk(&self) -> Option<Desk<'_>> {
        let (words, preferences, rooms) = (&*self.words, &*self.preferences, &*self.rooms);
        if *self.screen == Screen::OfflineTournament {
            let tournament = &rooms.classes().first()?.tournament;
            return Some(Desk { words, preferences, tournament, online: None });
        }
        let room = rooms.opened()?;
        let bulletin = room.ticket.bulletin()?;
        let online = Some(Online { rooms, room, bulletin, boards: &self.boards });
        Some(Desk { words, preferences, tournament: &bulletin.tournament, online })
    }
}

#[derive(SystemParam)]
struct Outlets<'w> {
    rooms: MessageWriter<'w, RoomRequest>,
    classes: MessageWriter<'w, OfflineRequest>,
    platform: MessageWriter<'w, PlatformRequest>,
    navigate: MessageWriter<'w, Navigate>,
}

impl Outlets<'_> {
    fn send(&mut self, pressed: Pressed, desk: &Desk, page: &mut Page) {
        match (pressed, desk.online.is_some()) {
            (Pressed::Obey(order), true) => {
                _ = self.rooms.write(RoomRequest::Act(Action::Organise { order }))
            }
            (Pressed::Obey(order), false) => _ = self.classes.write(OfflineRequest::Obey(order)),
            (Pressed::Leave, true) => _ = self.rooms.write(RoomRequest::Leave(None)),
            (Pressed::Leave, false) => _ = self.classes.write(OfflineRequest::Delete),
            (Pressed::Enter(names), _) => _ = self.classes.write(OfflineRequest::Enter(names)),
            (Pressed::GoToBoard(id), _) => _ = self.rooms.write(RoomRequest::Open(id)),
            (Pressed::Platform(request), _) => _ = self.platform.write(request),
            (Pressed::Export, _) => {
                let text = desk.tournament.to_csv(table::COLUMNS.map(|id| desk.words.get(id)));
                self.platform.write(PlatformRequest::save_dated("tournament", "csv", text));
            }
            (Pressed::Sheet(sheet), _) => {
                page.sheet = sheet;
                self.navigate.write(Navigate::Ask(Dialog::Tournament));
            }
        }
    }
}

fn show(
    (mut canvas, sources, mut page): (Canvas, Sources, Single<&mut Page>),
    (mut outlets, mut deliveries): (Outlets, MessageReader<Delivery>),
) {
    let Some(desk) = sources.desk() else { return };
    let (mut ui, body) = canvas.titled(&desk.words.get("tournament"), f32::INFINITY);
    let mut pressed = more_button(&ui, desk.words, body).then_some(Pressed::Sheet(Sheet::More));
    let mut room = body;
    if let Some((button, next)) = desk.next_step() {
        let bar;
        (room, bar) = split_off_bar(&ui, body);
        pressed = pressed.or(button.primary(true).put(&ui, bar).then_some(next));
    }

    let has_begun = !desk.tournament.rounds().is_empty();
    let mut main = |ui: &mut Ui, height: f32| {
        let entered = door::show(ui, &desk, &mut page.typed_names);
        entered.or(has_begun
            .then(|| boards::show(ui, &desk, &mut page.looking_back, height))
            .flatten())
    };
    let mut chosen = None;
    if room.width() >= TWO_COLUMNS * Look::of(&ui).text_scale {
        let (left, right) = room.split_left_right_at_fraction(table::share_left(&desk, room));
        let column = |ui: &mut Ui, name: &str, rect: Rect| {
            ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
        };
        scroll(&mut column(&mut ui, "main", left), left, |ui| {
            desk.tell_how_it_stands(ui);
            chosen = main(ui, left.height());
        });
        scroll(&mut column(&mut ui, "table", right), right, |ui| {
            table::show(ui, &desk, right.height())
        });
    } else {
        scroll(&mut ui, room, |ui| {
            desk.tell_how_it_stands(ui);
            // The boards are the organiser's work, and a player looks for their place.
            let is_table_first = desk.you().is_some() || desk.tournament.is_finished();
            for is_table in [is_table_first, !is_table_first] {
                match is_table {
                    true => table::show(ui, &desk, f32::INFINITY),
                    false => chosen = main(ui, 0.0),
                }
            }
        });
    }

    let pasted = deliveries.read().filter_map(|delivery| match delivery {
        Delivery::Text(bytes) => Some(Pressed::Enter(String::from_utf8_lossy(bytes).into())),
        _ => None,
    });
    let pasted = pasted.last().filter(|_| desk.online.is_none() && desk.tournament.is_open());
    if let Some(pressed) = pressed.or(chosen).or(pasted) {
        if matches!(pressed, Pressed::Obey(Order::StartRound(_))) {
            page.looking_back = None;
        }
        outlets.send(pressed, &desk, &mut page);
    }
}

impl Desk<'_> {
    /// `None` for the organiser.
    fn you(&self) -> Option<EntrantId> {
        self.online.as_ref()?.bulletin.you
    }

    fn name(&self, id: EntrantId) -> &str {
        self.tournament.entrant(id).map_or("", |entrant| &entrant.name)
    }

    /// The button that starts another round, unless this one is in play or nobody is left to pair.
    fn start_round(&self) -> (Button, Pressed) {
        let (rounds, words) = (self.tournament.rounds(), self.words);
        let can = rounds.iter().all(Round::is_over) && self.tournament.players().count() > 1;
        let label = say!(words, "tournament-start", round = rounds.len() + 1);
        (Button::new(label).enabled(can), Pressed::Obey(Order::StartRound(rounds.len() + 1)))
    }

    fn next_step(&self) -> Option<(Button, Pressed)> {
        let (tournament, button) = (self.tournament, |id| Button::new(self.words.get(id)));
        let rounds = tournament.rounds();
        if let Some(Online { rooms, room, .. }) =
            self.online.as_ref().filter(|_| self.you().is_some())
        {
            let board = rooms.board_in(room).filter(|_| !tournament.is_finished())?;
            return Some((button("tournament-your-board"), Pressed::GoToBoard(board.id)));
        }
        let is_played_out = rounds.len() >= tournament.planned_rounds().max(1)
            || !rounds.is_empty() && tournament.players().count() < 2;
        Some(match (tournament.is_finished(), is_played_out) {
            (true, _) => (button("tournament-export"), Pressed::Export),
            (false, true) => {
                let finish = button("tournament-finish").enabled(rounds.iter().all(Round::is_over));
                (finish, Pressed::Sheet(Sheet::Finish))
            }
            (false, false) => self.start_round(),
        })
    }

    fn tell_how_it_stands(&self, ui: &mut Ui) {
        let (look, headline) = (Look::of(ui), self.headline());
        announce(ui, "tournament", &headline);
        centred(ui, Text::new(headline, look.font(Type::Headline), look.accent_text));
        if let Some(Online { bulletin, .. }) = &self.online {
            let terms = terms_in_words(self.words, bulletin.start.rules(), bulletin.terms);
            centred(ui, Text::new(terms, look.font(Type::Small), look.soft_text));
        }
    }

    fn headline(&self) -> String {
        let Desk { words, tournament, .. } = *self;
        if let Some(Online { rooms, room, .. }) = &self.online
            && rooms.status() == Status::Reconnecting
        {
            let is_sent = room.ticket.is_settled();
            return words.get(if is_sent {
                "online-reconnecting"
            } else {
                "online-reconnecting-to-send"
            });
        }
        let is_removed = |you| tournament.entrant(you).is_some_and(|it| it.removed);
        let latest = tournament.rounds().last();
        match (latest, self.you()) {
            (Some(_), _) if tournament.is_finished() => {
                let leaders = tournament.standings().into_iter().filter(|line| line.place == 1);
                let names = Vec::from_iter(leaders.map(|line| line.name));
                let first = names[..names.len().min(3)].join(", ");
                say!(words, "tournament-won", names = first, count = names.len())
            }
            (None, _) if tournament.is_finished() => words.get("tournament-called-off"),
            (_, Some(you)) if is_removed(you) => words.get("tournament-removed"),
            (None, Some(you)) => say!(words, "tournament-entered", name = self.name(you)),
            (None, None) => say!(words, "tournament-players", count = tournament.players().count()),
            (Some(round), Some(you)) if round.byes.contains(&you) => {
                words.get("tournament-your-bye")
            }
            (Some(round), _) => {
                let boards = round.boards.iter().filter(|it| it.verdict().is_none()).count();
                say!(words, "tournament-in-play", boards = boards)
            }
        }
    }
}
