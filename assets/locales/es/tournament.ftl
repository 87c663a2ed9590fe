tournament = Torneo
class = Clase
tournament-join = Entrar en un torneo
tournament-title = Título
school-form = Mangala escolar
school-form-about = Mangala a cinco sets, como en las escuelas turcas
tournament-new = Organizar un torneo
tournament-new-about = Para una clase o un club, en línea o en tableros de madera
tournament-yours = Tus torneos
tournament-open = Abrir el torneo
venue = Se juega
venue-server = En línea
venue-server-about = Hasta 256 personas entran con un código, cada una en su dispositivo.
venue-hosted = En esta red wifi
venue-hosted-about = Hasta 256 personas entran con un código. Esta app aloja las partidas, así que debe seguir abierta.
venue-boards = En tableros reales
venue-boards-about = Tú escribes los nombres y los resultados. No hace falta servidor.
system = Sistema
system-swiss = Suizo
system-swiss-about = Unas pocas rondas, en las que se enfrentan quienes llevan puntos parecidos. Ideal para un grupo grande.
system-all = Liga
system-all-about = Cada persona juega una vez con cada una de las demás. Ideal para unas diez como mucho.
tournament-players =
    { $count ->
        [0] Esperando participantes
        [one] { $count } participante por ahora
       *[other] { $count } participantes por ahora
    }
tournament-entered = Ya estás dentro, { $name }. Espera aquí la primera ronda.
tournament-waiting = Espera aquí, { $name }. La organización te dejará entrar.
tournament-next-round = Juegas desde la próxima ronda
tournament-you-sit-out = No juegas la próxima ronda
tournament-not-counted = La organización ha anulado tu encuentro
tournament-your-rest = Descansas esta ronda
tournament-your-place = Tu puesto: { $place }
tournament-in-play =
    { $boards ->
        [0] La ronda terminó
        [one] { $boards } tablero en juego
       *[other] { $boards } tableros en juego
    }
tournament-your-bye = Descansas esta ronda y ganas un punto
tournament-removed = Ya no estás en este torneo
tournament-won =
    { $count ->
        [one] { $names } gana el torneo
        [2] { $names } comparten el primer puesto
        [3] { $names } comparten el primer puesto
       *[other] { $count } participantes comparten el primer puesto
    }
