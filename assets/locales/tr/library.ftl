## The library

library = Arşiv
library-about = Yarım kalan ve biten oyunların
library-reading = Oyunların okunuyor…
library-count =
    { $games ->
        [0] Hiç oyun kalmadı.
       *[other] { $games } oyun. Sürdürmek ya da incelemek için birini seç.
    }
library-unfinished =
    { $moves ->
        [0] Başlamadı
       *[other] { $moves } hamle sonunda ara verildi
    }
date = { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }
delete = Sil
library-empty = Başladığın her oyun burada saklanır. Bir oyun oyna ya da başka yerden bir kayıt aç.
library-play = Oyun oyna
library-filter = Süz ve dışa aktar
library-won = Kazanılan
library-lost = Kaybedilen
library-open = Bitmemiş
library-export = { $games } oyunu dışa aktar
library-deleted = Oyun silindi.
library-deleted-match = Maç silindi.
library-no-room = Bu, arşivde saklanamayacak kadar uzun. Onun yerine dosyaya kaydet.
library-delete-match = Maçı sil
library-drafts = Taslakları göster
library-drafts-about = Saklamadığın { $games } analiz

## Süzgeçler ve iki listenin satırları

filter-search = Ada göre ara
filter-game = Oyun
filter-all-games = Bütün oyunlar
filter-result = Sonuç
filter-any-result = Her sonuç
filter-drawn = Berabere
filter-count = { $total } oyunun { $shown } tanesi
filter-none = Uyan oyun yok. Daha az harf yaz ya da başka bir oyun veya sonuç seç.
filter-clear = Hepsini göster
entry-more = Dışa aktarma ve diğerleri
entry-export = Dışa aktar
entry-export-as = { $format } olarak
entry-position = Çözümleme
entry-moves = { $moves } hamle

## Açılan dosyadaki derleme

collection = Derleme
collection-size = Açtığın dosyadan { $games } oyun
collection-reading = Oyunlar okunuyor…
collection-none = Açık bir derleme yok. Göz atmak için bir oyun dosyası seç.
collection-count =
    { $games ->
        [0] Hiçbir oyun okunamadı. Dosyayı düzeltip yeniden aç.
       *[other] { $games } oyun. Arşivine yalnızca sakladıkların girer.
    }
collection-filter = Süz ve sakla
collection-won = Güney kazandı
collection-lost = Kuzey kazandı
collection-open = Sonuç yok
collection-keep = Sakla
collection-keep-all = Bu { $games } oyunu sakla
collection-too-many = Birçok oyunu birden saklamak için listeyi en çok { $games } oyuna indir.
keep-failed = Kaydedilemediği için arşivine bir şey eklenmedi.
merged-added =
    { $games ->
        [0] Arşivine yeni oyun eklenmedi.
       *[other] Arşivine { $games } oyun eklendi.
    }
merged-updated = { $games } oyuna yeni hamleler ya da yorumlar eklendi.
merged-known = { $games } oyun zaten oradaydı.
merged-differing = { $games } oyun başka bir yerde farklı sürdürülmüş, bu yüzden iki hali de saklandı.
merged-too-long = { $games } oyun saklanamayacak kadar uzun.
collection-close = Derlemeyi kapat
collection-faults = { $games } oyun okunamadı
collection-fault = { $number }. oyun: { $cause }
collection-more-faults = { $games } tane daha var.
encoding-wrong = Bu dosya { $encoding } değil; bazı harfler okunamadı. Nasıl kaydedildiğini seç:
encoding-chosen = Bu dosya { $encoding } olarak okundu. Adlar bozuk görünüyorsa başkasını seç:
encoding-cyrillic = Kiril
encoding-turkish = Türkçe
encoding-western = Batı Avrupa
encoding-central = Orta Avrupa
encoding-unicode = UTF-16

## Oyun kayıtları

open-record = Oyun kaydı aç
open-record-about = Oyun kaydı, bir oyunun birkaç satırlık yazılı hâlidir. Kaydı açıp hamle hamle izleyebilir, en iyi hamleleri görebilir ya da oyuna devam edebilirsin. PlayOK, Aualé ve PlayStrategy dosyaları da açılır; içlerinde kaç oyun olursa olsun.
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
record-too-large = Bu çok büyük. Bir kayıt dosyası en çok 50 MB olabilir.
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
start-claim = { $pit }. kuyu burada rakibe ait olamaz.
start-turn = sırası gelen oyuncu “{ $text }” değil, “S” ya da “N” olmalı.
start-unswept = “-” biten oyunu gösterir, ama kuyularda hâlâ taş var.
record-not-a-move = { $number }. hamle “{ $text }”, ama bu bir kuyu numarası değil.
record-empty-pit = { $number }. hamle oynanamaz: { $pit }. kuyu boş.
record-no-such-pit = { $number }. hamle oynanamaz: { $pit }. kuyu diye bir kuyu yok.
record-game-over = { $number }. hamle oynanamaz: oyun zaten bitmiş.
record-wrong-landing = { $number }. hamle “{ $text }” diye yazılmış, ama son taş { $actual }. kuyuya düşüyor.
record-wrong-store = { $number }. hamle “{ $text }” diye yazılmış, ama kazanda { $actual } taş oluyor.
record-wrong-move = { $number }. hamle “{ $text }” diye yazılmış; bu, oyuna uymuyor.
record-illegal = { $number }. hamle kurallara aykırı.
record-wrong-score = Hamleler { $reached } sonucunu veriyor ama kayıtta “{ $stated }” yazıyor. Hamleleri denetle ya da “Score:” satırını sil.
record-no-label = “{ $text }” satırında “North:” gibi iki noktalı bir başlık olmalı.
record-bad-tag = “{ $text }” bir etiket değil. Etiket [White "Aida"] biçiminde olur.
record-bad-value = Kayıttaki “{ $label }” okunamadı: “{ $text }” yazıyor.
record-conflict = Kayıtta “{ $label }” hem “{ $one }” hem de “{ $other }” olarak verilmiş.
record-missing-tag = Kayıtta “{ $label }” etiketi eksik.
record-bad-tag-value = Kayıttaki “{ $label }” etiketi okunamadı: { $cause }
record-bad-position = Bu konum okunamadı: { $cause }
record-unmatched = { $number }. hamleden sonraki “{ $text }” işaretinin eşi yok.
record-too-deep = Kayıtta iç içe { $most } taneden çok varyant var.
record-too-many-moves = Oyunda { $most } taneden çok hamle var.
record-too-many-tags = Oyunda { $most } taneden çok etiket var.
record-too-many-games = Bir derlemede en çok { $most } oyun olabilir.
record-wrong-gain = { $number }. hamle “{ $text }” diye yazılmış, ama { $actual } taş kazandırıyor.
record-out-of-turn = { $number }. hamle “{ $text }” diye yazılmış, ama o kuyu öbür oyuncunun.
record-out-of-step = Numaralar “{ $text }” yerinde şaşıyor: bir hamle eksik ya da fazla.
record-cut-short = Bu kayıt yarıda kesilmiş görünüyor: { $number }. hamlede duruyor.
record-played-on = Bizim kurallarımıza göre oyun { $number }. hamlede bitiyor. Kayıtta { $more } hamle daha var; yazılı sonuç korundu.
record-other-result = Tahta başka bir sonuç gösterse de kayıttaki sonuç korundu.
entry-number = No. { $number }
entry-round = Tur { $round }
record-open-comment = { $number }. hamleden sonraki yorumda hamleler var; kapanış parantezi eksik olabilir.
