# Model-made, and not checked by a native speaker.

opponent-title = С кем играть
opponent-friend = Друг
opponent-easy = Легко
opponent-medium = Средне
opponent-hard = Трудно
opponent-level = Уровень{ "\u00A0" }{ $level }
opponent-online = Онлайн
opponent-question = Сменить соперника на «{ $opponent }»?
opponent-practise = Доиграть для тренировки
opponent-friend-about = На одном устройстве
app-name = Манкала
welcome = С чего начнём?
welcome-learn = Научиться играть
welcome-learn-about = Несколько коротких уроков на доске
welcome-computer = Играть с компьютером
welcome-computer-about = { $name } играет вполсилы
welcome-friend = Играть с другом
welcome-friend-about = По очереди на этом устройстве
menu = Меню
back = Назад
close = Закрыть
replay = Повтор последнего хода
menu-continue = Продолжить
menu-board = Назад к доске
menu-analysis = Анализ
share = { $part } из { $whole }
menu-learn = Учиться
about = Манкала { $version }. Без рекламы, учётных записей и слежки. Шрифт Nunito, лицензия SIL Open Font License.
new-game = Новая партия
new-game-question = Начать новую партию?
new-game-keeps-game = Эта партия не окончена. Она подождёт вас в библиотеке.
new-game-keeps-match = Этот матч не окончен. Он подождёт вас в библиотеке, счёт сохранится.
new-game-leaves = Неоконченная партия подождёт в библиотеке.
new-game-keeps-nothing = Вы ещё не сделали хода, поэтому эта партия не сохранится.
new-game-yes = Начать новую
new-game-no = Играть дальше
new-game-back-to-match = Вернуться к матчу
players = Игроки
players-setting = Ваше имя и портрет, а также другие игроки на этом устройстве
players-question = Кто играет?
players-about = У каждого игрока свои лестница, рейтинг, задачи и награды.
players-add = Новый игрок
players-name = Имя
players-name-taken = Это имя уже есть у другого игрока.
players-face = Портрет
players-face-number = Портрет { $number }
players-friend = Ваш друг
players-someone-else = Кто-то другой
players-remove = Удалить игрока
players-remove-question = Удалить игрока «{ $name }»?
players-remove-about = Партии этого игрока останутся в библиотеке под его именем. Здесь же его можно вернуть со всеми успехами.
players-remove-yes = Удалить
players-remove-no = Оставить игрока
players-removed = Удалённые игроки
player-number = Игрок { $number }
running-score = Победы: { $one } { $near } – { $other } { $far }
running-score-brief = Всего { $near } – { $far }
progress = Успехи
helped = С подсказкой или отменой
ladder = Лестница
ladder-about = Нажмите на зверя, чтобы сыграть с ним. Одна звезда — за победу, две — за победу без подсказок и отмен, три — за три такие победы.
ladder-stars = { $name }, звёзд: { $stars } из 3
rating = Ваш рейтинг
rating-none = Он появится после { $least } партий со зверями без подсказок и отмен. Пока сыграно: { $games }.
rating-estimate = Примерно { $rating }
rating-about =
    Оценка по { $games ->
        [one] { $games } партии
        [few] { $games } партиям
        [many] { $games } партиям
       *[other] { $games } партии
    } с компьютером без подсказок и отмены ходов.
