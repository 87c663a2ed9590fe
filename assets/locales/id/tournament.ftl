tournament = Turnamen
class = Kelas
tournament-join = Ikut turnamen
tournament-title = Judul
school-form = Mangala sekolah
school-form-about = Mangala lima set, seperti di sekolah Turki
tournament-new = Adakan turnamen
tournament-new-about = Untuk kelas atau klub, online atau di papan kayu
tournament-yours = Turnamenmu
tournament-open = Buka turnamen
venue = Tempat main
venue-server = Online
venue-server-about = Hingga 256 pemain bergabung dengan kode, dari perangkat masing-masing.
venue-hosted = Di Wi-Fi ini
venue-hosted-about = Hingga 256 pemain bergabung dengan kode. Aplikasi ini menjalankan permainannya, jadi harus tetap terbuka.
venue-boards = Di papan kayu
venue-boards-about = Kamu mengetik nama dan hasilnya. Tidak perlu server.
system = Sistem
system-swiss = Swiss
system-swiss-about = Beberapa babak yang mempertemukan pemain dengan poin mirip. Cocok untuk kelompok besar.
system-all = Semua bertemu
system-all-about = Semua saling bertemu satu kali. Cocok untuk paling banyak sekitar sepuluh orang.
tournament-players =
    { $count ->
        [0] Menunggu pemain
       *[other] Sudah ada { $count } pemain
    }
tournament-entered = Kamu sudah terdaftar, { $name }. Tunggu babak pertama di sini.
tournament-waiting = Tunggu di sini, { $name }. Panitia akan mengizinkanmu masuk.
tournament-next-round = Kamu main mulai babak berikutnya
tournament-you-sit-out = Kamu absen di babak berikutnya
tournament-not-counted = Panitia membatalkan pertandinganmu
tournament-your-rest = Kamu istirahat di babak ini
tournament-your-place = Peringkatmu: { $place }
tournament-in-play =
    { $boards ->
        [0] Babak ini selesai
       *[other] { $boards } papan masih main
    }
tournament-your-bye = Kamu istirahat di babak ini, dan dapat satu poin
tournament-removed = Kamu tidak lagi ikut turnamen ini
tournament-won =
    { $count ->
        [1] { $names } menjuarai turnamen
        [2] { $names } juara bersama
        [3] { $names } juara bersama
       *[other] { $count } pemain juara bersama
    }
