puzzles = Жұмбақтар
puzzles-title = { $game } жұмбақтары
puzzles-solved = Шешілді: { $solved } / { $count }
puzzles-begin = 1-жұмбақтан бастаңыз.
puzzles-hinted = Кеңеспен шешілген { $hinted ->
        [one] бір
       *[other] { $hinted }
    } жұмбақ шаммен белгіленген. Құсбелгі алу үшін { $hinted ->
        [one] оны
       *[other] оларды
    } қайта шешіңіз.
puzzles-all = Бәрін шештіңіз! Күн сайын жаңасы шығады.
puzzles-none = Бұл ойынға әзірге жұмбақ жоқ. Ережесін оқыңыз не басқа ойын таңдаңыз.
puzzles-level =
    { $level ->
        [1] Алғашқы қадам
        [2] Оңай
        [3] Күрделі
        [4] Қиын
       *[other] Өте қиын
    }
puzzle-title = { $number }-жұмбақ
puzzle-solved = { $number }-жұмбақ, шешілді
puzzle-hinted = { $number }-жұмбақ, кеңеспен шешілді
puzzle-daily = Күн жұмбағы
puzzle-daily-solved = Шешілді. Ертең жаңасы шығады.
puzzle-daily-hinted = Кеңеспен шешілді. Ертең жаңасы шығады.
week-letters = Д С С Б Ж С Ж
week-spoken = Осы аптада мөр басылған күндер: { $days }
puzzle-win = Жеңіс әкелетін жалғыз жүрісті табыңыз.
puzzle-win-done = Мінсіз ойында { $margin } құмалақ артық алып жеңесіз.
puzzle-win-watch = Соңын көріңіз.
puzzle-win-missed = Қарсылас мінсіз ойнаса, бұл жүріс жеңіс әкелмейді.
puzzle-take = Бір кезекте { $stones } құмалақ алыңыз.
puzzle-take-done = { $stones } құмалақ түгел қазаныңызда. Жарайсыз!
puzzle-take-missed = { $taken } құмалақ алдыңыз. { $stones } құмалақ алудың жолы бар.
