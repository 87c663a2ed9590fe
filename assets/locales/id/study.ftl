review-title = Analisis
review-graph = Siapa yang unggul
review-previous = Langkah sebelumnya
review-next = Langkah berikutnya
review-play-on = Main dari sini
review-move =
    { $who ->
        [you] Langkah { $number }: kamu main lubang { $pit }
       *[other] Langkah { $number }: { $name } main lubang { $pit }
    }
review-best =
    { $basis ->
        [proven] Langkah terbaik.
       *[estimated] Sepertinya langkah terbaik.
    }
review-close = Kira-kira sebaik lubang { $pit }.
review-better =
    { $fault ->
        [inaccuracy] Kurang tepat.
        [blunder] Kesalahan besar.
       *[mistake] Kesalahan.
    } { $basis ->
        [proven] Lubang { $pit } lebih baik { $lost } biji.
       *[estimated] Lubang { $pit } tampak lebih baik sekitar { $lost } biji.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Terbukti: dengan langkah terbaik, kamu menang selisih { $margin }.
               *[other] Terbukti: dengan langkah terbaik, { $name } menang selisih { $margin }.
            }
       *[estimated]
            { $who ->
                [you] Perkiraan: kamu unggul sekitar { $margin }.
               *[other] Perkiraan: { $name } unggul sekitar { $margin }.
            }
    }
review-level =
    { $basis ->
        [proven] Terbukti: dengan langkah terbaik, hasilnya seri.
       *[estimated] Perkiraan: kedudukan seimbang.
    }
review-costliest =
    { $who ->
        [you] Langkahmu yang paling rugi
       *[other] Langkah yang paling rugi
    }
review-working = Memeriksa langkah: { $done } dari { $count }…
review-flawless = Tidak ditemukan kesalahan. Hebat!
review-mistake =
    { $basis ->
        [proven] Langkah { $number } rugi { $lost }
       *[estimated] Langkah { $number } rugi sekitar { $lost }
    }
review-mistake-detail =
    { $who ->
        [you] Kamu main lubang { $pit }. Lubang { $best } lebih baik.
       *[other] { $name } main lubang { $pit }. Lubang { $best } lebih baik.
    }
review-start = Awal
review-try = Ketuk lubang untuk mencoba.
review-tried =
    { $who ->
        [you] Langkah { $number }: jika kamu main lubang { $pit }
       *[other] Langkah { $number }: jika { $name } main lubang { $pit }
    }
review-line = Jalur terbaik: { $line }
review-line-so-far = Terbaik sejauh ini: { $line }
review-percent = { $percent }%
review-accuracy =
    { $who ->
        [you] Akurasimu
       *[other] Akurasi { $name }
    }
review-more = Lainnya
review-done = Selesai
review-engine = Mesin
review-engine-off = Nyalakan mesin untuk mencari kesalahan.
review-flip = Balik papan
review-edit = Komentari atau ubah
review-comment = Komentar
review-mark = Tanda
review-promote = Naikkan variasi
review-make-main = Jadikan jalur utama
review-delete = Hapus dari sini
review-undelete = Pulihkan langkah yang dihapus
review-learn = Belajar dari kesalahan
review-share = Salin, tempel, simpan
review-keep = Simpan di pustaka
review-unkept = Ini belum ada di pustakamu. Komentarmu disimpan sebagai draf.
review-withheld = Petunjuk dan Urungkan dimatikan, jadi mesin menunggu sampai permainan ini selesai.
review-keys = Tombol
keys-moving =
    Kiri, Kanan, Home, End: telusuri langkah
    Atas, Bawah: pindah ke variasi lain
    1 sampai 9: coba lubang
    Ctrl+C, Ctrl+V: salin atau tempel posisi
keys-best = Mainkan langkah terbaik
keys-next-mistake = Ke kesalahan berikutnya
drill-title = Kesalahan { $number } dari { $count }
drill-task =
    { $who ->
        [you] Pada langkah { $number }, kamu main lubang { $pit }. Cari yang lebih baik.
       *[other] Pada langkah { $number }, { $name } main lubang { $pit }. Cari yang lebih baik.
    }
