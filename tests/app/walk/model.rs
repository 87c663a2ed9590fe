//! What the app should hold, in plain terms. Of the app's own code it uses only the games' rules.

use mancala_rules::{Game, Outcome, Pit, Position, Rules, Side};

/// In seconds. It is the only clock that the walk picks.
const CLOCK: (f64, f64) = (180.0, 2.0);

#[derive(Clone, Default)]
pub struct Model {
    pub people: Vec<Person>,
    pub active: usize,
    /// Every match that there has been. Others refer to them by their place here.
    pub matches: Vec<Match>,
    pub board: usize,
    /// The first move of each record that has been kept, and whether it has had a comment.
    pub records: std::collections::BTreeMap<u8, bool>,
}

#[derive(Clone, Default)]
pub struct Person {
    pub name: String,
    pub chose: Choices,
    /// By the kind of game.
    pub paused: [Option<usize>; 2],
    pub last_kind: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub has_friend: bool,
    pub friend: Option<usize>,
    pub level: u8,
    /// In each pit of Kalah.
    pub seeds: u8,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// A match is the best of so many.
    pub games: usize,
    pub has_clock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Person(usize),
    Guest,
    Computer(u8),
    Sam,
}

#[derive(Clone, Debug)]
pub struct Match {
    /// As the app gives it, once the match has been seen there.
    pub id: Option<String>,
    /// The near player first.
    pub players: [Who; 2],
    pub near: Side,
    pub terms: Terms,
    pub is_practice: bool,
    /// The match that waits for this practice to end.
    pub interrupts: Option<usize>,
    pub games: Vec<Played>,
}

#[derive(Clone, Debug)]
pub struct Played {
    pub game: Game,
    /// Who resigned or ran out of time.
    pub gave_up: Option<Side>,
    /// South's seconds and North's.
    pub clock: [f64; 2],
    /// The clock as each move was about to be made.
    pub before: Vec<[f64; 2]>,
}

pub const KINDS: [&str; 2] = ["Kalah", "Mangala"];
const SINGLE: Terms = Terms { games: 1, has_clock: false };

impl Default for Choices {
    fn default() -> Choices {
        Choices { has_friend: false, friend: None, level: 2, seeds: 4, terms: SINGLE }
    }
}

impl Choices {
    pub fn rules(&self, kind: usize) -> Rules {
        [format!("kalah,seeds={}", self.seeds), "mangala".into()][kind].parse().unwrap()
    }

    fn opponent(&self, has_friend: bool, own: usize) -> Who {
        let friend = self.friend.filter(|&friend| friend != own).map_or(Who::Guest, Who::Person);
        if has_friend { friend } else { Who::Computer(self.level) }
    }

    pub fn set_opponent(&mut self, who: Who) {
        match who {
            Who::Computer(level) => (self.has_friend, self.level) = (false, level),
            Who::Person(friend) => (self.has_friend, self.friend) = (true, Some(friend)),
            Who::Guest | Who::Sam => (self.has_friend, self.friend) = (true, None),
        }
    }
}

impl Played {
    pub fn new(game: Game) -> Played {
        let before = vec![[CLOCK.0; 2]; game.moves().len()];
        Played { game, gave_up: None, clock: [CLOCK.0; 2], before }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.gave_up.map(|loser| Outcome::Win(!loser)).or(self.game.position().outcome())
    }

    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.gave_up.is_none())
    }

    pub fn play(&mut self, pit: Pit) {
        let mover = self.turn().unwrap();
        self.before.push(self.clock);
        self.game.play(pit).unwrap();
        if self.turn() == Some(!mover) {
            self.clock[mover.index()] += CLOCK.1;
        }
    }

    /// Whether it is `earlier`, or that played on.
    pub fn goes_on_from(&self, earlier: &Played) -> bool {
        self.game.positions().starts_with(earlier.game.positions())
            && earlier
                .outcome()
                .is_none_or(|_| (self.outcome(), &self.game) == (earlier.outcome(), &earlier.game))
    }
}

impl Match {
    pub fn new(players: [Who; 2], near: Side, terms: Terms, game: Game) -> Match {
        Match {
            id: None,
            players,
            near,
            terms,
            is_practice: false,
            interrupts: None,
            games: vec![Played::new(game)],
        }
    }

    pub fn latest(&self) -> &Played {
        self.games.last().unwrap()
    }

