review-title = Analyse
review-graph = Wer vorn lag
review-previous = Voriger Zug
review-next = Nächster Zug
review-play-on = Ab hier spielen
review-move =
    { $who ->
        [you] Zug { $number }: Du hast Mulde { $pit } gespielt
       *[other] Zug { $number }: { $name } spielte Mulde { $pit }
    }
review-best =
    { $basis ->
        [proven] Der beste Zug.
       *[estimated] Wohl der beste Zug.
    }
review-close = Etwa so gut wie Mulde { $pit }.
review-better =
    { $fault ->
        [inaccuracy] Ungenau.
        [blunder] Ein grober Fehler.
       *[mistake] Ein Fehler.
    } { $basis ->
        [proven] Mulde { $pit } war um { $lost } besser.
       *[estimated] Mulde { $pit } scheint um etwa { $lost } besser.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Bewiesen: Bei bestem Spiel gewinnst du mit { $margin } Vorsprung.
               *[other] Bewiesen: Bei bestem Spiel gewinnt { $name } mit { $margin } Vorsprung.
            }
       *[estimated]
            { $who ->
                [you] Geschätzt: Du liegst um etwa { $margin } vorn.
               *[other] Geschätzt: { $name } liegt um etwa { $margin } vorn.
            }
    }
review-level =
    { $basis ->
        [proven] Bewiesen: Bestes Spiel führt von hier zum Remis.
       *[estimated] Geschätzt: Die Partie ist ausgeglichen.
    }
review-costliest =
    { $who ->
        [you] Deine teuersten Züge
       *[other] Die teuersten Züge
    }
review-working = Prüfe die Züge: { $done } von { $count }…
review-flawless = Keine Fehler gefunden. Gut gespielt!
review-mistake =
    { $basis ->
        [proven] Zug { $number } kostete { $lost }
       *[estimated] Zug { $number } kostete etwa { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] Du hast Mulde { $pit } gespielt. Besser war { $best }.
       *[other] { $name } spielte Mulde { $pit }. Besser war { $best }.
    }
review-start = Der Anfang
review-try = Tippe eine Mulde zum Probieren an.
review-tried =
    { $who ->
        [you] Zug { $number }: wenn du Mulde { $pit } spielst
       *[other] Zug { $number }: wenn { $name } Mulde { $pit } spielt
    }
review-line = Beste Folge: { $line }
review-line-so-far = Bisher beste: { $line }
review-percent = { $percent }{ "\u00A0" }%
review-accuracy =
    { $who ->
        [you] Deine Genauigkeit
       *[other] Genauigkeit von { $name }
    }
review-more = Mehr
review-done = Fertig
review-engine = Engine
review-engine-off = Schalte die Engine ein, um Fehler zu finden.
review-flip = Brett drehen
review-edit = Kommentieren, ändern
review-comment = Kommentar
review-mark = Zeichen
review-promote = Variante aufwerten
review-make-main = Zur Hauptvariante machen
review-delete = Ab hier löschen
review-undelete = Gelöschte Züge zurückholen
review-learn = Lerne aus deinen Fehlern
review-share = Kopieren, einfügen, speichern
review-keep = Im Archiv behalten
review-unkept = Das ist noch nicht in deinem Archiv. Deine Kommentare werden als Entwurf gespeichert.
review-withheld = Tipp und Rücknahme sind aus, darum wartet die Engine, bis diese Partie zu Ende ist.
review-keys = Tasten
keys-moving =
    Links, Rechts, Pos1, Ende: durch die Züge gehen
    Hoch, Runter: zu einer anderen Variante
    1 bis 9: eine Mulde probieren
    Strg+C, Strg+V: Stellung kopieren oder einfügen
keys-best = Besten Zug spielen
keys-next-mistake = Zum nächsten Fehler
drill-title = Fehler { $number } von { $count }
drill-task =
    { $who ->
        [you] In Zug { $number } hast du Mulde { $pit } gespielt. Finde einen besseren Zug.
       *[other] In Zug { $number } spielte { $name } Mulde { $pit }. Finde einen besseren Zug.
    }
