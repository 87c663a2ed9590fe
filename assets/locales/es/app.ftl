# Model-made, and not checked by a native speaker.

opponent-title = Jugar contra
opponent-friend = Persona
opponent-easy = Fácil
opponent-medium = Medio
opponent-hard = Difícil
opponent-level = Nivel { $level }
opponent-online = En línea
opponent-question = ¿Cambiar de rival a «{ $opponent }»?
opponent-practise = Practicar desde aquí
opponent-friend-about = En este dispositivo
app-name = Mancala
welcome = ¿Cómo quieres empezar?
welcome-learn = Aprender a jugar
welcome-learn-about = Unos pocos pasos, en el tablero
welcome-computer = Contra la máquina
welcome-computer-about = { $name } te lo pone fácil
welcome-friend = Jugar con alguien
welcome-friend-about = Por turnos en este dispositivo
menu = Menú
back = Atrás
close = Cerrar
replay = Ver la última jugada
menu-continue = Continuar
menu-board = Volver al tablero
menu-analysis = Análisis
share = { $part } de { $whole }
menu-learn = Aprender
about = Mancala { $version }. Sin anuncios, cuentas ni rastreo. Tipografía Nunito, con licencia SIL Open Font License.
new-game = Nueva partida
new-game-question = ¿Empezar una partida nueva?
new-game-keeps-game = Esta partida no ha terminado. Te esperará en tu biblioteca.
new-game-keeps-match = Este encuentro no ha terminado. Te esperará en tu biblioteca, con su marcador.
new-game-leaves = Tu partida sin terminar esperará en la biblioteca.
new-game-keeps-nothing = Aún no has hecho ninguna jugada, así que esta partida no se guardará.
new-game-yes = Empezar otra partida
new-game-no = Seguir jugando
new-game-back-to-match = Volver al encuentro
players = Jugadores
players-setting = Tu nombre, tu cara y quienes comparten este dispositivo
players-question = ¿Quién juega?
players-about = Cada jugador tiene su escalera, su puntuación, sus retos y sus premios.
players-add = Añadir jugador
players-name = Nombre
players-name-taken = Otro jugador ya tiene este nombre.
players-face = Cara
players-face-number = Cara { $number }
players-friend = Tu rival
players-someone-else = Otra persona
players-remove = Quitar a este jugador
players-remove-question = ¿Quitar a { $name }?
players-remove-about = Sus partidas se quedan en la biblioteca, con su nombre. Puedes recuperar a este jugador aquí, con todo su progreso.
players-remove-yes = Quitar
players-remove-no = No quitar
players-removed = Jugadores quitados
player-number = Jugador { $number }
running-score = Victorias: { $one } { $near } – { $other } { $far }
running-score-brief = En total { $near } – { $far }
progress = Progreso
helped = Con Pista o Deshacer
ladder = La escalera
ladder-about = Toca un animal para jugar con él. Una estrella es por ganar, dos por ganar sin Pista ni Deshacer, y tres por lograrlo tres veces.
ladder-stars = { $name }, { $stars } de 3 estrellas
rating = Tu puntuación
rating-none = Aparece tras { $least } partidas contra un animal sin Pista ni Deshacer. Llevas { $games }.
rating-estimate = Cerca de { $rating }
rating-about =
    Estimada a partir de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } contra la máquina, sin Pista ni Deshacer.
progress-puzzles =
    { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    } de { $count }
progress-hinted = { $puzzles } de ellos con Pista
streak =
    { $days ->
        [0] Empieza una racha diaria
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
earned-wood = Maderas
earned-stones = Semillas
earned-hidden = Para verlas, desactiva el tablero de alto contraste en los ajustes.
earn-wins =
    { $number ->
        [one] Vence a un animal
       *[other] Gana { $number } partidas
    }
earn-level = Vence al nivel { $number } sin Pista ni Deshacer
earn-games =
    Gana en { $number ->
        [one] { $number } juego
       *[other] { $number } juegos distintos
    }
earn-puzzles =
    Resuelve { $number ->
        [one] { $number } reto
       *[other] { $number } retos
    }
earn-streak =
    Resuelve el reto del día { $number ->
        [one] { $number } día
       *[other] { $number } días seguidos
    }
earn-finished = Termina { $number } partidas
earn-chain = Juega { $number } veces seguidas
earn-haul = Llévate { $number } semillas en un turno
earn-comeback = Gana tras ir { $number } semillas por detrás
earn-narrow-win = Gana por solo dos semillas
earn-draw = Empata una partida
earn-friend = Juega con alguien en este dispositivo
earn-far-away = Juega con alguien que está lejos
feats = Hazañas
feat-done = ¡Conseguido!
feat-not-yet = Aún no
results-play = Jugar una partida
results-helped =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } con Pista o Deshacer
results = Resultados
results-none = Aún no hay partidas terminadas. Juega una hasta el final y contará aquí.
results-counts =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
results-pair = { $name } y { $opponent }
results-pair-counts =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } de { $name } y { $losses } de { $opponent }{ $draws ->
        [0] { "" }
        [one] , con { $draws } empate
       *[other] , con { $draws } empates
    }
