reason-relay =
    Sème encore et encore, et engrange { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
reason-relay-to-store =
    Engrange { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } et finit dans ton grenier
avalanche-topic-setup-title = Mise en place
avalanche-topic-setup =
    Tu as une rangée de six trous, et le grand grenier au bout. Avec le départ classique, chaque trou contient { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }. Qui a le plus de graines dans son grenier à la fin gagne.
avalanche-topic-sowing-title = Semer
avalanche-topic-sowing = Prends toutes les graines d’un de tes trous. Sème-les une à une dans les trous suivants, dans le sens inverse des aiguilles d’une montre. Ton grenier en reçoit une aussi, mais saute toujours celui de ton adversaire.
avalanche-topic-relay-title = L’avalanche
avalanche-topic-relay = Si ta dernière graine tombe sur d’autres graines, prends-les toutes et continue à semer. Ton tour s’arrête quand une dernière graine tombe dans un trou vide.
avalanche-topic-their-row-title = Des deux côtés
avalanche-topic-their-row = Tu prends et tu sèmes aussi les graines des trous adverses. Un seul coup peut faire plusieurs fois le tour du plateau.
avalanche-topic-relay-home-title = Rejouer
avalanche-topic-relay-home = Si une dernière graine tombe dans ton grenier, l’avalanche s’arrête et tu choisis un autre trou à jouer.
avalanche-topic-no-capture-title = Pas de capture
avalanche-topic-no-capture = On ne capture jamais rien. Une dernière graine tombée dans un trou vide y reste.
avalanche-topic-ending-owner-title = La fin
avalanche-topic-ending-owner = La partie se termine quand un coup laisse une rangée vide. Chaque camp prend les graines restées de son côté. Le grenier le plus rempli gagne.
avalanche-topic-ending-emptier-title = La fin
avalanche-topic-ending-emptier = La partie se termine quand un coup laisse une rangée vide. Selon ta règle maison, le camp dont la rangée est vide prend toutes les graines restées dans l’autre. Le grenier le plus rempli gagne.
avalanche-question-for-ever-title = Une avalanche peut-elle durer sans fin ?
avalanche-question-for-ever = Non. Chaque tour de plateau laisse une graine dans ton grenier : elle finit donc par s’arrêter.
avalanche-question-empty-midway-title = Et si une rangée se vide pendant que je sème ?
avalanche-question-empty-midway = Continue. On ne regarde les rangées qu’à la fin du coup.
avalanche-question-first-player-title = Est-ce juste pour qui ne commence pas ?
avalanche-question-first-player = Pas avec le départ classique : qui commence et connaît les bons coups peut gagner en un seul tour. Avec un départ au hasard, il n’y a rien à apprendre par cœur.
avalanche-question-draw-title = Peut-il y avoir partie nulle ?
avalanche-question-draw = Oui, quand les deux greniers ont autant de graines à la fin.
avalanche-tip-follow-title = Suis l’avalanche
avalanche-tip-follow = Compte jusqu’au trou où tombe ta dernière graine, ajoute-la à celles qui s’y trouvent, et continue à compter. Même une graine seule peut te mener au grenier.
avalanche-tip-follow-task = Trouve le trou qui finit dans ton grenier.
avalanche-tip-follow-done = Une graine, puis deux, puis trois. Tout autre coup perdait.
avalanche-tip-order-title = Garde la main
avalanche-tip-order = Un coup qui finit dans ton grenier est souvent le meilleur. Si tu en as deux, regarde d’abord le plus proche : l’autre peut fausser son compte.
avalanche-tip-order-task = Deux trous finissent dans ton grenier. Commence par le bon.
avalanche-tip-order-done = L’autre trou finit encore dans ton grenier : tu rejoues donc deux fois.
avalanche-tip-refill-title = Regarnis ton dernier trou
avalanche-tip-refill = Une graine dans ton dernier trou, c’est un tour en plus. Joue-la d’abord : le prochain coup qui finit dans ton grenier pourra en déposer une autre.
avalanche-tip-refill-task = Gagne deux tours en plus, de façon qu’un troisième t’attende.
avalanche-tip-refill-done = Ton dernier trou a de nouveau une graine : voilà ton troisième tour.
avalanche-tip-lap-title = Refais le tour
avalanche-tip-lap = Chaque fois qu’une avalanche passe par ton grenier, tu gagnes une graine. Si aucun trou n’y finit, cherches-en un qui y passe deux fois.
avalanche-tip-lap-task = Engrange deux graines en un coup.
avalanche-tip-lap-done = Deux passages par ton grenier. C’était le seul coup gagnant.
avalanche-tip-spoil-title = Fausse ses comptes
avalanche-tip-spoil = Ton adversaire aussi veut des tours en plus. Si tu n’en as pas, sème dans sa rangée pour qu’aucun de ses trous ne finisse dans son grenier.
avalanche-tip-spoil-task = Ne lui laisse aucun tour en plus.
avalanche-tip-spoil-done = Plus aucun de ses trous ne finit au grenier. C’était le seul coup gagnant.
avalanche-tip-hoard-title = Calcule la fin
avalanche-tip-hoard = Quand la rangée adverse est presque vide, mieux vaut souvent garder tes graines chez toi. Compte bien : si elle se vide la première, tu gardes toute la tienne.
avalanche-tip-hoard-task = Joue sans lui donner de graine.
avalanche-tip-hoard-done = Sa rangée sera bientôt vide. C’était le seul coup gagnant.