tournament-called-off = El torneo se canceló
tournament-finished = Terminado
tournament-round = Ronda { $round } de { $rounds }
tournament-earlier = Ronda anterior
tournament-later = Ronda siguiente
tournament-playing = En juego
tournament-live = En juego: de momento { $score }
tournament-resting = Con descanso: { $names }
tournament-ruled = La organización anotó este resultado
tournament-forfeited = { $name } pierde por incomparecencia
tournament-byes = Con descanso y un punto: { $names }
tournament-your-board = Ir a tu tablero
tournament-keep-open = Esta app aloja las partidas, así que debe seguir abierta.
tournament-awaited = { $name } ya puede volver a entrar con este código, con el mismo nombre.
tournament-start = Iniciar ronda { $round }
tournament-board = Tablero { $board }
tournament-starts = { $name } empieza contra { $other }.
tournament-drawn = Empate
tournament-unplayed = Nadie jugó
tournament-by-forfeit = { $name } gana por incomparecencia
tournament-set-score = Resultado por sets
tournament-not-played = Sin jugar
tournament-open-boards = Estos tableros aún no tienen resultado: { $boards }
tournament-open-boards-about = Si terminas ahora, no cuentan para nadie.
tournament-too-few = Una ronda necesita dos personas.
tournament-no-pairing = No se puede emparejar otra ronda sin repetir un encuentro.
tournament-no-name = Hace falta un nombre.
tournament-refused = Ya no se puede, por algo que pasó después.
tournament-no-room = Un torneo admite como mucho { $most } personas.
tournament-add = Añadir a alguien
tournament-add-about = Quien llega tarde juega desde la próxima ronda.
tournament-asks = { $name } quiere entrar
tournament-admit = Dejar entrar
tournament-turn-away = Rechazar
tournament-rename = Cambiar el nombre
tournament-sit-out = Saltarse la próxima ronda
tournament-sitting-out = No juegan la próxima ronda: { $names }
tournament-bring-back = Readmitir
tournament-vacate = Devolver el asiento
tournament-vacate-about = Al devolverle el asiento, esta persona puede entrar de nuevo desde otro dispositivo, con sus puntos.
tournament-remove = Retirar del torneo
tournament-remove-question = ¿Retirar a { $name }?
tournament-remove-about = Pierde el encuentro que esté jugando y no juega más rondas. Puedes readmitir a esta persona.
tournament-undo-about = Toca el paso que quieras deshacer. El último va primero.
tournament-undo-round = Deshacer la ronda
tournament-undo-round-question = ¿Deshacer esta ronda?
tournament-undo-round-about = Se descartan sus emparejamientos, sus resultados y las partidas en juego.
tournament-print = Guardar una página para imprimir
tournament-export = Exportar como CSV
tournament-finish = Terminar el torneo
tournament-finish-question = ¿Terminar el torneo?
tournament-finish-about = No habrá más rondas. Aún podrás corregir un resultado.
tournament-close = Cerrar para siempre
tournament-close-question = ¿Cerrar este torneo?
tournament-close-about = Termina para todo el mundo, y no podrás volver. Exporta antes los resultados si los necesitas.
tournament-leave = Salir del torneo
tournament-leave-question = ¿Salir de este torneo?
tournament-leave-about = No podrás volver y, si hay un encuentro en juego, lo perderás. Para descansar, basta con ir atrás o cerrar la app.
online-bad-name = ¿Con qué nombre?
online-bad-name-about = En un torneo necesitas un nombre que nadie más tenga. Para recuperar tu asiento, escribe el nombre que tenías.
online-who = { players-question }
online-who-about = Elige o escribe el nombre con el que entras en el torneo.
online-vacated = Este asiento es ahora para otro dispositivo
online-vacated-about = La organización lo devolvió. Para seguir aquí, entra con el código del torneo y el mismo nombre.
online-closed = Este torneo está cerrado
online-closed-about = Está completo o ya terminó.
class-names = Nombres
class-names-how = Separa los nombres con comas, o pega una lista con uno en cada línea.
class-add = Añadir
class-paste = Pegar una lista
class-name-taken =
    { $others ->
        [0] { $name } ya está en la lista. Añade una inicial para distinguir los nombres.
        [one] { $name } ya está en la lista, y no se pudo añadir { $others } nombre más.
       *[other] { $name } ya está en la lista, y no se pudieron añadir { $others } nombres más.
    }
class-full =
    Un torneo admite { $most ->
        [one] { $most } participante
       *[other] { $most } participantes
    } como máximo, así que la lista se corta antes de { $name }.
class-too-many =
    Este dispositivo guarda { $most ->
        [one] { $most } torneo
       *[other] { $most } torneos
    }. Elimina primero uno antiguo.
class-boards-how = Empieza el primer nombre. Toca un tablero para anotar su resultado.
class-delete = Eliminar el torneo
class-delete-question = ¿Eliminar este torneo?
class-delete-about = No se podrá recuperar. Exporta antes los resultados si los necesitas.
table-standings = Clasificación
table-players = Participantes
table-place = Puesto
table-place-brief = #
table-name = Nombre
table-name-brief = Nombre
table-points = Puntos
table-points-brief = Pts
table-sets = Sets
table-sets-brief = Sets
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Victorias
table-wins-brief = V
table-note = Nota
table-withdrawn = Baja
table-withdrawn-brief = baja
table-forfeit = incomparecencia
table-forfeit-brief = I
table-forfeited = Perdió un encuentro por incomparecencia
table-left-out = Quien no tiene puesto jugó menos de la mitad de sus encuentros, que no cuentan para nadie.
table-key-sets = Con los mismos puntos, cuentan primero los sets ganados.
table-key = Se desempata por B, los puntos de cada rival; luego por SB, los puntos de cada rival al que se ganó y la mitad si hubo empate; luego por victorias.
table-key-unplayed = Un descanso o una incomparecencia cuenta como partida contra un rival ficticio, como en ajedrez.
table-spoken =
    { $place }. { $name }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
decimal-mark = ,
print-pairings = Emparejamientos
print-starts = Empieza
print-opponent = Rival
print-result = Resultado
print-certificates = Diplomas
print-certificate = Diploma
print-place = Puesto { $place } de { $count }
print-organiser = Organización
print-how = Marca lo que quieras e imprime esta página desde el navegador. Los diplomas aparecen al terminar el torneo.
