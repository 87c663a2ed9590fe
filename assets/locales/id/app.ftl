# Model-made, and not checked by a native speaker.

opponent-title = Main melawan
opponent-friend = Teman
opponent-easy = Mudah
opponent-medium = Sedang
opponent-hard = Sulit
opponent-level = Level{ "\u00A0" }{ $level }
opponent-online = Online
opponent-question = Ganti lawan menjadi { $opponent }?
opponent-practise = Berlatih dari sini
opponent-friend-about = Berbagi perangkat ini
app-name = Mancala
welcome = Mau mulai dari mana?
welcome-learn = Belajar main
welcome-learn-about = Beberapa langkah singkat di papan
welcome-computer = Lawan komputer
welcome-computer-about = { $name } main santai denganmu
welcome-friend = Lawan teman
welcome-friend-about = Bergantian di perangkat ini
menu = Menu
back = Kembali
close = Tutup
replay = Putar langkah terakhir
menu-continue = Lanjutkan
menu-board = Kembali ke papan
menu-analysis = Analisis
share = { $part } dari { $whole }
menu-learn = Belajar
about = Mancala { $version }. Tanpa iklan, akun, atau pelacakan. Memakai huruf Nunito, dengan lisensi SIL Open Font License.
new-game = Main baru
new-game-question = Mulai permainan baru?
new-game-keeps-game = Permainan ini belum selesai dan akan disimpan di pustakamu.
new-game-keeps-match = Pertandingan ini belum selesai dan akan disimpan di pustakamu, beserta skornya.
new-game-leaves = Permainanmu yang belum selesai akan menunggu di pustaka.
new-game-keeps-nothing = Kamu belum jalan, jadi permainan ini tidak akan disimpan.
new-game-yes = Mulai yang baru
new-game-no = Lanjut main
new-game-back-to-match = Kembali ke pertandingan
players = Pemain
players-setting = Nama dan wajahmu, serta orang lain yang memakai perangkat ini
players-question = Siapa yang main?
players-about = Tiap pemain punya tangga lawan, rating, teka-teki, dan hadiahnya sendiri.
players-add = Tambah pemain
players-name = Nama
players-name-taken = Pemain lain sudah memakai nama ini.
players-face = Wajah
players-face-number = Wajah { $number }
players-friend = Temanmu
players-someone-else = Orang lain
players-remove = Hapus pemain ini
players-remove-question = Hapus { $name }?
players-remove-about = Permainannya tetap ada di pustaka, atas namanya. Kamu bisa mengembalikannya di sini, dengan semua kemajuannya.
players-remove-yes = Hapus
players-remove-no = Jangan hapus
players-removed = Pemain yang dihapus
player-number = Pemain { $number }
running-score = Menang: { $one } { $near } – { $other } { $far }
running-score-brief = Total { $near } – { $far }
progress = Kemajuan
helped = Pakai Petunjuk atau Urungkan
ladder = Tangga lawan
ladder-about = Ketuk hewan untuk melawannya. Satu bintang untuk menang, dua untuk menang tanpa Petunjuk atau Urungkan, dan tiga untuk tiga kemenangan seperti itu.
ladder-stars = { $name }, { $stars } dari 3 bintang
rating = Ratingmu
rating-none = Muncul setelah { $least } permainan melawan hewan tanpa Petunjuk atau Urungkan. Sejauh ini: { $games }.
rating-estimate = Sekitar { $rating }
rating-about = Diperkirakan dari { $games } permainan melawan komputer, tanpa Petunjuk atau Urungkan.
progress-puzzles = { $solved } dari { $count } terpecahkan
progress-hinted = { $puzzles } di antaranya dengan Petunjuk
streak =
    { $days ->
        [0] Mulai rutin tiap hari
        [1] 1 hari
       *[other] { $days } hari beruntun
    }
earned-wood = Kayu
earned-stones = Biji
earned-hidden = Ini akan tampak setelah papan kontras tinggi dimatikan di pengaturan.
earn-wins =
    { $number ->
        [1] Kalahkan hewan mana saja
       *[other] Menang { $number } kali
    }
earn-level = Kalahkan level { $number } tanpa Petunjuk atau Urungkan
earn-games = Menang di { $number } jenis permainan
earn-puzzles = Pecahkan { $number } teka-teki
earn-streak = Pecahkan teka-teki harian { $number } hari beruntun
earn-finished = Selesaikan { $number } permainan
earn-chain = Jalan { $number } kali berturut-turut
earn-haul = Ambil { $number } biji dalam satu giliran
earn-comeback = Menang setelah tertinggal { $number } biji
earn-narrow-win = Menang tipis dua biji
earn-draw = Main seri
earn-friend = Main dengan teman di perangkat ini
earn-far-away = Main dengan orang yang jauh
feats = Prestasi
feat-done = Berhasil!
feat-not-yet = Belum
results-play = Ayo main
results-helped = { $wins } kali menang dengan Petunjuk atau Urungkan
results = Hasil
results-none = Belum ada permainan yang selesai. Mainkan satu sampai akhir, dan hasilnya dihitung di sini.
results-counts = { $wins } menang, { $draws } seri, { $losses } kalah
results-pair = { $name } dan { $opponent }
results-pair-counts =
    { $name } menang { $wins } kali, { $opponent } menang { $losses } kali{ $draws ->
        [0] { "" }
       *[other] , dan { $draws } kali seri
    }
results-line = { $opponent }: { $wins } menang, { $draws } seri, { $losses } kalah
results-online = { $opponent }, online: { $wins } menang, { $draws } seri, { $losses } kalah
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, dan { $draws } seri
    }
