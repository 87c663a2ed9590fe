//! Tournaments of the second release, which kept no list of acts.

use mancala_rules::Side;

use crate::pairing::berger;
use crate::{Act, BoardResult, EntrantId, Order, Round, System, Tournament, Verdict};

/// Acts that lead to this tournament.
pub fn acts_behind(tournament: &Tournament) -> Vec<Act> {
    let names = tournament.entrants().map(|(id, entrant)| (id, entrant.name.clone()));
    let mut acts =
        Vec::from_iter(Some(Vec::from_iter(names)).filter(|it| !it.is_empty()).map(Act::Listed));
    let mut lot = Vec::from_iter(tournament.rounds.iter().take(1).flat_map(Round::entrants));
    lot.sort();
    for (index, round) in tournament.rounds.iter().enumerate() {
        let mut round = round.clone();
        if tournament.system == System::AllPlayAll {
            seat_absentees(&mut round, berger(&lot, index));
        }
        if index == 0 {
            round.lot.clone_from(&lot);
        }
        acts.push(Act::Paired(round));
    }
    for (id, entrant) in tournament.entrants() {
        acts.extend(entrant.vacant.then_some(Act::Ordered(Order::Vacate(id))));
        acts.extend(entrant.removed.then_some(Act::Ordered(Order::Remove(id))));
    }
    acts.extend(tournament.finished.then_some(Act::Ordered(Order::Finish)));
    acts
}

/// That release gave a bye to the opponent of a removed player, which is now a win by forfeit.
fn seat_absentees(round: &mut Round, table: Option<Round>) {
    let seated = Vec::from_iter(round.boards.iter().flat_map(|board| board.players));
    for mut board in table.into_iter().flat_map(|table| table.boards) {
        let is_absent = |id: EntrantId| !round.byes.contains(&id);
        if board.players.iter().any(|id| seated.contains(id)) {
            continue;
        }
        board.result = Some(match board.players.map(is_absent) {
            [true, true] => Verdict::Nobody.into(),
            [true, false] => BoardResult::forfeited_by(Side::South),
            [false, true] => BoardResult::forfeited_by(Side::North),
            [false, false] => continue,
        });
        round.byes.retain(|id| !board.players.contains(id));
        round.boards.push(board);
    }
}
