## Why a move is good

reason-forces-pass = Your opponent has no stones and must pass, so you go again
named-forces-pass = The other row is empty, so { $name } goes again

## Rules

congkak-topic-setup-title = Setting up
congkak-topic-setup = You own one row of seven pits, each with seven stones, and the big store at its end. There are 98 stones. Whoever ends with more in their store wins.
congkak-topic-sowing-title = Sowing
congkak-topic-sowing = Pick up all the stones in one of your pits. Drop them one by one in the places that follow, clockwise. Your own store gets one too, but always skip your opponent’s.
congkak-topic-extra-turn-title = Go again
congkak-topic-extra-turn = If your last stone lands in your store, you choose another pit and move again.
congkak-topic-relay-title = Sowing on
congkak-topic-relay = If your last stone lands on other stones, pick them all up and sow on. Your turn is over when a last stone lands in an empty pit.
congkak-topic-their-row-title = On both sides
congkak-topic-their-row = You pick up and sow on from your opponent’s pits too. One move can go round the board many times.
congkak-topic-capture-title = Capturing
congkak-topic-capture = If your last stone lands in an empty pit of yours and there are stones across from it, you take them, and your stone too.
congkak-topic-nothing-across-title = No capture
congkak-topic-nothing-across = If the pit across is empty, your stone stays where it fell. So does a last stone in an empty pit of your opponent’s.
congkak-topic-pass-title = Passing
congkak-topic-pass = A player with no stones has to pass. The other plays on, until a move leaves stones in the empty row.
congkak-topic-finish-title = The end
congkak-topic-finish = The game ends when every pit is empty. The fuller store wins.

## Common questions

congkak-question-for-ever-title = Can a move go on for ever?
congkak-question-for-ever = No. Every lap leaves a stone in your store, so it has to stop.
congkak-question-store-then-empty-title = What if I earn another move but have no stones?
congkak-question-store-then-empty = You pass, and your opponent moves.
congkak-question-first-player-title = Is it fair to the second player?
congkak-question-first-player = Not if the first has learnt the right moves: they win before the other has played. The tips show how. With a friend, take turns to start.
congkak-question-real-board-title = Why is it different from the game at home?
congkak-question-real-board = At a real board both players often make their first move at once, and go on to more rounds. Here you play one round, in turns.
congkak-question-draw-title = Can there be a draw?
congkak-question-draw = Yes, when each player ends with 49.

## Tips

congkak-tip-follow-title = Follow the stones
congkak-tip-follow = Count to where your last stone lands, add one to the stones there, and count on. Even a lone stone can get you home.
congkak-tip-follow-task = Find the pit that ends in your store.
congkak-tip-follow-done = One stone, then two, then three. Any other move would have lost.
congkak-tip-order-title = Keep the turn
congkak-tip-order = A move that ends in your store is often best. If you have two, look at the nearer first: the other may spoil its count.
congkak-tip-order-task = Two pits end in your store. Play the right one first.
congkak-tip-order-done = The other pit still ends in your store, so you have both turns.
congkak-tip-hunt-title = Hunt their big pile
congkak-tip-hunt = Look for an empty pit of yours across from a big pile. If no pit reaches it at once, one may get there by sowing on.
congkak-tip-hunt-task = Capture their five.
congkak-tip-hunt-done = One stone, then two, and six for your store.
congkak-tip-guard-title = Guard your own
congkak-tip-guard = A pile of yours is in danger across from their empty pit. Count whether they can land there. If so, it often pays to move it.
congkak-tip-guard-task = One of your piles is about to be taken. Save it.
congkak-tip-guard-done = Six stones saved. Any other move would have lost.
congkak-tip-pass-title = Make them pass
congkak-tip-pass = While their row is empty, every move is yours. Small steps that stay on your side keep it that way.
congkak-tip-pass-task = Move without giving them a stone.
congkak-tip-pass-done = They must pass, and you go again. It was the only winning move.
congkak-tip-opening-title = Win in one turn
congkak-tip-opening = Whoever starts can win before the other has moved. It takes nine moves, learnt by heart. Show it to a friend once, and then let them start.
congkak-tip-opening-task = Play pit 1, and then 2, 7, 7, 1, 3, 1, 4 and 7.
congkak-tip-opening-done = You have 54 of the 98 stones, and they have not had a turn.
