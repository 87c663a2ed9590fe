games-more = Mehr Spiele
first-game = kalah
kalah-name = Kalaha
kalah-about = Das Mancala, das die meisten kennen
mangala-name = Mangala
mangala-about = Das türkische Spiel: Fange mit geraden Zahlen
mangala-claim = Kale
oware-name = Oware
oware-about = Das Spiel aus Westafrika: Fange Zweier und Dreier
oware-origin =
    Westafrika
    Auch Awalé, Ayo, Wari
toguz-name = Toguz Korgool
toguz-about = Das große Spiel Zentralasiens: je neun Mulden
toguz-origin =
    Zentralasien
    Auch Togyzkumalak
toguz-claim = Tuzdyk
avalanche-name = Lawine
avalanche-about = Säe weiter, bis ein Stein allein landet
avalanche-origin = Eine moderne Form von Kalaha
congkak-name = Congkak
congkak-about = Das Boot Südostasiens: Säe immer weiter, im Uhrzeigersinn
congkak-origin =
    Südostasien
    Auch Congklak, Dakon, Sungka
pallanguzhi-name = Pallanguzhi
pallanguzhi-about = Das tamilische Spiel: Säe aus der nächsten Mulde, hol dir Vierer
pallanguzhi-origin =
    Tamil Nadu
    Auch Pallankuli
bohnenspiel-name = Bohnenspiel
bohnenspiel-about = Das deutsche Spiel: Fange zwei, vier oder sechs Bohnen
bohnenspiel-origin =
    Deutschland und Baltikum
    Englisch: Bean Game
bestemshe-name = Bestemshe
bestemshe-about = Der Weg kasachischer Kinder zu Toguz Korgool
bestemshe-origin =
    Kasachstan
    Toguz Korgool im Kleinen
house-rule-seeds = Steine pro Mulde
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Letzter Stein in eigener leerer Mulde
choice-capture = Fängt, wenn drüben Steine sind
choice-empty-capture = Fängt immer
choice-no-capture = Fängt nie
house-rule-leftovers = Übrige Steine bekommt am Ende
choice-leftovers-owner = Wer sie hat
choice-leftovers-emptier = Wer keine mehr hat
house-rule-kale = Letzter Stein macht drüben drei
choice-no-kale = Nichts passiert
choice-kale = Die Mulde wird deine Kale
in-force-seeds-3 = 3 Steine pro Mulde
in-force-seeds-4 = 4 Steine pro Mulde
in-force-seeds-5 = 5 Steine pro Mulde
in-force-seeds-6 = 6 Steine pro Mulde
in-force-empty-capture = Fängt immer
in-force-no-capture = Kein Fangen
in-force-leftovers-emptier = Rest an die leere Seite
in-force-kale = Mit Kale
