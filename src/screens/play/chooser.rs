//! Choosing what to play: the game, the players, the match and the house rules. It is all a draft
//! until Play is pressed.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_rules::Rules;
use mancala_save::{Choices, FirstMove, Kind, Opponent, Participant, Player, PlayerId, Settings};

use crate::flow::Flow;
use crate::game::{Intent, LocalMatch, Pick, Selection, person_starts, waiting};
use crate::i18n::Words;
use crate::library::Library;
use crate::navigation::{Navigate, Screen};
use crate::roster::Roster;
use crate::screens::parts::{
    AddScreen, WantsNewGame, far_away_row, house_rules_fold, pick_clock, pick_format, pick_game,
    pick_house_rules, pick_opponent, pick_player, random_start_switch, type_name,
};
use crate::settings::{ChangeSettings, Preferences};
use crate::widgets::{
    Button, Canvas, GAP, Row, Tile, WIDE_PAGE, choice, heading, remark, scroll, split_off_bar,
    two_columns,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Chooser), enter)
        .add_systems(Update, show_what_waits.in_set(Flow::Present))
        .add_screen(Screen::Chooser, show);
}

#[derive(Component)]
struct Draft {
    selection: Selection,
    face_to_face: bool,
    /// The game and the player whose unfinished match has been looked for.
    looked_at: Option<(Rules, Option<PlayerId>)>,
}

fn enter(
    local: Res<LocalMatch>,
    roster: Res<Roster>,
    preferences: Res<Preferences>,
    wants_new_game: Option<Res<WantsNewGame>>,
    mut commands: Commands,
) {
    commands.remove_resource::<WantsNewGame>();
    let player = roster.active();
    let mut selection = Selection {
        game: local.play().rules().standard(),
        choices: Choices::default(),
        near: Pick::of(Some(player.id())),
        friend: Pick::default(),
        is_touched: false,
        is_new: wants_new_game.is_some(),
    };
    take_choices_of(player, &roster, &mut selection);
    let draft = Draft { selection, face_to_face: preferences.face_to_face, looked_at: None };
    commands.spawn((draft, DespawnOnExit(Screen::Chooser)));
}

fn take_choices_of(player: &Player, roster: &Roster, selection: &mut Selection) {
    let friend = roster.players().map(Player::id).find(|&id| Some(id) == player.choices.friend);
    (selection.choices, selection.friend) = (player.choices.clone(), Pick::of(friend));
}

/// Until anything else is picked, Play goes on with an unfinished match, so its opponent is shown.
fn show_what_waits(
    mut draft: Single<&mut Draft>,
    local: Res<LocalMatch>,
    roster: Res<Roster>,
    mut library: ResMut<Library>,
) {
    let Draft { selection, looked_at, .. } = &mut **draft;
    let key = (selection.game, selection.near.player);
    if looked_at.replace(key) == Some(key) || selection.is_touched || selection.is_new {
        return;
    }
    let Some(player) = selection.near.player.and_then(|id| roster.get(id)) else { return };
    let Some(waiting) = waiting(selection.game, player, &local, &mut library) else { return };
    selection.choices.set_opponent(waiting.opponent());
    if waiting.opponent() == Opponent::Friend {
        let mut players = waiting.players().iter().filter_map(Participant::player);
        selection.friend = Pick::of(players.find(|&id| id != player.id()));
    }
}

fn show(
    canvas: Canvas,
    mut draft: Single<&mut Draft>,
    local: Res<LocalMatch>,
    roster: Res<Roster>,
    preferences: Res<Preferences>,
) {
    let words = canvas.words();
    let is_new = draft.selection.is_new;
    let title = words.get(if is_new { "new-game" } else { "games-title" });
    let (mut ui, body) = canvas.titled(&title, WIDE_PAGE);
    let (list, bar) = split_off_bar(&ui, body);
    // Enter ends a name, with more still to choose below it.
    let play = Button::new(words.get("play"));
    let play =
        if ui.ctx().text_edit_focused() { play.primary(true) } else { play.default_action() };
    scroll(&mut ui, list, |ui| {
        if is_new && local.has_begun() && local.is_resumable() {
            remark(ui, &words.get("new-game-leaves"));
        }
        if let Kind::Practice { interrupts: Some(waiting) } = *local.kind()
            && is_new
            && Button::new(words.get("new-game-back-to-match")).show(ui)
        {
            canvas.send(Intent::Resume(waiting));
            canvas.send(Navigate::Home);
        }
        draft.edit(ui, &canvas, &roster);
    });
    if play.put(&ui, bar) {
        canvas.send(ChangeSettings(Settings {
            face_to_face: draft.face_to_face,
            ..preferences.clone()
        }));
        canvas.send(Intent::Choose(draft.selection.clone().into()));
        canvas.send(Navigate::Home);
    }
}

