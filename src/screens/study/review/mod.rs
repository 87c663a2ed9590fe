//! The analysis board: a game with its variations, what the engine makes of them, and the ways to
//! take it elsewhere.

mod action;
mod drills;
mod engine;
mod frame;
mod graph;
mod handlers;
mod keys;
mod list;
mod notes;
mod play_on;
mod played_next;
mod scene;
mod share;
mod sheets;
mod study;
mod summary;
mod view;

use bevy::prelude::*;
use mancala_records::Scoresheet;
use mancala_rules::Game;

use self::action::Action;
use self::engine::Engine;
use self::played_next::PlayedNext;
use self::scene::StudyBoard;
use self::study::Study;
use crate::animation::Target;
use crate::board::board;
use crate::flow::{AddRequest, Flow};
use crate::game::{CurrentGame, Intent};
use crate::i18n::Words;
use crate::library::{Drafts, Library};
use crate::navigation::{Dialog, Screen};

use crate::roster::Roster;
use crate::saving::OnceStored;
use crate::screens::parts::{AddScreen, Subject};
use crate::settings::Preferences;
use crate::widgets::{Notice, Typing};

pub fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Review);
    let input = (
        handlers::handle_moves,
        handlers::handle_changes,
        handlers::handle_exits,
        share::hand_over,
    );
    let follow = (present, engine::follow, played_next::follow);
    app.add_request::<Action>()
        .init_resource::<Engine>()
        .init_resource::<PlayedNext>()
        .add_systems(OnEnter(Screen::Review), enter)
        .add_systems(OnExit(Screen::Review), engine::rest)
        .add_systems(PreUpdate, input.chain().run_if(is_open.clone()).in_set(Flow::Input))
        .add_systems(PreUpdate, store.run_if(resource_exists::<Study>).in_set(Flow::Game))
        .add_systems(Update, follow.run_if(is_open.clone()).in_set(Flow::Present))
        .add_screen(Screen::Review, view::show)
        .add_dialog(Dialog::Analysis, sheets::show.run_if(is_open));
}

/// The study outlives the screen, so it is as it was left when a page over it closes.
fn enter(
    subject: Res<Subject>,
    earlier: Option<Res<Study>>,
    current: Res<CurrentGame>,
    preferences: Res<Preferences>,
    roster: Res<Roster>,
    mut library: ResMut<Library>,
    mut engine: ResMut<Engine>,
    mut intents: MessageWriter<Intent>,
    mut commands: Commands,
) {
    let study = match (earlier.as_deref(), &*subject) {
        (Some(study), _) if !subject.is_changed() => study.clone(),
        (_, Subject::Game(game, moves)) => Study::of_game((**game).clone(), *moves, &mut library),
        (_, Subject::Record(sheet, moves)) => {
            Study::of_record(sheet, *moves, &mut library, &roster)
        }
        (_, &Subject::Position(position, near)) => {
            let sheet = Scoresheet::new(Game::new(position));
            let mut study = Study::of_record(&sheet, 0, &mut library, &roster);
            study.flipped = near != study.saved().near;
            study
        }
    };
    let studied = study.saved();
    let is_on_board = current.is_in_progress()
        && current.ending().is_none()
        && studied.game.position() == current.game.position();
    let is_in_play = is_on_board || !studied.is_record() && studied.ending().is_none();
    engine.withhold(is_in_play && !preferences.hint_and_undo);
    if is_on_board && preferences.hint_and_undo {
        intents.write(Intent::NoteHint);
    }
    commands.spawn((board(&study.game()), StudyBoard, DespawnOnExit(Screen::Review)));
    commands.insert_resource(study);
}

/// A step forward is sown, and any other change rearranges the stones.
fn present(study: Res<Study>, mut target: Single<&mut Target, With<StudyBoard>>) {
    if study.is_changed()
        && let game = study.game()
        && game != *target.game()
    {
        let is_next = game.moves().len() == target.game().moves().len() + 1;
        **target = if is_next { Target::sown(game) } else { Target::rearranged(game) };
    }
}

/// A comment is stored when typing pauses, and any other change at once.
fn store(
    mut actions: MessageReader<Action>,
    mut study: ResMut<Study>,
    mut library: ResMut<Library>,
    mut drafts: ResMut<Drafts>,
    typing: Res<Typing>,
    words: Res<Words>,
    mut promises: MessageWriter<OnceStored>,
    mut notices: MessageWriter<Notice>,
) {
    let stored = if actions.read().filter(|&action| *action == Action::Keep).count() > 0 {
        study.keep(&mut library).map(|merged| {
            promises.write(OnceStored::kept(merged));
        })
    } else if study.awaits_storing() && !typing.0 {
        drafts.latest = (!study.is_kept()).then_some(study.saved().id).or(drafts.latest);
        study.store(&mut library)
    } else {
        if library.is_changed() {
            study.bypass_change_detection().follow(library.bypass_change_detection());
        }
        Ok(())
    };
    if stored.is_err() {
        notices.write(Notice::Answer(words.get("library-no-room")));
    }
}
