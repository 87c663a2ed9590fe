reason-only-move = Das ist dein einziger Zug
reason-wins = Gewinnt die Partie
reason-ends-game = Beendet die Partie
reason-captures = Fängt { $stones }
reason-extra-turn = Endet im Speicher: Du darfst noch mal
reason-extra-turn-then-capture = Endet im Speicher, dann fängst du { $stones }
reason-saves =
    { $stones ->
        [one] Rettet einen bedrohten Stein
       *[other] Rettet { $stones } bedrohte Steine
    }
reason-sets-up-capture = Bereitet einen Fang von { $stones } vor
reason-sets-up-extra-turn = Bereitet einen Extrazug vor
reason-takes-leftovers =
    { $stones ->
        [one] Bringt am Ende den letzten Stein
       *[other] Bringt am Ende die letzten { $stones } Steine
    }
reason-safe = Lässt nichts zum Fangen übrig
reason-long-run = Wirkt auf lange Sicht am besten
learn-opponent = Gegenseite
learn-your-store = Das ist dein Speicher
learn-standard-rules = Hier gelten die üblichen Regeln, nicht deine Hausregeln.
tutorial = Einführung
learn-title = { $game } lernen
learn-rules-about = Jede Regel, am Brett gezeigt
learn-tips-about = So spielst du besser
lesson-title = { $title } · { $number }/{ $count }
rules = Regeln
rules-title = Regeln für { $game }
rules-watch = Ansehen
rules-questions = Häufige Fragen
tips = Kniffe
tips-title = Kniffe für { $game }
tips-about = Wähle einen Kniff und probiere ihn am Brett aus.
tips-all = Du hast alle ausprobiert. Nutze sie in einer Partie oder bei den Rätseln.
tips-none = Für dieses Spiel gibt es noch keine Kniffe. Lies die Regeln oder hol dir beim Spielen einen Tipp.
practice-missed = Nicht ganz
practice-retry = Noch mal
practice-restart = Von vorn
practice-next = Weiter
practice-done = Fertig
practice-play = Partie spielen
practice-play-on = Weiterspielen
