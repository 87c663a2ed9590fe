## Setting one up

tournament = Tournament
class = Class
tournament-join = Join a tournament
tournament-title = Title
school-form = School Mangala
school-form-about = Mangala in five sets, as Turkish schools play it
tournament-new = Run a tournament
tournament-new-about = For a class or a club, online or on wooden boards
tournament-yours = Your tournaments
tournament-open = Open the tournament
venue = Played
venue-server = Online
venue-server-about = Up to 256 players join with a code, each on their own device.
venue-hosted = On this Wi-Fi
venue-hosted-about = Up to 256 players join with a code. This app runs the games, so it must stay open.
venue-boards = On wooden boards
venue-boards-about = You type the names and the results. It needs no server.
system = Pairing
system-swiss = Swiss
system-swiss-about = A few rounds, in which players with like scores meet. Good for a large group.
system-all = All play all
system-all-about = Everyone meets everyone once. Good for up to about ten.

## How it stands

tournament-players =
    { $count ->
        [0] Waiting for players
        [one] 1 player so far
       *[other] { $count } players so far
    }
tournament-entered = You are in, { $name }. Wait here for the first round.
tournament-waiting = Wait here, { $name }. The organiser will let you in.
tournament-next-round = You play from the next round
tournament-you-sit-out = You sit out the next round
tournament-not-counted = The organiser has called your match off
tournament-your-rest = You rest this round
tournament-your-place = Your place: { $place }
tournament-in-play =
    { $boards ->
        [0] The round is over
        [one] 1 board in play
       *[other] { $boards } boards in play
    }
tournament-your-bye = You rest this round, and get a point
tournament-removed = You are no longer in this tournament
tournament-won =
    { $count ->
        [one] { $names } wins the tournament
        [2] { $names } share first place
        [3] { $names } share first place
       *[other] { $count } players share first place
    }
tournament-called-off = The tournament was called off
tournament-finished = Finished
tournament-round = Round { $round } of { $rounds }
tournament-earlier = The round before
tournament-later = The round after
tournament-playing = Playing
tournament-live = Playing: { $score } so far
tournament-resting = Resting: { $names }
tournament-ruled = The organiser entered this result
tournament-forfeited = { $name } forfeits the match
tournament-byes = Resting, with a point: { $names }
tournament-your-board = Go to your board
tournament-keep-open = This app runs the games, so it must stay open.
tournament-awaited = { $name } can now join again with this code, under the same name.

## Running it

tournament-start = Start round { $round }
tournament-board = Board { $board }
tournament-starts = { $name } starts against { $other }.
tournament-drawn = A draw
tournament-unplayed = Neither played
tournament-by-forfeit = { $name } wins by forfeit
tournament-set-score = Set score
tournament-not-played = Not played
tournament-open-boards = These boards have no result yet: { $boards }
tournament-open-boards-about = If you finish now, they count for nobody.
tournament-too-few = A round needs two players.
tournament-no-pairing = Another round cannot be paired without two players meeting again.
tournament-no-name = A player needs a name.
tournament-refused = That cannot be done now, because of something that happened after it.
tournament-no-room = A tournament has at most { $most } players.
tournament-add = Add a player
tournament-add-about = A latecomer plays from the next round.
tournament-asks = { $name } would like to join
tournament-admit = Let in
tournament-turn-away = Turn away
tournament-rename = Rename
tournament-sit-out = Sit out the next round
tournament-sitting-out = Sitting out the next round: { $names }
tournament-bring-back = Bring back
tournament-vacate = Give the seat back
tournament-vacate-about = Giving the seat back lets this player join again from another device, with their score.
tournament-remove = Remove the player
tournament-remove-question = Remove { $name }?
tournament-remove-about = They forfeit a match in play, and play no more rounds. You can bring them back.
tournament-undo-about = Tap the step to take back. The latest comes first.
tournament-undo-round = Undo the round
tournament-undo-round-question = Undo this round?
tournament-undo-round-about = Its pairings, its results and any games in play are dropped.
tournament-print = Save a page to print
tournament-export = Export as CSV
tournament-finish = Finish the tournament
tournament-finish-question = Finish the tournament?
tournament-finish-about = There will be no more rounds. You can still correct a result.
tournament-close = Close for good
tournament-close-question = Close this tournament?
tournament-close-about = It ends for everyone, and you cannot come back. Export the results first if you need them.
tournament-leave = Leave the tournament
tournament-leave-question = Leave this tournament?
tournament-leave-about = You cannot come back, and a match in play is lost. For a break, just go back or close the app.

## Entering

online-bad-name = Which name?
online-bad-name-about = A tournament needs a name that nobody else in it has. To take your seat back, give the name that you had.
online-who = { players-question }
online-who-about = Choose or type the name to enter the tournament under.
online-vacated = This seat is for another device now
online-vacated-about = The organiser gave it back. To play here again, join with the tournament’s code under the same name.
online-closed = This tournament is closed
online-closed-about = It is full, or it is finished.

## On wooden boards

class-names = Names
class-names-how = Put a comma between two names, or paste a list with one on each line.
class-add = Add
class-paste = Paste a list
class-name-taken =
    { $others ->
        [0] { $name } is in the list already. Add an initial to tell them apart.
       *[other] { $name } is in the list already, and { $others } more could not be added.
    }
class-full = A tournament has at most { $most } players, so the list stops before { $name }.
class-too-many = This device keeps { $most } tournaments. Delete an old one first.
class-boards-how = The first name starts. Tap a board to enter its result.
class-delete = Delete the tournament
class-delete-question = Delete this tournament?
class-delete-about = It cannot be brought back. Export the results first if you need them.

## The table

table-standings = Standings
table-players = Players
table-place = Place
table-place-brief = #
table-name = Name
table-name-brief = Name
table-points = Points
table-points-brief = Pts
table-sets = Sets
table-sets-brief = Sets
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Wins
table-wins-brief = W
table-note = Note
table-withdrawn = Withdrawn
table-withdrawn-brief = out
table-forfeit = forfeit
table-forfeit-brief = F
table-forfeited = Lost a match by forfeit
table-left-out = A player with no place played under half of their matches, which count for nobody.
table-key-sets = Sets won come first among equal points.
table-key = Ties go by B, the opponents’ points; then SB, the points of those beaten and half for a draw; then wins.
table-key-unplayed = A bye or a forfeit counts as a game against a stand-in, by the rules of chess.
table-spoken =
    { $place }. { $name }: { $points ->
        [one] 1 point
       *[other] { $points } points
    }, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins } won

## On paper and in a spreadsheet

# A comma here also puts semicolons between the fields of a CSV file.
decimal-mark = {"."}
print-pairings = Pairings
print-starts = Starts
print-opponent = Opponent
print-result = Result
print-certificates = Certificates
print-certificate = Certificate
print-place = Place { $place } of { $count }
print-organiser = Organiser
print-how = Tick what you want, and print this page from your browser. Certificates come once the tournament is finished.
