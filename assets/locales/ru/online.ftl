online = Игра на расстоянии
online-create = Пригласить друга
online-create-about = Получите код и ссылку для друга
online-host = Игра в этой сети
online-host-about = С другом в той же сети Wi-Fi
online-keypad = Войти по коду
online-keypad-about = Шесть цифр, которые видит друг
online-link = Войти по ссылке
online-link-about = По приглашению от друга
online-your-games = Ваши партии
online-turns-waiting =
    Вас { $games ->
        [one] ждёт { $games } партия
        [few] ждут { $games } партии
        [many] ждут { $games } партий
       *[other] ждут { $games } партии
    }
online-room = Комната { $code }
online-not-joined = Вы ещё не вошли
online-name = Имя, которое увидит друг
online-friend = Друг
online-open-room = Открыть комнату
online-cannot-host = На этом компьютере не удалось создать игру: { $cause }
online-code-needs-server = Для входа по коду нужен сервер. Укажите его или войдите по ссылке.
online-link-cut-off = Приглашение неполное. Попросите друга прислать его снова или введите код.
online-set-aside = Не удалось прочитать ваши онлайн-партии: файл повреждён или создан в более новой версии Манкалы. Он сохранён как { $file }.
online-server = Сервер
online-no-server = Пока нет. Он нужен только для игры вживую
online-server-about = Игроки, которые далеко друг от друга, встречаются на сервере. Общего сервера нет: вы или ваши знакомые можете запустить mancala-server и ввести здесь его адрес.
online-address = Адрес сервера
online-address-example = Адрес выглядит так: https://example.org или 192.168.1.5:7878
online-using = Выбран { $server }
online-done = Готово
online-delete = Стереть
online-paste = Вставить
online-join = Войти
online-the-link = Ссылка
online-link-how = Скопируйте ссылку от друга и вставьте её сюда.
online-link-example = Ссылка заканчивается примерно так: /?join=123456&key=…
online-nothing-pasted = Приглашения для вставки нет. Сначала скопируйте ссылку от друга.
online-spoken-code = Код: { $code }
online-invite = Ваша комната
online-waiting = Ждём вашего друга…
online-invite-how = Продиктуйте код или отправьте ссылку.
online-spoken-qr = Ссылка в виде QR-кода
online-copy-link = Копировать ссылку
online-link-copied = Скопировано
online-send-link = Отправить ссылку
online-code-lasts = Код одноразовый и действует час.
online-link-lasts = Ссылка одноразовая и действует неделю.
online-code-expired = Срок шестизначного кода истёк. Отправьте ссылку.
online-keep-open = Партию ведёт это приложение: не закрывайте его, пока друг играет.
online-guest-needs-app = В этой сборке нет веб-версии, поэтому другу нужно приложение, чтобы открыть ссылку.
online-no-network = Этот компьютер не в сети, поэтому никто не сможет войти. Подключите его и запустите приложение снова.
online-close-room = Закрыть комнату
online-connecting = Подключаемся…
online-connecting-about = { $server }
online-unreachable = Сервер не отвечает
online-unreachable-about = Пробуем связаться с { $server }. Проверьте, есть ли связь и запущен ли сервер.
online-wrong-code = Комнаты с таким кодом нет
online-wrong-code-about = Сверьте код с другом. Он одноразовый и действует час.
online-wrong-link = По этой ссылке нет комнаты
online-wrong-link-about = Попросите у друга новую. Ссылка одноразовая и действует неделю.
online-gone = Эта комната закрыта
online-gone-about = Комната закрывается через неделю, если никто не вошёл, или через 30 дней без ходов.
online-replaced = Открыто в другом месте
online-replaced-about = Вы открыли эту партию в другом окне.
online-app-too-old = Приложение устарело
online-app-too-old-about = Обновите Манкалу, чтобы играть в этой комнате.
online-server-too-old = Сервер устарел
online-server-too-old-about = Попросите владельца сервера { $server } обновить его.
online-too-many = Слишком много попыток
online-too-many-about =
    { $seconds ->
        [0] Уже можно попробовать снова.
        [one] Подождите { $seconds } секунду и попробуйте снова.
        [few] Подождите { $seconds } секунды и попробуйте снова.
        [many] Подождите { $seconds } секунд и попробуйте снова.
       *[other] Подождите { $seconds } секунды и попробуйте снова.
    }
online-too-many-rooms = Начатых онлайн-партий у вас уже { $most }, больше нельзя. Закончите или покиньте одну, чтобы открыть новую.
online-refused = Сервер отказал
online-refused-about = Сервер { $server } не принял запрос приложения.
online-try-again = Повторить
online-play-here = Играть здесь
online-change-server = Сменить сервер
online-cancel = Отмена
online-forget = Забыть эту комнату
online-is-here = { $name } в сети
online-is-away = { $name } не в сети
online-is-gone = { $name } больше не играет
online-is-unknown = { $name }
online-waiting-for = Ждём, когда { $name } вернётся
online-sending = Отправляем…
online-reconnecting = Нет связи. Пробуем снова…
online-reconnecting-to-send = Нет связи. Сохранено, отправим позже
online-take-back = Вернуть ход
online-take-back-sent = Ждём, разрешит ли { $name }…
online-take-back-declined = { $name } хочет играть дальше
online-take-back-asked = { $name } просит вернуть ход
online-taken-back = { $name } разрешает вернуть ход
online-taken-back-dropped = Ход возвращён, а ваш неотправленный отменён
online-offer-draw = Предложить ничью
online-draw-sent = Вы предложили ничью. { $name } думает
online-draw-declined = { $name } отказывается от ничьей
online-draw-asked = { $name } предлагает ничью
online-accept = Принять
online-name-question = Как другу вас называть?
online-allow = Разрешить
online-decline = Играть дальше
online-count-sent = { $name } решает, закончить ли и сосчитать…
online-count-asked = { $name } предлагает закончить и сосчитать
online-rematch-offered = { $name } хочет реванша
online-next-offered = { $name } ждёт начала
online-rematch-sent = Ждём, что ответит { $name }…
online-resign = Сдаться
online-resign-question = Сдаться в этой партии?
online-resign-about = Победа достанется другу.
online-leave = Уйти насовсем
online-leave-question = Уйти из комнаты?
online-leave-about = Вернуться будет нельзя, а начатая партия будет проиграна. Чтобы сделать перерыв, просто нажмите «Назад» или закройте приложение.
online-stay = Остаться
watch-title = Просмотр
watch-copy = Ссылка для зрителей
watch-link-cut-off = Ссылка для зрителей неполная. Попросите прислать её снова.
online-say = Сказать…
online-says = { $name }: { $phrase }
online-you-said = Вы: { $phrase }
online-say-hello = Привет!
online-say-good-luck = Удачи!
online-say-nice-move = Хороший ход!
online-say-oops = Ой!
online-say-back-soon = Скоро вернусь
online-say-good-game = Спасибо за игру!
