//! Choosing the game and the terms for a match by message, a room or a tournament.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_play::{Format, Terms};
use mancala_rules::Rules;
use mancala_tournament::{System, Tournament};

use crate::game::{CurrentGame, start_of};
use crate::i18n::Words;
use crate::navigation::Screen;
use crate::roster::{Chosen, Roster};
use crate::screens::parts::{
    AddScreen, FarAwayGame, house_rules_fold, length_in_words, name_field, pick_clock, pick_format,
    pick_game, pick_house_rules, random_start_switch,
};
use crate::seats::message::MessageRequest;
use crate::seats::online::{OfflineRequest, Plan, RoomRequest, Rooms};
use crate::widgets::{
    Button, Canvas, GAP, PAGE_WIDTH, Row, choice, remark, scroll, split_off_bar, text_field,
};

pub fn plugin(app: &mut App) {
    for screen in [Screen::NewByMessage, Screen::NewRoom, Screen::HostRoom, Screen::NewTournament] {
        app.add_systems(OnEnter(screen), enter).add_screen(screen, show);
    }
}

fn enter(
    screen: Res<State<Screen>>,
    current: Res<CurrentGame>,
    chosen: Chosen,
    rooms: Res<Rooms>,
    roster: Res<Roster>,
    far_away: Option<Res<FarAwayGame>>,
    mut commands: Commands,
) {
    let screen = *screen.get();
    let venue = match screen {
        Screen::NewByMessage => Venue::ByMessage,
        Screen::HostRoom => Venue::Hosted,
        _ => Venue::all(&rooms)[0],
    };
    let wanted = far_away.filter(|_| venue == Venue::ByMessage).map(|game| game.0);
    let draft = Draft {
        rules: chosen.rules(wanted.unwrap_or(current.game.rules())),
        asks_name: roster.active().is_nameless(),
        friend_starts: false,
        random_start: chosen.random_start,
        terms: Terms::default(),
        venue,
        tournament: (screen == Screen::NewTournament).then_some(System::Swiss),
        title: String::new(),
    };
    commands.spawn((draft, DespawnOnExit(screen)));
}

#[derive(Component)]
struct Draft {
    rules: Rules,
    asks_name: bool,
    friend_starts: bool,
    random_start: bool,
    terms: Terms,
    venue: Venue,
    tournament: Option<System>,
    title: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Venue {
    ByMessage,
    Server,
    Hosted,
    WoodenBoards,
}

impl Venue {
    /// Those that a tournament can have.
    fn all(rooms: &Rooms) -> Vec<Venue> {
        let online =
            [rooms.server().map(|_| Venue::Server), rooms.can_host().then_some(Venue::Hosted)];
        online.into_iter().flatten().chain([Venue::WoodenBoards]).collect()
    }

    fn id(self) -> &'static str {
        match self {
            Venue::ByMessage => "by-message",
            Venue::Server => "venue-server",
            Venue::Hosted => "venue-hosted",
            Venue::WoodenBoards => "venue-boards",
        }
    }
}

impl Draft {
    fn edit_tournament(&mut self, ui: &mut Ui, words: &Words, rooms: &Rooms) {
        if self.tournament.is_none() {
            return;
        }
        text_field(ui, &words.get("tournament-title"), &mut self.title, Tournament::LONGEST_TITLE);
        self.school_form(ui, words);
        let Some(system) = &mut self.tournament else { return };
        let venues =
            Vec::from_iter(Venue::all(rooms).into_iter().map(|it| (it, words.get(it.id()))));
        choice(ui, &words.get("venue"), &mut self.venue, &venues);
        remark(ui, &words.get(&format!("{}-about", self.venue.id())));
        let systems = [(System::Swiss, "system-swiss"), (System::AllPlayAll, "system-all")];
        choice(ui, &words.get("system"), system, &systems.map(|(it, id)| (it, words.get(id))));
        let about = match system {
            System::Swiss => "system-swiss-about",
            System::AllPlayAll => "system-all-about",
        };
        remark(ui, &words.get(about));
    }

