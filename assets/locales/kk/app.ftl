# Model-made, and not checked by a native speaker.

opponent-title = Қарсылас
opponent-friend = Дос
opponent-easy = Оңай
opponent-medium = Орташа
opponent-hard = Қиын
opponent-level = { $level }-деңгей
opponent-online = Онлайн
opponent-question = Жаңа қарсылас { $opponent } болсын ба?
opponent-practise = Осы жерден жаттығу
opponent-friend-about = Бір құрылғыда екеулеп

app-name = Mancala
welcome = Неден бастаймыз?
welcome-learn = Ойнап үйрену
welcome-learn-about = Тақтадағы бірнеше қысқа қадам
welcome-computer = Қарсылас: компьютер
welcome-computer-about = { $name } сізді қинамайды
welcome-friend = Доспен ойнау
welcome-friend-about = Осы құрылғыда кезектесіп

menu = Мәзір
back = Артқа
close = Жабу
replay = Соңғы жүрісті қайта көру
menu-continue = Жалғастыру
menu-board = Тақтаға оралу
menu-analysis = Талдау
share = { $part } / { $whole }
menu-learn = Үйрену
about = Mancala { $version }. Жарнама да, тіркелу де, бақылау да жоқ. Қаріп: Nunito (SIL Open Font License).
new-game = Жаңа ойын
new-game-question = Жаңа ойын бастаймыз ба?
new-game-keeps-game = Бұл ойын аяқталған жоқ. Ол мұрағатыңызда сақталып тұрады.
new-game-keeps-match = Бұл матч аяқталған жоқ. Ол есебімен бірге мұрағатыңызда сақталып тұрады.
new-game-leaves = Аяқталмаған ойыныңыз мұрағатта күтіп тұрады.
new-game-keeps-nothing = Сіз әлі жүрген жоқсыз, сондықтан бұл ойын сақталмайды.
new-game-yes = Жаңа ойын бастау
new-game-no = Ойнай беру
new-game-back-to-match = Матчқа оралу

players = Ойыншылар
players-setting = Есіміңіз, бейнеңіз және осы құрылғыда ойнайтын басқалар
players-question = Кім ойнайды?
players-about = Әр ойыншының өз баспалдағы, рейтингі, жұмбақтары мен сыйлықтары бар.
players-add = Ойыншы қосу
players-name = Есім
players-name-taken = Бұл есім басқа ойыншыда бар.
players-face = Бейне
players-face-number = { $number }-бейне
players-friend = Досыңыз
players-someone-else = Басқа біреу
players-remove = Осы ойыншыны жою
players-remove-question = { $name } жойылсын ба?
players-remove-about = Оның ойындары мұрағатта өз есімімен қалады. Оны осы жерден барлық жетістігімен қайтара аласыз.
players-remove-yes = Жою
players-remove-no = Ойыншыны қалдыру
players-removed = Алынған ойыншылар
player-number = { $number }-ойыншы
running-score = Жеңістер: { $one } { $near } – { $other } { $far }
running-score-brief = Барлығы { $near } – { $far }

progress = Жетістіктер
helped = Кеңеспен не қайтарумен
ladder = Баспалдақ
ladder-about = Ойнау үшін жануарды басыңыз. Бір жұлдыз — жеңіске, екеуі — Кеңес пен Қайтарусыз жеңіске, үшеуі — осындай үш жеңіске.
ladder-stars = { $name }, 3 жұлдыздан { $stars }
rating = Рейтингіңіз
rating-none = Жануарға қарсы Кеңес пен Қайтарусыз { $least } ойыннан кейін көрінеді. Әзірге: { $games }.
rating-estimate = Шамамен { $rating }
rating-about =
    Компьютермен кеңессіз, қайтарусыз ойналған { $games ->
        [one] 1 ойын
       *[other] { $games } ойын
    } бойынша есептелді.
progress-puzzles = Шешілді: { $solved } / { $count }
progress-hinted = Оның ішінде кеңеспен: { $puzzles }
streak =
    { $days ->
        [0] Күн сайын шешіп көріңіз
        [one] Қатарынан 1 күн
       *[other] Қатарынан { $days } күн
    }
