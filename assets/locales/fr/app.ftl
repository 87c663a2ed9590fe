# Model-made, and not checked by a native speaker.

opponent-title = Adversaire
opponent-friend = À deux
opponent-easy = Facile
opponent-medium = Moyen
opponent-hard = Difficile
opponent-level = Niveau { $level }
opponent-online = En ligne
opponent-question = Choisir « { $opponent } » pour la suite ?
opponent-practise = S’entraîner d’ici
opponent-friend-about = Sur cet appareil
app-name = Mancala
welcome = Par quoi veux-tu commencer ?
welcome-learn = Apprendre à jouer
welcome-learn-about = Quelques étapes, sur le plateau
welcome-computer = Contre l’ordinateur
welcome-computer-about = { $name } joue en douceur
welcome-friend = Jouer à deux
welcome-friend-about = À tour de rôle sur cet appareil
menu = Menu
back = Retour
close = Fermer
replay = Revoir le dernier coup
menu-continue = Continuer
menu-board = Retour au plateau
menu-analysis = Analyse
share = { $part } sur { $whole }
menu-learn = Apprendre
about = Mancala { $version }. Sans publicité, sans compte, sans pistage. Police Nunito, sous licence SIL Open Font License.
new-game = Nouvelle partie
new-game-question = Commencer une nouvelle partie ?
new-game-keeps-game = Cette partie n’est pas finie. Elle t’attendra dans ta bibliothèque.
new-game-keeps-match = Ce match n’est pas fini. Il t’attendra dans ta bibliothèque, avec son score.
new-game-leaves = Ta partie en cours attendra dans la bibliothèque.
new-game-keeps-nothing = Tu n’as pas encore joué : cette partie ne sera pas gardée.
new-game-yes = Nouvelle partie
new-game-no = Continuer à jouer
new-game-back-to-match = Retour au match
players = Joueurs
players-setting = Ton nom, ton visage et les personnes qui partagent cet appareil
players-question = Qui joue ?
players-about = Chaque joueur a son échelle, sa cote, ses énigmes et ses récompenses.
players-add = Ajouter un joueur
players-name = Nom
players-name-taken = Un autre joueur porte déjà ce nom.
players-face = Visage
players-face-number = Visage { $number }
players-friend = Ton adversaire
players-someone-else = Autre joueur
players-remove = Retirer ce joueur
players-remove-question = Retirer { $name } ?
players-remove-about = Ses parties restent dans la bibliothèque, sous son nom. Tu peux le faire revenir ici, avec tous ses progrès.
players-remove-yes = Retirer
players-remove-no = Garder ce joueur
players-removed = Joueurs retirés
player-number = Joueur { $number }
running-score = Victoires : { $one } { $near } – { $other } { $far }
running-score-brief = En tout { $near } – { $far }
progress = Progrès
helped = Avec Indice ou Annuler
ladder = L’échelle
ladder-about = Touche un animal pour jouer contre lui. Une étoile pour une victoire, deux sans Indice ni Annuler, et trois pour trois de ces victoires.
ladder-stars = { $name }, étoiles : { $stars } sur 3
rating = Ta cote
rating-none = Il s’affiche après { $least } parties contre un animal sans Indice ni Annuler. Pour l’instant : { $games }.
rating-estimate = Environ { $rating }
rating-about =
    Estimée d’après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } contre l’ordinateur, sans Indice ni Annuler.
progress-puzzles =
    { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $count }
progress-hinted = Dont { $puzzles } avec Indice
streak =
    { $days ->
        [0] Commence une série
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
earned-wood = Bois
earned-stones = Graines
earned-hidden = Pour les voir, désactive le plateau contrasté dans les réglages.
earn-wins =
    { $number ->
        [one] Bats un animal
       *[other] Gagne { $number } parties
    }
earn-level = Bats le niveau { $number } sans Indice ni Annuler
earn-games =
    Gagne à { $number ->
        [one] { $number } jeu
       *[other] { $number } jeux différents
    }
earn-puzzles =
    Résous { $number ->
        [one] { $number } énigme
       *[other] { $number } énigmes
    }
earn-streak =
    Résous l’énigme du jour { $number ->
        [one] { $number } jour
       *[other] { $number } jours de suite
    }
earn-finished = Termine { $number } parties
earn-chain = Joue { $number } fois de suite
earn-haul = Prends { $number } graines en un tour
earn-comeback = Gagne après { $number } graines de retard
earn-narrow-win = Gagne de deux graines seulement
earn-draw = Fais match nul
earn-friend = Joue à deux sur cet appareil
earn-far-away = Joue avec quelqu’un qui est loin
feats = Exploits
feat-done = Réussi !
feat-not-yet = Pas encore
results-play = Jouer une partie
results-helped =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } avec Indice ou Annuler
results = Résultats
results-none = Pas encore de partie terminée. Joues-en une jusqu’au bout, et elle comptera ici.
results-counts =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
results-pair = { $name } et { $opponent }
results-pair-counts =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } pour { $name }, { $losses } pour { $opponent }{ $draws ->
        [0] { "" }
        [one] , et { $draws } nulle
       *[other] , et { $draws } nulles
    }
results-line =
    { $opponent } : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
results-online =
    { $opponent }, en ligne : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }
results-friends =
    { $name } { $wins } – { $losses } { $opponent }{ $draws ->
        [0] { "" }
        [one] , et { $draws } nulle
       *[other] , et { $draws } nulles
    }
