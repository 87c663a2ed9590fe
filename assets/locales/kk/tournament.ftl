tournament = Турнир
class = Сынып
tournament-join = Турнирге қосылу
tournament-title = Атауы
school-form = Мектеп мангаласы
school-form-about = Бес сеттік мангала, түрік мектебі үлгісінде
tournament-new = Турнир өткізу
tournament-new-about = Сыныпқа не үйірмеге: онлайн не ағаш тақтада
tournament-yours = Турнирлеріңіз
tournament-open = Турнирді ашу
venue = Қайда өтеді
venue-server = Онлайн
venue-server-about = 256 ойыншыға дейін кодпен қосылады, әркім өз құрылғысынан.
venue-hosted = Осы Wi-Fi-да
venue-hosted-about = 256 ойыншыға дейін кодпен қосылады. Ойындарды осы қолданба жүргізеді, оны жаппаңыз.
venue-boards = Ағаш тақтада
venue-boards-about = Есімдер мен нәтижелерді өзіңіз жазасыз. Сервер керек емес.
system = Жұптау
system-swiss = Швейцарлық
system-swiss-about = Бірнеше тур өтеді, ұпайы шамалас ойыншылар кездеседі. Үлкен топқа қолайлы.
system-all = Айналмалы
system-all-about = Әркім әркіммен бір рет кездеседі. Он шақты ойыншыға дейін қолайлы.

tournament-players =
    { $count ->
        [0] Ойыншыларды күтудеміз
        [one] Әзірге 1 ойыншы
       *[other] Әзірге { $count } ойыншы
    }
tournament-entered = { $name }, сіз тіркелдіңіз. Бірінші турды осында күтіңіз.
tournament-waiting = { $name }, осында күтіңіз. Ұйымдастырушы сізді қосады.
tournament-next-round = Келесі турдан бастап ойнайсыз
tournament-you-sit-out = Келесі турды өткізіп жібересіз
tournament-not-counted = Ұйымдастырушы матчыңызды есептен шығарды
tournament-your-rest = Бұл турда демаласыз
tournament-your-place = Сіздің орныңыз: { $place }
tournament-in-play =
    { $boards ->
        [0] Тур аяқталды
        [one] 1 тақтада ойын жүруде
       *[other] { $boards } тақтада ойын жүруде
    }
tournament-your-bye = Бұл турда демалып, бір ұпай аласыз
tournament-removed = Сіз енді бұл турнирге қатыспайсыз
tournament-won =
    { $count ->
        [one] Турнир жеңімпазы — { $names }
        [2] { $names } бірінші орынды бөлісті
        [3] { $names } бірінші орынды бөлісті
       *[other] { $count } ойыншы бірінші орынды бөлісті
    }
tournament-called-off = Турнир өтпейтін болды
tournament-finished = Аяқталды
tournament-round = Тур { $round } / { $rounds }
tournament-earlier = Алдыңғы тур
tournament-later = Келесі тур
tournament-playing = Ойын жүруде
tournament-live = Ойын жүруде: әзірге { $score }
tournament-resting = Демалады: { $names }
tournament-ruled = Нәтижені ұйымдастырушы белгіледі
tournament-forfeited = { $name } ойынсыз жеңілді
tournament-byes = Демалып, ұпай алады: { $names }
tournament-your-board = Өз тақтаңызға өту
tournament-keep-open = Ойындарды осы қолданба жүргізеді, оны жаппаңыз.
tournament-awaited = { $name } енді осы кодпен, сол есіммен қайта қосыла алады.

tournament-start = { $round }-турды бастау
tournament-board = { $board }-тақта
tournament-starts = Бастаушы — { $name }, қостаушы — { $other }.
tournament-drawn = Тең ойын
tournament-unplayed = Екеуі де ойнамады
tournament-by-forfeit = { $name } ойынсыз жеңді
tournament-set-score = Сет есебі
tournament-not-played = Ойналмады
tournament-open-boards = Мына тақталарда әлі нәтиже жоқ: { $boards }
tournament-open-boards-about = Қазір аяқтасаңыз, олар ешкімге есептелмейді.
tournament-too-few = Турға екі ойыншы керек.
tournament-no-pairing = Екі ойыншыны қайта кездестірмей, жаңа тур құру мүмкін емес.
tournament-no-name = Ойыншының есімі болуы керек.
tournament-refused = Одан кейін болған өзгеріске байланысты мұны істеу мүмкін емес.
tournament-no-room = Турнирде ең көбі { $most } ойыншы болады.
tournament-add = Ойыншы қосу
tournament-add-about = Кешігіп келген ойыншы келесі турдан бастап ойнайды.
tournament-asks = { $name } қосылғысы келеді
tournament-admit = Қабылдау
tournament-turn-away = Қабылдамау
tournament-rename = Атын өзгерту
tournament-sit-out = Келесі турды өткізіп жіберу
tournament-sitting-out = Келесі турды өткізіп жібереді: { $names }
tournament-bring-back = Қайта қосу
tournament-vacate = Орнын қайтару
tournament-vacate-about = Орнын қайтарсаңыз, бұл ойыншы ұпайын сақтап, басқа құрылғыдан қайта қосыла алады.
tournament-remove = Ойыншыны шығару
tournament-remove-question = { $name } шығарылсын ба?
tournament-remove-about = Ол жүріп жатқан матчта жеңіледі және енді ойнамайды. Оны қайта қоса аласыз.
tournament-undo-about = Қайтаратын қадамды түртіңіз. Соңғысы жоғарыда тұр.
tournament-undo-round = Турды қайтару
tournament-undo-round-question = Бұл турды қайтарасыз ба?
tournament-undo-round-about = Оның жұптары, нәтижелері және жүріп жатқан ойындары жойылады.
tournament-print = Басып шығаратын бетті сақтау
tournament-export = CSV экспорты
tournament-finish = Турнирді аяқтау
tournament-finish-question = Турнирді аяқтайсыз ба?
tournament-finish-about = Бұдан кейін тур болмайды. Нәтижені әлі де түзете аласыз.
tournament-close = Біржола жабу
tournament-close-question = Турнирді жабасыз ба?
tournament-close-about = Ол бәрі үшін аяқталады, қайта кіре алмайсыз. Нәтижелер керек болса, алдымен экспорттаңыз.
tournament-leave = Турнирден шығу
tournament-leave-question = Турнирден шығасыз ба?
tournament-leave-about = Қайта кіре алмайсыз, аяқталмаған матч жеңіліс саналады. Үзіліс керек болса, артқа қайтыңыз не қолданбаны жабыңыз.