    fn school_form(&mut self, ui: &mut Ui, words: &Words) {
        let school = ("mangala".parse().expect("a game's name"), Format::Sets(5));
        let was_on = (self.rules, self.terms.format) == school;
        let mut is_on = was_on;
        Row::new(words.get("school-form"))
            .detail(words.get("school-form-about"))
            .switch(ui, &mut is_on);
        match (was_on, is_on) {
            (false, true) => (self.rules, self.terms.format) = school,
            (true, false) => self.terms.format = Format::Single,
            _ => {}
        }
    }

    fn edit_game(&mut self, ui: &mut Ui, words: &Words, chosen: &Chosen) {
        let game = pick_game(ui, words, self.rules).map(|game| chosen.rules(game));
        self.rules = game.unwrap_or(self.rules);
        if self.tournament.is_some() || self.terms_fold(ui, words) {
            self.edit_terms(ui, words);
        }
        if house_rules_fold(ui, words, self.rules, self.random_start) {
            self.rules = pick_house_rules(ui, words, self.rules).unwrap_or(self.rules);
            random_start_switch(ui, words, self.rules, &mut self.random_start);
        }
    }

    /// Returns whether it is open.
    fn terms_fold(&self, ui: &mut Ui, words: &Words) -> bool {
        let id =
            if self.venue == Venue::ByMessage { "longer-match" } else { "longer-match-or-clock" };
        ui.add_space(GAP);
        Row::new(words.get(id)).detail(length_in_words(words, self.terms)).fold(ui)
    }

    /// A match by message has no clock, and begins with the move that invites the friend.
    fn edit_terms(&mut self, ui: &mut Ui, words: &Words) {
        pick_format(ui, words, &mut self.terms.format);
        if self.venue == Venue::ByMessage {
            return;
        }
        pick_clock(ui, words, &mut self.terms.clock);
        if self.tournament.is_none() {
            let starters = [(false, "first-near"), (true, "online-friend")];
            let starters = starters.map(|(option, id)| (option, words.get(id)));
            choice(ui, &words.get("first-move"), &mut self.friend_starts, &starters);
        }
    }
}

fn show(
    canvas: Canvas,
    mut draft: Single<&mut Draft>,
    chosen: Chosen,
    rooms: Res<Rooms>,
    roster: Res<Roster>,
) {
    let words = canvas.words();
    let (title, onward) = match (draft.tournament, draft.venue) {
        (Some(_), _) => ("tournament-new", "tournament-open"),
        (None, Venue::ByMessage) => ("message-title", "play"),
        (None, Venue::Hosted) => ("online-host", "online-open-room"),
        (None, _) => ("online-create", "online-open-room"),
    };
    let (mut ui, body) = canvas.titled(&words.get(title), PAGE_WIDTH);
    // The button stays in sight, since most players change nothing.
    let (list, foot) = split_off_bar(&ui, body);
    scroll(&mut ui, list, |ui| {
        draft.edit_tournament(ui, words, &rooms);
        if draft.venue == Venue::ByMessage && draft.asks_name {
            name_field(ui, &canvas, roster.active());
            ui.add_space(GAP);
        } else if title == "online-host" {
            remark(ui, &words.get("online-keep-open"));
        }
        if draft.venue != Venue::WoodenBoards {
            draft.edit_game(ui, words, &chosen);
        }
    });
    if !Button::new(words.get(onward)).default_action().put(&ui, foot) {
        return;
    }
    if let (Some(system), Venue::WoodenBoards) = (draft.tournament, draft.venue) {
        let sets = draft.terms.format.sets();
        canvas.send(OfflineRequest::New { system, sets, title: draft.title.clone() });
        return;
    }
    let start = start_of(draft.rules, draft.random_start, &mut rand::rng());
    if draft.venue == Venue::ByMessage {
        return canvas.send(MessageRequest::Begin(start, draft.terms.format));
    }
    canvas.send(RoomRequest::Create(Plan {
        start: if draft.friend_starts { start.turned() } else { start },
        terms: draft.terms,
        tournament: draft.tournament,
        title: draft.title.clone(),
        hosted: draft.venue == Venue::Hosted,
    }));
}
