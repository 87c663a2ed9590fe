online = Қашықтан ойнау
online-create = Досты шақыру
online-create-about = Бөлісетін код пен сілтеме алыңыз
online-host = Осы желіде ойын ашу
online-host-about = Бір Wi-Fi желісіндегі дос үшін
online-keypad = Кодпен қосылу
online-keypad-about = Досыңызға көрінетін алты цифр
online-link = Сілтемемен қосылу
online-link-about = Досыңыз жіберген шақыру
online-your-games = Ойындарыңыз
online-turns-waiting =
    { $games ->
        [one] 1 ойын күтіп тұр
       *[other] { $games } ойын күтіп тұр
    }
online-room = Бөлме { $code }
online-not-joined = Әлі қосылмаған
online-name = Досыңызға көрінетін есім
online-friend = Дос
online-open-room = Бөлмені ашу
online-cannot-host = Бұл компьютерде ойын ашу мүмкін емес: { $cause }
online-code-needs-server = Кодты табу үшін сервер керек. Серверді көрсетіңіз не сілтемемен қосылыңыз.
online-link-cut-off = Шақыру толық емес. Досыңыздан қайта жіберуін сұраңыз не кодты теріңіз.
online-set-aside = Онлайн ойындарыңыз оқылмады: файл бүлінген не Mancala қолданбасының жаңарақ нұсқасынан. Ол мына атпен сақталды: { $file }.

online-server = Сервер
online-no-server = Әзірге жоқ. Ол тек тікелей ойнауға керек
online-server-about = Алыстағы екі ойыншы серверде кездеседі. Көпшілікке ашық сервер жоқ: өзіңіз не танысыңыз mancala-server бағдарламасын іске қосып, мекенжайын осында жаза аласыз.
online-address = Сервер мекенжайы
online-address-example = Мекенжай мынадай болады: https://example.org не 192.168.1.5:7878
online-using = Қолданыста: { $server }
online-done = Дайын

online-delete = Өшіру
online-paste = Қою
online-join = Қосылу
online-the-link = Сілтеме
online-link-how = Досыңыз жіберген сілтемені көшіріп, осында қойыңыз.
online-link-example = Сілтеменің соңы мынадай болады: /?join=123456&key=…
online-nothing-pasted = Қоятын шақыру жоқ. Алдымен досыңыздың сілтемесін көшіріңіз.
online-spoken-code = Код: { $code }

online-invite = Бөлмеңіз
online-waiting = Досыңызды күтудеміз…
online-invite-how = Кодты айтыңыз не сілтемені жіберіңіз.
online-spoken-qr = Сілтеменің QR коды
online-copy-link = Сілтемені көшіру
online-link-copied = Сілтеме көшірілді
online-send-link = Сілтемені жіберу
online-code-lasts = Код бір сағат ішінде бір рет жарайды.
online-link-lasts = Сілтеме бір апта ішінде бір рет жарайды.
online-code-expired = Алты таңбалы кодтың мерзімі өтті. Оның орнына сілтемені жіберіңіз.
online-keep-open = Ойынды осы қолданба жүргізеді, досыңыз ойнап жатқанда оны жаппаңыз.
online-guest-needs-app = Бұл қолданбада веб-нұсқа жоқ, сондықтан сілтемені ашу үшін досыңызға да қолданба керек.
online-no-network = Бұл компьютер желіге қосылмаған, сондықтан ешкім кіре алмайды. Желіге қосып, қолданбаны қайта ашыңыз.
online-close-room = Бөлмені жабу

