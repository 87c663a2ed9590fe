## Why a move is good

reason-feeds = Gives your opponent stones, as you must
reason-repeats = Repeats a position, which ends the game

## Rules

oware-topic-setup-title = Setting up
oware-topic-setup = You own one row of six pits, each with four stones. Your store only holds what you capture. There are 48 stones, so 25 win.
oware-topic-pit-to-pit-title = Sowing
oware-topic-pit-to-pit = Pick up all the stones in one of your pits. Drop them one by one in the pits that follow, counter-clockwise. No stone is sown in a store.
oware-topic-skip-title = Going round
oware-topic-skip = Twelve stones or more go all the way round. Skip the pit that they came from: it stays empty.
oware-topic-two-or-three-title = Capturing
oware-topic-two-or-three = If your last stone makes two or three in a pit of your opponent’s, you take them.
oware-topic-chain-title = Several at once
oware-topic-chain = After a capture, look at the pit before it. If that holds two or three, take it too. Go on until a pit does not, or their row ends.
oware-topic-spare-title = Never take everything
oware-topic-spare = You may play a move that would capture all your opponent’s stones, but then it captures none.
oware-topic-feed-title = Feeding
oware-topic-feed = If your opponent has no stones, you must play a move that gives them some.
oware-topic-majority-title = The end
oware-topic-majority = The game ends when a store holds 25 or more. Each player then takes the stones left on their own side.
oware-topic-run-out-title = No move left
oware-topic-run-out = The game also ends when a row is empty and no move can feed it. The stones that are left go to the player whose side they are on.
oware-topic-repetition-title = Going in circles
oware-topic-repetition = If a position comes back with the same player to move, the game ends. Each player takes the stones on their own side.

## Common questions

oware-question-own-row-title = Can I capture in my own row?
oware-question-own-row = No. Only twos and threes in your opponent’s row are taken.
oware-question-again-title = Do I ever move twice?
oware-question-again = No. The turn passes after every move, even a capture.
oware-question-forbidden-title = Why can’t I play a pit that has stones?
oware-question-forbidden = Your opponent’s row is empty, and that pit would not reach it. Choose one that does.
oware-question-draw-title = Can there be a draw?
oware-question-draw = Yes, when each player ends with 24.

## Tips

oware-tip-targets-title = Look for ones and twos
oware-tip-targets = Their pits with one or two stones are your targets, and several side by side can fall together. Count where each of your pits would end.
oware-tip-targets-task = Find the biggest capture.
oware-tip-targets-done = Three pits, seven stones. The other capture took only two.
oware-tip-guard-title = Guard your own
oware-tip-guard = Your ones and twos are targets too. Count whether they can land there. If so, it often pays to move that pit, or to fill it to three.
oware-tip-guard-task = Two of your pits are about to be taken. Save them.
oware-tip-guard-done = One pit is empty and the other holds three, so their stones take nothing there.
oware-tip-pile-title = Go round twice
oware-tip-pile = A big pile can pass their row twice. That turns an empty pit into two and a single stone into three, so even a bare row can be captured.
oware-tip-pile-task = Take ten stones with one move.
oware-tip-pile-done = Four pits at once, and two of them were empty.
oware-tip-bait-title = Look before you take
oware-tip-bait = Sowing fills your own row with ones and twos as well. Before you capture, count what they could take in return.
oware-tip-bait-task = You could take three. Find the move that leaves them nothing to take instead.
oware-tip-bait-done = Taking three would have cost you seven, and your big pile is still there.
oware-tip-leave-some-title = Leave them something
oware-tip-leave-some = A move that would take all their stones takes none. When their whole row is ones and twos, stop a pit short.
oware-tip-leave-some-task = One move would take everything. Find the one that really captures.
oware-tip-leave-some-done = Five for you, and one left for them to play.
oware-tip-threat-title = Aim at two pits
oware-tip-threat = They can move only one pit at a time. Line up your stones so that running from one capture leads into another.
oware-tip-threat-task = Find the quiet move after which you capture, whatever they play.
oware-tip-threat-done = Your lone stone aims at their two. If those run, your five catches them.
