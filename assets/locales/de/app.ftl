# Model-made, and not checked by a native speaker.

opponent-title = Mit wem spielen?
opponent-friend = Zu zweit
opponent-easy = Leicht
opponent-medium = Mittel
opponent-hard = Schwer
opponent-level = Stufe{ "\u00A0" }{ $level }
opponent-online = Online
opponent-question = Zu „{ $opponent }“ wechseln?
opponent-practise = Ab hier üben
opponent-friend-about = An diesem Gerät
app-name = Mancala
welcome = Wie möchtest du anfangen?
welcome-learn = Spielen lernen
welcome-learn-about = Ein paar kurze Schritte am Brett
welcome-computer = Gegen den Computer
welcome-computer-about = { $name } macht es dir leicht
welcome-friend = Zu zweit spielen
welcome-friend-about = Abwechselnd an diesem Gerät
menu = Menü
back = Zurück
close = Schließen
replay = Letzten Zug ansehen
menu-continue = Weiter
menu-board = Zurück zum Brett
menu-analysis = Analyse
share = { $part } von { $whole }
menu-learn = Lernen
about = Mancala { $version }. Ohne Werbung, Konten und Tracking. Schrift: Nunito, unter der SIL Open Font License.
new-game = Neue Partie
new-game-question = Neue Partie beginnen?
new-game-keeps-game = Diese Partie ist noch nicht zu Ende. Sie wartet in deinem Archiv.
new-game-keeps-match = Dieses Match ist noch nicht zu Ende. Es wartet samt Spielstand in deinem Archiv.
new-game-leaves = Deine offene Partie wartet im Archiv.
new-game-keeps-nothing = Du hast noch nicht gezogen, darum wird diese Partie nicht behalten.
new-game-yes = Neue Partie beginnen
new-game-no = Weiterspielen
new-game-back-to-match = Zurück zum Match
players = Personen
players-setting = Dein Name, dein Gesicht und wer sonst an diesem Gerät spielt
players-question = Wer spielt?
players-about = Jede Person hat ihre eigene Leiter und Wertung, eigene Rätsel und Belohnungen.
players-add = Neue Person
players-name = Name
players-name-taken = Eine andere Person heißt schon so.
players-face = Gesicht
players-face-number = Gesicht { $number }
players-friend = Dein Gegenüber
players-someone-else = Andere Person
players-remove = Person entfernen
players-remove-question = { $name } entfernen?
players-remove-about = Die Partien dieser Person bleiben unter ihrem Namen im Archiv. Du kannst sie hier mit ihrem ganzen Fortschritt zurückholen.
players-remove-yes = Entfernen
players-remove-no = Person behalten
players-removed = Entfernte Personen
player-number = Person { $number }
running-score = Siege: { $one } { $near } – { $other } { $far }
running-score-brief = Insgesamt { $near } – { $far }
progress = Erfolge
helped = Mit Tipp oder Rücknahme
ladder = Die Leiter
ladder-about = Tippe auf ein Tier, um gegen es zu spielen. Einen Stern gibt es für einen Sieg, zwei für einen ohne Tipp oder Rücknahme und drei für drei solche Siege.
ladder-stars = { $name }, { $stars } von 3 Sternen
rating = Deine Wertung
rating-none = Sie erscheint nach { $least } Partien gegen ein Tier ohne Tipp oder Rücknahme. Bisher: { $games }.
rating-estimate = Etwa { $rating }
rating-about =
    Geschätzt aus { $games } { $games ->
        [one] Partie
       *[other] Partien
    } gegen den Computer, ohne Tipp und Rücknahme.