earned-wood = Ағаштар
earned-stones = Құмалақтар
earned-hidden = Бұлар баптауларда контрастты тақта өшірілгенде көрінеді.
earn-wins =
    { $number ->
        [one] Кез келген жануарды жеңіңіз
       *[other] { $number } рет жеңіңіз
    }
earn-level = { $number }-деңгейді кеңессіз, қайтарусыз жеңіңіз
earn-games = { $number } түрлі ойында жеңіңіз
earn-puzzles = { $number } жұмбақ шешіңіз
earn-streak = Күн жұмбағын қатарынан { $number } күн шешіңіз
earn-finished = { $number } ойын аяқтаңыз
earn-chain = Қатарынан { $number } рет жүріңіз
earn-haul = Бір кезекте { $number } құмалақ алыңыз
earn-comeback = { $number } құмалақ артта қалып, жеңіңіз
earn-narrow-win = Екі-ақ құмалақпен жеңіңіз
earn-draw = Тең ойнаңыз
earn-friend = Осы құрылғыда досыңызбен ойнаңыз
earn-far-away = Алыстағы адаммен ойнаңыз
feats = Жетістіктер
feat-done = Орындалды!
feat-not-yet = Әзірге жоқ
results-play = Ойнау
results-helped =
    { $wins ->
        [one] Кеңеспен не қайтарумен 1 жеңіс
       *[other] Кеңеспен не қайтарумен { $wins } жеңіс
    }
