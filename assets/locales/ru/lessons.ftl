lesson-goal = Соберите в казан больше камней, чем я!
lesson-tap = Нажмите на лунку с ободком. Следите за камнями.
lesson-aim = Попадите последним камнем в светящуюся лунку.
lesson-hand = Нажмите на лунку, которую я показываю.

lesson-sow-title = Первый ход
lesson-sow = { lesson-tap }
lesson-sow-done = По одному камню в каждое место, друг за другом.

lesson-leave-one-title = Первый ход
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Один камень остаётся. Остальные идут дальше.

lesson-sow-and-stop-title = Первый ход
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = По одному в лунку. Следующая пуста: стоп.

lesson-extra-turn-title = Повторный ход
lesson-extra-turn = Попадите последним камнем в свой казан.
lesson-extra-turn-done = Последний камень в казане: вы ходите снова!

lesson-capture-title = Захват
lesson-capture = Попадите последним камнем в светящуюся пустую лунку.
lesson-capture-done = Вы берёте его и мои камни напротив: { $stones }!

lesson-save-title = Спасите камни
lesson-save = Я могу забрать ваши семь камней. Уведите их!
lesson-save-done = Спасены! Всегда следите за моими пустыми лунками.

lesson-finish-title = Конец партии
lesson-finish = Пустой ряд кончает партию. Пойдите из последней лунки.
lesson-finish-done = Мои камни остаются мне, но у вас больше. Победа!

lesson-finish-first-title = Закончите раньше
lesson-finish-first = Освободите ряд раньше меня. Пойдите из последней лунки.
lesson-finish-first-done = Вы забираете и все мои камни. Победа!

lesson-even-title = Захват
lesson-even = { lesson-aim }
lesson-even-done = Вышло чётное число, и вы берёте все { $stones }!

lesson-even-past-store-title = Чётная лунка
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Шесть — чётное: ваши! С камнем по пути — { $stones }.

lesson-two-or-three-title = Захват
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Вышло два или три — забирайте: { $stones }!

lesson-chain-title = Несколько сразу
lesson-chain = { lesson-aim }
lesson-chain-done = Вы берёте и лунки перед ней: всего { $stones }!

lesson-feed-title = Покормите
lesson-feed = Мой ряд пуст. Вы должны дать мне камни!
lesson-feed-done = Спасибо! Теперь и я могу ходить.

lesson-majority-title = Конец партии
lesson-majority = Больше половины камней — победа. Найдите взятие!
lesson-majority-done = Больше половины: победа! Остаток каждый берёт себе.

lesson-lone-stone-title = Одиночный камень
lesson-lone-stone = Пойдите из лунки с одним камнем.
lesson-lone-stone-done = Одинокий камень просто переходит в следующую лунку.

lesson-claim-title = Возьмите туздык
lesson-claim = { lesson-aim }
lesson-claim-done = Три! Вы берёте их, и лунка теперь ваша.

lesson-relay-title = Всё дальше
lesson-relay = { lesson-hand }
lesson-relay-done = Попали на камни? Берите все и сейте дальше!

lesson-relay-home-title = Лавиной в казан
lesson-relay-home = Дойдите до казана, продолжая сеять.
lesson-relay-home-done = Вы досеяли до казана: ходите снова!

lesson-last-stone-title = Конец партии
lesson-last-stone = Принесите последний камень в свой казан.
lesson-last-stone-done = Все лунки пусты, и у вас больше. Победа!

lesson-two-four-six-title = Захват
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = Вышло 2, 4 или 6 — забирайте: { $stones }!

lesson-own-row-title = Захват у себя
lesson-own-row = { lesson-aim }
lesson-own-row-done = Брать можно и в своём ряду: { $stones }!

lesson-sow-on-title = Всё дальше
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Рука пуста? Берите следующую лунку и сейте дальше!

lesson-past-empty-title = Захват
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Следующая пуста — берите ту, что за ней: { $stones }!

lesson-own-four-title = Соберите четыре
lesson-own-four = По пути положите камень к своим трём.
lesson-own-four-done = Четыре в вашей лунке: они ваши!
first-extra-turn = Последний камень в казане: ещё ход!
first-capture = Взятие! Эти камни теперь ваши.
