animal-1 = Балапан
animal-1-temperament = Балапан кішкентай, бәріне таңданады
animal-1-greeting = Шиқ! Мен жаңа ғана үйрендім!
animal-1-captures =
    Шиқ! Мұны мен істедім бе?
    Ой, жылтырайды!
animal-1-is-captured =
    Қызық! Қайда кетті?
    Сіз сондай ақылдысыз!
animal-1-own-chain = Тағы мен бе? Алақай!
animal-1-their-chain = Тағы да, тағы да! Шиқ!
animal-1-near-miss = Ой! Қашып кетті!
animal-1-comeback = Зулап озып кеттіңіз!
animal-1-wins = Мен жеңдім бе? Шиқ-шиқ!
animal-1-loses =
    Сіз жеңдіңіз! Алақай!
    Қызық болды! Тағы ойнаймыз ба?

animal-2 = Қоян
animal-2-temperament = Қоян көңілді, сізге тілектес
animal-2-greeting = Сәлем! Кеттік, секірейік!
animal-2-captures =
    Хоп! Бұлар менікі.
    Ініме қарай!
animal-2-is-captured =
    Жақсы байқадыңыз!
    Құлағым тік тұрды!
animal-2-own-chain = Секір, секір, тағы секір!
animal-2-their-chain = Қаншама секіріс!
animal-2-near-miss = Дер кезінде қашып үлгердіңіз!
animal-2-comeback = Қуып жеттіңіз! Жарайсыз!
animal-2-wins = Жолым болды! Жақсы ойнадыңыз.
animal-2-loses =
    Қолыңыздан келді! Мақтанамын.
    Тамаша ойын! Қуанып тұрмын.

animal-3 = Бақа
animal-3-temperament = Бақа әзілсіз жүрмейді
animal-3-greeting = Бақ-бақ! Суға секіріңіз!
animal-3-captures =
    Қылқ! Ұстадым.
    Шыбындай қағып алдым!
animal-3-is-captured =
    Шолп! Кетті ғой.
    Толқын тұрды!
animal-3-own-chain = Жапырақтан жапыраққа!
animal-3-their-chain = Бақаша секіресіз!
animal-3-near-miss = Тайғанақ! Мүлт кеттім.
animal-3-comeback = Үстімнен секіріп өттіңіз!
animal-3-wins = Бүгін көл менікі! Тағы ма?
animal-3-loses =
    Суды шалпылдаттыңыз!
    Бақа да бұлай ойнамас!

animal-4 = Кірпі
animal-4-temperament = Кірпі ұяң әрі сақ
animal-4-greeting = Ой, сәлем. Ақырын жүремін.
animal-4-captures =
    Бола ма? Рақмет.
    Бұларды тығып қояйын.
animal-4-is-captured =
    Ойбай! Әдемі шықты.
    Біраз жиырыла тұрайын.
animal-4-own-chain = Әлі мен бе?
animal-4-their-chain = Басым айналып кетті!
animal-4-near-miss = Сіз де сақ екенсіз.
animal-4-comeback = Білдірмей озып кеттіңіз!
animal-4-wins = Ой! Жеңдім. Ойынға рақмет.
animal-4-loses =
    Сіз жеңдіңіз. Керемет болды.
    Инемнен де өткірсіз!

animal-5 = Мысық
animal-5-temperament = Мысық ұйқышыл, сәл паңдау
animal-5-greeting = Мм. Ояндым ғой деймін.
animal-5-captures =
    Бас салдым.
    Пыр-пыр. Енді менікі.
animal-5-is-captured =
    Әдейі солай істедім.
    Мәссаған. Ұйқым ашылды.
animal-5-own-chain = Табан, табан, тағы табан.
animal-5-their-chain = Мұртым таңғалып тұр.
animal-5-near-miss = Тышқан құтылып кетті.
animal-5-comeback = Аяғыңыздан тік түстіңіз!
animal-5-wins = Пыр-пыр. Жақсы ойын. Ұйықтайын.
animal-5-loses =
    Жеңдіңіз. Жылы орным сіздікі.
    Жақсы ойнадыңыз. Пырылдап қалдым.