drill-done =
    { $basis ->
        [proven] Ja! Das ist um { $lost } besser als Mulde { $pit }.
       *[estimated] Ja! Das scheint um etwa { $lost } besser als Mulde { $pit }.
    }
drill-missed = Es gibt einen besseren Zug.
played-next = Nächste Züge in der Sammlung
played-next-none = Keine Partie der Sammlung geht von hier weiter.
played-next-about =
    { $who ->
        [you] Partien, dann Siege, Remis und Niederlagen für deine Seite.
       *[other] Partien, dann Siege, Remis und Niederlagen für die Seite von { $name }.
    }
played-next-row =
    { $text }: { $games } { $games ->
        [one] Partie
       *[other] Partien
    }, { $wins } gewonnen, { $draws } remis, { $losses } verloren
play-on-side = Deine Seite
play-on-level = Stufe des Computers
play-on-weaker = Schwächer
play-on-stronger = Stärker
play-on-computer = Gegen den Computer
play-on-friend = Zu zweit spielen
play-on-about = Das ist eine Übung und zählt nicht zu den Ergebnissen.
share-position = Stellung kopieren
share-link = Link kopieren
share-record = Protokoll kopieren
share-copied = Kopiert
share-file = Als Datei speichern
share-file-as = Als { $format } speichern
share-paste = Stellung oder Partie einfügen
link-bad = Dieser Link lässt sich nicht öffnen: { $cause }
set-up = Stellung aufbauen
set-up-analyse = Analysieren
set-up-turn = Am Zug
set-up-claimed = Diese Mulde gilt als { $claim }
set-up-clear = Brett leeren
set-up-start = Grundstellung
set-up-from-board = Stellung aus der Analyse
set-up-game = Spiel
set-up-total =
    { $stones } { $stones ->
        [one] Stein liegt
       *[other] Steine liegen
    } auf dem Brett.
set-up-impossible = Noch nicht möglich: { $cause }
set-up-over = Die Partie wäre schon vorbei: Eine Reihe ist leer, oder ein Speicher hat genug zum Sieg.

review-sharpening = Wird genauer geprüft…
review-show-better = Den besseren Zug zeigen
best-move = Bester Zug
best-move-about = Für eine Partie auf einem Holzbrett oder anderswo.
best-move-last = Deine letzte Stellung
analysis-about = Deine Partie in dieser App untersuchen
row-where = Wo liegt deine Reihe?
row-left = Links
row-near = Bei mir
row-right = Rechts
count-store = Wie viele sind im hellen Speicher?
count-optional = Jetzt die Speicher, wenn du magst.
count-back = Vorige Mulde
count-rows = Reihen tippen
count-rows-about = Tippe jede Reihe { $order ->
    [sowing] ab Mulde 1
    [rightwards] von links nach rechts
    *[downwards] von oben nach unten
    }, mit Leerzeichen zwischen den Zahlen. Ihr Speicher darf folgen.
advice-banks = { $stones ->
    [0] Dein bester Zug
    *[other] Dein bester Zug bringt { $stones }
    }
advice-step = Schritt { $number }
advice-pit = Mulde { $pit }
advice-play = Ausführen
advice-ask = Was hat dein Gegner gespielt?
advice-ask-about = Tippe auf jede Mulde, aus der gesät wurde.
advice-no-stores = Ohne die Speicher lässt sich nicht sagen, wer vorn liegt.
count-pit = Wie viele sind in der hellen Mulde? Für 12: 10+ und 2.
count-units = Jetzt die letzte Ziffer.
count-next = Weiter mit der nächsten Mulde.
count-change = Zum Ändern antippen.
count-unusual = Prüfe die Zahlen: Sie ergeben { $got } statt { $needed }.
advice-my-turn = Ich bin dran
advice-played = Du hast diese Mulden gesät: { $pits }
advice-looks-ahead = Das rechnet mit den Antworten. Ein anderer Zug kann sofort mehr bringen.
