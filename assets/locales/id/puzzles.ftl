puzzles = Teka-teki
puzzles-title = Teka-teki { $game }
puzzles-solved = { $solved } dari { $count } terpecahkan
puzzles-begin = Mulai dari teka-teki 1.
puzzles-hinted = Lampu menandai { $hinted } teka-teki yang memakai petunjuk. Pecahkan lagi untuk mendapat centang.
puzzles-all = Semua sudah terpecahkan! Ada yang baru tiap hari.
puzzles-none = Belum ada teka-teki untuk permainan ini. Baca aturannya, atau pilih permainan lain.
puzzles-level =
    { $level ->
        [1] Pemula
        [2] Mudah
        [3] Menantang
        [4] Sulit
       *[other] Sangat sulit
    }
puzzle-title = Teka-teki { $number }
puzzle-solved = Teka-teki { $number }, terpecahkan
puzzle-hinted = Teka-teki { $number }, terpecahkan dengan petunjuk
puzzle-daily = Teka-teki hari ini
puzzle-daily-solved = Terpecahkan. Besok ada yang baru.
puzzle-daily-hinted = Terpecahkan dengan petunjuk. Besok ada yang baru.
week-letters = S S R K J S M
week-spoken = Hari yang dicap minggu ini: { $days }
puzzle-win = Cari satu-satunya langkah menang.
puzzle-win-done = Itu menang selisih { $margin } dengan langkah terbaik.
puzzle-win-watch = Lihat akhirnya.
puzzle-win-missed = Itu tidak menang melawan langkah terbaik.
puzzle-take = Dapatkan { $stones } biji dalam satu giliran.
puzzle-take-done = Semua { $stones } biji masuk lumbungmu. Hebat!
puzzle-take-missed = Itu mendapat { $taken }. Ada cara untuk mendapat { $stones }.