online-bad-name = Есіміңіз кім?
online-bad-name-about = Турнирде басқа ешкімде жоқ есім керек. Орныңызға оралу үшін бұрынғы есіміңізді жазыңыз.
online-who = { players-question }
online-who-about = Турнирге қатысатын есімді таңдаңыз не жазыңыз.
online-vacated = Бұл орын енді басқа құрылғыға берілді
online-vacated-about = Оны ұйымдастырушы қайтарды. Осында жалғастыру үшін турнир кодымен, сол есіммен қосылыңыз.
online-closed = Бұл турнир жабық
online-closed-about = Орын қалмаған не турнир аяқталған.

class-names = Есімдер
class-names-how = Есімдерді үтірмен бөліңіз не әр жолында бір есім бар тізімді қойыңыз.
class-add = Қосу
class-paste = Тізімді қою
class-name-taken =
    { $others ->
        [0] { $name } тізімде бар. Ажырату үшін тегінің бірінші әрпін қосыңыз.
       *[other] { $name } тізімде бар, тағы { $others } есім қосылмады.
    }
class-full = Турнирде ең көбі { $most } ойыншы болады, сондықтан { $name } және одан кейінгілер қосылмады.
class-too-many = Бұл құрылғыда { $most } турнир ғана сақталады. Алдымен ескі біреуін жойыңыз.
class-boards-how = Есімі бірінші тұрған — бастаушы. Нәтижені жазу үшін тақтаны түртіңіз.
class-delete = Турнирді жою
class-delete-question = Турнирді жоясыз ба?
class-delete-about = Оны қалпына келтіру мүмкін емес. Нәтижелер керек болса, алдымен экспорттаңыз.

table-standings = Кесте
table-players = Ойыншылар
table-place = Орын
table-place-brief = #
table-name = Есім
table-name-brief = Есім
table-points = Ұпай
table-points-brief = Ұп.
table-sets = Сеттер
table-sets-brief = Сет
table-buchholz = Бухгольц
table-buchholz-brief = Б
table-sonneborn = Зоннеборн-Бергер
table-sonneborn-brief = ЗБ
table-wins = Жеңіс
table-wins-brief = Ж
table-note = Ескертпе
table-withdrawn = Шығып кетті
table-withdrawn-brief = шықты
table-forfeit = ойынсыз
table-forfeit-brief = О
table-forfeited = Бір матчта ойынсыз жеңілді
table-left-out = Орны жоқ ойыншы матчтарының жартысынан азын ойнады, олар ешкімге есептелмейді.
table-key-sets = Ұпай тең болса, ең алдымен ұтқан сеттер есептеледі.
table-key = Ұпай тең болса, алдымен Б (қарсыластардың ұпайы), сосын ЗБ (жеңілген қарсыластардың ұпайы мен тең түскендер ұпайының жартысы), сосын жеңіс саны шешеді.
table-key-unplayed = Бос тур не келмей қалу шахматтағыдай шартты қарсыласпен ойын болып саналады.
table-spoken =
    { $place }. { $name }: { $points ->
        [one] 1 ұпай
       *[other] { $points } ұпай
    }, Бухгольц { $buchholz }, Зоннеборн-Бергер { $sonneborn }, { $wins } жеңіс
decimal-mark = ,
print-pairings = Жұптар
print-starts = Бастаушы
print-opponent = Қостаушы
print-result = Нәтиже
print-certificates = Дипломдар
print-certificate = Диплом
print-place = { $count } ойыншы ішінде { $place }-орын
print-organiser = Ұйымдастырушы
print-how = Керегін белгілеп, бетті браузерден басып шығарыңыз. Дипломдар турнир аяқталған соң шығады.
