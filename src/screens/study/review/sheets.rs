//! The cards that open over the analysis board, so that the board itself stays calm.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use mancala_records::{Mark, Tree};
use mancala_save::Choices;

use super::action::{Action, Export, Topic};
use super::engine::Engine;
use super::play_on::{self, Terms};
use super::scene::Scene;
use super::study::Study;
use super::{keys, share};
use crate::navigation::Navigate;
use crate::platform::Launch;
use crate::roster::Roster;
use crate::screens::parts::Copied;
use crate::widgets::{
    Button, Canvas, GAP, Icon, Row, choice, focus_next_field, has_keys, text_field,
};

/// Characters.
const LONGEST_COMMENT: usize = 2000;
/// The field has one line, so it shows a comment's line breaks as this.
const LINE_BREAK: &str = "¶";
const MARKS: [Mark; 5] =
    [Mark::Good, Mark::Interesting, Mark::Dubious, Mark::Mistake, Mark::Blunder];

/// The card that is open, and what has been entered on it.
#[derive(Resource)]
pub struct Sheet {
    topic: Topic,
    comment: String,
    terms: Terms,
    exported: Option<Export>,
}

impl Sheet {
    pub fn new(topic: Topic, study: &Study, choices: &Choices) -> Sheet {
        let comment = study
            .tree()
            .comment(study.node())
            .replace('\n', LINE_BREAK)
            .replace(char::is_control, " ");
        Sheet { topic, comment, terms: Terms::new(study, choices), exported: None }
    }
}

pub fn show(
    canvas: Canvas,
    mut sheet: ResMut<Sheet>,
    study: Res<Study>,
    engine: Res<Engine>,
    roster: Res<Roster>,
    launch: Res<Launch>,
    copied: Res<Copied>,
) {
    let words = canvas.words();
    let scene = Scene::new(words, &study, &engine);
    let title = match sheet.topic {
        Topic::More => words.get("review-more"),
        Topic::Move => scene.title(),
        Topic::PlayOn => words.get("review-play-on"),
        Topic::Share => words.get("review-share"),
        Topic::Keys => words.get("review-keys"),
    };
    let is_new = sheet.is_changed();
    canvas.dialog(&title, |ui| {
        match sheet.topic {
            Topic::More => more(ui, &canvas, &scene),
            Topic::Move => this_move(ui, &canvas, &study, &mut sheet.comment, is_new),
            Topic::PlayOn => sheet.terms.show(ui, &canvas, &scene, &roster),
            Topic::Share => {
                let copied = sheet.exported.filter(|_| copied.0);
                let has_site = launch.site().is_some();
                if let Some(export) = share::show(ui, &canvas, &study, has_site, copied) {
                    sheet.exported = Some(export);
                    canvas.send(Action::Export(export));
                }
            }
            Topic::Keys => keys::explain(ui, words),
        }
        let needs_closing = matches!(sheet.topic, Topic::Move | Topic::Keys | Topic::Share);
        if needs_closing && Button::new(words.get("review-done")).default_action().show(ui) {
            canvas.send(Navigate::Back);
        }
    });
}

fn close_with(canvas: &Canvas, action: Action) {
    canvas.send(Navigate::Back);
    canvas.send(action);
}

fn more(ui: &mut Ui, canvas: &Canvas, Scene { words, study, engine, .. }: &Scene) {
    let row = |id| Row::new(words.get(id));
    let mut is_on = engine.is_on();
    if !engine.is_withheld() {
        row("review-engine").switch(ui, &mut is_on);
    }
    if is_on != engine.is_on() {
        close_with(canvas, Action::SwitchEngine);
    }
    if row("review-flip").marked(ui, Icon::Flip) {
        close_with(canvas, Action::Flip);
    }
    if row("review-edit").link(ui) {
        canvas.send(Action::Open(Topic::Move));
    }
    if play_on::is_possible(study) && row("review-play-on").link(ui) {
        canvas.send(Action::Open(Topic::PlayOn));
    }
    if study.last_step() > 0 && engine.is_on() && row("review-learn").link(ui) {
        close_with(canvas, Action::Learn);
    }
    if row("set-up").link(ui) {
        close_with(canvas, Action::SetUp);
    }
    if row("review-share").link(ui) {
        canvas.send(Action::Open(Topic::Share));
    }
    if !study.is_kept() && row("review-keep").marked(ui, Icon::Plus) {
        close_with(canvas, Action::Keep);
    }
    if has_keys(ui) && row("review-keys").link(ui) {
        canvas.send(Action::Open(Topic::Keys));
    }
}

fn this_move(ui: &mut Ui, canvas: &Canvas, study: &Study, comment: &mut String, is_new: bool) {
    let words = canvas.words();
    let (tree, node) = (study.tree(), study.node());
    if is_new {
        focus_next_field(ui);
    }
    let before = comment.clone();
    text_field(ui, &words.get("review-comment"), comment, LONGEST_COMMENT);
    if *comment != before {
        canvas.send(Action::Comment(comment.replace(LINE_BREAK, "\n")));
    }
    if node != Tree::ROOT {
        let mut options = vec![(None, "–".to_owned())];
        options.extend(MARKS.map(|mark| (Some(mark), mark.to_string())));
        let mut mark = tree.mark(node);
        choice(ui, &words.get("review-mark"), &mut mark, &options);
        if mark != tree.mark(node) {
            canvas.send(Action::Mark(mark));
        }
    }
    ui.add_space(GAP);
    let forks = tree
        .path(node)
        .into_iter()
        .filter(|&at| tree.parent(at).and_then(|it| tree.next(it)) != Some(at));
    let depth = forks.count();
    let button = |id| Button::new(words.get(id));
    if depth > 1 && button("review-promote").show(ui) {
        close_with(canvas, Action::Promote);
    }
    if depth > 0 && button("review-make-main").show(ui) {
        close_with(canvas, Action::MakeMain);
    }
    if !study.was_played(node) && button("review-delete").show(ui) {
        close_with(canvas, Action::Delete);
    }
}
