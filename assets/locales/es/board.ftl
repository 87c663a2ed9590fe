you = Tú
computer = Máquina
player-one = Jugador 1
player-two = Jugador 2
turn =
    { $who ->
        [you] Tu turno
       *[other] Turno de { $name }
    }
undo = Deshacer
hint = Pista
hint-thinking = Buscando una buena jugada…
hint-pit = Prueba el hoyo { $pit }
hint-marked = Prueba este hoyo
hint-wins = Gana por { $margin } con el mejor juego
hint-draws = Empata con el mejor juego
hint-loses = Pierde por { $margin } ante el mejor juego
tutorial-offer = Aprender
replay-turn = Ver el último turno
tap-again = Toca otra vez para sembrar
named-only-move = Es la única jugada de { $name }
named-relay =
    Siembra una y otra vez, y guarda { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } para { $name }
named-relay-to-store =
    Guarda { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } y termina en el granero de { $name }
named-feeds = Alimenta la fila vacía, como debe hacer { $name }
reason-claims = Crea un { $claim }
reason-prevents-claim = Evita que tu rival cree un { $claim }
named-prevents-claim = Evita un { $claim } en la fila de { $name }
named-extra-turn = Termina en el granero: { $name } vuelve a jugar
named-extra-turn-then-capture = Termina en el granero, y luego { $name } captura { $stones }
named-saves =
    Salva { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } de { $name }
wood-own = Según el juego
wood-maple = Arce
wood-walnut = Nogal
wood-iroko = Iroko
wood-birch = Abedul
wood-teak = Teca
wood-cherry = Cerezo
wood-olive = Olivo
wood-ebony = Ébano
wood-mahogany = Caoba
wood-jackwood = Yaca
wood-oak = Roble
wood-painted = Azul cielo
stones-own = Según el juego
stones-glass = Vidrio
stones-pebbles = Guijarros
stones-nickernuts = Bonduc
stones-bone = Hueso
stones-cowries = Cauris
stones-amber = Ámbar
stones-jade = Jade
stones-pearls = Perlas
stones-quartz = Cuarzo
stones-tamarind = Tamarindo
stones-beans = Frijoles
stones-knucklebones = Tabas
caption-extra-turn =
    { $who ->
        [you] La última, en tu granero: juega otra vez
       *[other] La última, en el granero: { $name } juega otra vez
    }
caption-empty-pit =
    { $who ->
        [you] La última, en un hoyo vacío: te llevas { $stones }
       *[other] La última, en un hoyo vacío: { $name } se lleva { $stones }
    }
caption-even-pit =
    { $who ->
        [you] La última lo dejó par: te llevas { $stones }
       *[other] La última lo dejó par: { $name } se lleva { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] Con la última, dos o tres: te llevas { $stones }
       *[other] Con la última, dos o tres: { $name } se lleva { $stones }
    }
caption-two-four-or-six =
    { $who ->
        [you] Con la última, 2, 4 o 6: te llevas { $stones }
       *[other] Con la última, 2, 4 o 6: { $name } se lleva { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] Sigue un hoyo vacío: te llevas { $stones } del siguiente
       *[other] Sigue un hoyo vacío: { $name } se lleva { $stones } del siguiente
    }
caption-four =
    { $who ->
        [you] Cuatro en tu fila: son para ti
       *[other] Cuatro en la fila de { $name }: se las lleva
    }
caption-claim =
    { $who ->
        [you] Con la última, tres: el hoyo es tu { $claim }
       *[other] Con la última, tres: es el { $claim } de { $name }
    }
caption-claimed-pit =
    { $who ->
        [you]
            Tu { $claim } te da { $stones ->
                [one] { $stones } semilla
               *[other] { $stones } semillas
            }
       *[other]
            El { $claim } de { $name } le da { $stones ->
                [one] { $stones } semilla
               *[other] { $stones } semillas
            }
    }