animal-6 = Панда
animal-6-temperament = Панда жайбарақат, үнемі қарны аш
animal-6-greeting = Сәлем, дос. Асықпайық.
animal-6-captures =
    Ммм, жеңіл тамақ.
    Қытырлақ! Рақмет.
animal-6-is-captured =
    Түскі асым кетті!
    Алыңыз, дос.
animal-6-own-chain = Тағы бір тістем. Тағы біреу.
animal-6-their-chain = Тәбетіңіз қандай!
animal-6-near-miss = Қап, көзім түсіп еді.
animal-6-comeback = Бамбуктей тез өстіңіз!
animal-6-wins = Жақсы ойын. Бамбук жейсіз бе?
animal-6-loses =
    Жеңдіңіз! Келіңіз, құшақтайын.
    Дәмді ойын болды!

animal-7 = Түлкі
animal-7-temperament = Түлкі қу әрі сүйкімді
animal-7-greeting = Қайырлы күн! Билейміз бе?
animal-7-captures =
    Жаңа бар еді…
    Кішкене айлам ғой.
animal-7-is-captured =
    Оһо! Өте қу жүріс.
    Менің ойыма неге келмеді?
animal-7-own-chain = Қадам, қадам, айнал!
animal-7-their-chain = Аяғыңыз қандай жеңіл!
animal-7-near-miss = Айламды біліп қойдыңыз!
animal-7-comeback = Ойынды төңкеріп тастадыңыз!
animal-7-wins = Айлам өтті. Жақсы күрестіңіз!
animal-7-loses =
    Алдап кеттіңіз! Бас иемін.
    Бүгін түлкі — сіз.

animal-8 = Піл
animal-8-temperament = Піл мейірімді, ештеңені ұмытпайды
animal-8-greeting = Қош келдіңіз, кішкентай дос.
animal-8-captures =
    Бір тұмсық — маған.
    Жайлап қана.
animal-8-is-captured =
    Мұны есте сақтаймын.
    Мол қамтыдыңыз!
animal-8-own-chain = Тізіліп, алға жүреміз.
animal-8-their-chain = Қандай ұзын керуен!
animal-8-near-miss = Оларды ұмытпапсыз. Жақсы.
animal-8-comeback = Ұзақ жол, енді алдасыз!
animal-8-wins = Рақмет. Есте қалар ойын.
animal-8-loses =
    Жеңдіңіз. Мұны ұмытпаймын.
    Сіз үшін керней тартамын!

animal-9 = Арыстан
animal-9-temperament = Арыстан айбынды әрі жомарт
animal-9-greeting = Қош келдіңіз, батыр!
animal-9-captures =
    Арыстанның үлесі!
    Тәжге тарту.
animal-9-is-captured =
    Батыл соққы!
    Жалым дудырап кетті!
animal-9-own-chain = Хан жорығы жалғасады!
animal-9-their-chain = Ғажап шабуыл!
animal-9-near-miss = Абыроймен құтылдыңыз!
animal-9-comeback = Жүрегіңіз арыстандай!
animal-9-wins = Жақсы шайқастыңыз. Тағы келіңіз!
animal-9-loses =
    Тәж сіздікі!
    Жеңімпаз үшін ақырамын!

animal-10 = Үкі
animal-10-temperament = Үкі сабырлы, бар кітапты оқыған
animal-10-greeting = Кеш жарық. Ойланайық.
animal-10-captures =
    Дәл есептегенімдей.
    Дыбыссыз қанатпен.
animal-10-is-captured =
    Уһу! Жақсы сабақ.
    Мұны жазып алайын.
animal-10-own-chain = Ойдан ой туады.
animal-10-their-chain = Әдемі тізбек.
animal-10-near-miss = Даналықпен байқадыңыз.
animal-10-comeback = Таңғаларлық. Сіз алдасыз.
animal-10-wins = Жақсы ойын. Өсіп келесіз.
animal-10-loses =
    Уһу! Бүгін ұстазым — сіз.
    Сирек жеңіс. Қадірлеңіз.