    pub fn latest_mut(&mut self) -> &mut Played {
        self.games.last_mut().unwrap()
    }

    pub fn kind(&self) -> usize {
        usize::from(self.latest().game.rules().name() == "mangala")
    }

    pub fn at(&self, side: Side) -> Who {
        self.players[usize::from(side != self.near)]
    }

    pub fn has(&self, person: usize) -> bool {
        self.players.contains(&Who::Person(person))
    }

    /// The near player's wins, the draws, and the far player's wins.
    pub fn score(&self) -> [usize; 3] {
        let outcomes = [Outcome::Win(self.near), Outcome::Draw, Outcome::Win(!self.near)];
        outcomes.map(|outcome| self.games.iter().filter(|it| it.outcome() == Some(outcome)).count())
    }

    pub fn is_over(&self) -> bool {
        let [wins, draws, losses] = self.score();
        let left = self.terms.games - wins - draws - losses;
        left == 0 || wins.abs_diff(losses) > left
    }

    /// The index of the latest move of a person here.
    pub fn last_own_move(&self) -> Option<usize> {
        let game = &self.latest().game;
        let movers =
            game.positions()[..game.moves().len()].iter().map(|it| self.at(it.turn().unwrap()));
        Vec::from_iter(movers).iter().rposition(|who| !matches!(who, Who::Computer(_)))
    }

    pub fn has_begun(&self) -> bool {
        self.last_own_move().is_some() || self.games.len() > 1 || self.players[1] == Who::Sam
    }

    pub fn next_game(&mut self) {
        if self.latest().outcome().is_some() && !self.is_over() {
            self.games.push(Played::new(Game::new(self.latest().game.start().turned())));
        }
    }

    pub fn goes_on_from(&self, earlier: &Match) -> bool {
        self.games.len() >= earlier.games.len()
            && self.games.iter().zip(&earlier.games).all(|(now, then)| now.goes_on_from(then))
    }
}

impl Model {
    pub fn new(name: &str) -> Model {
        let mut model = Model::default();
        model.person_called(name);
        let players = [Who::Person(0), Who::Computer(2)];
        model.matches.push(Match::new(
            players,
            Side::South,
            SINGLE,
            Game::new(Position::start(Rules::default())),
        ));
        model
    }

    pub fn on_board(&self) -> &Match {
        &self.matches[self.board]
    }

    pub fn on_board_mut(&mut self) -> &mut Match {
        &mut self.matches[self.board]
    }

    pub fn chosen(&mut self) -> &mut Choices {
        &mut self.people[self.active].chose
    }

    pub fn person_called(&mut self, name: &str) -> usize {
        self.people.iter().position(|person| person.name == name).unwrap_or_else(|| {
            self.people.push(Person { name: name.into(), ..Person::default() });
            self.people.len() - 1
        })
    }

    /// The active person, and the friend or the level that they have chosen.
    pub fn players(&self, has_friend: bool) -> [Who; 2] {
        [Who::Person(self.active), self.people[self.active].chose.opponent(has_friend, self.active)]
    }

    /// The unfinished match of this kind that the active person would go on with.
    pub fn waiting(&self, kind: usize) -> Option<usize> {
        let is_here = self.on_board().has(self.active) && self.on_board().kind() == kind;
        let found = if is_here {
            self.board
        } else {
            self.people[self.active].paused[kind].filter(|&it| self.matches[it].has_begun())?
        };
        (!self.matches[found].is_over()).then_some(found)
    }

    pub fn resume(&mut self, index: usize) {
        if index != self.board {
            self.put_away();
            self.board = index;
            if let (Who::Person(owner), false) =
                (self.on_board().players[0], self.on_board().has(self.active))
            {
                self.active = owner;
            }
        }
    }

    pub fn new_match(&mut self, kind: usize) {
        let has_friend = self.chosen().has_friend;
        self.deal(kind, self.players(has_friend));
    }

    /// The next game of the match, the match that waited for practice, or the same players again.
    pub fn go_on(&mut self) {
        let last = self.on_board().clone();
        match last.interrupts.filter(|&it| !self.matches[it].is_over()) {
            _ if !last.is_over() => self.on_board_mut().next_game(),
            Some(waiting) => self.resume(waiting),
            None => match last.players[1] {
                Who::Computer(_) if last.is_practice => {
                    self.deal(last.kind(), [Who::Person(self.active), last.players[1]])
                }
                _ if last.is_practice => self.deal(last.kind(), self.players(true)),
                _ => self.deal(last.kind(), last.players),
            },
        }
    }

