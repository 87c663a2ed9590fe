library = Библиотека
library-about = Отложенные и сыгранные партии
library-reading = Загружаем ваши партии…
library-count =
    { $games ->
        [0] Партий не осталось.
        [1] 1 партия. Выберите её, чтобы доиграть или разобрать.
        [one] { $games } партия. Выберите любую, чтобы доиграть или разобрать.
        [few] { $games } партии. Выберите любую, чтобы доиграть или разобрать.
        [many] { $games } партий. Выберите любую, чтобы доиграть или разобрать.
       *[other] { $games } партии. Выберите любую, чтобы доиграть или разобрать.
    }
library-unfinished =
    { $moves ->
        [0] Не начата
        [one] Отложена после { $moves } хода
        [few] Отложена после { $moves } ходов
        [many] Отложена после { $moves } ходов
       *[other] Отложена после { $moves } хода
    }
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
delete = Удалить
library-empty = Здесь хранится каждая начатая вами партия. Сыграйте или откройте готовую запись.
library-play = Сыграть партию
library-filter = Фильтр и экспорт
library-won = Победа
library-lost = Поражение
library-open = Не окончена
library-export =
    Экспорт { $games ->
        [one] { $games } партии
        [few] { $games } партий
        [many] { $games } партий
       *[other] { $games } партии
    }
library-deleted = Партия удалена.
library-deleted-match = Матч удалён.
library-no-room = Эта партия слишком длинная для библиотеки. Сохраните её в файл.
library-delete-match = Удалить матч
library-drafts = Показать черновики
library-drafts-about =
    { $games ->
        [one] { $games } анализ, не добавленный в библиотеку
        [few] { $games } анализа, не добавленных в библиотеку
        [many] { $games } анализов, не добавленных в библиотеку
       *[other] { $games } анализа, не добавленных в библиотеку
    }
filter-search = Поиск по имени
filter-game = Игра
filter-all-games = Все игры
filter-result = Результат
filter-any-result = Любой
filter-drawn = Ничья
filter-count = Партий: { $shown } из { $total }
filter-none = Таких партий нет. Введите меньше букв или выберите другую игру или результат.
filter-clear = Показать все
entry-more = Экспорт и другое
entry-export = Экспорт
entry-export-as = В { $format }
entry-position = Анализ
entry-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
collection = Сборник
collection-size =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    } из открытого вами файла
collection-reading = Загружаем партии…
collection-none = Сборник не открыт. Выберите файл с партиями, чтобы их посмотреть.
collection-count =
    { $games ->
        [0] Не удалось прочитать ни одной партии. Исправьте файл и откройте его снова.
        [1] 1 партия. Она попадёт в библиотеку, только если вы её добавите.
        [one] { $games } партия. В библиотеку попадут только те, что вы добавите.
        [few] { $games } партии. В библиотеку попадут только те, что вы добавите.
        [many] { $games } партий. В библиотеку попадут только те, что вы добавите.
       *[other] { $games } партии. В библиотеку попадут только те, что вы добавите.
    }
collection-filter = Отобрать и добавить
collection-won = Победа Юга
collection-lost = Победа Севера
collection-open = Без результата
collection-keep = Добавить
collection-keep-all =
    { $games ->
        [1] Добавить эту партию
        [one] Добавить { $games } партию
        [few] Добавить { $games } партии
        [many] Добавить { $games } партий
       *[other] Добавить { $games } партии
    }
collection-too-many = Чтобы добавить много партий сразу, оставьте в списке не больше { $games }.
keep-failed = В библиотеку ничего не добавлено: не удалось сохранить данные.
merged-added =
    { $games ->
        [0] Новых партий в библиотеку не добавлено.
        [one] В библиотеку добавлена { $games } партия.
        [few] В библиотеку добавлены { $games } партии.
        [many] В библиотеку добавлено { $games } партий.
       *[other] В библиотеку добавлено { $games } партии.
    }
merged-updated =
    { $games ->
        [one] { $games } партия дополнена ходами или заметками.
        [few] { $games } партии дополнены ходами или заметками.
        [many] { $games } партий дополнено ходами или заметками.
       *[other] { $games } партии дополнено ходами или заметками.
    }
merged-known =
    { $games ->
        [one] { $games } партия там уже была.
        [few] { $games } партии там уже были.
        [many] { $games } партий там уже было.
       *[other] { $games } партии там уже было.
    }
merged-differing =
    { $games ->
        [one] { $games } партия в другом месте продолжена иначе, поэтому сохранены обе версии.
        [few] { $games } партии в другом месте продолжены иначе, поэтому сохранены обе версии каждой.
        [many] { $games } партий в другом месте продолжено иначе, поэтому сохранены обе версии каждой.
       *[other] { $games } партии в другом месте продолжено иначе, поэтому сохранены обе версии каждой.
    }
merged-too-long =
    { $games ->
        [one] { $games } партия слишком длинная для библиотеки.
        [few] { $games } партии слишком длинные для библиотеки.
        [many] { $games } партий слишком длинные для библиотеки.
       *[other] { $games } партии слишком длинные для библиотеки.
    }
collection-close = Закрыть сборник
collection-faults =
    Не удалось прочитать { $games ->
        [one] { $games } партию
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партии
    }
