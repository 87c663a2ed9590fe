## Bir hamle neden iyi

reason-forces-pass = Rakip taşsız kalıp pas geçer, yine sen oynarsın
named-forces-pass = Karşı taraf boş kalır, { $name } yine oynar

## Kurallar

congkak-topic-setup-title = Dizilim
congkak-topic-setup = Yedi kuyuluk bir sıra ve ucundaki büyük hazine senindir; her kuyuda yedi taş olur. Toplam 98 taş vardır. Oyun bitince hazinesinde daha çok taş olan kazanır.
congkak-topic-sowing-title = Taş dağıtma
congkak-topic-sowing = Kuyularından birindeki bütün taşları al. Sonraki kuyudan başlayarak, saat yönünde birer birer bırak. Kendi hazinene de bir taş düşer; rakibinkini her zaman atla.
congkak-topic-extra-turn-title = Bir daha oyna
congkak-topic-extra-turn = Son taşın hazinene düşerse bir kuyu seçip bir daha oynarsın.
congkak-topic-relay-title = Dağıtmayı sürdürme
congkak-topic-relay = Son taşın dolu bir kuyuya düşerse oradaki bütün taşları alıp dağıtmayı sürdür. Son taş boş bir kuyuya düşünce sıra rakibe geçer.
congkak-topic-their-row-title = İki tarafta da
congkak-topic-their-row = Rakibin kuyularındaki taşları da alıp dağıtırsın. Tek bir hamle tahtayı defalarca dolaşabilir.
congkak-topic-capture-title = Taş alma
congkak-topic-capture = Son taşın kendi boş kuyuna düşerse ve karşı kuyuda taş varsa, hem onları hem kendi taşını alırsın.
congkak-topic-nothing-across-title = Taş alınmayan durumlar
congkak-topic-nothing-across = Karşı kuyu boşsa taşın düştüğü yerde kalır. Rakibin boş kuyusuna düşen son taş da orada kalır.
congkak-topic-pass-title = Pas geçme
congkak-topic-pass = Taşı kalmayan oyuncu pas geçer. Boş tarafa bir taş bırakılana kadar öbür oyuncu oynar.
congkak-topic-finish-title = Oyunun sonu
congkak-topic-finish = Bütün kuyular boşalınca oyun biter. Hazinesi daha dolu olan kazanır.

## Sık sorulanlar

congkak-question-for-ever-title = Bir hamle sonsuza dek sürebilir mi?
congkak-question-for-ever = Hayır. Her turda hazinene bir taş düşer; bu yüzden er geç durur.
congkak-question-store-then-empty-title = Ek hamle kazandım ama taşım yok. Ne olur?
congkak-question-store-then-empty = Pas geçersin, rakibin oynar.
congkak-question-first-player-title = İkinci oyuncuya haksızlık olmuyor mu?
congkak-question-first-player = İlk oyuncu doğru hamleleri ezberlediyse oluyor: sırayı hiç vermeden kazanır. Nasıl olduğu taktiklerde var. Arkadaşınla oynarken sırayla başlayın.
congkak-question-real-board-title = Neden evde oynadığımızdan farklı?
congkak-question-real-board = Gerçek tahtada iki oyuncu ilk hamleyi çoğu zaman aynı anda yapar ve birkaç el oynanır. Burada sırayla, tek el oynarsın.
congkak-question-draw-title = Oyun berabere biter mi?
congkak-question-draw = Evet, sonunda iki oyuncunun da 49 taşı varsa.

## Taktikler

congkak-tip-follow-title = Taşları izle
congkak-tip-follow = Son taşının düşeceği kuyuyu bul, oradaki taşlara bir ekle ve saymayı sürdür. Tek bir taş bile seni hazinene ulaştırabilir.
congkak-tip-follow-task = Hazinende biten kuyuyu bul.
congkak-tip-follow-done = Bir taş, sonra iki, sonra üç. Öbür hamlelerin hepsi kaybettirirdi.
congkak-tip-order-title = Sırayı bırakma
congkak-tip-order = Hazinende biten hamle sık sık en iyisidir. İki tane varsa önce yakın olana bak; öbürü onun sayısını bozabilir.
congkak-tip-order-task = İki kuyun hazinende bitiyor. Önce doğru olanı oyna.
congkak-tip-order-done = Öbür kuyu hâlâ hazinende bitiyor; iki ek hamle de senin.
congkak-tip-hunt-title = Rakibin yığınını kolla
congkak-tip-hunt = Karşısında büyük bir yığın olan boş kuyunu ara. Oraya doğrudan ulaşan kuyun yoksa dağıtmayı sürdürerek ulaşan olabilir.
congkak-tip-hunt-task = Rakibin beş taşını al.
congkak-tip-hunt-done = Bir taş, sonra iki taş ve hazinene altı taş.
congkak-tip-guard-title = Kendi yığınını koru
congkak-tip-guard = Rakibin boş kuyusunun karşısındaki yığının tehlikededir. Oraya ulaşabiliyor mu, say. Ulaşıyorsa o kuyuyu oynamak sık sık işe yarar.
congkak-tip-guard-task = Kuyularından biri alınmak üzere. Onu kurtar.
congkak-tip-guard-done = Altı taş kurtuldu. Öbür hamlelerin hepsi kaybettirirdi.
congkak-tip-pass-title = Rakibi pas geçmeye zorla
congkak-tip-pass = Rakibin kuyuları boş kaldıkça hep sen oynarsın. Kendi tarafında kalan küçük adımlar bunu sürdürür.
congkak-tip-pass-task = Rakibe taş vermeden oyna.
congkak-tip-pass-done = Rakip pas geçer, yine sen oynarsın. Kazandıran tek hamle buydu.
congkak-tip-opening-title = Sırayı vermeden kazan
congkak-tip-opening = Oyuna başlayan, rakibi hiç oynamadan kazanabilir. Dokuz hamleyi ezberlemek yeter. Arkadaşına bir kez göster, sonra bırak o başlasın.
congkak-tip-opening-task = Sırayla şu kuyuları oyna: 1, 2, 7, 7, 1, 3, 1, 4, 7.
congkak-tip-opening-done = 98 taşın 54’ü senin; rakip daha hiç oynamadı.
