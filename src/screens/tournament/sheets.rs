//! The cards over a tournament's page: a board's result, a player's place, and the rest.

use bevy::prelude::*;
use mancala_contest::{EntrantId, Order, System, Verdict};
use mancala_rules::Side;

use super::{Desk, Outlets, Page, Pressed, Sources};
use crate::i18n::say;
use crate::navigation::Navigate;
use crate::platform::PlatformRequest;
use crate::widgets::{Button, Canvas, paragraph};

#[derive(Clone, Copy, Default)]
pub enum Sheet {
    #[default]
    More,
    Board {
        round: usize,
        board: usize,
    },
    Players,
    Player(EntrantId),
    Finish,
    Leave,
}

struct Card {
    title: String,
    about: Option<String>,
    buttons: Vec<(Button, Pressed)>,
}

pub fn show(
    (mut canvas, sources, mut page): (Canvas, Sources, Single<&mut Page>),
    mut outlets: Outlets,
) {
    let Some((card, desk)) = sources.desk().and_then(|desk| Some((desk.card(page.sheet)?, desk)))
    else {
        outlets.navigate.write(Navigate::Back);
        return;
    };
    let (mut pressed, mut is_closed) = (None, false);
    canvas.dialog(&card.title, |ui| {
        card.about.iter().for_each(|about| paragraph(ui, about));
        for (button, meaning) in card.buttons {
            pressed = button.show(ui).then_some(meaning).or(pressed.take());
        }
        is_closed = Button::new(desk.words.get("close")).show(ui);
    });
    if is_closed || pressed.as_ref().is_some_and(|it| !matches!(it, Pressed::Sheet(_))) {
        outlets.navigate.write(Navigate::Back);
    }
    pressed.into_iter().for_each(|pressed| outlets.send(pressed, &desk, &mut page));
}

impl Desk<'_> {
    fn card(&self, sheet: Sheet) -> Option<Card> {
        let (words, button) = (self.words, |id: &str| Button::new(self.words.get(id)));
        let question = |id: &str, yes| Card {
            title: words.get(&format!("{id}-question")),
            about: Some(words.get(&format!("{id}-about"))),
            buttons: vec![(button(id), yes)],
        };
        Some(match sheet {
            Sheet::More => {
                Card { title: words.get("tournament"), about: None, buttons: self.more() }
            }
            Sheet::Board { round, board } => self.board_card(round, board)?,
            Sheet::Players => {
                let players = self.tournament.players();
                let player =
                    |(id, _)| (Button::new(self.name(id)), Pressed::Sheet(Sheet::Player(id)));
                Card {
                    title: words.get("table-players"),
                    about: None,
                    buttons: players.map(player).collect(),
                }
            }
            Sheet::Player(id) => {
                let vacate = (button("tournament-vacate"), Pressed::Obey(Order::Vacate(id)));
                let remove = (button("tournament-remove"), Pressed::Obey(Order::Remove(id)));
                let about = [
                    self.online.as_ref().map(|_| "tournament-vacate-about"),
                    Some("tournament-remove-about"),
                ];
                Card {
                    title: self.name(id).into(),
                    about: Some(
                        Vec::from_iter(about.into_iter().flatten().map(|id| words.get(id)))
                            .join("\n\n"),
                    ),
                    buttons: self
                        .online
                        .as_ref()
                        .map(|_| vacate)
                        .into_iter()
                        .chain([remove])
                        .collect(),
                }
            }
            Sheet::Finish => question("tournament-finish", Pressed::Obey(Order::Finish)),
            Sheet::Leave => question(self.leaving(), Pressed::Leave),
        })
    }

    fn more(&self) -> Vec<(Button, Pressed)> {
        let (tournament, button) = (self.tournament, |id| Button::new(self.words.get(id)));
        let (is_run, played) =
            (self.you().is_none() && !tournament.is_finished(), tournament.rounds().len());
        let may_go_on = is_run
            && tournament.system() == System::Swiss
            && played >= tournament.planned_rounds()
            && tournament.can_pair_again();
        let offers = [
            (
                is_run && tournament.players().count() > 0,
                (button("table-players"), Pressed::Sheet(Sheet::Players)),
            ),
            (may_go_on, self.start_round()),
            (played > 0, (button("tournament-export"), Pressed::Export)),
            (is_run && played > 0, (button("tournament-finish"), Pressed::Sheet(Sheet::Finish))),
            (true, (button(self.leaving()), Pressed::Sheet(Sheet::Leave))),
        ];
        offers.into_iter().filter_map(|(is_offered, offer)| is_offered.then_some(offer)).collect()
    }

    fn leaving(&self) -> &'static str {
        match (&self.online, self.you()) {
            (None, _) => "class-delete",
            (Some(_), None) => "tournament-close",
            (Some(_), Some(_)) => "tournament-leave",
        }
    }

    fn board_card(&self, round: usize, board: usize) -> Option<Card> {
        let (words, rounds) = (self.words, self.tournament.rounds());
        let pair = *rounds.get(round - 1)?.boards.get(board - 1)?;
        let [south, north] = Side::BOTH.map(|side| self.name(pair.player(side)));
        let wins = |name| say!(words, "wins", who = "other", name = name);
        let verdicts = [
            (Verdict::South, wins(south)),
            (Verdict::Draw, words.get("tournament-drawn")),
            (Verdict::North, wins(north)),
            (Verdict::Nobody, words.get("tournament-unplayed")),
        ];
        let set = |(verdict, label)| {
            let button = Button::new(label).primary(pair.verdict() == Some(verdict));
            (button, Pressed::Obey(Order::SetVerdict { round, board, verdict }))
        };
        let mut buttons =
            Vec::from_iter(verdicts.into_iter().filter(|_| self.you().is_none()).map(set));
        let watch = self.live(board).filter(|_| round == rounds.len()).and_then(|it| it.watch_id());
        buttons.extend(watch.zip(self.online.as_ref()).map(|(id, online)| {
            let link = online.rooms.outside(online.room).watch_link(id);
            (Button::new(words.get("watch-copy")), Pressed::Platform(PlatformRequest::Copy(link)))
        }));
        let about = Some(say!(words, "tournament-starts", name = south, other = north));
        Some(Card { title: say!(words, "tournament-board", board = board), about, buttons })
    }
}
