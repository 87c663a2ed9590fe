you = Сіз
computer = Компьютер
player-one = 1-ойыншы
player-two = 2-ойыншы
turn =
    { $who ->
        [you] Сіз жүресіз
       *[other] { $name } жүреді
    }
undo = Қайтару
hint = Кеңес
hint-thinking = Жақсы жүріс ізделуде…
hint-pit = { $pit }-отауды байқаңыз
hint-marked = Мына отауды көріңіз
hint-wins = Мінсіз ойында { $margin } құмалақ артық алып жеңеді
hint-draws = Мінсіз ойында тең аяқталады
hint-loses = Мінсіз ойында { $margin } құмалақ кем алып жеңіледі
tutorial-offer = Ойнап үйрену
replay-turn = Соңғы кезекті қайта көру
tap-again = Жүру үшін тағы түртіңіз

named-only-move = { $name } үшін жалғыз жүріс
named-relay = { $name } тарата беріп, қазанға { $stones } құмалақ салады
named-relay-to-store = { $name } қазанға { $stones } құмалақ салып, сонда тоқтайды
named-feeds = { $name } ереже бойынша бос қатарға құмалақ береді
reason-claims = Бұл жүріс { $claim } алады
reason-prevents-claim = Қарсыласқа { $claim } алғызбайды
named-prevents-claim = { $name } өз қатарынан { $claim } бермейді
named-extra-turn = Қазанда бітеді, { $name } тағы жүреді
named-extra-turn-then-capture = Қазанда бітеді, сосын { $name } { $stones } құмалақ ұтып алады
named-saves = { $name } { $stones } құмалағын құтқарады

wood-own = Ойынға сай
wood-maple = Үйеңкі
wood-walnut = Жаңғақ
wood-iroko = Ироко
wood-birch = Қайың
wood-teak = Тик
wood-cherry = Шие
wood-olive = Зәйтүн
wood-ebony = Эбен
wood-mahogany = Қызыл ағаш
wood-jackwood = Джекфрут
wood-oak = Емен
wood-painted = Көгілдір
stones-own = Ойынға сай
stones-glass = Шыны
stones-pebbles = Малтатас
stones-nickernuts = Дәндер
stones-bone = Сүйек
stones-cowries = Жыланбас
stones-amber = Кәріптас
stones-jade = Нефрит
stones-pearls = Інжу
stones-quartz = Кварц
stones-tamarind = Тамаринд дәні
stones-beans = Бұршақ
stones-knucklebones = Асық

caption-extra-turn =
    { $who ->
        [you] Соңғысы қазанға түсті: тағы жүріңіз
       *[other] Соңғысы қазанға түсті: { $name } тағы жүреді
    }
caption-empty-pit =
    { $who ->
        [you] Соңғысы бос отауда: { $stones } құмалақ аласыз
       *[other] Соңғысы бос отауда: { $name } { $stones } құмалақ алады
    }
caption-even-pit =
    { $who ->
        [you] Отау жұп болды: { $stones } құмалақ аласыз
       *[other] Отау жұп болды: { $name } { $stones } құмалақ алады
    }
caption-two-or-three =
    { $who ->
        [you] Екеу не үшеу болды: { $stones } құмалақ аласыз
       *[other] Екеу не үшеу болды: { $name } { $stones } құмалақ алады
    }
caption-two-four-or-six =
    { $who ->
        [you] Отауда 2, 4 не 6 болды: { $stones } құмалақ аласыз
       *[other] Отауда 2, 4 не 6 болды: { $name } { $stones } құмалақ алады
    }
caption-past-empty-pit =
    { $who ->
        [you] Келесі отау бос: арғы { $stones } құмалақты аласыз
       *[other] Келесі отау бос: { $name } арғы { $stones } құмалақты алады
    }
caption-four =
    { $who ->
        [you] Қатарыңызда төртеу болды: олар сіздікі
       *[other] { $name } өз қатарындағы төртеуді алады
    }
caption-claim =
    { $who ->
        [you] Отауда үшеу болды: { $claim } алдыңыз
       *[other] Отауда үшеу болды: { $name } { $claim } алды
    }
caption-claimed-pit =
    { $who ->
        [you] Сіз алған { $claim } { $stones } құмалақ әкелді
       *[other] { $name } алған { $claim } { $stones } құмалақ әкелді
    }