progress-puzzles = { $solved } von { $count } gelöst
progress-hinted = { $puzzles } davon mit Tipp
streak =
    { $days ->
        [0] Starte eine Serie
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
earned-wood = Hölzer
earned-stones = Steine
earned-hidden = Du siehst sie, sobald du in den Einstellungen den hohen Kontrast ausschaltest.
earn-wins =
    { $number ->
        [one] Besiege ein Tier
       *[other] Gewinne { $number } Partien
    }
earn-level = Besiege Stufe { $number } ohne Tipp und Rücknahme
earn-games =
    Gewinne in { $number } { $number ->
        [one] Spiel
       *[other] verschiedenen Spielen
    }
earn-puzzles = Löse { $number } Rätsel
earn-streak =
    Löse das Tagesrätsel { $number } { $number ->
        [one] Tag
       *[other] Tage
    } in Folge
earn-finished = Beende { $number } Partien
earn-chain = Sei { $number }-mal hintereinander dran
earn-haul = Hol { $number } Steine in einem Zug
earn-comeback = Gewinne nach { $number } Steinen Rückstand
earn-narrow-win = Gewinne mit nur zwei Steinen Vorsprung
earn-draw = Spiele unentschieden
earn-friend = Spiele mit jemandem an diesem Gerät
earn-far-away = Spiele mit jemandem in der Ferne
feats = Glanzstücke
feat-done = Geschafft!
feat-not-yet = Noch nicht
results-play = Partie spielen
results-helped =
    { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } mit Tipp oder Rücknahme
results = Ergebnisse
results-none = Noch keine beendete Partie. Spiele eine zu Ende, dann zählt sie hier.
results-counts = { $wins } gewonnen, { $draws } remis, { $losses } verloren
results-pair = { $name } und { $opponent }
results-pair-counts =
    Siege: { $name } { $wins }, { $opponent } { $losses }{ $draws ->
        [0] { "" }
       *[other] , dazu { $draws } remis
    }
results-line = { $opponent }: { $wins } gewonnen, { $draws } remis, { $losses } verloren
results-online = { $opponent }, online: { $wins } gewonnen, { $draws } remis, { $losses } verloren
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, dazu { $draws } remis
    }
games-title = Wähle ein Spiel
house-rules = Hausregeln
house-rules-none = Die üblichen Regeln
play = Spielen
random-start = Zufallsstart
random-start-about = Die Steine werden zufällig verteilt, für beide Seiten gleich
first-move = Wer beginnt
first-near = Du
first-far = Gegenseite
first-coin = Münzwurf
first-alternate = Im Wechsel
first-is-yours = Hier kann schon die erste Zugfolge gewinnen. Darum beginnst du gegen den Computer.
match = Match
match-single = Eine Partie
match-best-of = Best of { $games }
match-sets =
    { $games } { $games ->
        [one] Satz
       *[other] Sätze
    }
clock = Uhr
clock-none = Keine
clock-about =
    Je { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }, dazu { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } pro Zug
