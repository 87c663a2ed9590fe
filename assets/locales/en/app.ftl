# Messages about one player take $who, which is "you" or "other", and $name.

## Opponents

opponent-title = Play against
opponent-friend = Friend
opponent-easy = Easy
opponent-medium = Medium
opponent-hard = Hard
opponent-level = Level{"\u00A0"}{ $level }
opponent-online = Online
opponent-question = Change the opponent to { $opponent }?
opponent-practise = Practise from here
opponent-friend-about = Share this device

## The first run

app-name = Mancala
welcome = How would you like to begin?
welcome-learn = Learn to play
welcome-learn-about = A few short steps, on the board
welcome-computer = Play the computer
welcome-computer-about = { $name } goes easy on you
welcome-friend = Play a friend
welcome-friend-about = Take turns on this device

## The menu

menu = Menu
back = Back
close = Close
replay = Replay the last move
menu-continue = Continue
menu-board = Back to the board
menu-analysis = Analysis
share = { $part } of { $whole }
menu-learn = Learn
about = Mancala { $version }. No ads, accounts or tracking. Set in Nunito, under the SIL Open Font License.
new-game = New game
new-game-question = Start a new game?
new-game-keeps-game = This game is not finished. It will wait in your library.
new-game-keeps-match = This match is not finished. It will wait in your library, with its score.
new-game-leaves = Your unfinished game will wait in your library.
new-game-keeps-nothing = You have not moved yet, so this game will not be kept.
new-game-yes = Start a new game
new-game-no = Keep playing
new-game-back-to-match = Back to the match

## Players

players = Players
players-setting = Your name and face, and others who share this device
players-question = Who’s playing?
players-about = Each player has their own ladder, rating, puzzles and rewards.
players-add = Add a player
players-name = Name
players-name-taken = Another player has this name.
players-face = Face
players-face-number = Face { $number }
# Over the list from which a friend is picked.
players-friend = Your friend
players-someone-else = Someone else
players-remove = Remove this player
players-remove-question = Remove { $name }?
players-remove-about = Their games stay in the library, under their name. You can bring them back here, with all their progress.
players-remove-yes = Remove
players-remove-no = Keep this player
players-removed = Removed players
# A player who has given no name.
player-number = Player { $number }
# How many games each of two players has won against the other, ever.
running-score = Wins: { $one } { $near } – { $other } { $far }
# The same, after the score of a match.
running-score-brief = In all { $near } – { $far }

## Progress

progress = Progress
helped = With Hint or Undo
ladder = The ladder
ladder-about = Tap an animal to play it. One star is for a win, two for a win without Hint or Undo, and three for three of those.
ladder-stars = { $name }, { $stars } of 3 stars
rating = Your rating
rating-none = It shows after { $least } games against an animal without Hint or Undo. So far: { $games }.
rating-estimate = About { $rating }
rating-about =
    { $games ->
        [one] Estimated from 1 game
       *[other] Estimated from { $games } games
    } against the computer, without Hint or Undo.
