tournament = Tournoi
class = Classe
tournament-join = Rejoindre un tournoi
tournament-title = Titre
school-form = Mangala scolaire
school-form-about = Le Mangala en cinq manches, comme dans les écoles turques
tournament-new = Organiser un tournoi
tournament-new-about = Pour une classe ou un club, en ligne ou sur de vrais plateaux
tournament-yours = Tes tournois
tournament-open = Ouvrir le tournoi
venue = Où jouer
venue-server = En ligne
venue-server-about = Jusqu’à 256 personnes entrent avec un code, chacune sur son appareil.
venue-hosted = Sur ce Wi-Fi
venue-hosted-about = Jusqu’à 256 personnes entrent avec un code. Cette appli héberge les parties : elle doit rester ouverte.
venue-boards = Sur de vrais plateaux
venue-boards-about = Tu saisis les noms et les résultats. Pas besoin de serveur.
system = Système
system-swiss = Suisse
system-swiss-about = Quelques rondes, où se rencontrent les personnes aux scores proches. Bien pour un grand groupe.
system-all = Toutes rondes
system-all-about = Tout le monde se rencontre une fois. Bien jusqu’à une dizaine de personnes.
tournament-players =
    { $count ->
        [0] En attente d’inscriptions
        [one] { $count } personne inscrite
       *[other] { $count } personnes inscrites
    }
tournament-entered = Tu participes, { $name }. Attends ici la première ronde.
tournament-waiting = Attends ici, { $name }. L’organisation va te faire entrer.
tournament-next-round = Tu joues à partir de la prochaine ronde
tournament-you-sit-out = Tu ne joues pas la prochaine ronde
tournament-not-counted = L’organisation a annulé ton match
tournament-your-rest = Repos pour toi à cette ronde
tournament-your-place = Ton rang : { $place }
tournament-in-play =
    { $boards ->
        [0] La ronde est finie
        [one] { $boards } plateau en jeu
       *[other] { $boards } plateaux en jeu
    }
tournament-your-bye = Repos pour toi à cette ronde, avec un point
tournament-removed = Tu ne participes plus à ce tournoi
tournament-won =
    { $count ->
        [one] { $names } gagne le tournoi
        [2] { $names } partagent la première place
        [3] { $names } partagent la première place
       *[other] { $count } personnes partagent la première place
    }