impl Draft {
    fn edit(&mut self, ui: &mut Ui, canvas: &Canvas, roster: &Roster) {
        let (words, before) = (canvas.words(), self.selection.clone());
        let Selection { game, choices, near, friend, is_touched, .. } = &mut self.selection;
        two_columns(
            ui,
            |ui| *game = pick_game(ui, words, *game).unwrap_or(*game),
            |ui| {
                heading(ui, &words.get("opponent-title"));
                if let Some(picked) = pick_opponent(ui, words, choices.opponent()) {
                    choices.set_opponent(picked);
                    *is_touched = true;
                }
                far_away_row(ui, canvas, before.game);
            },
        );
        let has_friend = choices.opponent() == Opponent::Friend;
        two_columns(
            ui,
            |ui| {
                pick_near(ui, canvas, roster, near, has_friend);
                if has_friend {
                    pick_friend(ui, canvas, roster, friend, near.player);
                    ui.add_space(GAP);
                    let row =
                        Row::new(words.get("face-to-face")).detail(words.get("face-to-face-about"));
                    row.switch(ui, &mut self.face_to_face);
                }
            },
            |ui| {
                pick_format(ui, words, &mut choices.format);
                pick_clock(ui, words, &mut choices.clock);
            },
        );
        edit_house_rules(ui, words, *game, choices);
        let has_new_player = near.player != before.near.player;
        // Two friends who change places stay two friends.
        if has_new_player && near.player.is_some() && near.player == friend.player {
            *friend = Pick::of(before.near.player);
        }
        *is_touched |= *choices != before.choices
            || has_friend && (has_new_player || *friend != before.friend);
        if let Some(player) = near.player.and_then(|id| roster.get(id))
            && has_new_player
            && !*is_touched
        {
            take_choices_of(player, roster, &mut self.selection);
        }
    }
}

/// Someone who is alone at the device, and has a name, is asked nothing.
fn pick_near(ui: &mut Ui, canvas: &Canvas, roster: &Roster, near: &mut Pick, has_friend: bool) {
    let words = canvas.words();
    let is_named = !roster.active().is_nameless();
    if roster.is_shared() || is_named && has_friend {
        heading(ui, &words.get("players-question"));
        ui.push_id("near", |ui| pick_seat(ui, words, roster, near, None));
    } else if !is_named {
        heading(ui, &words.get("names"));
    }
    if near.player.and_then(|id| roster.get(id)).is_none_or(Player::is_nameless) {
        type_name(ui, canvas, "name-yours", &mut near.name);
    }
}

fn pick_friend(
    ui: &mut Ui,
    canvas: &Canvas,
    roster: &Roster,
    friend: &mut Pick,
    near: Option<PlayerId>,
) {
    let words = canvas.words();
    if roster.players().any(|player| Some(player.id()) != near) {
        heading(ui, &words.get("players-friend"));
        ui.push_id("friend", |ui| pick_seat(ui, words, roster, friend, near));
    }
    if friend.player.and_then(|id| roster.get(id)).is_none_or(Player::is_nameless) {
        type_name(ui, canvas, "name-friend", &mut friend.name);
    }
}

fn pick_seat(
    ui: &mut Ui,
    words: &Words,
    roster: &Roster,
    pick: &mut Pick,
    taken: Option<PlayerId>,
) {
    let players = roster.players().filter(|player| Some(player.id()) != taken);
    let other = Tile::new(words.get("players-someone-else")).option(pick.player.is_none());
    let picked = pick_player(ui, words, roster, players, pick.player, other);
    if let Some(player) = picked.filter(|&player| player != pick.player) {
        *pick = Pick::of(player);
    }
}

fn edit_house_rules(ui: &mut Ui, words: &Words, game: Rules, choices: &mut Choices) {
    let rules = choices.rules(game);
    if !house_rules_fold(ui, words, rules, choices.random_start) {
        return;
    }
    if let Some(changed) = pick_house_rules(ui, words, rules) {
        choices.set_rules(changed);
    }
    random_start_switch(ui, words, rules, &mut choices.random_start);
    let options = [
        (FirstMove::Alternate, "first-alternate"),
        (FirstMove::Near, "first-near"),
        (FirstMove::Far, "first-far"),
        (FirstMove::Coin, "first-coin"),
    ];
    let options = options.map(|(option, id)| (option, words.get(id)));
    choice(ui, &words.get("first-move"), &mut choices.first_move, &options);
    if choices.first_move == FirstMove::Alternate && person_starts(rules, choices.opponent()) {
        remark(ui, &words.get("first-is-yours"));
    }
}