progress-puzzles = { $solved } of { $count } solved
progress-hinted = { $puzzles } of them with Hint
streak =
    { $days ->
        [0] Start a daily streak
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
earned-wood = Woods
earned-stones = Stones
earned-hidden = These show once the high-contrast board is turned off in the settings.
earn-wins =
    { $number ->
        [one] Beat any animal
       *[other] Win { $number } games
    }
earn-level = Beat level { $number } without Hint or Undo
earn-games = Win at { $number } different games
earn-puzzles = Solve { $number } puzzles
earn-streak = Solve the daily puzzle { $number } days in a row
earn-finished = Finish { $number } games
earn-chain = Have { $number } turns in a row
earn-haul = Take { $number } stones in one turn
earn-comeback = Win from { $number } stones behind
earn-narrow-win = Win by just two stones
earn-draw = Draw a game
earn-friend = Play a friend on this device
earn-far-away = Play someone far away
feats = Feats
feat-done = Done!
feat-not-yet = Not yet
results-play = Play a game
results-helped =
    { $wins ->
        [one] 1 win with Hint or Undo
       *[other] { $wins } wins with Hint or Undo
    }
results = Results
results-none = No finished games yet. Play one to its end, and it is counted here.
results-counts = { $wins } won, { $draws } drawn, { $losses } lost
results-pair = { $name } and { $opponent }
results-pair-counts =
    { $name } won { $wins }, and { $opponent } won { $losses }{ $draws ->
        [0] {""}
       *[other] , with { $draws } drawn
    }
results-line = { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost
results-online = { $opponent }, online: { $wins } won, { $draws } drawn, { $losses } lost
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, and { $draws } drawn
    }

## Choosing a game

games-title = Choose a game
house-rules = House rules
house-rules-none = The standard game
play = Play
random-start = Random start
random-start-about = The stones are spread by chance, alike for both sides
first-move = Who starts
first-near = You
first-far = Opponent
first-coin = Coin toss
first-alternate = Take turns
first-is-yours = The first turn can win this game, so you start against the computer.
match = Match
match-single = One game
match-best-of = Best of { $games }
match-sets = { $games } sets
clock = Clock
clock-none = None
clock-about = { $minutes } minutes each, and { $seconds } seconds more for every turn

## Settings

settings = Settings
sound = Sound
animals-talk = The animals talk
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
settings-playing = At the board
name-undrawable = This device has no font for some of these letters, so they show as question marks. The name is kept as you typed it.
language = Language
# What this language's speakers call it.
language-name = English
language-system = Automatic
language-unchecked = A language model made the translations, and no native speaker has checked them.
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
save-too-large = The saved game was larger than 16 MB, so this is a new one. The file is kept as { $file }.
save-restored = The save could not be used, so its last good copy has been opened. The old file is kept as { $file }.
save-second-window = Mancala is open in another window. You can play here, but this game will not be saved.
save-failed = You can play on, but the game cannot be saved: { $cause }
library-damaged = A part of your library was damaged, so some games may be missing. That part is kept as { $file }.
library-newer = A part of your library is from a newer version of Mancala, so its games are missing. It is kept as { $file }.
library-too-large = A part of your library was larger than 16 MB, so its games are missing. It is kept as { $file }.
backup = Backup
backup-about = Your games, progress and settings as one file. It leaves out your seats in online rooms, so nobody can use it to play as you. Importing only adds.
export = Export a backup
export-to-move = Move to a new device
export-to-move-about = A new device needs your seats in online rooms too. Whoever has that file can play as you, so delete it once you have imported it.
export-too-large = Nothing was exported: a backup holds at most 256 MB. Export some games from the library, and delete them.
import = Import a backup
import-done =
    { $games ->
        [0] The backup is imported. All its games were here already.
        [one] The backup is imported, and added 1 game.
       *[other] The backup is imported, and added { $games } games.
    }
import-not-one = That file is not a Mancala backup. Nothing was changed.
import-too-large = That file is larger than 256 MB, the most for a backup. Nothing was changed.
import-newer = That backup is from a newer version of Mancala. Nothing was changed.
import-damaged = That backup is damaged or cut off near its beginning. Nothing was changed.
import-cut-off = The backup is cut off, so the games after that point were left out.
import-games-damaged =
    { $games ->
        [one] 1 damaged game was left out.
       *[other] { $games } damaged games were left out.
    }
import-rooms-left-out = Online games or tournaments were left out: that part is damaged, or this device has too many.
# It follows the sentences that say what was left out.
import-partly-done =
    { $games ->
        [0] The rest is imported, and added no game.
        [one] The rest is imported, and added 1 game.
       *[other] The rest is imported, and added { $games } games.
    }
import-not-stored = The backup could not be stored, so what it added will be gone when the app closes.
