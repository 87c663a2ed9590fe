you = Du
computer = Computer
player-one = Person 1
player-two = Person 2
turn =
    { $who ->
        [you] Du bist dran
       *[other] { $name } ist dran
    }
undo = Rücknahme
hint = Tipp
hint-thinking = Suche einen guten Zug…
hint-pit = Probiere Mulde { $pit }
hint-marked = Versuch diese Mulde
hint-wins = Gewinnt bei bestem Spiel mit { $margin } Vorsprung
hint-draws = Remis bei bestem Spiel
hint-loses = Verliert gegen bestes Spiel um { $margin }
tutorial-offer = Spielen lernen
replay-turn = Letzte Zugfolge ansehen
tap-again = Zum Säen noch mal tippen
named-only-move = { $name } hat nur diesen Zug
named-relay =
    Sät immer weiter und bringt { $name } { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    }
named-relay-to-store =
    Bringt { $name } { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    } und endet im Speicher
named-feeds = { $name } muss die leere Reihe füttern
reason-claims = Gewinnt eine Mulde als { $claim }
reason-prevents-claim = Schützt deine Mulde davor, { $claim } zu werden
named-prevents-claim = Schützt eine Mulde bei { $name } davor, { $claim } zu werden
named-extra-turn = Endet im Speicher: { $name } darf noch mal
named-extra-turn-then-capture = Endet im Speicher, dann fängt { $name } { $stones }
named-saves =
    Rettet { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    } von { $name }
wood-own = Je nach Spiel
wood-maple = Ahorn
wood-walnut = Nussbaum
wood-iroko = Iroko
wood-birch = Birke
wood-teak = Teak
wood-cherry = Kirsche
wood-olive = Olive
wood-ebony = Ebenholz
wood-mahogany = Mahagoni
wood-jackwood = Jackbaum
wood-oak = Eiche
wood-painted = Hellblau
stones-own = Je nach Spiel
stones-glass = Glas
stones-pebbles = Kiesel
stones-nickernuts = Samen
stones-bone = Knochen
stones-cowries = Kauris
stones-amber = Bernstein
stones-jade = Jade
stones-pearls = Perlen
stones-quartz = Quarz
stones-tamarind = Tamarinde
stones-beans = Bohnen
stones-knucklebones = Knöchel
caption-extra-turn =
    { $who ->
        [you] Letzter Stein im Speicher: Du darfst noch mal
       *[other] Letzter Stein im Speicher: { $name } darf noch mal
    }
caption-empty-pit =
    { $who ->
        [you] Letzter Stein in leerer Mulde: Du fängst { $stones }
       *[other] Letzter Stein in leerer Mulde: { $name } fängt { $stones }
    }
caption-even-pit =
    { $who ->
        [you] Letzter Stein, gerade Zahl: Du fängst { $stones }
       *[other] Letzter Stein, gerade Zahl: { $name } fängt { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] Letzter Stein macht zwei oder drei: Du fängst { $stones }
       *[other] Letzter Stein macht zwei oder drei: { $name } fängt { $stones }
    }
caption-two-four-or-six =
    { $who ->
        [you] Letzte Bohne macht 2, 4 oder 6: Du fängst { $stones }
       *[other] Letzte Bohne macht 2, 4 oder 6: { $name } fängt { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] Nächste Mulde leer: Du fängst { $stones } dahinter
       *[other] Nächste Mulde leer: { $name } fängt { $stones } dahinter
    }
caption-four =
    { $who ->
        [you] Vier in deiner Reihe: Sie gehören dir
       *[other] Vier bei { $name }: Sie gehen an { $name }
    }
caption-claim =
    { $who ->
        [you] Letzter Stein macht drei: { $claim } für dich
       *[other] Letzter Stein macht drei: { $claim } für { $name }
    }
caption-claimed-pit =
    { $who ->
        [you] { $claim }: Du bekommst { $stones }
       *[other] { $claim }: { $name } bekommt { $stones }
    }
