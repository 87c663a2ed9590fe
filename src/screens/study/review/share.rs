//! Taking the game or the position out of the app, and bringing another in.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use mancala_records::{RecordFormat, write_position};
use mancala_rules::Side;
use mancala_save::promoted;

use super::action::{Action, Export};
use super::study::Study;
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::platform::{Launch, PlatformRequest};
use crate::screens::parts::sharing;
use crate::widgets::{Button, Canvas, Icon};

/// `copied` is what the clipboard has just taken. Returns what is to be exported.
pub fn show(
    ui: &mut Ui,
    canvas: &Canvas,
    study: &Study,
    has_site: bool,
    copied: Option<Export>,
) -> Option<Export> {
    let words = canvas.words();
    let mut chosen = None;
    let mut offer = |export, label| {
        let button = if copied == Some(export) && !matches!(export, Export::File(_)) {
            Button::new(words.get("share-copied")).icon(Icon::Tick)
        } else {
            Button::new(label)
        };
        if button.show(ui) {
            chosen = Some(export);
        }
    };
    offer(Export::Position, words.get("share-position"));
    if has_site {
        offer(Export::Link, words.get("share-link"));
    }
    offer(Export::Record, words.get("share-record"));
    offer(Export::File(RecordFormat::Own), words.get("share-file"));
    if let Some(format) = RecordFormat::of_peers(study.position().rules()) {
        let extension = format.extension().to_uppercase();
        offer(Export::File(format), say!(words, "share-file-as", format = extension));
    }
    if Button::new(words.get("share-paste")).show(ui) {
        canvas.send(Navigate::Back);
        canvas.send(PlatformRequest::Paste);
    }
    chosen
}

pub fn hand_over(
    mut actions: MessageReader<Action>,
    mut requests: MessageWriter<PlatformRequest>,
    study: Res<Study>,
    launch: Res<Launch>,
) {
    for action in actions.read() {
        if let Action::Export(export) = *action
            && let Some(request) = request(export, &study, &launch)
        {
            requests.write(request);
        }
    }
}

fn request(export: Export, study: &Study, launch: &Launch) -> Option<PlatformRequest> {
    let (saved, tree) = (study.saved(), study.tree());
    let sheet = || promoted(saved.scoresheet(tree.clone()));
    Some(match export {
        Export::Position => PlatformRequest::Copy(write_position(study.game().position())),
        Export::Link => {
            let line = tree.game_to(tree.end_of(study.node()));
            let names = Side::BOTH.map(|side| saved.names[usize::from(side != saved.near)].clone());
            let moves = tree.ply(study.node());
            PlatformRequest::Copy(sharing::link(&launch.site()?, &line, &names, moves))
        }
        Export::Record => PlatformRequest::Copy(sheet().to_string()),
        Export::File(format) => {
            PlatformRequest::Save { name: saved.file_name(format), text: sheet().write(format)? }
        }
    })
}
