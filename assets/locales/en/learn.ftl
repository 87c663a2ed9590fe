## Why a move is good

reason-only-move = It is your only move
reason-wins = Wins the game
reason-ends-game = Ends the game
reason-captures = Captures { $stones }
reason-extra-turn = Ends in your store
reason-extra-turn-then-capture = Ends in your store, then you capture { $stones }
reason-saves =
    { $stones ->
        [one] Saves a stone from capture
       *[other] Saves { $stones } stones from capture
    }
reason-sets-up-capture = Sets up a capture of { $stones }
reason-sets-up-extra-turn = Sets up an extra turn
reason-safe = Leaves nothing to capture
reason-long-run = Looks best in the long run
