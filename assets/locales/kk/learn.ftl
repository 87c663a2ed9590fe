reason-only-move = Бұл — жалғыз жүрісіңіз
reason-wins = Жеңіс әкеледі
reason-ends-game = Ойынды аяқтайды
reason-captures = { $stones } құмалақ ұтып алады
reason-extra-turn = Қазаныңызда бітеді, тағы жүресіз
reason-extra-turn-then-capture = Қазанда бітеді, сосын { $stones } құмалақ ұтып аласыз
reason-saves =
    { $stones ->
        [one] Бір құмалақты құтқарады
       *[other] { $stones } құмалақты құтқарады
    }
reason-sets-up-capture = { $stones } құмалақ ұтып алуға жол ашады
reason-sets-up-extra-turn = Қосымша жүріске жол ашады
reason-takes-leftovers = Қалған { $stones } құмалақты алуға жеткізеді
reason-safe = Қарсыласқа ұтып алар ештеңе қалмайды
reason-long-run = Алдағы ойынға ең тиімдісі сияқты

learn-opponent = Қарсылас
learn-your-store = Бұл — сіздің қазаныңыз
learn-standard-rules = Мұнда үй ережеңіз емес, әдеттегі ереже қолданылады.
tutorial = Сабақтар
learn-title = { $game } үйрену
learn-rules-about = Әр ереже тақтада көрсетіледі
learn-tips-about = Қалай жақсырақ ойнауға болады
lesson-title = { $title } · { $number }/{ $count }
rules = Ереже
rules-title = { $game } ережесі
rules-watch = Көру
rules-questions = Жиі қойылатын сұрақтар
tips = Тәсілдер
tips-title = { $game } тәсілдері
tips-about = Бір тәсілді таңдап, тақтада байқап көріңіз.
tips-all = Бәрін байқап көрдіңіз. Енді ойында не жұмбақтарда қолданыңыз.
tips-none = Бұл ойынға әзірге тәсіл жоқ. Ережесін оқыңыз не ойын үстінде кеңес сұраңыз.
practice-missed = Сәл келмеді
practice-retry = Қайталау
practice-restart = Басынан
practice-next = Келесі
practice-done = Дайын
practice-play = Ойнау
practice-play-on = Ойнай беру