tournament-called-off = Turnamen dibatalkan
tournament-finished = Selesai
tournament-round = Babak { $round } dari { $rounds }
tournament-earlier = Babak sebelumnya
tournament-later = Babak berikutnya
tournament-playing = Sedang main
tournament-live = Sedang main: sementara { $score }
tournament-resting = Istirahat: { $names }
tournament-ruled = Panitia menetapkan hasil ini
tournament-forfeited = { $name } kalah WO
tournament-byes = Istirahat, dapat satu poin: { $names }
tournament-your-board = Ke papanmu
tournament-keep-open = Aplikasi ini menjalankan permainannya, jadi harus tetap terbuka.
tournament-awaited = { $name } kini bisa bergabung lagi dengan kode ini, memakai nama yang sama.
tournament-start = Mulai babak { $round }
tournament-board = Papan { $board }
tournament-starts = { $name } jalan duluan melawan { $other }.
tournament-drawn = Seri
tournament-unplayed = Tidak dimainkan
tournament-by-forfeit = { $name } menang WO
tournament-set-score = Skor set
tournament-not-played = Tanpa bermain
tournament-open-boards = Papan ini belum punya hasil: { $boards }
tournament-open-boards-about = Jika diakhiri sekarang, semuanya tidak dihitung.
tournament-too-few = Satu babak butuh dua pemain.
tournament-no-pairing = Babak baru tidak bisa disusun tanpa ada dua pemain yang bertemu lagi.
tournament-no-name = Pemain harus punya nama.
tournament-refused = Itu tidak bisa dilakukan lagi, karena ada yang terjadi sesudahnya.
tournament-no-room = Satu turnamen paling banyak { $most } pemain.
tournament-add = Tambah pemain
tournament-add-about = Yang terlambat main mulai babak berikutnya.
tournament-asks = { $name } ingin ikut
tournament-admit = Izinkan masuk
tournament-turn-away = Tolak
tournament-rename = Ganti nama
tournament-sit-out = Absen di babak berikutnya
tournament-sitting-out = Absen di babak berikutnya: { $names }
tournament-bring-back = Ikutkan lagi
tournament-vacate = Kembalikan kursi
tournament-vacate-about = Jika kursinya dikembalikan, pemain ini bisa bergabung lagi dari perangkat lain, dengan poin yang sama.
tournament-remove = Keluarkan pemain
tournament-remove-question = Keluarkan { $name }?
tournament-remove-about = Ia kalah WO dalam pertandingan yang berjalan dan tidak main lagi. Kamu bisa mengikutkannya lagi.
tournament-undo-about = Ketuk langkah yang mau diurungkan. Yang terbaru ada di atas.
tournament-undo-round = Urungkan babak
tournament-undo-round-question = Urungkan babak ini?
tournament-undo-round-about = Pasangan, hasil, dan permainan yang berjalan di babak ini dihapus.
tournament-print = Simpan halaman untuk dicetak
tournament-export = Ekspor ke CSV
tournament-finish = Akhiri turnamen
tournament-finish-question = Akhiri turnamen?
tournament-finish-about = Tidak akan ada babak lagi. Kamu masih bisa memperbaiki hasil.
tournament-close = Tutup selamanya
tournament-close-question = Tutup turnamen ini?
tournament-close-about = Turnamen berakhir untuk semua, dan kamu tidak bisa masuk lagi. Ekspor dulu hasilnya jika perlu.
tournament-leave = Keluar dari turnamen
tournament-leave-question = Keluar dari turnamen ini?
tournament-leave-about = Kamu tidak bisa masuk lagi, dan pertandingan yang sedang berjalan dihitung kalah. Untuk istirahat, cukup kembali atau tutup aplikasi.
online-bad-name = Siapa namamu?
online-bad-name-about = Dalam turnamen, namamu harus berbeda dari pemain lain. Untuk mengambil kembali kursimu, pakai namamu yang dulu.
online-who = { players-question }
online-who-about = Pilih atau ketik nama untuk ikut turnamen.
online-vacated = Kursi ini sekarang untuk perangkat lain
online-vacated-about = Panitia mengembalikannya. Untuk main di sini lagi, gabung dengan kode turnamen dan nama yang sama.
online-closed = Turnamen ini ditutup
online-closed-about = Sudah penuh, atau sudah selesai.
class-names = Nama
class-names-how = Pisahkan nama dengan koma, atau tempel daftar dengan satu nama per baris.
class-add = Tambah
class-paste = Tempel daftar
class-name-taken =
    { $others ->
        [0] { $name } sudah ada di daftar. Tambahkan inisial untuk membedakannya.
       *[other] { $name } sudah ada di daftar, dan { $others } nama lain tidak bisa ditambahkan.
    }
class-full = Turnamen menampung paling banyak { $most } pemain, jadi daftar berhenti sebelum { $name }.
class-too-many = Perangkat ini menampung { $most } turnamen. Hapus dulu yang lama.
class-boards-how = Nama pertama jalan duluan. Ketuk papan untuk mengisi hasilnya.
class-delete = Hapus turnamen
class-delete-question = Hapus turnamen ini?
class-delete-about = Turnamen tidak bisa dipulihkan. Ekspor dulu hasilnya jika perlu.
table-standings = Klasemen
table-players = Pemain
table-place = Peringkat
table-place-brief = #
table-name = Nama
table-name-brief = Nama
table-points = Poin
table-points-brief = Poin
table-sets = Set
table-sets-brief = Set
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Menang
table-wins-brief = M
table-note = Catatan
table-withdrawn = Mundur
table-withdrawn-brief = mdr
table-forfeit = WO
table-forfeit-brief = WO
table-forfeited = Pernah kalah WO
table-left-out = Pemain tanpa peringkat main kurang dari separuh pertandingannya, jadi semuanya tidak dihitung.
table-key-sets = Jika poin sama, set yang dimenangkan dihitung lebih dulu.
table-key = Jika poin sama, penentunya B, poin para lawan; lalu SB, poin lawan yang dikalahkan dan separuhnya untuk seri; lalu jumlah menang.
table-key-unplayed = Bye atau WO dihitung sebagai permainan melawan lawan semu, seperti dalam catur.
table-spoken = { $place }. { $name }: { $points } poin, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins } kali menang
decimal-mark = ,
print-pairings = Pasangan
print-starts = Mulai
print-opponent = Lawan
print-result = Hasil
print-certificates = Piagam
print-certificate = Piagam
print-place = Peringkat { $place } dari { $count }
print-organiser = Panitia
print-how = Centang yang diperlukan, lalu cetak halaman ini dari peramban. Piagam muncul setelah turnamen selesai.
