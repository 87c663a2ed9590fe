## Review. $basis is "proven" or "estimated".

review-title = Analysis
review-graph = Who was ahead
review-previous = Previous move
review-next = Next move
review-play-on = Play from here
review-move =
    { $who ->
        [you] Move { $number }: you played pit { $pit }
       *[other] Move { $number }: { $name } played pit { $pit }
    }
review-best =
    { $basis ->
        [proven] The best move.
       *[estimated] Probably the best move.
    }
review-close = About as good as pit { $pit }.
review-better =
    { $fault ->
        [inaccuracy] An inaccuracy.
        [blunder] A blunder.
       *[mistake] A mistake.
    } { $basis ->
        [proven] Pit { $pit } was better by { $lost }.
       *[estimated] Pit { $pit } looks better by about { $lost }.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Proven: best play from here wins you the game by { $margin }.
               *[other] Proven: with best play from here, { $name } wins by { $margin }.
            }
       *[estimated]
            { $who ->
                [you] Estimated: you are ahead by about { $margin }.
               *[other] Estimated: { $name } is ahead by about { $margin }.
            }
    }
review-level =
    { $basis ->
        [proven] Proven: best play from here is a draw.
       *[estimated] Estimated: the game is level.
    }
review-costliest =
    { $who ->
        [you] Your costliest moves
       *[other] The costliest moves
    }
review-working = Checking the moves: { $done } of { $count }…
review-flawless = No mistakes were found. Well played!
review-mistake =
    { $basis ->
        [proven] Move { $number } cost { $lost }
       *[estimated] Move { $number } cost about { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] You played pit { $pit }. Pit { $best } was better.
       *[other] { $name } played pit { $pit }. Pit { $best } was better.
    }
review-start = The start
review-try = Tap a pit to try it.
review-tried =
    { $who ->
        [you] Move { $number }: if you play pit { $pit }
       *[other] Move { $number }: if { $name } plays pit { $pit }
    }
review-line = Best line: { $line }
review-line-so-far = Best so far: { $line }
review-percent = { $percent }%
review-accuracy =
    { $who ->
        [you] Your accuracy
       *[other] { $name }’s accuracy
    }
review-more = More
review-done = Done
review-engine = Engine
review-engine-off = Turn the engine on to find the mistakes.
review-flip = Flip the board
review-edit = Comment or edit
review-comment = Comment
review-mark = Mark
review-promote = Promote the variation
review-make-main = Make it the main line
review-delete = Delete from here
review-undelete = Bring back the deleted moves
review-learn = Learn from your mistakes
review-share = Copy, paste or save
review-keep = Keep in the library
review-unkept = This is not in your library yet. Your notes are saved as a draft.
review-withheld = Hint and Undo are off, so the engine waits until this game is over.
review-keys = Keys
keys-moving =
    Left, Right, Home, End: step through the moves
    Up, Down: go to another variation
    1 to 9: try a pit
    Ctrl+C, Ctrl+V: copy or paste a position
keys-best = Play the best move
keys-next-mistake = Go to the next mistake

drill-title = Mistake { $number } of { $count }
drill-task =
    { $who ->
        [you] At move { $number } you played pit { $pit }. Find a better move.
       *[other] At move { $number }, { $name } played pit { $pit }. Find a better move.
    }
drill-done =
    { $basis ->
        [proven] Yes! That is better than pit { $pit } by { $lost }.
       *[estimated] Yes! That looks better than pit { $pit } by about { $lost }.
    }
drill-missed = There is a better move than that.

played-next = Played next in the collection
played-next-none = No game of the collection goes on from here.
played-next-about =
    { $who ->
        [you] Games, then wins, draws and losses for your side.
       *[other] Games, then wins, draws and losses for { $name }’s side.
    }
played-next-row =
    { $text }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins } won, { $draws } drawn, { $losses } lost

play-on-side = Take the side of
play-on-level = The computer’s level
play-on-weaker = Weaker
play-on-stronger = Stronger
play-on-computer = Play the computer
play-on-friend = Play a friend
play-on-about = This is practice, and counts in no results.

share-position = Copy the position
share-link = Copy a link
share-record = Copy the record
share-copied = Copied
share-file = Save as a file
share-file-as = Save as { $format }
share-paste = Paste a position or a game
link-bad = That link cannot be opened: { $cause }

set-up = Set up a position
set-up-analyse = Analyse
set-up-turn = To move
set-up-claimed = This pit is a { $claim }
set-up-clear = Empty the board
set-up-start = Starting position
set-up-from-board = Use the analysis board’s position
set-up-game = Game
set-up-total =
    { $stones ->
        [one] 1 stone is on the board.
       *[other] { $stones } stones are on the board.
    }
set-up-impossible = Not possible yet: { $cause }
set-up-over = The game would be over already: a row is empty, or a store has won.

review-sharpening = Looking more closely…
review-show-better = Show the better move
best-move = Best move
best-move-about = For a game on a wooden board, or anywhere else.
best-move-last = Your last position
analysis-about = Look into your game in this app
row-where = Where is your row?
row-left = On the left
row-near = Nearest me
row-right = On the right
count-store = How many are in the lit store?
count-optional = Now the stores, if you like.
count-back = Previous pit
count-rows = Type rows
count-rows-about = Type each row { $order ->
    [sowing] from pit 1
    [rightwards] from left to right
    *[downwards] from top to bottom
    }, with spaces between the counts. Its store may follow.
advice-banks = { $stones ->
    [0] Your best turn
    *[other] Your best turn banks { $stones }
    }
advice-step = Step { $number }
advice-pit = Pit { $pit }
advice-play = Play it
advice-ask = What did they play?
advice-ask-about = Tap each pit that they sowed.
advice-no-stores = Without the stores, nobody can say who is ahead.
count-pit = How many are in the lit pit? For 12, tap 10+ and 2.
count-units = Now the last digit.
count-next = Go on with the next pit.
count-change = Tap a pit to change it.
count-unusual = Check the counts: they add up to { $got }, not { $needed }.
advice-my-turn = It’s my turn
advice-played = You sowed these pits: { $pits }
advice-looks-ahead = This looks ahead to the replies, so another turn may bank more at once.
