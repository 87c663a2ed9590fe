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
hint-marked = Try this pit
hint-wins = Wins by { $margin } with best play
hint-draws = Draws with best play
hint-loses = Loses by { $margin } against best play
tutorial-offer = Learn to play
replay-turn = Replay the last turn
tap-again = Tap it again to sow

## Why a move is good, where its player is not the reader

named-only-move = It is { $name }’s only move
named-relay = Sows on and on, and stores { $stones } stones for { $name }
named-relay-to-store = Stores { $stones } stones and ends in { $name }’s store
named-feeds = Gives the empty row stones, as { $name } must
reason-claims = Makes a { $claim }
reason-prevents-claim = Stops your opponent from making a { $claim }
named-prevents-claim = Stops a { $claim } in { $name }’s row
named-extra-turn = Ends in { $name }’s store, for another turn
named-extra-turn-then-capture = Ends in the store, then { $name } captures { $stones }
named-saves = Saves { $stones } of { $name }’s stones

## Woods and stones

wood-own = Each game’s own
wood-maple = Maple
wood-walnut = Walnut
wood-iroko = Iroko
wood-birch = Birch
wood-teak = Teak
wood-cherry = Cherry
wood-olive = Olive
wood-ebony = Ebony
wood-mahogany = Mahogany
wood-jackwood = Jackwood
wood-oak = Oak
wood-painted = Sky blue
stones-own = Each game’s own
stones-glass = Glass
stones-pebbles = Pebbles
stones-nickernuts = Nickernuts
stones-bone = Bone
stones-cowries = Cowries
stones-amber = Amber
stones-jade = Jade
stones-pearls = Pearls
stones-quartz = Quartz
stones-tamarind = Tamarind seeds
stones-beans = Beans
stones-knucklebones = Knucklebones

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
caption-two-four-or-six =
    { $who ->
        [you] Last stone made 2, 4 or 6: you take { $stones }
       *[other] Last stone made 2, 4 or 6: { $name } takes { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] The next pit is empty: you take { $stones } beyond it
       *[other] The next pit is empty: { $name } takes { $stones } beyond it
    }
caption-four =
    { $who ->
        [you] Four in your row: they go to you
       *[other] Four in { $name }’s row: they go to { $name }
    }
caption-claim =
    { $who ->
        [you] Last stone made three: the pit is your { $claim }
       *[other] Last stone made three: it is { $name }’s { $claim }
    }
caption-claimed-pit =
    { $who ->
        [you] Your { $claim } brings you { $stones }
       *[other] { $name }’s { $claim } brings in { $stones }
    }
caption-lift-same = Last stone fell on others: lift them and sow on
caption-lift-following = Hand empty: lift the next pit and sow on
caption-same-empty = Last stone fell in an empty pit: the move ends
caption-following-empty = The next two pits are empty: the move ends
caption-long-relay = On and on it goes. Tap the board to skip
caption-cut-short = This sowing might never end, so it stops here
caption-pass =
    { $who ->
        [you] You have no stones to sow, so you pass
       *[other] { $name } has no stones to sow, and passes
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
refused-claimed = That pit is your opponent’s { $claim }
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
ending-drawn = By agreement
ended-by-majority = { $stones } is more than half, so the game ended
ended-by-empty-row = A row was empty, so the rest was counted
reward-wood = A new wood: { $name }
reward-stones = New stones: { $name }
reward-use = Use it now
reward-in-use = In use
spoken-clock = { $name }: { $time } left
circling = The stones are going in circles
stop-and-count = Stop and count
lost-closely = So close! Good game
lost-kindly = Good game. Every one teaches something
second-chance = See the move that would have changed it
second-chance-looking = Looking for the move that decided it…
second-chance-none = No single move lost this game
ladder-up = Play { $name } next
ladder-down = Try { $name }, who is gentler
next-against = Next opponent: { $opponent }
practice = Practice
practice-match-waits = The match waits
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
        [you] your { $claim }
       *[other] { $name }’s { $claim }
    }
spoken-face = Opponent: { $name }, level { $level } of 10
spoken-set = Game { $game }: { $score }
spoken-landing = The last stone would fall in: { $place }
spoken-move =
    { $who ->
        [you] You sowed pit { $pit }, { spoken-stones }. You have { $own } to { $other }.
       *[other] { $name } sowed pit { $pit }, { spoken-stones }, and has { $own } to { $other }.
    }
computer-thinking = Thinking…
