puzzles = Rätsel
puzzles-title = Rätsel: { $game }
puzzles-solved = { $solved } von { $count } gelöst
puzzles-begin = Beginne mit Rätsel 1.
puzzles-hinted =
    Eine Glühbirne zeigt { $hinted ->
        [one] das Rätsel
       *[other] die { $hinted } Rätsel
    } mit Tipp. Löse { $hinted ->
        [one] es
       *[other] sie
    } noch einmal für ein Häkchen.
puzzles-all = Das waren alle! Jeden Tag gibt es ein neues.
puzzles-none = Für dieses Spiel gibt es noch keine Rätsel. Lies die Regeln oder wähle ein anderes Spiel.
puzzles-level =
    { $level ->
        [1] Erste Schritte
        [2] Leicht
        [3] Knifflig
        [4] Schwer
       *[other] Teuflisch
    }
puzzle-title = Rätsel { $number }
puzzle-solved = Rätsel { $number }, gelöst
puzzle-hinted = Rätsel { $number }, mit Tipp gelöst
puzzle-daily = Tagesrätsel
puzzle-daily-solved = Gelöst. Morgen gibt es ein neues.
puzzle-daily-hinted = Mit Tipp gelöst. Morgen gibt es ein neues.
week-letters = M D M D F S S
week-spoken = Gestempelte Tage in dieser Woche: { $days }
puzzle-win = Finde den einzigen Gewinnzug.
puzzle-win-done = Das gewinnt bei bestem Spiel mit { $margin } Vorsprung.
puzzle-win-watch = Schau, wie es ausgeht.
puzzle-win-missed = Gegen bestes Spiel gewinnt das nicht.
puzzle-take =
    Hol { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    }, solange du dran bist.
puzzle-take-done =
    { $stones ->
        [one] Der Stein ist
       *[other] Alle { $stones } sind
    } in deinem Speicher. Gut gesehen!
puzzle-take-missed = Das brachte { $taken }. Du kannst aber { $stones } holen.
