library = Pustaka
library-about = Permainan yang dijeda dan selesai
library-reading = Membaca permainanmu…
library-count =
    { $games ->
        [0] Tidak ada permainan lagi.
       *[other] { $games } permainan. Pilih untuk melanjutkan atau mengulasnya.
    }
library-unfinished =
    { $moves ->
        [0] Belum dimulai
       *[other] Dijeda setelah { $moves } langkah
    }
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    } { $year }
delete = Hapus
library-empty = Tiap permainan yang kamu mulai disimpan di sini. Ayo main, atau buka catatan dari tempat lain.
library-play = Ayo main
library-filter = Saring dan ekspor
library-won = Menang
library-lost = Kalah
library-open = Belum usai
library-export = Ekspor { $games } permainan
library-deleted = Permainan sudah dihapus.
library-deleted-match = Pertandingan sudah dihapus.
library-no-room = Terlalu panjang untuk pustaka. Simpan saja sebagai file.
library-delete-match = Hapus pertandingan
library-drafts = Tampilkan draf
library-drafts-about = { $games } analisis yang belum kamu simpan
filter-search = Cari nama
filter-game = Permainan
filter-all-games = Semua
filter-result = Hasil
filter-any-result = Semua hasil
filter-drawn = Seri
filter-count = { $shown } dari { $total } permainan
filter-none = Tidak ada yang cocok. Coba kurangi hurufnya, atau pilih permainan atau hasil lain.
filter-clear = Lihat semua
entry-more = Ekspor dan lainnya
entry-export = Ekspor
entry-export-as = Sebagai { $format }
entry-position = Analisis
entry-moves = { $moves } langkah
collection = Koleksi
collection-size = { $games } permainan, dari file yang kamu buka
collection-reading = Membaca permainan…
collection-none = Belum ada koleksi yang dibuka. Pilih file berisi permainan untuk melihat isinya.
collection-count =
    { $games ->
        [0] Tidak ada permainan yang terbaca. Perbaiki filenya, lalu buka lagi.
       *[other] { $games } permainan. Hanya yang kamu simpan yang masuk pustakamu.
    }
collection-filter = Saring dan simpan
collection-won = Selatan menang
collection-lost = Utara menang
collection-open = Tanpa hasil
collection-keep = Simpan
collection-keep-all = Simpan { $games } permainan ini
collection-too-many = Untuk menyimpan banyak permainan sekaligus, saring daftarnya hingga paling banyak { $games }.
keep-failed = Tidak ada yang ditambahkan ke pustakamu, karena gagal disimpan.
merged-added =
    { $games ->
        [0] Tidak ada permainan baru yang ditambahkan ke pustakamu.
       *[other] { $games } permainan ditambahkan ke pustakamu.
    }
