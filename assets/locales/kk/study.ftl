review-title = Талдау
review-graph = Кім алда болды
review-previous = Алдыңғы жүріс
review-next = Келесі жүріс
review-play-on = Осы жерден ойнау
review-move =
    { $who ->
        [you] { $number }-жүріс: сіз { $pit }-отаудан жүрдіңіз
       *[other] { $number }-жүріс: { $name } { $pit }-отаудан жүрді
    }
review-best =
    { $basis ->
        [proven] Ең жақсы жүріс.
       *[estimated] Ең жақсы жүріс сияқты.
    }
review-close = { $pit }-отаудан жүргенмен шамалас.
review-better =
    { $fault ->
        [inaccuracy] Дәлсіздік.
        [blunder] Өрескел қате.
       *[mistake] Қате.
    } { $basis ->
        [proven] { $pit }-отау { $lost } құмалаққа тиімді еді.
       *[estimated] { $pit }-отау шамамен { $lost } құмалаққа тиімді сияқты.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Дәлелденген: мінсіз ойында { $margin } құмалақ артық алып жеңесіз.
               *[other] Дәлелденген: мінсіз ойында { $name } { $margin } құмалақ артық алып жеңеді.
            }
       *[estimated]
            { $who ->
                [you] Болжам: сіз шамамен { $margin } құмалақ алдасыз.
               *[other] Болжам: { $name } шамамен { $margin } құмалақ алда.
            }
    }
review-level =
    { $basis ->
        [proven] Дәлелденген: мінсіз ойын тең аяқталады.
       *[estimated] Болжам: екі жақ тең.
    }
review-costliest =
    { $who ->
        [you] Ең үлкен қателеріңіз
       *[other] Ең үлкен қателер
    }
review-working = Жүрістер тексерілуде: { $done } / { $count }…
review-flawless = Қате табылмады. Жарайсыз!
review-mistake =
    { $basis ->
        [proven] { $number }-жүріс: шығын { $lost }
       *[estimated] { $number }-жүріс: шығын шамамен { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] Сіз { $pit }-отаудан жүрдіңіз. { $best }-отау тиімді еді.
       *[other] { $name } { $pit }-отаудан жүрді. { $best }-отау тиімді еді.
    }
review-start = Ойын басы
review-try = Байқап көру үшін отауды түртіңіз.
review-tried =
    { $who ->
        [you] { $number }-жүріс: { $pit }-отаудан жүрсеңіз
       *[other] { $number }-жүріс: { $name } { $pit }-отаудан жүрсе
    }
review-line = Үздік тармақ: { $line }
review-line-so-far = Әзірге үздігі: { $line }
review-percent = { $percent }%
review-accuracy =
    { $who ->
        [you] Дәлдігіңіз
       *[other] Дәлдік: { $name }
    }
review-more = Тағы
review-done = Дайын
review-engine = Талдағыш
review-engine-off = Қателерді табу үшін талдағышты қосыңыз.
review-flip = Тақтаны бұру
review-edit = Түсініктеме не өңдеу
review-comment = Түсініктеме
review-mark = Белгі
review-promote = Тармақты көтеру
review-make-main = Негізгі тармақ ету
review-delete = Осы жерден бастап жою
review-undelete = Жойылған жүрістерді қайтару
review-learn = Қатемен жұмыс
review-share = Көшіру, қою не сақтау
review-keep = Мұрағатқа сақтау
review-unkept = Бұл әлі мұрағатқа сақталмаған. Түсініктемелеріңіз нобай ретінде сақталады.
review-withheld = Кеңес пен қайтару өшірулі, сондықтан талдағыш осы ойынның аяқталуын күтеді.
review-keys = Пернелер
keys-moving =
    Солға, Оңға, Home, End: жүрістерді қарау
    Жоғары, Төмен: басқа тармаққа өту
    1–9: отауды байқап көру
    Ctrl+C, Ctrl+V: позицияны көшіру не қою
keys-best = Ең жақсы жүрісті жасау
keys-next-mistake = Келесі қатеге өту

drill-title = Қате { $number } / { $count }
drill-task =
    { $who ->
        [you] { $number }-жүрісте сіз { $pit }-отаудан жүрдіңіз. Жақсырақ жүріс табыңыз.
       *[other] { $number }-жүрісте { $name } { $pit }-отаудан жүрді. Жақсырақ жүріс табыңыз.
    }
