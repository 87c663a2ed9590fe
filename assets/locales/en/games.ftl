# Each game's name and house rules, as the game chooser shows them.

kalah-name = Kalah
kalah-about = The mancala that most people know
kalah-rule-seeds = Stones in each pit
kalah-choice-seeds-3 = 3
kalah-choice-seeds-4 = 4
kalah-choice-seeds-5 = 5
kalah-choice-seeds-6 = 6
kalah-rule-capture = Last stone in an empty pit of yours
kalah-choice-capture = Captures if stones lie across
kalah-choice-empty-capture = Always captures
kalah-choice-no-capture = Never captures
kalah-rule-leftovers = Stones left at the end go to
kalah-choice-leftovers-owner = Their owner
kalah-choice-leftovers-emptier = Whoever ran out

mangala-name = Mangala
mangala-about = The Turkish game: make a pit even to take it