caption-lift-same = La última cayó sobre otras: se siembran también
caption-lift-following = Mano vacía: se siembra el hoyo siguiente
caption-same-empty = La última, en un hoyo vacío: fin de la jugada
caption-following-empty = Siguen dos hoyos vacíos: fin de la jugada
caption-long-relay = Sigue y sigue. Toca el tablero para ir al final
caption-cut-short = Esta siembra podría no acabar: se detiene aquí
caption-pass =
    { $who ->
        [you] No tienes qué sembrar, así que pasas
       *[other] { $name } no tiene qué sembrar y pasa
    }
caption-spare = Se llevaría todas, así que no se lleva ninguna
caption-must-feed = La otra fila está vacía: hay que alimentarla
caption-repetition = La posición se repite: la partida termina
caption-sweep-own =
    { $who ->
        [you]
            Te quedas con { $stones ->
                [one] la semilla
               *[other] las { $stones } semillas
            } de tu fila
       *[other]
            { $name } se queda con { $stones ->
                [one] la semilla
               *[other] las { $stones } semillas
            } de su fila
    }
caption-sweep-other =
    { $who ->
        [you]
            Tu fila se vació antes: te llevas { $stones ->
                [one] la última
               *[other] las últimas { $stones }
            }
       *[other]
            { $name } se quedó sin nada y se lleva { $stones ->
                [one] la última
               *[other] las últimas { $stones }
            }
    }
refused-empty = Ese hoyo está vacío. Elige uno con semillas
refused-other-row = Esa es la otra fila. Elige un hoyo con aro
refused-store = Las semillas del granero se quedan ahí
refused-must-feed = Así no llegas a la fila vacía. Debes alimentarla
refused-claimed = Ese hoyo es el { $claim } de tu rival
refused-no-pit = No hay un hoyo con ese número
refused-wait = Un momento: aún no es tu turno
refused-over = Esta partida ya terminó
game-over = Fin de la partida
wins =
    { $who ->
        [you] ¡Ganaste!
       *[other] Gana { $name }
    }
draw = Empate
wins-match =
    { $who ->
        [you] ¡Ganaste el encuentro!
       *[other] { $name } gana el encuentro
    }
match-drawn = Encuentro empatado
match-standing = Partida { $game } de { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Te rendiste
       *[other] { $name } se rindió
    }
ending-out-of-time =
    { $who ->
        [you] Se acabó tu tiempo
       *[other] Se acabó el tiempo de { $name }
    }
ending-agreed = Se acordó parar y contar
ending-drawn = De común acuerdo
ended-by-majority = { $stones } es más de la mitad, así que terminó
ended-by-empty-row = Una fila quedó vacía, y se contó el resto
reward-wood = Madera nueva: { $name }
reward-stones = Semillas nuevas: { $name }
reward-use = Usar ahora
reward-in-use = En uso
spoken-clock = { $name }: tiempo restante, { $time }
circling = Las semillas no dejan de dar vueltas
stop-and-count = Parar y contar
lost-closely = ¡Por poco! Buena partida
lost-kindly = Buena partida. De todas se aprende algo
second-chance = Ver la jugada que lo cambiaba todo
second-chance-looking = Buscando la jugada decisiva…
second-chance-none = No se perdió por una sola jugada
ladder-up = Retar a { $name }
ladder-down = Más fácil: { $name }
next-against = Siguiente rival: { $opponent }
practice = Práctica
practice-match-waits = El encuentro espera
rematch = Revancha
next-game = Siguiente partida
review = Analizar
spoken-stones =
    { $stones ->
        [0] vacío
        [one] { $stones } semilla
       *[other] { $stones } semillas
    }
spoken-pit =
    { $who ->
        [you] Tu hoyo { $pit }, { spoken-stones }
       *[other] Hoyo { $pit } de { $name }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Tu granero, { spoken-stones }
       *[other] Granero de { $name }, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] tu { $claim }
       *[other] { $claim } de { $name }
    }
spoken-face = Rival: { $name }, nivel { $level } de 10
spoken-set = Partida { $game }: { $score }
spoken-landing = La última semilla caería en: { $place }
spoken-move =
    { $who ->
        [you] Sembraste el hoyo { $pit }, { spoken-stones }. Tienes { $own } contra { $other }.
       *[other] { $name } sembró el hoyo { $pit }, { spoken-stones }, y tiene { $own } contra { $other }.
    }
computer-thinking = Pensando…
