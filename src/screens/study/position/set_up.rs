//! Setting up a position for the analysis board.

use bevy::prelude::*;
use mancala_records::Scoresheet;
use mancala_rules::{Game, Position};
use mancala_save::SavedMatch;

use super::draft::Draft;
use super::entry::{Entry, draft_board};
use super::viewpoint::Viewpoint;
use crate::flow::{AddRequest, Flow};
use crate::library::{Drafts, Library};
use crate::navigation::{Navigate, Screen};
use crate::platform;
use crate::screens::parts::{AddScreen, OpenScreen, SetUpFrom};

pub fn plugin(app: &mut App) {
    app.add_request::<Analyse>()
        .add_systems(OnEnter(Screen::SetUp), enter)
        .add_systems(PreUpdate, store.in_set(Flow::Input))
        .add_screen(Screen::SetUp, show);
}

#[derive(Message)]
struct Analyse(Position);

/// Stones that were being set up, and have not been analysed, come first.
fn enter(from: Res<SetUpFrom>, drafts: Res<Drafts>, mut commands: Commands) {
    let (on_board, near) = (from.0.edit(), from.1);
    let mut draft = Draft::new(drafts.set_up().unwrap_or(on_board), Viewpoint::Analysis(near));
    draft.on_offer = Some(on_board).filter(|&it| it != draft.stones);
    commands.spawn(draft_board(&draft, Screen::SetUp));
    commands.insert_resource(draft);
}

fn store(
    mut requests: MessageReader<Analyse>,
    mut drafts: ResMut<Drafts>,
    mut library: ResMut<Library>,
) {
    for &Analyse(position) in requests.read() {
        let record = SavedMatch::of_record(&Scoresheet::new(Game::new(position)), platform::now());
        drafts.latest = Some(record.latest().id());
        library.merge([record.drafted(true).into()]);
        drafts.keep_set_up(None);
    }
}

fn show(mut entry: Entry) {
    let [title, onward] = ["set-up", "set-up-analyse"].map(|id| entry.canvas.words().get(id));
    let Some(position) = entry.show(&title, &onward) else { return };
    // The new position takes the place of the board that it was set up from.
    entry.canvas.send(Navigate::Back);
    entry.canvas.send(Navigate::Back);
    entry.canvas.send(Analyse(position));
    entry.canvas.send(OpenScreen::Position(position, entry.draft.viewpoint.own()));
}
