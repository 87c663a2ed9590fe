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
circling = Taşlar dönüp duruyor
stop-and-count = Durdur ve say
next-against = Sonraki rakip: { $opponent }
practice = Deneme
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
spoken-landing = Son taşın düşeceği yer: { $place }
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
opponent-online = Çevrim içi
opponent-question = Rakip { $opponent } olsun mu?
opponent-practise = Buradan deneme oyna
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
new-game-keeps-game = Bu oyun bitmedi. Arşivinde seni bekleyecek.
new-game-keeps-match = Bu maç bitmedi. Skoruyla birlikte arşivinde seni bekleyecek.
new-game-yes = Yeni oyuna başla
new-game-no = Oynamaya devam et

## Arşiv ve sonuçlar

library = Arşiv
library-about = Yarım kalan ve biten oyunların
library-reading = Oyunların okunuyor…
library-count =
    { $games ->
        [0] Başladığın her oyun, sen silene kadar burada saklanır.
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
delete-question = Bu oyun silinsin mi?
delete-about = Arşivinden ve sonuçlarından çıkar; geri getirilemez.
delete-yes = Oyunu sil
delete-no = Kalsın
results = Sonuçlar
results-none = Henüz biten oyun yok. Bir oyunu sonuna kadar oyna, burada sayılsın.
results-line = { $opponent }: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
results-online = { $opponent }, çevrim içi: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, { $draws } beraberlik
    }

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
from-next-game = Değişiklik bir sonraki yeni oyunda geçerli olur.
from-next-match = Bu seçim bir sonraki maçta geçerli olur.
match = Maç
match-single = Tek oyun
match-best-of = En çok { $games } oyun
match-sets = { $games } set

## Ayarlar

settings = Ayarlar
sound = Ses
haptics = Titreşim
haptics-about = Taş alınca ve kazanınca hafif bir dokunuş
hint-and-undo = İpucu ve Geri al
hint-and-undo-about = Basılı tutulan kuyunun taşlarının nereye düşeceğini de gösterir. Sınıfta ya da ciddi bir oyunda kapat
tap-twice = İki dokunuşla oyna
tap-twice-about = İlk dokunuş kuyuyu yalnızca işaretler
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
library-damaged = Arşivinin bir bölümü bozulmuş; bazı oyunlar eksik olabilir. O bölüm { $file } adıyla saklandı.
library-newer = Arşivinin bir bölümü Mancala’nın daha yeni bir sürümünden; oradaki oyunlar eksik. O bölüm { $file } adıyla saklandı.
library-too-large = Arşivinin bir bölümü 1 MB’tan büyük; oradaki oyunlar eksik. O bölüm { $file } adıyla saklandı.
backup = Yedek
backup-about = Oyunların, ilerlemen, ayarların ve çevrim içi odaların tek dosyada: saklamak ya da yeni bir cihaza taşımak için. Dosya kimdeyse senin yerine çevrim içi oynayabilir. İçe aktarmak yalnızca ekler.
export = Her şeyi dışa aktar
import = Yedeği içe aktar
import-done =
    { $games ->
        [0] Yedek içe aktarıldı. Oyunlarının hepsi zaten buradaydı.
       *[other] Yedek içe aktarıldı ve { $games } oyun eklendi.
    }
import-not-one = Bu dosya bir Mancala yedeği değil. Hiçbir şey değişmedi.
import-too-large = Bu dosya, bir yedeğin sınırı olan 32 MB’tan büyük. Hiçbir şey değişmedi.
import-newer = Bu yedek Mancala’nın daha yeni bir sürümünden. Hiçbir şey değişmedi.
import-damaged = Bu yedek bozuk, hiçbir şey değişmedi: { $cause }
