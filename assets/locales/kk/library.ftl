library = Мұрағат
library-about = Үзілген және аяқталған ойындар
library-reading = Ойындарыңыз оқылуда…
library-count =
    { $games ->
        [0] Ойын қалмады.
        [one] 1 ойын. Жалғастыру не талдау үшін оны таңдаңыз.
       *[other] { $games } ойын. Жалғастыру не талдау үшін біреуін таңдаңыз.
    }
library-unfinished =
    { $moves ->
        [0] Басталмаған
        [one] 1 жүрістен кейін үзілді
       *[other] { $moves } жүрістен кейін үзілді
    }
date = { $day } { $month ->
        [1] қаң.
        [2] ақп.
        [3] нау.
        [4] сәу.
        [5] мам.
        [6] мау.
        [7] шіл.
        [8] там.
        [9] қыр.
        [10] қаз.
        [11] қар.
       *[12] жел.
    } { $year }
delete = Жою
library-empty = Бастаған әр ойыныңыз осында сақталады. Ойнап көріңіз не дайын жазбаны ашыңыз.
library-play = Ойнау
library-filter = Сүзгі мен экспорт
library-won = Жеңіс
library-lost = Жеңіліс
library-open = Аяқталмаған
library-export =
    { $games ->
        [one] 1 ойынды экспорттау
       *[other] { $games } ойынды экспорттау
    }
library-deleted = Ойын жойылды.
library-deleted-match = Матч жойылды.
library-no-room = Бұл мұрағатқа сыймайды. Оны файлға сақтаңыз.
library-delete-match = Матчты жою
library-drafts = Нобайларды көрсету
library-drafts-about =
    { $games ->
        [one] Сіз сақтамаған 1 талдау
       *[other] Сіз сақтамаған { $games } талдау
    }

filter-search = Есім бойынша іздеу
filter-game = Ойын
filter-all-games = Барлық ойын
filter-result = Нәтиже
filter-any-result = Барлық нәтиже
filter-drawn = Тең
filter-count = { $shown } / { $total } ойын
filter-none = Ойын табылмады. Азырақ әріп теріңіз немесе басқа ойынды не нәтижені таңдаңыз.
filter-clear = Бәрін көрсету
entry-more = Экспорт және басқасы
entry-export = Экспорт
entry-export-as = { $format } түрінде
entry-position = Талдау
entry-moves =
    { $moves ->
        [one] 1 жүріс
       *[other] { $moves } жүріс
    }

collection = Жинақ
collection-size =
    { $games ->
        [one] Сіз ашқан файлдан 1 ойын
       *[other] Сіз ашқан файлдан { $games } ойын
    }
collection-reading = Ойындар оқылуда…
collection-none = Ашық жинақ жоқ. Қарап шығу үшін ойындар жазылған файлды таңдаңыз.
collection-count =
    { $games ->
        [0] Бірде-бір ойын оқылмады. Файлды түзетіп, қайта ашыңыз.
        [one] 1 ойын. Өзіңіз сақтамасаңыз, ол мұрағатқа қосылмайды.
       *[other] { $games } ойын. Мұрағатқа тек өзіңіз сақтағандары қосылады.
    }
collection-filter = Сүзу және сақтау
collection-won = Бастаушы жеңді
collection-lost = Қостаушы жеңді
collection-open = Нәтижесіз
collection-keep = Сақтау
collection-keep-all =
    { $games ->
        [one] Осы ойынды сақтау
       *[other] Осы { $games } ойынды сақтау
    }
collection-too-many = Бәрін бірден сақтау үшін тізімде ең көбі { $games } ойын қалдырыңыз.
keep-failed = Сақтау мүмкін болмағандықтан, мұрағатқа ештеңе қосылмады.
merged-added =
    { $games ->
        [0] Мұрағатқа жаңа ойын қосылмады.
        [one] Мұрағатқа 1 ойын қосылды.
       *[other] Мұрағатқа { $games } ойын қосылды.
    }
merged-updated =
    { $games ->
        [one] 1 ойынға жаңа жүрістер не түсініктемелер қосылды.
       *[other] { $games } ойынға жаңа жүрістер не түсініктемелер қосылды.
    }
merged-known =
    { $games ->
        [one] 1 ойын бұрыннан бар.
       *[other] { $games } ойын бұрыннан бар.
    }
merged-differing =
    { $games ->
        [one] 1 ойын басқа жерде өзгеше жалғасқан, сондықтан екі нұсқасы да сақталды.
       *[other] { $games } ойын басқа жерде өзгеше жалғасқан, сондықтан әрқайсысының екі нұсқасы да сақталды.
    }
merged-too-long =
    { $games ->
        [one] 1 ойын тым ұзын, мұрағатқа сыймайды.
       *[other] { $games } ойын тым ұзын, мұрағатқа сыймайды.
    }
collection-close = Жинақты жабу
collection-faults =
    { $games ->
        [one] 1 ойын оқылмады
       *[other] { $games } ойын оқылмады
    }
collection-fault = { $number }-ойын: { $cause }
collection-more-faults = Тағы { $games } ойын.
encoding-wrong = Бұл файлдың кодтауы { $encoding } емес, сондықтан кейбір әріптер оқылмады. Қалай сақталғанын таңдаңыз:
encoding-chosen = Файл мына кодтаумен оқылды: { $encoding }. Есімдер қате көрінсе, басқасын таңдаңыз:
encoding-cyrillic = Кирилл
encoding-turkish = Түрік
encoding-western = Батыс Еуропа
encoding-central = Орталық Еуропа
encoding-unicode = UTF-16