progress-puzzles = Решено { $solved } из { $count }
progress-hinted = Из них с подсказкой: { $puzzles }
streak =
    { $days ->
        [0] Начните серию дней
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
earned-wood = Дерево
earned-stones = Камни
earned-hidden = Они появятся, если выключить контрастную доску в настройках.
earn-wins =
    { $number ->
        [1] Обыграйте любого зверька
        [one] Выиграйте { $number } партию
        [few] Выиграйте { $number } партии
        [many] Выиграйте { $number } партий
       *[other] Выиграйте { $number } партии
    }
earn-level = Пройдите уровень { $number } без подсказок и отмены
earn-games =
    Победите в { $number ->
        [one] { $number } игре
        [few] { $number } разных играх
        [many] { $number } разных играх
       *[other] { $number } разных играх
    }
earn-puzzles =
    Решите { $number ->
        [one] { $number } задачу
        [few] { $number } задачи
        [many] { $number } задач
       *[other] { $number } задачи
    }
earn-streak =
    Решайте задачу дня { $number ->
        [one] { $number } день
        [few] { $number } дня
        [many] { $number } дней
       *[other] { $number } дня
    } подряд
earn-finished = Доиграйте { $number } партий
earn-chain = Ходов подряд: { $number }
earn-haul = Возьмите { $number } камней за один ход
earn-comeback = Победите, отставая на { $number } камней
earn-narrow-win = Победите всего на два камня
earn-draw = Сыграйте вничью
earn-friend = Сыграйте с другом на этом устройстве
earn-far-away = Сыграйте с тем, кто далеко
feats = Достижения
feat-done = Есть!
feat-not-yet = Пока нет
results-play = Сыграть партию
results-helped =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    } с подсказкой или отменой
results = Результаты
results-none = Оконченных партий пока нет. Доиграйте одну до конца, и она появится здесь.
results-counts =
    { $wins ->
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
results-pair = { $name } и { $opponent }
results-pair-counts =
    { $name }: { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }, { $opponent }: { $losses ->
        [one] { $losses } победа
        [few] { $losses } победы
        [many] { $losses } побед
       *[other] { $losses } победы
    }{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
        [many] , { $draws } ничьих
       *[other] , { $draws } ничьи
    }
results-line =
    { $opponent }: { $wins ->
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
results-online =
    { $opponent }, онлайн: { $wins ->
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
results-friends =
    { $name } { $wins } – { $losses } { $opponent }{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
        [many] , { $draws } ничьих
       *[other] , { $draws } ничьи
    }
games-title = Выбрать игру
house-rules = Домашние правила
house-rules-none = Обычные правила
play = Играть
random-start = Случайное начало
random-start-about = Камни разложены наугад, но одинаково у обеих сторон
first-move = Кто начинает
first-near = Вы
first-far = Соперник
first-coin = Жребий
first-alternate = По очереди
first-is-yours = Эту игру можно выиграть, не отдавая хода, поэтому против компьютера начинаете вы.
match = Матч
match-single = Одна партия
match-best-of = Лучший из { $games }
match-sets =
    { $games ->
        [one] { $games } сет
        [few] { $games } сета
        [many] { $games } сетов
       *[other] { $games } сета
    }
clock = Часы
clock-none = Нет
clock-about = По { $minutes } мин каждому и ещё { $seconds } сек за каждый ход
settings = Настройки
sound = Звук
animals-talk = Звери разговаривают
haptics = Вибрация
haptics-about = Лёгкий отклик при захвате и победе
hint-and-undo = Подсказка и отмена
hint-and-undo-about = А если удерживать лунку, видно, куда лягут камни. Выключите для урока или серьёзной партии
tap-twice = Ход в два нажатия
tap-twice-about = Первое нажатие только выбирает лунку
face-to-face = Лицом к лицу
face-to-face-about = Поворачивает числа и сообщения к другу, который сидит напротив
speed = Скорость камней
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
names = Имена
name-yours = Ваше имя
name-friend = Имя друга
settings-playing = За доской
name-undrawable = На этом устройстве нет шрифта для некоторых букв, поэтому вместо них видны знаки вопроса. Имя сохранено так, как вы его ввели.
language = Язык
language-name = Русский
language-system = Как в системе
language-unchecked = Переводы сделала языковая модель, носители языка их не проверяли.
text-size = Размер текста
percent = { $percent }%
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
high-contrast = Контрастная доска
reduced-motion = Меньше анимации
save-damaged = Сохранённая партия повреждена, поэтому начата новая. Старый файл сохранён как { $file }.
save-newer = Партия сохранена в более новой версии Манкалы, поэтому начата новая. Файл сохранён как { $file }.
save-too-large = Сохранённая партия занимала больше 16 МБ, поэтому начата новая. Файл сохранён как { $file }.
save-restored = Сохранение не удалось открыть, поэтому открыта его последняя исправная копия. Старый файл сохранён как { $file }.
save-second-window = Манкала открыта в другом окне. Играть здесь можно, но эта партия не сохранится.
save-failed = Можно играть дальше, но сохранить партию не получается: { $cause }
library-damaged = Часть библиотеки повреждена, поэтому некоторых партий может не быть. Эта часть сохранена как { $file }.
library-newer = Часть библиотеки создана в более новой версии Манкалы, поэтому партий из неё не видно. Она сохранена как { $file }.
library-too-large = Часть библиотеки занимала больше 16 МБ, поэтому партий из неё не видно. Она сохранена как { $file }.
backup = Резервная копия
backup-about = Ваши партии, успехи и настройки в одном файле. Мест в онлайн-комнатах в нём нет, поэтому играть с ним от вашего имени нельзя. Загрузка копии только добавляет данные.
export = Сохранить копию
export-to-move = Перенести на новое устройство
export-to-move-about = Новому устройству нужны и ваши места в онлайн-комнатах. Любой, у кого есть такой файл, сможет играть от вашего имени, поэтому удалите его после загрузки.
export-too-large = Файл не сохранён: резервная копия вмещает не больше 256 МБ. Экспортируйте часть партий из библиотеки и удалите их.
import = Загрузить копию
import-done =
    { $games ->
        [0] Копия загружена. Все партии из неё здесь уже были.
        [one] Копия загружена, добавлена { $games } партия.
        [few] Копия загружена, добавлены { $games } партии.
        [many] Копия загружена, добавлено { $games } партий.
       *[other] Копия загружена, добавлено { $games } партии.
    }
import-not-one = Этот файл — не резервная копия Манкалы. Ничего не изменилось.
import-too-large = Этот файл больше 256 МБ, а резервная копия больше не бывает. Ничего не изменилось.
import-newer = Эта копия создана в более новой версии Манкалы. Ничего не изменилось.
import-damaged = Эта копия повреждена или обрывается в самом начале. Ничего не изменилось.
import-cut-off = Копия обрывается, поэтому партии после этого места пропущены.
import-games-damaged =
    { $games ->
        [one] Пропущена { $games } повреждённая партия.
        [few] Пропущены { $games } повреждённые партии.
        [many] Пропущено { $games } повреждённых партий.
       *[other] Пропущено { $games } повреждённой партии.
    }
import-rooms-left-out = Пропущены онлайн-партии или турниры: эта часть повреждена или на этом устройстве их слишком много.
import-partly-done =
    { $games ->
        [0] Остальное загружено, новых партий нет.
        [one] Остальное загружено, добавлена { $games } партия.
        [few] Остальное загружено, добавлены { $games } партии.
        [many] Остальное загружено, добавлено { $games } партий.
       *[other] Остальное загружено, добавлено { $games } партии.
    }
import-not-stored = Копию не удалось сохранить, поэтому всё добавленное из неё пропадёт, когда приложение закроется.
