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
match-standing = Game { $game } of { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] You resigned
       *[other] { $name } resigned
    }
ending-out-of-time =
    { $who ->
        [you] Your time ran out
       *[other] { $name }’s time ran out
    }
ending-agreed = Stopped and counted by agreement
circling = The stones are going in circles
stop-and-count = Stop and count
next-against = Next opponent: { $opponent }
practice = Practice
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
spoken-landing = The last stone would fall in: { $place }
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
opponent-online = Online
opponent-question = Change the opponent to { $opponent }?
opponent-practise = Practise from here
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
new-game-keeps-game = This game is not finished. It will wait in your library.
new-game-keeps-match = This match is not finished. It will wait in your library, with its score.
new-game-yes = Start a new game
new-game-no = Keep playing

## The library and results

library = Library
library-about = Your paused and finished games
library-reading = Reading your games…
library-count =
    { $games ->
        [0] Every game that you begin is kept here, until you delete it.
        [one] 1 game. Choose it to play on or to review it.
       *[other] { $games } games. Choose one to play on or to review it.
    }
library-unfinished =
    { $moves ->
        [0] Not started
        [one] Paused after 1 move
       *[other] Paused after { $moves } moves
    }
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
delete = Delete
delete-question = Delete this game?
delete-about = It leaves your library and your results, and cannot be brought back.
delete-yes = Delete the game
delete-no = Keep it
results = Results
results-none = No finished games yet. Play one to its end, and it is counted here.
results-line = { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost
results-online = { $opponent }, online: { $wins } won, { $draws } drawn, { $losses } lost
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, and { $draws } drawn
    }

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
from-next-game = A change applies from the next new game.
from-next-match = This applies from the next match.
match = Match
match-single = One game
match-best-of = Best of { $games }
match-sets = { $games } sets

## Settings

settings = Settings
sound = Sound
haptics = Vibration
haptics-about = A light tick for a capture and a win
hint-and-undo = Hint and Undo
hint-and-undo-about = Also shows where a held pit’s stones would fall. Turn off for a class or a serious game
tap-twice = Tap twice to sow
tap-twice-about = The first tap only marks the pit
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
library-damaged = A part of your library was damaged, so some games may be missing. That part is kept as { $file }.
library-newer = A part of your library is from a newer version of Mancala, so its games are missing. It is kept as { $file }.
library-too-large = A part of your library was larger than 1 MB, so its games are missing. It is kept as { $file }.
backup = Backup
backup-about = Your games, progress, settings and online seats as one file, to keep or to take to a new device. Whoever has it can play online as you. Importing only adds.
export = Export everything
import = Import a backup
import-done =
    { $games ->
        [0] The backup is imported. All its games were here already.
        [one] The backup is imported, and added 1 game.
       *[other] The backup is imported, and added { $games } games.
    }
import-not-one = That file is not a Mancala backup. Nothing was changed.
import-too-large = That file is larger than 32 MB, the most for a backup. Nothing was changed.
import-newer = That backup is from a newer version of Mancala. Nothing was changed.
import-damaged = That backup is damaged, so nothing was changed: { $cause }
