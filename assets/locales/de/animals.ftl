animal-1 = Küken
animal-1-temperament = Küken ist winzig und findet alles aufregend
animal-1-greeting = Piep! Ich kann das erst seit heute!
animal-1-captures =
    Piep! War ich das?
    Oh, die glitzern!
animal-1-is-captured =
    Huch! Wo sind sie hin?
    Du bist so schlau!
animal-1-own-chain = Ich schon wieder? Juhu!
animal-1-their-chain = Noch mal und noch mal! Piep!
animal-1-near-miss = Oh! Sie sind weggelaufen!
animal-1-comeback = Du bist vorbeigesaust!
animal-1-wins = Gewonnen? Ich? Piep!
animal-1-loses =
    Du hast gewonnen! Hurra!
    Das war lustig! Noch mal?

animal-2 = Hase
animal-2-temperament = Hase ist fröhlich und hält zu dir
animal-2-greeting = Hallo! Hoppeln wir los!
animal-2-captures =
    Hopp! Die sind meine.
    Ab in meinen Bau!
animal-2-is-captured =
    Gut gesehen!
    Da wackeln mir die Ohren!
animal-2-own-chain = Hopp, hopp und noch mal hopp!
animal-2-their-chain = So viele Hüpfer!
animal-2-near-miss = Gerade noch weggehoppelt!
animal-2-comeback = Du hast aufgeholt! Prima!
animal-2-wins = Glück gehabt! Du warst gut.
animal-2-loses =
    Geschafft! Ich bin stolz auf dich.
    Gut gespielt! Ich freu mich.

animal-3 = Frosch
animal-3-temperament = Frosch lässt keinen Witz aus
animal-3-greeting = Quak! Spring rein!
animal-3-captures =
    Schlürf! Erwischt.
    Gefangen wie Fliegen!
animal-3-is-captured =
    Platsch! Weg sind sie.
    Das schlägt Wellen!
animal-3-own-chain = Von Seerose zu Seerose!
animal-3-their-chain = Du springst wie ein Frosch!
animal-3-near-miss = Glitschig! Daneben.
animal-3-comeback = Du bist über mich gehüpft!
animal-3-wins = Mein Teich heute! Noch ein Sprung?
animal-3-loses =
    Das war ein großer Platscher!
    Kein Frosch könnte es besser!

animal-4 = Igel
animal-4-temperament = Igel ist schüchtern und vorsichtig
animal-4-greeting = Oh, hallo. Ich mach ganz sacht.
animal-4-captures =
    Darf ich? Danke.
    Die leg ich mir beiseite.
animal-4-is-captured =
    Iiek! Fein gemacht.
    Ich roll mich kurz ein.
animal-4-own-chain = Oje, immer noch ich?
animal-4-their-chain = Mir wird ganz schwindlig!
animal-4-near-miss = Du passt auch gut auf.
animal-4-comeback = Du hast dich vorbeigeschlichen!
animal-4-wins = Oh! Gewonnen. Danke fürs Spielen.
animal-4-loses =
    Du gewinnst. Das war schön.
    Spitzer als meine Stacheln!

animal-5 = Katze
animal-5-temperament = Katze ist verschlafen und ein wenig stolz
animal-5-greeting = Mm. Dann bin ich wohl wach.
animal-5-captures =
    Hab dich.
    Schnurr. Jetzt sind es meine.
animal-5-is-captured =
    Das war Absicht.
    Na. Jetzt bin ich wach.
animal-5-own-chain = Pfote um Pfote um Pfote.
animal-5-their-chain = Meine Schnurrhaare staunen.
animal-5-near-miss = Die Maus ist entwischt.
animal-5-comeback = Du landest auf den Pfoten!
animal-5-wins = Schnurr. Gutes Spiel. Nickerchen.
animal-5-loses =
    Du gewinnst. Nimm den Sonnenplatz.
    Gut gespielt. Ich schnurre fast.

animal-6 = Panda
animal-6-temperament = Panda ist gemütlich und immer hungrig
animal-6-greeting = Hallo du. Nur keine Eile.
animal-6-captures =
    Mmm, ein kleiner Happen.
    Knusprig! Danke.
animal-6-is-captured =
    Da geht mein Mittagessen!
    Greif ruhig zu.
animal-6-own-chain = Noch ein Bissen. Und noch einer.
animal-6-their-chain = Was für ein Appetit!
animal-6-near-miss = Ach, die hatte ich im Auge.
animal-6-comeback = Du wächst wie Bambus!
animal-6-wins = Gutes Spiel. Magst du Bambus?
animal-6-loses =
    Gewonnen! Lass dich drücken.
    Das war eine leckere Partie!

animal-7 = Fuchs
animal-7-temperament = Fuchs ist listig und charmant
animal-7-greeting = Guten Tag! Ein Tänzchen?
animal-7-captures =
    Eben noch da …
    Ein kleiner Trick von mir.
animal-7-is-captured =
    Oho! Sehr listig.
    Das hätte von mir sein können.
animal-7-own-chain = Schritt, Schritt und Drehung!
animal-7-their-chain = Welch flinke Füße!
animal-7-near-miss = Du hast mich durchschaut!
animal-7-comeback = Du hast den Spieß umgedreht!
animal-7-wins = Mein Trick ging auf. Gut gekämpft!
animal-7-loses =
    Überlistet! Ich verneige mich.
    Heute bist du der Fuchs.

animal-8 = Elefant
animal-8-temperament = Elefant ist sanft und vergisst nichts
animal-8-greeting = Willkommen, kleiner Gast.
animal-8-captures =
    Ein Rüssel voll für mich.
    Immer mit der Ruhe.
animal-8-is-captured =
    Den merke ich mir.
    Ein mächtiger Griff!
animal-8-own-chain = Rüssel an Schwanz, weiter geht’s.
animal-8-their-chain = Was für eine lange Parade!
animal-8-near-miss = Du hast an sie gedacht. Gut.
animal-8-comeback = Ein langer Marsch, und du führst!
animal-8-wins = Danke. Eine Partie zum Merken.
animal-8-loses =
    Dein Sieg. Den vergesse ich nie.
    Ich trompete für dich!

animal-9 = Löwe
animal-9-temperament = Löwe ist prächtig und großzügig
animal-9-greeting = Willkommen! Zeig deinen Mut!
animal-9-captures =
    Der Löwenanteil!
    Ein Geschenk für die Krone.
animal-9-is-captured =
    Ein kühner Streich!
    Das zaust mir die Mähne!
animal-9-own-chain = Der Königsmarsch geht weiter!
animal-9-their-chain = Ein prächtiger Ansturm!
animal-9-near-miss = Ein edler Rückzug!
animal-9-comeback = Du hast ein Löwenherz!
animal-9-wins = Tapfer gekämpft. Komm bald wieder!
animal-9-loses =
    Die Krone gehört dir!
    Ich brülle dir zu Ehren!

animal-10 = Eule
animal-10-temperament = Eule ist still und hat jedes Buch gelesen
animal-10-greeting = Guten Abend. Denken wir nach.
animal-10-captures =
    Ganz wie berechnet.
    Auf leisen Schwingen.
animal-10-is-captured =
    Huhu! Höchst lehrreich.
    Das muss ich notieren.
animal-10-own-chain = Ein Gedanke führt zum nächsten.
animal-10-their-chain = Eine schöne Folge.
animal-10-near-miss = Weise erkannt.
animal-10-comeback = Bemerkenswert. Du führst.
animal-10-wins = Eine feine Partie. Du lernst.
animal-10-loses =
    Huhu! Heute lerne ich von dir.
    Ein seltener Sieg. Bewahre ihn.
