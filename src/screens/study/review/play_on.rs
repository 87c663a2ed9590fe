//! Playing on from the position on the board, as either side and against anyone.

use bevy_egui::egui::{Ui, vec2};
use mancala_rules::{Level, Side};
use mancala_save::{Choices, Opponent, Participant, Roster, SavedMatch};

use super::scene::Scene;
use super::study::Study;
use crate::game::Intent;
use crate::navigation::Navigate;
use crate::widgets::{Button, Canvas, GAP, Icon, Look, TOUCH, Text, Type, choice, heading, remark};

/// Play goes on from no later move than this, so that a page of such games can still be stored.
const LONGEST_GAME: usize = 5000;

pub fn is_possible(study: &Study) -> bool {
    study.turn().is_some() && study.tree().ply(study.node()) <= LONGEST_GAME
}

/// What the sheet has been set to.
#[derive(Clone, Copy)]
pub struct Terms {
    side: Side,
    level: Level,
}

impl Terms {
    /// One's own side of one's own game and its level. Else the side to move and the usual level.
    pub fn new(study: &Study, choices: &Choices) -> Terms {
        let saved = study.saved();
        let mover = study.turn().filter(|_| saved.opponent == Opponent::Friend);
        let level = saved.opponent.level().or(choices.computer().level());
        Terms { side: mover.unwrap_or(saved.near), level: level.unwrap_or(Level::HARD) }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &Canvas, scene: &Scene, roster: &Roster) {
        let Scene { words, study, players, .. } = scene;
        let sides = [players.near, !players.near].map(|side| (side, players.name(side).to_owned()));
        choice(ui, &words.get("play-on-side"), &mut self.side, &sides);
        heading(ui, &words.get("play-on-level"));
        self.pick_level(ui, scene);
        ui.add_space(GAP);
        let play = |opponent| {
            canvas.send(Intent::Start(practice(study, self.side, opponent, roster).into()));
            canvas.send(Navigate::Home);
        };
        if Button::new(words.get("play-on-computer")).default_action().show(ui) {
            play(Opponent::Computer(self.level));
        }
        if Button::new(words.get("play-on-friend")).show(ui) {
            play(Opponent::Friend);
        }
        remark(ui, &words.get("play-on-about"));
    }

    fn pick_level(&mut self, ui: &mut Ui, Scene { words, .. }: &Scene) {
        let look = Look::of(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TOUCH));
        let weaker = Button::symbol(Icon::Minus, words.get("play-on-weaker"));
        if weaker.put(ui, row.with_max_x(row.left() + TOUCH)) {
            self.level = self.level.weaker().unwrap_or(self.level);
        }
        let stronger = Button::symbol(Icon::Plus, words.get("play-on-stronger"));
        if stronger.put(ui, row.with_min_x(row.right() - TOUCH)) {
            self.level = self.level.stronger().unwrap_or(self.level);
        }
        let name = Text::new(
            words.opponent(Opponent::Computer(self.level)),
            look.font(Type::Label),
            look.text,
        );
        name.label(ui, row.shrink2(vec2(TOUCH + GAP, 0.0)));
    }
}

fn practice(study: &Study, side: Side, opponent: Opponent, roster: &Roster) -> SavedMatch {
    let (saved, mut players) = (study.saved(), roster.against(opponent));
    // Two people stay with their rows, if anything is known of them.
    let is_known = saved.players.iter().any(|it| *it != Participant::NAMELESS);
    if [saved.opponent, opponent] == [Opponent::Friend; 2] && is_known {
        players = [side, !side].map(|side| saved.players[usize::from(side != saved.near)].clone());
    }
    SavedMatch::practice(players, side, study.game())
}
