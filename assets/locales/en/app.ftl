# Messages about one player take $who, which is "you" or "other", and $name.

## The board

you = You
computer = Computer
player-one = Player 1
player-two = Player 2
turn =
    { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
undo = Undo
hint = Hint
hint-thinking = Looking for a good move…
hint-pit = Try pit { $pit }
hint-wins = Wins by { $margin } with best play
hint-draws = Draws with best play
hint-loses = Loses by { $margin } against best play
tutorial-offer = Learn to play
tap-again = Tap it again to sow

## Why stones moved

caption-extra-turn =
    { $who ->
        [you] Last stone in your store: go again
       *[other] Last stone in the store: { $name } goes again
    }
caption-empty-pit =
    { $who ->
        [you] Last stone in an empty pit: you take { $stones }
       *[other] Last stone in an empty pit: { $name } takes { $stones }
    }
caption-even-pit =
    { $who ->
        [you] Last stone made it even: you take { $stones }
       *[other] Last stone made it even: { $name } takes { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] Last stone made two or three: you take { $stones }
       *[other] Last stone made two or three: { $name } takes { $stones }
    }
caption-claim =
    { $who ->
        [you] Last stone made three: the pit is your tuzdyk
       *[other] Last stone made three: it is { $name }’s tuzdyk
    }
caption-claimed-pit =
    { $who ->
        [you] Your tuzdyk brings you { $stones }
       *[other] { $name }’s tuzdyk brings in { $stones }
    }
caption-spare = That would take every stone, so it takes none
caption-must-feed = The other row is empty: the move must feed it
caption-repetition = This position has come before, so the game ends
caption-sweep-own =
    { $who ->
        [you] You keep the { $stones } left in your row
       *[other] { $name } keeps the { $stones } left in that row
    }
caption-sweep-other =
    { $who ->
        [you] You ran out first: you take the last { $stones }
       *[other] { $name } ran out first and takes the last { $stones }
    }

## Taps that play nothing

refused-empty = That pit is empty. Choose one with stones
refused-other-row = That is the other row. Choose a ringed pit
refused-store = Stones in a store stay there
refused-must-feed = That would not reach the empty row. You must feed it
refused-claimed = That pit is your opponent’s tuzdyk
refused-no-pit = There is no pit with that number
refused-wait = One moment: it is not your turn yet
refused-over = This game is over

## The end

game-over = Game over
wins =
    { $who ->
        [you] You win!
       *[other] { $name } wins
    }
draw = It’s a draw
wins-match =
    { $who ->
        [you] You win the match!
       *[other] { $name } wins the match
    }
match-drawn = The match is drawn
match-standing = Game { $game } of { $games } · match { $near }–{ $far }
rematch = Rematch
next-game = Next game
review = Review

## For screen readers

spoken-stones =
    { $stones ->
        [0] empty
        [one] 1 stone
       *[other] { $stones } stones
    }
spoken-pit =
    { $who ->
        [you] Your pit { $pit }, { spoken-stones }
       *[other] { $name }’s pit { $pit }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Your store, { spoken-stones }
       *[other] { $name }’s store, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] your tuzdyk
       *[other] { $name }’s tuzdyk
    }
spoken-move =
    { $who ->
        [you] You sowed pit { $pit }, { spoken-stones }. You have { $own } to { $other }.
       *[other] { $name } sowed pit { $pit }, { spoken-stones }, and has { $own } to { $other }.
    }

## Opponents

opponent-title = Play against
opponent-friend = Friend
opponent-easy = Easy
opponent-medium = Medium
opponent-hard = Hard
opponent-friend-about = Share this device
opponent-easy-about = The computer makes mistakes
opponent-medium-about = The computer plans a little
opponent-hard-about = The computer is nearly perfect

## The menu

menu = Menu
back = Back
close = Close
replay = Replay the last move
menu-learn = Learn
menu-your-games = Your games
about = Mancala { $version }. No ads, accounts or tracking. Set in Nunito, under the SIL Open Font License.
new-game = New game
new-game-question = Start a new game?
new-game-loses-game = The game on the board is not finished. It will be given up.
new-game-loses-match = The match is not finished. It will be given up.
new-game-yes = Start a new game
new-game-no = Keep playing
unfinished = Unfinished games
sitting-score =
    { $moves ->
        [one] { $near }–{ $far } after 1 move
       *[other] { $near }–{ $far } after { $moves } moves
    }
results = Results
results-none = No finished games yet.
results-line = { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost

## Choosing a game

games-title = Game and rules
play = Play
random-start = Random start
random-start-about = The stones are spread by chance, alike for both sides
first-move = Who starts
first-near = You
first-far = Opponent
first-coin = Coin toss
first-alternate = Take turns
match = Match
match-single = One game
match-best-of = Best of { $games }
match-sets = { $games } sets

## Settings

settings = Settings
sound = Sound
hint-and-undo = Hint and Undo
hint-and-undo-about = Turn off for a class or a serious game
tap-twice = Tap twice to sow
tap-twice-about = The first tap only shows the move
face-to-face = Face to face
face-to-face-about = Turns numbers and messages towards a friend who sits opposite
speed = Speed of the stones
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
names = Names
name-yours = Your name
name-friend = Your friend’s name
language = Language
language-system = Automatic
text-size = Text size
percent = { $percent }%
theme = Look
theme-dark = Dark
theme-light = Light
high-contrast = High-contrast board
reduced-motion = Reduced motion

## Saving

save-damaged = The saved game was damaged, so this is a new one. The old file is kept as { $file }.
save-newer = The saved game is from a newer version of Mancala, so this is a new one. The file is kept as { $file }.
save-too-large = The saved game was larger than 1 MB, so this is a new one. The file is kept as { $file }.
save-second-window = Mancala is open in another window. You can play here, but this game will not be saved.
save-failed = You can play on, but the game cannot be saved: { $cause }
