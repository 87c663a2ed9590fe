//! The way that stones go, as places and as a line on the board.

use bevy_egui::egui::Pos2;
use mancala_rules::{CaptureKind, Game, Place, Position, Side, Step};

use super::layout::Layout;
use crate::animation::last_turn;

/// What a player did in one turn.
#[derive(Debug, PartialEq, Eq)]
pub struct Turn {
    pub by: Side,
    pub sown: Vec<Place>,
    /// Each pit that was captured at the end of a sowing.
    pub taken: Vec<Place>,
}

impl Turn {
    /// The turn that has just passed to the other player, if one has.
    pub fn just_ended(game: &Game) -> Option<Turn> {
        let moves = last_turn(game);
        let by = game.positions()[moves.start].turn()?;
        if game.position().turn() != Some(!by) {
            return None;
        }
        let sown = game.moves()[moves.clone()].iter().map(|&pit| Place::Pit(by, pit)).collect();
        let taken = moves.flat_map(|index| game.steps(index)).filter_map(|step| match step {
            Step::Capture { kind: CaptureKind::ClaimedPit | CaptureKind::Four, .. } => None,
            Step::Capture { from, .. } => Some(from),
            _ => None,
        });
        Some(Turn { by, sown, taken: taken.collect() })
    }
}

/// From the pit that a move lifts to where its last stone falls, leaving out whole laps.
pub fn route(steps: &[Step]) -> Vec<Place> {
    let visited = |step: &Step| match *step {
        Step::Lift { from, .. } => Some(from),
        Step::Drop { into } => Some(into),
        _ => None,
    };
    let mut route = Vec::from_iter(steps.iter().filter_map(visited));
    route.dedup();
    let arrival = route.iter().skip(1).position(|place| Some(place) == route.last());
    route.truncate(arrival.map_or(0, |index| index + 2));
    route
}

/// Along a player's row, and into their store if the game sows it or else round the corner.
pub fn direction(position: &Position, side: Side) -> Vec<Place> {
    let (start, board) = (Position::start(position.rules()), position.board());
    let sowings = start.moves().filter_map(|pit| start.steps(pit).ok());
    let sows_store = sowings.flatten().any(|it| matches!(it, Step::Drop { into: Place::Store(_) }));
    let row = |side| board.pits().map(move |pit| Place::Pit(side, pit));
    row(side).chain(if sows_store { Some(Place::Store(side)) } else { row(!side).next() }).collect()
}

/// A smooth line along a route. It keeps to the inner side of the pits that it only passes, clear
/// of most of their stones.
pub fn line(layout: &Layout, route: &[Place]) -> Vec<Pos2> {
    let mut corners = Vec::new();
    for (index, &place) in route.iter().enumerate() {
        let (cell, is_end) = (layout.cell(place), index == 0 || index + 1 == route.len());
        match place {
            Place::Pit(..) if is_end => {
                corners.push(cell.track.lerp(cell.hollow.rect.center(), 0.7))
            }
            // It turns in a store as widely as the two rows lie apart.
            Place::Store(_) if !is_end => {
                let half_turn = (layout.cell(route[index + 1]).track
                    - layout.cell(route[index - 1]).track)
                    / 2.0;
                corners.extend([cell.track - half_turn, cell.track + half_turn]);
            }
            _ => corners.push(cell.track),
        }
    }
    (0..3).fold(corners, |line, _| with_corners_cut(&line))
}

fn with_corners_cut(line: &[Pos2]) -> Vec<Pos2> {
    let cuts = line.windows(2).flat_map(|ends| [0.25, 0.75].map(|at| ends[0].lerp(ends[1], at)));
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use mancala_rules::Pit;
    use mancala_rules::Side::{North, South};

    use super::*;

    fn game(rules: &str, position: &str, moves: &[u8]) -> Game {
        let mut game = Game::new(Position::parse(rules.parse().unwrap(), position).unwrap());
        moves.iter().for_each(|&pit| game.play(Pit::from_number(pit).unwrap()).unwrap());
        game
    }

    fn pit(side: Side, number: u8) -> Place {
        Place::Pit(side, Pit::from_number(number).unwrap())
    }

    #[test]
    fn a_turn_has_each_of_its_sowings_and_what_it_took_once_it_is_over() {
        let after =
            |moves| Turn::just_ended(&game("kalah", "1,0,3,0,0,1/1,1,1,1,5,1 0 0 S", moves));
        assert_eq!([after(&[]), after(&[6])], [None, None]);
        let Turn { by, sown, mut taken } = after(&[6, 1]).unwrap();
        taken.sort_by_key(|place| place.owner().index());
        assert_eq!((by, sown), (South, vec![pit(South, 6), pit(South, 1)]));
        assert_eq!(taken, [pit(South, 2), pit(North, 5)]);
    }

    #[test]
    fn a_route_leaves_out_laps_and_the_stone_that_stays_behind() {
        let first = |rules, position| route(&game(rules, position, &[1]).steps(0));
        let two_on = [1, 2, 3].map(|number| pit(South, number));
        assert_eq!(first("kalah", "15,1,1,1,1,1/1,1,1,1,1,1 0 0 S"), two_on);
        assert_eq!(first("mangala", "3,1,1,1,1,1/1,1,1,1,1,1 0 0 S"), two_on);
        assert_eq!(first("kalah", "13,1,1,1,1,1/1,1,1,1,1,1 0 0 S").len(), 14);
    }

    #[test]
    fn the_direction_ends_in_a_store_only_where_that_is_sown() {
        for (rules, sown) in
            [("kalah", true), ("mangala", true), ("oware", false), ("toguz", false)]
        {
            let places = direction(&Position::start(rules.parse().unwrap()), North);
            assert_eq!(places.contains(&Place::Store(North)), sown, "{rules}");
            let end = if sown { Place::Store(North) } else { pit(South, 1) };
            assert_eq!((places[0], places[places.len() - 1]), (pit(North, 1), end));
        }
    }
}
