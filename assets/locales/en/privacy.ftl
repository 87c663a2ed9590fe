# The site shows these too, so each is one line of plain text.

privacy = Privacy
privacy-device = On your device
privacy-device-about = Mancala has no ads, accounts or tracking. Your names, games and settings stay on your device, and in any backup that you or your phone make.
privacy-messages = Games by message
privacy-messages-about = A turn’s link holds both names and the moves. It goes only where you send it, so your messenger and your friend can read it.
privacy-rooms = Live games
privacy-rooms-about = A server gets the name that you give, your moves and your network address. Your opponent, an organiser and anyone with a link to watch see your name and moves. The server deletes a game 30 days after the last thing done in it.
privacy-site = The web version
privacy-site-about = The site’s host sees your network address when you load the page, as any site does. The page sets no cookies.
