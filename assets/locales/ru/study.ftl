review-title = Анализ
review-graph = Кто был впереди
review-previous = Предыдущий ход
review-next = Следующий ход
review-play-on = Играть отсюда
review-move =
    { $who ->
        [you] Ход { $number }: вы пошли из лунки { $pit }
       *[other] Ход { $number }: { $name } ходит из лунки { $pit }
    }
review-best =
    { $basis ->
        [proven] Лучший ход.
       *[estimated] Похоже, лучший ход.
    }
review-close = Почти не хуже лунки { $pit }.
review-better =
    { $fault ->
        [inaccuracy] Неточность.
        [blunder] Грубая ошибка.
       *[mistake] Ошибка.
    } { $basis ->
        [proven]
            Лунка { $pit } была лучше на { $lost ->
                [one] { $lost } камень
                [few] { $lost } камня
                [many] { $lost } камней
               *[other] { $lost } камня
            }.
       *[estimated]
            Лунка { $pit }, похоже, лучше примерно на { $lost ->
                [one] { $lost } камень
                [few] { $lost } камня
                [many] { $lost } камней
               *[other] { $lost } камня
            }.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you]
                    Доказано: при лучшей игре вы победите с перевесом в { $margin ->
                        [one] { $margin } камень
                        [few] { $margin } камня
                        [many] { $margin } камней
                       *[other] { $margin } камня
                    }.
               *[other]
                    Доказано: при лучшей игре { $name } победит с перевесом в { $margin ->
                        [one] { $margin } камень
                        [few] { $margin } камня
                        [many] { $margin } камней
                       *[other] { $margin } камня
                    }.
            }
       *[estimated]
            { $who ->
                [you]
                    Оценка: вы впереди примерно на { $margin ->
                        [one] { $margin } камень
                        [few] { $margin } камня
                        [many] { $margin } камней
                       *[other] { $margin } камня
                    }.
               *[other]
                    Оценка: { $name } впереди примерно на { $margin ->
                        [one] { $margin } камень
                        [few] { $margin } камня
                        [many] { $margin } камней
                       *[other] { $margin } камня
                    }.
            }
    }
review-level =
    { $basis ->
        [proven] Доказано: при лучшей игре будет ничья.
       *[estimated] Оценка: игра равная.
    }
review-costliest =
    { $who ->
        [you] Ваши главные ошибки
       *[other] Главные ошибки
    }
review-working = Проверяем ходы: { $done } из { $count }…
review-flawless = Ошибок не нашлось. Отличная игра!
review-mistake =
    { $basis ->
        [proven]
            Ход { $number } стоил { $lost ->
                [one] { $lost } камня
                [few] { $lost } камней
                [many] { $lost } камней
               *[other] { $lost } камня
            }
       *[estimated]
            Ход { $number } стоил около { $lost ->
                [one] { $lost } камня
                [few] { $lost } камней
                [many] { $lost } камней
               *[other] { $lost } камня
            }
    }
review-mistake-detail =
    { $who ->
        [you] Вы пошли из лунки { $pit }. Лунка { $best } была лучше.
       *[other] { $name } ходит из лунки { $pit }. Лунка { $best } была лучше.
    }
review-start = Начало
review-try = Нажмите на лунку, чтобы попробовать ход.
review-tried =
    { $who ->
        [you] Ход { $number }: если вы пойдёте из лунки { $pit }
       *[other] Ход { $number }: если { $name } пойдёт из лунки { $pit }
    }
review-line = Лучший вариант: { $line }
review-line-so-far = Пока лучший: { $line }
review-percent = { $percent }%
review-accuracy =
    { $who ->
        [you] Ваша точность
       *[other] { $name }: точность
    }
review-more = Ещё
review-done = Готово
review-engine = Движок
review-engine-off = Включите движок, чтобы найти ошибки.
review-flip = Повернуть доску
review-edit = Заметки и правка
review-comment = Заметка
review-mark = Знак
review-promote = Поднять вариант
review-make-main = Сделать главным
review-delete = Удалить ходы отсюда
review-undelete = Вернуть удалённые ходы
review-learn = Работа над ошибками
review-share = Копировать, вставить, сохранить
review-keep = Добавить в библиотеку
review-unkept = Этого пока нет в вашей библиотеке. Ваши заметки сохраняются как черновик.
review-withheld = Подсказка и отмена выключены, поэтому движок ждёт конца этой партии.
review-keys = Клавиши
keys-moving =
    Влево, вправо, Home, End: листать ходы
    Вверх, вниз: перейти к другому варианту
    От 1 до 9: попробовать ход из лунки
    Ctrl+C, Ctrl+V: копировать или вставить позицию
