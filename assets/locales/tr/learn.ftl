## Bir hamle neden iyi

reason-only-move = Tek hamlen bu
reason-wins = Oyunu kazandırır
reason-ends-game = Oyunu bitirir
reason-captures = { $stones } taş alır
reason-extra-turn = Hazinende biter
reason-extra-turn-then-capture = Hazinende biter, sonra { $stones } taş alırsın
reason-saves = { $stones } taşını kurtarır
reason-sets-up-capture = { $stones } taş almaya hazırlar
reason-sets-up-extra-turn = Bir hamle daha kazanmaya hazırlar
reason-takes-leftovers = Oyun sonunda kalan { $stones } taşı kazandırır
reason-safe = Rakibe alacak taş bırakmaz
reason-long-run = Uzun vadede en iyisi görünüyor

## Kurallar, alıştırma ve taktikler

learn-opponent = Rakip
learn-standard-rules = Burada ev kuralların değil, standart kurallar geçerli.
tutorial = Alıştırma
lesson-title = { $title } · { $number }/{ $count }
rules = Kurallar
rules-title = { $game } kuralları
rules-watch = İzle
rules-questions = Sık sorulanlar
tips = Taktikler
tips-title = { $game } taktikleri
tips-about = Tahtada denemek için bir taktik seç.
practice-missed = Olmadı. Taşları say ve yeniden dene.
practice-retry = Yeniden dene
practice-restart = Baştan al
practice-next = Sonraki
practice-done = Bitti
practice-play = Oyuna başla
practice-play-on = Devam et

## Bulmacalar

puzzles = Bulmacalar
puzzles-title = { $game } bulmacaları
puzzles-solved = Çözülen: { $solved }/{ $count }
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
puzzle-daily = Günün bulmacası
puzzle-daily-solved = Çözüldü. Yarın yenisi var.
puzzle-win = Kazandıran tek hamleyi bul.
puzzle-win-done = En iyi oyunla { $margin } farkla kazanırsın.
puzzle-win-missed = Bu hamle en iyi oyuna karşı kazandırmaz.
puzzle-take = Sıra rakibe geçmeden { $stones } taş topla.
puzzle-take-done = { $stones } taşın hepsi hazinende. İyi buldun!
puzzle-take-missed = Böyle { $taken } taş topladın. { $stones } taş toplamanın bir yolu var.

## İnceleme. $basis "proven" (kesin) ya da "estimated" (tahmin) olur.

review-title = İnceleme
review-graph = Kim öndeydi
review-previous = Önceki hamle
review-next = Sonraki hamle
review-play-on = Buradan oyna
review-move =
    { $who ->
        [you] { $number }. hamle: { $pit }. kuyuyu oynadın
       *[other] { $number }. hamle: { $name }, { $pit }. kuyuyu oynadı
    }
review-best =
    { $basis ->
        [proven] En iyi hamle.
       *[estimated] Büyük olasılıkla en iyi hamle.
    }
review-close = Hemen hemen { $pit }. kuyu kadar iyi.
review-better =
    { $basis ->
        [proven] { $pit }. kuyu { $lost } taş daha iyiydi.
       *[estimated] { $pit }. kuyu yaklaşık { $lost } taş daha iyi görünüyor.
    }
review-ahead =
    { $basis ->
        [proven]
            { $who ->
                [you] Kesin: buradan en iyi oyunla { $margin } farkla kazanırsın.
               *[other] Kesin: buradan en iyi oyunla { $name } { $margin } farkla kazanır.
            }
       *[estimated]
            { $who ->
                [you] Tahmin: yaklaşık { $margin } taş öndesin.
               *[other] Tahmin: { $name } yaklaşık { $margin } taş önde.
            }
    }
review-level =
    { $basis ->
        [proven] Kesin: buradan en iyi oyunla berabere biter.
       *[estimated] Tahmin: oyun dengede.
    }
review-score = Oyun bitti: { $score }.
review-unfinished = Kayıt burada bitiyor
review-costliest =
    { $who ->
        [you] En pahalı hamlelerin
       *[other] En pahalı hamleler
    }
