reason-only-move = Es tu única jugada
reason-wins = Gana la partida
reason-ends-game = Termina la partida
reason-captures = Captura { $stones }
reason-extra-turn = Termina en tu granero: vuelves a jugar
reason-extra-turn-then-capture = Termina en tu granero, y luego capturas { $stones }
reason-saves =
    { $stones ->
        [one] Pone a salvo una semilla
       *[other] Pone a salvo { $stones } semillas
    }
reason-sets-up-capture = Prepara una captura de { $stones }
reason-sets-up-extra-turn = Prepara un turno extra
reason-takes-leftovers =
    Permite llevarse { $stones ->
        [one] la última semilla
       *[other] las últimas { $stones } semillas
    }
reason-safe = No deja nada que capturar
reason-long-run = Parece la mejor a la larga
learn-opponent = Rival
learn-your-store = Este es tu granero
learn-standard-rules = Aquí se usan las reglas clásicas, no tus reglas caseras.
tutorial = Tutorial
learn-title = Aprende { $game }
learn-rules-about = Cada regla, mostrada en un tablero
learn-tips-about = Cómo jugar mejor
lesson-title = { $title } · { $number }/{ $count }
rules = Reglas
rules-title = Reglas de { $game }
rules-watch = Ver
rules-questions = Preguntas frecuentes
tips = Consejos
tips-title = Consejos de { $game }
tips-about = Elige un consejo para probarlo en el tablero.
tips-all = Ya los probaste todos. Ponlos en práctica en una partida o en los retos.
tips-none = Este juego aún no tiene consejos. Lee sus reglas o pide una pista mientras juegas.
practice-missed = Casi
practice-retry = Reintentar
practice-restart = Reiniciar
practice-next = Siguiente
practice-done = Listo
practice-play = Jugar
practice-play-on = Seguir
