you = Kamu
computer = Komputer
player-one = Pemain 1
player-two = Pemain 2
turn =
    { $who ->
        [you] Giliranmu
       *[other] Giliran { $name }
    }
undo = Urungkan
hint = Petunjuk
hint-thinking = Mencari langkah bagus…
hint-pit = Coba lubang { $pit }
hint-marked = Coba lubang ini
hint-wins = Menang selisih { $margin } dengan langkah terbaik
hint-draws = Seri dengan langkah terbaik
hint-loses = Kalah selisih { $margin } melawan langkah terbaik
tutorial-offer = Belajar main
replay-turn = Putar giliran terakhir
tap-again = Ketuk lagi untuk jalan
named-only-move = Ini satu-satunya langkah { $name }
named-relay = Terus menyebar, dan { $name } dapat { $stones } biji
named-relay-to-store = Dapat { $stones } biji dan berakhir di lumbung { $name }
named-feeds = { $name } wajib memberi biji ke baris kosong
reason-claims = Membuat { $claim }
reason-prevents-claim = Mencegah lawan membuat { $claim }
named-prevents-claim = Mencegah { $claim } di baris { $name }
named-extra-turn = Berakhir di lumbung, jadi { $name } jalan lagi
named-extra-turn-then-capture = Berakhir di lumbung, lalu { $name } menembak { $stones } biji
named-saves = Menyelamatkan { $stones } biji { $name }
wood-own = Sesuai permainan
wood-maple = Mapel
wood-walnut = Walnut
wood-iroko = Iroko
wood-birch = Birch
wood-teak = Jati
wood-cherry = Ceri
wood-olive = Zaitun
wood-ebony = Eboni
wood-mahogany = Mahoni
wood-jackwood = Nangka
wood-oak = Ek
wood-painted = Biru langit
stones-own = Sesuai permainan
stones-glass = Kaca
stones-pebbles = Kerikil
stones-nickernuts = Biji gorek
stones-bone = Tulang
stones-cowries = Kuwuk
stones-amber = Ambar
stones-jade = Giok
stones-pearls = Mutiara
stones-quartz = Kuarsa
stones-tamarind = Biji asam
stones-beans = Kacang
stones-knucklebones = Ruas tulang
caption-extra-turn =
    { $who ->
        [you] Biji terakhir di lumbungmu: jalan lagi
       *[other] Biji terakhir di lumbung: { $name } jalan lagi
    }
caption-empty-pit =
    { $who ->
        [you] Biji terakhir di lubang kosong: kamu dapat { $stones }
       *[other] Biji terakhir di lubang kosong: { $name } dapat { $stones }
    }
caption-even-pit =
    { $who ->
        [you] Isinya jadi genap: kamu dapat { $stones }
       *[other] Isinya jadi genap: { $name } dapat { $stones }
    }
caption-two-or-three =
    { $who ->
        [you] Isinya jadi dua atau tiga: kamu dapat { $stones }
       *[other] Isinya jadi dua atau tiga: { $name } dapat { $stones }
    }
caption-two-four-or-six =
    { $who ->
        [you] Isinya jadi 2, 4, atau 6: kamu dapat { $stones }
       *[other] Isinya jadi 2, 4, atau 6: { $name } dapat { $stones }
    }
caption-past-empty-pit =
    { $who ->
        [you] Lubang berikut kosong: kamu dapat { $stones } di baliknya
       *[other] Lubang berikut kosong: { $name } dapat { $stones } di baliknya
    }
caption-four =
    { $who ->
        [you] Empat biji di barismu: jadi milikmu
       *[other] Empat biji di baris { $name }: jadi miliknya
    }
caption-claim =
    { $who ->
        [you] Isinya jadi tiga: lubang ini { $claim } milikmu
       *[other] Isinya jadi tiga: ini { $claim } milik { $name }
    }
caption-claimed-pit =
    { $who ->
        [you] Kamu dapat { $stones } dari { $claim } milikmu
       *[other] { $name } dapat { $stones } dari { $claim } miliknya
    }