    pub fn undo(&mut self) {
        let last = self.on_board().clone();
        let Some(index) = last.last_own_move() else { return };
        let mut game = last.latest().game.clone();
        game.truncate(index);
        if last.latest().outcome().is_some() {
            let waiting = if last.is_practice {
                last.interrupts
            } else {
                (!last.is_over()).then_some(self.board)
            };
            self.practise(last.players, game);
            self.on_board_mut().interrupts = waiting;
        } else {
            let played = self.on_board_mut().latest_mut();
            (played.game, played.clock) = (game, played.before[index]);
            played.before.truncate(index);
        }
    }

    pub fn practise(&mut self, players: [Who; 2], game: Game) {
        self.start(Match { is_practice: true, ..Match::new(players, Side::South, SINGLE, game) });
    }

    pub fn switch_to(&mut self, person: usize) {
        self.active = person;
        if !self.on_board().has(person) {
            let kind = self.people[person].last_kind.unwrap_or(self.on_board().kind());
            match self.waiting(kind) {
                Some(paused) => self.resume(paused),
                None => self.new_match(kind),
            }
        }
    }

    /// Takes in an earlier backup. Each of its matches must be one of these, longer or shorter.
    pub fn import(&mut self, backup: &Model) {
        let mut backup = backup.clone();
        let was_playing = backup.on_board().has_begun() && !backup.on_board().is_over();
        if was_playing {
            let kind = backup.on_board().kind();
            backup.people[backup.active].paused[kind] = Some(backup.board);
        }
        let is_brought = was_playing && !self.matches[backup.board].has_begun();
        let has_begun = self.on_board().has_begun();
        for (ours, theirs) in
            self.matches.iter_mut().zip(&backup.matches).filter(|it| it.1.has_begun())
        {
            if !ours.has_begun() || !ours.goes_on_from(theirs) {
                let players = if ours.score() != [0; 3] { ours.players } else { theirs.players };
                *ours = Match { players, ..theirs.clone() };
            }
        }
        let (before, usual) = (*self.chosen(), Choices::default());
        for (ours, theirs) in self.people.iter_mut().zip(&backup.people) {
            let (own, other) = (&mut ours.chose, theirs.chose);
            if (own.has_friend, own.level) == (usual.has_friend, usual.level) {
                own.has_friend = other.has_friend;
            }
            own.level = if own.level == usual.level { other.level } else { own.level };
            own.seeds = if own.seeds == usual.seeds { other.seeds } else { own.seeds };
            own.friend = own.friend.or(other.friend);
            own.terms.games = own.terms.games.max(other.terms.games);
            own.terms.has_clock |= other.terms.has_clock;
            ours.last_kind = ours.last_kind.or(theirs.last_kind);
            ours.paused = [0, 1].map(|kind| ours.paused[kind].or(theirs.paused[kind]));
        }
        if is_brought && !has_begun && self.matches[backup.board].has(self.active) {
            self.resume(backup.board);
        } else if *self.chosen() != before && !self.on_board().has_begun() {
            self.new_match(self.on_board().kind());
        }
    }

    /// Who starts is the app's to decide, so that is left for the first look at it.
    fn deal(&mut self, kind: usize, players: [Who; 2]) {
        let chose = *self.chosen();
        self.start(Match::new(
            players,
            Side::South,
            chose.terms,
            Game::new(Position::start(chose.rules(kind))),
        ));
    }

    fn start(&mut self, next: Match) {
        self.put_away();
        self.matches.push(next);
        self.board = self.matches.len() - 1;
    }

    fn put_away(&mut self) {
        self.on_board_mut().next_game();
        let left = self.on_board().clone();
        let owner = match left.players[0] {
            Who::Person(owner) if !left.has(self.active) => owner,
            _ => self.active,
        };
        let paused = (left.has_begun() && !left.is_over()).then_some(self.board);
        let owner = &mut self.people[owner];
        if paused.is_some() || !left.is_practice {
            owner.paused[left.kind()] = paused;
        }
        owner.last_kind = Some(left.kind());
    }
}
