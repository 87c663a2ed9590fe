## Puzzles

puzzles = Puzzles
puzzles-title = { $game } puzzles
puzzles-solved = { $solved } of { $count } solved
puzzles-begin = Start with puzzle 1.
puzzles-hinted = A bulb marks the { $hinted ->
        [one] one
       *[other] { $hinted }
    } that took a hint. Solve { $hinted ->
        [one] it
       *[other] them
    } again for a tick.
puzzles-all = That is all of them! There is a new one every day.
puzzles-none = This game has no puzzles yet. Read its rules, or choose another game.
puzzles-level =
    { $level ->
        [1] First steps
        [2] Gentle
        [3] Tricky
        [4] Hard
       *[other] Fiendish
    }
puzzle-title = Puzzle { $number }
puzzle-solved = Puzzle { $number }, solved
puzzle-hinted = Puzzle { $number }, solved with a hint
puzzle-daily = Today’s puzzle
puzzle-daily-solved = Solved. There is a new one tomorrow.
puzzle-daily-hinted = Solved with a hint. There is a new one tomorrow.
# From Monday to Sunday.
week-letters = M T W T F S S
week-spoken = Days stamped this week: { $days }
puzzle-win = Find the only winning move.
puzzle-win-done = That wins by { $margin } with best play.
puzzle-win-watch = Watch how it ends.
puzzle-win-missed = That does not win against best play.
puzzle-take = Take { $stones } stones in one turn.
puzzle-take-done = All { $stones } are in your store. Well found!
puzzle-take-missed = That took { $taken }. There is a way to take { $stones }.
