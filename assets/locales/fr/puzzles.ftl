puzzles = Énigmes
puzzles-title = { $game } : énigmes
puzzles-solved =
    { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $count }
puzzles-begin = Commence par l’énigme 1.
puzzles-hinted =
    { $hinted ->
        [one] Une ampoule marque celle qui a demandé un indice. Résous-la de nouveau pour la cocher.
       *[other] Une ampoule marque les { $hinted } qui ont demandé un indice. Résous-les de nouveau pour les cocher.
    }
puzzles-all = Tu les as toutes résolues ! Il y en a une nouvelle chaque jour.
puzzles-none = Ce jeu n’a pas encore d’énigmes. Lis ses règles, ou choisis un autre jeu.
puzzles-level =
    { $level ->
        [1] Premiers pas
        [2] Facile
        [3] Corsé
        [4] Difficile
       *[other] Diabolique
    }
puzzle-title = Énigme { $number }
puzzle-solved = Énigme { $number }, résolue
puzzle-hinted = Énigme { $number }, résolue avec un indice
puzzle-daily = Énigme du jour
puzzle-daily-solved = Résolue. Une nouvelle t’attend demain.
puzzle-daily-hinted = Résolue avec un indice. Une nouvelle t’attend demain.
week-letters = L M M J V S D
week-spoken = Jours tamponnés cette semaine : { $days }
puzzle-win = Trouve le seul coup gagnant.
puzzle-win-done =
    Ce coup gagne de { $margin ->
        [one] { $margin } graine
       *[other] { $margin } graines
    } en jouant au mieux.
puzzle-win-watch = Regarde la fin.
puzzle-win-missed = Ce coup ne gagne pas face au meilleur jeu.
puzzle-take =
    Prends { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } en un tour.
puzzle-take-done =
    { $stones ->
        [one] La graine est
       *[other] Les { $stones } graines sont
    } dans ton grenier. Bien vu !
puzzle-take-missed =
    { $taken ->
        [0] Tu n’as rien pris.
        [one] Tu as pris { $taken } graine.
       *[other] Tu as pris { $taken } graines.
    } On peut en prendre { $stones }.
