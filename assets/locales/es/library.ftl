library = Biblioteca
library-about = Tus partidas en pausa y terminadas
library-reading = Leyendo tus partidas…
library-count =
    { $games ->
        [0] No queda ninguna partida.
        [one] { $games } partida. Elígela para seguir jugando o analizarla.
       *[other] { $games } partidas. Elige una para seguir jugando o analizarla.
    }
library-unfinished =
    { $moves ->
        [0] Sin empezar
        [one] En pausa tras { $moves } jugada
       *[other] En pausa tras { $moves } jugadas
    }
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
delete = Eliminar
library-empty = Aquí se guarda cada partida que empiezas. Juega una, o abre un registro de otro lugar.
library-play = Jugar una partida
library-filter = Filtrar y exportar
library-won = Ganada
library-lost = Perdida
library-open = Sin terminar
library-export =
    Exportar { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
library-deleted = Se eliminó la partida.
library-deleted-match = Se eliminó el encuentro.
library-no-room = Es demasiado larga para la biblioteca. Guárdala como archivo.
library-delete-match = Eliminar el encuentro
library-drafts = Ver borradores
library-drafts-about =
    { $games ->
        [one] { $games } análisis que no has guardado
       *[other] { $games } análisis que no has guardado
    }
filter-search = Buscar por nombre
filter-game = Juego
filter-all-games = Todos
filter-result = Resultado
filter-any-result = Todos
filter-drawn = Empate
filter-count =
    { $shown } de { $total ->
        [one] { $total } partida
       *[other] { $total } partidas
    }
filter-none = Ninguna partida coincide. Prueba con menos letras, o con otro juego u otro resultado.
filter-clear = Ver todas
entry-more = Exportar y más
entry-export = Exportar
entry-export-as = Como { $format }
entry-position = Análisis
entry-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
collection = Colección
collection-size =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, del archivo que abriste
collection-reading = Leyendo las partidas…
collection-none = No hay ninguna colección abierta. Elige un archivo de partidas para explorarlo.
collection-count =
    { $games ->
        [0] No se pudo leer ninguna partida. Corrige el archivo y ábrelo de nuevo.
        [one] { $games } partida. Solo irá a tu biblioteca si la guardas.
       *[other] { $games } partidas. Solo las que guardes irán a tu biblioteca.
    }
collection-filter = Filtrar y guardar
collection-won = Ganó Sur
collection-lost = Ganó Norte
collection-open = Sin resultado
collection-keep = Guardar
collection-keep-all =
    { $games ->
        [one] Guardar esta partida
       *[other] Guardar estas { $games } partidas
    }
collection-too-many = Para guardar muchas partidas a la vez, reduce la lista a { $games } o menos.
keep-failed = No se añadió nada a tu biblioteca, porque no se pudo guardar.
merged-added =
    { $games ->
        [0] No se añadió ninguna partida nueva a tu biblioteca.
        [one] Se añadió { $games } partida a tu biblioteca.
       *[other] Se añadieron { $games } partidas a tu biblioteca.
    }
merged-updated =
    { $games ->
        [one] { $games } partida recibió más jugadas o comentarios.
       *[other] { $games } partidas recibieron más jugadas o comentarios.
    }
merged-known =
    { $games ->
        [one] { $games } ya estaba.
       *[other] { $games } ya estaban.
    }
merged-differing =
    { $games ->
        [one] { $games } partida continuó de forma distinta en otro lugar, así que se conservan las dos versiones.
       *[other] { $games } partidas continuaron de forma distinta en otro lugar, así que se conservan las dos versiones de cada una.
    }
merged-too-long =
    { $games ->
        [one] { $games } partida es demasiado larga para guardarla.
       *[other] { $games } partidas son demasiado largas para guardarlas.
    }
collection-close = Cerrar la colección
collection-faults =
    { $games ->
        [one] No se pudo leer { $games } partida
       *[other] No se pudieron leer { $games } partidas
    }
collection-fault = Partida { $number }: { $cause }
collection-more-faults = Y { $games } más.
encoding-wrong = Este archivo no está en { $encoding }, así que se pierden algunas letras. Elige cómo se guardó:
encoding-chosen = Este archivo se lee como { $encoding }. Si los nombres se ven mal, elige otra opción:
encoding-cyrillic = Cirílico
encoding-turkish = Turco
encoding-western = Occidental
encoding-central = Centroeuropeo
encoding-unicode = UTF-16
open-record = Abrir un registro
open-record-about = Un registro es una partida anotada en unas líneas de texto. Abre uno para recorrerla paso a paso, ver las mejores jugadas o seguir jugando. También se abren archivos de PlayOK, Aualé y PlayStrategy, con cualquier número de partidas.
record-title = Registro de la partida
record-copy = Copiar
record-copied = Copiado
not-copied = No se copió: el portapapeles lo rechazó.
record-save = Guardar como archivo
record-paste = Pegar un registro
record-choose = Elegir un archivo
record-saved = Guardado como { $path }
record-failed = No funcionó: { $cause }
record-not-one = Eso no es un registro de partida. Un registro tiene una línea «Rules:» y una línea «Moves:».
record-too-large = Es demasiado grande para un archivo de registros, que ocupa 50 MB como máximo.
record-newer = Ese registro necesita una versión más reciente de Mancala.
record-unknown-line = Un registro no tiene ninguna línea llamada «{ $label }:».
record-repeated = «{ $label }:» aparece dos veces. Abre los registros de uno en uno.
record-missing = Falta la línea «{ $label }:» del registro.
record-bad-rules = No se puede leer la línea «Rules:» del registro: { $cause }
record-bad-start = No se puede leer la línea «Start:» del registro: { $cause }
rules-unknown-game = no hay ningún juego llamado «{ $text }».
rules-unknown-choice = ese juego no tiene la regla casera «{ $text }».
rules-conflict = «{ $one }» y «{ $other }» son incompatibles.
start-shape = debería ser como «{ $example }».
start-row =
    una fila necesita { $needed ->
        [one] { $needed } hoyo
       *[other] { $needed } hoyos
    }, no { $got }.
start-count = «{ $text }» no es un número de semillas.
start-too-many = son más semillas de las que caben en un tablero.
start-total =
    ese juego necesita { $needed ->
        [one] { $needed } semilla
       *[other] { $needed } semillas
    }, no { $got }.
start-claim = el hoyo { $pit } no puede ser del otro jugador ahí.
start-turn = el turno es de «S» o de «N», no de «{ $text }».
start-unswept = «-» indica una partida terminada, pero aún hay semillas en los hoyos.
record-not-a-move = La jugada { $number } es «{ $text }», que no es el número de un hoyo.
record-empty-pit = La jugada { $number } no se puede hacer: el hoyo { $pit } está vacío.
record-no-such-pit = La jugada { $number } no se puede hacer: no existe el hoyo { $pit }.
record-game-over = La jugada { $number } no se puede hacer: la partida ya terminó.
record-wrong-landing = La jugada { $number } está anotada como «{ $text }», pero su última semilla cae en el hoyo { $actual }.
record-wrong-store = La jugada { $number } está anotada como «{ $text }», pero el granero queda con { $actual }.
record-wrong-move = La jugada { $number } está anotada como «{ $text }», y eso no encaja con la partida.
record-illegal = La jugada { $number } va contra las reglas.
record-wrong-score = Las jugadas llevan a { $reached }, pero el registro dice «{ $stated }». Revisa las jugadas o quita la línea «Score:».
record-no-label = La línea «{ $text }» necesita un título con dos puntos, como «North:».
record-bad-tag = «{ $text }» no es una etiqueta. Una etiqueta se escribe así: [White "Aida"].
record-bad-value = No se puede leer el campo «{ $label }» del registro: dice «{ $text }».
record-conflict = El registro da dos valores para «{ $label }»: «{ $one }» y «{ $other }».
record-missing-tag = Falta la etiqueta «{ $label }» del registro.
record-bad-tag-value = No se puede leer la etiqueta «{ $label }» del registro: { $cause }
record-bad-position = No se puede leer esa posición: { $cause }
record-unmatched = Tras la jugada { $number }, hay un «{ $text }» sin pareja.
record-too-deep =
    El registro tiene más de { $most ->
        [one] { $most } variante anidada
       *[other] { $most } variantes anidadas
    }.
record-too-many-moves =
    La partida tiene más de { $most ->
        [one] { $most } jugada
       *[other] { $most } jugadas
    }.
record-too-many-tags =
    La partida tiene más de { $most ->
        [one] { $most } etiqueta
       *[other] { $most } etiquetas
    }.
record-too-many-games =
    Una colección admite { $most ->
        [one] { $most } partida
       *[other] { $most } partidas
    } como máximo.
record-wrong-gain =
    La jugada { $number } está anotada como «{ $text }», pero gana { $actual ->
        [one] { $actual } semilla
       *[other] { $actual } semillas
    }.
record-out-of-turn = La jugada { $number } está anotada como «{ $text }», pero ese hoyo es del otro lado.
record-out-of-step = La numeración se desajusta en «{ $text }»: falta una jugada o hay una repetida.
record-cut-short = Este registro parece incompleto: se corta tras la jugada { $number }.
record-played-on =
    Según nuestras reglas, la partida termina tras la jugada { $number }. El registro tiene { $more ->
        [one] { $more } jugada
       *[other] { $more } jugadas
    } más, y se conserva su resultado.
record-other-result = Se conserva el resultado del registro, aunque el tablero muestra otro.
entry-number = N.º { $number }
entry-round = Ronda { $round }
record-open-comment = El comentario tras la jugada { $number } contiene jugadas, así que quizá le falte la llave de cierre.
