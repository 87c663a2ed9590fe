tournament = Turnier
class = Klasse
tournament-join = An einem Turnier teilnehmen
tournament-title = Titel
school-form = Schul-Mangala
school-form-about = Mangala in fünf Sätzen, wie an türkischen Schulen
tournament-new = Turnier leiten
tournament-new-about = Für Klasse oder Verein, online oder an Holzbrettern
tournament-yours = Deine Turniere
tournament-open = Turnier eröffnen
venue = Gespielt wird
venue-server = Online
venue-server-about = Bis zu 256 Personen treten mit einem Code bei, jede am eigenen Gerät.
venue-hosted = In diesem WLAN
venue-hosted-about = Bis zu 256 Personen treten mit einem Code bei. Die Partien laufen über diese App, darum muss sie offen bleiben.
venue-boards = An Holzbrettern
venue-boards-about = Du gibst Namen und Ergebnisse ein. Ein Server ist nicht nötig.
system = Paarung
system-swiss = Schweizer
system-swiss-about = Wenige Runden, in denen sich trifft, wer ähnlich viele Punkte hat. Gut für große Gruppen.
system-all = Alle gegen alle
system-all-about = Alle spielen einmal gegeneinander. Gut für bis zu etwa zehn Personen.
tournament-players =
    { $count ->
        [0] Noch ist niemand dabei
        [one] Bisher 1 Person
       *[other] Bisher { $count } Personen
    }
tournament-entered = Du bist dabei, { $name }. Warte hier auf die erste Runde.
tournament-waiting = Warte hier, { $name }. Die Turnierleitung lässt dich herein.
tournament-next-round = Du spielst ab der nächsten Runde
tournament-you-sit-out = Du setzt in der nächsten Runde aus
tournament-not-counted = Die Turnierleitung hat dein Match abgesagt
tournament-your-rest = Du hast spielfrei
tournament-your-place = Dein Platz: { $place }
tournament-in-play =
    { $boards ->
        [0] Die Runde ist vorbei
        [one] 1 Brett spielt noch
       *[other] { $boards } Bretter spielen noch
    }
tournament-your-bye = Du hast spielfrei und bekommst einen Punkt
tournament-removed = Du bist nicht mehr in diesem Turnier
tournament-won =
    { $count ->
        [one] { $names } gewinnt das Turnier
        [2] { $names } teilen sich Platz 1
        [3] { $names } teilen sich Platz 1
       *[other] { $count } Personen teilen sich Platz 1
    }
