//! The cards that open over the keypad.

use bevy::prelude::*;
use mancala_rules::NotationError;
use mancala_save::OwnRow;

use super::draft::{Draft, Edit, impossible};
use super::viewpoint::Viewpoint;
use crate::i18n::say;
use crate::navigation::{Dialog, Navigate};
use crate::screens::parts::refusal::bad_start;
use crate::screens::parts::{AddScreen, pick_game, pick_house_rules};
use crate::widgets::{
    Button, Canvas, choice, focus_next_field, heading, paragraph, remark, text_field,
};

/// Characters.
const LONGEST_ROW: usize = 80;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Rows), |mut commands: Commands| {
        commands.insert_resource(Rows::default())
    })
    .add_dialog(Dialog::Stones, show_more)
    .add_dialog(Dialog::Rows, show_rows);
}

/// What has been typed for the own row and for the other.
#[derive(Resource, Default)]
struct Rows {
    texts: [String; 2],
    /// Why they were refused.
    fault: Option<String>,
}

fn close_with(canvas: &Canvas, edit: Edit) {
    canvas.send(Navigate::Back);
    canvas.send(edit);
}

fn show_more(canvas: Canvas, draft: Res<Draft>) {
    let (words, own) = (canvas.words(), draft.viewpoint.own());
    canvas.dialog(&words.get("review-more"), |ui| {
        if Button::new(words.get("set-up-clear")).show(ui) {
            close_with(&canvas, Edit::Clear);
        }
        if Button::new(words.get("set-up-start")).show(ui) {
            close_with(&canvas, Edit::Start);
        }
        let (players, mut mover) = (draft.viewpoint.players(words), draft.stones.mover());
        let sides = [own, !own].map(|side| (side, players.name(side).to_owned()));
        choice(ui, &words.get("set-up-turn"), &mut mover, &sides);
        if mover != draft.stones.mover() {
            close_with(&canvas, Edit::Turn(mover));
        }
        heading(ui, &words.get("set-up-game"));
        if let Some(game) = pick_game(ui, words, draft.rules()) {
            close_with(&canvas, Edit::Rules(game));
        }
        if let Some(changed) = pick_house_rules(ui, words, draft.rules()) {
            canvas.send(Edit::Rules(changed));
        }
    });
}

fn show_rows(canvas: Canvas, draft: Res<Draft>, mut rows: ResMut<Rows>) {
    let (words, own, is_new) = (canvas.words(), draft.viewpoint.own(), rows.is_changed());
    let (Rows { texts, fault }, players) = (&mut *rows, draft.viewpoint.players(words));
    let order = match draft.viewpoint {
        Viewpoint::Analysis(_) => "sowing",
        Viewpoint::Elsewhere(OwnRow::Near) => "rightwards",
        Viewpoint::Elsewhere(_) => "downwards",
    };
    canvas.dialog(&words.get("count-rows"), |ui| {
        for (side, text) in [own, !own].into_iter().zip(&mut *texts) {
            remark(ui, players.name(side));
            if is_new && side == own {
                focus_next_field(ui);
            }
            text_field(ui, players.name(side), text, LONGEST_ROW);
        }
        fault.iter().for_each(|fault| paragraph(ui, fault));
        remark(ui, &say!(words, "count-rows-about", order = order));
        if Button::new(words.get("review-done")).default_action().show(ui) {
            match draft.read_rows(texts.each_ref().map(String::as_str)) {
                Ok(stones) => close_with(&canvas, Edit::Fill(stones)),
                Err(error @ NotationError::RowLength { side, .. }) => {
                    *fault = Some(format!("{}: {}", players.name(side), bad_start(words, &error)))
                }
                Err(error) => *fault = Some(impossible(words, &error)),
            }
        }
    });
}
