## Tahta

you = Sen
computer = Bilgisayar
player-one = 1. Oyuncu
player-two = 2. Oyuncu
turn =
    { $who ->
        [you] Sıra sende
       *[other] Sıra: { $name }
    }
undo = Geri al
hint = İpucu
hint-thinking = İyi bir hamle aranıyor…
hint-pit = { $pit }. kuyuyu dene
hint-marked = Bu kuyuyu dene
hint-wins = En iyi oyunla { $margin } farkla kazanır
hint-draws = En iyi oyunla berabere biter
hint-loses = En iyi oyuna karşı { $margin } farkla kaybeder
tutorial-offer = Oyunu öğren
replay-turn = Son turu yeniden göster
tap-again = Dağıtmak için yeniden dokun

## Oynayan okuyucu değilse, bir hamle neden iyi

named-only-move = { $name } için tek hamle bu
named-relay = { $name } dağıta dağıta hazineye { $stones } taş bırakır
named-relay-to-store = { $name } { $stones } taş kazanır ve hazinede bitirir
named-feeds = { $name } kural gereği boş tarafa taş verir
reason-claims = Bu hamle { $claim } yapar
reason-prevents-claim = Rakibin { $claim } yapmasını önler
named-prevents-claim = { $name } kendi tarafında { $claim } yapılmasını önler
named-extra-turn = Hazinede biter, { $name } yine oynar
named-extra-turn-then-capture = Hazinede biter, sonra { $name } { $stones } taş alır
named-saves = { $name } { $stones } taşını kurtarır

## Ağaçlar ve taşlar

wood-own = Her oyunun kendi ağacı
wood-maple = Akçaağaç
wood-walnut = Ceviz
wood-iroko = İroko
wood-birch = Huş
wood-teak = Tik
wood-cherry = Kiraz
wood-olive = Zeytin
wood-ebony = Abanoz
wood-mahogany = Maun
wood-jackwood = Jak ağacı
wood-oak = Meşe
wood-painted = Gök mavisi
stones-own = Her oyunun kendi taşı
stones-glass = Cam
stones-pebbles = Çakıl
stones-nickernuts = Tohum
stones-bone = Kemik
stones-cowries = Deniz kabuğu
stones-amber = Kehribar
stones-jade = Yeşim
stones-pearls = İnci
stones-quartz = Kuvars
stones-tamarind = Demirhindi çekirdeği
stones-beans = Fasulye
stones-knucklebones = Aşık

## Taşlar neden yer değiştirdi

caption-extra-turn =
    { $who ->
        [you] Son taş hazinende: yine sen oyna
       *[other] Son taş hazinede: { $name } yine oynar
    }
caption-empty-pit =
    { $who ->
        [you] Son taş boş kuyuda: { $stones } taş aldın
       *[other] Son taş boş kuyuda: { $name } { $stones } taş aldı
    }
caption-even-pit =
    { $who ->
        [you] Son taş çift yaptı: { $stones } taş aldın
       *[other] Son taş çift yaptı: { $name } { $stones } taş aldı
    }
caption-two-or-three =
    { $who ->
        [you] Son taş iki ya da üç yaptı: { $stones } taş aldın
       *[other] Son taş iki ya da üç yaptı: { $name } { $stones } taş aldı
    }
caption-two-four-or-six =
    { $who ->
        [you] Son taş 2, 4 ya da 6 yaptı: { $stones } taş aldın
       *[other] Son taş 2, 4 ya da 6 yaptı: { $name } { $stones } taş aldı
    }
caption-past-empty-pit =
    { $who ->
        [you] Sonraki kuyu boş: ardındaki { $stones } taşı aldın
       *[other] Sonraki kuyu boş: { $name } ardındaki { $stones } taşı aldı
    }
caption-four =
    { $who ->
        [you] Senin tarafında dört oldu: hepsi senin
       *[other] Kendi tarafında dört oldu: { $name } aldı
    }
caption-claim =
    { $who ->
        [you] Son taş üç yaptı: bir { $claim } kazandın
       *[other] Son taş üç yaptı: { $name } bir { $claim } kazandı
    }
caption-claimed-pit =
    { $who ->
        [you] Kazandığın { $claim } sana { $stones } taş getirdi
       *[other] { $name } { $claim } sayesinde { $stones } taş aldı
    }
