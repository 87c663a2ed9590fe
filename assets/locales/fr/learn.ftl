reason-only-move = C’est ton seul coup
reason-wins = Gagne la partie
reason-ends-game = Termine la partie
reason-captures =
    Capture { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
reason-extra-turn = Finit dans ton grenier : tu rejoues
reason-extra-turn-then-capture =
    Finit dans ton grenier, puis tu captures { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
reason-saves =
    { $stones ->
        [one] Met une graine à l’abri
       *[other] Met { $stones } graines à l’abri
    }
reason-sets-up-capture =
    Prépare la capture de { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
reason-sets-up-extra-turn = Prépare un tour en plus
reason-takes-leftovers =
    Permet de prendre { $stones ->
        [one] la dernière graine
       *[other] les { $stones } dernières graines
    }
reason-safe = Ne laisse rien à capturer
reason-long-run = Semble le meilleur à la longue
learn-opponent = Adversaire
learn-your-store = Voici ton grenier
learn-standard-rules = Ici, on suit les règles classiques, pas tes règles maison.
tutorial = Tutoriel
learn-title = Apprendre : { $game }
learn-rules-about = Chaque règle, montrée sur un plateau
learn-tips-about = Comment mieux jouer
lesson-title = { $title } · { $number }/{ $count }
rules = Règles
rules-title = { $game } : règles
rules-watch = Voir
rules-questions = Questions fréquentes
tips = Conseils
tips-title = { $game } : conseils
tips-about = Choisis un conseil pour l’essayer sur le plateau.
tips-all = Tu les as tous essayés. Sers-t’en dans une partie ou dans les énigmes.
tips-none = Ce jeu n’a pas encore de conseils. Lis ses règles, ou demande un indice en jouant.
practice-missed = Pas tout à fait
practice-retry = Réessayer
practice-restart = Recommencer
practice-next = Suivant
practice-done = Terminé
practice-play = Jouer
practice-play-on = Continuer
