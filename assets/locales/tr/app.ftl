# Bir oyuncuyla ilgili iletiler $who ("you" ya da "other") ve $name alır.
# Adlara ek getirilmez, çünkü ek adın ünlülerine göre değişir.

## Rakipler

opponent-title = Rakibini seç
opponent-friend = Arkadaş
opponent-easy = Kolay
opponent-medium = Orta
opponent-hard = Zor
opponent-level = Seviye{"\u00A0"}{ $level }
opponent-online = Çevrim içi
opponent-question = Rakip { $opponent } olsun mu?
opponent-practise = Buradan deneme oyna
opponent-friend-about = Aynı cihazda sırayla

## İlk açılış

app-name = Mancala
welcome = Nasıl başlamak istersin?
welcome-learn = Oynamayı öğren
welcome-learn-about = Tahtada birkaç kısa adım
welcome-computer = Bilgisayarla oyna
welcome-computer-about = { $name } seni zorlamaz
welcome-friend = Arkadaşınla oyna
welcome-friend-about = Aynı cihazda sırayla

## Menü

menu = Menü
back = Geri
close = Kapat
replay = Son hamleyi yeniden izle
menu-continue = Devam et
menu-board = Tahtaya dön
menu-analysis = Analiz
share = { $part } / { $whole }
menu-learn = Öğren
about = Mancala { $version }. Reklam, hesap ve izleme yok. Yazı tipi: Nunito (SIL Open Font License).
new-game = Yeni oyun
new-game-question = Yeni oyun başlasın mı?
new-game-keeps-game = Bu oyun bitmedi. Arşivinde seni bekleyecek.
new-game-keeps-match = Bu maç bitmedi. Skoruyla birlikte arşivinde seni bekleyecek.
new-game-leaves = Bitmemiş oyunun arşivde bekleyecek.
new-game-keeps-nothing = Henüz hamle yapmadın, bu yüzden bu oyun saklanmayacak.
new-game-yes = Yeni oyuna başla
new-game-no = Oynamaya devam et
new-game-back-to-match = Maça dön

## Oyuncular

players = Oyuncular
players-setting = Adın, yüzün ve bu cihazı paylaşan diğer kişiler
players-question = Kim oynuyor?
players-about = Her oyuncunun kendi merdiveni, puanı, bulmacaları ve ödülleri vardır.
players-add = Oyuncu ekle
players-name = Ad
players-name-taken = Bu ad başka bir oyuncuda var.
players-face = Yüz
players-face-number = { $number }. yüz
players-friend = Arkadaşın
players-someone-else = Başka biri
players-remove = Bu oyuncuyu çıkar
players-remove-question = { $name } çıkarılsın mı?
players-remove-about = Oyunları, onun adıyla arşivde kalır. Onu buradan, bütün ilerlemesiyle geri getirebilirsin.
players-remove-yes = Çıkar
players-remove-no = Oyuncu kalsın
players-removed = Kaldırılan oyuncular
player-number = { $number }. Oyuncu
running-score = Galibiyet: { $one } { $near } – { $other } { $far }
running-score-brief = Toplam { $near } – { $far }

## İlerleme

progress = İlerleme
helped = İpucu ya da Geri al ile
ladder = Merdiven
ladder-about = Oynamak için bir hayvana dokun. Bir yıldız bir galibiyete, iki yıldız İpucu ya da Geri al olmadan kazanmaya, üç yıldız bunu üç kez yapmaya verilir.
ladder-stars = { $name }, 3 yıldızdan { $stars }
rating = Puanın
rating-none = Bir hayvana karşı İpucu ya da Geri al olmadan { $least } oyundan sonra görünür. Şimdilik: { $games }.
rating-estimate = Yaklaşık { $rating }
rating-about = Bilgisayara karşı, İpucu ve Geri al olmadan oynanan { $games } oyuna göre.
progress-puzzles = { $solved } / { $count } çözüldü
progress-hinted = { $puzzles } tanesi İpucu ile
streak =
    { $days ->
        [0] Günlük bir seri başlat
       *[other] Üst üste { $days } gün
    }
earned-wood = Ahşaplar
earned-stones = Taşlar
earned-hidden = Bunlar, ayarlardan yüksek karşıtlıklı tahta kapatılınca görünür.
earn-wins =
    { $number ->
        [one] Herhangi bir hayvanı yen
       *[other] { $number } oyun kazan
    }
earn-level = { $number }. seviyeyi İpucu ve Geri al olmadan yen
earn-games = { $number } farklı oyunda kazan
earn-puzzles = { $number } bulmaca çöz
earn-streak = Günün bulmacasını üst üste { $number } gün çöz
earn-finished = { $number } oyun bitir
earn-chain = Üst üste { $number } kez oyna
earn-haul = Bir elde { $number } taş al
earn-comeback = { $number } taş gerideyken kazan
earn-narrow-win = Yalnızca iki taş farkla kazan
earn-draw = Berabere kal
earn-friend = Bu cihazda bir arkadaşınla oyna
earn-far-away = Uzaktaki biriyle oyna
feats = Başarılar
feat-done = Başardın!
feat-not-yet = Henüz değil
results-play = Bir oyun oyna
results-helped = { $wins } galibiyet İpucu ya da Geri al ile
results = Sonuçlar
results-none = Henüz biten oyun yok. Bir oyunu sonuna kadar oyna, burada sayılsın.
results-counts = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
results-pair = { $name } ve { $opponent }
results-pair-counts =
    { $name } { $wins } kez, { $opponent } { $losses } kez kazandı{ $draws ->
        [0] {""}
       *[other] ; { $draws } beraberlik
    }
