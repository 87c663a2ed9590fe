lesson-goal = ¡Junta en tu granero más semillas que yo!
lesson-tap = Toca un hoyo con aro. Mira adónde van sus semillas.
lesson-aim = Deja tu última semilla en el hoyo que brilla.
lesson-hand = Toca el hoyo que te señalo.

lesson-sow-title = Siembra
lesson-sow = { lesson-tap }
lesson-sow-done = Una semilla en cada sitio, una tras otra.

lesson-leave-one-title = Siembra
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Una semilla se queda. Las demás siguen.

lesson-sow-and-stop-title = Siembra
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Una por hoyo. El siguiente está vacío: paras.

lesson-extra-turn-title = Juega otra vez
lesson-extra-turn = Deja tu última semilla en tu granero.
lesson-extra-turn-done = Última semilla en tu granero: ¡vuelves a jugar!

lesson-capture-title = Captura
lesson-capture = Deja tu última semilla en el hoyo vacío que brilla.
lesson-capture-done = Te la llevas con las mías de enfrente: ¡{ $stones }!

lesson-save-title = Escapa
lesson-save = Puedo capturar tus siete semillas. ¡Muévelas!
lesson-save-done = ¡A salvo! Vigila siempre mis hoyos vacíos.

lesson-finish-title = Termina
lesson-finish = Una fila vacía acaba la partida. Juega tu último hoyo.
lesson-finish-done = Me quedo mis semillas, pero tú tienes más. ¡Ganas!

lesson-finish-first-title = Termina antes
lesson-finish-first = Vacía tu fila antes que yo. Juega tu último hoyo.
lesson-finish-first-done = ¡Te llevas también todas mis semillas, y ganas!

lesson-even-title = Captura
lesson-even = { lesson-aim }
lesson-even-done = Ha quedado par, ¡así que te llevas las { $stones }!

lesson-even-past-store-title = Déjalo par
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Seis es par: ¡tuyas! Con la del camino, { $stones }.

lesson-two-or-three-title = Captura
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Si quedan dos o tres, te las llevas: ¡{ $stones }!

lesson-chain-title = Captura varios
lesson-chain = { lesson-aim }
lesson-chain-done = También capturas los hoyos anteriores: ¡{ $stones } en total!

lesson-feed-title = Alimenta
lesson-feed = Mi fila está vacía. ¡Tienes que darme semillas!
lesson-feed-done = ¡Gracias! Ahora yo también puedo jugar.

lesson-majority-title = Termina
lesson-majority = Más de la mitad gana. ¡Encuentra la captura!
lesson-majority-done = Más de la mitad: ¡ganas! Cada uno guarda su resto.

lesson-lone-stone-title = Una semilla sola
lesson-lone-stone = Juega el hoyo que tiene una sola semilla.
lesson-lone-stone-done = Una semilla sola pasa al hoyo siguiente.

lesson-claim-title = Crea un tuzdyk
lesson-claim = { lesson-aim }
lesson-claim-done = ¡Tres! Te las llevas, y el hoyo también es tuyo.

lesson-relay-title = Sigue sembrando
lesson-relay = { lesson-hand }
lesson-relay-done = ¿Caes sobre semillas? ¡Cógelas todas y sigue sembrando!

lesson-relay-home-title = Hasta el granero
lesson-relay-home = Llega a tu granero siguiendo la siembra.
lesson-relay-home-done = Has seguido hasta tu granero: ¡vuelves a jugar!

lesson-last-stone-title = Termina
lesson-last-stone = Lleva la última semilla a tu granero.
lesson-last-stone-done = Todos los hoyos están vacíos, y tienes más. ¡Ganas!

lesson-two-four-six-title = Captura
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = Con 2, 4 o 6, te las llevas: ¡{ $stones }!

lesson-own-row-title = Captura en tu fila
lesson-own-row = { lesson-aim }
lesson-own-row-done = También capturas en tu propia fila: ¡{ $stones }!

lesson-sow-on-title = Sigue sembrando
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = ¿Mano vacía? ¡Coge el hoyo siguiente y sigue sembrando!

lesson-past-empty-title = Captura
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = El siguiente está vacío: te llevas el de después. ¡{ $stones }!

lesson-own-four-title = Junta cuatro
lesson-own-four = Al pasar, deja una semilla sobre tus tres.
lesson-own-four-done = Cuatro en un hoyo de tu fila: ¡son tuyas!
first-extra-turn = Última semilla en tu granero: ¡repites!
first-capture = ¡Una captura! Esas semillas ya son tuyas.