collection-fault = Партия { $number }: { $cause }
collection-more-faults = И ещё { $games }.
encoding-wrong = Этот файл не в кодировке { $encoding }, поэтому часть букв потеряна. Выберите его кодировку:
encoding-chosen = Кодировка этого файла: { $encoding }. Если имена выглядят странно, выберите другую:
encoding-cyrillic = Кириллица
encoding-turkish = Турецкая
encoding-western = Западная
encoding-central = Центр. Европа
encoding-unicode = UTF-16
open-record = Открыть запись
open-record-about = Запись — это партия в виде нескольких строк текста. Откройте её, чтобы посмотреть ход за ходом, узнать лучшие ходы или доиграть. Подойдут и файлы из PlayOK, Aualé и PlayStrategy с любым числом партий.
record-title = Запись этой партии
record-copy = Копировать
record-copied = Скопировано
not-copied = Не скопировано: буфер обмена недоступен.
record-save = Сохранить в файл
record-paste = Вставить запись
record-choose = Выбрать файл
record-saved = Сохранено как { $path }
record-failed = Не получилось: { $cause }
record-not-one = Это не запись партии. В записи есть строки «Rules:» и «Moves:».
record-too-large = Файл с записями должен быть не больше 50 МБ, а этот слишком велик.
record-newer = Для этой записи нужна более новая версия Манкалы.
record-unknown-line = В записи не бывает строки «{ $label }:».
record-repeated = Строка «{ $label }:» встречается дважды. Открывайте записи по одной.
record-missing = В записи не хватает строки «{ $label }:».
record-bad-rules = Не удалось прочитать строку «Rules:» в записи: { $cause }
record-bad-start = Не удалось прочитать строку «Start:» в записи: { $cause }
rules-unknown-game = игры с названием «{ $text }» нет.
rules-unknown-choice = в этой игре нет домашнего правила «{ $text }».
rules-conflict = «{ $one }» и «{ $other }» исключают друг друга.
start-shape = нужно писать так: «{ $example }».
start-row = лунок в ряду должно быть { $needed }, а не { $got }.
start-count = «{ $text }» — не число камней.
start-too-many = столько камней на доске не поместится.
start-total = камней в этой игре должно быть { $needed }, а не { $got }.
start-claim = лунка { $pit } здесь не может принадлежать другому игроку.
start-turn = очередь хода обозначают «S» или «N», а не «{ $text }».
start-unswept = «-» означает, что партия окончена, но в лунках ещё есть камни.
record-not-a-move = Ход { $number } записан как «{ $text }», а это не номер лунки.
record-empty-pit = Ход { $number } невозможен: лунка { $pit } пуста.
record-no-such-pit = Ход { $number } невозможен: лунки { $pit } нет.
record-game-over = Ход { $number } невозможен: партия уже окончена.
record-wrong-landing = Ход { $number } записан как «{ $text }», но последний камень попадает в лунку { $actual }.
record-wrong-store = Ход { $number } записан как «{ $text }», но в казане после него { $actual }.
record-wrong-move = Ход { $number } записан как «{ $text }», а это не подходит к партии.
record-illegal = Ход { $number } нарушает правила.
record-wrong-score = Ходы приводят к счёту { $reached }, а в записи стоит «{ $stated }». Проверьте ходы или уберите строку «Score:».
record-no-label = Строке «{ $text }» нужна метка с двоеточием, например «North:».
record-bad-tag = «{ $text }» — не тег. Тег выглядит так: [White "Aida"].
record-bad-value = Не удалось прочитать поле «{ $label }» в записи: там стоит «{ $text }».
record-conflict = У поля «{ $label }» в записи два значения: «{ $one }» и «{ $other }».
record-missing-tag = В записи не хватает тега «{ $label }».
record-bad-tag-value = Не удалось прочитать тег «{ $label }» в записи: { $cause }
record-bad-position = Не удалось прочитать позицию: { $cause }
record-unmatched = После хода { $number } у знака «{ $text }» нет пары.
record-too-deep =
    В записи больше { $most ->
        [one] { $most } варианта, вложенного
        [few] { $most } вариантов, вложенных
        [many] { $most } вариантов, вложенных
       *[other] { $most } вариантов, вложенных
    } один в другой.
record-too-many-moves =
    В партии больше { $most ->
        [one] { $most } хода
        [few] { $most } ходов
        [many] { $most } ходов
       *[other] { $most } ходов
    }.
record-too-many-tags =
    В партии больше { $most ->
        [one] { $most } тега
        [few] { $most } тегов
        [many] { $most } тегов
       *[other] { $most } тегов
    }.
record-too-many-games =
    В сборнике может быть не больше { $most ->
        [one] { $most } партии
        [few] { $most } партий
        [many] { $most } партий
       *[other] { $most } партий
    }.
record-wrong-gain = Ход { $number } записан как «{ $text }», но приносит { $actual }.
record-out-of-turn = Ход { $number } записан как «{ $text }», но это лунка другого игрока.
record-out-of-step = Нумерация сбивается на «{ $text }»: ход пропущен или записан дважды.
record-cut-short = Похоже, запись неполная: она обрывается после хода { $number }.
record-played-on =
    По нашим правилам партия окончена после хода { $number }. В записи есть ещё { $more ->
        [one] { $more } ход
        [few] { $more } хода
        [many] { $more } ходов
       *[other] { $more } хода
    }, и результат взят из неё.
record-other-result = Результат взят из записи, хотя на доске он другой.
entry-number = № { $number }
entry-round = Тур { $round }
record-open-comment = В комментарии после хода { $number } есть ходы: возможно, пропущена закрывающая скобка.
