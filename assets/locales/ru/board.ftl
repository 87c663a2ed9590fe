you = Вы
computer = Компьютер
player-one = Игрок 1
player-two = Игрок 2
turn =
    { $who ->
        [you] Ваш ход
       *[other] Ходит { $name }
    }
undo = Отменить
hint = Подсказка
hint-thinking = Ищем хороший ход…
hint-pit = Попробуйте лунку { $pit }
hint-marked = Попробуйте эту лунку
hint-wins = При лучшей игре победа: +{ $margin }
hint-draws = При лучшей игре ничья
hint-loses = При лучшей игре поражение: –{ $margin }
tutorial-offer = Как играть
replay-turn = Повтор последнего хода
tap-again = Нажмите ещё раз, чтобы сделать ход
named-only-move = { $name } может пойти только так
named-relay =
    { $name } запускает лавину и получает { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
named-relay-to-store =
    { $name } получает { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    } и заканчивает в казане
named-feeds = { $name } кормит пустой ряд, как велят правила
reason-claims = Берёт { $claim }
reason-prevents-claim = Не даёт сопернику взять { $claim }
named-prevents-claim = { $name } не даёт сопернику взять { $claim }
named-extra-turn = { $name } заканчивает в казане и ходит снова
named-extra-turn-then-capture = Ход в казан, затем { $name } забирает { $stones }
named-saves =
    { $name } спасает { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
wood-own = Как в игре
wood-maple = Клён
wood-walnut = Орех
wood-iroko = Ироко
wood-birch = Берёза
wood-teak = Тик
wood-cherry = Вишня
wood-olive = Олива
wood-ebony = Эбен
wood-mahogany = Махагони
wood-jackwood = Джекфрут
wood-oak = Дуб
wood-painted = Лазурь
stones-own = Как в игре
stones-glass = Стекло
stones-pebbles = Галька
stones-nickernuts = Орешки
stones-bone = Кость
stones-cowries = Ракушки
stones-amber = Янтарь
stones-jade = Нефрит
stones-pearls = Жемчуг
stones-quartz = Кварц
stones-tamarind = Тамаринд
stones-beans = Бобы
stones-knucklebones = Асыки
caption-extra-turn =
    { $who ->
        [you] Последний камень в казане: ходите снова
       *[other] Последний камень в казане: { $name } ходит снова
    }
caption-empty-pit =
    { $who ->
        [you] Последний камень в пустой лунке: вы берёте { $stones }
       *[other] Последний камень в пустой лунке: { $name } берёт { $stones }
    }
caption-even-pit =
    { $who ->
        [you] В лунке стало чётное число: вы берёте { $stones }
       *[other] В лунке стало чётное число: { $name } берёт { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] В лунке стало два или три: вы берёте { $stones }
       *[other] В лунке стало два или три: { $name } берёт { $stones }
    }
caption-two-four-or-six =
    { $who ->
        [you] В лунке стало 2, 4 или 6: вы берёте { $stones }
       *[other] В лунке стало 2, 4 или 6: { $name } берёт { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] Дальше пустая лунка: вы берёте { $stones } за ней
       *[other] Дальше пустая лунка: { $name } берёт { $stones } за ней
    }
caption-four =
    { $who ->
        [you] Четвёрка в вашем ряду: она ваша
       *[other] { $name } берёт четвёрку из своего ряда
    }
caption-claim =
    { $who ->
        [you] В лунке стало три: теперь у вас { $claim }
       *[other] В лунке стало три: { $name } получает { $claim }
    }
caption-claimed-pit =
    { $who ->
        [you]
            Вы получаете за { $claim } { $stones ->
                [one] { $stones } камень
                [few] { $stones } камня
                [many] { $stones } камней
               *[other] { $stones } камня
            }
       *[other]
            { $name } получает за { $claim } { $stones ->
                [one] { $stones } камень
                [few] { $stones } камня
                [many] { $stones } камней
               *[other] { $stones } камня
            }
    }
caption-lift-same = Последний камень попал к другим: берём все, и дальше
caption-lift-following = Рука пуста: берём из следующей лунки, и дальше
caption-same-empty = Последний камень в пустой лунке: ход окончен
caption-following-empty = Дальше две пустые лунки: ход окончен
caption-long-relay = Ход долгий. Нажмите на доску, чтобы не ждать
caption-cut-short = Ход может не кончиться никогда, поэтому он прерван
caption-pass =
    { $who ->
        [you] У вас нет камней: вы пропускаете ход
       *[other] Камней нет: { $name } пропускает ход
    }
caption-spare = Забирать все камни нельзя, поэтому захвата нет
caption-must-feed = Другой ряд пуст: его нужно покормить
caption-repetition = Позиция повторилась, и партия окончена
caption-sweep-own =
    { $who ->
        [you] Вы берёте остаток своего ряда: { $stones }
       *[other] { $name } берёт остаток своего ряда: { $stones }
    }
caption-sweep-other =
    { $who ->
        [you] Ваш ряд опустел первым: вы берёте ещё { $stones }
       *[other] Ряд опустел первым: { $name } берёт ещё { $stones }
    }
refused-empty = Эта лунка пуста. Выберите лунку с камнями
refused-other-row = Это чужой ряд. Выберите обведённую лунку
refused-store = Из казана камни не берут
refused-must-feed = Камни не дойдут до пустого ряда, а его нужно покормить
refused-claimed = Эта лунка — { $claim } соперника
refused-no-pit = Лунки с таким номером нет
refused-wait = Минутку: сейчас не ваш ход
refused-over = Эта партия окончена
game-over = Партия окончена
wins =
    { $who ->
        [you] Вы победили!
       *[other] Побеждает { $name }
    }
draw = Ничья
wins-match =
    { $who ->
        [you] Вы выиграли матч!
       *[other] { $name } выигрывает матч
    }
match-drawn = Ничья в матче
match-standing = Партия { $game } из { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Вы сдались
       *[other] { $name } сдаётся
    }
ending-out-of-time =
    { $who ->
        [you] Ваше время вышло
       *[other] { $name }: время вышло
    }
ending-agreed = Остановка и подсчёт по согласию
ending-drawn = По согласию
ended-by-majority = { $stones } — больше половины, поэтому партия окончена
ended-by-empty-row = Ряд опустел, и остаток подсчитан
reward-wood = Новое дерево: { $name }
reward-stones = Новые камни: { $name }
reward-use = Применить сейчас
reward-in-use = Применено
spoken-clock = { $name }: осталось { $time }
circling = Камни ходят по кругу
stop-and-count = Закончить и сосчитать
lost-closely = Чуть-чуть не хватило! Хорошая партия
lost-kindly = Хорошая партия. Каждая чему-то учит
second-chance = Какой ход всё изменил бы?
second-chance-looking = Ищем решающий ход…
second-chance-none = Одного решающего промаха здесь не было
ladder-up = Дальше: { $name }
ladder-down = Полегче: { $name }
next-against = Следующий соперник: { $opponent }
practice = Тренировка
practice-match-waits = Матч ждёт
rematch = Реванш
next-game = Следующая
review = Разбор
spoken-stones =
    { $stones ->
        [0] пусто
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камня
    }
spoken-pit =
    { $who ->
        [you] Ваша лунка { $pit }, { spoken-stones }
       *[other] { $name }: лунка { $pit }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Ваш казан, { spoken-stones }
       *[other] { $name }: казан, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] { $claim }, принадлежит вам
       *[other] { $claim }, владелец — { $name }
    }
spoken-face = Соперник: { $name }, уровень { $level } из 10
spoken-set = Партия { $game }: { $score }
spoken-landing = Последний камень попадёт сюда: { $place }
spoken-move =
    { $who ->
        [you] Вы пошли из лунки { $pit }, { spoken-stones }. У вас { $own }, у соперника { $other }.
       *[other] { $name } ходит из лунки { $pit }, { spoken-stones }, и имеет { $own } против { $other }.
    }
computer-thinking = Думает…