results-line = { $opponent }: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
results-online = { $opponent }, çevrim içi: { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
results-friends =
    { $draws ->
        [0] { $name } { $wins } – { $losses } { $opponent }
       *[other] { $name } { $wins } – { $losses } { $opponent }, { $draws } beraberlik
    }

## Oyun seçimi

games-title = Oyun seç
house-rules = Ev kuralları
house-rules-none = Standart oyun
play = Oyna
random-start = Rastgele başlangıç
random-start-about = Taşlar iki tarafta da aynı biçimde, rastgele dizilir
first-move = Kim başlar
first-near = Sen
first-far = Rakip
first-coin = Yazı tura
first-alternate = Sırayla
first-is-yours = Bu oyun ilk turda kazanılabilir, bu yüzden bilgisayara karşı sen başlarsın.
match = Maç
match-single = Tek oyun
match-best-of = En çok { $games } oyun
match-sets = { $games } set
clock = Saat
clock-none = Yok
clock-about = Kişi başı { $minutes } dakika; her sıra için { $seconds } saniye eklenir

## Ayarlar

settings = Ayarlar
sound = Ses
animals-talk = Hayvanlar konuşur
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
settings-playing = Tahtada
name-undrawable = Bu cihazda bu harflerin bazıları için yazı tipi yok; soru işareti olarak görünürler. Ad, yazdığın gibi saklanır.
language = Dil
language-name = Türkçe
language-system = Otomatik
language-unchecked = Çevirileri bir dil modeli yaptı; bu dilleri ana dili olarak konuşan biri denetlemedi.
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
save-too-large = Kayıtlı oyun 16 MB’tan büyük, bu yüzden yenisi başladı. Dosya { $file } adıyla saklandı.
save-restored = Kayıt kullanılamadı, bu yüzden son sağlam kopyası açıldı. Eski dosya { $file } adıyla saklandı.
save-second-window = Mancala başka bir pencerede açık. Burada oynayabilirsin ama bu oyun kaydedilmez.
save-failed = Oynamaya devam edebilirsin ama oyun kaydedilemiyor: { $cause }
library-damaged = Arşivinin bir bölümü bozulmuş; bazı oyunlar eksik olabilir. O bölüm { $file } adıyla saklandı.
library-newer = Arşivinin bir bölümü Mancala’nın daha yeni bir sürümünden; oradaki oyunlar eksik. O bölüm { $file } adıyla saklandı.
library-too-large = Arşivinin bir bölümü 16 MB’tan büyük; oradaki oyunlar eksik. O bölüm { $file } adıyla saklandı.
backup = Yedek
backup-about = Oyunların, ilerlemen ve ayarların tek dosyada. Çevrim içi odalardaki yerlerin içinde yok; kimse onunla senin yerine oynayamaz. İçe aktarmak yalnızca ekler.
export = Yedeği dışa aktar
export-to-move = Yeni bir cihaza taşı
export-to-move-about = Yeni bir cihaza çevrim içi odalardaki yerlerin de gerekir. O dosya kimdeyse senin yerine oynayabilir; içe aktardıktan sonra sil.
export-too-large = Hiçbir şey dışa aktarılmadı: bir yedek en çok 256 MB olabilir. Arşivden bazı oyunları dışa aktarıp sil.
import = Yedeği içe aktar
import-done =
    { $games ->
        [0] Yedek içe aktarıldı. Oyunlarının hepsi zaten buradaydı.
       *[other] Yedek içe aktarıldı ve { $games } oyun eklendi.
    }
import-not-one = Bu dosya bir Mancala yedeği değil. Hiçbir şey değişmedi.
import-too-large = Bu dosya, bir yedeğin sınırı olan 256 MB’tan büyük. Hiçbir şey değişmedi.
import-newer = Bu yedek Mancala’nın daha yeni bir sürümünden. Hiçbir şey değişmedi.
import-damaged = Bu yedek, başına yakın bir yerde bozulmuş ya da kesilmiş. Hiçbir şey değişmedi.
import-cut-off = Yedek yarıda kesilmiş, bu yüzden o noktadan sonraki oyunlar atlandı.
import-games-damaged = { $games } bozuk oyun atlandı.
import-rooms-left-out = Çevrim içi oyunlar ya da turnuvalar atlandı: o bölüm bozuk ya da bu cihazda bunlardan çok fazla var.
import-partly-done =
    { $games ->
        [0] Kalanı içe aktarıldı; hiç oyun eklenmedi.
       *[other] Kalanı içe aktarıldı ve { $games } oyun eklendi.
    }
import-not-stored = Yedek kaydedilemedi, bu yüzden ekledikleri uygulama kapanınca kaybolacak.