games-title = Choisis un jeu
house-rules = Règles maison
house-rules-none = Le jeu classique
play = Jouer
random-start = Départ au hasard
random-start-about = Les graines sont réparties au hasard, de la même façon des deux côtés
first-move = Qui commence
first-near = Toi
first-far = Adversaire
first-coin = Au hasard
first-alternate = En alternance
first-is-yours = À ce jeu, on peut gagner dès le premier tour : c’est donc toi qui commences contre l’ordinateur.
match = Match
match-single = Une partie
match-best-of = Meilleur de { $games }
match-sets =
    { $games ->
        [one] { $games } manche
       *[other] { $games } manches
    }
clock = Pendule
clock-none = Aucune
clock-about =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } par personne, plus { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } à chaque tour
settings = Réglages
sound = Son
animals-talk = Les animaux parlent
haptics = Vibration
haptics-about = Légère, à chaque capture et victoire
hint-and-undo = Indice et Annuler
hint-and-undo-about = Un appui long sur un trou montre aussi où iraient ses graines. À désactiver en classe ou pour une partie sérieuse
tap-twice = Semer en deux appuis
tap-twice-about = Le premier ne fait que marquer le trou
face-to-face = Face à face
face-to-face-about = Tourne les nombres et les messages vers la personne assise en face
speed = Vitesse des graines
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
names = Noms
name-yours = Ton nom
name-friend = Nom de ton adversaire
settings-playing = Pendant la partie
name-undrawable = Cet appareil n’a pas de police pour certaines de ces lettres : des points d’interrogation les remplacent. Le nom est gardé tel que tu l’as écrit.
language = Langue
language-name = Français
language-system = Automatique
language-unchecked = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a vérifiées.
text-size = Taille du texte
percent = { $percent } %
theme = Thème
theme-dark = Sombre
theme-light = Clair
high-contrast = Plateau contrasté
reduced-motion = Moins d’animations
save-damaged = La partie enregistrée était abîmée : en voici une nouvelle. L’ancien fichier est gardé sous le nom { $file }.
save-newer = La partie enregistrée vient d’une version plus récente de Mancala : en voici une nouvelle. Le fichier est gardé sous le nom { $file }.
save-too-large = La partie enregistrée dépassait 16 Mo : en voici une nouvelle. Le fichier est gardé sous le nom { $file }.
save-restored = Les données enregistrées étaient inutilisables : leur dernière copie intacte a été ouverte. L’ancien fichier est gardé sous le nom { $file }.
save-second-window = Mancala est ouvert dans une autre fenêtre. Tu peux jouer ici, mais cette partie ne sera pas enregistrée.
save-failed = Tu peux continuer, mais la partie ne peut pas être enregistrée : { $cause }
library-damaged = Une section de ta bibliothèque était abîmée : il manque peut-être des parties. Elle est gardée sous le nom { $file }.
library-newer = Une section de ta bibliothèque vient d’une version plus récente de Mancala : ses parties manquent. Elle est gardée sous le nom { $file }.
library-too-large = Une section de ta bibliothèque dépassait 16 Mo : ses parties manquent. Elle est gardée sous le nom { $file }.
backup = Sauvegarde
backup-about = Tes parties, tes progrès et tes réglages dans un seul fichier. Tes places dans les salons en ligne n’y sont pas, donc personne ne peut s’en servir pour jouer en ton nom. L’importer n’efface rien.
export = Exporter une sauvegarde
export-to-move = Changer d’appareil
export-to-move-about = Un nouvel appareil a aussi besoin de tes places dans les salons en ligne. Quiconque a ce fichier peut jouer en ton nom, alors supprime-le après l’avoir importé.
export-too-large = Rien n’a été exporté : une sauvegarde contient au plus 256 Mo. Exporte des parties de la bibliothèque, puis supprime-les.
import = Importer une sauvegarde
import-done =
    { $games ->
        [0] La sauvegarde est importée. Toutes ses parties étaient déjà là.
        [one] La sauvegarde est importée : { $games } partie ajoutée.
       *[other] La sauvegarde est importée : { $games } parties ajoutées.
    }
import-not-one = Ce fichier n’est pas une sauvegarde de Mancala. Rien n’a été modifié.
import-too-large = Ce fichier dépasse 256 Mo, le maximum pour une sauvegarde. Rien n’a été modifié.
import-newer = Cette sauvegarde vient d’une version plus récente de Mancala. Rien n’a été modifié.
import-damaged = Cette sauvegarde est abîmée ou coupée vers le début. Rien n’a été modifié.
import-cut-off = La sauvegarde est coupée : les parties après la coupure ont été ignorées.
import-games-damaged =
    { $games ->
        [one] { $games } partie abîmée a été ignorée.
       *[other] { $games } parties abîmées ont été ignorées.
    }
import-rooms-left-out = Des parties ou des tournois en ligne ont été ignorés : cette section est abîmée, ou cet appareil en a trop.
import-partly-done =
    { $games ->
        [0] Le reste est importé : aucune partie ajoutée.
        [one] Le reste est importé : { $games } partie ajoutée.
       *[other] Le reste est importé : { $games } parties ajoutées.
    }
import-not-stored = La sauvegarde n’a pas pu être enregistrée : ce qu’elle a ajouté disparaîtra à la fermeture de l’appli.
