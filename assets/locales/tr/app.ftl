# Bir oyuncuyla ilgili iletiler $who ("you" ya da "other") ve $name alır.
# Adlara ek getirilmez, çünkü ek adın ünlülerine göre değişir.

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
hint-wins = En iyi oyunla { $margin } farkla kazanır
hint-draws = En iyi oyunla berabere biter
hint-loses = En iyi oyuna karşı { $margin } farkla kaybeder
tutorial-offer = Oyunu öğren
tap-again = Dağıtmak için yeniden dokun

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
caption-claim =
    { $who ->
        [you] Son taş üç yaptı: bu kuyu artık senin tuzdığın
       *[other] Son taş üç yaptı: { $name } tuzdık aldı
    }
caption-claimed-pit =
    { $who ->
        [you] Tuzdığın sana { $stones } taş getirdi
       *[other] { $name } tuzdıktan { $stones } taş aldı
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
refused-claimed = O kuyu rakibinin tuzdığı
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
match-standing = Oyun { $game }/{ $games } · maç { $near }–{ $far }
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
        [you] senin tuzdığın
       *[other] tuzdık, sahibi { $name }
    }
spoken-move =
    { $who ->
        [you] { $pit }. kuyuyu oynadın, { spoken-stones }. Sende { $own }, rakipte { $other } taş var.
       *[other] { $name } { $pit }. kuyuyu oynadı, { spoken-stones }. Onda { $own }, rakibinde { $other } taş var.
    }

## Rakipler

opponent-title = Rakibini seç
opponent-friend = Arkadaş
opponent-easy = Kolay
opponent-medium = Orta
opponent-hard = Zor
opponent-friend-about = Aynı cihazda sırayla
opponent-easy-about = Bilgisayar hata yapar
opponent-medium-about = Bilgisayar biraz plan yapar
opponent-hard-about = Bilgisayar neredeyse kusursuzdur

## Menü

menu = Menü
back = Geri
close = Kapat
replay = Son hamleyi yeniden izle
menu-learn = Öğren
menu-your-games = Oyunların
about = Mancala { $version }. Reklam, hesap ve izleme yok. Yazı tipi: Nunito (SIL Open Font License).
new-game = Yeni oyun
new-game-question = Yeni oyun başlasın mı?
new-game-loses-game = Tahtadaki oyun bitmedi. Bu oyun silinecek.
new-game-loses-match = Maç bitmedi. Bu maç silinecek.
new-game-yes = Yeni oyuna başla
new-game-no = Oynamaya devam et
unfinished = Yarım kalan oyunlar
sitting-score = { $moves } hamle sonunda { $near }–{ $far }
results = Sonuçlar
results-none = Henüz biten oyun yok.
results-line = { $opponent }: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi

## Oyun seçimi

games-title = Oyun ve kurallar
play = Oyna
random-start = Rastgele başlangıç
random-start-about = Taşlar iki tarafta da aynı biçimde, rastgele dizilir
first-move = Kim başlar
first-near = Sen
first-far = Rakip
first-coin = Yazı tura
first-alternate = Sırayla
match = Maç
match-single = Tek oyun
match-best-of = En çok { $games } oyun
match-sets = { $games } set

## Ayarlar

settings = Ayarlar
sound = Ses
hint-and-undo = İpucu ve Geri al
hint-and-undo-about = Sınıfta ya da ciddi bir oyunda kapat
tap-twice = İki dokunuşla oyna
tap-twice-about = İlk dokunuş hamleyi yalnızca gösterir
face-to-face = Karşılıklı
face-to-face-about = Sayıları ve yazıları karşıda oturan arkadaşa çevirir
speed = Taşların hızı
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
names = Adlar
name-yours = Adın
name-friend = Arkadaşının adı
language = Dil
language-system = Otomatik
text-size = Yazı boyutu
percent = %{ $percent }
theme = Görünüm
theme-dark = Koyu
theme-light = Açık
high-contrast = Yüksek karşıtlıklı tahta
reduced-motion = Daha az hareket

## Kayıt

save-damaged = Kayıtlı oyun bozulmuş, bu yüzden yenisi başladı. Eski dosya { $file } adıyla saklandı.
save-newer = Kayıtlı oyun Mancala’nın daha yeni bir sürümünden, bu yüzden yenisi başladı. Dosya { $file } adıyla saklandı.
save-too-large = Kayıtlı oyun 1 MB’tan büyük, bu yüzden yenisi başladı. Dosya { $file } adıyla saklandı.
save-second-window = Mancala başka bir pencerede açık. Burada oynayabilirsin ama bu oyun kaydedilmez.
save-failed = Oynamaya devam edebilirsin ama oyun kaydedilemiyor: { $cause }