open-record = Жазбаны ашу
open-record-about = Жазба — бірнеше жол мәтінмен жазылған ойын. Оны ашып, жүрістерін қарап шығуға, үздік жүрістерді көруге не әрі қарай ойнауға болады. PlayOK, Aualé және PlayStrategy файлдары да, ішінде қанша ойын болса да, ашылады.
record-title = Осы ойынның жазбасы
record-copy = Көшіру
record-copied = Көшірілді
not-copied = Көшірілмеді: алмасу буфері қабылдамады.
record-save = Файлға сақтау
record-paste = Жазбаны қою
record-choose = Файл таңдау
record-saved = Сақталды: { $path }
record-failed = Орындалмады: { $cause }
record-not-one = Бұл ойын жазбасы емес. Жазбада «Rules:» және «Moves:» жолдары болады.
record-too-large = Бұл тым үлкен: жазбалар файлы ең көбі 50 МБ болады.
record-newer = Бұл жазбаға Mancala қолданбасының жаңарақ нұсқасы керек.
record-unknown-line = Жазбада «{ $label }:» деген жол болмайды.
record-repeated = «{ $label }:» екі рет кездеседі. Жазбаларды бір-бірден ашыңыз.
record-missing = Жазбада «{ $label }:» жолы жоқ.
record-bad-rules = Жазбаның «Rules:» жолы оқылмады: { $cause }
record-bad-start = Жазбаның «Start:» жолы оқылмады: { $cause }
rules-unknown-game = «{ $text }» деген ойын жоқ.
rules-unknown-choice = бұл ойында «{ $text }» деген үй ережесі жоқ.
rules-conflict = «{ $one }» және «{ $other }» бірге қолданылмайды.
start-shape = ол мынадай болуы керек: «{ $example }».
start-row = қатарда { $got } емес, { $needed } отау болуы керек.
start-count = «{ $text }» — құмалақ саны емес.
start-too-many = мұнша құмалақ тақтаға сыймайды.
start-total = бұл ойынға { $got } емес, { $needed } құмалақ керек.
start-claim = мұнда { $pit }-отау екінші ойыншыға тиесілі бола алмайды.
start-turn = жүретін ойыншы «{ $text }» емес, «S» не «N» деп жазылады.
start-unswept = «-» ойын аяқталғанын білдіреді, бірақ отауларда әлі құмалақ бар.
record-not-a-move = { $number }-жүріс «{ $text }» деп жазылған, бұл отау нөмірі емес.
record-empty-pit = { $number }-жүрісті жүру мүмкін емес: { $pit }-отау бос.
record-no-such-pit = { $number }-жүрісті жүру мүмкін емес: { $pit }-отау жоқ.
record-game-over = { $number }-жүрісті жүру мүмкін емес: ойын аяқталып қойған.
record-wrong-landing = { $number }-жүріс «{ $text }» деп жазылған, бірақ соңғы құмалақ { $actual }-отауға түседі.
record-wrong-store = { $number }-жүріс «{ $text }» деп жазылған, бірақ одан кейін қазанда { $actual } құмалақ болады.
record-wrong-move = { $number }-жүріс «{ $text }» деп жазылған, бұл ойынға сәйкес келмейді.
record-illegal = { $number }-жүріс ережеге қайшы.
record-wrong-score = Жүрістер бойынша есеп { $reached }, ал жазбада «{ $stated }» делінген. Жүрістерді тексеріңіз не «Score:» жолын алып тастаңыз.
record-no-label = «{ $text }» жолына қос нүктелі атау керек, мысалы «North:».
record-bad-tag = «{ $text }» — тег емес. Тег мынадай болады: [White "Aida"].
record-bad-value = Жазбадағы «{ $label }» оқылмады: онда «{ $text }» делінген.
record-conflict = Жазбада «{ $label }» екі түрлі берілген: «{ $one }» және «{ $other }».
record-missing-tag = Жазбада «{ $label }» тегі жоқ.
record-bad-tag-value = Жазбаның «{ $label }» тегі оқылмады: { $cause }
record-bad-position = Бұл позиция оқылмады: { $cause }
record-unmatched = { $number }-жүрістен кейінгі «{ $text }» таңбасының сыңары жоқ.
record-too-deep = Жазбада бірінің ішіне бірі кірген тармақ тым көп: шегі — { $most }.
record-too-many-moves = Ойында жүріс тым көп: шегі — { $most }.
record-too-many-tags = Ойында тег тым көп: шегі — { $most }.
record-too-many-games = Жинаққа ең көбі { $most } ойын сыяды.
record-wrong-gain = { $number }-жүріс «{ $text }» деп жазылған, бірақ ол { $actual } құмалақ әкеледі.
record-out-of-turn = { $number }-жүріс «{ $text }» деп жазылған, бірақ ол отау екінші ойыншынікі.
record-out-of-step = «{ $text }» тұсында нөмірлеу бұзылған: бір жүріс түсіп қалған не екі рет жазылған.
record-cut-short = Жазба толық емес сияқты: ол { $number }-жүрістен кейін үзіледі.
record-played-on =
    Біздің ереже бойынша ойын { $number }-жүрістен кейін аяқталады. Жазбада { $more ->
        [one] тағы 1 жүріс
       *[other] тағы { $more } жүріс
    } бар, ондағы нәтиже сақталды.
record-other-result = Тақтадағы нәтиже басқа болса да, жазбадағы нәтиже сақталды.
entry-number = № { $number }
entry-round = Тур { $round }
record-open-comment = { $number }-жүрістен кейінгі түсініктемеде жүрістер бар: жабатын жақшасы жоқ болуы мүмкін.
