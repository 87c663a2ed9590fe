## Why a move is good

reason-only-move = It is your only move
reason-wins = Wins the game
reason-ends-game = Ends the game
reason-captures = Captures { $stones }
reason-extra-turn = Ends in your store, so you go again
reason-extra-turn-then-capture = Ends in your store, then you capture { $stones }
reason-saves =
    { $stones ->
        [one] Saves a stone from capture
       *[other] Saves { $stones } stones from capture
    }
reason-sets-up-capture = Sets up a capture of { $stones }
reason-sets-up-extra-turn = Sets up an extra turn
reason-takes-leftovers = Leads to taking the last { $stones } stones
reason-safe = Leaves nothing to capture
reason-long-run = Looks best in the long run

## Rules, tutorial and tips

learn-opponent = Opponent
learn-your-store = This is your store
learn-standard-rules = These use the standard rules, not your house rules.
tutorial = Tutorial
learn-title = Learn { $game }
learn-rules-about = Each rule, shown on a board
learn-tips-about = How to play better
lesson-title = { $title } · { $number }/{ $count }
rules = Rules
rules-title = Rules of { $game }
rules-watch = Watch
rules-questions = Common questions
tips = Tips
tips-title = Tips for { $game }
tips-about = Choose a tip to try it on the board.
tips-all = You have tried them all. Put them to work in a game, or in the puzzles.
tips-none = This game has no tips yet. Read its rules, or ask for a hint as you play.
practice-missed = Not quite
practice-retry = Try again
practice-restart = Start over
practice-next = Next
practice-done = Done
practice-play = Play a game
practice-play-on = Play on