tournament-called-off = Le tournoi a été annulé
tournament-finished = Terminé
tournament-round = Ronde { $round } sur { $rounds }
tournament-earlier = Ronde précédente
tournament-later = Ronde suivante
tournament-playing = En cours
tournament-live = En cours : { $score } pour l’instant
tournament-resting = Au repos : { $names }
tournament-ruled = Résultat saisi par l’organisation
tournament-forfeited = { $name } perd par forfait
tournament-byes = Au repos, avec un point : { $names }
tournament-your-board = Aller à ton plateau
tournament-keep-open = Cette appli héberge les parties : elle doit rester ouverte.
tournament-awaited = { $name } peut maintenant revenir avec ce code, sous le même nom.
tournament-start = Lancer la ronde { $round }
tournament-board = Plateau { $board }
tournament-starts = { $name } commence contre { $other }.
tournament-drawn = Nulle
tournament-unplayed = Double forfait
tournament-by-forfeit = { $name } gagne par forfait
tournament-set-score = Score en manches
tournament-not-played = Match non joué
tournament-open-boards = Ces plateaux n’ont pas encore de résultat : { $boards }
tournament-open-boards-about = Si tu termines maintenant, ils ne comptent pour personne.
tournament-too-few = Il faut deux personnes pour une ronde.
tournament-no-pairing = Impossible d’apparier une autre ronde sans refaire un match déjà joué.
tournament-no-name = Il faut un nom.
tournament-refused = Ce n’est plus possible, à cause de ce qui s’est passé ensuite.
tournament-no-room = Un tournoi compte au plus { $most } personnes.
tournament-add = Ajouter quelqu’un
tournament-add-about = Qui arrive en retard joue à partir de la prochaine ronde.
tournament-asks = { $name } aimerait participer
tournament-admit = Faire entrer
tournament-turn-away = Refuser
tournament-rename = Renommer
tournament-sit-out = Sauter la prochaine ronde
tournament-sitting-out = Sans match à la prochaine ronde : { $names }
tournament-bring-back = Faire revenir
tournament-vacate = Rendre la place
tournament-vacate-about = Rendre sa place à cette personne lui permet de revenir depuis un autre appareil, avec son score.
tournament-remove = Retirer du tournoi
tournament-remove-question = Retirer { $name } ?
tournament-remove-about = Cette personne perd son match en cours et ne joue plus. Tu peux la faire revenir.
tournament-undo-about = Touche l’étape à annuler. La dernière est en haut.
tournament-undo-round = Annuler la ronde
tournament-undo-round-question = Annuler cette ronde ?
tournament-undo-round-about = Ses appariements, ses résultats et les parties en cours sont effacés.
tournament-print = Enregistrer une page à imprimer
tournament-export = Exporter en CSV
tournament-finish = Terminer le tournoi
tournament-finish-question = Terminer le tournoi ?
tournament-finish-about = Il n’y aura plus de ronde. Tu pourras encore corriger un résultat.
tournament-close = Fermer pour de bon
tournament-close-question = Fermer ce tournoi ?
tournament-close-about = Il prend fin pour tout le monde, et tu ne pourras pas revenir. Exporte d’abord les résultats si tu en as besoin.
tournament-leave = Quitter le tournoi
tournament-leave-question = Quitter ce tournoi ?
tournament-leave-about = Tu ne pourras pas revenir, et tu perdras tout match en cours. Pour une pause, reviens simplement en arrière ou ferme l’appli.
online-bad-name = Quel nom ?
online-bad-name-about = Dans un tournoi, il te faut un nom que personne d’autre ne porte. Pour reprendre ta place, donne le nom que tu avais.
online-who = { players-question }
online-who-about = Choisis ou écris le nom sous lequel tu joues le tournoi.
online-vacated = Cette place revient à un autre appareil
online-vacated-about = L’organisation l’a rendue. Pour rejouer ici, entre avec le code du tournoi sous le même nom.
online-closed = Ce tournoi est fermé
online-closed-about = Il est complet ou déjà terminé.
class-names = Noms
class-names-how = Sépare les noms par une virgule, ou colle une liste avec un nom par ligne.
class-add = Ajouter
class-paste = Coller une liste
class-name-taken =
    { $others ->
        [0] { $name } est déjà dans la liste. Ajoute une initiale pour les distinguer.
        [one] { $name } est déjà dans la liste, et { $others } autre nom n’a pas pu être ajouté.
       *[other] { $name } est déjà dans la liste, et { $others } autres noms n’ont pas pu être ajoutés.
    }
class-full =
    Un tournoi compte au plus { $most ->
        [one] { $most } personne
       *[other] { $most } personnes
    } : la liste s’arrête donc avant { $name }.
class-too-many =
    Cet appareil garde { $most ->
        [one] { $most } tournoi
       *[other] { $most } tournois
    }. Supprimes-en d’abord un ancien.
class-boards-how = Le premier nom commence. Touche un plateau pour saisir son résultat.
class-delete = Supprimer le tournoi
class-delete-question = Supprimer ce tournoi ?
class-delete-about = Il ne pourra pas être récupéré. Exporte d’abord les résultats si tu en as besoin.
table-standings = Classement
table-players = Participants
table-place = Rang
table-place-brief = #
table-name = Nom
table-name-brief = Nom
table-points = Points
table-points-brief = Pts
table-sets = Manches
table-sets-brief = Man.
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Victoires
table-wins-brief = V
table-note = Remarque
table-withdrawn = Abandon
table-withdrawn-brief = ab.
table-forfeit = forfait
table-forfeit-brief = F
table-forfeited = A perdu un match par forfait
table-left-out = Une personne sans rang a joué moins de la moitié de ses matchs, qui ne comptent pour personne.
table-key-sets = À points égaux, les manches gagnées comptent d’abord.
table-key = En cas d’égalité, on départage par B, les points des adversaires ; puis par SB, les points des adversaires battus et la moitié pour une nulle ; puis par les victoires.
table-key-unplayed = Une exemption ou un forfait compte comme une partie contre un adversaire fictif, comme aux échecs.
table-spoken =
    { $place }. { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
decimal-mark = ,
print-pairings = Appariements
print-starts = Commence
print-opponent = Adversaire
print-result = Résultat
print-certificates = Diplômes
print-certificate = Diplôme
print-place = Rang { $place } sur { $count }
print-organiser = Organisation
print-how = Coche ce qu’il te faut et imprime cette page depuis le navigateur. Les diplômes arrivent à la fin du tournoi.