keys-best = Сделать лучший ход
keys-next-mistake = К следующей ошибке
drill-title = Ошибка { $number } из { $count }
drill-task =
    { $who ->
        [you] На ходу { $number } вы пошли из лунки { $pit }. Найдите ход получше.
       *[other] На ходу { $number } { $name } выбирает лунку { $pit }. Найдите ход получше.
    }
drill-done =
    { $basis ->
        [proven]
            Да! Это лучше лунки { $pit } на { $lost ->
                [one] { $lost } камень
                [few] { $lost } камня
                [many] { $lost } камней
               *[other] { $lost } камня
            }.
       *[estimated]
            Да! Похоже, это лучше лунки { $pit } примерно на { $lost ->
                [one] { $lost } камень
                [few] { $lost } камня
                [many] { $lost } камней
               *[other] { $lost } камня
            }.
    }
drill-missed = Есть ход и получше.
played-next = Продолжения в сборнике
played-next-none = В сборнике нет продолжений из этой позиции.
played-next-about =
    { $who ->
        [you] Партии, затем победы, ничьи и поражения вашей стороны.
       *[other] Партии, затем победы, ничьи и поражения стороны, за которую играет { $name }.
    }
played-next-row =
    { $text }: { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }, { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
        [many] { $draws } ничьих
       *[other] { $draws } ничьи
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
        [many] { $losses } поражений
       *[other] { $losses } поражения
    }
play-on-side = За кого играть
play-on-level = Уровень компьютера
play-on-weaker = Слабее
play-on-stronger = Сильнее
play-on-computer = Играть с компьютером
play-on-friend = Играть с другом
play-on-about = Это тренировка, в результаты она не идёт.
share-position = Копировать позицию
share-link = Копировать ссылку
share-record = Копировать запись
share-copied = Скопировано
share-file = Сохранить в файл
share-file-as = Сохранить в { $format }
share-paste = Вставить позицию или партию
link-bad = Не удалось открыть ссылку: { $cause }
set-up = Задать позицию
set-up-analyse = Анализ
set-up-turn = Чей ход
set-up-claimed = Эта лунка — { $claim }
set-up-clear = Очистить доску
set-up-start = Начальная позиция
set-up-from-board = Взять позицию из анализа
set-up-game = Игра
set-up-total =
    На доске { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }.
set-up-impossible = Пока так нельзя: { $cause }
set-up-over = Партия была бы уже окончена: ряд пуст или в казане хватает камней для победы.

review-sharpening = Уточняем оценки…
review-show-better = Показать ход лучше
best-move = Лучший ход
best-move-about = Для партии на деревянной доске или где-то ещё.
best-move-last = Ваша последняя позиция
analysis-about = Разобрать партию в этом приложении
row-where = Где ваш ряд?
row-left = Слева
row-near = Передо мной
row-right = Справа
count-store = Сколько в подсвеченном казане?
count-optional = Теперь казаны, если хотите.
count-back = Предыдущая лунка
count-rows = Ввести ряды
count-rows-about = Введите каждый ряд { $order ->
    [sowing] с лунки 1
    [rightwards] слева направо
    *[downwards] сверху вниз
    }, разделяя числа пробелами. В конце можно указать его казан.
advice-banks = { $stones ->
    [0] Ваш лучший ход
    *[other] Ваш лучший ход приносит { $stones }
    }
advice-step = Шаг { $number }
advice-pit = Лунка { $pit }
advice-play = Сыграть
advice-ask = Как сходил соперник?
advice-ask-about = Коснитесь каждой лунки, из которой он ходил.
advice-no-stores = Без казанов нельзя сказать, кто впереди.
count-pit = Сколько в подсвеченной лунке? Для 12: 10+ и 2.
count-units = Теперь последняя цифра.
count-next = Теперь следующая лунка.
count-change = Коснитесь, чтобы изменить.
count-unusual = Проверьте числа: в сумме { $got }, а не { $needed }.
advice-my-turn = Мой ход
advice-played = Вы ходили из лунок: { $pits }
advice-looks-ahead = Учтены ответы соперника, поэтому другой ход может сразу принести больше.
