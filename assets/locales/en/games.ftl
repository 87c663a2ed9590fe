# Each game's name and house rules, as the game chooser shows them.
# `origin` says where a game is from, and its other names.
# `claim` is its word for a pit that has become the other player's. Other messages get it as $claim.

games-more = More games
# The game that a newcomer in this language begins with, by its name in a record.
first-game = kalah

kalah-name = Kalah
kalah-about = The mancala that most people know

mangala-name = Mangala
mangala-about = The Turkish game: make a pit even to take it
mangala-claim = kale

oware-name = Oware
oware-about = The West African game: capture twos and threes
oware-origin =
    West Africa
    Also Awalé, Ayo, Wari

toguz-name = Toguz Korgool
toguz-about = The big game of Central Asia: nine pits a side
toguz-origin =
    Central Asia
    Also Togyzkumalak
toguz-claim = tuzdyk

avalanche-name = Avalanche
avalanche-about = Pick up and sow on, until a stone lands alone
avalanche-origin = A modern form of Kalah

congkak-name = Congkak
congkak-about = The boat of South-East Asia: sow on and on, clockwise
congkak-origin =
    South-East Asia
    Also Congklak, Dakon, Sungka

pallanguzhi-name = Pallanguzhi
pallanguzhi-about = The Tamil game: sow on from the next pit, and take fours
pallanguzhi-origin =
    Tamil Nadu
    Also Pallankuli

bohnenspiel-name = Bohnenspiel
bohnenspiel-about = The German bean game: capture twos, fours and sixes
bohnenspiel-origin =
    Germany and the Baltic
    Also the Bean Game

bestemshe-name = Bestemshe
bestemshe-about = Kazakh children’s first step to Toguz Korgool
bestemshe-origin =
    Kazakhstan
    A small Toguz Korgool

house-rule-seeds = Stones in each pit
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Last stone in an empty pit of yours
choice-capture = Captures if stones lie across
choice-empty-capture = Always captures
choice-no-capture = Never captures
house-rule-leftovers = Stones left at the end go to
choice-leftovers-owner = Their owner
choice-leftovers-emptier = Whoever ran out
house-rule-kale = Last stone makes three in the other row
choice-no-kale = Nothing happens
choice-kale = The pit becomes your kale

# A house rule in force, as it is shown under the board and in the library.

in-force-seeds-3 = 3 stones a pit
in-force-seeds-4 = 4 stones a pit
in-force-seeds-5 = 5 stones a pit
in-force-seeds-6 = 6 stones a pit
in-force-empty-capture = Always captures
in-force-no-capture = No captures
in-force-leftovers-emptier = Leftovers to whoever runs out
in-force-kale = With kale
