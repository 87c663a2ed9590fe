//! Matches by message between devices that lose, repeat and reorder their links.

use mancala_play::{Act, Ending, Format, Match, Phrase};
use mancala_records::{Letter, Recipient};
use mancala_rules::{Game, Outcome, Position, Rules, Side, write_moves};
use mancala_save::{Arrival, Library, LineId, News, Pending, Roster, SavedMatch};
use mancala_test_support::{any_rules, pits, seeded, start};
use proptest::prelude::*;
use proptest::sample::Index;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use crate::memory::Memory;

struct Device {
    library: Library,
    roster: Roster,
    open: Option<LineId>,
}

impl Device {
    fn of(name: &str) -> Device {
        let (mut save, library) = Memory::default().opened();
        save.roster.active_mut().name = name.into();
        Device { library, roster: save.roster, open: None }
    }

    fn begin(name: &str, start: Position, format: Format) -> Device {
        let mut device = Device::of(name);
        device.keep(SavedMatch::by_message(device.roster.active().id(), start, format));
        device
    }

    fn line(&self) -> SavedMatch {
        self.library.if_read(self.open.unwrap()).unwrap().clone()
    }

    fn keep(&mut self, line: SavedMatch) {
        self.library.update(&line);
        self.open = Some(line.id());
    }

    fn change(&mut self, change: impl FnOnce(&mut SavedMatch)) -> &mut Device {
        let mut line = self.line();
        change(&mut line);
        self.keep(line);
        self
    }

    fn act(&mut self, act: Act) -> &mut Device {
        self.change(|line| line.act_by_message(act))
    }

    fn sow(&mut self, moves: &str) -> &mut Device {
        pits(moves).into_iter().fold(self, |device, pit| device.act(Act::Move(pit)))
    }

    fn play_again(&mut self) -> &mut Device {
        self.keep(self.line().played_again().unwrap());
        self
    }

    fn write(&mut self, to: Recipient) -> String {
        let letter = self.library.letter(&self.line(), &self.roster, to).unwrap();
        self.change(|line| line.note_sent(to));
        letter.to_string()
    }

    fn send(&mut self) -> String {
        self.write(Recipient::Friend)
    }

    /// It goes on to the latest match, as a player does with Rematch.
    fn read(&mut self, link: &str) -> Arrival {
        let letter = Letter::find_all(link).remove(0).unwrap();
        let arrival = self.library.receive(&letter, &self.roster, None, 1).unwrap();
        self.open = Some(arrival.game.line);
        while let Some(rematch) = self.library.rematch_of(&self.line()) {
            self.open = Some(rematch.id());
        }
        arrival
    }

    fn moves(&self) -> String {
        write_moves(self.line().play().latest().game().moves())
    }

    fn lines(&self) -> Vec<SavedMatch> {
        self.library.entries().flat_map(|entry| entry.lines()).cloned().collect()
    }
}

fn kalah(format: Format) -> (Device, Device) {
    (Device::begin("Ada", Position::start(Rules::default()), format), Device::of("Bo"))
}

fn holds_moves_of(later: &Match, earlier: &Match) -> bool {
    earlier.games().all(|(index, old)| {
        later.game(index).is_some_and(|new| {
            new.game().moves().starts_with(old.game().moves())
                && old.outcome().is_none_or(|outcome| new.outcome() == Some(outcome))
        })
    })
}

#[derive(Clone, Copy, Debug)]
enum Step {
    PlayTurn(Index),
    Resign,
    Undo,
    Send,
    ReadLatest,
    /// Any link that either has ever sent.
    ReadAny(Index),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        12 => any::<Index>().prop_map(Step::PlayTurn),
        1 => Just(Step::Resign),
        1 => Just(Step::Undo),
        12 => Just(Step::Send),
        12 => Just(Step::ReadLatest),
        6 => any::<Index>().prop_map(Step::ReadAny),
    ];
    prop::collection::vec((0..2_usize, step), 0..400)
}

impl Device {
    /// Reads it twice. No move or result may go, and the second time nothing may change.
    fn read_safely(&mut self, link: &str) {
        let before = self.lines();
        assert_ne!(self.read(link).news, News::Differing);
        for old in before {
            assert!(holds_moves_of(self.library.get(old.id()).unwrap().play(), old.play()));
        }
        let after = self.lines();
        self.read(link);
        assert_eq!(self.lines(), after);
    }

    /// The results of each match, from the first on.
    fn results(&self, first: LineId) -> Vec<Vec<Outcome>> {
        let mut lines = Vec::from_iter(self.library.if_read(first).cloned());
        let again = |line: &SavedMatch| line.played_again().filter(|it| it.id() != line.id());
        while let Some(next) =
            again(lines.last().unwrap()).and_then(|it| self.library.if_read(it.id()))
        {
            lines.push(next.clone());
        }
        assert_eq!(lines.len(), self.lines().len());
        lines.iter().map(|line| line.play().outcomes().collect()).collect()
    }

