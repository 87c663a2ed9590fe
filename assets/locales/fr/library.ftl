library = Bibliothèque
library-about = Tes parties en pause ou finies
library-reading = Lecture de tes parties…
library-count =
    { $games ->
        [0] Il ne reste aucune partie.
        [one] { $games } partie. Choisis-la pour la reprendre ou l’analyser.
       *[other] { $games } parties. Choisis-en une à reprendre ou à analyser.
    }
library-unfinished =
    { $moves ->
        [0] Pas commencée
        [one] En pause après { $moves } coup
       *[other] En pause après { $moves } coups
    }
date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
delete = Supprimer
library-empty = Chaque partie que tu commences est gardée ici. Joues-en une, ou ouvre un relevé venu d’ailleurs.
library-play = Jouer une partie
library-filter = Filtrer et exporter
library-won = Gagnée
library-lost = Perdue
library-open = En cours
library-export =
    Exporter { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
library-deleted = La partie est supprimée.
library-deleted-match = Le match est supprimé.
library-no-room = C’est trop long pour la bibliothèque. Enregistre plutôt un fichier.
library-delete-match = Supprimer le match
library-drafts = Voir les brouillons
library-drafts-about =
    { $games ->
        [one] { $games } analyse que tu n’as pas gardée
       *[other] { $games } analyses que tu n’as pas gardées
    }
filter-search = Chercher un nom
filter-game = Jeu
filter-all-games = Tous les jeux
filter-result = Résultat
filter-any-result = Tous
filter-drawn = Nulle
filter-count =
    { $shown ->
        [one] { $shown } partie
       *[other] { $shown } parties
    } sur { $total }
filter-none = Aucune partie ne correspond. Essaie moins de lettres, un autre jeu ou un autre résultat.
filter-clear = Tout afficher
entry-more = Exporter et plus
entry-export = Exporter
entry-export-as = En { $format }
entry-position = Analyse
entry-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
collection = Collection
collection-size =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, dans le fichier que tu as ouvert
collection-reading = Lecture des parties…
collection-none = Aucune collection n’est ouverte. Choisis un fichier de parties pour le parcourir.
collection-count =
    { $games ->
        [0] Aucune partie n’a pu être lue. Corrige le fichier, puis rouvre-le.
        [one] { $games } partie. Elle n’ira dans ta bibliothèque que si tu la gardes.
       *[other] { $games } parties. Seules celles que tu gardes vont dans ta bibliothèque.
    }
collection-filter = Filtrer et garder
collection-won = Sud gagne
collection-lost = Nord gagne
collection-open = Sans résultat
collection-keep = Garder
collection-keep-all =
    { $games ->
        [one] Garder cette partie
       *[other] Garder ces { $games } parties
    }
collection-too-many = Pour garder plusieurs parties d’un coup, réduis la liste à { $games } au plus.
keep-failed = Rien n’a été ajouté à ta bibliothèque, car l’enregistrement a échoué.
merged-added =
    { $games ->
        [0] Aucune nouvelle partie n’a été ajoutée à ta bibliothèque.
        [one] { $games } partie a été ajoutée à ta bibliothèque.
       *[other] { $games } parties ont été ajoutées à ta bibliothèque.
    }
merged-updated =
    { $games ->
        [one] { $games } partie a reçu de nouveaux coups ou commentaires.
       *[other] { $games } parties ont reçu de nouveaux coups ou commentaires.
    }
merged-known =
    { $games ->
        [one] { $games } y était déjà.
       *[other] { $games } y étaient déjà.
    }
merged-differing =
    { $games ->
        [one] { $games } partie a été poursuivie autrement ailleurs : les deux versions sont gardées.
       *[other] { $games } parties ont été poursuivies autrement ailleurs : les deux versions de chacune sont gardées.
    }
merged-too-long =
    { $games ->
        [one] { $games } partie est trop longue pour être gardée.
       *[other] { $games } parties sont trop longues pour être gardées.
    }
collection-close = Fermer la collection
collection-faults =
    { $games ->
        [one] { $games } partie n’a pas pu être lue
       *[other] { $games } parties n’ont pas pu être lues
    }
collection-fault = Partie { $number } : { $cause }
collection-more-faults =
    Et { $games ->
        [one] { $games } autre
       *[other] { $games } autres
    }.
encoding-wrong = Ce fichier n’est pas en { $encoding }, et des lettres sont perdues. Indique comment il a été enregistré :
encoding-chosen = Ce fichier est lu en { $encoding }. Si les noms s’affichent mal, fais un autre choix :
encoding-cyrillic = Cyrillique
encoding-turkish = Turc
encoding-western = Occidental
encoding-central = Centre-européen
encoding-unicode = UTF-16
open-record = Ouvrir un relevé
open-record-about = Un relevé est une partie notée en quelques lignes de texte. Ouvres-en un pour la suivre coup par coup, voir les meilleurs coups ou la continuer. Les fichiers de PlayOK, Aualé et PlayStrategy s’ouvrent aussi, quel que soit leur nombre de parties.
record-title = Relevé de la partie
record-copy = Copier
record-copied = Copié
not-copied = Rien n’a été copié : le presse-papiers a refusé.
record-save = Enregistrer un fichier
record-paste = Coller un relevé
record-choose = Choisir un fichier
record-saved = Enregistré sous { $path }
record-failed = Cela n’a pas marché : { $cause }
record-not-one = Ce n’est pas un relevé de partie. Un relevé a une ligne « Rules: » et une ligne « Moves: ».
record-too-large = C’est trop gros pour un fichier de relevés, limité à 50 Mo.
record-newer = Ce relevé demande une version plus récente de Mancala.
record-unknown-line = Un relevé n’a pas de ligne nommée « { $label }: ».
record-repeated = « { $label }: » apparaît deux fois. Ouvre un seul relevé à la fois.
record-missing = Il manque la ligne « { $label }: » du relevé.
record-bad-rules = La ligne « Rules: » du relevé est illisible : { $cause }
record-bad-start = La ligne « Start: » du relevé est illisible : { $cause }
rules-unknown-game = aucun jeu ne s’appelle « { $text } ».
rules-unknown-choice = ce jeu n’a pas de règle maison « { $text } ».
rules-conflict = « { $one } » et « { $other } » sont incompatibles.
start-shape = elle doit ressembler à « { $example } ».
start-row =
    il faut { $needed ->
        [one] { $needed } trou
       *[other] { $needed } trous
    } par rangée, et non { $got }.
start-count = « { $text } » n’est pas un nombre de graines.
start-too-many = c’est plus de graines qu’un plateau n’en contient.
start-total =
    il faut { $needed ->
        [one] { $needed } graine
       *[other] { $needed } graines
    } pour ce jeu, et non { $got }.
start-claim = le trou { $pit } ne peut pas appartenir à l’autre camp ici.
start-turn = le camp qui doit jouer est « S » ou « N », et non « { $text } ».
start-unswept = « - » indique une partie finie, mais il reste des graines dans les trous.
record-not-a-move = Le coup { $number } est « { $text } », ce qui n’est pas un numéro de trou.
record-empty-pit = Le coup { $number } est impossible : le trou { $pit } est vide.
record-no-such-pit = Le coup { $number } est impossible : il n’y a pas de trou { $pit }.
record-game-over = Le coup { $number } est impossible : la partie est déjà finie.
record-wrong-landing = Le coup { $number } est noté « { $text } », mais sa dernière graine tombe dans le trou { $actual }.
record-wrong-store =
    Le coup { $number } est noté « { $text } », mais le grenier contient alors { $actual ->
        [one] { $actual } graine
       *[other] { $actual } graines
    }.
record-wrong-move = Le coup { $number } est noté « { $text } », ce qui ne correspond pas à la partie.
record-illegal = Le coup { $number } est contraire aux règles.
record-wrong-score = Les coups mènent à { $reached }, mais le relevé indique « { $stated } ». Vérifie les coups, ou retire la ligne « Score: ».
record-no-label = Il faut à la ligne « { $text } » un intitulé suivi de deux-points, comme « North: ».
record-bad-tag = « { $text } » n’est pas une balise. Une balise ressemble à [White "Aida"].
record-bad-value = Le champ « { $label } » du relevé est illisible : il indique « { $text } ».
record-conflict = Le relevé donne à la fois « { $one } » et « { $other } » pour « { $label } ».
record-missing-tag = Il manque la balise « { $label } » du relevé.
record-bad-tag-value = La balise « { $label } » du relevé est illisible : { $cause }
record-bad-position = Cette position est illisible : { $cause }
record-unmatched = Après le coup { $number }, un « { $text } » n’a pas son pendant.
record-too-deep =
    Le relevé a plus de { $most ->
        [one] { $most } variante imbriquée
       *[other] { $most } variantes imbriquées
    }.
record-too-many-moves =
    La partie a plus de { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    }.
record-too-many-tags =
    La partie a plus de { $most ->
        [one] { $most } balise
       *[other] { $most } balises
    }.
record-too-many-games =
    Une collection contient au plus { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    }.
record-wrong-gain =
    Le coup { $number } est noté « { $text } », mais il rapporte { $actual ->
        [one] { $actual } graine
       *[other] { $actual } graines
    }.
record-out-of-turn = Le coup { $number } est noté « { $text } », mais ce trou est à l’autre camp.
record-out-of-step = La numérotation se décale à « { $text } » : un coup manque ou figure deux fois.
record-cut-short = Ce relevé semble incomplet : il s’arrête après le coup { $number }.
record-played-on =
    Selon nos règles, la partie est finie après le coup { $number }. Le relevé compte encore { $more ->
        [one] { $more } coup
       *[other] { $more } coups
    }, et son résultat est conservé.
record-other-result = Le résultat du relevé est conservé, bien que le plateau en montre un autre.
entry-number = N° { $number }
entry-round = Ronde { $round }
record-open-comment = Le commentaire après le coup { $number } contient des coups : il lui manque peut-être l’accolade fermante.