drill-done =
    { $basis ->
        [proven] Ya! Itu lebih baik { $lost } biji daripada lubang { $pit }.
       *[estimated] Ya! Itu tampak lebih baik sekitar { $lost } biji daripada lubang { $pit }.
    }
drill-missed = Ada langkah yang lebih baik.
played-next = Langkah lanjutan dalam koleksi
played-next-none = Tidak ada permainan dalam koleksi yang berlanjut dari sini.
played-next-about =
    { $who ->
        [you] Jumlah permainan, lalu menang, seri, dan kalah untuk sisimu.
       *[other] Jumlah permainan, lalu menang, seri, dan kalah untuk sisi { $name }.
    }
played-next-row = { $text }: { $games } permainan, { $wins } menang, { $draws } seri, { $losses } kalah
play-on-side = Main sebagai
play-on-level = Level komputer
play-on-weaker = Lebih lemah
play-on-stronger = Lebih kuat
play-on-computer = Lawan komputer
play-on-friend = Lawan teman
play-on-about = Ini latihan, dan tidak dihitung dalam hasil.
share-position = Salin posisi
share-link = Salin tautan
share-record = Salin catatan
share-copied = Tersalin
share-file = Simpan ke file
share-file-as = Simpan sebagai { $format }
share-paste = Tempel posisi atau permainan
link-bad = Tautan itu tidak bisa dibuka: { $cause }
set-up = Susun posisi
set-up-analyse = Analisis
set-up-turn = Giliran
set-up-claimed = Lubang ini { $claim }
set-up-clear = Kosongkan papan
set-up-start = Posisi awal
set-up-from-board = Pakai posisi papan analisis
set-up-game = Permainan
set-up-total = Ada { $stones } biji di papan.
set-up-impossible = Belum bisa: { $cause }
set-up-over = Di posisi ini permainan sudah selesai: ada baris yang kosong, atau lumbung yang sudah menang.

review-sharpening = Memeriksa lebih teliti…
review-show-better = Lihat langkah yang lebih baik
best-move = Langkah terbaik
best-move-about = Untuk permainan di papan kayu, atau di tempat lain.
best-move-last = Posisi terakhirmu
analysis-about = Telaah permainanmu di aplikasi ini
row-where = Di mana barismu?
row-left = Di kiri
row-near = Di dekatku
row-right = Di kanan
count-store = Berapa isi lumbung yang menyala?
count-optional = Sekarang lumbungnya, kalau mau.
count-back = Lubang sebelumnya
count-rows = Ketik baris
count-rows-about = Ketik tiap baris { $order ->
    [sowing] mulai dari lubang 1
    [rightwards] dari kiri ke kanan
    *[downwards] dari atas ke bawah
    }, dengan spasi di antara angka. Lumbungnya boleh ditambahkan di akhir.
advice-banks = { $stones ->
    [0] Giliran terbaikmu
    *[other] Giliran terbaikmu menyimpan { $stones }
    }
advice-step = Langkah { $number }
advice-pit = Lubang { $pit }
advice-play = Mainkan
advice-ask = Apa langkah lawan?
advice-ask-about = Ketuk tiap lubang yang disebarnya.
advice-no-stores = Tanpa isi lumbung, tak diketahui siapa yang unggul.
count-pit = Berapa isi lubang yang menyala? Untuk 12: 10+ lalu 2.
count-units = Sekarang angka terakhirnya.
count-next = Lanjutkan ke lubang berikutnya.
count-change = Ketuk lubang untuk mengubah.
count-unusual = Periksa angkanya: jumlahnya { $got }, bukan { $needed }.
advice-my-turn = Giliranku
advice-played = Lubang yang kamu sebar: { $pits }
advice-looks-ahead = Balasan lawan ikut dihitung, jadi giliran lain bisa saja langsung menyimpan lebih banyak.
