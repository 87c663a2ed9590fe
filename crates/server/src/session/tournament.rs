//! The organiser of a tournament, who is shown every board of the round, or one of its players.

use std::convert::Infallible;

use futures_util::future::select_all;
use mancala_protocol::{Fault, Reply, TournamentView};
use mancala_tournament::Fixture;

use super::watcher::Onlooker;
use super::{End, Session};
use crate::hub::Watch;
use crate::record::{Key, Record};
use crate::stored_tournament::StoredTournament;

impl<'a> Session<'a> {
    pub(super) async fn attend(
        &mut self,
        mut tournament: Watch<'_, StoredTournament>,
        key: Key,
    ) -> Result<Infallible, End> {
        let referee = &self.shared.referee;
        let mut shown = None;
        let mut round = None;
        let mut boards = Vec::new();
        loop {
            let record = tournament.latest();
            referee.tournaments.check_expiry(record.clone()).await?;
            if shown.replace(record.revision) != Some(record.revision) {
                let view = record.view_for(&key)?;
                if round != view.tournament.latest_round() {
                    round = view.tournament.latest_round();
                    boards = self.boards_for(&record, &view).await?;
                }
                self.reply(Reply::Tournament(Box::new(view))).await?;
            }
            let mut time_left = None;
            for (fixture, board) in &mut boards {
                time_left = self.show_board(board).await?.into_iter().chain(time_left).min();
                referee.settle(&tournament, *fixture, &board.room).await?;
            }

            let moves =
                Vec::from_iter(boards.iter_mut().map(|(_, it)| Box::pin(it.room.changed())));
            let has_boards = !moves.is_empty();
            let change = async {
                tokio::select! {
                    () = tournament.changed() => {}
                    _ = async { select_all(moves).await }, if has_boards => {}
                }
            };
            if let Some(act) = self.next_act(change, time_left).await? {
                let done = referee.act_in_tournament(&tournament, &key, &act).await;
                shown = shown.filter(|_| done.is_err());
                self.unless_refused(done).await?;
            }
        }
    }

    /// The boards of the latest round that the reader of `view` follows.
    async fn boards_for(
        &self,
        record: &Record<StoredTournament>,
        TournamentView { you, tournament, .. }: &TournamentView,
    ) -> Result<Vec<(Fixture, Onlooker<'a>)>, Fault> {
        let Some(round) = tournament.latest_round() else { return Ok(Vec::new()) };
        let count = tournament.rounds()[round.number - 1].boards.len();
        let fixtures: Vec<_> = match *you {
            Some(you) => tournament.fixture_of(you, round).into_iter().collect(),
            None => (1..=count).map(|board| Fixture { round, board }).collect(),
        };
        let (referee, mut boards) = (&self.shared.referee, Vec::new());
        for fixture in fixtures {
            let room = referee.rooms.follow(referee.room_of(record, fixture).await?).await?;
            boards.push((fixture, Onlooker::new(room, fixture.board)));
        }
        Ok(boards)
    }
}
