# Each game's name and house rules, as the game chooser shows them.

kalah-name = Kalah
kalah-about = The mancala that most people know

mangala-name = Mangala
mangala-about = The Turkish game: make a pit even to take it

oware-name = Oware
oware-about = The West African game: capture twos and threes

toguz-name = Toguz Korgool
toguz-about = The big game of Central Asia: nine pits a side

avalanche-name = Avalanche
avalanche-about = Pick up and sow on, until a stone lands alone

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

# A house rule in force, as it is shown under the board and in the library.

in-force-seeds-3 = 3 stones a pit
in-force-seeds-4 = 4 stones a pit
in-force-seeds-5 = 5 stones a pit
in-force-seeds-6 = 6 stones a pit
in-force-empty-capture = Always captures
in-force-no-capture = No captures
in-force-leftovers-emptier = Leftovers to whoever runs out
