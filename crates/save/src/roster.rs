//! The people who share this device, and which of them is playing.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Opponent, Participant, Player, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRoster")]
pub struct Roster {
    /// An index into `players`, which is therefore never empty.
    active: usize,
    players: Vec<Player>,
}

#[derive(Deserialize)]
struct StoredRoster {
    active: usize,
    players: Vec<Player>,
}

impl TryFrom<StoredRoster> for Roster {
    type Error = &'static str;

    fn try_from(StoredRoster { active, players }: StoredRoster) -> Result<Roster, Self::Error> {
        (active < players.len()).then_some(Roster { active, players }).ok_or("nobody is playing")
    }
}

impl Default for Roster {
    fn default() -> Roster {
        Roster::of(Player::new(PlayerId::random(), ""))
    }
}

/// What each id of another device's players is here.
#[derive(Default)]
pub(crate) struct Renumbering(HashMap<PlayerId, PlayerId>);

impl Renumbering {
    pub fn id(&self, id: &mut PlayerId) {
        *id = self.0.get(id).copied().unwrap_or(*id);
    }

    pub fn participants(&self, participants: &mut [Participant; 2]) {
        for participant in participants {
            if let Participant::Player(id) = participant {
                self.id(id);
            }
        }
    }
}

impl Roster {
    /// How many faces there are to choose from.
    pub const FACES: u8 = 10;

    pub(crate) fn of(first: Player) -> Roster {
        Roster { active: 0, players: vec![first] }
    }

    pub fn active(&self) -> &Player {
        &self.players[self.active]
    }

    pub fn active_mut(&mut self) -> &mut Player {
        &mut self.players[self.active]
    }

    /// The device's first player, whether or not they have been removed.
    pub fn first(&self) -> &Player {
        &self.players[0]
    }

    /// In the order in which they came.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.removed)
    }

    pub fn removed(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.removed)
    }

    pub fn is_shared(&self) -> bool {
        self.players().count() > 1
    }

    /// It finds a removed player too, and one by the id that they have on another device.
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        Some(&self.players[self.index_of(id)?])
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.index_of(id).map(|index| &mut self.players[index])
    }

    /// Empty for the computer, which each language has its own words for.
    pub fn name_of<'a>(&'a self, participant: &'a Participant) -> &'a str {
        match participant {
            Participant::Player(id) => self.get(*id).map_or("", |player| player.name.trim()),
            Participant::Guest(name) | Participant::Remote(name) => name,
            Participant::Computer(_) => "",
        }
    }

    /// The active player, and who they get when they ask for `opponent`.
    pub fn against(&self, opponent: Opponent) -> [Participant; 2] {
        let active = self.active();
        let friend = self.players().find(|it| Some(it.id) == active.choices.friend);
        let far = match (opponent.level(), friend.filter(|friend| friend.id != active.id)) {
            (Some(level), _) => Participant::Computer(level),
            (None, Some(friend)) => Participant::Player(friend.id),
            (None, None) => Participant::NAMELESS,
        };
        [Participant::Player(active.id), far]
    }

    pub fn called(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.is_called(name))
    }

    /// The player of this name, who is added or brought back if need be.
    pub fn enter(&mut self, name: &str) -> PlayerId {
        if let Some(known) = self.players.iter_mut().find(|player| player.is_called(name)) {
            known.removed = false;
            return known.id;
        }
        self.add(Player::new(PlayerId::random(), name))
    }

    /// A removed player comes back by it.
    pub fn activate(&mut self, id: PlayerId) {
        self.active = self.index_of(id).unwrap_or(self.active);
        self.active_mut().removed = false;
    }

    /// The last player stays.
    pub fn remove(&mut self, id: PlayerId) {
        let Some(other) = self.players().map(Player::id).find(|&other| other != id) else { return };
        if self.active().id == id {
            self.activate(other);
        }
        if let Some(player) = self.get_mut(id) {
            player.removed = true;
        }
    }

    /// Gives them the face that fewest have.
    pub(crate) fn add(&mut self, mut player: Player) -> PlayerId {
        let wearers = |&face: &u8| self.players().filter(|it| it.face == face).count();
        player.face = (0..Roster::FACES).min_by_key(wearers).unwrap_or(0);
        let id = player.id;
        self.players.push(player);
        id
    }

    /// Takes in another device's players. One is known by their id, or else by their name. With
    /// `joins_firsts`, the two first players are one person too if either has no name.
    pub(crate) fn merge(&mut self, theirs: Roster, joins_firsts: bool) -> Renumbering {
        let by_name = |name| self.players.iter().position(|ours| ours.is_called(name));
        let found =
            theirs.players.iter().map(|it| self.index_of(it.id).or_else(|| by_name(&it.name)));
        let mut places = Vec::from_iter(found);
        let is_in_doubt = self.first().is_nameless() || theirs.first().is_nameless();
        if places[0].is_none() && !places.contains(&Some(0)) && is_in_doubt && joins_firsts {
            places[0] = Some(0);
        }
        let known = theirs.players.iter().zip(&places);
        let renumbering = Renumbering(
            known.filter_map(|(it, &at)| Some((it.id, self.players[at?].id))).collect(),
        );
        for (mut player, place) in theirs.players.into_iter().zip(places) {
            player.choices.friend.iter_mut().for_each(|id| renumbering.id(id));
            player
                .earlier_results
                .iter_mut()
                .for_each(|it| renumbering.participants(&mut it.players));
            match place {
                Some(index) => self.players[index].merge(player),
                None => self.players.push(player),
            }
        }
        renumbering
    }

    fn index_of(&self, id: PlayerId) -> Option<usize> {
        let own = self.players.iter().position(|player| player.id == id);
        own.or_else(|| self.players.iter().position(|player| player.aliases.contains(&id)))
    }
}