caption-lift-same = Соңғысы бос отауға түспеді: бәрін алып, тарата береміз
caption-lift-following = Қол босады: келесі отаудан алып, тарата береміз
caption-same-empty = Соңғысы бос отауға түсті: жүріс бітті
caption-following-empty = Келесі екі отау бос: жүріс бітті
caption-long-relay = Жүріс ұзақ. Өткізу үшін тақтаны түртіңіз
caption-cut-short = Бұл жүріс бітпеуі мүмкін, сондықтан осында тоқтайды
caption-pass =
    { $who ->
        [you] Құмалағыңыз жоқ: кезекті өткізесіз
       *[other] Құмалағы жоқ: { $name } кезекті өткізеді
    }
caption-spare = Бәрін алуға болмайды, сондықтан ештеңе алынбайды
caption-must-feed = Қарсы қатар бос: оған құмалақ беру керек
caption-repetition = Позиция қайталанды, сондықтан ойын бітті
caption-sweep-own =
    { $who ->
        [you] Қатарыңызда қалған { $stones } құмалақ сіздікі
       *[other] { $name } өз қатарында қалған { $stones } құмалақты алады
    }
caption-sweep-other =
    { $who ->
        [you] Бұрын тауыстыңыз: қалған { $stones } құмалақ сіздікі
       *[other] { $name } бұрын тауысып, қалған { $stones } құмалақты алады
    }

refused-empty = Бұл отау бос. Құмалағы барын таңдаңыз
refused-other-row = Бұл — қарсы қатар. Жиектелген отауды таңдаңыз
refused-store = Қазандағы құмалақ сонда қалады
refused-must-feed = Бұл жүріс бос қатарға жетпейді. Оған құмалақ беріңіз
refused-claimed = Бұл отау — қарсылас алған { $claim }
refused-no-pit = Ондай нөмірлі отау жоқ
refused-wait = Сәл күтіңіз: кезегіңіз әлі келген жоқ
refused-over = Бұл ойын аяқталды

game-over = Ойын аяқталды
wins =
    { $who ->
        [you] Сіз жеңдіңіз!
       *[other] { $name } жеңді
    }
draw = Тең ойын
wins-match =
    { $who ->
        [you] Матчта сіз жеңдіңіз!
       *[other] Матчта { $name } жеңді
    }
match-drawn = Матч тең аяқталды
match-standing = Ойын { $game } / { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Сіз берілдіңіз
       *[other] { $name } берілді
    }
ending-out-of-time =
    { $who ->
        [you] Уақытыңыз бітті
       *[other] { $name } уақытын тауысты
    }
ending-agreed = Келісіммен тоқтатылып, саналды
ending-drawn = Келісім бойынша
ended-by-majority = { $stones } — жартысынан көп, сондықтан ойын бітті
ended-by-empty-row = Бір қатар босап, қалғаны саналды
reward-wood = Жаңа ағаш: { $name }
reward-stones = Жаңа құмалақ: { $name }
reward-use = Қазір қолдану
reward-in-use = Қолданыста
spoken-clock = { $name }: { $time } қалды
circling = Құмалақтар құр айналып жүр
stop-and-count = Тоқтап, санау
lost-closely = Сәл-ақ жетпеді! Жақсы ойын
lost-kindly = Жақсы ойын. Әр ойын — бір сабақ
second-chance = Шешуші жүрісті көру
second-chance-looking = Шешуші жүріс ізделуде…
second-chance-none = Жеңіліс бір ғана жүрістен болған жоқ
ladder-up = Келесісі: { $name }
ladder-down = Оңайырағы: { $name }
next-against = Келесі қарсылас: { $opponent }
practice = Жаттығу
practice-match-waits = Матч күтіп тұр
rematch = Қарымта
next-game = Келесі ойын
review = Талдау

spoken-stones =
    { $stones ->
        [0] бос
        [one] 1 құмалақ
       *[other] { $stones } құмалақ
    }
spoken-pit =
    { $who ->
        [you] Сіздің { $pit }-отауыңыз, { spoken-stones }
       *[other] { $name }, { $pit }-отау, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Сіздің қазаныңыз, { spoken-stones }
       *[other] { $name } қазаны, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] сіз алған { $claim }
       *[other] { $name } алған { $claim }
    }
spoken-face = Қарсылас: { $name }, он деңгейдің ішінде { $level }-деңгей
spoken-set = { $game }-ойын: { $score }
spoken-landing = Соңғы құмалақ түсетін жер: { $place }
spoken-move =
    { $who ->
        [you] Сіз { $pit }-отаудан жүрдіңіз, { spoken-stones }. Сізде { $own }, қарсыласта { $other }.
       *[other] { $name } { $pit }-отаудан жүрді, { spoken-stones }. Өзінде { $own }, қарсыласында { $other }.
    }
computer-thinking = Ойланып жатыр…