online-connecting = Қосылуда…
online-connecting-about = { $server }
online-unreachable = Сервер жауап бермейді
online-unreachable-about = { $server } серверіне әлі қосылып көрудеміз. Байланысты және сервердің істеп тұрғанын тексеріңіз.
online-wrong-code = Бұл кодпен бөлме жоқ
online-wrong-code-about = Досыңыздан анықтап алыңыз. Код бір сағат ішінде бір рет жарайды.
online-wrong-link = Бұл сілтеме ешбір бөлмені ашпайды
online-wrong-link-about = Досыңыздан жаңасын сұраңыз. Сілтеме бір апта ішінде бір рет жарайды.
online-gone = Бұл бөлме жабылды
online-gone-about = Бір апта ішінде ешкім қосылмаса не 30 күн бойы жүріс болмаса, бөлме жабылады.
online-replaced = Басқа жерде ашық
online-replaced-about = Бұл ойынды басқа терезеде аштыңыз.
online-app-too-old = Қолданба ескірген
online-app-too-old-about = Бұл бөлмеде ойнау үшін Mancala қолданбасын жаңартыңыз.
online-server-too-old = Сервер ескірген
online-server-too-old-about = { $server } серверінің иесінен оны жаңартуды сұраңыз.
online-too-many = Әрекет тым көп
online-too-many-about =
    { $seconds ->
        [0] Енді қайталап көруге болады.
        [one] Бір секунд күтіп, қайталап көріңіз.
       *[other] { $seconds } секунд күтіп, қайталап көріңіз.
    }
online-too-many-rooms = Сізде { $most } онлайн ойын жүріп жатыр, одан көп болмайды. Жаңасын ашу үшін біреуін аяқтаңыз не одан шығыңыз.
online-refused = Сервер бас тартты
online-refused-about = { $server } бұл қолданбаның сұрауын қабылдамады.
online-try-again = Қайталау
online-play-here = Осында ойнау
online-change-server = Серверді ауыстыру
online-cancel = Бас тарту
online-forget = Бөлмені ұмыту

online-is-here = { $name } осында
online-is-away = { $name } орнында жоқ
online-is-gone = { $name } кетті
online-is-unknown = { $name }
online-waiting-for = { $name } оралғанша күтеміз
online-sending = Жіберілуде…
online-reconnecting = Байланыс жоқ. Қайта қосылуда…
online-reconnecting-to-send = Байланыс жоқ. Сақталды, кейін жіберіледі
online-take-back = Қайтару
online-take-back-sent = { $name } рұқсат бергенше күтеміз…
online-take-back-declined = { $name } ойнай бергісі келеді
online-take-back-asked = { $name } жүрісті қайтаруды сұрайды
online-taken-back = { $name } қайтаруға рұқсат берді
online-taken-back-dropped = Жіберілмеген жүрісіңізбен қоса қайтарылды
online-offer-draw = Тең ойын ұсыну
online-draw-sent = Тең ойын ұсындыңыз, { $name } ойлануда
online-draw-declined = { $name } тең ойыннан бас тартты
online-draw-asked = { $name } тең ойын ұсынады
online-accept = Келісу
online-name-question = Досыңыз сізді кім деп атасын?
online-allow = Рұқсат
online-decline = Ойнай беру
online-count-sent = Тоқтап санауды ұсындыңыз, { $name } ойлануда…
online-count-asked = { $name } тоқтап санауды ұсынады
online-rematch-offered = { $name } қарымтаға шақырады
online-next-offered = { $name } дайын
online-rematch-sent = { $name } жауап бергенше күтеміз…
online-resign = Берілу
online-resign-question = Берілесіз бе?
online-resign-about = Досыңыз жеңеді.
online-leave = Біржола шығу
online-leave-question = Бөлмеден шығасыз ба?
online-leave-about = Қайта кіре алмайсыз, аяқталмаған ойын жеңіліс саналады. Үзіліс керек болса, артқа қайтыңыз не қолданбаны жабыңыз.
online-stay = Қалу

watch-title = Тамашалау
watch-copy = Көру сілтемесін көшіру
watch-link-cut-off = Көру сілтемесі толық емес. Қайта жіберуін сұраңыз.

online-say = Айту…
online-says = { $name }: { $phrase }
online-you-said = Сіз: { $phrase }
online-say-hello = Сәлем!
online-say-good-luck = Сәттілік!
online-say-nice-move = Тамаша жүріс!
online-say-oops = Қап!
online-say-back-soon = Қазір келемін
online-say-good-game = Жақсы ойын!
