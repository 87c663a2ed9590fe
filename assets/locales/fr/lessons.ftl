lesson-goal = Mets plus de graines que moi dans ton grenier !
lesson-tap = Touche un trou cerclé. Regarde où vont ses graines.
lesson-aim = Pose ta dernière graine dans le trou qui brille.
lesson-hand = Touche le trou que je te montre.

lesson-sow-title = Sème
lesson-sow = { lesson-tap }
lesson-sow-done = Une graine à chaque place, l’une après l’autre.

lesson-leave-one-title = Sème
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Une graine reste. Les autres continuent.

lesson-sow-and-stop-title = Sème
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Une par trou. Le suivant est vide : stop.

lesson-extra-turn-title = Rejoue
lesson-extra-turn = Pose ta dernière graine dans ton grenier.
lesson-extra-turn-done = Dernière graine dans ton grenier : tu rejoues !

lesson-capture-title = Capture
lesson-capture = Pose ta dernière graine dans le trou vide qui brille.
lesson-capture-done = Tu la prends avec mes graines d’en face : { $stones } !

lesson-save-title = Sauve-toi
lesson-save = Je peux prendre tes sept graines. Déplace-les !
lesson-save-done = Sauvées ! Surveille toujours mes trous vides.

lesson-finish-title = Termine
lesson-finish = Une rangée vide finit la partie. Joue ton dernier trou.
lesson-finish-done = Je garde mes graines, mais tu en as plus. Gagné !

lesson-finish-first-title = Termine avant
lesson-finish-first = Vide ta rangée avant moi. Joue ton dernier trou.
lesson-finish-first-done = Tu prends aussi toutes mes graines, et tu gagnes !

lesson-even-title = Capture
lesson-even = { lesson-aim }
lesson-even-done = Le compte est pair, alors tu prends les { $stones } !

lesson-even-past-store-title = Rends-le pair
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Six, c’est pair : à toi ! Avec celle du chemin, { $stones }.

lesson-two-or-three-title = Capture
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Deux ou trois, tu les prends : { $stones } !

lesson-chain-title = Prends-en plusieurs
lesson-chain = { lesson-aim }
lesson-chain-done = Tu prends aussi les trous d’avant : { $stones } en tout !

lesson-feed-title = Nourris
lesson-feed = Ma rangée est vide. Tu dois me donner des graines !
lesson-feed-done = Merci ! Maintenant je peux jouer aussi.

lesson-majority-title = Termine
lesson-majority = Plus de la moitié gagne. Trouve la prise !
lesson-majority-done = Plus de la moitié : gagné ! Chacun garde son reste.

lesson-lone-stone-title = Une graine seule
lesson-lone-stone = Joue le trou qui n’a qu’une graine.
lesson-lone-stone-done = Une graine seule passe au trou suivant.

lesson-claim-title = Crée un tuzdyk
lesson-claim = { lesson-aim }
lesson-claim-done = Trois ! Tu les prends, et le trou est à toi.

lesson-relay-title = Sème encore
lesson-relay = { lesson-hand }
lesson-relay-done = Tu tombes sur des graines ? Prends-les et sème encore !

lesson-relay-home-title = Jusqu’au grenier
lesson-relay-home = Atteins ton grenier en continuant à semer.
lesson-relay-home-done = Tu as semé jusqu’à ton grenier : rejoue !

lesson-last-stone-title = Termine
lesson-last-stone = Ramène la dernière graine dans ton grenier.
lesson-last-stone-done = Tout est vide, et tu en as plus. Gagné !

lesson-two-four-six-title = Capture
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = 2, 4 ou 6, tu les prends : { $stones } !

lesson-own-row-title = Capture chez toi
lesson-own-row = { lesson-aim }
lesson-own-row-done = Tu peux aussi prendre dans ta rangée : { $stones } !

lesson-sow-on-title = Sème encore
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Main vide ? Prends le trou suivant et sème encore !

lesson-past-empty-title = Capture
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Le suivant est vide : prends celui d’après. { $stones } !

lesson-own-four-title = Fais quatre
lesson-own-four = En passant, pose une graine sur tes trois.
lesson-own-four-done = Quatre dans un de tes trous : elles sont à toi !
first-extra-turn = Dernière graine au grenier : rejoue !
first-capture = Une prise ! Ces graines sont à toi.