    fn finished_games(&self) -> usize {
        self.library.games().filter(|game| game.played.ending().is_some()).count()
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn links_may_be_lost_repeated_and_reordered(
        rules in any_rules(),
        format in prop::sample::select(&[Format::Single, Format::BestOf(3)][..]),
        steps in steps(),
    ) {
        let mut devices = [Device::begin("Ada", Position::start(rules), format), Device::of("")];
        let mut sent = [vec![devices[0].sow("1").send()], Vec::new()];
        devices[1].read(&sent[0][0]);
        devices[1].change(|line| line.say(Phrase::Hello));
        let firsts = devices.each_ref().map(|it| it.line().id());
        let catch_up = [(0, Step::Send), (1, Step::ReadLatest), (1, Step::Send), (0, Step::ReadLatest)];
        for (own, step) in steps.into_iter().chain(catch_up) {
            // Two endings that cross are two games, which has a test of its own.
            let may_end = devices[own].finished_games() >= devices[1 - own].finished_games();
            let device = &mut devices[own];
            match step {
                Step::PlayTurn(choice) => {
                    let line = device.line();
                    let is_told = line.pending() != Some(Pending::NotSent);
                    let mut line = line.played_again().filter(|_| is_told).unwrap_or(line);
                    while line.play().turn() == Some(line.near()) {
                        let moves = Vec::from_iter(line.play().latest().game().position().moves());
                        line.act_by_message(Act::Move(*choice.get(&moves)));
                    }
                    if may_end || line.play().turn().is_some() {
                        device.keep(line);
                    }
                }
                Step::Resign if may_end => {
                    device.act(Act::Resign);
                }
                Step::Resign => {}
                Step::Undo => {
                    device.change(SavedMatch::undo_unsent);
                }
                Step::Send => sent[own].push(device.send()),
                Step::ReadLatest => sent[1 - own].last().into_iter().for_each(|it| device.read_safely(it)),
                Step::ReadAny(choice) => device.read_safely(choice.get::<String>(&sent.concat())),
            }
        }
        prop_assert_eq!(devices[0].results(firsts[0]), devices[1].results(firsts[1]));
        let [ours, theirs] = devices.each_ref().map(|it| it.line().play().clone());
        prop_assert_eq!(ours.turn(), theirs.turn());
        prop_assert!(ours.turn().is_none() || ours.latest() == theirs.latest());
        prop_assert_eq!(devices.each_ref().map(|it| it.library.by_message().len()), [1, 1]);
    }
}

#[test]
fn each_link_is_told_for_what_it_is() {
    let (mut ada, mut bo) = kalah(Format::Single);
    let first = ada.sow("1").send();
    assert_eq!([ada.read(&first).news, bo.read(&first).news], [News::Own, News::Latest]);
    assert_eq!((bo.read(&first).news, bo.line().near()), (News::Latest, Side::North));
    let answer = bo.sow("2").send();
    assert_eq!((bo.read(&first).news, bo.moves()), (News::Old, "1 2".into()));
    assert_eq!(ada.read(&answer).news, News::Latest);
    assert_eq!(ada.line().latest().view(&ada.roster).names, ["Ada", "Bo"]);
    assert_eq!([ada.lines().len(), bo.lines().len()], [1, 1]);
}

#[test]
fn two_answers_to_one_turn_are_both_kept_and_both_go_on() {
    let ((mut ada, mut bo), mut cy) = (kalah(Format::Single), Device::of("Cy"));
    let first = ada.sow("1").send();
    bo.read(&first);
    cy.read(&first);
    ada.read(&bo.sow("1").send());
    bo.read(&ada.sow("6").send());
    assert_eq!(ada.read(&cy.sow("2").send()).news, News::Differing);
    assert_eq!(ada.moves(), "1 2");
    assert_eq!(ada.read(&bo.sow("6").send()).news, News::Latest);
    assert_eq!(ada.moves(), "1 1 6 6");
    let names = ada.lines().into_iter().map(|it| it.latest().view(&ada.roster).names[1].clone());
    assert_eq!(Vec::from_iter(names), ["Bo", "Cy"]);
}

#[test]
fn a_look_at_ones_own_link_in_another_browser_does_not_take_the_friends_seat() {
    let ((mut ada, mut bo), mut browser) = (kalah(Format::Single), Device::of(""));
    let first = ada.sow("1").send();
    browser.read(&first);
    bo.read(&first);
    assert_eq!(browser.read(&bo.sow("2").send()).news, News::Stray);
    assert_eq!((browser.line().near(), browser.lines().len()), (Side::South, 1));
    bo.read(&browser.sow("6").send());
    assert_eq!(bo.line().latest().view(&bo.roster).names, ["Bo", "Ada"]);
    // The first device hears of both turns at once.
    ada.read(&bo.sow("6").send());
    assert_eq!((ada.moves(), ada.line().pending()), ("1 2 6 6".into(), Some(Pending::OwnTurn)));
}

#[test]
fn after_the_storage_is_lost_either_link_gives_a_named_player_their_own_seat() {
    let (mut ada, mut bo) = kalah(Format::Single);
    bo.read(&ada.sow("1").send());
    let theirs = bo.sow("2").send();
    ada.read(&theirs);
    let own = ada.sow("6").send();
    for (link, pending) in [(theirs, Pending::OwnTurn), (own, Pending::TheirTurn)] {
        let mut again = Device::of("Ada");
        again.read(&link);
        assert_eq!((again.line().near(), again.line().pending()), (Side::South, Some(pending)));
    }
}

#[test]
fn a_game_moves_to_another_device_with_its_unsent_turn() {
    let ((mut ada, mut bo), mut app) = (kalah(Format::Single), Device::of(""));
    bo.read(&ada.sow("1").send());
    app.read(&bo.sow("2").write(Recipient::OwnDevice { is_sent: false }));
    assert_eq!((app.line().near(), app.line().pending()), (Side::North, Some(Pending::NotSent)));
    assert!(!bo.line().may_undo_unsent() && !app.line().may_undo_unsent());
    ada.read(&app.send());
    assert_eq!(
        (ada.moves(), &*ada.line().latest().view(&ada.roster).names[1]),
        ("1 2".into(), "Bo")
    );
}

#[test]
fn only_an_unsent_sowing_can_be_undone() {
    let (mut ada, mut bo) = kalah(Format::Single);
    assert_eq!(ada.sow("3 1").change(SavedMatch::undo_unsent).moves(), "3");
    bo.read(&ada.sow("2").send());
    assert_eq!(ada.change(SavedMatch::undo_unsent).moves(), "3 2");
    ada.read(&bo.sow("6").send());
    assert_eq!(ada.change(SavedMatch::undo_unsent).moves(), "3 2 6");
}

#[test]
fn a_resignation_that_crosses_a_turn_ends_the_game_for_both_and_drops_no_move() {
    let (mut ada, mut bo) = kalah(Format::BestOf(3));
    bo.read(&ada.sow("1").send());
    let (resignation, answer) = (ada.act(Act::Resign).send(), bo.sow("2").send());
    ada.read(&answer);
    bo.read(&resignation);
    assert_eq!([ada.moves(), bo.moves()], ["1", "1 2"]);
    assert_eq!(ada.read(&bo.play_again().sow("1").send()).news, News::Latest);
    for device in [ada, bo] {
        let first = device.line().play().game(0).unwrap().ending();
        assert_eq!((first, device.lines().len()), (Some(Ending::Resigned(Side::South)), 1));
    }
}

#[test]
fn two_endings_that_cross_are_both_kept() {
    let (mut ada, mut bo) = kalah(Format::Single);
    bo.read(&ada.sow("1").send());
    ada.act(Act::Resign);
    assert_eq!(ada.read(&bo.act(Act::Resign).send()).news, News::Differing);
    assert_eq!(ada.lines().len(), 2);
}

#[test]
fn a_rematch_brings_the_end_that_was_never_opened_and_shows_that_first() {
    let (mut ada, mut bo) = kalah(Format::Single);
    bo.read(&ada.sow("1").send());
    let first = ada.line().id();
    bo.sow("2").act(Act::Resign).send();
    let arrival = ada.read(&bo.play_again().sow("1").send());
    assert_eq!((arrival.game.line, ada.moves()), (first, "1".into()));
    assert_eq!(ada.library.get(first).unwrap().play().outcome(), Some(Outcome::Win(Side::South)));
    // Once both have moved in it, it travels alone.
    let answer = ada.sow("2").send();
    assert_eq!(Letter::find_all(&answer)[0].as_ref().unwrap().matches.len(), 1);
}

#[test]
fn an_offer_to_count_travels_and_is_accepted() {
    let circling = (0..10_000).find_map(|seed| {
        let mut game =
            Game::new(start(["bohnenspiel", "bestemshe", "pallanguzhi"][seed as usize % 3]));
        let mut chance = SmallRng::seed_from_u64(seed);
        while !game.is_circling() {
            let (stones, next) = (game.position().board().in_pits(), game.position().successors());
            let quiet = next.filter(|(_, next)| stones < 20 && next.board().in_pits() == stones);
            let pit = quiet.map(|(pit, _)| pit).next_back();
            game.play(pit.or(game.position().moves().choose(&mut chance))?).unwrap();
        }
        Some(game)
    });
    let game = circling.unwrap();
    let mut devices = [Device::begin("Ada", *game.start(), Format::Single), Device::of("Bo")];
    for &pit in game.moves() {
        let link = devices[0].act(Act::Move(pit)).send();
        devices[1].read(&link);
        devices.reverse();
    }
    let [mover, other] = &mut devices;
    mover.read(&other.act(Act::Count).send());
    other.read(&mover.act(Act::Count).send());
    for device in devices {
        assert_eq!(device.line().play().latest().ending(), Some(Ending::Agreed));
    }
}