caption-lift-same = Son taş dolu kuyuda: hepsini al ve dağıt
caption-lift-following = El boşaldı: sonraki kuyuyu al ve dağıt
caption-same-empty = Son taş boş kuyuya düştü: hamle bitti
caption-following-empty = Sonraki iki kuyu boş: hamle bitti
caption-long-relay = Dağıtım sürüyor. Atlamak için tahtaya dokun
caption-cut-short = Bu dağıtım hiç bitmeyebilir, burada durur
caption-pass =
    { $who ->
        [you] Dağıtacak taşın yok: pas geçiyorsun
       *[other] Dağıtacak taşı yok: { $name } pas geçiyor
    }
caption-spare = Bütün taşları alacağı için hiçbirini almaz
caption-must-feed = Karşı taraf boş: hamle oraya taş vermeli
caption-repetition = Bu konum daha önce de oluştu, oyun bitti
caption-sweep-own =
    { $who ->
        [you] Kuyularında kalan { $stones } taş senin
       *[other] { $name } kuyularında kalan { $stones } taşı aldı
    }
caption-sweep-other =
    { $who ->
        [you] Önce sen bitirdin: kalan { $stones } taş senin
       *[other] { $name } önce bitirdi ve kalan { $stones } taşı aldı
    }

## Hamle olmayan dokunuşlar

refused-empty = O kuyu boş. Taşı olan birini seç
refused-other-row = Orası karşı taraf. Halkalı bir kuyu seç
refused-store = Hazinedeki taşlar orada kalır
refused-must-feed = O hamle boş tarafa ulaşmaz. Oraya taş vermelisin
refused-claimed = O kuyu rakibine ait bir { $claim }
refused-no-pit = O numarada bir kuyu yok
refused-wait = Biraz bekle: sıra henüz sende değil
refused-over = Bu oyun bitti

## Oyun sonu

game-over = Oyun bitti
wins =
    { $who ->
        [you] Kazandın!
       *[other] { $name } kazandı
    }
draw = Berabere
wins-match =
    { $who ->
        [you] Maçı kazandın!
       *[other] Maçı { $name } kazandı
    }
match-drawn = Maç berabere bitti
match-standing = Oyun { $game }/{ $games } · { $score }
score = { $one } { $near } – { $far } { $other }
ending-resigned =
    { $who ->
        [you] Pes ettin
       *[other] { $name } pes etti
    }
ending-out-of-time =
    { $who ->
        [you] Süren doldu
       *[other] { $name } süresini doldurdu
    }
ending-agreed = Anlaşarak durduruldu ve sayıldı
ending-drawn = Anlaşmayla
ended-by-majority = { $stones } yarıdan fazla, bu yüzden oyun bitti
ended-by-empty-row = Bir sıra boşaldı, kalan taşlar sayıldı
reward-wood = Yeni ahşap: { $name }
reward-stones = Yeni taşlar: { $name }
reward-use = Şimdi kullan
reward-in-use = Kullanımda
spoken-clock = { $name }: kalan süre { $time }
circling = Taşlar dönüp duruyor
stop-and-count = Durdur ve say
lost-closely = Çok az kalmıştı! İyi oyundu
lost-kindly = İyi oyundu. Her oyun bir şey öğretir
second-chance = Sonucu değiştirecek hamleyi gör
second-chance-looking = Sonucu belirleyen hamle aranıyor…
second-chance-none = Bu oyunu tek bir hamle kaybettirmedi
ladder-up = Sıradaki rakip: { $name }
ladder-down = Daha kolay rakip: { $name }
next-against = Sonraki rakip: { $opponent }
practice = Deneme
practice-match-waits = Maç bekliyor
rematch = Rövanş
next-game = Sonraki oyun
review = İncele

## Ekran okuyucular için

spoken-stones =
    { $stones ->
        [0] boş
       *[other] { $stones } taş
    }
spoken-pit =
    { $who ->
        [you] { $pit }. kuyun, { spoken-stones }
       *[other] { $name }, { $pit }. kuyu, { spoken-stones }
    }
spoken-store =
    { $who ->
        [you] Hazinen, { spoken-stones }
       *[other] { $name }, hazine, { spoken-stones }
    }
spoken-claimed =
    { $who ->
        [you] { $claim }, sahibi sensin
       *[other] { $claim }, sahibi { $name }
    }
spoken-face = Rakip: { $name }, seviye { $level }/10
spoken-set = { $game }. oyun: { $score }
spoken-landing = Son taşın düşeceği yer: { $place }
spoken-move =
    { $who ->
        [you] { $pit }. kuyuyu oynadın, { spoken-stones }. Sende { $own }, rakipte { $other } taş var.
       *[other] { $name } { $pit }. kuyuyu oynadı, { spoken-stones }. Onda { $own }, rakibinde { $other } taş var.
    }
computer-thinking = Düşünüyor…
