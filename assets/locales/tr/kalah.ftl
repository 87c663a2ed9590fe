## Kurallar

kalah-topic-setup-title = Dizilim
kalah-topic-setup = Altı kuyuluk bir sıra ve ucundaki büyük hazine senindir. Başta her kuyuda { $seeds } taş olur. Oyun bitince hazinesinde daha çok taş olan kazanır.
kalah-topic-sowing-title = Taş dağıtma
kalah-topic-sowing = Kuyularından birindeki bütün taşları al. Sonraki kuyudan başlayarak, saat yönünün tersine birer birer bırak. Kendi hazinene de bir taş düşer.
kalah-topic-lap-title = Tur atma
kalah-topic-lap = Taşların yeterse rakibin sırasını geçip kendi sırana dönersin. Rakibin hazinesini her zaman atla.
kalah-topic-extra-turn-title = Bir daha oyna
kalah-topic-extra-turn = Son taşın hazinene düşerse bir daha oynarsın. Bu, art arda birçok kez olabilir.
kalah-topic-capture-title = Taş alma
kalah-topic-capture = Son taşın kendi boş kuyuna düşerse karşı kuyudaki taşları alırsın. Hepsi, senin taşınla birlikte hazinene gider.
kalah-topic-nothing-across-title = Karşısı boşsa
kalah-topic-nothing-across = Karşı kuyu boşsa taş alınmaz. Taşın düştüğü yerde kalır.
kalah-topic-empty-capture-title = Karşısı boşsa
kalah-topic-empty-capture = Seçtiğin ev kuralına göre, karşı kuyu boş olsa da taşın hazinene gider.
kalah-topic-no-capture-title = Taş almak yok
kalah-topic-no-capture = Seçtiğin ev kuralına göre hiç taş alınmaz. Boş kuyuya düşen son taş orada kalır.
kalah-topic-ending-owner-title = Oyunun sonu
kalah-topic-ending-owner = Sıralardan biri boşalınca oyun biter. Herkes kendi tarafında kalan taşları alır. Hazinesi daha dolu olan kazanır.
kalah-topic-ending-emptier-title = Oyunun sonu
kalah-topic-ending-emptier = Sıralardan biri boşalınca oyun biter. Seçtiğin ev kuralına göre, sırası boşalan oyuncu öbür sırada kalan bütün taşları alır. Hazinesi daha dolu olan kazanır.

## Sık sorulanlar

kalah-question-their-row-title = Rakibin boş kuyusuna düşersem taş alır mıyım?
kalah-question-their-row = Hayır. Yalnızca kendi boş kuyuna düşünce taş alırsın.
kalah-question-after-capture-title = Taş aldıktan sonra bir daha oynar mıyım?
kalah-question-after-capture = Hayır. Yalnızca son taşın hazinene düşerse bir daha oynarsın.
kalah-question-thirteen-title = Bir kuyuda 13 taş varsa ne olur?
kalah-question-thirteen = Taşlar tam bir tur atar; sonuncusu az önce boşalttığın kuyuya düşer.
kalah-question-last-stone-title = Kuyularım boşaldı ama bir hamle hakkım daha var. Şimdi ne olacak?
kalah-question-last-stone = Oyun bitti. Bir sıra boşaldığı anda oyun sona erer.
kalah-question-draw-title = Oyun berabere biter mi?
kalah-question-draw = Evet, sonunda iki hazinede de aynı sayıda taş varsa.

## Taktikler

kalah-tip-count-title = Dağıtmadan önce say
kalah-tip-count = Beş taş beş adım öteye ulaşır. Böyle sayarsan son taşın nereye düşeceğini hep bilirsin.
kalah-tip-count-task = Hazinende biten kuyuyu bul.
kalah-tip-count-done = Beş taş, beş adım. Üstelik kazandıran tek hamle bu.
kalah-tip-extra-turns-title = Ek hamleleri kaçırma
kalah-tip-extra-turns = Hazinende biten hamle çoğu zaman en iyisidir. İki tane varsa önce yakın olanı oyna; öbürü onun sayısını bozar.
kalah-tip-extra-turns-task = Art arda iki ek hamle kazan.
kalah-tip-extra-turns-done = Önce yakın kuyuyu oynadın; iki sayı da bozulmadı.
kalah-tip-set-up-title = Tuzak kur
kalah-tip-set-up = Rakibin dolu kuyusunun karşısını boşalt, sonra oraya düş. Bunu ek hamleyle yaparsan kaçmaya vakti kalmaz.
kalah-tip-set-up-task = İki hamlede taş al.
kalah-tip-set-up-done = İlk hamle kuyuyu boşalttı, ikincisi altı taş aldı.
kalah-tip-big-pile-title = Dolu kuyunu koru
kalah-tip-big-pile = Rakibin boş kuyusunun karşısındaki yığın tehlikededir. Oraya ulaşabiliyor mu, say. Ulaşıyorsa çoğu zaman o kuyuyu oynamak gerekir.
kalah-tip-big-pile-task = Kuyularından biri alınmak üzere. Onu kurtar.
kalah-tip-big-pile-done = On taş kurtuldu. Öbür iki hamle de oyunu kaybettirirdi.
kalah-tip-capture-first-title = Ek hamleden önce bak
kalah-tip-capture-first = Ek hamle her zaman bedava değildir. Dağıttığın taşlar, taş almak için gereken boş kuyuyu doldurabilir.
kalah-tip-capture-first-task = Ek hamleden daha iyi bir hamle bul.
kalah-tip-capture-first-done = Beş taş aldın. Ek hamle o kuyuyu doldururdu.
kalah-tip-clear-title = Son kuyuyu erken boşalt
kalah-tip-clear = Hazinenin yanındaki kuyu boşsa oraya düşen ilk taş sana ek hamle kazandırır. Oyunun sonunda ise bu işe yaramaz, çünkü rakibe taş verir.
kalah-tip-clear-task = Hazinenin yanında yer aç.
kalah-tip-clear-done = Artık oradaki tek taş ek hamle demek. Kazandıran tek hamle buydu.
kalah-tip-hoard-title = Sona taş biriktir
kalah-tip-hoard = Rakibin taşları azaldıysa kendi tarafında kalan küçük hamleler sık sık işe yarar. Onun taşları bitince bütün sıran sana kalır.
kalah-tip-hoard-task = Rakibe taş vermeden oyna.
kalah-tip-hoard-done = Rakibin taşları yakında bitecek; dolu kuyuların sana kalacak.
kalah-tip-opening-title = Bilinen açılış
kalah-tip-opening = Ek hamle için 3. kuyuyla başla, sonra 6. kuyuyu boşalt. Sonrasını kusursuz oynarsan 8 farkla kazanırsın.
kalah-tip-opening-task = Önce 3., sonra 6. kuyuyu oyna.
kalah-tip-opening-done = Hazinende iki taş var, son kuyun da ek hamleye hazır.
kalah-tip-answer-title = Açılışa yanıt
kalah-tip-answer = Rakip 3. ve 6. kuyuyu oynayınca 2. kuyun hazinende biter. Onu oyna, sonra karşısı boş olan 1. kuyuyu kaçır. Daha iyi bir savunma yok.
kalah-tip-answer-task = Ek hamleni al, sonra 1. kuyuyu kurtar.
kalah-tip-answer-done = Kusursuz oyuna karşı hâlâ geridesin, ama kimse uzun süre kusursuz oynamaz.