merged-updated = { $games } permainan mendapat tambahan langkah atau komentar.
merged-known = { $games } permainan sudah ada.
merged-differing = { $games } permainan dilanjutkan secara berbeda di tempat lain, jadi kedua versinya disimpan.
merged-too-long = { $games } permainan terlalu panjang untuk disimpan.
collection-close = Tutup koleksi
collection-faults = { $games } permainan tidak terbaca
collection-fault = Permainan { $number }: { $cause }
collection-more-faults = Dan { $games } lagi.
encoding-wrong = File ini bukan { $encoding }, jadi ada huruf yang hilang. Pilih cara file ini disimpan:
encoding-chosen = File ini dibaca sebagai { $encoding }. Jika nama-namanya tampak salah, pilih yang lain:
encoding-cyrillic = Sirilik
encoding-turkish = Turki
encoding-western = Barat
encoding-central = Eropa Tengah
encoding-unicode = UTF-16
open-record = Buka catatan
open-record-about = Catatan adalah permainan yang ditulis dalam beberapa baris teks. Bukalah untuk menelusurinya, melihat langkah terbaik, atau lanjut main. File dari PlayOK, Aualé, dan PlayStrategy juga bisa dibuka, berapa pun jumlah permainannya.
record-title = Catatan permainan ini
record-copy = Salin
record-copied = Tersalin
not-copied = Tidak tersalin: papan klip menolaknya.
record-save = Simpan ke file
record-paste = Tempel catatan
record-choose = Pilih file
record-saved = Disimpan sebagai { $path }
record-failed = Tidak berhasil: { $cause }
record-not-one = Itu bukan catatan permainan. Catatan punya baris “Rules:” dan baris “Moves:”.
record-too-large = Terlalu besar untuk file catatan, yang batasnya 50 MB.
record-newer = Catatan itu memerlukan Mancala versi lebih baru.
record-unknown-line = Catatan tidak mengenal baris “{ $label }:”.
record-repeated = “{ $label }:” muncul dua kali. Buka catatan satu per satu.
record-missing = Baris “{ $label }:” tidak ada dalam catatan.
record-bad-rules = Baris “Rules:” dalam catatan tidak terbaca: { $cause }
record-bad-start = Baris “Start:” dalam catatan tidak terbaca: { $cause }
rules-unknown-game = tidak ada permainan bernama “{ $text }”.
rules-unknown-choice = permainan itu tidak punya aturan “{ $text }”.
rules-conflict = “{ $one }” dan “{ $other }” tidak bisa dipakai bersama.
start-shape = bentuknya harus seperti “{ $example }”.
start-row = satu baris perlu { $needed } lubang, bukan { $got }.
start-count = “{ $text }” bukan jumlah biji.
start-too-many = bijinya lebih banyak daripada yang muat di papan.
start-total = permainan itu perlu { $needed } biji, bukan { $got }.
start-claim = lubang { $pit } tidak bisa menjadi milik pemain lain di sana.
start-turn = pemain yang mendapat giliran adalah “S” atau “N”, bukan “{ $text }”.
start-unswept = “-” menandai permainan yang selesai, tetapi masih ada biji di lubang.
record-not-a-move = Langkah { $number } tertulis “{ $text }”, dan itu bukan nomor lubang.
record-empty-pit = Langkah { $number } tidak bisa dimainkan: lubang { $pit } kosong.
record-no-such-pit = Langkah { $number } tidak bisa dimainkan: tidak ada lubang { $pit }.
record-game-over = Langkah { $number } tidak bisa dimainkan: permainan sudah selesai.
record-wrong-landing = Langkah { $number } tertulis “{ $text }”, tetapi biji terakhirnya jatuh di lubang { $actual }.
record-wrong-store = Langkah { $number } tertulis “{ $text }”, tetapi isi lumbung sesudahnya { $actual }.
record-wrong-move = Langkah { $number } tertulis “{ $text }”, dan itu tidak cocok dengan permainannya.
record-illegal = Langkah { $number } melanggar aturan.
record-wrong-score = Langkah-langkahnya menghasilkan { $reached }, tetapi di catatan tertulis “{ $stated }”. Periksa langkahnya, atau hapus baris “Score:”.
record-no-label = Baris “{ $text }” perlu label dengan titik dua, misalnya “North:”.
record-bad-tag = “{ $text }” bukan tag. Tag berbentuk seperti [White "Aida"].
record-bad-value = “{ $label }” dalam catatan tidak terbaca: tertulis “{ $text }”.
record-conflict = Catatan menyebut “{ $label }” sebagai “{ $one }” sekaligus “{ $other }”.
record-missing-tag = Tag “{ $label }” tidak ada dalam catatan.
record-bad-tag-value = Tag “{ $label }” dalam catatan tidak terbaca: { $cause }
record-bad-position = Posisi itu tidak terbaca: { $cause }
record-unmatched = Setelah langkah { $number }, ada “{ $text }” tanpa pasangan.
record-too-deep = Catatan ini punya lebih dari { $most } variasi yang bersarang.
record-too-many-moves = Permainan ini punya lebih dari { $most } langkah.
record-too-many-tags = Permainan ini punya lebih dari { $most } tag.
record-too-many-games = Koleksi memuat paling banyak { $most } permainan.
record-wrong-gain = Langkah { $number } tertulis “{ $text }”, tetapi hasilnya { $actual } biji.
record-out-of-turn = Langkah { $number } tertulis “{ $text }”, tetapi lubang itu milik pemain lain.
record-out-of-step = Penomoran tidak urut di “{ $text }”: ada langkah yang hilang atau ganda.
record-cut-short = Catatan ini sepertinya terpotong: berhenti setelah langkah { $number }.
record-played-on = Menurut aturan kami, permainan selesai setelah langkah { $number }. Masih ada { $more } langkah lagi dalam catatan, dan hasilnya tetap dipakai.
record-other-result = Hasil dalam catatan tetap dipakai, walaupun papan menunjukkan hasil lain.
entry-number = No. { $number }
entry-round = Ronde { $round }
record-open-comment = Komentar setelah langkah { $number } berisi langkah, jadi kurung penutupnya mungkin hilang.
