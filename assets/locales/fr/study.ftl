review-title = Analyse
review-graph = Qui menait
review-previous = Coup précédent
review-next = Coup suivant
review-play-on = Jouer d’ici
review-move =
    { $who ->
        [you] Coup { $number } : tu as joué le trou { $pit }
       *[other] Coup { $number } : { $name } a joué le trou { $pit }
    }
review-best =
    { $basis ->
        [proven] Le meilleur coup.
       *[estimated] Sans doute le meilleur coup.
    }
review-close = À peu près aussi bon que le trou { $pit }.
review-better =
    { $fault ->
        [inaccuracy] Une imprécision.
        [blunder] Une grosse erreur.
       *[mistake] Une erreur.
    } { $basis ->
        [proven] Le trou { $pit } valait { $lost } de plus.
       *[estimated] Le trou { $pit } semble valoir environ { $lost } de plus.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you]
                    Prouvé : en jouant au mieux, tu gagnes de { $margin ->
                        [one] { $margin } graine
                       *[other] { $margin } graines
                    }.
               *[other]
                    Prouvé : en jouant au mieux, { $name } gagne de { $margin ->
                        [one] { $margin } graine
                       *[other] { $margin } graines
                    }.
            }
       *[estimated]
            { $who ->
                [you]
                    Estimé : tu mènes d’environ { $margin ->
                        [one] { $margin } graine
                       *[other] { $margin } graines
                    }.
               *[other]
                    Estimé : { $name } mène d’environ { $margin ->
                        [one] { $margin } graine
                       *[other] { $margin } graines
                    }.
            }
    }
review-level =
    { $basis ->
        [proven] Prouvé : en jouant au mieux, la partie est nulle.
       *[estimated] Estimé : la partie est équilibrée.
    }
review-costliest =
    { $who ->
        [you] Tes coups les plus coûteux
       *[other] Les coups les plus coûteux
    }
review-working = Examen des coups : { $done } sur { $count }…
review-flawless = Aucune erreur trouvée. Bien joué !
review-mistake =
    { $basis ->
        [proven] Le coup { $number } a coûté { $lost }
       *[estimated] Le coup { $number } a coûté environ { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] Tu as joué le trou { $pit }. Le trou { $best } était meilleur.
       *[other] { $name } a joué le trou { $pit }. Le trou { $best } était meilleur.
    }
review-start = Le départ
review-try = Touche un trou pour l’essayer.
review-tried =
    { $who ->
        [you] Coup { $number } : si tu joues le trou { $pit }
       *[other] Coup { $number } : si { $name } joue le trou { $pit }
    }
review-line = Meilleure suite : { $line }
review-line-so-far = Meilleure jusqu’ici : { $line }
review-percent = { $percent } %
review-accuracy =
    { $who ->
        [you] Ta précision
       *[other] Précision : { $name }
    }
review-more = Plus
review-done = Terminé
review-engine = Moteur
review-engine-off = Active le moteur pour trouver les erreurs.
review-flip = Tourner le plateau
review-edit = Commenter ou modifier
review-comment = Commentaire
review-mark = Signe
review-promote = Remonter la variante
review-make-main = En faire la suite principale
review-delete = Supprimer à partir d’ici
review-undelete = Rétablir les coups supprimés
review-learn = Apprendre de tes erreurs
review-share = Copier, coller, enregistrer
review-keep = Garder dans la bibliothèque
review-unkept = Ce n’est pas encore dans ta bibliothèque. Tes commentaires sont enregistrés comme brouillon.
review-withheld = Indice et Annuler sont désactivés : le moteur attend la fin de cette partie.
review-keys = Touches
keys-moving =
    Gauche, Droite, Début, Fin : parcourir les coups
    Haut, Bas : changer de variante
    1 à 9 : essayer un trou
    Ctrl+C, Ctrl+V : copier ou coller une position
keys-best = Jouer le meilleur coup
keys-next-mistake = Aller à l’erreur suivante
drill-title = Erreur { $number } sur { $count }
drill-task =
    { $who ->
        [you] Au coup { $number }, tu as joué le trou { $pit }. Trouve mieux.
       *[other] Au coup { $number }, { $name } a joué le trou { $pit }. Trouve mieux.
    }
drill-done =
    { $basis ->
        [proven] Oui ! Ce coup vaut { $lost } de plus que le trou { $pit }.
       *[estimated] Oui ! Ce coup semble valoir environ { $lost } de plus que le trou { $pit }.
    }
drill-missed = Il y a un meilleur coup.
played-next = Joué ensuite dans la collection
played-next-none = Aucune partie de la collection ne continue à partir d’ici.
played-next-about =
    { $who ->
        [you] Parties, puis victoires, nulles et défaites pour ton camp.
       *[other] Parties, puis victoires, nulles et défaites pour { $name }.
    }
played-next-row =
    { $text } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
play-on-side = Choisis ton camp
play-on-level = Niveau de l’ordinateur
play-on-weaker = Moins fort
play-on-stronger = Plus fort
play-on-computer = Contre l’ordinateur
play-on-friend = Jouer à deux
play-on-about = C’est un entraînement : il ne compte pas dans les résultats.
share-position = Copier la position
share-link = Copier un lien
share-record = Copier le relevé
share-copied = Copié
share-file = Enregistrer un fichier
share-file-as = Enregistrer en { $format }
share-paste = Coller une position ou une partie
link-bad = Impossible d’ouvrir ce lien : { $cause }
set-up = Créer une position
set-up-analyse = Analyser
set-up-turn = Qui joue
set-up-claimed = Ce trou est un { $claim }
set-up-clear = Vider le plateau
set-up-start = Position de départ
set-up-from-board = Prendre la position de l’analyse
set-up-game = Jeu
set-up-total =
    Il y a { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } sur le plateau.
set-up-impossible = Pas encore possible : { $cause }
set-up-over = La partie serait déjà finie : une rangée est vide, ou un grenier a de quoi gagner.

review-sharpening = Examen plus approfondi…
review-show-better = Voir le meilleur coup
best-move = Meilleur coup
best-move-about = Pour une partie sur un plateau en bois, ou ailleurs.
best-move-last = Ta dernière position
analysis-about = Examine ta partie dans cette appli
row-where = Où est ta rangée ?
row-left = À gauche
row-near = Près de moi
row-right = À droite
count-store = Combien dans le grenier éclairé ?
count-optional = Puis les greniers, si tu veux.
count-back = Trou précédent
count-rows = Saisir les rangées
count-rows-about = Saisis chaque rangée { $order ->
    [sowing] à partir du trou 1
    [rightwards] de gauche à droite
    *[downwards] de haut en bas
    }, avec des espaces entre les nombres. Son grenier peut suivre.
advice-banks = { $stones ->
    [0] Ton meilleur tour
    *[other] Ton meilleur tour rapporte { $stones }
    }
advice-step = Étape { $number }
advice-pit = Trou { $pit }
advice-play = Le jouer
advice-ask = Qu’a joué ton adversaire ?
advice-ask-about = Touche chaque trou qu’il a semé.
advice-no-stores = Sans les greniers, impossible de dire qui mène.
count-pit = Combien dans le trou éclairé ? Pour 12 : 10+ et 2.
count-units = Puis le dernier chiffre.
count-next = Continue avec le trou suivant.
count-change = Touche un trou à changer.
count-unusual = Vérifie les nombres : ils font { $got }, et non { $needed }.
advice-my-turn = C’est à moi
advice-played = Tu as semé ces trous : { $pits }
advice-looks-ahead = Les réponses sont prises en compte : un autre tour peut rapporter plus sur le moment.