settings = Einstellungen
sound = Ton
animals-talk = Die Tiere sprechen
haptics = Vibration
haptics-about = Ein leichtes Klopfen bei Fang und Sieg
hint-and-undo = Tipp und Rücknahme
hint-and-undo-about = Zeigt auch, wohin die Steine fallen, wenn du eine Mulde gedrückt hältst. Für Unterricht oder ernste Partien ausschalten
tap-twice = Zum Säen zweimal tippen
tap-twice-about = Das erste Tippen markiert nur die Mulde
face-to-face = Gegenüber sitzen
face-to-face-about = Dreht Zahlen und Texte zu der Person, die dir gegenübersitzt
speed = Tempo der Steine
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
names = Namen
name-yours = Dein Name
name-friend = Name deines Gegenübers
settings-playing = Am Brett
name-undrawable = Für manche dieser Zeichen hat das Gerät keine Schrift und zeigt Fragezeichen. Der Name bleibt so, wie du ihn eingegeben hast.
language = Sprache
language-name = Deutsch
language-system = Automatisch
language-unchecked = Die Übersetzungen stammen von einem Sprachmodell. Niemand mit dieser Muttersprache hat sie geprüft.
text-size = Textgröße
percent = { $percent }{ "\u00A0" }%
theme = Aussehen
theme-dark = Dunkel
theme-light = Hell
high-contrast = Hoher Kontrast
reduced-motion = Weniger Bewegung
save-damaged = Die gespeicherte Partie war beschädigt, darum beginnt eine neue. Die alte Datei bleibt als { $file } erhalten.
save-newer = Die gespeicherte Partie stammt aus einer neueren Version von Mancala, darum beginnt eine neue. Die Datei bleibt als { $file } erhalten.
save-too-large = Die gespeicherte Partie war größer als 16 MB, darum beginnt eine neue. Die Datei bleibt als { $file } erhalten.
save-restored = Der Spielstand war nicht nutzbar, darum wurde seine letzte intakte Kopie geöffnet. Die alte Datei bleibt als { $file } erhalten.
save-second-window = Mancala ist in einem anderen Fenster offen. Du kannst hier spielen, aber diese Partie wird nicht gespeichert.
save-failed = Du kannst weiterspielen, aber die Partie lässt sich nicht speichern: { $cause }
library-damaged = Ein Teil deines Archivs war beschädigt, darum fehlen vielleicht Partien. Dieser Teil bleibt als { $file } erhalten.
library-newer = Ein Teil deines Archivs stammt aus einer neueren Version von Mancala, darum fehlen seine Partien. Er bleibt als { $file } erhalten.
library-too-large = Ein Teil deines Archivs war größer als 16 MB, darum fehlen seine Partien. Er bleibt als { $file } erhalten.
backup = Sicherung
backup-about = Deine Partien, Erfolge und Einstellungen in einer Datei. Deine Plätze in Online-Räumen fehlen darin, also kann niemand damit in deinem Namen spielen. Ein Import fügt nur hinzu.
export = Sicherung exportieren
export-to-move = Auf ein neues Gerät umziehen
export-to-move-about = Ein neues Gerät braucht auch deine Plätze in Online-Räumen. Wer diese Datei hat, kann in deinem Namen spielen. Lösche sie darum nach dem Import.
export-too-large = Nichts wurde exportiert: Eine Sicherung fasst höchstens 256 MB. Exportiere einige Partien aus dem Archiv und lösche sie dann.
import = Sicherung importieren
import-done =
    { $games ->
        [0] Die Sicherung ist importiert. Alle ihre Partien waren schon da.
        [one] Die Sicherung ist importiert. 1 Partie kam dazu.
       *[other] Die Sicherung ist importiert. { $games } Partien kamen dazu.
    }
import-not-one = Diese Datei ist keine Sicherung von Mancala. Nichts wurde geändert.
import-too-large = Diese Datei ist größer als 256 MB, die Grenze für eine Sicherung. Nichts wurde geändert.
import-newer = Diese Sicherung stammt aus einer neueren Version von Mancala. Nichts wurde geändert.
import-damaged = Diese Sicherung ist nahe am Anfang beschädigt oder abgeschnitten. Nichts wurde geändert.
import-cut-off = Die Sicherung ist abgeschnitten, darum wurden die Partien nach dieser Stelle ausgelassen.
import-games-damaged =
    { $games ->
        [one] 1 beschädigte Partie wurde ausgelassen.
       *[other] { $games } beschädigte Partien wurden ausgelassen.
    }
import-rooms-left-out = Online-Partien oder Turniere wurden ausgelassen: Dieser Teil ist beschädigt, oder auf diesem Gerät sind zu viele.
import-partly-done =
    { $games ->
        [0] Der Rest ist importiert. Keine Partie kam dazu.
        [one] Der Rest ist importiert. 1 Partie kam dazu.
       *[other] Der Rest ist importiert. { $games } Partien kamen dazu.
    }
import-not-stored = Die Sicherung ließ sich nicht speichern. Was dazukam, geht darum beim Schließen der App verloren.
