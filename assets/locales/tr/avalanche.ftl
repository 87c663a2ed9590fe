## Bir hamle neden iyi

reason-relay = Dağıta dağıta hazinene { $stones } taş bırakır
reason-relay-to-store = { $stones } taş kazandırır ve hazinende biter

## Kurallar

avalanche-topic-setup-title = Dizilim
avalanche-topic-setup = Altı kuyuluk bir sıra ve ucundaki büyük hazine senindir. Eşit dizilimde her kuyuda { $seeds } taş olur. Oyun bitince hazinesinde daha çok taş olan kazanır.
avalanche-topic-sowing-title = Taş dağıtma
avalanche-topic-sowing = Kuyularından birindeki bütün taşları al. Sonraki kuyudan başlayarak, saat yönünün tersine birer birer bırak. Kendi hazinene de bir taş düşer; rakibinkini her zaman atla.
avalanche-topic-relay-title = Çığ
avalanche-topic-relay = Son taşın dolu bir kuyuya düşerse oradaki bütün taşları alıp dağıtmayı sürdür. Son taş boş bir kuyuya düşünce sıra rakibe geçer.
avalanche-topic-their-row-title = İki tarafta da
avalanche-topic-their-row = Rakibin kuyularındaki taşları da alıp dağıtırsın. Tek bir hamle tahtayı defalarca dolaşabilir.
avalanche-topic-relay-home-title = Bir daha oyna
avalanche-topic-relay-home = Son taşın hazinene düşerse çığ durur; bir kuyu seçip bir daha oynarsın.
avalanche-topic-no-capture-title = Taş almak yok
avalanche-topic-no-capture = Bu oyunda rakipten taş alınmaz. Boş kuyuya düşen son taş orada kalır.
avalanche-topic-ending-owner-title = Oyunun sonu
avalanche-topic-ending-owner = Bir hamlenin sonunda sıralardan biri boşsa oyun biter. Herkes kendi tarafında kalan taşları alır. Hazinesi daha dolu olan kazanır.
avalanche-topic-ending-emptier-title = Oyunun sonu
avalanche-topic-ending-emptier = Bir hamlenin sonunda sıralardan biri boşsa oyun biter. Seçtiğin ev kuralına göre, sırası boşalan oyuncu öbür sırada kalan bütün taşları alır. Hazinesi daha dolu olan kazanır.

## Sık sorulanlar

avalanche-question-for-ever-title = Çığ sonsuza dek sürebilir mi?
avalanche-question-for-ever = Hayır. Her turda hazinene bir taş düşer; bu yüzden er geç durur.
avalanche-question-empty-midway-title = Ben dağıtırken bir sıra boşalırsa ne olur?
avalanche-question-empty-midway = Devam et. Sıralara ancak hamle bitince bakılır.
avalanche-question-first-player-title = İkinci oyuncuya haksızlık olmuyor mu?
avalanche-question-first-player = Eşit dizilimde oluyor: hamleleri ezberleyen ilk oyuncu, sırayı hiç vermeden kazanabilir. Rastgele dizilimde ezber işe yaramaz.
avalanche-question-draw-title = Oyun berabere biter mi?
avalanche-question-draw = Evet, sonunda iki hazinede de aynı sayıda taş varsa.

## Taktikler

avalanche-tip-follow-title = Çığı izle
avalanche-tip-follow = Son taşının düşeceği kuyuyu bul, oradaki taşlara bir ekle ve saymayı sürdür. Tek bir taş bile seni hazinene ulaştırabilir.
avalanche-tip-follow-task = Hazinende biten kuyuyu bul.
avalanche-tip-follow-done = Bir taş, sonra iki, sonra üç. Öbür hamlelerin hepsi kaybettirirdi.
avalanche-tip-order-title = Sırayı bırakma
avalanche-tip-order = Hazinende biten hamle çoğu zaman en iyisidir. İki tane varsa önce yakın olana bak; öbürü onun sayısını bozabilir.
avalanche-tip-order-task = İki kuyun hazinende bitiyor. Önce doğru olanı oyna.
avalanche-tip-order-done = Öbür kuyu hâlâ hazinende bitiyor; iki ek hamle de senin.
avalanche-tip-refill-title = Son kuyunu yeniden doldur
avalanche-tip-refill = Son kuyundaki tek taş bir ek hamledir. Önce onu oyna; hazinende biten sonraki hamle oraya yeni bir taş bırakabilir.
avalanche-tip-refill-task = İki ek hamle kazan, üçüncüsü de hazır olsun.
avalanche-tip-refill-done = Son kuyunda yine tek taş var: üçüncü ek hamlen hazır.
avalanche-tip-lap-title = Bir tur daha at
avalanche-tip-lap = Çığ hazinenden her geçişinde sana bir taş kazandırır. Hazinende biten kuyu yoksa oradan iki kez geçeni ara.
avalanche-tip-lap-task = Tek hamlede hazinene iki taş koy.
avalanche-tip-lap-done = Hazinenden iki kez geçtin. Kazandıran tek hamle buydu.
avalanche-tip-spoil-title = Rakibin sayısını boz
avalanche-tip-spoil = Rakip de ek hamle peşinde. Senin ek hamlen yoksa taşlarını onun kuyularından geçir ki hiçbiri hazinesinde bitmesin.
avalanche-tip-spoil-task = Rakibe ek hamle bırakma.
avalanche-tip-spoil-done = Artık hiçbir kuyusu hazinesinde bitmiyor. Kazandıran tek hamle buydu.
avalanche-tip-hoard-title = Oyunun sonunu hesapla
avalanche-tip-hoard = Rakibin taşları azaldıysa taşlarını kendi tarafında tutmak çoğu zaman işe yarar. Hesapla: önce onunkiler biterse bütün sıran sana kalır.
avalanche-tip-hoard-task = Rakibe taş vermeden oyna.
avalanche-tip-hoard-done = Rakibin taşları yakında bitecek. Kazandıran tek hamle buydu.
