reason-only-move = Это ваш единственный ход
reason-wins = Выигрывает партию
reason-ends-game = Заканчивает партию
reason-captures =
    Забирает { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
reason-extra-turn = Ход в казан: вы пойдёте снова
reason-extra-turn-then-capture = Ход в казан, затем вы заберёте { $stones }
reason-saves =
    Спасает от захвата { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
reason-sets-up-capture =
    Готовит захват { $stones ->
        [one] { $stones } камня
        [few] { $stones } камней
        [many] { $stones } камней
       *[other] { $stones } камня
    }
reason-sets-up-extra-turn = Готовит повторный ход
reason-takes-leftovers =
    Позволит забрать остаток: { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
reason-safe = Сопернику будет нечего забрать
reason-long-run = Похоже, в итоге это выгоднее всего
learn-opponent = Соперник
learn-your-store = Это ваш казан
learn-standard-rules = Здесь действуют обычные правила, а не ваши домашние.
tutorial = Уроки
learn-title = Учимся: { $game }
learn-rules-about = Каждое правило показано на доске
learn-tips-about = Как играть лучше
lesson-title = { $title } · { $number }/{ $count }
rules = Правила
rules-title = { $game }: правила
rules-watch = Показать
rules-questions = Частые вопросы
tips = Советы
tips-title = { $game }: советы
tips-about = Выберите совет и попробуйте его на доске.
tips-all = Вы попробовали все советы. Примените их в партии или в задачах.
tips-none = Для этой игры советов пока нет. Прочитайте правила или берите подсказки во время партии.
practice-missed = Не совсем
practice-retry = Ещё раз
practice-restart = Сначала
practice-next = Дальше
practice-done = Готово
practice-play = Сыграть партию
practice-play-on = Доиграть
