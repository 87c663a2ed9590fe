//! What a board says: to everyone beside it, and to keyboards and screen readers.

use bevy_egui::egui::{Key, Sense, Ui, WidgetInfo, WidgetType};
use mancala_coach::Reason;
use mancala_rules::{Place, PositionBuilder, Rules, Side};

use super::layout::Layout;
use super::touch::Answer;
use super::{BoardStateItem, Mark, Offer};
use crate::animation::Caption;
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::widgets::announce;

/// Why a move of `mover`'s is good. It says "you" only if that is who they are.
pub fn reason_for(
    words: &Words,
    reason: Reason,
    rules: Rules,
    players: &Players,
    mover: Side,
) -> String {
    let id = if players.you == Some(mover) { reason.message() } else { reason.message_by_name() };
    say!(
        words,
        id,
        stones = reason.stones(),
        name = players.name(mover),
        claim = words.claim(rules)
    )
}

/// A pit or a store of `stones`, for someone who cannot see it. `offer` says how pits are named.
pub fn spoken_place(
    words: &Words,
    offer: &Offer,
    stones: &PositionBuilder,
    place: Place,
) -> String {
    let (players, side, rules, board) =
        (offer.players, place.owner(), stones.rules(), stones.board());
    let (who, name, stones) = (players.who(side), players.name(side), board[place]);
    let Place::Pit(_, pit) = place else {
        return say!(words, "spoken-store", who = who, name = name, stones = stones);
    };
    let called = offer.name_of(rules, side, pit);
    let spoken = say!(words, "spoken-pit", who = who, name = name, pit = called, stones = stones);
    if board.claimed(side) != Some(pit) {
        return spoken;
    }
    let (who, name) = (players.who(!side), players.name(!side));
    let owner = say!(words, "spoken-claimed", who = who, name = name, claim = words.claim(rules));
    format!("{spoken}, {owner}")
}

impl BoardStateItem<'_, '_> {
    /// Why the last tap played nothing.
    pub fn answer(&self, words: &Words) -> Option<String> {
        Some(match self.touch.aim.answer? {
            Answer::Refused { why, .. } => {
                say!(words, why, claim = words.claim(self.position().rules()))
            }
            Answer::TapAgain(_) => words.get("tap-again"),
        })
    }

    /// Why stones have moved, a turn repeats or is passed, or some moves are forbidden.
    pub fn caption(&self, words: &Words, players: &Players) -> Option<String> {
        let rules = self.position().rules();
        let caption = self.animation.caption().map(|it| it.text(words, players, rules));
        let must_feed = !self.animation.is_busy() && self.position().must_feed();
        if must_feed { Some(words.get("caption-must-feed")) } else { caption }
    }

    /// Makes each place a widget for the keyboard and screen readers. Returns the place that has
    /// the focus, and the one that was activated.
    pub(super) fn name_places(
        &self,
        ui: &Ui,
        words: &Words,
        layout: &Layout,
        offer: &Offer,
    ) -> (Option<Place>, Option<Place>) {
        let (players, stones) = (offer.players, self.position().edit());
        let (mut focused, mut activated) = (None, None);
        for cell in &layout.cells {
            let is_pit = matches!(cell.place, Place::Pit(..));
            let is_open = offer.open && self.position().turn() == Some(cell.place.owner());
            let own =
                is_pit && (is_open || players.you.is_none_or(|you| you == cell.place.owner()));
            let sense = if own { Sense::click() } else { Sense::hover() };
            let response = ui.interact(cell.touch, ui.id().with(cell.place), sense);
            response.widget_info(|| {
                let mut label = spoken_place(words, offer, &stones, cell.place);
                for mark in offer.marks {
                    if let Mark::Label { place, text, .. } = mark
                        && *place == cell.place
                    {
                        label = format!("{label}, {text}");
                    }
                }
                let role = if own { WidgetType::Button } else { WidgetType::Label };
                WidgetInfo::labeled(role, ui.is_enabled(), label)
            });
            if response.has_focus() {
                focused = Some(cell.place);
            }
            // The pointer has rules of its own, and Space only ever skips.
            let otherwise =
                ui.input(|input| input.pointer.any_released() || input.key_pressed(Key::Space));
            if response.clicked() && !otherwise {
                activated = Some(cell.place);
            }
        }
        let aimed = self.aimed(focused, offer);
        if let Some(last) = aimed.and_then(|place| self.path_from(place, offer).pop()) {
            let place = spoken_place(words, offer, &stones, last);
            announce(ui, "landing", &say!(words, "spoken-landing", place = place));
        }
        (focused, activated)
    }

    pub(super) fn spoken_move(&self, words: &Words, players: &Players) -> Option<String> {
        let game = self.animation.game();
        let (&pit, from) = game.moves().iter().zip(game.positions()).next_back()?;
        let (mover, board) = (from.turn()?, game.position().board());
        let sowed = say!(
            words,
            "spoken-move",
            who = players.who(mover),
            name = players.name(mover),
            pit = pit.number(),
            stones = from.board()[Place::Pit(mover, pit)],
            own = board.store(mover),
            other = board.store(!mover)
        );
        Some(match Caption::of_pass(game) {
            Some(pass) => format!("{sowed} {}", pass.text(words, players, game.rules())),
            None => sowed,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    #[test]
    fn a_reason_says_you_only_to_the_player_who_moves() {
        let names = ["Ada", "Bo"].map(String::from);
        let players =
            Players { near: Side::South, names, you: Some(Side::South), face_to_face: false };
        let [english, turkish] = ["en", "tr"].map(|tag| Words::new(Language::best_for([tag])));
        let rules = "mangala,kale".parse().unwrap();
        let stones = 3;
        let reasons = {
            use Reason::*;
            [
                OnlyMove,
                Wins,
                EndsGame,
                Repeats,
                Captures { stones },
                Claims,
                Relay { stones },
                RelayToStore { stones },
                Feeds,
                PreventsClaim,
                ExtraTurnThenCapture { stones },
                ExtraTurn,
                Saves { stones },
                SetsUpCapture { stones },
                SetsUpExtraTurn,
                TakesLeftovers { stones },
                Safe,
                LongRun,
            ]
        };
        for reason in reasons {
            let [en, tr] =
                [&english, &turkish].map(|it| reason_for(it, reason, rules, &players, Side::North));
            assert!(
                !en.to_lowercase().contains("you") && !tr.to_lowercase().contains("hazinen"),
                "{en}; {tr}"
            );
        }
        let extra_turn = |mover| reason_for(&english, Reason::ExtraTurn, rules, &players, mover);
        assert!(extra_turn(Side::South).starts_with("Ends in your store"));
        assert!(extra_turn(Side::North).starts_with("Ends in Bo’s store"));
        let claims = reason_for(&english, Reason::Claims, rules, &players, Side::South);
        assert_eq!(claims, "Makes a kale");
    }
}