results-line =
    { $opponent }: { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
results-online =
    { $opponent }, en línea: { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
results-friends =
    { $name } { $wins } – { $losses } { $opponent }{ $draws ->
        [0] { "" }
        [one] , y { $draws } empate
       *[other] , y { $draws } empates
    }
games-title = Elige un juego
house-rules = Reglas caseras
house-rules-none = El juego clásico
play = Jugar
random-start = Inicio al azar
random-start-about = Las semillas se reparten al azar, igual en los dos lados
first-move = Quién empieza
first-near = Tú
first-far = Rival
first-coin = Al azar
first-alternate = Por turnos
first-is-yours = Este juego se puede ganar en el primer turno, así que contra la máquina empiezas tú.
match = Encuentro
match-single = Una partida
match-best-of = Mejor de { $games }
match-sets =
    { $games ->
        [one] { $games } set
       *[other] { $games } sets
    }
clock = Reloj
clock-none = Sin reloj
clock-about =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } por persona y { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } más en cada turno
settings = Ajustes
sound = Sonido
animals-talk = Los animales hablan
haptics = Vibración
haptics-about = Un toque suave al capturar y al ganar
hint-and-undo = Pista y Deshacer
hint-and-undo-about = Al mantener pulsado un hoyo, también ves dónde caerían sus semillas. Desactívalo en clase o en una partida seria
tap-twice = Sembrar con dos toques
tap-twice-about = El primero solo marca el hoyo
face-to-face = Cara a cara
face-to-face-about = Gira los números y los mensajes hacia quien se sienta enfrente
speed = Velocidad de siembra
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
names = Nombres
name-yours = Tu nombre
name-friend = Nombre de tu rival
settings-playing = En el tablero
name-undrawable = Este dispositivo no tiene fuente para algunas de estas letras, así que se ven como signos de interrogación. El nombre se guarda tal como lo escribiste.
language = Idioma
language-name = Español
language-system = Automático
language-unchecked = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.
text-size = Tamaño del texto
percent = { $percent } %
theme = Tema
theme-dark = Oscuro
theme-light = Claro
high-contrast = Tablero de alto contraste
reduced-motion = Menos movimiento
save-damaged = La partida guardada estaba dañada, así que esta es nueva. El archivo anterior se conserva como { $file }.
save-newer = La partida guardada es de una versión más reciente de Mancala, así que esta es nueva. El archivo se conserva como { $file }.
save-too-large = La partida guardada ocupaba más de 16 MB, así que esta es nueva. El archivo se conserva como { $file }.
save-restored = No se pudieron usar los datos guardados, así que se abrió su última copia válida. El archivo anterior se conserva como { $file }.
save-second-window = Mancala está abierto en otra ventana. Puedes jugar aquí, pero esta partida no se guardará.
save-failed = Puedes seguir jugando, pero la partida no se puede guardar: { $cause }
library-damaged = Una parte de tu biblioteca estaba dañada, así que pueden faltar partidas. Esa parte se conserva como { $file }.
library-newer = Una parte de tu biblioteca es de una versión más reciente de Mancala, así que faltan sus partidas. Se conserva como { $file }.
library-too-large = Una parte de tu biblioteca ocupaba más de 16 MB, así que faltan sus partidas. Se conserva como { $file }.
backup = Copia de seguridad
backup-about = Tus partidas, tu progreso y tus ajustes en un solo archivo. No incluye tus asientos en salas en línea, así que nadie puede usarlo para jugar en tu nombre. Importarlo no borra nada.
export = Exportar una copia
export-to-move = Pasar a otro dispositivo
export-to-move-about = Un dispositivo nuevo también necesita tus asientos en salas en línea. Quien tenga ese archivo puede jugar en tu nombre, así que bórralo después de importarlo.
export-too-large = No se exportó nada: una copia de seguridad admite 256 MB como máximo. Exporta algunas partidas de la biblioteca y elimínalas.
import = Importar una copia
import-done =
    { $games ->
        [0] Se importó la copia. Todas sus partidas ya estaban aquí.
        [one] Se importó la copia y se añadió { $games } partida.
       *[other] Se importó la copia y se añadieron { $games } partidas.
    }
import-not-one = Ese archivo no es una copia de seguridad de Mancala. No se cambió nada.
import-too-large = Ese archivo supera los 256 MB, el máximo para una copia de seguridad. No se cambió nada.
import-newer = Esa copia es de una versión más reciente de Mancala. No se cambió nada.
import-damaged = Esa copia está dañada o cortada cerca del principio. No se cambió nada.
import-cut-off = La copia está cortada, así que se omitieron las partidas a partir de ese punto.
import-games-damaged =
    { $games ->
        [one] Se omitió { $games } partida dañada.
       *[other] Se omitieron { $games } partidas dañadas.
    }
import-rooms-left-out = Se omitieron partidas o torneos en línea: esa parte está dañada, o este dispositivo tiene demasiados.
import-partly-done =
    { $games ->
        [0] Se importó el resto y no se añadió ninguna partida.
        [one] Se importó el resto y se añadió { $games } partida.
       *[other] Se importó el resto y se añadieron { $games } partidas.
    }
import-not-stored = No se pudo guardar la copia, así que lo que añadió se perderá al cerrar la app.
