lesson-goal = Kumpulkan lebih banyak biji di lumbungmu daripada aku!
lesson-tap = Ketuk lubang yang dilingkari. Lihat bijinya berjalan.
lesson-aim = Jatuhkan biji terakhirmu di lubang yang menyala.
lesson-hand = Ketuk lubang yang kutunjuk.

lesson-sow-title = Sebar
lesson-sow = { lesson-tap }
lesson-sow-done = Satu biji di tiap tempat, satu demi satu.

lesson-leave-one-title = Sebar
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Satu biji tinggal. Yang lain berjalan terus.

lesson-sow-and-stop-title = Sebar
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Satu di tiap lubang. Lubang berikutnya kosong: berhenti.

lesson-extra-turn-title = Jalan lagi
lesson-extra-turn = Jatuhkan biji terakhirmu di lumbungmu.
lesson-extra-turn-done = Biji terakhir masuk lumbungmu: kamu jalan lagi!

lesson-capture-title = Tembak
lesson-capture = Jatuhkan biji terakhirmu di lubang kosong yang menyala.
lesson-capture-done = Kamu ambil biji itu dan bijiku di seberangnya: { $stones }!

lesson-save-title = Menghindar
lesson-save = Aku bisa menembak tujuh bijimu. Jalankan!
lesson-save-done = Aman! Selalu awasi lubangku yang kosong.

lesson-finish-title = Selesaikan
lesson-finish = Baris kosong mengakhiri permainan. Mainkan lubang terakhirmu.
lesson-finish-done = Sisa bijiku jadi milikku, tapi bijimu lebih banyak. Kamu menang!

lesson-finish-first-title = Habis duluan
lesson-finish-first = Kosongkan barismu sebelum aku. Mainkan lubang terakhirmu.
lesson-finish-first-done = Semua bijiku juga jadi milikmu, dan kamu menang!

lesson-even-title = Tembak
lesson-even = { lesson-aim }
lesson-even-done = Isinya jadi genap, maka kamu ambil semuanya: { $stones }!

lesson-even-past-store-title = Genapkan
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Enam itu genap: milikmu! Ditambah satu di jalan, { $stones }.

lesson-two-or-three-title = Tembak
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = Jadi dua atau tiga, maka kamu ambil { $stones }!

lesson-chain-title = Tembak beruntun
lesson-chain = { lesson-aim }
lesson-chain-done = Lubang-lubang sebelumnya ikut kamu ambil: semuanya { $stones }!

lesson-feed-title = Beri biji
lesson-feed = Barisku kosong. Kamu harus memberiku biji!
lesson-feed-done = Terima kasih! Sekarang aku bisa main juga.

lesson-majority-title = Selesaikan
lesson-majority = Lebih dari separuh biji menang. Cari tangkapannya!
lesson-majority-done = Lebih dari separuh: kamu menang! Sisanya milik masing-masing.

lesson-lone-stone-title = Biji tunggal
lesson-lone-stone = Mainkan lubang yang bijinya cuma satu.
lesson-lone-stone-done = Biji tunggal hanya pindah ke lubang berikutnya.

lesson-claim-title = Buat tuzdyk
lesson-claim = { lesson-aim }
lesson-claim-done = Tiga! Kamu ambil, dan lubangnya pun jadi milikmu.

lesson-relay-title = Sebar terus
lesson-relay = { lesson-hand }
lesson-relay-done = Jatuh di lubang berisi? Ambil semua, lanjut menabur!

lesson-relay-home-title = Sampai lumbung
lesson-relay-home = Capai lumbungmu dengan terus menabur.
lesson-relay-home-done = Kamu menabur terus sampai lumbung: jalan lagi!

lesson-last-stone-title = Selesaikan
lesson-last-stone = Bawa biji terakhir pulang ke lumbungmu.
lesson-last-stone-done = Semua lubang kosong, dan bijimu lebih banyak. Kamu menang!

lesson-two-four-six-title = Tembak
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = Jadi 2, 4 atau 6, maka kamu ambil { $stones }!

lesson-own-row-title = Tembak di barismu
lesson-own-row = { lesson-aim }
lesson-own-row-done = Di barismu sendiri pun bisa menangkap: { $stones }!

lesson-sow-on-title = Sebar terus
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Tangan kosong? Ambil lubang berikutnya, lanjut menabur!

lesson-past-empty-title = Tembak
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Lubang berikutnya kosong, ambil lubang sesudahnya: { $stones }!

lesson-own-four-title = Jadikan empat
lesson-own-four = Sambil lewat, jatuhkan satu biji di tiga bijimu.
lesson-own-four-done = Empat di lubang barismu: semuanya milikmu!
first-extra-turn = Biji terakhir di lumbungmu: jalan lagi!
first-capture = Tangkapan! Biji itu kini milikmu.
