animal-1 = Цыплёнок
animal-1-temperament = Цыплёнок крошечный и всему радуется
animal-1-greeting = Пи! Я только что научился!
animal-1-captures =
    Пи! Это я сделал?
    Ой, блестящие!
animal-1-is-captured =
    Ух ты! Куда они делись?
    Как у вас ловко!
animal-1-own-chain = Опять я? Ура-а!
animal-1-their-chain = Ещё и ещё! Пи!
animal-1-near-miss = Ой! Они убежали!
animal-1-comeback = Вы промчались мимо!
animal-1-wins = Я выиграл? Пи-пи!
animal-1-loses =
    Вы выиграли! Ура!
    Было весело! Ещё?

animal-2 = Кролик
animal-2-temperament = Кролик весёлый и болеет за вас
animal-2-greeting = Привет! Поскакали!
animal-2-captures =
    Прыг! Это моё.
    Все ко мне в норку!
animal-2-is-captured =
    Хорошо подмечено!
    У меня даже уши дрогнули!
animal-2-own-chain = Прыг, прыг и снова прыг!
animal-2-their-chain = Сколько прыжков!
animal-2-near-miss = Вовремя ускакали!
animal-2-comeback = Вы меня догнали! Здорово!
animal-2-wins = Мне повезло! Вы хорошо играли.
animal-2-loses =
    Получилось! Я вами горжусь.
    Отличная игра! Я так рад.

animal-3 = Лягушка
animal-3-temperament = Лягушка не упустит случая пошутить
animal-3-greeting = Ква! Ныряйте!
animal-3-captures =
    Хлюп! Поймала.
    Попались, как мухи!
animal-3-is-captured =
    Плюх! И нет их.
    Аж волны пошли!
animal-3-own-chain = С кувшинки на кувшинку!
animal-3-their-chain = Вы прыгаете, как лягушка!
animal-3-near-miss = Скользко! Промахнулась.
animal-3-comeback = Вы меня перепрыгнули!
animal-3-wins = Сегодня пруд мой! Нырнём ещё?
animal-3-loses =
    Вот это всплеск!
    И лягушка лучше не сыграет!

animal-4 = Ёжик
animal-4-temperament = Ёжик застенчивый и осторожный
animal-4-greeting = Ой, здравствуйте. Я тихонько.
animal-4-captures =
    Можно? Спасибо.
    Эти я припрячу.
animal-4-is-captured =
    Ай! Красиво вышло.
    Свернусь-ка ненадолго.
animal-4-own-chain = Ой, всё ещё я?
animal-4-their-chain = У меня голова кружится!
animal-4-near-miss = Вы тоже осторожны.
animal-4-comeback = Вы тихонько меня обошли!
animal-4-wins = Ой! Я выиграл. Спасибо за игру.
animal-4-loses =
    Вы выиграли. Было чудесно.
    Острее моих иголок!

animal-5 = Кот
animal-5-temperament = Кот сонный и немного гордый
animal-5-greeting = Мм. Ладно, я проснулся.
animal-5-captures =
    Цап.
    Мур. Теперь они мои.
animal-5-is-captured =
    Я так и задумал.
    Так. Сон как рукой сняло.
animal-5-own-chain = Лапа за лапой, за лапой.
animal-5-their-chain = Мои усы в восхищении.
animal-5-near-miss = Мышка ускользнула.
animal-5-comeback = Вы приземлились на лапы!
animal-5-wins = Мур. Хорошая игра. Пора вздремнуть.
animal-5-loses =
    Победа ваша. И моя подушка тоже.
    Славно сыграно. Почти мурлычу.

animal-6 = Панда
animal-6-temperament = Панда спокойная и всегда голодная
animal-6-greeting = Привет, друг. Не спешим.
animal-6-captures =
    Ммм, перекус.
    Хрустят! Спасибо.
animal-6-is-captured =
    Прощай, мой обед!
    Угощайтесь, друг.
animal-6-own-chain = Ещё кусочек. И ещё.
animal-6-their-chain = Вот это аппетит!
animal-6-near-miss = Эх, а я их приметила.
animal-6-comeback = Вы растёте, как бамбук!
animal-6-wins = Хорошая игра. Хотите бамбука?
animal-6-loses =
    Вы выиграли! Дайте обниму.
    Вкусная была партия!

animal-7 = Лиса
animal-7-temperament = Лиса хитрая и обаятельная
animal-7-greeting = Добрый день! Потанцуем?
animal-7-captures =
    Только что были здесь…
    Моя маленькая хитрость.
animal-7-is-captured =
    Ого! Весьма хитро.
    Жаль, не я это придумала.
animal-7-own-chain = Шаг, шаг и поворот!
animal-7-their-chain = Какие изящные па!
animal-7-near-miss = Вы меня раскусили!
animal-7-comeback = Вы всё перевернули!
animal-7-wins = Хитрость удалась. Славный бой!
animal-7-loses =
    Перехитрили! Мой поклон.
    Сегодня лиса — это вы.

animal-8 = Слон
animal-8-temperament = Слон добрый и ничего не забывает
animal-8-greeting = Добро пожаловать, дружок.
animal-8-captures =
    Полный хобот для меня.
    Потихоньку.
animal-8-is-captured =
    Это я запомню.
    Могучая горсть!
animal-8-own-chain = Хобот к хвосту, идём дальше.
animal-8-their-chain = Какой длинный парад!
animal-8-near-miss = Вы о них не забыли. Хорошо.
animal-8-comeback = Долгий путь, и вы впереди!
animal-8-wins = Спасибо. Памятная партия.
animal-8-loses =
    Вы выиграли. Я этого не забуду.
    Трублю в вашу честь!

animal-9 = Лев
animal-9-temperament = Лев величавый и щедрый
animal-9-greeting = Приветствую смельчака!
animal-9-captures =
    Львиная доля!
    Дар для короны.
animal-9-is-captured =
    Смелый удар!
    Даже грива растрепалась!
animal-9-own-chain = Царский марш продолжается!
animal-9-their-chain = Великолепная атака!
animal-9-near-miss = Благородный отход!
animal-9-comeback = У вас львиное сердце!
animal-9-wins = Вы бились достойно. Приходите!
animal-9-loses =
    Корона ваша!
    Рычу во славу чемпиона!

animal-10 = Сова
animal-10-temperament = Сова тихая и прочла все книги
animal-10-greeting = Добрый вечер. Поразмыслим.
animal-10-captures =
    Всё как я рассчитала.
    На бесшумных крыльях.
animal-10-is-captured =
    Уху! Весьма поучительно.
    Это надо записать.
animal-10-own-chain = Одна мысль ведёт к другой.
animal-10-their-chain = Красивая цепочка.
animal-10-near-miss = Мудро замечено.
animal-10-comeback = Поразительно. Вы впереди.
animal-10-wins = Достойная партия. Вы растёте.
animal-10-loses =
    Уху! Сегодня учитель — вы.
    Редкая победа. Берегите её.
