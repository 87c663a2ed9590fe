review-title = Análisis
review-graph = Quién iba ganando
review-previous = Jugada anterior
review-next = Jugada siguiente
review-play-on = Jugar desde aquí
review-move =
    { $who ->
        [you] Jugada { $number }: jugaste el hoyo { $pit }
       *[other] Jugada { $number }: { $name } jugó el hoyo { $pit }
    }
review-best =
    { $basis ->
        [proven] La mejor jugada.
       *[estimated] Probablemente la mejor jugada.
    }
review-close = Casi tan buena como el hoyo { $pit }.
review-better =
    { $fault ->
        [inaccuracy] Una imprecisión.
        [blunder] Un error grave.
       *[mistake] Un error.
    } { $basis ->
        [proven] El hoyo { $pit } era mejor por { $lost }.
       *[estimated] El hoyo { $pit } parece mejor por cerca de { $lost }.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Demostrado: con el mejor juego desde aquí, ganas por { $margin }.
               *[other] Demostrado: con el mejor juego desde aquí, { $name } gana por { $margin }.
            }
       *[estimated]
            { $who ->
                [you] Estimado: vas ganando por cerca de { $margin }.
               *[other] Estimado: { $name } va ganando por cerca de { $margin }.
            }
    }
review-level =
    { $basis ->
        [proven] Demostrado: con el mejor juego desde aquí, hay empate.
       *[estimated] Estimado: la partida está igualada.
    }
review-costliest =
    { $who ->
        [you] Tus jugadas más costosas
       *[other] Las jugadas más costosas
    }
review-working = Revisando jugadas: { $done } de { $count }…
review-flawless = No se encontraron errores. ¡Bien jugado!
review-mistake =
    { $basis ->
        [proven] La jugada { $number } costó { $lost }
       *[estimated] La jugada { $number } costó cerca de { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] Jugaste el hoyo { $pit }. El hoyo { $best } era mejor.
       *[other] { $name } jugó el hoyo { $pit }. El hoyo { $best } era mejor.
    }
review-start = El inicio
review-try = Toca un hoyo para probarlo.
review-tried =
    { $who ->
        [you] Jugada { $number }: si juegas el hoyo { $pit }
       *[other] Jugada { $number }: si { $name } juega el hoyo { $pit }
    }
review-line = Mejor línea: { $line }
review-line-so-far = Mejor por ahora: { $line }
review-percent = { $percent } %
review-accuracy =
    { $who ->
        [you] Tu precisión
       *[other] Precisión de { $name }
    }
review-more = Más
review-done = Listo
review-engine = Motor
review-engine-off = Activa el motor para encontrar los errores.
review-flip = Girar el tablero
review-edit = Comentar o editar
review-comment = Comentario
review-mark = Signo
review-promote = Subir la variante
review-make-main = Hacerla línea principal
review-delete = Eliminar desde aquí
review-undelete = Recuperar las jugadas eliminadas
review-learn = Aprender de tus errores
review-share = Copiar, pegar o guardar
review-keep = Guardar en la biblioteca
review-unkept = Aún no está en tu biblioteca. Tus comentarios se guardan como borrador.
review-withheld = Pista y Deshacer están desactivados, así que el motor espera a que termine esta partida.
review-keys = Teclas
keys-moving =
    Izquierda, Derecha, Inicio, Fin: recorrer las jugadas
    Arriba, Abajo: ir a otra variante
    1 a 9: probar un hoyo
    Ctrl+C, Ctrl+V: copiar o pegar una posición
keys-best = Hacer la mejor jugada
keys-next-mistake = Ir al siguiente error
drill-title = Error { $number } de { $count }
drill-task =
    { $who ->
        [you] En la jugada { $number } elegiste el hoyo { $pit }. Busca una mejor.
       *[other] En la jugada { $number }, { $name } eligió el hoyo { $pit }. Busca una mejor.
    }
drill-done =
    { $basis ->
        [proven] ¡Sí! Es mejor que el hoyo { $pit } por { $lost }.
       *[estimated] ¡Sí! Parece mejor que el hoyo { $pit } por cerca de { $lost }.
    }
drill-missed = Hay una jugada mejor que esa.
played-next = Cómo se siguió en la colección
played-next-none = Ninguna partida de la colección sigue desde aquí.
played-next-about =
    { $who ->
        [you] Partidas, y luego victorias, empates y derrotas de tu lado.
       *[other] Partidas, y luego victorias, empates y derrotas del lado de { $name }.
    }
played-next-row =
    { $text }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
play-on-side = Elige tu lado
play-on-level = Nivel de la máquina
play-on-weaker = Más fácil
play-on-stronger = Más difícil
play-on-computer = Contra la máquina
play-on-friend = Jugar con alguien
play-on-about = Es una práctica y no cuenta en los resultados.
share-position = Copiar la posición
share-link = Copiar un enlace
share-record = Copiar el registro
share-copied = Copiado
share-file = Guardar como archivo
share-file-as = Guardar como { $format }
share-paste = Pegar una posición o partida
link-bad = No se puede abrir ese enlace: { $cause }
set-up = Crear una posición
set-up-analyse = Analizar
set-up-turn = Turno
set-up-claimed = Este hoyo es un { $claim }
set-up-clear = Vaciar el tablero
set-up-start = Posición inicial
set-up-from-board = Usar la posición del análisis
set-up-game = Juego
set-up-total =
    Hay { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } en el tablero.
set-up-impossible = Aún no es posible: { $cause }
set-up-over = La partida ya habría terminado: una fila está vacía o un granero ya ganó.

review-sharpening = Mirando con más detalle…
review-show-better = Ver la jugada mejor
best-move = Mejor jugada
best-move-about = Para una partida en un tablero de madera o en otro sitio.
best-move-last = Tu última posición
analysis-about = Examina tu partida en esta app
row-where = ¿Dónde está tu fila?
row-left = A la izquierda
row-near = Junto a mí
row-right = A la derecha
count-store = ¿Cuántas hay en el granero iluminado?
count-optional = Ahora los graneros, si quieres.
count-back = Hoyo anterior
count-rows = Escribir filas
count-rows-about = Escribe cada fila { $order ->
    [sowing] desde el hoyo 1
    [rightwards] de izquierda a derecha
    *[downwards] de arriba abajo
    }, con espacios entre los números. Al final puede ir su granero.
advice-banks = { $stones ->
    [0] Tu mejor turno
    *[other] Tu mejor turno guarda { $stones }
    }
advice-step = Paso { $number }
advice-pit = Hoyo { $pit }
advice-play = Jugarlo
advice-ask = ¿Qué jugó tu rival?
advice-ask-about = Toca cada hoyo que sembró.
advice-no-stores = Sin los graneros no se sabe quién va por delante.
count-pit = ¿Cuántas hay en el hoyo iluminado? Para 12: 10+ y 2.
count-units = Ahora la última cifra.
count-next = Sigue con el hoyo siguiente.
count-change = Toca un hoyo para cambiarlo.
count-unusual = Revisa los números: suman { $got }, no { $needed }.
advice-my-turn = Me toca a mí
advice-played = Sembraste estos hoyos: { $pits }
advice-looks-ahead = Tiene en cuenta las respuestas, así que otro turno puede guardar más de momento.