review-working = Hamleler inceleniyor: { $done }/{ $count }…
review-flawless = Hata bulunamadı. Güzel oyun!
review-mistake =
    { $basis ->
        [proven] { $number }. hamle { $lost } taş kaybettirdi
       *[estimated] { $number }. hamle yaklaşık { $lost } taş kaybettirdi
    }
review-mistake-detail =
    { $who ->
        [you] { $pit }. kuyuyu oynadın; { $best }. kuyu daha iyiydi.
       *[other] { $name }, { $pit }. kuyuyu oynadı; { $best }. kuyu daha iyiydi.
    }
review-legend = Grafikte düz çizgi kesin, kesikli çizgi tahmindir. Halkalı kuyu en iyi hamledir.

## Oyun kayıtları

open-record = Oyun kaydı aç
open-record-about = Oyun kaydı, bir oyunun birkaç satırlık yazılı hâlidir. Kaydı açıp hamle hamle izleyebilir, en iyi hamleleri görebilir ya da oyuna devam edebilirsin.
record-title = Bu oyunun kaydı
record-copy = Kopyala
record-copied = Kopyalandı
not-copied = Kopyalanamadı: pano kabul etmedi.
record-save = Dosyaya kaydet
record-paste = Kaydı yapıştır
record-choose = Dosya seç
record-saved = Kaydedildi: { $path }
record-failed = Olmadı: { $cause }
record-not-one = Bu bir oyun kaydı değil. Bir kayıtta “Rules:” ve “Moves:” satırları olur.
record-too-large = Bu çok büyük. Bir kayıt en çok 1 MB olabilir.
record-newer = Bu kayıt için Mancala’nın daha yeni bir sürümü gerekiyor.
record-unknown-line = Bir kayıtta “{ $label }:” diye bir satır olmaz.
record-repeated = “{ $label }:” iki kez geçiyor. Kayıtları birer birer aç.
record-missing = Kayıtta “{ $label }:” satırı eksik.
record-bad-rules = Kayıttaki “Rules:” satırı okunamadı: { $cause }
record-bad-start = Kayıttaki “Start:” satırı okunamadı: { $cause }
rules-unknown-game = “{ $text }” diye bir oyun yok.
rules-unknown-choice = bu oyunda “{ $text }” diye bir kural yok.
rules-conflict = “{ $one }” ile “{ $other }” bir arada olmaz.
start-shape = “{ $example }” biçiminde olmalı.
start-row = bir sırada { $got } değil, { $needed } kuyu olmalı.
start-count = “{ $text }” bir taş sayısı değil.
start-too-many = bu kadar taş tahtaya sığmaz.
start-total = bu oyunda { $got } değil, { $needed } taş olmalı.
start-claim = { $pit }. kuyu burada tuzdık olamaz.
start-turn = sırası gelen oyuncu “{ $text }” değil, “S” ya da “N” olmalı.
start-unswept = “-” biten oyunu gösterir, ama kuyularda hâlâ taş var.
record-not-a-move = { $number }. hamle “{ $text }”, ama bu bir kuyu numarası değil.
record-empty-pit = { $number }. hamle oynanamaz: { $pit }. kuyu boş.
record-no-such-pit = { $number }. hamle oynanamaz: { $pit }. kuyu diye bir kuyu yok.
record-game-over = { $number }. hamle oynanamaz: oyun zaten bitmiş.
record-several = Bu dosyada { $games } oyun var. Birini kopyalayıp buraya yapıştır.
record-wrong-landing = { $number }. hamle “{ $text }” diye yazılmış, ama son taş { $actual }. kuyuya düşüyor.
record-wrong-store = { $number }. hamle “{ $text }” diye yazılmış, ama kazanda { $actual } taş oluyor.
record-wrong-move = { $number }. hamle “{ $text }” diye yazılmış; bu, oyuna uymuyor.
record-illegal = { $number }. hamle kurallara aykırı.
record-wrong-score = Hamleler { $reached } sonucunu veriyor ama kayıtta “{ $stated }” yazıyor. Hamleleri denetle ya da “Score:” satırını sil.
