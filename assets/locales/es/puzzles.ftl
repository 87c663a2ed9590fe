puzzles = Retos
puzzles-title = Retos de { $game }
puzzles-solved =
    { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    } de { $count }
puzzles-begin = Empieza por el reto 1.
puzzles-hinted =
    { $hinted ->
        [one] Una bombilla marca el que necesitó una pista. Resuélvelo otra vez para ganar su marca de superado.
       *[other] Una bombilla marca los { $hinted } que necesitaron una pista. Resuélvelos otra vez para ganar su marca de superado.
    }
puzzles-all = ¡Ya están todos! Hay uno nuevo cada día.
puzzles-none = Este juego aún no tiene retos. Lee sus reglas o elige otro juego.
puzzles-level =
    { $level ->
        [1] Primeros pasos
        [2] Fácil
        [3] Con truco
        [4] Difícil
       *[other] Endiablado
    }
puzzle-title = Reto { $number }
puzzle-solved = Reto { $number }, resuelto
puzzle-hinted = Reto { $number }, resuelto con una pista
puzzle-daily = Reto del día
puzzle-daily-solved = Resuelto. Mañana habrá uno nuevo.
puzzle-daily-hinted = Resuelto con una pista. Mañana habrá uno nuevo.
week-letters = L M X J V S D
week-spoken = Días sellados esta semana: { $days }
puzzle-win = Busca la única jugada ganadora.
puzzle-win-done = Así ganas por { $margin } con el mejor juego.
puzzle-win-watch = Mira cómo termina.
puzzle-win-missed = Así no ganas ante el mejor juego.
puzzle-take =
    Llévate { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } en un turno.
puzzle-take-done =
    { $stones ->
        [one] La semilla está
       *[other] Las { $stones } están
    } en tu granero. ¡Bien visto!
puzzle-take-missed = Te llevaste { $taken }. Hay una forma de llevarse { $stones }.