tournament-called-off = Das Turnier wurde abgesagt
tournament-finished = Beendet
tournament-round = Runde { $round } von { $rounds }
tournament-earlier = Vorige Runde
tournament-later = Nächste Runde
tournament-playing = Läuft
tournament-live = Läuft: bisher { $score }
tournament-resting = Spielfrei: { $names }
tournament-ruled = Ergebnis der Turnierleitung
tournament-forfeited = { $name } verliert kampflos
tournament-byes = Spielfrei, mit einem Punkt: { $names }
tournament-your-board = Zu deinem Brett
tournament-keep-open = Die Partien laufen über diese App. Lass sie offen.
tournament-awaited = { $name } kann jetzt mit diesem Code wieder beitreten, unter demselben Namen.
tournament-start = Runde { $round } starten
tournament-board = Brett { $board }
tournament-starts = { $name } beginnt gegen { $other }.
tournament-drawn = Remis
tournament-unplayed = Nicht gespielt
tournament-by-forfeit = { $name } gewinnt kampflos
tournament-set-score = Satzergebnis
tournament-not-played = Ohne Spiel
tournament-open-boards = Diese Bretter haben noch kein Ergebnis: { $boards }
tournament-open-boards-about = Beendest du jetzt, zählen sie für niemanden.
tournament-too-few = Für eine Runde braucht es zwei Personen.
tournament-no-pairing = Eine weitere Runde geht nicht, ohne dass zwei noch einmal gegeneinander spielen.
tournament-no-name = Ohne Namen geht es nicht.
tournament-refused = Das geht nicht mehr, weil danach etwas anderes geschehen ist.
tournament-no-room = Mehr als { $most } passen nicht in ein Turnier.
tournament-add = Person hinzufügen
tournament-add-about = Wer später kommt, spielt ab der nächsten Runde.
tournament-asks = { $name } möchte mitspielen
tournament-admit = Hereinlassen
tournament-turn-away = Abweisen
tournament-rename = Umbenennen
tournament-sit-out = Nächste Runde aussetzen
tournament-sitting-out = Setzt nächste Runde aus: { $names }
tournament-bring-back = Zurückholen
tournament-vacate = Platz zurückgeben
tournament-vacate-about = Gibst du den Platz zurück, kann diese Person von einem anderen Gerät wieder beitreten und behält ihre Punkte.
tournament-remove = Person entfernen
tournament-remove-question = { $name } entfernen?
tournament-remove-about = Ein laufendes Match geht kampflos verloren, weitere Runden entfallen. Du kannst die Person zurückholen.
tournament-undo-about = Tippe auf den Schritt, den du zurücknehmen willst. Der letzte steht oben.
tournament-undo-round = Runde zurücknehmen
tournament-undo-round-question = Diese Runde zurücknehmen?
tournament-undo-round-about = Ihre Paarungen, Ergebnisse und laufenden Partien entfallen.
tournament-print = Seite zum Drucken speichern
tournament-export = Als CSV exportieren
tournament-finish = Turnier beenden
tournament-finish-question = Turnier beenden?
tournament-finish-about = Es gibt dann keine Runden mehr. Ergebnisse kannst du weiter korrigieren.
tournament-close = Für immer schließen
tournament-close-question = Turnier schließen?
tournament-close-about = Es endet für alle, und du kannst nicht zurückkommen. Exportiere vorher die Ergebnisse, falls du sie brauchst.
tournament-leave = Turnier verlassen
tournament-leave-question = Turnier verlassen?
tournament-leave-about = Du kannst nicht zurückkommen, und ein laufendes Match ist verloren. Für eine Pause geh einfach zurück oder schließe die App.
online-bad-name = Welcher Name?
online-bad-name-about = Im Turnier brauchst du einen Namen, den dort sonst niemand hat. Um deinen Platz wiederzubekommen, gib deinen alten Namen ein.
online-who = { players-question }
online-who-about = Wähle oder tippe den Namen, unter dem du im Turnier spielst.
online-vacated = Dieser Platz gehört jetzt einem anderen Gerät
online-vacated-about = Die Turnierleitung hat ihn zurückgegeben. Um hier weiterzuspielen, tritt mit dem Code unter demselben Namen bei.
online-closed = Dieses Turnier ist geschlossen
online-closed-about = Es ist voll oder schon beendet.
class-names = Namen
class-names-how = Trenne die Namen mit Kommas oder füge eine Liste mit einem Namen pro Zeile ein.
class-add = Eintragen
class-paste = Liste einfügen
class-name-taken =
    { $others ->
        [0] { $name } steht schon in der Liste. Ergänze zur Unterscheidung einen Buchstaben.
        [one] { $name } steht schon in der Liste, und 1 weiterer Name ließ sich nicht eintragen.
       *[other] { $name } steht schon in der Liste, und { $others } weitere Namen ließen sich nicht eintragen.
    }
class-full =
    Ein Turnier hat höchstens { $most } { $most ->
        [one] Platz
       *[other] Plätze
    }, darum endet die Liste vor { $name }.
class-too-many =
    Dieses Gerät speichert { $most } { $most ->
        [one] Turnier
       *[other] Turniere
    }. Lösche zuerst ein altes.
class-boards-how = Wer zuerst genannt ist, beginnt. Tippe auf ein Brett, um das Ergebnis einzutragen.
class-delete = Turnier löschen
class-delete-question = Turnier löschen?
class-delete-about = Es lässt sich nicht zurückholen. Exportiere vorher die Ergebnisse, falls du sie brauchst.
table-standings = Tabelle
table-players = Wer spielt
table-place = Platz
table-place-brief = #
table-name = Name
table-name-brief = Name
table-points = Punkte
table-points-brief = Pkt
table-sets = Sätze
table-sets-brief = Sä.
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Siege
table-wins-brief = S
table-note = Anmerkung
table-withdrawn = Ausgeschieden
table-withdrawn-brief = raus
table-forfeit = kampflos
table-forfeit-brief = K
table-forfeited = Hat ein Match kampflos verloren
table-left-out = Wer keinen Platz hat, hat weniger als die Hälfte gespielt. Diese Matches zählen für niemanden.
table-key-sets = Bei gleichen Punkten zählen zuerst die gewonnenen Sätze.
table-key = Bei Gleichstand zählt B, die Punkte aller, gegen die man gespielt hat; dann SB, die Punkte der Besiegten, bei Remis zur Hälfte; dann die Siege.
table-key-unplayed = Ein Freilos oder ein kampfloses Spiel zählt nach den Schachregeln als Partie gegen einen gedachten Gegner.
table-spoken =
    { $place }. { $name }: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins } gewonnen
decimal-mark = ,
print-pairings = Paarungen
print-starts = Beginnt
print-opponent = Gegenüber
print-result = Ergebnis
print-certificates = Urkunden
print-certificate = Urkunde
print-place = Platz { $place } von { $count }
print-organiser = Turnierleitung
print-how = Hake an, was du brauchst, und drucke die Seite im Browser. Urkunden gibt es, sobald das Turnier beendet ist.
