you = Toi
computer = Ordinateur
player-one = Joueur 1
player-two = Joueur 2
turn =
    { $who ->
        [you] À toi de jouer
       *[other] À { $name } de jouer
    }
undo = Annuler
hint = Indice
hint-thinking = Recherche d’un bon coup…
hint-pit = Essaie le trou { $pit }
hint-marked = Essaie ce trou
hint-wins = Gagne de { $margin } en jouant au mieux
hint-draws = Nulle en jouant au mieux
hint-loses = Perd de { $margin } face au meilleur jeu
tutorial-offer = Apprendre
replay-turn = Revoir le dernier tour
tap-again = Touche encore pour semer
named-only-move = C’est le seul coup pour { $name }
named-relay =
    Sème encore et encore, et engrange { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } pour { $name }
named-relay-to-store =
    Engrange { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } pour { $name } et finit dans son grenier
named-feeds = Nourrit la rangée vide, comme { $name } doit le faire
reason-claims = Crée un { $claim }
reason-prevents-claim = Empêche ton adversaire de créer un { $claim }
named-prevents-claim = Empêche un { $claim } chez { $name }
named-extra-turn = Finit au grenier : { $name } rejoue
named-extra-turn-then-capture =
    Finit au grenier, puis { $name } capture { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
named-saves =
    Sauve { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } chez { $name }
wood-own = Selon le jeu
wood-maple = Érable
wood-walnut = Noyer
wood-iroko = Iroko
wood-birch = Bouleau
wood-teak = Teck
wood-cherry = Merisier
wood-olive = Olivier
wood-ebony = Ébène
wood-mahogany = Acajou
wood-jackwood = Jacquier
wood-oak = Chêne
wood-painted = Bleu ciel
stones-own = Selon le jeu
stones-glass = Verre
stones-pebbles = Galets
stones-nickernuts = Bonduc
stones-bone = Os
stones-cowries = Cauris
stones-amber = Ambre
stones-jade = Jade
stones-pearls = Perles
stones-quartz = Quartz
stones-tamarind = Tamarin
stones-beans = Haricots
stones-knucklebones = Osselets
caption-extra-turn =
    { $who ->
        [you] Dernière graine au grenier : rejoue
       *[other] Dernière graine au grenier : { $name } rejoue
    }
caption-empty-pit =
    { $who ->
        [you] Dernière graine, trou vide : tu en prends { $stones }
       *[other] Dernière graine, trou vide : { $name } en prend { $stones }
    }
caption-even-pit =
    { $who ->
        [you] Le dernier trou est pair : tu en prends { $stones }
       *[other] Le dernier trou est pair : { $name } en prend { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] Deux ou trois au dernier trou : tu en prends { $stones }
       *[other] Deux ou trois au dernier trou : { $name } en prend { $stones }
    }
caption-two-four-or-six =
    { $who ->
        [you] 2, 4 ou 6 au dernier trou : tu en prends { $stones }
       *[other] 2, 4 ou 6 au dernier trou : { $name } en prend { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] Trou suivant vide : tu en prends { $stones } juste après
       *[other] Trou suivant vide : { $name } en prend { $stones } juste après
    }
caption-four =
    { $who ->
        [you] Quatre chez toi : elles sont à toi
       *[other] Quatre chez { $name } : elles lui reviennent
    }
caption-claim =
    { $who ->
        [you] Trois au dernier trou : c’est ton { $claim }
       *[other] Trois au dernier trou : { $claim } pour { $name }
    }
caption-claimed-pit =
    { $who ->
        [you]
            Ton { $claim } te rapporte { $stones ->
                [one] { $stones } graine
               *[other] { $stones } graines
            }
       *[other]
            Le { $claim } rapporte { $stones ->
                [one] { $stones } graine
               *[other] { $stones } graines
            } à { $name }
    }
caption-lift-same = Le dernier trou n’était pas vide : on le sème aussi
caption-lift-following = Main vide : on sème le trou suivant
caption-same-empty = Dernière graine, trou vide : le coup s’arrête
caption-following-empty = Deux trous vides ensuite : le coup s’arrête
caption-long-relay = Ça continue… Touche le plateau pour abréger
caption-cut-short = Ce coup pourrait être sans fin : il s’arrête ici
caption-pass =
    { $who ->
        [you] Tu n’as rien à semer : tu passes
       *[other] { $name } n’a rien à semer et passe
    }
caption-spare = Ce coup prendrait tout : il ne prend rien
caption-must-feed = L’autre rangée est vide : il faut la nourrir
caption-repetition = Cette position se répète : la partie est finie
caption-sweep-own =
    { $who ->
        [you]
            Tu gardes { $stones ->
                [one] la graine
               *[other] les { $stones } graines
            } de ta rangée
       *[other]
            { $name } garde { $stones ->
                [one] la graine
               *[other] les { $stones } graines
            } de sa rangée
    }
caption-sweep-other =
    { $who ->
        [you]
            Ta rangée est vide : tu prends { $stones ->
                [one] la dernière graine
               *[other] les { $stones } dernières
            }
       *[other]
            { $name } n’a plus rien et prend { $stones ->
                [one] la dernière graine
               *[other] les { $stones } dernières
            }
    }
refused-empty = Ce trou est vide. Choisis-en un autre
refused-other-row = C’est l’autre rangée. Choisis un trou entouré
refused-store = Les graines d’un grenier y restent
refused-must-feed = Ce coup n’atteint pas la rangée vide. Nourris-la
refused-claimed = Ce trou est le { $claim } adverse
refused-no-pit = Aucun trou ne porte ce numéro
refused-wait = Un instant : ce n’est pas encore à toi
refused-over = Cette partie est finie
game-over = Partie finie
wins =
    { $who ->
        [you] Tu as gagné !
       *[other] { $name } a gagné
    }
draw = Partie nulle
wins-match =
    { $who ->
        [you] Tu gagnes le match !
       *[other] { $name } gagne le match
    }
match-drawn = Match nul
match-standing = Partie { $game } sur { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Tu as abandonné
       *[other] { $name } a abandonné
    }
ending-out-of-time =
    { $who ->
        [you] Ton temps est écoulé
       *[other] Temps écoulé pour { $name }
    }
ending-agreed = Arrêt et décompte d’un commun accord
ending-drawn = D’un commun accord
ended-by-majority = { $stones }, c’est plus de la moitié : la partie s’arrête
ended-by-empty-row = Une rangée était vide : le reste a été compté
reward-wood = Un nouveau bois : { $name }
reward-stones = De nouvelles graines : { $name }
reward-use = Utiliser maintenant
reward-in-use = Utilisé
spoken-clock = { $name } : il reste { $time }
circling = Les graines tournent en rond
stop-and-count = Arrêter et compter
lost-closely = De justesse ! Belle partie
lost-kindly = Belle partie. On apprend à chaque fois
second-chance = Voir le coup qui changeait tout
second-chance-looking = Recherche du coup décisif…
second-chance-none = Aucun coup n’a été décisif à lui seul
ladder-up = Défier { $name }
ladder-down = Plus facile : { $name }
next-against = Prochaine partie : { $opponent }
practice = Entraînement
practice-match-waits = Le match attend
rematch = Revanche
next-game = Partie suivante
review = Analyser
spoken-stones =
    { $stones ->
        [0] vide
        [one] { $stones } graine
       *[other] { $stones } graines
    }
spoken-pit =
    { $who ->
        [you] Ton trou { $pit }, { spoken-stones }
       *[other] Trou { $pit } chez { $name }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Ton grenier, { spoken-stones }
       *[other] Grenier chez { $name }, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] ton { $claim }
       *[other] { $claim } appartenant à { $name }
    }
spoken-face = Adversaire : { $name }, niveau { $level } sur 10
spoken-set = Partie { $game } : { $score }
spoken-landing = La dernière graine tomberait ici : { $place }
spoken-move =
    { $who ->
        [you] Tu as semé le trou { $pit }, { spoken-stones }. Tu en as { $own } contre { $other }.
       *[other] { $name } a semé le trou { $pit }, { spoken-stones }, et en a { $own } contre { $other }.
    }
computer-thinking = Réflexion…
