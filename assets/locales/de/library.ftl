library = Archiv
library-about = Offene und beendete Partien
library-reading = Lese deine Partien…
library-count =
    { $games ->
        [0] Keine Partien mehr da.
        [one] 1 Partie. Wähle sie zum Weiterspielen oder zur Analyse.
       *[other] { $games } Partien. Wähle eine zum Weiterspielen oder zur Analyse.
    }
library-unfinished =
    { $moves ->
        [0] Nicht begonnen
        [one] Pause nach 1 Zug
       *[other] Pause nach { $moves } Zügen
    }
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
delete = Löschen
library-empty = Hier bleibt jede Partie, die du beginnst. Spiele eine oder öffne ein Protokoll von anderswo.
library-play = Partie spielen
library-filter = Filter und Export
library-won = Gewonnen
library-lost = Verloren
library-open = Offen
library-export =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } exportieren
library-deleted = Die Partie ist gelöscht.
library-deleted-match = Das Match ist gelöscht.
library-no-room = Das ist zu lang für das Archiv. Speichere es lieber als Datei.
library-delete-match = Match löschen
library-drafts = Entwürfe zeigen
library-drafts-about =
    { $games ->
        [one] 1 Analyse, die du nicht behalten hast
       *[other] { $games } Analysen, die du nicht behalten hast
    }
filter-search = Nach Namen suchen
filter-game = Spiel
filter-all-games = Alle Spiele
filter-result = Ergebnis
filter-any-result = Alle
filter-drawn = Remis
filter-count =
    { $shown } von { $total } { $total ->
        [one] Partie
       *[other] Partien
    }
filter-none = Keine Partie passt. Versuche weniger Buchstaben, ein anderes Spiel oder ein anderes Ergebnis.
filter-clear = Alle zeigen
entry-more = Export und mehr
entry-export = Export
entry-export-as = Als { $format }
entry-position = Analyse
entry-moves =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
collection = Sammlung
collection-size =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } aus der geöffneten Datei
collection-reading = Lese die Partien…
collection-none = Keine Sammlung ist offen. Wähle eine Datei mit Partien, um darin zu blättern.
collection-count =
    { $games ->
        [0] Keine Partie war lesbar. Korrigiere die Datei und öffne sie noch einmal.
        [one] 1 Partie. Sie kommt nur in dein Archiv, wenn du sie behältst.
       *[other] { $games } Partien. In dein Archiv kommen nur die, die du behältst.
    }
collection-filter = Filtern und behalten
collection-won = Süd gewann
collection-lost = Nord gewann
collection-open = Kein Ergebnis
collection-keep = Behalten
collection-keep-all =
    { $games ->
        [one] Diese Partie behalten
       *[other] Diese { $games } Partien behalten
    }
collection-too-many = Um viele Partien auf einmal zu behalten, grenze die Liste auf höchstens { $games } ein.
keep-failed = Nichts kam in dein Archiv, weil das Speichern nicht geklappt hat.
merged-added =
    { $games ->
        [0] Keine neue Partie kam in dein Archiv.
        [one] 1 Partie kam in dein Archiv.
       *[other] { $games } Partien kamen in dein Archiv.
    }
merged-updated =
    { $games ->
        [one] 1 Partie bekam weitere Züge oder Kommentare.
       *[other] { $games } Partien bekamen weitere Züge oder Kommentare.
    }
merged-known =
    { $games ->
        [one] 1 war schon da.
       *[other] { $games } waren schon da.
    }
merged-differing =
    { $games ->
        [one] 1 Partie wurde woanders anders weitergespielt, darum bleiben beide Fassungen erhalten.
       *[other] { $games } Partien wurden woanders anders weitergespielt, darum bleiben jeweils beide Fassungen erhalten.
    }
merged-too-long =
    { $games ->
        [one] 1 Partie ist zu lang für das Archiv.
       *[other] { $games } Partien sind zu lang für das Archiv.
    }
collection-close = Sammlung schließen
collection-faults =
    { $games } { $games ->
        [one] Partie war
       *[other] Partien waren
    } nicht lesbar
