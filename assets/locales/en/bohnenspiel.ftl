## Rules

bohnenspiel-topic-setup-title = Setting up
bohnenspiel-topic-setup = You own one row of six pits, each with six stones. Your store only holds what you capture. There are 72 stones, so 37 win.
bohnenspiel-topic-pit-to-pit-title = Sowing
bohnenspiel-topic-pit-to-pit = Pick up all the stones in one of your pits. Drop them one by one in the pits that follow, counter-clockwise. No stone is sown in a store.
bohnenspiel-topic-full-lap-title = Going round
bohnenspiel-topic-full-lap = Twelve stones or more go all the way round. No pit is skipped, not even the one that they came from.
bohnenspiel-topic-two-four-six-title = Capturing
bohnenspiel-topic-two-four-six = If your last stone makes two, four or six in a pit, you take them.
bohnenspiel-topic-own-row-title = On both sides
bohnenspiel-topic-own-row = You capture in your own row just as in your opponent’s.
bohnenspiel-topic-chain-title = Several at once
bohnenspiel-topic-chain = After a capture, look at the pit before it. If that holds two, four or six, take it too. Go on, even round the corner, until a pit does not.
bohnenspiel-topic-majority-title = The end
bohnenspiel-topic-majority = The game ends when a store holds 37 or more. Each player then takes the stones left on their own side.
bohnenspiel-topic-run-out-title = No move left
bohnenspiel-topic-run-out = The game also ends when the player to move has no stones. The other player takes all that are left, and the fuller store wins.
bohnenspiel-topic-repetition-title = Going in circles
bohnenspiel-topic-repetition = If a position comes back with the same player to move, the game ends. Each player takes the stones on their own side.

## Common questions

bohnenspiel-question-eight-title = Do I capture if I make eight?
bohnenspiel-question-eight = No. Only two, four and six count. A pit that already holds six or more is safe.
bohnenspiel-question-in-passing-title = What if I make two, four or six on the way?
bohnenspiel-question-in-passing = Those stay, unless your last stone captures and they lie in an unbroken line before it.
bohnenspiel-question-feed-title = Must I leave my opponent something to play?
bohnenspiel-question-feed = No. If they have no stones on their turn, the game ends and you keep yours.
bohnenspiel-question-again-title = Do I ever move twice?
bohnenspiel-question-again = No. The turn passes after every move, even a capture.
bohnenspiel-question-draw-title = Can there be a draw?
bohnenspiel-question-draw = Yes, when each player ends with 36.

## Tips

bohnenspiel-tip-targets-title = Look for ones, threes and fives
bohnenspiel-tip-targets = One more stone turns them into two, four or six, and several side by side can fall together. Count where each of your pits would end.
bohnenspiel-tip-targets-task = Take three pits with one move.
bohnenspiel-tip-targets-done = Two, six and two: ten stones.
bohnenspiel-tip-own-row-title = Look at home too
bohnenspiel-tip-own-row = The best capture may lie in your own row. Take it before they do.
bohnenspiel-tip-own-row-task = Find the biggest capture.
bohnenspiel-tip-own-row-done = Ten stones, all from your own row.
bohnenspiel-tip-guard-title = Guard your own
bohnenspiel-tip-guard = Your ones, threes and fives are their targets. Count whether they can land there. If so, it often pays to move that pit, or to add a stone.
bohnenspiel-tip-guard-task = Your five and the lone stone beside it are in danger. Save both.
bohnenspiel-tip-guard-done = The five is sown, the one is now two, and they have nothing to take.
bohnenspiel-tip-bait-title = Look before you take
bohnenspiel-tip-bait = Sowing leaves new ones, threes and fives behind. Before you capture, count what they could take in return.
bohnenspiel-tip-bait-task = You could take two. Find the move that leaves them nothing to take instead.
bohnenspiel-tip-bait-done = Taking two would have let them take six.
bohnenspiel-tip-pile-title = Go round twice
bohnenspiel-tip-pile = Nobody can capture a pit of six or more, so a big pile can wait. On its second lap it turns empty pits into twos, twos into fours and fours into sixes.
bohnenspiel-tip-pile-task = Take sixteen stones with one move.
bohnenspiel-tip-pile-done = Four pits at once, and two of them were empty before you sowed.
bohnenspiel-tip-slow-title = Let them run out
bohnenspiel-tip-slow = When their row is nearly empty, keeping your stones at home often pays. If they run out first, you keep all that are left.
bohnenspiel-tip-slow-task = Move without giving them a stone.
bohnenspiel-tip-slow-done = They will soon run out. It was the only winning move.
