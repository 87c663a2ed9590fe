games-more = Autres jeux
first-game = kalah
kalah-name = Kalah
kalah-about = Le plus connu des mancalas
mangala-name = Mangala
mangala-about = Le jeu turc : rends un trou pair pour le prendre
mangala-claim = kale
oware-name = Awalé
oware-about = Le jeu d’Afrique de l’Ouest : capture par deux ou trois
oware-origin =
    Afrique de l’Ouest
    Ou Oware, Ayo, Wari
toguz-name = Toguz Korgool
toguz-about = Le grand jeu d’Asie centrale : neuf trous par camp
toguz-origin =
    Asie centrale
    Ou Togyzkumalak
toguz-claim = tuzdyk
avalanche-name = Avalanche
avalanche-about = Prends et sème encore, jusqu’à un trou vide
avalanche-origin = Un Kalah moderne
congkak-name = Congkak
congkak-about = La barque d’Asie du Sud-Est : sème encore, en sens horaire
congkak-origin =
    Asie du Sud-Est
    Ou Congklak, Dakon, Sungka
pallanguzhi-name = Pallanguzhi
pallanguzhi-about = Le jeu tamoul : repars du trou suivant, prends par quatre
pallanguzhi-origin =
    Tamil Nadu
    Ou Pallankuli
bohnenspiel-name = Bohnenspiel
bohnenspiel-about = Le jeu allemand des haricots : capture par 2, 4 ou 6
bohnenspiel-origin =
    Allemagne, pays baltes
    Ou jeu des haricots
bestemshe-name = Bestemshe
bestemshe-about = L’initiation des petits Kazakhs au Toguz Korgool
bestemshe-origin =
    Kazakhstan
    Un petit Toguz Korgool
house-rule-seeds = Graines par trou
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Dernière graine dans un trou vide à toi
choice-capture = Capture s’il y en a en face
choice-empty-capture = Capture toujours
choice-no-capture = Ne capture jamais
house-rule-leftovers = À la fin, les graines restantes vont
choice-leftovers-owner = À leur camp
choice-leftovers-emptier = Au camp vide
house-rule-kale = Trois au dernier trou, dans l’autre rangée
choice-no-kale = Rien ne se passe
choice-kale = Le trou devient ton kale
in-force-seeds-3 = 3 graines par trou
in-force-seeds-4 = 4 graines par trou
in-force-seeds-5 = 5 graines par trou
in-force-seeds-6 = 6 graines par trou
in-force-empty-capture = Capture toujours
in-force-no-capture = Pas de capture
in-force-leftovers-emptier = Le reste va au camp vide
in-force-kale = Avec kale
