lesson-goal = Sammle mehr Steine in deinem Speicher als ich!
lesson-tap = Tippe auf eine umrandete Mulde. Schau den Steinen zu.
lesson-aim = Bring deinen letzten Stein in die leuchtende Mulde.
lesson-hand = Tippe auf die Mulde, auf die ich zeige.

lesson-sow-title = Säen
lesson-sow = { lesson-tap }
lesson-sow-done = Ein Stein an jeden Platz, einer nach dem anderen.

lesson-leave-one-title = Säen
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Ein Stein bleibt liegen. Die anderen ziehen weiter.

lesson-sow-and-stop-title = Säen
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Einer pro Mulde. Die nächste ist leer: Schluss.

lesson-extra-turn-title = Noch einmal
lesson-extra-turn = Bring deinen letzten Stein in deinen Speicher.
lesson-extra-turn-done = Letzter Stein im Speicher: Du bist noch mal dran!

lesson-capture-title = Fangen
lesson-capture = Bring deinen letzten Stein in die leuchtende leere Mulde.
lesson-capture-done = Du bekommst ihn und meine Steine gegenüber: { $stones }!

lesson-save-title = Schnell weg
lesson-save = Ich kann deine sieben Steine fangen. Zieh sie weg!
lesson-save-done = Gerettet! Achte immer auf meine leeren Mulden.

lesson-finish-title = Zum Schluss
lesson-finish = Eine leere Reihe beendet die Partie. Spiel die letzte Mulde.
lesson-finish-done = Ich behalte meine Steine, aber du hast mehr. Gewonnen!

lesson-finish-first-title = Zuerst fertig
lesson-finish-first = Leere deine Reihe vor mir. Spiel deine letzte Mulde.
lesson-finish-first-done = Du bekommst auch alle meine Steine und gewinnst!

lesson-even-title = Fangen
lesson-even = { lesson-aim }
lesson-even-done = Die Zahl ist gerade, also nimmst du alle { $stones }!

lesson-even-past-store-title = Gerade machen
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Sechs ist gerade: deine! Mit dem einen unterwegs { $stones }.

lesson-two-or-three-title = Fangen
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Zwei oder drei darfst du nehmen: { $stones }!

lesson-chain-title = Mehrere fangen
lesson-chain = { lesson-aim }
lesson-chain-done = Du fängst auch die Mulden davor: zusammen { $stones }!

lesson-feed-title = Füttern
lesson-feed = Meine Reihe ist leer. Du musst mir Steine geben!
lesson-feed-done = Danke! Jetzt kann ich auch spielen.

lesson-majority-title = Zum Schluss
lesson-majority = Mehr als die Hälfte gewinnt. Finde den Fang!
lesson-majority-done = Über die Hälfte: gewonnen! Jeder behält seinen Rest.

lesson-lone-stone-title = Ein Stein allein
lesson-lone-stone = Spiel die Mulde mit nur einem Stein.
lesson-lone-stone-done = Ein einzelner Stein rückt nur eine Mulde weiter.

lesson-claim-title = Mach einen Tuzdyk
lesson-claim = { lesson-aim }
lesson-claim-done = Drei! Du nimmst sie, und die Mulde gehört dir.

lesson-relay-title = Weitersäen
lesson-relay = { lesson-hand }
lesson-relay-done = Auf Steinen gelandet? Nimm alle und säe weiter!

lesson-relay-home-title = Bis nach Hause
lesson-relay-home = Erreiche deinen Speicher durch Weitersäen.
lesson-relay-home-done = Weitergesät bis in den Speicher: noch einmal!

lesson-last-stone-title = Zum Schluss
lesson-last-stone = Bring den letzten Stein heim in deinen Speicher.
lesson-last-stone-done = Alle Mulden sind leer, und du hast mehr. Gewonnen!

lesson-two-four-six-title = Fangen
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = 2, 4 oder 6 darfst du nehmen: { $stones }!

lesson-own-row-title = Bei dir fangen
lesson-own-row = { lesson-aim }
lesson-own-row-done = Du fängst auch in deiner eigenen Reihe: { $stones }!

lesson-sow-on-title = Weitersäen
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Hand leer? Nimm die nächste Mulde und säe weiter!

lesson-past-empty-title = Fangen
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Die nächste ist leer, also nimm die dahinter: { $stones }!

lesson-own-four-title = Mach einen Vierer
lesson-own-four = Lass unterwegs einen Stein auf deine drei fallen.
lesson-own-four-done = Vier in einer deiner Mulden: Sie gehören dir!
first-extra-turn = Letzter Stein im Speicher: noch einmal!
first-capture = Ein Fang! Die Steine gehören jetzt dir.
