animal-1 = Poussin
animal-1-temperament = Poussin est tout petit, et tout l’émerveille
animal-1-greeting = Piou ! Je viens d’apprendre !
animal-1-captures =
    Piou ! C’est moi qui ai fait ça ?
    Oh, ça brille !
animal-1-is-captured =
    Waouh ! Où sont-elles ?
    Que c’est malin !
animal-1-own-chain = Encore moi ? Youpi !
animal-1-their-chain = Encore et encore ! Piou !
animal-1-near-miss = Oh ! Elles ont filé !
animal-1-comeback = Tu m’as doublé à toute allure !
animal-1-wins = J’ai gagné ? Piou piou !
animal-1-loses =
    Tu as gagné ! Hourra !
    C’était drôle ! Encore ?

animal-2 = Lapin
animal-2-temperament = Lapin est joyeux, et de ton côté
animal-2-greeting = Bonjour ! Hop, on y va !
animal-2-captures =
    Hop ! À moi.
    Direction mon terrier !
animal-2-is-captured =
    Bien vu !
    Mes oreilles en tremblent !
animal-2-own-chain = Hop, hop, et encore hop !
animal-2-their-chain = Que de bonds !
animal-2-near-miss = Tu as bondi juste à temps !
animal-2-comeback = Tu m’as rattrapé ! Bravo !
animal-2-wins = Quelle chance ! Tu as bien joué.
animal-2-loses =
    Tu as réussi ! Je suis fier.
    Bien joué ! Je suis ravi.

animal-3 = Grenouille
animal-3-temperament = Grenouille ne rate jamais une blague
animal-3-greeting = Coâ ! Plonge donc !
animal-3-captures =
    Slurp ! Attrapées.
    Gobées comme des mouches !
animal-3-is-captured =
    Plouf ! Les voilà parties.
    Ça fait des vagues !
animal-3-own-chain = De nénuphar en nénuphar !
animal-3-their-chain = Tu sautes comme moi !
animal-3-near-miss = Ça glisse ! Raté.
animal-3-comeback = Tu m’as sauté par-dessus !
animal-3-wins = À moi la mare ! On replonge ?
animal-3-loses =
    Quel beau plongeon !
    Une grenouille ne fait pas mieux !

animal-4 = Hérisson
animal-4-temperament = Hérisson est timide et prudent
animal-4-greeting = Oh, bonjour. J’irai doucement.
animal-4-captures =
    Je peux ? Merci.
    Je les mets de côté.
animal-4-is-captured =
    Hi ! Joliment fait.
    Je me roule un peu en boule.
animal-4-own-chain = Oh là, encore moi ?
animal-4-their-chain = Tu me donnes le tournis !
animal-4-near-miss = Toi aussi, tu fais attention.
animal-4-comeback = Tu m’as dépassé sans bruit !
animal-4-wins = Oh ! J’ai gagné. Merci à toi.
animal-4-loses =
    Tu gagnes. C’était très doux.
    Plus fin que mes piquants !

animal-5 = Chat
animal-5-temperament = Chat est somnolent et un peu fier
animal-5-greeting = Mm. Disons que je suis réveillé.
animal-5-captures =
    Coup de patte.
    Ronron. Elles sont à moi.
animal-5-is-captured =
    Je l’ai fait exprès.
    Tiens. Ça me réveille.
animal-5-own-chain = Patte après patte après patte.
animal-5-their-chain = Mes moustaches en frémissent.
animal-5-near-miss = La souris s’est sauvée.
animal-5-comeback = Tu retombes sur tes pattes !
animal-5-wins = Ronron. Belle partie. À la sieste.
animal-5-loses =
    Tu gagnes. Prends mon coussin.
    Bien joué. J’en ronronnerais.

animal-6 = Panda
animal-6-temperament = Panda est paisible et a toujours faim
animal-6-greeting = Salut. Rien ne presse.
animal-6-captures =
    Mmm, un petit en-cas.
    Croquant ! Merci.
animal-6-is-captured =
    Adieu, mon déjeuner !
    Sers-toi, je t’en prie.
animal-6-own-chain = Encore une bouchée. Et une autre.
animal-6-their-chain = Quel appétit !
animal-6-near-miss = Oh, je les regardais, celles-là.
animal-6-comeback = Tu pousses comme le bambou !
animal-6-wins = Belle partie. Un peu de bambou ?
animal-6-loses =
    Gagné ! Un câlin de panda.
    Quelle partie savoureuse !

animal-7 = Renard
animal-7-temperament = Renard est rusé et charmeur
animal-7-greeting = Bonjour ! On danse ?
animal-7-captures =
    Tu les vois, tu ne les vois plus…
    Un petit tour à moi.
animal-7-is-captured =
    Oho ! Très rusé.
    J’aurais aimé y penser.
animal-7-own-chain = Un pas, un pas, et je tourne !
animal-7-their-chain = Quel jeu de jambes !
animal-7-near-miss = Tu m’as percé à jour !
animal-7-comeback = Tu as tout renversé !
animal-7-wins = Ma ruse a marché. Belle lutte !
animal-7-loses =
    Dupé ! Je m’incline.
    Aujourd’hui, le renard, c’est toi.

animal-8 = Éléphant
animal-8-temperament = Éléphant est doux et n’oublie rien
animal-8-greeting = Bienvenue à toi.
animal-8-captures =
    Une pleine trompe pour moi.
    Tout en douceur.
animal-8-is-captured =
    Je m’en souviendrai.
    Quelle belle poignée !
animal-8-own-chain = À la queue leu leu, on avance.
animal-8-their-chain = Quel long défilé !
animal-8-near-miss = Tu y as pensé. C’est bien.
animal-8-comeback = Longue marche, et tu mènes !
animal-8-wins = Merci. Une partie mémorable.
animal-8-loses =
    Tu gagnes. Je ne l’oublierai pas.
    Je barris pour toi !

animal-9 = Lion
animal-9-temperament = Lion est majestueux et généreux
animal-9-greeting = Approche, brave adversaire !
animal-9-captures =
    La part du lion !
    Un cadeau pour la couronne.
animal-9-is-captured =
    Un coup audacieux !
    Ma crinière en est décoiffée !
animal-9-own-chain = La marche royale continue !
animal-9-their-chain = Une charge magnifique !
animal-9-near-miss = Une noble esquive !
animal-9-comeback = Tu as un cœur de lion !
animal-9-wins = Beau combat. Reviens vite !
animal-9-loses =
    La couronne est à toi !
    Je rugis en ton honneur !

animal-10 = Hibou
animal-10-temperament = Hibou est discret et a lu tous les livres
animal-10-greeting = Bonsoir. Réfléchissons.
animal-10-captures =
    Comme je l’avais compté.
    D’une aile silencieuse.
animal-10-is-captured =
    Hou ! Très instructif.
    Je dois noter cela.
animal-10-own-chain = Une idée en amène une autre.
animal-10-their-chain = Un bel enchaînement.
animal-10-near-miss = Sagement vu.
animal-10-comeback = Remarquable. Tu es devant.
animal-10-wins = Belle partie. Tu progresses.
animal-10-loses =
    Hou ! Tu m’as appris quelque chose.
    Une victoire rare. Garde-la bien.
