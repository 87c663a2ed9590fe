## The library

library = Library
library-about = Your paused and finished games
library-reading = Reading your games…
library-count =
    { $games ->
        [0] No games are left.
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
library-empty = Every game that you begin is kept here. Play one, or open a record from elsewhere.
library-play = Play a game
library-filter = Filter and export
library-won = Won
library-lost = Lost
library-open = Unfinished
library-export =
    { $games ->
        [one] Export 1 game
       *[other] Export { $games } games
    }
library-deleted = The game is deleted.
library-deleted-match = The match is deleted.
library-no-room = That is too long to keep in the library. Save it as a file instead.
library-delete-match = Delete the match
library-drafts = Show drafts
library-drafts-about =
    { $games ->
        [one] 1 analysis that you have not kept
       *[other] { $games } analyses that you have not kept
    }

## Filters, and the rows of both lists

filter-search = Search by name
filter-game = Game
filter-all-games = All games
filter-result = Result
filter-any-result = Any result
filter-drawn = Drawn
filter-count = { $shown } of { $total } games
filter-none = No game matches. Try fewer letters, or another game or result.
filter-clear = Show all
entry-more = Export and more
entry-export = Export
entry-export-as = As { $format }
entry-position = Analysis
entry-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## The collection in an opened file

collection = Collection
collection-size =
    { $games ->
        [one] 1 game, from the file that you opened
       *[other] { $games } games, from the file that you opened
    }
collection-reading = Reading the games…
collection-none = No collection is open. Choose a file of games to look through it.
collection-count =
    { $games ->
        [0] No game could be read. Correct the file, and open it again.
        [one] 1 game. It is not in your library unless you keep it.
       *[other] { $games } games. Only those that you keep go to your library.
    }
collection-filter = Filter and keep
collection-won = South won
collection-lost = North won
collection-open = No result
collection-keep = Keep
collection-keep-all =
    { $games ->
        [one] Keep this game
       *[other] Keep these { $games } games
    }
collection-too-many = To keep many games at once, narrow the list to { $games } or fewer.
keep-failed = Nothing was added to your library, because it could not be stored.
# These are joined into one notice, after Keep or after importing a backup.
merged-added =
    { $games ->
        [0] No new game was added to your library.
        [one] 1 game was added to your library.
       *[other] { $games } games were added to your library.
    }
merged-updated =
    { $games ->
        [one] 1 game got more moves or notes.
       *[other] { $games } games got more moves or notes.
    }
merged-known =
    { $games ->
        [one] 1 was there already.
       *[other] { $games } were there already.
    }
merged-differing =
    { $games ->
        [one] 1 game was played on differently elsewhere, so both versions are kept.
       *[other] { $games } games were played on differently elsewhere, so both versions of each are kept.
    }
merged-too-long =
    { $games ->
        [one] 1 game is too long to keep.
       *[other] { $games } games are too long to keep.
    }
collection-close = Close the collection
collection-faults =
    { $games ->
        [one] 1 game could not be read
       *[other] { $games } games could not be read
    }
collection-fault = Game { $number }: { $cause }
collection-more-faults = And { $games } more.
encoding-wrong = This file is not { $encoding }, so some letters are lost. Choose how it was saved:
encoding-chosen = This file is read as { $encoding }. If its names look wrong, choose another:
encoding-cyrillic = Cyrillic
encoding-turkish = Turkish
encoding-western = Western
encoding-central = Central European
encoding-unicode = UTF-16

## Records

open-record = Open a record
open-record-about = A record is a game written as a few lines of text. Open one to step through it, see the best moves, or play on. Files from PlayOK, Aualé and PlayStrategy open too, with any number of games.
record-title = This game’s record
record-copy = Copy
record-copied = Copied
not-copied = It was not copied: the clipboard refused it.
record-save = Save as a file
record-paste = Paste a record
record-choose = Choose a file
record-saved = Saved as { $path }
record-failed = That did not work: { $cause }
record-not-one = That is not a game record. A record has a “Rules:” line and a “Moves:” line.
record-too-large = That is too large for a file of records, which is at most 50 MB.
record-newer = That record needs a newer version of Mancala.
record-unknown-line = A record has no line called “{ $label }:”.
record-repeated = “{ $label }:” appears twice. Open one record at a time.
record-missing = The record’s “{ $label }:” line is missing.
record-bad-rules = The record’s “Rules:” line cannot be read: { $cause }
record-bad-start = The record’s “Start:” line cannot be read: { $cause }
rules-unknown-game = there is no game called “{ $text }”.
rules-unknown-choice = that game has no house rule “{ $text }”.
rules-conflict = “{ $one }” and “{ $other }” exclude one another.
start-shape = it should look like “{ $example }”.
start-row = a row needs { $needed } pits, not { $got }.
start-count = “{ $text }” is not a number of stones.
start-too-many = that is more stones than a board holds.
start-total = that game needs { $needed } stones, not { $got }.
start-claim = pit { $pit } cannot belong to the other player there.
start-turn = the player to move is “S” or “N”, not “{ $text }”.
start-unswept = “-” marks a finished game, but stones are still in the pits.
record-not-a-move = Move { $number } is “{ $text }”, which is not a pit’s number.
record-empty-pit = Move { $number } cannot be played: pit { $pit } is empty.
record-no-such-pit = Move { $number } cannot be played: there is no pit { $pit }.
record-game-over = Move { $number } cannot be played: the game is already over.
record-wrong-landing = Move { $number } is written “{ $text }”, but its last stone lands in pit { $actual }.
record-wrong-store = Move { $number } is written “{ $text }”, but the store then holds { $actual }.
record-wrong-move = Move { $number } is written “{ $text }”, which does not fit the game.
record-illegal = Move { $number } is against the rules.
record-wrong-score = The moves lead to { $reached }, but the record says “{ $stated }”. Check the moves, or remove the “Score:” line.
record-no-label = The line “{ $text }” needs a label with a colon, such as “North:”.
record-bad-tag = “{ $text }” is not a tag. A tag looks like [White "Aida"].
record-bad-value = The record’s “{ $label }” cannot be read: it says “{ $text }”.
record-conflict = The record gives its “{ $label }” both as “{ $one }” and as “{ $other }”.
record-missing-tag = The record’s “{ $label }” tag is missing.
record-bad-tag-value = The record’s “{ $label }” tag cannot be read: { $cause }
record-bad-position = That position cannot be read: { $cause }
record-unmatched = After move { $number }, a “{ $text }” has no partner.
record-too-deep = The record has more than { $most } variations within one another.
record-too-many-moves = The game has more than { $most } moves.
record-too-many-tags = The game has more than { $most } tags.
record-too-many-games = A collection holds at most { $most } games.
record-wrong-gain = Move { $number } is written “{ $text }”, but it gains { $actual }.
record-out-of-turn = Move { $number } is written “{ $text }”, but that pit is the other player’s.
record-out-of-step = The numbering is out of step at “{ $text }”: a move is missing or doubled.
record-cut-short = This record seems cut short: it stops after move { $number }.
record-played-on =
    By our rules the game is over after move { $number }. { $more ->
        [one] 1 more move follows
       *[other] { $more } more moves follow
    } in the record, and its result is kept.
record-other-result = The record’s result is kept, although the board shows another.
entry-number = No. { $number }
entry-round = Round { $round }
record-open-comment = The comment after move { $number } holds moves, so its closing bracket may be missing.
