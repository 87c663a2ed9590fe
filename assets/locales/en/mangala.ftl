## Rules

mangala-topic-setup-title = Setting up
mangala-topic-setup = You own one row of six pits and the big store at its end. Every pit starts with { $seeds } stones. Whoever ends with more stones in their store wins.
mangala-topic-sowing-title = Sowing
mangala-topic-sowing = Pick up all the stones in one of your pits and put one back. Drop the rest one by one in the places that follow, counter-clockwise. Your own store gets one too.
mangala-topic-lone-stone-title = A lone stone
mangala-topic-lone-stone = A stone on its own moves one place on, and leaves its pit empty.
mangala-topic-lap-title = Going round
mangala-topic-lap = With enough stones you sow along the other row and back into your own. Always skip your opponent’s store.
mangala-topic-extra-turn-title = Go again
mangala-topic-extra-turn = If your last stone lands in your store, you move again. This can happen many times in a row.
mangala-topic-even-title = Making a pit even
mangala-topic-even = If your last stone makes one of your opponent’s pits even (2, 4, 6 and so on), all of that pit goes to your store.
mangala-topic-empty-pit-title = Capturing across
mangala-topic-empty-pit = If your last stone lands in an empty pit of yours and there are stones across from it, you take them, and your stone too.
mangala-topic-claim-title = Making a kale
mangala-topic-claim = By your house rule, a last stone that makes exactly three in a pit of your opponent’s takes them, and the pit is yours for the rest of the game. It is called a kale, a castle. Source: Mancala World, “Mangala III”, mancala.fandom.com/wiki/Mangala_III
mangala-topic-claimed-pit-title = What a kale earns
mangala-topic-claimed-pit = Every stone that falls in your kale goes to your store, whoever sows it.
mangala-topic-no-claim-title = When three is not a kale
mangala-topic-no-claim = Their sixth pit, beside their store, cannot be a kale. You may have only one, and not with the same number as their kale. In those cases the three stones stay.
mangala-topic-ending-title = The end
mangala-topic-ending = The game ends as soon as either row is empty. The player with the empty row takes all the stones left in the other. Then the fuller store wins.

## Common questions

mangala-question-own-even-title = Do I capture if I make my own pit even?
mangala-question-own-even = No. That works only in your opponent’s row, and only with your last stone.
mangala-question-nothing-across-title = What if the pit across is empty?
mangala-question-nothing-across = There is no capture. Your stone stays where it fell.
mangala-question-after-capture-title = Do I go again after a capture?
mangala-question-after-capture = No. Only a last stone in your store earns another move.
mangala-question-emptied-title = What if I capture my opponent’s last stones?
mangala-question-emptied = Their row is empty, so they take everything left in yours. Count before you do it.
mangala-question-match-title = How is a match played?
mangala-question-match = A tournament match is five sets, and the players take turns to start. A win scores 1 point and a draw ½.
mangala-question-kale-source-title = Does everyone play the kale this way?
mangala-question-kale-source = No. Mancala World says that making three wins the pit, and that the sixth pit is safe. The other limits are ours, after the tuzdyk of Toguz Korgool.

## Tips

mangala-tip-count-title = Count one fewer
mangala-tip-count = One stone stays behind, so five stones reach four places on. A lone stone moves one place, just as two do.
mangala-tip-count-task = Find the pit that ends in your store.
mangala-tip-count-done = Five stones, four steps. It is also the only move that wins.
mangala-tip-nearer-first-title = The nearer pit first
mangala-tip-nearer-first = When two pits both end in your store, it is usually best to play the nearer first. The farther one would spoil its count. Only a lone stone in your last pit can wait.
mangala-tip-nearer-first-task = Two pits end in your store. Which goes first?
mangala-tip-nearer-first-done = The farther pit still ends in your store.
mangala-tip-set-up-title = Set up a capture
mangala-tip-set-up = Empty the pit across from their big pile, then land in it. Do it with an extra turn, and they have no time to escape.
mangala-tip-set-up-task = Capture in two moves.
mangala-tip-set-up-done = The first move opened the pit and the second took ten.
mangala-tip-big-pile-title = Guard your big pile
mangala-tip-big-pile = Any pile, odd or even, is in danger across from their empty pit. Count whether they can land there. If they can, it is usually time to move it.
mangala-tip-big-pile-task = One of your piles is about to be taken. Save it.
mangala-tip-big-pile-done = Eight stones saved, which is worth far more than the small capture.
mangala-tip-their-odd-title = Hunt their odd pits
mangala-tip-their-odd = One more stone makes an odd pit even. Find their biggest odd pit, and count whether you can reach it.
mangala-tip-their-odd-task = Make the biggest capture.
mangala-tip-their-odd-done = Seven became eight, and all eight are yours.
mangala-tip-your-odd-title = Mind your own odd pits
mangala-tip-your-odd = Your odd pits can be taken in just the same way. Move them, or drop in a stone to make them even.
mangala-tip-your-odd-task = Both of your fives are in reach. Save both with one move.
mangala-tip-your-odd-done = One five is sown, and the other is now an even six.
mangala-tip-lone-stone-title = What a lone stone can do
mangala-tip-lone-stone = It can step into an empty pit and capture. From your last pit it earns an extra turn. And it leaves its own pit empty.
mangala-tip-lone-stone-task = Capture with a lone stone.
mangala-tip-lone-stone-done = One small step took four stones.
mangala-tip-race-title = Race to run out
mangala-tip-race = Whoever empties their row takes all that is left in the other. Near the end, count your moves to an empty row, and theirs.
mangala-tip-race-task = Empty your row in this turn.
mangala-tip-race-done = You were eleven behind, and now you have won.
mangala-tip-opening-title = Pit 4, or pit 5?
mangala-tip-opening = Pit 4 is the tempting start, as it ends in your store. It is playable, but perfect play beats it by 2. Only pit 5 holds the draw.
mangala-tip-opening-task = Resist pit 4, and play the best first move.
mangala-tip-opening-done = Nothing of yours can be captured, and perfect play from here is a draw.