caption-lift-same = Letzter Stein trifft andere: aufnehmen, weitersäen
caption-lift-following = Hand leer: Aus der nächsten Mulde weitersäen
caption-same-empty = Letzter Stein in leerer Mulde: Der Zug endet
caption-following-empty = Die nächsten zwei Mulden sind leer: Der Zug endet
caption-long-relay = Das dauert. Zum Abkürzen aufs Brett tippen
caption-cut-short = Das könnte ewig so gehen, darum ist hier Schluss
caption-pass =
    { $who ->
        [you] Du hast keine Steine und setzt aus
       *[other] { $name } hat keine Steine und setzt aus
    }
caption-spare = Das wären alle Steine, also wird keiner gefangen
caption-must-feed = Die andere Reihe ist leer: Der Zug muss sie füttern
caption-repetition = Diese Stellung gab es schon: Die Partie endet
caption-sweep-own =
    { $who ->
        [you] Du behältst den Rest deiner Reihe: { $stones }
       *[other] { $name } behält den Rest der Reihe: { $stones }
    }
caption-sweep-other =
    { $who ->
        [you] Du bist zuerst fertig und bekommst den Rest: { $stones }
       *[other] { $name } ist zuerst fertig und bekommt den Rest: { $stones }
    }
refused-empty = Diese Mulde ist leer. Wähle eine mit Steinen
refused-other-row = Das ist die andere Reihe. Wähle eine Mulde mit Ring
refused-store = Steine im Speicher bleiben dort
refused-must-feed = Das reicht nicht zur leeren Reihe. Du musst sie füttern
refused-claimed = Diese Mulde gehört als { $claim } der Gegenseite
refused-no-pit = Es gibt keine Mulde mit dieser Nummer
refused-wait = Moment, du bist noch nicht dran
refused-over = Diese Partie ist vorbei
game-over = Partie vorbei
wins =
    { $who ->
        [you] Du gewinnst!
       *[other] { $name } gewinnt
    }
draw = Unentschieden
wins-match =
    { $who ->
        [you] Du gewinnst das Match!
       *[other] { $name } gewinnt das Match
    }
match-drawn = Das Match endet remis
match-standing = Partie { $game } von { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Du hast aufgegeben
       *[other] { $name } hat aufgegeben
    }
ending-out-of-time =
    { $who ->
        [you] Deine Zeit ist um
       *[other] Die Zeit von { $name } ist um
    }
ending-agreed = Nach Absprache beendet und gezählt
ending-drawn = Nach Absprache
ended-by-majority = { $stones } ist mehr als die Hälfte, darum war Schluss
ended-by-empty-row = Eine Reihe war leer, der Rest wurde gezählt
reward-wood = Ein neues Holz: { $name }
reward-stones = Neue Steine: { $name }
reward-use = Gleich benutzen
reward-in-use = In Gebrauch
spoken-clock = { $name }: noch { $time }
circling = Die Steine laufen im Kreis
stop-and-count = Stopp und zählen
lost-closely = So knapp! Gut gespielt
lost-kindly = Gut gespielt. Aus jeder Partie lernt man
second-chance = Sieh den Zug, der alles geändert hätte
second-chance-looking = Suche den entscheidenden Zug…
second-chance-none = Es lag an keinem einzelnen Zug
ladder-up = Weiter gegen { $name }
ladder-down = Leichter ist es gegen { $name }
next-against = Als Nächstes: { $opponent }
practice = Übung
practice-match-waits = Das Match wartet
rematch = Revanche
next-game = Nächste Partie
review = Analyse
spoken-stones =
    { $stones ->
        [0] leer
        [one] 1 Stein
       *[other] { $stones } Steine
    }
spoken-pit =
    { $who ->
        [you] Deine Mulde { $pit }, { spoken-stones }
       *[other] Mulde { $pit } von { $name }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Dein Speicher, { spoken-stones }
       *[other] Speicher von { $name }, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] gehört dir als { $claim }
       *[other] { $claim } von { $name }
    }
spoken-face = Gegenseite: { $name }, Stufe { $level } von 10
spoken-set = Partie { $game }: { $score }
spoken-landing = Der letzte Stein würde hier landen: { $place }
spoken-move =
    { $who ->
        [you] Du hast aus Mulde { $pit } gesät, { spoken-stones }. Du hast { $own } zu { $other }.
       *[other] { $name } hat aus Mulde { $pit } gesät, { spoken-stones }, und hat { $own } zu { $other }.
    }
computer-thinking = Denkt nach…
