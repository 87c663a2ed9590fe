tournament = Турнир
class = Класс
tournament-join = Войти в турнир
tournament-title = Название
school-form = Школьная мангала
school-form-about = Мангала из пяти сетов, как в турецких школах
tournament-new = Провести турнир
tournament-new-about = Для класса или клуба, онлайн или на настоящих досках
tournament-yours = Ваши турниры
tournament-open = Открыть турнир
venue = Где играем
venue-server = Онлайн
venue-server-about = До 256 игроков входят по коду, каждый со своего устройства.
venue-hosted = В этой сети Wi-Fi
venue-hosted-about = До 256 игроков входят по коду. Партии ведёт это приложение, поэтому не закрывайте его.
venue-boards = На настоящих досках
venue-boards-about = Имена и результаты вводите вы. Сервер не нужен.
system = Система
system-swiss = Швейцарская
system-swiss-about = Несколько туров, в которых встречаются игроки с близким числом очков. Подходит для большой группы.
system-all = Круговая
system-all-about = Каждый играет с каждым один раз. Подходит, если игроков примерно до десяти.
tournament-players =
    { $count ->
        [0] Ждём игроков
        [one] Пока { $count } игрок
        [few] Пока { $count } игрока
        [many] Пока { $count } игроков
       *[other] Пока { $count } игрока
    }
tournament-entered = { $name }, вы в турнире. Ждите здесь первого тура.
tournament-waiting = Подождите здесь, { $name }. Организатор вас впустит.
tournament-next-round = Вы играете со следующего тура
tournament-you-sit-out = Вы пропускаете следующий тур
tournament-not-counted = Организатор отменил ваш матч
tournament-your-rest = В этом туре вы отдыхаете
tournament-your-place = Ваше место: { $place }
tournament-in-play =
    { $boards ->
        [0] Тур окончен
        [one] Игра идёт на { $boards } доске
        [few] Игра идёт на { $boards } досках
        [many] Игра идёт на { $boards } досках
       *[other] Игра идёт на { $boards } досках
    }
tournament-your-bye = В этом туре вы отдыхаете и получаете очко
tournament-removed = Вы больше не участвуете в этом турнире
tournament-won =
    { $count ->
        [1] { $names } выигрывает турнир
        [2] { $names } делят первое место
        [3] { $names } делят первое место
        [one] Первое место делит { $count } игрок
        [few] Первое место делят { $count } игрока
        [many] Первое место делят { $count } игроков
       *[other] Первое место делят { $count } игрока
    }
