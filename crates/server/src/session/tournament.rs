//! The organiser of a tournament, who is shown every board of the round, or one of its players.

use std::convert::Infallible;

use futures_util::future::select_all;
use mancala_protocol::{Fault, Reply, TournamentView};

use super::watcher::Onlooker;
use super::{End, Session};
use crate::hub::Watch;
use crate::record::{Key, Record};
use crate::stored_tournament::{Fixture, StoredTournament};

impl<'a> Session<'a> {
    pub(super) async fn attend(
        &mut self,
        mut tournament: Watch<'_, StoredTournament>,
        key: Key,
    ) -> Result<Infallible, End> {
        let referee = &self.shared.referee;
        let mut shown = None;
        let mut round = 0;
        let mut boards = Vec::new();
        loop {
            let record = tournament.latest();
            referee.tournaments.check_expiry(record.clone()).await?;
            if shown.replace(record.revision) != Some(record.revision) {
                let view = record.view_for(&key)?;
                if round != view.tournament.rounds().len() {
                    round = view.tournament.rounds().len();
                    boards = self.boards_for(&record, &view).await?;
                }
                self.reply(Reply::Tournament(Box::new(view))).await?;
            }
            let mut time_left = None;
            for board in &mut boards {
                time_left = self.show_board(board).await?.into_iter().chain(time_left).min();
                if let Some(outcome) = board.room.latest().state.room.play().outcome() {
                    referee
                        .report(&tournament, Fixture { round, board: board.number }, outcome)
                        .await?;
                }
            }

            let moves = Vec::from_iter(boards.iter_mut().map(|it| Box::pin(it.room.changed())));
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
        view: &TournamentView,
    ) -> Result<Vec<Onlooker<'a>>, Fault> {
        let (referee, rounds) = (&self.shared.referee, view.tournament.rounds());
        let Some(latest) = rounds.last() else { return Ok(Vec::new()) };
        let own = view.you.map(|you| latest.place_of(you).map(|(index, _)| index + 1));
        let mut boards = Vec::new();
        for board in (1..=latest.boards.len()).filter(|&it| own.is_none_or(|own| own == Some(it))) {
            let room = referee.room_of(record, Fixture { round: rounds.len(), board }).await?;
            boards.push(Onlooker::new(referee.rooms.follow(room).await?, board));
        }
        Ok(boards)
    }
}
