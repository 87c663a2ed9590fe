## Why a move is good

reason-relay = Sows on and on, and stores { $stones } stones
reason-relay-to-store = Stores { $stones } stones and ends in your store

## Rules

avalanche-topic-setup-title = Setting up
avalanche-topic-setup = You own one row of six pits, and the big store at its end. In the even start, every pit holds { $seeds } stones. Whoever ends with more stones in their store wins.
avalanche-topic-sowing-title = Sowing
avalanche-topic-sowing = Pick up all the stones in one of your pits. Drop them one by one in the places that follow, counter-clockwise. Your own store gets one too, but always skip your opponent’s.
avalanche-topic-relay-title = The avalanche
avalanche-topic-relay = If your last stone lands on other stones, pick them all up and sow on. Your turn is over when a last stone lands in an empty pit.
avalanche-topic-their-row-title = On both sides
avalanche-topic-their-row = You pick up and sow on from your opponent’s pits too. One move can go round the board many times.
avalanche-topic-relay-home-title = Go again
avalanche-topic-relay-home = If a last stone lands in your store, the avalanche stops, and you choose another pit to play.
avalanche-topic-no-capture-title = No captures
avalanche-topic-no-capture = Nothing is ever captured. A last stone in an empty pit stays where it fell.
avalanche-topic-ending-owner-title = The end
avalanche-topic-ending-owner = The game ends when a move leaves either row empty. Each player takes the stones left on their own side. Then the fuller store wins.
avalanche-topic-ending-emptier-title = The end
avalanche-topic-ending-emptier = The game ends when a move leaves either row empty. By your house rule, the player with the empty row takes all the stones left in the other. Then the fuller store wins.

## Common questions

avalanche-question-for-ever-title = Can an avalanche go on for ever?
avalanche-question-for-ever = No. Every lap leaves a stone in your store, so it has to stop.
avalanche-question-empty-midway-title = What if a row is empty while I am still sowing?
avalanche-question-empty-midway = Keep going. The rows are checked only when the move is over.
avalanche-question-first-player-title = Is it fair to the second player?
avalanche-question-first-player = Not from the even start: a first player who has learnt the moves can win in one turn. With a random start, there is nothing to learn by heart.
avalanche-question-draw-title = Can there be a draw?
avalanche-question-draw = Yes, when both stores end with the same number of stones.

## Tips

avalanche-tip-follow-title = Follow the avalanche
avalanche-tip-follow = Count to where your last stone lands, add one to the stones there, and count on. Even a lone stone can get you home.
avalanche-tip-follow-task = Find the pit that ends in your store.
avalanche-tip-follow-done = One stone, then two, then three. Any other move would have lost.
avalanche-tip-order-title = Keep the turn
avalanche-tip-order = A move that ends in your store is usually best. If you have two, look at the nearer first: the other may spoil its count.
avalanche-tip-order-task = Two pits end in your store. Play the right one first.
avalanche-tip-order-done = The other pit still ends in your store, so you have both turns.
avalanche-tip-refill-title = Refill your last pit
avalanche-tip-refill = One stone in your last pit is an extra turn. Play it first, and the next move that ends in your store can drop another there.
avalanche-tip-refill-task = Earn two extra turns, so that a third is waiting.
avalanche-tip-refill-done = Your last pit holds one stone again: that is your third turn.
avalanche-tip-lap-title = Go round again
avalanche-tip-lap = Each time that an avalanche passes your store, you gain a stone. If no pit ends there, look for one that passes it twice.
avalanche-tip-lap-task = Store two stones with one move.
avalanche-tip-lap-done = Twice past your store. It was the only winning move.
avalanche-tip-spoil-title = Spoil their count
avalanche-tip-spoil = They want extra turns too. If you have none, send your stones through their row, so that no pit of theirs ends in their store.
avalanche-tip-spoil-task = Leave them without an extra turn.
avalanche-tip-spoil-done = None of their pits gets home now. It was the only winning move.
avalanche-tip-hoard-title = Count out the end
avalanche-tip-hoard = When their row is nearly empty, keeping your stones at home often pays. Count it out: if they run out first, you keep your whole row.
avalanche-tip-hoard-task = Move without giving them a stone.
avalanche-tip-hoard-done = They will soon run out. It was the only winning move.
