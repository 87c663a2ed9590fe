## Rules

kalah-topic-setup-title = Setting up
kalah-topic-setup = You own one row of six pits and the big store at its end. Every pit starts with { $seeds } stones. Whoever ends with more stones in their store wins.
kalah-topic-sowing-title = Sowing
kalah-topic-sowing = Pick up all the stones in one of your pits. Drop them one by one in the places that follow, counter-clockwise. Your own store gets one too.
kalah-topic-lap-title = Going round
kalah-topic-lap = With enough stones you sow along the other row and back into your own. Always skip your opponent’s store.
kalah-topic-extra-turn-title = Go again
kalah-topic-extra-turn = If your last stone lands in your store, you move again. This can happen many times in a row.
kalah-topic-capture-title = Capturing
kalah-topic-capture = If your last stone lands in an empty pit of yours, it captures the stones across from it. They all go to your store, and your stone goes with them.
kalah-topic-nothing-across-title = Nothing across
kalah-topic-nothing-across = If the pit across is empty, there is no capture. Your stone stays where it fell.
kalah-topic-empty-capture-title = Nothing across
kalah-topic-empty-capture = By your house rule, your stone goes to your store even when the pit across is empty.
kalah-topic-no-capture-title = No captures
kalah-topic-no-capture = By your house rule, nothing is captured. A last stone in an empty pit stays where it fell.
kalah-topic-ending-owner-title = The end
kalah-topic-ending-owner = The game ends as soon as either row is empty. Each player takes the stones left on their own side. Then the fuller store wins.
kalah-topic-ending-emptier-title = The end
kalah-topic-ending-emptier = The game ends as soon as either row is empty. By your house rule, the player with the empty row takes all the stones left in the other. Then the fuller store wins.

## Common questions

kalah-question-their-row-title = Can I capture by landing in the other row?
kalah-question-their-row = No. Only an empty pit in your own row captures.
kalah-question-after-capture-title = Do I go again after a capture?
kalah-question-after-capture = No. Only a last stone in your store earns another move.
kalah-question-thirteen-title = What if a pit holds 13 stones?
kalah-question-thirteen = They go all the way round, and the last one lands in the pit that you just emptied.
kalah-question-last-stone-title = My row is empty, but I earned another move. What now?
kalah-question-last-stone = The game is over. An empty row always ends it at once.
kalah-question-draw-title = Can there be a draw?
kalah-question-draw = Yes, when both stores end with the same number of stones.

## Tips

kalah-tip-count-title = Count before you sow
kalah-tip-count = Five stones reach five places on. Count like this and you always know where the last one lands.
kalah-tip-count-task = Find the pit that ends in your store.
kalah-tip-count-done = Five stones, five steps. It is also the only move that wins.
kalah-tip-extra-turns-title = Take extra turns
kalah-tip-extra-turns = A move that ends in your store is usually best. If you have two, play the nearer first: the other would spoil its count.
kalah-tip-extra-turns-task = Earn two extra turns in a row.
kalah-tip-extra-turns-done = The nearer pit went first, so both counts stayed right.
kalah-tip-set-up-title = Set up a capture
kalah-tip-set-up = Empty the pit across from their big pile, then land in it. Do it with an extra turn, and they have no time to escape.
kalah-tip-set-up-task = Capture in two moves.
kalah-tip-set-up-done = The first move opened the pit and the second took six.
kalah-tip-big-pile-title = Guard your big pile
kalah-tip-big-pile = A big pile across from their empty pit is in danger. Count whether they can land there. If they can, it is usually time to move it.
kalah-tip-big-pile-task = One of your piles is about to be taken. Save it.
kalah-tip-big-pile-done = Ten stones saved. Either other move would have lost the game.
kalah-tip-capture-first-title = Look before you go again
kalah-tip-capture-first = An extra turn is not always free. Its stones can fill the empty pit that you need for a capture.
kalah-tip-capture-first-task = Find a move that is better than the extra turn.
kalah-tip-capture-first-done = Five captured. The extra turn would have filled that pit.
kalah-tip-clear-title = Clear the last pit early
kalah-tip-clear = Once the pit beside your store is empty, the next stone to fall there is a free move. Late in the game this stops paying, as it gives stones away.
kalah-tip-clear-task = Make room beside your store.
kalah-tip-clear-done = Now one stone there earns an extra turn. It was the only winning move.
kalah-tip-hoard-title = Hoard for the end
kalah-tip-hoard = When their row is nearly empty, it often pays to play small moves that stay on your side. Once they run out, you keep your whole row.
kalah-tip-hoard-task = Move without giving them a stone.
kalah-tip-hoard-done = They will soon run out, and your big piles stay yours.
kalah-tip-opening-title = The usual opening
kalah-tip-opening = Start with pit 3 for an extra turn, then clear pit 6. With perfect play from there, you win by 8.
kalah-tip-opening-task = Play pit 3, then pit 6.
kalah-tip-opening-done = Two stones stored, and your last pit is ready for a free move.
kalah-tip-answer-title = Answering the opening
kalah-tip-answer = After pit 3 and pit 6, your pit 2 ends in your store. Take that turn, then move pit 1, which faces their empty pit. Nothing holds out better.
kalah-tip-answer-task = Take your extra turn, then save pit 1.
kalah-tip-answer-done = You are still behind against perfect play, but no one plays perfectly for long.
