## Kurallar

mangala-topic-setup-title = Dizilim
mangala-topic-setup = Altı kuyuluk bir sıra ve ucundaki büyük hazine senindir. Başta her kuyuda { $seeds } taş olur. Oyun bitince hazinesinde daha çok taş olan kazanır.
mangala-topic-sowing-title = Taş dağıtma
mangala-topic-sowing = Kuyularından birindeki bütün taşları al ve birini aynı kuyuya bırak. Kalanları saat yönünün tersine birer birer dağıt. Kendi hazinene de bir taş düşer.
mangala-topic-lone-stone-title = Tek taş
mangala-topic-lone-stone = Kuyuda tek taş varsa bir adım ilerler ve kuyusu boş kalır.
mangala-topic-lap-title = Tur atma
mangala-topic-lap = Taşların yeterse rakibin bölgesini geçip kendi bölgene dönersin. Rakibin hazinesini her zaman atla.
mangala-topic-extra-turn-title = Bir daha oyna
mangala-topic-extra-turn = Son taşın hazinene düşerse bir daha oynarsın. Bu, art arda birçok kez olabilir.
mangala-topic-even-title = Çift yapma
mangala-topic-even = Son taşın rakibin bir kuyusunu çift yaparsa (2, 4, 6 gibi), o kuyudaki bütün taşlar hazinene gider.
mangala-topic-empty-pit-title = Boş kuyu
mangala-topic-empty-pit = Son taşın kendi boş kuyuna düşerse ve karşı kuyuda taş varsa, hem onları hem kendi taşını alırsın.
mangala-topic-claim-title = Kale kurma
mangala-topic-claim = Seçtiğin ev kuralına göre, son taşın rakibin bir kuyusunu tam üç yaparsa o taşları alırsın, kuyu da oyunun sonuna kadar senin olur. Bu kuyuya kale denir. Kaynak: Mancala World, “Mangala III”, mancala.fandom.com/wiki/Mangala_III
mangala-topic-claimed-pit-title = Kale ne kazandırır
mangala-topic-claimed-pit = Kim dağıtırsa dağıtsın, kalene düşen her taş senin hazinene gider.
mangala-topic-no-claim-title = Her üç kale olmaz
mangala-topic-no-claim = Rakibin hazinesinin yanındaki altıncı kuyusu kale olmaz. Yalnızca bir kalen olabilir; o da rakibin kalesiyle aynı numarada olamaz. Bu durumlarda üç taş yerinde kalır.
mangala-topic-ending-title = Oyunun sonu
mangala-topic-ending = Bölgelerden biri boşalınca oyun biter. Taşları önce biten oyuncu, rakibinin bölgesinde kalan bütün taşları alır. Hazinesi daha dolu olan kazanır.

## Sık sorulanlar

mangala-question-own-even-title = Kendi kuyumu çift yaparsam taş alır mıyım?
mangala-question-own-even = Hayır. Bu yalnızca rakibin bölgesinde ve yalnızca son taşınla olur.
mangala-question-nothing-across-title = Karşı kuyu boşsa ne olur?
mangala-question-nothing-across = Taş alınmaz. Taşın düştüğü yerde kalır.
mangala-question-after-capture-title = Taş aldıktan sonra bir daha oynar mıyım?
mangala-question-after-capture = Hayır. Yalnızca son taşın hazinene düşerse bir daha oynarsın.
mangala-question-emptied-title = Rakibin son taşlarını alırsam ne olur?
mangala-question-emptied = Onun bölgesi boşalır ve senin bölgende kalan her şeyi o alır. Almadan önce say.
mangala-question-match-title = Maç nasıl oynanır?
mangala-question-match = Turnuva maçı beş settir; oyuncular sırayla başlar. Galibiyet 1, beraberlik ½ puandır.
mangala-question-kale-source-title = Kaleyi herkes böyle mi oynar?
mangala-question-kale-source = Hayır. Mancala World’e göre üç yapan kuyuyu kazanır, altıncı kuyu ise alınamaz. Öbür sınırları Dokuz Kumalak’taki tuzdığa bakarak biz koyduk.