tournament-called-off = Турнир отменён
tournament-finished = Завершён
tournament-round = Тур { $round } из { $rounds }
tournament-earlier = Предыдущий тур
tournament-later = Следующий тур
tournament-playing = Идёт игра
tournament-live = Идёт игра: пока { $score }
tournament-resting = Отдых: { $names }
tournament-ruled = Результат внёс организатор
tournament-forfeited = { $name }: техническое поражение
tournament-byes = Отдых и очко: { $names }
tournament-your-board = К своей доске
tournament-keep-open = Партии ведёт это приложение, поэтому не закрывайте его.
tournament-awaited = { $name } может снова войти по этому коду под тем же именем.
tournament-start = Начать тур { $round }
tournament-board = Доска { $board }
tournament-starts = Начинает { $name }, соперник — { $other }.
tournament-drawn = Ничья
tournament-unplayed = Оба не играли
tournament-by-forfeit = { $name }: техническая победа
tournament-set-score = Счёт по сетам
tournament-not-played = Без игры
tournament-open-boards = На этих досках ещё нет результата: { $boards }
tournament-open-boards-about = Если завершить сейчас, они никому не засчитаются.
tournament-too-few = Для тура нужны два игрока.
tournament-no-pairing = Нельзя составить ещё один тур без повторной встречи.
tournament-no-name = Игроку нужно имя.
tournament-refused = Это уже невозможно из-за того, что произошло позже.
tournament-no-room = Наибольшее число игроков в турнире: { $most }.
tournament-add = Добавить игрока
tournament-add-about = Опоздавший играет со следующего тура.
tournament-asks = { $name } хочет войти
tournament-admit = Впустить
tournament-turn-away = Отказать
tournament-rename = Переименовать
tournament-sit-out = Пропустить следующий тур
tournament-sitting-out = Пропуск следующего тура: { $names }
tournament-bring-back = Вернуть в турнир
tournament-vacate = Вернуть место
tournament-vacate-about = Если вернуть место, игрок сможет снова войти с другого устройства и сохранит свои очки.
tournament-remove = Исключить игрока
tournament-remove-question = Исключить: { $name }?
tournament-remove-about = Игрок проигрывает начатый матч и больше не играет. Его можно вернуть.
tournament-undo-about = Нажмите на шаг, который нужно отменить. Последний стоит первым.
tournament-undo-round = Отменить тур
tournament-undo-round-question = Отменить этот тур?
tournament-undo-round-about = Его пары, результаты и начатые партии пропадут.
tournament-print = Сохранить страницу для печати
tournament-export = Экспорт в CSV
tournament-finish = Завершить турнир
tournament-finish-question = Завершить турнир?
tournament-finish-about = Туров больше не будет. Исправить результат по-прежнему можно.
tournament-close = Закрыть насовсем
tournament-close-question = Закрыть этот турнир?
tournament-close-about = Он закончится для всех, и вернуться будет нельзя. Если результаты нужны, сначала экспортируйте их.
tournament-leave = Уйти с турнира
tournament-leave-question = Уйти с этого турнира?
tournament-leave-about = Вернуться будет нельзя, а начатый матч будет проигран. Чтобы сделать перерыв, просто нажмите «Назад» или закройте приложение.
online-bad-name = Как вас зовут?
online-bad-name-about = Для турнира нужно имя, которого нет у других участников. Чтобы вернуться на своё место, введите прежнее имя.
online-who = { players-question }
online-who-about = Выберите или введите имя, под которым вы играете в турнире.
online-vacated = Это место теперь для другого устройства
online-vacated-about = Его вернул организатор. Чтобы играть здесь, войдите по коду турнира под тем же именем.
online-closed = Вход в турнир закрыт
online-closed-about = В нём нет мест, или он уже завершён.
class-names = Имена
class-names-how = Пишите имена через запятую или вставьте список, по одному имени в строке.
class-add = Добавить
class-paste = Вставить список
class-name-taken =
    { $others ->
        [0] { $name } уже есть в списке. Добавьте первую букву фамилии, чтобы различать игроков.
        [one] { $name } уже есть в списке. Не удалось добавить и ещё { $others } имя.
        [few] { $name } уже есть в списке. Не удалось добавить и ещё { $others } имени.
        [many] { $name } уже есть в списке. Не удалось добавить и ещё { $others } имён.
       *[other] { $name } уже есть в списке. Не удалось добавить и ещё { $others } имени.
    }
class-full =
    В турнире может быть не больше { $most ->
        [one] { $most } игрока
        [few] { $most } игроков
        [many] { $most } игроков
       *[other] { $most } игроков
    }, поэтому { $name } и все, кто дальше, в список не вошли.
class-too-many =
    На этом устройстве хранится не больше { $most ->
        [one] { $most } турнира
        [few] { $most } турниров
        [many] { $most } турниров
       *[other] { $most } турниров
    }. Сначала удалите один из старых.
class-boards-how = Начинает тот, кто указан первым. Нажмите на доску, чтобы ввести результат.
class-delete = Удалить турнир
class-delete-question = Удалить этот турнир?
class-delete-about = Восстановить его будет нельзя. Если результаты нужны, сначала экспортируйте их.
table-standings = Таблица
table-players = Игроки
table-place = Место
table-place-brief = #
table-name = Имя
table-name-brief = Имя
table-points = Очки
table-points-brief = Очк
table-sets = Сеты
table-sets-brief = Сеты
table-buchholz = Бухгольц
table-buchholz-brief = Б
table-sonneborn = Зоннеборн-Бергер
table-sonneborn-brief = ЗБ
table-wins = Победы
table-wins-brief = П
table-note = Примечание
table-withdrawn = Выбывание
table-withdrawn-brief = выб.
table-forfeit = без игры
table-forfeit-brief = Т
table-forfeited = Есть техническое поражение
table-left-out = Игрок без места сыграл меньше половины матчей, и они никому не засчитаны.
table-key-sets = При равных очках прежде всего считаются выигранные сеты.
table-key = При равенстве очков решает Б — сумма очков соперников; затем ЗБ — очки побеждённых соперников и половина очков тех, с кем была ничья; затем победы.
table-key-unplayed = Пропуск тура или неявка считается партией с условным соперником, как в шахматах.
table-spoken =
    { $place }. { $name }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }, Бухгольц { $buchholz }, Зоннеборн-Бергер { $sonneborn }, { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }
decimal-mark = ,
print-pairings = Пары
print-starts = Начинает
print-opponent = Соперник
print-result = Результат
print-certificates = Грамоты
print-certificate = Грамота
print-place = Место { $place } из { $count }
print-organiser = Организатор
print-how = Отметьте нужное и распечатайте страницу из браузера. Грамоты появятся после завершения турнира.
