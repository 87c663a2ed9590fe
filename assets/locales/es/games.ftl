games-more = Más juegos
first-game = kalah
kalah-name = Kalah
kalah-about = El mancala más conocido
mangala-name = Mangala
mangala-about = El juego turco: deja un hoyo par y llévatelo
mangala-claim = kale
oware-name = Oware
oware-about = El juego de África occidental: captura con dos o tres
oware-origin =
    África occidental
    También Awalé, Ayo, Wari
toguz-name = Toguz Korgool
toguz-about = El gran juego de Asia central: nueve hoyos por lado
toguz-origin =
    Asia central
    También Togyzkumalak
toguz-claim = tuzdyk
avalanche-name = Avalancha
avalanche-about = Toma y sigue sembrando hasta un hoyo vacío
avalanche-origin = Un Kalah moderno
congkak-name = Congkak
congkak-about = La barca del Sudeste Asiático: siembra y sigue, como el reloj
congkak-origin =
    Sudeste Asiático
    También Congklak, Dakon, Sungka
pallanguzhi-name = Pallanguzhi
pallanguzhi-about = El juego tamil: sigue desde el próximo hoyo y junta cuatro
pallanguzhi-origin =
    Tamil Nadu
    También Pallankuli
bohnenspiel-name = Bohnenspiel
bohnenspiel-about = El juego alemán de los frijoles: captura con 2, 4 o 6
bohnenspiel-origin =
    Alemania y el Báltico
    O juego de los frijoles
bestemshe-name = Bestemshe
bestemshe-about = Así se inician los niños kazajos en el Toguz Korgool
bestemshe-origin =
    Kazajistán
    Un Toguz Korgool pequeño
house-rule-seeds = Semillas por hoyo
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Última semilla en un hoyo tuyo vacío
choice-capture = Captura si hay otras enfrente
choice-empty-capture = Siempre captura
choice-no-capture = Nunca captura
house-rule-leftovers = Las semillas que sobran son de
choice-leftovers-owner = Quien las tiene
choice-leftovers-emptier = Quien no tiene
house-rule-kale = La última semilla deja tres en la otra fila
choice-no-kale = No pasa nada
choice-kale = El hoyo pasa a ser tu kale
in-force-seeds-3 = 3 semillas por hoyo
in-force-seeds-4 = 4 semillas por hoyo
in-force-seeds-5 = 5 semillas por hoyo
in-force-seeds-6 = 6 semillas por hoyo
in-force-empty-capture = Siempre captura
in-force-no-capture = Sin capturas
in-force-leftovers-emptier = El resto, a quien vacía su fila
in-force-kale = Con kale