## Taktikler

mangala-tip-count-title = Bir eksik say
mangala-tip-count = Bir taş kuyuda kalır; beş taş dört adım öteye ulaşır. Tek taş da iki taş gibi bir adım gider.
mangala-tip-count-task = Hazinende biten kuyuyu bul.
mangala-tip-count-done = Beş taş, dört adım. Üstelik kazandıran tek hamle bu.
mangala-tip-nearer-first-title = Önce yakın kuyu
mangala-tip-nearer-first = İki kuyu da hazinende bitiyorsa çoğu zaman önce yakın olanı oynamalısın. Uzaktaki onun sayısını bozar. Yalnızca son kuyundaki tek taş bekleyebilir.
mangala-tip-nearer-first-task = İki kuyu hazinende bitiyor. Önce hangisi?
mangala-tip-nearer-first-done = Uzaktaki kuyu hâlâ hazinende bitiyor.
mangala-tip-set-up-title = Tuzak kur
mangala-tip-set-up = Rakibin dolu kuyusunun karşısını boşalt, sonra oraya düş. Bunu ek hamleyle yaparsan kaçmaya vakti kalmaz.
mangala-tip-set-up-task = İki hamlede taş al.
mangala-tip-set-up-done = İlk hamle kuyuyu boşalttı, ikincisi on taş aldı.
mangala-tip-big-pile-title = Dolu kuyunu koru
mangala-tip-big-pile = Tek de olsa çift de olsa, rakibin boş kuyusunun karşısındaki yığın tehlikededir. Oraya ulaşabiliyor mu, say. Ulaşıyorsa çoğu zaman o kuyuyu oynamak gerekir.
mangala-tip-big-pile-task = Kuyularından biri alınmak üzere. Onu kurtar.
mangala-tip-big-pile-done = Sekiz taş kurtuldu. Bu, iki taş almaktan çok daha değerli.
mangala-tip-their-odd-title = Rakibin teklerini kolla
mangala-tip-their-odd = Tek sayılı bir kuyu, bir taşla çift olur. Rakibin en dolu tek sayılı kuyusunu bul ve ulaşabiliyor musun, say.
mangala-tip-their-odd-task = En çok taşı al.
mangala-tip-their-odd-done = Yedi, sekiz oldu; sekizi de senin.
mangala-tip-your-odd-title = Kendi teklerini koru
mangala-tip-your-odd = Senin tek sayılı kuyuların da aynı yolla alınır. Onları oyna ya da bir taş ekleyip çift yap.
mangala-tip-your-odd-task = Beş taşlı iki kuyun da tehlikede. İkisini tek hamlede kurtar.
mangala-tip-your-odd-done = Birini dağıttın, öbürü de altı oldu.
mangala-tip-lone-stone-title = Tek taşın gücü
mangala-tip-lone-stone = Yanındaki boş kuyuya geçip taş alabilir. Son kuyudan ek hamle kazandırır. Üstelik kendi kuyusunu boş bırakır.
mangala-tip-lone-stone-task = Tek taşla taş al.
mangala-tip-lone-stone-done = Küçük bir adım dört taş kazandırdı.
mangala-tip-race-title = Önce bitirme yarışı
mangala-tip-race = Taşları önce biten, rakibin bölgesinde kalanları alır. Sona yaklaşırken kimin kaç hamlede bitireceğini say.
mangala-tip-race-task = Sıra rakibe geçmeden bölgeni boşalt.
mangala-tip-race-done = On bir taş gerideydin, şimdi kazandın.
mangala-tip-opening-title = 4. kuyu mu, 5. kuyu mu?
mangala-tip-opening = 4. kuyu hazinende bittiği için çekici bir açılıştır. Oynanabilir, ama kusursuz oyuna karşı 2 farkla kaybeder. Beraberliği yalnızca 5. kuyu korur.
mangala-tip-opening-task = 4. kuyuya aldanma; en iyi ilk hamleyi oyna.
mangala-tip-opening-done = Rakibin alabileceği taşın yok; buradan kusursuz oyunla berabere biter.
