## Bulmacalar

puzzles = Bulmacalar
puzzles-title = { $game } bulmacaları
puzzles-solved = Çözülen: { $solved }/{ $count }
puzzles-begin = 1. bulmacayla başla.
puzzles-hinted = İpucuyla çözdüğün { $hinted } bulmacada ampul var. İpucusuz çözersen onay işaretine döner.
puzzles-all = Hepsi bitti! Her gün yeni bir bulmaca var.
puzzles-none = Bu oyunun henüz bulmacası yok. Kurallarını oku ya da başka bir oyun seç.
puzzles-level =
    { $level ->
        [1] İlk adımlar
        [2] Kolay
        [3] Düşündürücü
        [4] Zor
       *[other] Çetin ceviz
    }
puzzle-title = { $number }. bulmaca
puzzle-solved = { $number }. bulmaca, çözüldü
puzzle-hinted = { $number }. bulmaca, ipucuyla çözüldü
puzzle-daily = Günün bulmacası
puzzle-daily-solved = Çözüldü. Yarın yenisi var.
puzzle-daily-hinted = İpucuyla çözüldü. Yarın yenisi var.
week-letters = P S Ç P C C P
week-spoken = Bu hafta damgalanan gün: { $days }
puzzle-win = Kazandıran tek hamleyi bul.
puzzle-win-done = En iyi oyunla { $margin } farkla kazanırsın.
puzzle-win-watch = Sonunu izle.
puzzle-win-missed = Bu hamle en iyi oyuna karşı kazandırmaz.
puzzle-take = Sıra rakibe geçmeden { $stones } taş topla.
puzzle-take-done = { $stones } taşın hepsi hazinende. İyi buldun!
puzzle-take-missed = Böyle { $taken } taş topladın. { $stones } taş toplamanın bir yolu var.
