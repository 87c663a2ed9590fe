games-more = Басқа ойындар
first-game = toguz

kalah-name = Калах
kalah-about = Манкаланың ең танымал түрі

mangala-name = Мангала
mangala-about = Түрік ойыны: отауды жұп қылып, ұтып алыңыз
mangala-claim = қамал

oware-name = Оваре
oware-about = Батыс Африка ойыны: екеу мен үшеуді ұтып алыңыз
oware-origin =
    Батыс Африка
    Басқа атаулары: авале, айо, вари

toguz-name = Тоғызқұмалақ
toguz-about = Орталық Азияның үлкен ойыны: әр жақта тоғыз отау
toguz-origin =
    Орталық Азия
    Басқа атауы: тогуз коргоол
toguz-claim = тұздық

avalanche-name = Көшкін
avalanche-about = Бос отауға түскенше, алып тарата беріңіз
avalanche-origin = Калахтың заманауи түрі

congkak-name = Чонгкак
congkak-about = Оңтүстік-Шығыс Азия қайығы: сағат тілімен тарата беріңіз
congkak-origin =
    Оңтүстік-Шығыс Азия
    Басқа атаулары: конгклак, дакон, сунгка

pallanguzhi-name = Паллангужи
pallanguzhi-about = Тамил ойыны: келесі отаудан жалғастырып, төртеуді алыңыз
pallanguzhi-origin =
    Тамилнад
    Басқа атауы: палланкули

bohnenspiel-name = Боненшпиль
bohnenspiel-about = Немістің бұршақ ойыны: екеу, төртеу, алтауды ұтып алыңыз
bohnenspiel-origin =
    Германия мен Балтық елдері
    Басқа атауы: бұршақ ойыны

bestemshe-name = Бестемше
bestemshe-about = Қазақ балаларының тоғызқұмалаққа алғашқы қадамы
bestemshe-origin =
    Қазақстан
    Шағын тоғызқұмалақ

house-rule-seeds = Әр отаудағы құмалақ
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Соңғы құмалақ бос отауыңызға түссе
choice-capture = Қарсыда құмалақ болса, алады
choice-empty-capture = Әрқашан алады
choice-no-capture = Ешқашан алмайды
house-rule-leftovers = Соңында қалған құмалақ кімге
choice-leftovers-owner = Иесіне
choice-leftovers-emptier = Бұрын тауысқанға
house-rule-kale = Соңғы құмалақ қарсы қатарда үшеу қылса
choice-no-kale = Ештеңе болмайды
choice-kale = Отау қамалыңыз болады

in-force-seeds-3 = Отауда 3 құмалақ
in-force-seeds-4 = Отауда 4 құмалақ
in-force-seeds-5 = Отауда 5 құмалақ
in-force-seeds-6 = Отауда 6 құмалақ
in-force-empty-capture = Әрқашан алады
in-force-no-capture = Ұтып алу жоқ
in-force-leftovers-emptier = Қалғаны бұрын тауысқанға
in-force-kale = Қамалмен