caption-lift-same = Jatuh di lubang berisi: ambil dan sebar lagi
caption-lift-following = Tangan kosong: ambil isi lubang berikut, sebar lagi
caption-same-empty = Biji terakhir di lubang kosong: langkah selesai
caption-following-empty = Dua lubang berikutnya kosong: langkah selesai
caption-long-relay = Masih terus jalan. Ketuk papan untuk melewati
caption-cut-short = Sebaran ini bisa tak berujung, jadi berhenti di sini
caption-pass =
    { $who ->
        [you] Kamu tak punya biji, jadi giliranmu dilewati
       *[other] { $name } tak punya biji, gilirannya dilewati
    }
caption-spare = Biji lawan akan habis, jadi tak ada yang diambil
caption-must-feed = Baris seberang kosong: harus diberi biji
caption-repetition = Posisi ini terulang, jadi permainan berakhir
caption-sweep-own =
    { $who ->
        [you] Sisa { $stones } biji di barismu jadi milikmu
       *[other] { $name } mendapat sisa { $stones } biji di barisnya
    }
caption-sweep-other =
    { $who ->
        [you] Bijimu habis duluan: kamu dapat sisa { $stones } biji
       *[other] Biji { $name } habis duluan: ia dapat sisa { $stones } biji
    }
refused-empty = Lubang itu kosong. Pilih yang ada bijinya
refused-other-row = Itu baris lawan. Pilih lubang yang dilingkari
refused-store = Biji di lumbung tetap di sana
refused-must-feed = Tidak sampai ke baris kosong. Kamu harus memberi biji
refused-claimed = Lubang itu { $claim } milik lawan
refused-no-pit = Tidak ada lubang dengan nomor itu
refused-wait = Sebentar, belum giliranmu
refused-over = Permainan ini sudah selesai
game-over = Permainan usai
wins =
    { $who ->
        [you] Kamu menang!
       *[other] { $name } menang
    }
draw = Hasilnya seri
wins-match =
    { $who ->
        [you] Kamu menang pertandingan!
       *[other] { $name } menang pertandingan
    }
match-drawn = Pertandingan seri
match-standing = Main ke-{ $game } dari { $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Kamu menyerah
       *[other] { $name } menyerah
    }
ending-out-of-time =
    { $who ->
        [you] Waktumu habis
       *[other] Waktu { $name } habis
    }
ending-agreed = Sepakat berhenti dan menghitung
ending-drawn = Atas kesepakatan
ended-by-majority = { $stones } sudah lebih dari separuh, jadi permainan usai
ended-by-empty-row = Satu baris kosong, jadi sisanya dihitung
reward-wood = Kayu baru: { $name }
reward-stones = Biji baru: { $name }
reward-use = Pakai sekarang
reward-in-use = Sedang dipakai
spoken-clock = { $name }: sisa { $time }
circling = Bijinya hanya berputar-putar
stop-and-count = Stop dan hitung
lost-closely = Nyaris! Mainmu bagus
lost-kindly = Mainmu bagus. Tiap main ada pelajarannya
second-chance = Lihat langkah yang bisa mengubah hasil
second-chance-looking = Mencari langkah penentu…
second-chance-none = Kalahnya bukan karena satu langkah
ladder-up = Lanjut lawan { $name }
ladder-down = Coba { $name } yang lebih mudah
next-against = Lawan berikutnya: { $opponent }
practice = Latihan
practice-match-waits = Pertandingan menunggu
rematch = Main lagi
next-game = Berikutnya
review = Ulas
spoken-stones =
    { $stones ->
        [0] kosong
       *[other] { $stones } biji
    }
spoken-pit =
    { $who ->
        [you] Lubang { $pit } milikmu, { spoken-stones }
       *[other] Lubang { $pit } milik { $name }, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Lumbungmu, { spoken-stones }
       *[other] Lumbung { $name }, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] { $claim } milikmu
       *[other] { $claim } milik { $name }
    }
spoken-face = Lawan: { $name }, level { $level } dari 10
spoken-set = Permainan { $game }: { $score }
spoken-landing = Biji terakhir akan jatuh di: { $place }
spoken-move =
    { $who ->
        [you] Kamu menyebar dari lubang { $pit }, { spoken-stones }. Skormu { $own } lawan { $other }.
       *[other] { $name } menyebar dari lubang { $pit }, { spoken-stones }. Skornya { $own } lawan { $other }.
    }
computer-thinking = Berpikir…