drill-done =
    { $basis ->
        [proven] Дұрыс! Бұл { $pit }-отауға қарағанда { $lost } құмалаққа тиімді.
       *[estimated] Дұрыс! Бұл { $pit }-отауға қарағанда шамамен { $lost } құмалаққа тиімді сияқты.
    }
drill-missed = Бұдан жақсырақ жүріс бар.

played-next = Жинақтағы келесі жүрістер
played-next-none = Жинақта осы жерден жалғасатын ойын жоқ.
played-next-about =
    { $who ->
        [you] Ойын саны, сосын сіздің жақтың жеңісі, тең ойыны және жеңілісі.
       *[other] Ойын саны, сосын { $name } ойнайтын жақтың жеңісі, тең ойыны және жеңілісі.
    }
played-next-row =
    { $text }: { $games ->
        [one] 1 ойын
       *[other] { $games } ойын
    }, { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс

play-on-side = Кім үшін ойнайсыз
play-on-level = Компьютер деңгейі
play-on-weaker = Әлсіздеу
play-on-stronger = Күштірек
play-on-computer = Компьютермен ойнау
play-on-friend = Доспен ойнау
play-on-about = Бұл — жаттығу, нәтижелерге қосылмайды.

share-position = Позицияны көшіру
share-link = Сілтемені көшіру
share-record = Жазбаны көшіру
share-copied = Көшірілді
share-file = Файлға сақтау
share-file-as = { $format } түрінде сақтау
share-paste = Позицияны не ойынды қою
link-bad = Бұл сілтеме ашылмады: { $cause }

set-up = Позиция құру
set-up-analyse = Талдау
set-up-turn = Кім жүреді
set-up-claimed = Бұл отау — { $claim }
set-up-clear = Тақтаны босату
set-up-start = Бастапқы позиция
set-up-from-board = Талдаудағы позицияны алу
set-up-game = Ойын
set-up-total =
    { $stones ->
        [one] Тақтада 1 құмалақ бар.
       *[other] Тақтада { $stones } құмалақ бар.
    }
set-up-impossible = Әзірге мүмкін емес: { $cause }
set-up-over = Бұл позицияда ойын бітіп тұр: бір қатар бос не бір қазанда жеңіске жететін құмалақ бар.

review-sharpening = Мұқият тексеріп жатыр…
review-show-better = Жақсырақ жүрісті көрсету
best-move = Үздік жүріс
best-move-about = Ағаш тақтадағы не басқа жердегі ойын үшін.
best-move-last = Соңғы позиция
analysis-about = Осы қолданбадағы ойынды талдау
row-where = Өз қатарыңыз қайда?
row-left = Сол жақта
row-near = Алдымда
row-right = Оң жақта
count-store = Жарық қазанда нешеу?
count-optional = Қаласаңыз, қазандарды енгізіңіз.
count-back = Алдыңғы отау
count-rows = Қатарды теру
count-rows-about = Әр қатарды { $order ->
    [sowing] 1-отаудан бастап
    [rightwards] солдан оңға қарай
    *[downwards] жоғарыдан төмен қарай
    } сандарды бос орынмен бөліп теріңіз. Соңына қазанын қосуға болады.
advice-banks = { $stones ->
    [0] Үздік жүрісіңіз
    *[other] Үздік жүрісіңіз: қазанға { $stones }
    }
advice-step = { $number }-қадам
advice-pit = { $pit }-отау
advice-play = Жүру
advice-ask = Қарсылас қалай жүрді?
advice-ask-about = Ол таратқан әр отауды түртіңіз.
advice-no-stores = Қазандарсыз кім алда екенін айту мүмкін емес.
count-pit = Жарық отауда нешеу? 12 үшін: 10+ және 2.
count-units = Енді соңғы цифр.
count-next = Келесі отауды енгізіңіз.
count-change = Өзгерту үшін түртіңіз.
count-unusual = Сандарды тексеріңіз: барлығы { $needed } емес, { $got }.
advice-my-turn = Менің кезегім
advice-played = Сіз таратқан отаулар: { $pits }
advice-looks-ahead = Жауап жүрістер ескерілген, сондықтан басқа жүріс бірден көбірек әкелуі мүмкін.
