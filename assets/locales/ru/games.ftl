games-more = Другие игры
first-game = kalah
kalah-name = Калах
kalah-about = Самая известная манкала
mangala-name = Мангала
mangala-about = Турецкая игра: сделайте лунку чётной и заберите камни
mangala-claim = крепость
oware-name = Овари
oware-about = Игра Западной Африки: забирайте двойки и тройки
oware-origin =
    Западная Африка
    Также авале, айо, вари
toguz-name = Тогуз коргоол
toguz-about = Тогызкумалак, игра Центральной Азии: по девять лунок
toguz-origin =
    Центральная Азия
    Также тогызкумалак
toguz-claim = туздык
avalanche-name = Лавина
avalanche-about = Берите и раскладывайте дальше, до пустой лунки
avalanche-origin = Современный вариант калаха
congkak-name = Чонгкак
congkak-about = Лодка Юго-Восточной Азии: всё дальше по часовой стрелке
congkak-origin =
    Юго-Восточная Азия
    Также конгклак, дакон, сунгка
pallanguzhi-name = Паллангужи
pallanguzhi-about = Тамильская игра: ход идёт со следующей лунки, берите четвёрки
pallanguzhi-origin =
    Тамилнад
    Также палланкули
bohnenspiel-name = Боненшпиль
bohnenspiel-about = Немецкая игра в бобы: берите двойки, четвёрки и шестёрки
bohnenspiel-origin =
    Германия и Балтия
    Также «игра в бобы»
bestemshe-name = Бестемше
bestemshe-about = Первый шаг казахских детей к тогызкумалаку
bestemshe-origin =
    Казахстан
    Малый тогызкумалак
house-rule-seeds = Камней в лунке
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Последний камень в своей пустой лунке
choice-capture = Захват, если напротив камни
choice-empty-capture = Захват всегда
choice-no-capture = Без захватов
house-rule-leftovers = Кому остаток камней в конце
choice-leftovers-owner = Хозяину ряда
choice-leftovers-emptier = Тому, чей ряд пуст
house-rule-kale = В чужой лунке с последним камнем стало три
choice-no-kale = Ничего не происходит
choice-kale = Лунка — ваша крепость
in-force-seeds-3 = По 3 камня
in-force-seeds-4 = По 4 камня
in-force-seeds-5 = По 5 камней
in-force-seeds-6 = По 6 камней
in-force-empty-capture = Захват всегда
in-force-no-capture = Без захватов
in-force-leftovers-emptier = Остаток тому, чей ряд пуст
in-force-kale = С крепостью
