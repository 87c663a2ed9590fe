## Rules

toguz-topic-setup-title = Setting up
toguz-topic-setup = You own one row of nine pits, each with nine stones. Your store, the kazan, holds what you win. There are 162 stones, so 82 win.
toguz-topic-leave-one-title = Sowing
toguz-topic-leave-one = Pick up all the stones in one of your pits, and put one back. Drop the rest one by one in the pits that follow, counter-clockwise. No stone is sown in a store.
toguz-topic-lone-stone-title = A lone stone
toguz-topic-lone-stone = A stone on its own just moves to the next pit.
toguz-topic-even-title = Capturing
toguz-topic-even = If your last stone makes a pit of your opponent’s even, you take every stone in it.
toguz-topic-claim-title = Making a tuzdyk
toguz-topic-claim = If your last stone makes exactly three in a pit of your opponent’s, you take them, and the pit is yours for the rest of the game. It is called a tuzdyk.
toguz-topic-claimed-pit-title = What a tuzdyk earns
toguz-topic-claimed-pit = Every stone that falls in your tuzdyk goes to your store, whoever sows it.
toguz-topic-no-claim-title = When three is not a tuzdyk
toguz-topic-no-claim = You may have only one tuzdyk. It cannot be their pit 9, nor have the same number as their tuzdyk. In those cases the three stones stay.
toguz-topic-majority-title = The end
toguz-topic-majority = The game ends when a store holds 82 or more. Each player then takes the stones left on their own side.
toguz-topic-run-out-title = No move left
toguz-topic-run-out = The game also ends when the player to move has no stones. The other player takes all that are left, and the fuller store wins.

## Common questions

toguz-question-own-row-title = Can I capture in my own row?
toguz-question-own-row = No. Only your opponent’s pits are captured, and only by your last stone.
toguz-question-lap-title = Do I skip any pit when I go all the way round?
toguz-question-lap = No. Every pit gets a stone: the one that you started from, and a tuzdyk too.
toguz-question-in-tuzdyk-title = What if my last stone lands in a tuzdyk?
toguz-question-in-tuzdyk = It goes to the tuzdyk’s owner, and the turn passes. Nobody ever moves twice in a row.
toguz-question-draw-title = Can there be a draw?
toguz-question-draw = Yes, when each player ends with 81.
toguz-question-notation-title = What does 76(10) mean in a record?
toguz-question-notation = Pit 7 was sown, the last stone fell in a pit 6, and the capture brought the store to 10. An X marks a new tuzdyk.

## Tips

toguz-tip-count-title = Count one fewer
toguz-tip-count = One stone stays behind, so five stones reach four pits on. Ten stones always end in their pit with the same number as yours.
toguz-tip-count-task = Use your ten stones.
toguz-tip-count-done = From your pit 7 to their pit 7: twelve stones.
toguz-tip-their-odd-title = Look for odd pits
toguz-tip-their-odd = One stone makes an odd pit even. Find their biggest odd pit, and count whether you can end there.
toguz-tip-their-odd-task = Find the biggest capture.
toguz-tip-their-odd-done = Fourteen stones. The other capture took only two.
toguz-tip-your-odd-title = Guard your odd pits
toguz-tip-your-odd = A big odd pit of yours is in danger when one of their pits ends on it. It often pays to sow it, or to make it even.
toguz-tip-your-odd-task = One of your piles is about to be taken. Save it.
toguz-tip-your-odd-done = Fifteen stones are out of reach.
toguz-tip-tuzdyk-title = Win a tuzdyk
toguz-tip-tuzdyk = A tuzdyk takes only three stones at first, but it goes on earning for the whole game. Watch for their twos, and mind your own.
toguz-tip-tuzdyk-task = Make a tuzdyk.
toguz-tip-tuzdyk-done = From now on, every sowing that passes that pit pays you a stone.
toguz-tip-deny-title = Mind your twos
toguz-tip-deny = Until they have a tuzdyk, any two of yours may become one. Count whether they can end there. If so, move it or add a stone.
toguz-tip-deny-task = They are about to make a tuzdyk. Stop them.
toguz-tip-deny-done = That two has moved on, and your other two is out of their reach.
toguz-tip-slow-title = Keep moves in hand
toguz-tip-slow = Late in the game, small steps on your own side often pay. Whoever runs out of moves first has to give stones away.
toguz-tip-slow-task = Move without losing a stone.
toguz-tip-slow-done = The other moves would have dropped a stone in their tuzdyk.
