# What Rabbit says in the tutorials, in at most ten words a step. `$stones` is what the store gains.

lesson-goal = Get more stones into your store than I do!
lesson-tap = Tap a ringed pit. Watch its stones go.
lesson-aim = Drop your last stone in the glowing pit.
lesson-hand = Tap the pit that I point at.

lesson-sow-title = Sow
lesson-sow = { lesson-tap }
lesson-sow-done = One stone in each place, one after another.

lesson-leave-one-title = Sow
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = One stone stays behind. The others go on.

lesson-sow-and-stop-title = Sow
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = One in each pit. The next is empty: stop.

lesson-extra-turn-title = Go again
lesson-extra-turn = Drop your last stone in your store.
lesson-extra-turn-done = Last stone in your store: you go again!

lesson-capture-title = Capture
lesson-capture = Drop your last stone in the glowing, empty pit.
lesson-capture-done = You take it and my stones across from it: { $stones }!

lesson-save-title = Get away
lesson-save = I can capture your seven stones. Move them!
lesson-save-done = Safe! Always look out for my empty pits.

lesson-finish-title = Finish
lesson-finish = An empty row ends the game. Play your last pit.
lesson-finish-done = I keep my stones, but you have more. You win!

lesson-finish-first-title = Finish first
lesson-finish-first = Empty your row before I do. Play your last pit.
lesson-finish-first-done = You get all my stones too, and you win!

lesson-even-title = Capture
lesson-even = { lesson-aim }
lesson-even-done = That made it even, so you take all { $stones }!

lesson-even-past-store-title = Make it even
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Six is even: yours! With one on the way, { $stones }.

lesson-two-or-three-title = Capture
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = That made two or three, so you take { $stones }!

lesson-chain-title = Take several
lesson-chain = { lesson-aim }
lesson-chain-done = You capture the pits before it too: { $stones } in all!

lesson-feed-title = Feed
lesson-feed = My row is empty. You must give me stones!
lesson-feed-done = Thank you! Now I can play too.

lesson-majority-title = Finish
lesson-majority = More than half the stones win. Find the capture!
lesson-majority-done = More than half: you win! We each keep the rest.

lesson-lone-stone-title = A lone stone
lesson-lone-stone = Play the pit with just one stone.
lesson-lone-stone-done = A lone stone just steps to the next pit.

lesson-claim-title = Make a tuzdyk
lesson-claim = { lesson-aim }
lesson-claim-done = Three! You take them, and the pit is yours too.

lesson-relay-title = Sow on
lesson-relay = { lesson-hand }
lesson-relay-done = Landed on stones? Lift them all and sow on!

lesson-relay-home-title = Ride it home
lesson-relay-home = Reach your store by sowing on.
lesson-relay-home-done = You sowed on into your store: go again!

lesson-last-stone-title = Finish
lesson-last-stone = Bring the last stone home to your store.
lesson-last-stone-done = Every pit is empty, and you have more. You win!

lesson-two-four-six-title = Capture
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = That made 2, 4 or 6, so you take { $stones }!

lesson-own-row-title = Capture at home
lesson-own-row = { lesson-aim }
lesson-own-row-done = You can capture in your own row too: { $stones }!

lesson-sow-on-title = Sow on
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Hand empty? Lift the next pit and sow on!

lesson-past-empty-title = Capture
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = The next is empty, so take the pit beyond: { $stones }!

lesson-own-four-title = Make a four
lesson-own-four = Drop a stone on your three as you pass.
lesson-own-four-done = Four in a pit of your row: they are yours!
first-extra-turn = Last stone in your store: go again!
first-capture = A capture! Those stones are yours now.
