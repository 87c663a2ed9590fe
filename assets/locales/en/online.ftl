## The lobby

online = Play far away
online-create = Invite a friend
online-create-about = Get a code and a link to share
online-host = Host on this network
online-host-about = For a friend on the same Wi-Fi
online-keypad = Join with a code
online-keypad-about = The six digits that your friend sees
online-link = Join with a link
online-link-about = The invitation that your friend sent
online-your-games = Your games
online-turns-waiting =
    { $games ->
        [one] 1 game waits for you
       *[other] { $games } games wait for you
    }
online-room = Room { $code }
online-not-joined = Not joined yet
online-name = The name that your friend sees
online-friend = Friend
online-open-room = Open the room
online-cannot-host = This computer cannot host the game: { $cause }
online-code-needs-server = A code needs a server to look it up on. Set one, or join with the link.
online-link-cut-off = That invitation is cut off. Ask your friend to send it again, or type the code.
online-set-aside = Your online games could not be read: the file is damaged, or from a newer Mancala. It is kept as { $file }.

## The server

online-server = Server
online-no-server = None yet. You need one only to play live
online-server-about = Two faraway players meet on a server. There is no public one: you, or someone you know, can run mancala-server and enter its address here.
online-address = The server’s address
online-address-example = An address looks like https://example.org or 192.168.1.5:7878
online-using = Using { $server }
online-done = Done

## Joining

online-delete = Delete
online-paste = Paste
online-join = Join
online-the-link = The link
online-link-how = Copy the link that your friend sent, and paste it here.
online-link-example = A link ends like /?join=123456&key=…
online-nothing-pasted = There was no invitation to paste. Copy your friend’s link first.
online-spoken-code = Code: { $code }

## Inviting

online-invite = Your room
online-waiting = Waiting for your friend…
online-invite-how = Read out the code, or share the link.
online-spoken-qr = The link as a QR code
online-copy-link = Copy the link
online-link-copied = Link copied
online-send-link = Send the link
online-code-lasts = The code works once, for an hour.
online-link-lasts = The link works once, for a week.
online-code-expired = The six-digit code has run out. Share the link instead.
online-keep-open = This app runs the game, so it must stay open while your friend plays.
online-guest-needs-app = This copy has no web version, so your friend needs the app to open the link.
online-no-network = This computer is on no network, so nobody else can join. Connect it, and start the app again.
online-close-room = Close the room

## When there is no room to show

online-connecting = Connecting…
online-connecting-about = { $server }
online-unreachable = No answer from the server
online-unreachable-about = Still trying { $server }. Check your connection, and that the server is running.
online-wrong-code = That code opens no room
online-wrong-code-about = Check it with your friend. A code works once, and for an hour.
online-wrong-link = That link opens no room
online-wrong-link-about = Ask your friend for a new one. A link works once, and for a week.
online-gone = This room has closed
online-gone-about = A room closes after a week if nobody joins, and after 30 days without a move.
online-replaced = Open somewhere else
online-replaced-about = You have opened this game in another window.
online-app-too-old = This app is too old
online-app-too-old-about = Update Mancala to play in this room.
online-server-too-old = The server is too old
online-server-too-old-about = Ask whoever runs { $server } to update it.
online-too-many = Too many tries
online-too-many-about =
    { $seconds ->
        [0] You can try again now.
        [one] Wait a second, and try again.
       *[other] Wait { $seconds } seconds, and try again.
    }
online-too-many-rooms = You have { $most } online games under way, which is the most. Finish or leave one to open another.
online-refused = The server refused
online-refused-about = { $server } did not accept this app’s request.
online-try-again = Try again
online-play-here = Play here
online-change-server = Change the server
online-cancel = Cancel
online-forget = Forget this room

## At the board

online-is-here = { $name } is here
online-is-away = { $name } is away
online-is-gone = { $name } has left
online-is-unknown = { $name }
online-waiting-for = Waiting for { $name } to come back
online-sending = Sending…
online-reconnecting = No connection. Trying again…
online-reconnecting-to-send = No connection. Saved, and will be sent
online-take-back = Take back
online-take-back-sent = Asking { $name } to allow it…
online-take-back-declined = { $name } would rather play on
online-take-back-asked = { $name } asks to take a move back
online-taken-back = { $name } let you take it back
online-taken-back-dropped = Taken back, with the move you had not sent yet
online-offer-draw = Offer a draw
online-draw-sent = You have offered { $name } a draw
online-draw-declined = { $name } has turned down the draw
online-draw-asked = { $name } offers a draw
online-accept = Accept
online-name-question = What shall your friend call you?
online-allow = Allow
online-decline = Play on
online-count-sent = Asking { $name } to stop and count…
online-count-asked = { $name } offers to stop and count
online-rematch-offered = { $name } wants a rematch
online-next-offered = { $name } is ready
online-rematch-sent = Waiting for { $name }…
online-resign = Resign
online-resign-question = Resign this game?
online-resign-about = Your friend wins it.
online-leave = Leave for good
online-leave-question = Leave this room?
online-leave-about = You cannot come back, and a game in play is lost. For a break, just go back or close the app.
online-stay = Stay

## Watching

watch-title = Watching
watch-copy = Copy a link to watch
watch-link-cut-off = That link to watch a game is cut off. Ask for it to be sent again.

## Phrases

online-say = Say…
online-says = { $name }: { $phrase }
online-you-said = You: { $phrase }
online-say-hello = Hello!
online-say-good-luck = Good luck!
online-say-nice-move = Nice move!
online-say-oops = Oops!
online-say-back-soon = Back soon
online-say-good-game = Good game!
