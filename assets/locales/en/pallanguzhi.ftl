## Why a move is good

reason-captures-and-gives = Captures { $stones }, though the other store gains too
reason-gives-no-four = Gives no four away

## Rules

pallanguzhi-topic-setup-title = Setting up
pallanguzhi-topic-setup = You own one row of seven pits, each with six stones. Your store only holds what you win. There are 84 stones, so 43 win.
pallanguzhi-topic-sow-on-title = Sowing
pallanguzhi-topic-sow-on = Pick up all the stones in one of your pits, and drop them one by one in the pits that follow, counter-clockwise. When your hand is empty, pick up the next pit, on either side, and sow on.
pallanguzhi-topic-past-empty-title = Capturing
pallanguzhi-topic-past-empty = If that next pit is empty, your move ends. You take whatever lies in the pit just beyond it, on either side.
pallanguzhi-topic-own-four-title = A four in your row
pallanguzhi-topic-own-four = If a stone makes exactly four in a pit of yours as you pass, the four go to your store at once.
pallanguzhi-topic-their-four-title = A four in their row
pallanguzhi-topic-their-four = A four belongs to the owner of the row, whoever sows. Make one in your opponent’s row, and it goes to their store.
pallanguzhi-topic-last-four-title = A four that stays
pallanguzhi-topic-last-four = If it is the last stone in your hand that makes four, they stay in the pit.
pallanguzhi-topic-majority-title = The end
pallanguzhi-topic-majority = The game ends when a move leaves 43 or more in a store. Each player then takes the stones left on their own side.
pallanguzhi-topic-run-out-title = No move left
pallanguzhi-topic-run-out = The game also ends when the player to move has no stones. The other player takes all that are left, and the fuller store wins.
pallanguzhi-topic-repetition-title = Going in circles
pallanguzhi-topic-repetition = If a position comes back with the same player to move, the game ends. Each player takes the stones on their own side.

## Common questions

pallanguzhi-question-two-empty-title = What if the pit beyond the empty one is empty too?
pallanguzhi-question-two-empty = Then there is nothing to take, and your move is over.
pallanguzhi-question-again-title = Do I ever move twice?
pallanguzhi-question-again = No. One move may be many handfuls, but after it the turn passes.
pallanguzhi-question-for-ever-title = Can a move go on for ever?
pallanguzhi-question-for-ever = A few would. So a move that has found no empty pit after a hundred handfuls stops there, and takes nothing more.
pallanguzhi-question-family-title = Why is it different from the game at home?
pallanguzhi-question-family = In Tamil Nadu each family has its own rules. This is one common way to play, in a single round.
pallanguzhi-question-draw-title = Can there be a draw?
pallanguzhi-question-draw = Yes, when each player ends with 42.

## Tips

pallanguzhi-tip-gap-title = Look for the gap
pallanguzhi-tip-gap = A pile is there for the taking when the pit before it is empty. Find the gap, and then a move that stops just short of it.
pallanguzhi-tip-gap-task = Take their eight.
pallanguzhi-tip-gap-done = One small step, one empty pit, and eight stones.
pallanguzhi-tip-follow-title = Follow each handful
pallanguzhi-tip-follow = A move goes on until the next pit is empty. Count one handful at a time: even a lone stone can travel far.
pallanguzhi-tip-follow-task = Find the move that takes their twelve.
pallanguzhi-tip-follow-done = Three lone stones, one after another, and twelve for your store.
pallanguzhi-tip-threes-title = Gather your threes
pallanguzhi-tip-threes = Each three in your row needs only one passing stone to become yours. A long sowing can gather several.
pallanguzhi-tip-threes-task = Make two fours with one move.
pallanguzhi-tip-threes-done = Two fours: eight stones for your store.
pallanguzhi-tip-their-threes-title = Mind their threes
pallanguzhi-tip-their-threes = Sow past a three in their row, and you hand them four stones. Before a long move, look at what lies on its way.
pallanguzhi-tip-their-threes-task = Find the move that gives no four away.
pallanguzhi-tip-their-threes-done = Either other move would have fed their store, and lost the game.
pallanguzhi-tip-guard-title = Guard your pile
pallanguzhi-tip-guard = Your own pile is in danger when the pit before it is empty. Count whether they can stop just before that one. Sowing it can save it, but opens new gaps: count those too.
pallanguzhi-tip-guard-task = One of your piles is about to be taken. Save it.
pallanguzhi-tip-guard-done = Your six are spread out, and they have nothing to take.
pallanguzhi-tip-bait-title = Look before you take
pallanguzhi-tip-bait = Every move leaves new gaps behind it. Before you capture, count what they could take in return.
pallanguzhi-tip-bait-task = You could take four. Find the move that leaves them nothing to take instead.
pallanguzhi-tip-bait-done = Taking four would have let them take eight.
