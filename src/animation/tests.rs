//! The animation's systems on a bare entity, with no window and no egui.

use std::time::Duration;

use bevy::time::{TimePlugin, TimeUpdateStrategy};
use mancala_art::Sound;
use mancala_rules::{Pit, Place, Position, Rules, Side};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::caption::Lift;
use super::retelling::{FIRST_DROP, LIFT};
use super::*;

struct Rig {
    app: App,
    board: Entity,
}

impl Rig {
    fn new(game: &Game) -> Rig {
        let mut app = App::new();
        app.add_plugins((TimePlugin, plugin))
            .add_message::<RequestRedraw>()
            .add_message::<Heard>()
            .insert_resource(Preferences(default()));
        let board = app.world_mut().spawn(at_rest(game)).id();
        app.update();
        Rig { app, board }
    }

    fn show(&mut self, target: Target) {
        self.app.world_mut().entity_mut(self.board).insert(target);
        self.wait(0.0);
    }

    /// Runs one frame, and returns what was heard in it.
    fn wait(&mut self, seconds: f32) -> Vec<Sound> {
        let frame = TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds));
        self.app.insert_resource(frame).update();
        let mut heard = self.app.world_mut().resource_mut::<Messages<Heard>>();
        heard.drain().map(|heard| heard.sound).collect()
    }

    fn get<C: Component>(&self) -> &C {
        self.app.world().get(self.board).unwrap()
    }
}

#[test]
fn a_count_changes_as_its_stone_lands() {
    let mut game = Game::new(Position::start(Rules::default()));
    let mut rig = Rig::new(&game);
    let [first, second] = [1, 2].map(|number| Pit::from_number(number).unwrap());
    game.play(first).unwrap();
    rig.show(Target::sown(game));

    let next = Place::Pit(Side::South, second);
    let seen = |rig: &Rig| (rig.get::<Flight>().count(next), rig.get::<Glow>().at(next));
    assert_eq!([rig.wait(LIFT), rig.wait(FIRST_DROP - 0.01)], [[], []]);
    assert_eq!(seen(&rig), (4, 0.0));
    assert_eq!(rig.wait(0.02), [Sound::Drop(mancala_art::Fill::Few)]);
    assert_eq!(seen(&rig), (5, 1.0));
}

proptest! {
    #![proptest_config(mancala_test_support::seeded(64))]

    /// Moves, undos, replays, skips and a count, each cut off at some moment.
    #[test]
    fn it_always_comes_to_rest_on_the_game(
        rules in select(Rules::games().collect::<Vec<_>>()),
        actions in prop::collection::vec((0..20u8, any::<Index>(), 0..8usize), 0..40),
    ) {
        let mut game = Game::new(Position::start(rules));
        let mut rig = Rig::new(&game);
        for (action, choice, frames) in actions {
            let moves: Vec<_> = game.position().moves().collect();
            match action {
                0 | 1 => {
                    rig.app.world_mut().write_message(Playback::Replay(rig.board));
                }
                2 => {
                    rig.app.world_mut().write_message(Playback::Skip(rig.board));
                }
                3..6 => game.truncate(choice.index(game.positions().len())),
                6 if !game.moves().is_empty() => game = game.counted(),
                _ if moves.is_empty() => {}
                _ => game.play(*choice.get(&moves)).unwrap(),
            }
            rig.show(Target { game: game.clone(), sown: action != 7, stones: None });
            for _ in 0..frames {
                rig.wait(0.2);
            }
        }
        while rig.get::<Animation>().is_busy() {
            rig.wait(LONGEST_STEP);
        }
        prop_assert_eq!(&rig.get::<Animation>().stones, &Animation::new(&game).stones);
        let board = game.position().board();
        for place in board.places() {
            prop_assert_eq!(rig.get::<Flight>().count(place), usize::from(board[place]));
        }
    }
}

/// Plays `pit`, and returns what `look` sees in each frame, leaving out repeats.
fn watch<T: PartialEq>(rules: &str, start: &str, pit: u8, look: fn(&Rig) -> T) -> Vec<T> {
    let mut game = Game::new(Position::parse(rules.parse().unwrap(), start).unwrap());
    let mut rig = Rig::new(&game);
    game.play(Pit::from_number(pit).unwrap()).unwrap();
    rig.show(Target::sown(game));
    let mut seen = vec![look(&rig)];
    while rig.get::<Animation>().is_busy() {
        rig.wait(0.05);
        seen.push(look(&rig));
    }
    seen.dedup();
    seen
}

#[test]
fn the_last_sweep_is_counted_up_a_stone_at_a_time() {
    let score = |rig: &Rig| rig.get::<Flight>().count(Place::Store(Side::North));
    let scores = watch("kalah", "0,0,0,0,0,1/4,0,5,0,0,0 22 16 S", 6, score);
    assert_eq!(scores, Vec::from_iter(16..=25));
}

#[test]
fn counting_along_leaves_out_the_stone_that_stays_behind() {
    let fallen = |rig: &Rig| rig.get::<Animation>().fallen().len();
    let start = "3,1,1,1,1,1/1,1,1,1,1,1 0 0 S";
    assert_eq!(watch("kalah", start, 1, fallen), [0, 1, 2, 3]);
    assert_eq!(watch("mangala", start, 1, fallen), [0, 1, 2]);
}

#[test]
fn a_relay_lights_each_pit_before_it_is_lifted_and_says_why_it_stops() {
    let start = "1,1,0,0,0,0,0/1,0,0,0,0,0,0 47 48 S";
    let told = watch("congkak", start, 1, |rig| rig.get::<Animation>().caption());
    assert_eq!(
        told,
        [None, Some(Caption::Relay(Lift::Same)), Some(Caption::RelayOver(Lift::Same))]
    );

    let is_lit_and_full = |rig: &Rig| {
        let following = Place::Pit(Side::South, Pit::from_number(3).unwrap());
        rig.get::<Animation>().points_at(following) && rig.get::<Flight>().count(following) == 1
    };
    let start = "1,0,1,0,0,0,0/2,0,0,0,0,0,0 40 40 S";
    assert_eq!(watch("pallanguzhi", start, 1, is_lit_and_full), [false, true, false]);
}

#[test]
fn a_hundred_handfuls_are_hurried_through_and_cut_short() {
    let start = "2,1,3,2,1,1,1/0,2,1,0,3,2,1 32 32 S";
    let told = watch("pallanguzhi", start, 1, |rig| rig.get::<Animation>().caption());
    let (relay, long) = (Some(Caption::Relay(Lift::Following)), Some(Caption::LongRelay));
    assert!(told.ends_with(&[long, relay, Some(Caption::CutShort)]), "{told:?}");
    let times =
        watch("pallanguzhi", start, 1, |rig| rig.app.world().resource::<Time<Real>>().elapsed());
    assert!(times[times.len() - 1] < Duration::from_secs(15));
}
