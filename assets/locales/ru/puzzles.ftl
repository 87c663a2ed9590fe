puzzles = Задачи
puzzles-title = { $game }: задачи
puzzles-solved = Решено { $solved } из { $count }
puzzles-begin = Начните с задачи 1.
puzzles-hinted =
    Лампочкой { $hinted ->
        [one] отмечена { $hinted } задача, решённая
        [few] отмечены { $hinted } задачи, решённые
        [many] отмечены { $hinted } задач, решённых
       *[other] отмечены { $hinted } задачи, решённые
    } с подсказкой. Решите { $hinted ->
        [1] её
       *[other] их
    } снова, чтобы получить галочку.
puzzles-all = Все задачи решены! Каждый день появляется новая.
puzzles-none = Для этой игры задач пока нет. Прочитайте правила или выберите другую игру.
puzzles-level =
    { $level ->
        [1] Первые шаги
        [2] Лёгкие
        [3] Хитрые
        [4] Трудные
       *[other] Коварные
    }
puzzle-title = Задача { $number }
puzzle-solved = Задача { $number }, решена
puzzle-hinted = Задача { $number }, решена с подсказкой
puzzle-daily = Задача дня
puzzle-daily-solved = Решена. Завтра будет новая.
puzzle-daily-hinted = Решена с подсказкой. Завтра будет новая.
week-letters = П В С Ч П С В
week-spoken = Отмечено дней на этой неделе: { $days }
puzzle-win = Найдите единственный победный ход.
puzzle-win-done =
    При лучшей игре это победа с перевесом в { $margin ->
        [one] { $margin } камень
        [few] { $margin } камня
        [many] { $margin } камней
       *[other] { $margin } камня
    }.
puzzle-win-watch = Смотрите, чем всё кончится.
puzzle-win-missed = При лучшей игре соперника так не победить.
puzzle-take =
    Возьмите { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }, не отдавая хода.
puzzle-take-done =
    { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    } в вашем казане. Отличная находка!
puzzle-take-missed = Вы взяли { $taken }, а можно взять { $stones }.
