reason-relay =
    Sät immer weiter und bringt { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    }
reason-relay-to-store =
    Bringt { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    } und endet im Speicher
avalanche-topic-setup-title = Der Aufbau
avalanche-topic-setup =
    Dir gehören eine Reihe mit sechs Mulden und die große Mulde an ihrem Ende, dein Speicher. Beim gleichmäßigen Start { $seeds ->
        [one] liegt { $seeds } Stein
       *[other] liegen { $seeds } Steine
    } in jeder Mulde. Wer am Ende mehr Steine im Speicher hat, gewinnt.
avalanche-topic-sowing-title = Säen
avalanche-topic-sowing = Nimm alle Steine aus einer deiner Mulden. Lege sie einzeln in die folgenden Mulden, gegen den Uhrzeigersinn. Auch dein Speicher bekommt einen, aber den der Gegenseite lässt du immer aus.
avalanche-topic-relay-title = Die Lawine
avalanche-topic-relay = Landet dein letzter Stein auf anderen Steinen, nimmst du sie alle und säst weiter. Dein Zug ist vorbei, wenn ein letzter Stein in einer leeren Mulde landet.
avalanche-topic-their-row-title = Auf beiden Seiten
avalanche-topic-their-row = Auch aus den Mulden der Gegenseite säst du weiter. Ein Zug kann viele Male ums Brett gehen.
avalanche-topic-relay-home-title = Noch einmal
avalanche-topic-relay-home = Landet ein letzter Stein in deinem Speicher, hält die Lawine an, und du wählst noch eine Mulde.
avalanche-topic-no-capture-title = Kein Fangen
avalanche-topic-no-capture = Gefangen wird nie. Ein letzter Stein in einer leeren Mulde bleibt dort liegen.
avalanche-topic-ending-owner-title = Das Ende
avalanche-topic-ending-owner = Die Partie endet, wenn nach einem Zug eine Reihe leer ist. Beide nehmen die übrigen Steine ihrer eigenen Seite. Dann gewinnt der vollere Speicher.
avalanche-topic-ending-emptier-title = Das Ende
avalanche-topic-ending-emptier = Die Partie endet, wenn nach einem Zug eine Reihe leer ist. Nach deiner Hausregel gilt: Wer die leere Reihe hat, bekommt alle Steine der anderen. Dann gewinnt der vollere Speicher.
avalanche-question-for-ever-title = Kann eine Lawine ewig rollen?
avalanche-question-for-ever = Nein. In jeder Runde bleibt ein Stein in deinem Speicher, also muss sie einmal anhalten.
avalanche-question-empty-midway-title = Was, wenn eine Reihe leer wird, während ich noch säe?
avalanche-question-empty-midway = Mach weiter. Es zählt nur, wie die Reihen nach dem Zug aussehen.
avalanche-question-first-player-title = Ist das fair, wenn ich nicht anfange?
avalanche-question-first-player = Beim gleichmäßigen Start nicht: Wer anfängt und die Züge gelernt hat, kann gewinnen, bevor du dran bist. Beim Zufallsstart gibt es nichts auswendig zu lernen.
avalanche-question-draw-title = Gibt es ein Unentschieden?
avalanche-question-draw = Ja, wenn am Ende in beiden Speichern gleich viele Steine liegen. Das heißt Remis.
avalanche-tip-follow-title = Folge der Lawine
avalanche-tip-follow = Zähle ab, wo dein letzter Stein landet, rechne ihn zu den Steinen dort und zähle weiter. Sogar ein einzelner Stein kann dich in den Speicher bringen.
avalanche-tip-follow-task = Finde den Zug, der in deinem Speicher endet.
avalanche-tip-follow-done = Ein Stein, dann zwei, dann drei. Jeder andere Zug hätte verloren.
avalanche-tip-order-title = Bleib am Zug
avalanche-tip-order = Ein Zug, der in deinem Speicher endet, ist meist der beste. Hast du zwei, prüfe zuerst die nähere Mulde: Die andere kann ihre Zahl verderben.
avalanche-tip-order-task = Zwei Züge enden in deinem Speicher. Spiele den richtigen zuerst.
avalanche-tip-order-done = Der andere Zug endet immer noch im Speicher, also hast du beide Extrazüge.
avalanche-tip-refill-title = Letzte Mulde nachfüllen
avalanche-tip-refill = Ein Stein in deiner letzten Mulde ist ein Extrazug. Spiele ihn zuerst, dann kann der nächste Zug in den Speicher dort wieder einen ablegen.
avalanche-tip-refill-task = Hol dir zwei Extrazüge, und zwar so, dass ein dritter wartet.
avalanche-tip-refill-done = In deiner letzten Mulde liegt wieder ein Stein: Das ist dein dritter Extrazug.
avalanche-tip-lap-title = Noch eine Runde
avalanche-tip-lap = Immer wenn eine Lawine an deinem Speicher vorbeikommt, gewinnst du einen Stein. Endet kein Zug dort, suche einen, der zweimal vorbeikommt.
avalanche-tip-lap-task = Bring mit einem Zug zwei Steine in den Speicher.
avalanche-tip-lap-done = Zweimal am Speicher vorbei. Das war der einzige Gewinnzug.
avalanche-tip-spoil-title = Stör die Rechnung
avalanche-tip-spoil = Auch die Gegenseite will Extrazüge. Hast du keinen, säe so durch ihre Reihe, dass keiner ihrer Züge in ihrem Speicher endet.
avalanche-tip-spoil-task = Lass der Gegenseite keinen Extrazug.
avalanche-tip-spoil-done = Jetzt endet keiner ihrer Züge im Speicher. Das war der einzige Gewinnzug.
avalanche-tip-hoard-title = Rechne das Ende aus
avalanche-tip-hoard = Ist die andere Reihe fast leer, lohnt es sich oft, deine Steine bei dir zu halten. Zähle nach: Ist sie zuerst leer, behältst du deine ganze Reihe.
avalanche-tip-hoard-task = Ziehe, ohne einen Stein abzugeben.
avalanche-tip-hoard-done = Bald ist die andere Reihe leer. Das war der einzige Gewinnzug.