collection-fault = Partie { $number }: { $cause }
collection-more-faults = Und { $games } weitere.
encoding-wrong = Diese Datei ist nicht in { $encoding }, darum fehlen Buchstaben. Wähle, wie sie gespeichert wurde:
encoding-chosen = Diese Datei wird als { $encoding } gelesen. Sehen die Namen falsch aus, wähle etwas anderes:
encoding-cyrillic = Kyrillisch
encoding-turkish = Türkisch
encoding-western = Westlich
encoding-central = Mitteleuropäisch
encoding-unicode = UTF-16
open-record = Protokoll öffnen
open-record-about = Ein Protokoll ist eine Partie in wenigen Zeilen Text. Öffne eines, um die Partie nachzuspielen, die besten Züge zu sehen oder weiterzuspielen. Auch Dateien von PlayOK, Aualé und PlayStrategy lassen sich öffnen, mit beliebig vielen Partien.
record-title = Protokoll dieser Partie
record-copy = Kopieren
record-copied = Kopiert
not-copied = Nicht kopiert: Die Zwischenablage hat es abgelehnt.
record-save = Als Datei speichern
record-paste = Protokoll einfügen
record-choose = Datei wählen
record-saved = Gespeichert als { $path }
record-failed = Das hat nicht geklappt: { $cause }
record-not-one = Das ist kein Protokoll einer Partie. Ein Protokoll hat eine Zeile „Rules:“ und eine Zeile „Moves:“.
record-too-large = Das ist zu groß. Eine Datei mit Protokollen darf höchstens 50 MB haben.
record-newer = Dieses Protokoll braucht eine neuere Version von Mancala.
record-unknown-line = Eine Zeile „{ $label }:“ gibt es in Protokollen nicht.
record-repeated = „{ $label }:“ kommt zweimal vor. Öffne immer nur ein Protokoll.
record-missing = Im Protokoll fehlt die Zeile „{ $label }:“.
record-bad-rules = Die Zeile „Rules:“ im Protokoll ist nicht lesbar: { $cause }
record-bad-start = Die Zeile „Start:“ im Protokoll ist nicht lesbar: { $cause }
rules-unknown-game = Es gibt kein Spiel namens „{ $text }“.
rules-unknown-choice = Dieses Spiel hat keine Hausregel „{ $text }“.
rules-conflict = „{ $one }“ und „{ $other }“ schließen einander aus.
start-shape = Es sollte so aussehen: „{ $example }“.
start-row =
    Eine Reihe braucht { $needed } { $needed ->
        [one] Mulde
       *[other] Mulden
    }, nicht { $got }.
start-count = „{ $text }“ ist keine Anzahl von Steinen.
start-too-many = Das sind mehr Steine, als auf ein Brett passen.
start-total =
    Dieses Spiel braucht { $needed } { $needed ->
        [one] Stein
       *[other] Steine
    }, nicht { $got }.
start-claim = Mulde { $pit } kann dort nicht der anderen Seite gehören.
start-turn = Am Zug ist „S“ oder „N“, nicht „{ $text }“.
start-unswept = „-“ steht für eine beendete Partie, aber in den Mulden liegen noch Steine.
record-not-a-move = Zug { $number } lautet „{ $text }“, aber das ist keine Nummer einer Mulde.
record-empty-pit = Zug { $number } geht nicht: Mulde { $pit } ist leer.
record-no-such-pit = Zug { $number } geht nicht: Es gibt keine Mulde { $pit }.
record-game-over = Zug { $number } geht nicht: Die Partie ist schon vorbei.
record-wrong-landing = Zug { $number } lautet „{ $text }“, aber sein letzter Stein landet in Mulde { $actual }.
record-wrong-store = Zug { $number } lautet „{ $text }“, aber der Speicher enthält danach { $actual }.
record-wrong-move = Zug { $number } lautet „{ $text }“, aber das passt nicht zur Partie.
record-illegal = Zug { $number } verstößt gegen die Regeln.
record-wrong-score = Die Züge führen zu { $reached }, aber im Protokoll steht „{ $stated }“. Prüfe die Züge oder entferne die Zeile „Score:“.
record-no-label = Die Zeile „{ $text }“ braucht ein Stichwort mit Doppelpunkt, etwa „North:“.
record-bad-tag = „{ $text }“ ist kein Tag. Ein Tag sieht so aus: [White "Aida"].
record-bad-value = „{ $label }“ im Protokoll ist nicht lesbar: Dort steht „{ $text }“.
record-conflict = Das Protokoll nennt für „{ $label }“ sowohl „{ $one }“ als auch „{ $other }“.
record-missing-tag = Im Protokoll fehlt das Tag „{ $label }“.
record-bad-tag-value = Das Tag „{ $label }“ im Protokoll ist nicht lesbar: { $cause }
record-bad-position = Diese Stellung ist nicht lesbar: { $cause }
record-unmatched = Nach Zug { $number } fehlt einem „{ $text }“ das Gegenstück.
record-too-deep =
    Das Protokoll hat mehr als { $most } { $most ->
        [one] Variante
       *[other] Varianten
    } ineinander.
record-too-many-moves =
    Die Partie hat mehr als { $most } { $most ->
        [one] Zug
       *[other] Züge
    }.
record-too-many-tags =
    Die Partie hat mehr als { $most } { $most ->
        [one] Tag
       *[other] Tags
    }.
record-too-many-games =
    Eine Sammlung fasst höchstens { $most } { $most ->
        [one] Partie
       *[other] Partien
    }.
record-wrong-gain = Zug { $number } lautet „{ $text }“, aber er bringt { $actual }.
record-out-of-turn = Zug { $number } lautet „{ $text }“, aber diese Mulde gehört der anderen Seite.
record-out-of-step = Bei „{ $text }“ stimmt die Zählung nicht: Ein Zug fehlt oder steht doppelt da.
record-cut-short = Dieses Protokoll scheint abgeschnitten: Es endet nach Zug { $number }.
record-played-on =
    Nach unseren Regeln ist die Partie nach Zug { $number } vorbei. Im Protokoll { $more ->
        [one] folgt noch 1 Zug
       *[other] folgen noch { $more } Züge
    }, und sein Ergebnis bleibt stehen.
record-other-result = Das Ergebnis aus dem Protokoll bleibt stehen, obwohl das Brett ein anderes zeigt.
entry-number = Nr. { $number }
entry-round = Runde { $round }
record-open-comment = Der Kommentar nach Zug { $number } enthält Züge. Vielleicht fehlt seine schließende Klammer.