games-title = Pilih permainan
house-rules = Aturan sendiri
house-rules-none = Aturan standar
play = Main
random-start = Awal acak
random-start-about = Biji dibagi secara acak, sama untuk kedua sisi
first-move = Siapa duluan
first-near = Kamu
first-far = Lawan
first-coin = Undi koin
first-alternate = Bergantian
first-is-yours = Permainan ini bisa dimenangkan pada giliran pertama, jadi kamu jalan duluan saat melawan komputer.
match = Pertandingan
match-single = Sekali main
match-best-of = Terbaik dari { $games }
match-sets = { $games } set
clock = Jam
clock-none = Tanpa
clock-about = Masing-masing { $minutes } menit, ditambah { $seconds } detik tiap giliran
settings = Pengaturan
sound = Suara
animals-talk = Hewan-hewan berbicara
haptics = Getaran
haptics-about = Getaran ringan saat menembak dan menang
hint-and-undo = Petunjuk dan Urungkan
hint-and-undo-about = Juga menunjukkan tempat jatuhnya biji saat lubang ditekan lama. Matikan untuk kelas atau permainan serius
tap-twice = Ketuk dua kali untuk jalan
tap-twice-about = Ketukan pertama hanya menandai lubang
face-to-face = Berhadapan
face-to-face-about = Memutar angka dan pesan ke arah teman yang duduk di seberang
speed = Kecepatan biji
speed-slow = Lambat
speed-normal = Normal
speed-fast = Cepat
names = Nama
name-yours = Namamu
name-friend = Nama temanmu
settings-playing = Di papan
name-undrawable = Perangkat ini tidak punya font untuk sebagian huruf ini, jadi yang tampak tanda tanya. Namanya tetap disimpan seperti yang kamu ketik.
language = Bahasa
language-name = Bahasa Indonesia
language-system = Otomatis
language-unchecked = Terjemahan dibuat oleh model bahasa dan belum diperiksa oleh penutur asli.
text-size = Ukuran teks
percent = { $percent }%
theme = Tampilan
theme-dark = Gelap
theme-light = Terang
high-contrast = Papan kontras tinggi
reduced-motion = Kurangi gerakan
save-damaged = Permainan yang tersimpan rusak, jadi ini permainan baru. File lamanya disimpan sebagai { $file }.
save-newer = Permainan yang tersimpan berasal dari Mancala versi lebih baru, jadi ini permainan baru. Filenya disimpan sebagai { $file }.
save-too-large = Permainan yang tersimpan melebihi 16 MB, jadi ini permainan baru. Filenya disimpan sebagai { $file }.
save-restored = Data yang tersimpan tidak bisa dipakai, jadi salinan utuh terakhirnya dibuka. File lamanya disimpan sebagai { $file }.
save-second-window = Mancala terbuka di jendela lain. Kamu bisa main di sini, tetapi permainan ini tidak akan disimpan.
save-failed = Kamu bisa lanjut main, tetapi permainan tidak bisa disimpan: { $cause }
library-damaged = Sebagian pustakamu rusak, jadi mungkin ada permainan yang hilang. Bagian itu disimpan sebagai { $file }.
library-newer = Sebagian pustakamu berasal dari Mancala versi lebih baru, jadi permainannya tidak muncul. Bagian itu disimpan sebagai { $file }.
library-too-large = Sebagian pustakamu melebihi 16 MB, jadi permainannya tidak muncul. Bagian itu disimpan sebagai { $file }.
backup = Cadangan
backup-about = Permainan, kemajuan, dan pengaturan milikmu dalam satu file. Kursimu di ruang online tidak ikut, jadi tidak ada yang bisa memakainya untuk main sebagai kamu. Mengimpor hanya menambahkan.
export = Ekspor cadangan
export-to-move = Pindah ke perangkat baru
export-to-move-about = Perangkat baru juga perlu kursimu di ruang online. Siapa pun yang memiliki file itu bisa main sebagai kamu, jadi hapus setelah diimpor.
export-too-large = Tidak ada yang diekspor: cadangan menampung paling banyak 256 MB. Ekspor sebagian permainan dari pustaka, lalu hapus permainan itu.
import = Impor cadangan
import-done =
    { $games ->
        [0] Cadangan sudah diimpor. Semua permainannya sudah ada di sini.
       *[other] Cadangan sudah diimpor, dan { $games } permainan ditambahkan.
    }
import-not-one = File itu bukan cadangan Mancala. Tidak ada yang diubah.
import-too-large = File itu melebihi 256 MB, batas untuk cadangan. Tidak ada yang diubah.
import-newer = Cadangan itu berasal dari Mancala versi lebih baru. Tidak ada yang diubah.
import-damaged = Cadangan itu rusak atau terpotong di bagian awal. Tidak ada yang diubah.
import-cut-off = Cadangan terpotong, jadi permainan setelah titik itu dilewati.
import-games-damaged = { $games } permainan yang rusak dilewati.
import-rooms-left-out = Ada permainan atau turnamen online yang dilewati: bagian itu rusak, atau di perangkat ini sudah terlalu banyak.
import-partly-done =
    { $games ->
        [0] Sisanya sudah diimpor, dan tidak ada permainan yang ditambahkan.
       *[other] Sisanya sudah diimpor, dan { $games } permainan ditambahkan.
    }
import-not-stored = Cadangan tidak bisa disimpan, jadi yang ditambahkannya akan hilang saat aplikasi ditutup.
