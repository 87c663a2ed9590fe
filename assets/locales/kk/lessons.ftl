lesson-goal = Қазаныңызға менен көп құмалақ жинаңыз!
lesson-tap = Жиектелген отауды басыңыз. Құмалақтарына қараңыз.
lesson-aim = Соңғы құмалақты жарқыраған отауға түсіріңіз.
lesson-hand = Мен көрсеткен отауды басыңыз.

lesson-sow-title = Тарату
lesson-sow = { lesson-tap }
lesson-sow-done = Әр орынға бір-бірден құмалақ түседі.

lesson-leave-one-title = Тарату
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Бір құмалақ қалады. Қалғаны әрі кетеді.

lesson-sow-and-stop-title = Тарату
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Әр отауға біреуден. Келесісі бос: тоқтайсыз.

lesson-extra-turn-title = Тағы жүру
lesson-extra-turn = Соңғы құмалақты қазаныңызға түсіріңіз.
lesson-extra-turn-done = Соңғы құмалақ қазанда: тағы жүресіз!

lesson-capture-title = Ұтып алу
lesson-capture = Соңғы құмалақты жарқыраған бос отауға түсіріңіз.
lesson-capture-done = Оны да, қарсыдағы құмалағымды да аласыз: { $stones }!

lesson-save-title = Құтылу
lesson-save = Жеті құмалағыңызды ала аламын. Қашырыңыз!
lesson-save-done = Аман қалды! Бос отауларымды үнемі бақылаңыз.

lesson-finish-title = Аяқтау
lesson-finish = Қатар босаса, ойын бітеді. Соңғы отаудан жүріңіз.
lesson-finish-done = Қалған құмалағым өзімде, бірақ сізде көбірек. Жеңдіңіз!

lesson-finish-first-title = Бұрын бітіру
lesson-finish-first = Қатарыңызды менен бұрын босатыңыз. Соңғы отаудан жүріңіз.
lesson-finish-first-done = Менің құмалағымды да алып, жеңдіңіз!

lesson-even-title = Ұтып алу
lesson-even = { lesson-aim }
lesson-even-done = Саны жұп болды, бәрін аласыз: { $stones }!

lesson-even-past-store-title = Жұп қылу
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Алты — жұп: сіздікі! Жолдағы біреуімен { $stones }.

lesson-two-or-three-title = Ұтып алу
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Екеу не үшеу болса, аласыз: { $stones }!

lesson-chain-title = Бірнешеуін алу
lesson-chain = { lesson-aim }
lesson-chain-done = Алдындағы отауларды да аласыз: барлығы { $stones }!

lesson-feed-title = Құмалақ беру
lesson-feed = Қатарым бос. Маған құмалақ беруіңіз керек!
lesson-feed-done = Рақмет! Енді мен де жүре аламын.

lesson-majority-title = Аяқтау
lesson-majority = Жартысынан көбін жинаған жеңеді. Ұтысты табыңыз!
lesson-majority-done = Жартысынан көп: жеңдіңіз! Қалғанын әркім өзі алады.

lesson-lone-stone-title = Жалғыз құмалақ
lesson-lone-stone = Жалғыз құмалағы бар отаудан жүріңіз.
lesson-lone-stone-done = Жалғыз құмалақ келесі отауға көшеді.

lesson-claim-title = Тұздық алу
lesson-claim = { lesson-aim }
lesson-claim-done = Үшеу! Оларды аласыз, отау да сіздің тұздығыңыз.

lesson-relay-title = Тарата беру
lesson-relay = { lesson-hand }
lesson-relay-done = Құмалақ үстіне түсті ме? Бәрін алып, әрі таратыңыз!

lesson-relay-home-title = Қазанға жету
lesson-relay-home = Әрі тарата отырып, қазаныңызға жетіңіз.
lesson-relay-home-done = Қазанға дейін тараттыңыз: тағы жүріңіз!

lesson-last-stone-title = Аяқтау
lesson-last-stone = Соңғы құмалақты қазаныңызға жеткізіңіз.
lesson-last-stone-done = Отаудың бәрі бос, сізде көбірек. Жеңдіңіз!

lesson-two-four-six-title = Ұтып алу
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = 2, 4 не 6 болса, аласыз: { $stones }!

lesson-own-row-title = Өз қатарыңыздан алу
lesson-own-row = { lesson-aim }
lesson-own-row-done = Өз қатарыңыздан да ала аласыз: { $stones }!

lesson-sow-on-title = Тарата беру
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Қол бос па? Келесі отауды алып, әрі таратыңыз!

lesson-past-empty-title = Ұтып алу
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Келесісі бос, одан кейінгісін аласыз: { $stones }!

lesson-own-four-title = Төртеу қылу
lesson-own-four = Жолай үш құмалағыңызға біреуін қосыңыз.
lesson-own-four-done = Өз отауыңызда төртеу болды: олар сіздікі!
first-extra-turn = Соңғысы қазанға түсті: тағы жүріңіз!
first-capture = Ұтып алдыңыз! Бұл құмалақ енді сіздікі.
