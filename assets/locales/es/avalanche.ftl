reason-relay =
    Siembra una y otra vez, y guarda { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    }
reason-relay-to-store =
    Guarda { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } y termina en tu granero
avalanche-topic-setup-title = Preparación
avalanche-topic-setup =
    Tienes una fila de seis hoyos y el gran granero que hay al final. Con el inicio clásico, cada hoyo tiene { $seeds ->
        [one] { $seeds } semilla
       *[other] { $seeds } semillas
    }. Gana quien termine con más semillas en su granero.
avalanche-topic-sowing-title = Sembrar
avalanche-topic-sowing = Toma todas las semillas de uno de tus hoyos. Siémbralas una a una en los hoyos siguientes, en sentido contrario a las agujas del reloj. Tu granero también recibe una, pero sáltate siempre el de tu rival.
avalanche-topic-relay-title = La avalancha
avalanche-topic-relay = Si tu última semilla cae sobre otras, tómalas todas y sigue sembrando. Tu turno termina cuando una última semilla cae en un hoyo vacío.
avalanche-topic-their-row-title = En los dos lados
avalanche-topic-their-row = También tomas y siembras las semillas de los hoyos de tu rival. Una sola jugada puede dar muchas vueltas al tablero.
avalanche-topic-relay-home-title = Volver a jugar
avalanche-topic-relay-home = Si una última semilla cae en tu granero, la avalancha se detiene y eliges otro hoyo para jugar.
avalanche-topic-no-capture-title = Sin capturas
avalanche-topic-no-capture = Nunca se captura nada. Si la última semilla cae en un hoyo vacío, ahí se queda.
avalanche-topic-ending-owner-title = El final
avalanche-topic-ending-owner = La partida termina cuando una jugada deja vacía una fila. Cada cual se lleva las semillas que quedan en su lado. Gana el granero más lleno.
avalanche-topic-ending-emptier-title = El final
avalanche-topic-ending-emptier = La partida termina cuando una jugada deja vacía una fila. Por tu regla casera, quien tiene la fila vacía se lleva todas las semillas que quedan en la otra. Gana el granero más lleno.
avalanche-question-for-ever-title = ¿Puede una avalancha durar para siempre?
avalanche-question-for-ever = No. Cada vuelta deja una semilla en tu granero, así que tiene que parar.
avalanche-question-empty-midway-title = ¿Y si una fila se vacía mientras siembro?
avalanche-question-empty-midway = Sigue sembrando. Las filas solo se miran al terminar la jugada.
avalanche-question-first-player-title = ¿Es justo para quien no empieza?
avalanche-question-first-player = Con el inicio clásico, no: quien empieza y se sabe las jugadas puede ganar en un solo turno. Con un inicio al azar, no hay nada que aprender de memoria.
avalanche-question-draw-title = ¿Puede haber empate?
avalanche-question-draw = Sí, cuando los dos graneros terminan con el mismo número de semillas.
avalanche-tip-follow-title = Sigue la avalancha
avalanche-tip-follow = Cuenta hasta donde cae tu última semilla, súmala a las que hay allí y sigue contando. Hasta una semilla sola puede llevarte al granero.
avalanche-tip-follow-task = Busca el hoyo que termina en tu granero.
avalanche-tip-follow-done = Una semilla, luego dos, luego tres. Con cualquier otra jugada habrías perdido.
avalanche-tip-order-title = Conserva el turno
avalanche-tip-order = Una jugada que termina en tu granero suele ser la mejor. Si tienes dos, mira primero la más cercana: la otra puede estropearle la cuenta.
avalanche-tip-order-task = Dos hoyos terminan en tu granero. Empieza por el correcto.
avalanche-tip-order-done = El otro hoyo aún termina en tu granero, así que tienes los dos turnos.
avalanche-tip-refill-title = Rellena tu último hoyo
avalanche-tip-refill = Una semilla en tu último hoyo es un turno extra. Juégala primero, y la siguiente jugada que termine en tu granero podrá dejar otra allí.
avalanche-tip-refill-task = Gana dos turnos extra, de modo que te espere un tercero.
avalanche-tip-refill-done = Tu último hoyo vuelve a tener una semilla: ese es tu tercer turno.
avalanche-tip-lap-title = Da otra vuelta
avalanche-tip-lap = Cada vez que una avalancha pasa por tu granero, ganas una semilla. Si ningún hoyo termina allí, busca uno que pase dos veces.
avalanche-tip-lap-task = Guarda dos semillas en una jugada.
avalanche-tip-lap-done = Dos veces por tu granero. Era la única jugada ganadora.
avalanche-tip-spoil-title = Estropéale la cuenta
avalanche-tip-spoil = Tu rival también quiere turnos extra. Si tú no tienes ninguno, siembra en su fila para que ninguno de sus hoyos termine en su granero.
avalanche-tip-spoil-task = No le dejes ningún turno extra.
avalanche-tip-spoil-done = Ya ninguno de sus hoyos termina en el granero. Era la única jugada ganadora.
avalanche-tip-hoard-title = Calcula el final
avalanche-tip-hoard = Cuando la fila rival está casi vacía, suele convenir dejar tus semillas en tu lado. Haz la cuenta: si su fila se vacía antes, te quedas con toda la tuya.
avalanche-tip-hoard-task = Juega sin darle ninguna semilla.
avalanche-tip-hoard-done = Pronto se quedará sin semillas. Era la única jugada ganadora.
