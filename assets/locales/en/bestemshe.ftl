## Rules

bestemshe-topic-setup-title = Setting up
bestemshe-topic-setup = You own one row of five pits, each with five stones. Your store, the kazan, holds what you win. There are 50 stones, so 26 win.
bestemshe-topic-leave-one-title = Sowing
bestemshe-topic-leave-one = Pick up all the stones in one of your pits, and put one back. Drop the rest one by one in the pits that follow, counter-clockwise. No stone is sown in a store.
bestemshe-topic-lone-stone-title = A lone stone
bestemshe-topic-lone-stone = A stone on its own just moves to the next pit.
bestemshe-topic-even-title = Capturing
bestemshe-topic-even = If your last stone makes a pit of your opponent’s even (2, 4, 6 and so on), you take every stone in it.
bestemshe-topic-no-claim-title = Odd pits stay
bestemshe-topic-no-claim = If it makes an odd number, you take nothing. That goes for three as well: unlike Toguz Korgool, this game has no tuzdyk.
bestemshe-topic-majority-title = The end
bestemshe-topic-majority = The game ends when a store holds 26 or more. Each player then takes the stones left on their own side.
bestemshe-topic-run-out-title = No move left
bestemshe-topic-run-out = The game also ends when the player to move has no stones. The other player takes all that are left, and the fuller store wins.

## Common questions

bestemshe-question-own-row-title = Can I capture in my own row?
bestemshe-question-own-row = No. Only your opponent’s pits are captured, and only by your last stone.
bestemshe-question-lap-title = Do I skip any pit when I go all the way round?
bestemshe-question-lap = No. Every pit gets a stone, even the one that you started from.
bestemshe-question-again-title = Do I ever move twice?
bestemshe-question-again = No. The turn passes after every move, even a capture.
bestemshe-question-next-title = What comes after Bestemshe?
bestemshe-question-next = Toguz Korgool. Kazakh children learn this game first, and then move on to nine pits and the tuzdyk.
bestemshe-question-notation-title = What does 21(6) mean in a record?
bestemshe-question-notation = Pit 2 was sown, the last stone fell in a pit 1, and the capture brought the store to 6.

## Tips

bestemshe-tip-count-title = Count one fewer
bestemshe-tip-count = One stone stays behind, so four stones reach three pits on. Six stones always end in your opponent’s pit of the same number.
bestemshe-tip-count-task = Use your six stones.
bestemshe-tip-count-done = From your pit 4 to their pit 4: ten stones.
bestemshe-tip-their-odd-title = Look for odd pits
bestemshe-tip-their-odd = One stone makes an odd pit even. Find their biggest odd pit, and count whether you can end there.
bestemshe-tip-their-odd-task = Find the biggest capture.
bestemshe-tip-their-odd-done = Fourteen stones. The other captures took only four.
bestemshe-tip-your-odd-title = Guard your odd pits
bestemshe-tip-your-odd = A big odd pit of yours is in danger when a sowing of your opponent’s would end in it. It often pays to sow it before they can.
bestemshe-tip-your-odd-task = One of your piles is about to be taken. Save it.
bestemshe-tip-your-odd-done = Fifteen stones saved, which is worth far more than the six that you could take.
bestemshe-tip-even-up-title = Make it even
bestemshe-tip-even-up = You need not move a pile to save it. Drop in one stone, and their last stone would only make it odd.
bestemshe-tip-even-up-task = Save your seven without moving it.
bestemshe-tip-even-up-done = Now it is an even eight, and it is still on your side.
bestemshe-tip-bait-title = Look before you take
bestemshe-tip-bait = Sowing changes odd and even on both sides. Before you capture, count what they could take in return.
bestemshe-tip-bait-task = You could take two. Find the move that leaves them nothing to take instead.
bestemshe-tip-bait-done = Taking two would have cost you eight.
bestemshe-tip-slow-title = Let them run out
bestemshe-tip-slow = Late in the game, small steps on your own side often pay. If they run out of stones first, you keep all that are left.
bestemshe-tip-slow-task = Move without giving them a stone.
bestemshe-tip-slow-done = They will soon run out. It was the only winning move.
