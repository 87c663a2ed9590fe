## İnceleme. $basis "proven" (kesin) ya da "estimated" (tahmin) olur.

review-title = Analiz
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
    { $fault ->
        [inaccuracy] Küçük bir hata.
        [blunder] Büyük bir hata.
       *[mistake] Bir hata.
    } { $basis ->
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
review-start = Başlangıç
review-try = Denemek için bir kuyuya dokun.
review-tried =
    { $who ->
        [you] { $number }. hamle: { $pit }. kuyuyu oynarsan
       *[other] { $number }. hamle: { $name }, { $pit }. kuyuyu oynarsa
    }
review-line = En iyi devam: { $line }
review-line-so-far = Şimdilik en iyisi: { $line }
review-percent = %{ $percent }
review-accuracy =
    { $who ->
        [you] Senin isabetin
       *[other] İsabet: { $name }
    }
review-more = Daha fazla
review-done = Tamam
review-engine = Motor
review-engine-off = Hataları bulmak için motoru aç.
review-flip = Tahtayı çevir
review-edit = Yorumla ya da düzenle
review-comment = Yorum
review-mark = İşaret
review-promote = Varyantı yükselt
review-make-main = Ana devam yolu yap
review-delete = Buradan sonrasını sil
review-undelete = Silinen hamleleri geri getir
review-learn = Hatalarından öğren
review-share = Kopyala, yapıştır, kaydet
review-keep = Arşivde sakla
review-unkept = Bu henüz arşivinde değil. Yorumların taslak olarak kaydedilir.
review-withheld = İpucu ve Geri al kapalı, bu yüzden motor bu oyunun bitmesini bekliyor.
review-keys = Tuşlar
keys-moving =
    Sol, Sağ, Home, End: hamlelerde gezin
    Yukarı, Aşağı: başka bir varyanta geç
    1–9: bir kuyuyu dene
    Ctrl+C, Ctrl+V: konumu kopyala ya da yapıştır
keys-best = En iyi hamleyi oyna
keys-next-mistake = Sonraki hataya git

drill-title = Hata { $number }/{ $count }
drill-task =
    { $who ->
        [you] { $number }. hamlede { $pit }. kuyuyu oynadın. Daha iyisini bul.
       *[other] { $number }. hamlede { $name }, { $pit }. kuyuyu oynadı. Daha iyisini bul.
    }
drill-done =
    { $basis ->
        [proven] Evet! Bu, { $pit }. kuyudan { $lost } taş daha iyi.
       *[estimated] Evet! Bu, { $pit }. kuyudan yaklaşık { $lost } taş daha iyi görünüyor.
    }
drill-missed = Bundan daha iyi bir hamle var.

played-next = Koleksiyonda buradan oynananlar
played-next-none = Koleksiyonda buradan devam eden oyun yok.
played-next-about =
    { $who ->
        [you] Oyun sayısı; senin tarafın için galibiyet, beraberlik ve yenilgi.
       *[other] Oyun sayısı; { $name } tarafı için galibiyet, beraberlik ve yenilgi.
    }
played-next-row = { $text }: { $games } oyun, { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi

play-on-side = Oynayacağın taraf
play-on-level = Bilgisayarın seviyesi
play-on-weaker = Daha zayıf
play-on-stronger = Daha güçlü
play-on-computer = Bilgisayarla oyna
play-on-friend = Arkadaşınla oyna
play-on-about = Bu bir alıştırmadır, sonuçlara sayılmaz.

share-position = Konumu kopyala
share-link = Bağlantıyı kopyala
share-record = Kaydı kopyala
share-copied = Kopyalandı
share-file = Dosya olarak kaydet
share-file-as = { $format } olarak kaydet
share-paste = Konum ya da oyun yapıştır
link-bad = Bu bağlantı açılamıyor: { $cause }

set-up = Konum kur
set-up-analyse = Analiz et
set-up-turn = Sıra kimde
set-up-claimed = Bu kuyu { $claim }
set-up-clear = Tahtayı boşalt
set-up-start = Başlangıç konumu
set-up-from-board = Analizdeki konumu kullan
set-up-game = Oyun
set-up-total = Tahtada { $stones } taş var.
set-up-impossible = Henüz olmaz: { $cause }
set-up-over = Oyun şimdiden bitmiş olurdu: bir sıra boş ya da bir hazine kazanmış.

review-sharpening = Daha yakından bakılıyor…
review-show-better = Daha iyi hamleyi göster
best-move = En iyi hamle
best-move-about = Ahşap tahtadaki ya da başka yerdeki bir oyun için.
best-move-last = Son konumun
analysis-about = Bu uygulamadaki oyununu incele
row-where = Senin sıran nerede?
row-left = Solda
row-near = Önümde
row-right = Sağda
count-store = Işıklı hazinede kaç taş var?
count-optional = İstersen şimdi hazineler.
count-back = Önceki kuyu
count-rows = Sıraları yaz
count-rows-about = Her sırayı { $order ->
    [sowing] 1. kuyudan başlayarak
    [rightwards] soldan sağa
    *[downwards] yukarıdan aşağıya
    }, sayılar arasında boşluk bırakarak yaz. Sonuna hazinesini ekleyebilirsin.
advice-banks = { $stones ->
    [0] En iyi hamlen
    *[other] En iyi hamlen { $stones } taş getirir
    }
advice-step = { $number }. adım
advice-pit = { $pit }. kuyu
advice-play = Oyna
advice-ask = Rakibin ne oynadı?
advice-ask-about = Dağıttığı her kuyuya dokun.
advice-no-stores = Hazineler olmadan kimin önde olduğu bilinemez.
count-pit = Işıklı kuyuda kaç taş var? 12 için: 10+ ve 2.
count-units = Şimdi son rakam.
count-next = Sonraki kuyuyla devam et.
count-change = Değiştirmek için dokun.
count-unusual = Sayıları kontrol et: toplam { $needed } değil, { $got }.
advice-my-turn = Sıra bende
advice-played = Dağıttığın kuyular: { $pits }
advice-looks-ahead = Rakibin yanıtları hesaba katılır; başka bir hamle o an daha çok getirebilir.
