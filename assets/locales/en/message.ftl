## The ways to a friend who is far away

far-away = Someone far away
far-away-about = Send your turns by message
message-new = Start a game by message
message-new-about = You move, and send your turn with any messenger. Your friend answers when they like.
message-title = A game by message
message-paste = Paste their turn
message-paste-about = Copy your friend’s message first
message-nothing-pasted = There was no turn to paste. Copy your friend’s whole message, and try again.
by-message = By message
live = Play live
advanced = Advanced
longer-match = Play more than one game
longer-match-or-clock = More games, or a time limit

## At the board

message-send = Send your turn
message-send-again = Send again
message-not-sent = Not sent yet
message-waiting-for = Waiting for { $name }
message-waiting = Waiting for your friend
message-copied = Copied. Paste it into a message to your friend
message-friend-starts = Your friend starts. Send them the new game
message-end-unsent = Your friend has not seen the end yet
message-delete = Delete this game
message-delete-question = Delete this game?
message-delete-about = Your friend is not told. A link from them brings the game back.
message-move = Go on somewhere else
message-move-about = Take your side of this game to the Mancala app, or to another browser or device. This copy is for you, and not for your friend. Open or paste it there.
message-move-to-app = Open in the app
message-move-copy = Copy the game

## The line that goes with a turn. The player sends it in their own name

message-line-first = Play { $game } with me! I have made the first move.
message-line-turn = Your turn in our game of { $game }!
message-line-rematch = Another game of { $game }?
message-line-over = Our game of { $game } is over. See how it ended!
message-line-game-over = One game of our { $game } match is over. See how it ended!
message-line-paste = Copy this message, and paste it into the Mancala app.

## What came of a link

message-old = That link is an earlier turn. This is the game as it stands now.
message-own = That is your own link. It is for your friend to open.
message-stray = You play this game as { $name }. If that is your friend, you have opened your own link: open theirs instead.
message-answered = You have answered that turn, but your answer is not sent yet.
message-differing = This link has other moves than your game. Both games are kept, and this is the new one.
message-damaged = That link is cut off or has been changed. Ask your friend to send it again.
message-newer = That link needs a newer Mancala. Update the app, and open it again.