results = Нәтижелер
results-none = Аяқталған ойын әзірге жоқ. Біреуін соңына дейін ойнасаңыз, осында шығады.
results-counts = { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс
results-pair = { $name } және { $opponent }
results-pair-counts =
    { $name }: { $wins } жеңіс, { $opponent }: { $losses } жеңіс{ $draws ->
        [0] {""}
       *[other] , { $draws } тең ойын
    }
results-line = { $opponent }: { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс
results-online = { $opponent }, онлайн: { $wins } жеңіс, { $draws } тең, { $losses } жеңіліс
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, { $draws } тең ойын
    }

games-title = Ойын таңдаңыз
house-rules = Үй ережесі
house-rules-none = Әдеттегі ойын
play = Ойнау
random-start = Кездейсоқ бастау
random-start-about = Құмалақтар кездейсоқ, екі жаққа бірдей салынады
first-move = Кім бастайды
first-near = Сіз
first-far = Қарсылас
first-coin = Жеребе
first-alternate = Кезекпен
first-is-yours = Бұл ойында бірінші кезекте-ақ жеңуге болады, сондықтан компьютерге қарсы сіз бастайсыз.
match = Матч
match-single = Бір ойын
match-best-of = { $games } ойыннан
match-sets = { $games } сет
clock = Сағат
clock-none = Жоқ
clock-about = Әркімге { $minutes } минут, әр кезекте { $seconds } секунд қосылады

settings = Баптаулар
sound = Дыбыс
animals-talk = Жануарлар сөйлейді
haptics = Діріл
haptics-about = Ұтып алғанда және жеңгенде сәл дірілдейді
hint-and-undo = Кеңес пен қайтару
hint-and-undo-about = Отауды басып тұрсаңыз, құмалақтары қайда түсетінін де көрсетеді. Сабақта не маңызды ойында өшіріңіз
tap-twice = Екі түртіп жүру
tap-twice-about = Бірінші түрту отауды тек белгілейді
face-to-face = Бетпе-бет
face-to-face-about = Сандар мен жазуларды қарсы отырған досыңызға қаратады
speed = Құмалақ жылдамдығы
speed-slow = Баяу
speed-normal = Қалыпты
speed-fast = Жылдам
names = Есімдер
name-yours = Есіміңіз
name-friend = Досыңыздың есімі
settings-playing = Тақта басында
name-undrawable = Бұл құрылғыда кейбір әріптерге қаріп жоқ, сондықтан олар сұрақ белгісі болып көрінеді. Есім сіз жазғандай сақталады.
language = Тіл
language-name = Қазақша
language-system = Автоматты
language-unchecked = Аудармаларды тілдік модель жасаған, оларды ана тілінде сөйлейтін адам тексермеген.
text-size = Мәтін өлшемі
percent = { $percent }%
theme = Көрініс
theme-dark = Қараңғы
theme-light = Жарық
high-contrast = Контрастты тақта
reduced-motion = Қозғалысты азайту

save-damaged = Сақталған ойын бүлінген, сондықтан жаңасы басталды. Ескі файл мына атпен сақталды: { $file }.
save-newer = Сақталған ойын Mancala қолданбасының жаңарақ нұсқасынан, сондықтан жаңасы басталды. Файл мына атпен сақталды: { $file }.
save-too-large = Сақталған ойын 16 МБ шегінен асқан, сондықтан жаңасы басталды. Файл мына атпен сақталды: { $file }.
save-restored = Сақталған деректер ашылмады, сондықтан олардың соңғы бүтін көшірмесі ашылды. Ескі файл мына атпен сақталды: { $file }.
save-second-window = Mancala басқа терезеде ашық тұр. Мұнда ойнауға болады, бірақ бұл ойын сақталмайды.
save-failed = Ойнай беруге болады, бірақ ойын сақталмайды: { $cause }
library-damaged = Мұрағаттың бір бөлігі бүлінген, кейбір ойындар көрінбеуі мүмкін. Ол бөлік мына атпен сақталды: { $file }.
library-newer = Мұрағаттың бір бөлігі Mancala қолданбасының жаңарақ нұсқасынан, ондағы ойындар көрінбейді. Ол мына атпен сақталды: { $file }.
library-too-large = Мұрағаттың бір бөлігі 16 МБ шегінен асқан, ондағы ойындар көрінбейді. Ол мына атпен сақталды: { $file }.
backup = Сақтық көшірме
backup-about = Ойындарыңыз, жетістіктеріңіз және баптауларыңыз бір файлда. Онда онлайн бөлмелердегі орындарыңыз жоқ, сондықтан ешкім онымен сіздің атыңыздан ойнай алмайды. Импорт тек қосады, ештеңені өшірмейді.
export = Көшірмені экспорттау
export-to-move = Жаңа құрылғыға көшу
export-to-move-about = Жаңа құрылғыға онлайн бөлмелердегі орындарыңыз да керек. Ол файл кімде болса, сол сіздің атыңыздан ойнай алады, сондықтан импорттаған соң оны жойыңыз.
export-too-large = Ештеңе экспортталмады: сақтық көшірме ең көбі 256 МБ болады. Мұрағаттан біраз ойынды экспорттап, сосын оларды жойыңыз.
import = Көшірмені импорттау
import-done =
    { $games ->
        [0] Көшірме импортталды. Ондағы ойындардың бәрі мұнда бар екен.
        [one] Көшірме импортталды, 1 ойын қосылды.
       *[other] Көшірме импортталды, { $games } ойын қосылды.
    }
import-not-one = Бұл файл Mancala сақтық көшірмесі емес. Ештеңе өзгерген жоқ.
import-too-large = Бұл файл тым үлкен: сақтық көшірме ең көбі 256 МБ болады. Ештеңе өзгерген жоқ.
import-newer = Бұл көшірме Mancala қолданбасының жаңарақ нұсқасынан. Ештеңе өзгерген жоқ.
import-damaged = Бұл көшірменің бас жағы бүлінген не үзілген. Ештеңе өзгерген жоқ.
import-cut-off = Көшірме үзіліп қалған, сондықтан одан кейінгі ойындар қосылмады.
import-games-damaged =
    { $games ->
        [one] Бүлінген 1 ойын қосылмады.
       *[other] Бүлінген { $games } ойын қосылмады.
    }
import-rooms-left-out = Онлайн ойындар не турнирлер қосылмады: ол бөлік бүлінген не бұл құрылғыда олар тым көп.
import-partly-done =
    { $games ->
        [0] Қалғаны импортталды, жаңа ойын қосылмады.
        [one] Қалғаны импортталды, 1 ойын қосылды.
       *[other] Қалғаны импортталды, { $games } ойын қосылды.
    }
import-not-stored = Көшірмені сақтау мүмкін болмады, сондықтан одан қосылғандар қолданба жабылғанда жоғалады.
