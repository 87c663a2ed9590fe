## Kurallar

toguz-topic-setup-title = Dizilim
toguz-topic-setup = Dokuz kuyuluk bir sıra senindir; her kuyuda dokuz taş olur. Aldığın taşlar, kazan denen hazinende durur. Toplam 162 taş vardır; 82 taş alan kazanır.
toguz-topic-leave-one-title = Taş dağıtma
toguz-topic-leave-one = Kuyularından birindeki bütün taşları al ve birini aynı kuyuya bırak. Kalanları saat yönünün tersine birer birer dağıt. Kazanlara taş bırakılmaz.
toguz-topic-lone-stone-title = Tek taş
toguz-topic-lone-stone = Kuyuda tek taş varsa o taş sonraki kuyuya geçer.
toguz-topic-even-title = Taş alma
toguz-topic-even = Son taşın rakibin bir kuyusunu çift yaparsa oradaki bütün taşları alırsın.
toguz-topic-claim-title = Tuzdık yapma
toguz-topic-claim = Son taşın rakibin bir kuyusunu tam üç yaparsa o taşları alırsın, kuyu da oyunun sonuna kadar senin olur. Bu kuyuya tuzdık denir.
toguz-topic-claimed-pit-title = Tuzdık ne kazandırır
toguz-topic-claimed-pit = Kim dağıtırsa dağıtsın, tuzdığına düşen her taş senin kazanına gider.
toguz-topic-no-claim-title = Her üç tuzdık olmaz
toguz-topic-no-claim = Yalnızca bir tuzdığın olabilir. Rakibin 9. kuyusu da, onun tuzdığıyla aynı numaralı kuyu da tuzdık olmaz. Bu durumlarda üç taş yerinde kalır.
toguz-topic-majority-title = Oyunun sonu
toguz-topic-majority = Bir kazanda 82 ya da daha çok taş birikince oyun biter. Herkes kendi tarafında kalan taşları alır.
toguz-topic-run-out-title = Hamle kalmayınca
toguz-topic-run-out = Sırası gelen oyuncunun taşı yoksa da oyun biter. Kalan bütün taşları öbür oyuncu alır; kazanı daha dolu olan kazanır.

## Sık sorulanlar

toguz-question-own-row-title = Kendi kuyularımdan taş alabilir miyim?
toguz-question-own-row = Hayır. Yalnızca rakibin kuyularından ve yalnızca son taşınla alırsın.
toguz-question-lap-title = Tam tur atarken atladığım bir kuyu olur mu?
toguz-question-lap = Hayır. Başladığın kuyuya da tuzdıklara da taş bırakırsın.
toguz-question-in-tuzdyk-title = Son taşım bir tuzdığa düşerse ne olur?
toguz-question-in-tuzdyk = Taş, tuzdığın sahibine gider ve sıra rakibe geçer. Kimse üst üste iki kez oynamaz.
toguz-question-draw-title = Oyun berabere biter mi?
toguz-question-draw = Evet, sonunda iki oyuncunun da 81 taşı varsa.
toguz-question-notation-title = Oyun kaydındaki 76(10) ne demek?
toguz-question-notation = 7. kuyu oynanmış, son taş 6 numaralı kuyuya düşmüş ve alınan taşlarla kazanda 10 taş olmuş. X ise tuzdık yapıldığını gösterir.

## Taktikler

toguz-tip-count-title = Bir eksik say
toguz-tip-count = Bir taş yerinde kaldığı için beş taş dört kuyu öteye ulaşır. On taş ise hep rakibin aynı numaralı kuyusunda biter.
toguz-tip-count-task = On taşlı kuyunu kullan.
toguz-tip-count-done = Senin 7. kuyundan onun 7. kuyusuna: on iki taş.
toguz-tip-their-odd-title = Tek sayılı kuyuları ara
toguz-tip-their-odd = Tek sayılı bir kuyuyu bir taş çift yapar. Rakibin en dolu tek sayılı kuyusunu bul ve orada bitirebiliyor musun, say.
toguz-tip-their-odd-task = En çok taş alan hamleyi bul.
toguz-tip-their-odd-done = On dört taş. Öbür hamle yalnızca iki taş alırdı.
toguz-tip-your-odd-title = Tek sayılı kuyularını koru
toguz-tip-your-odd = Rakibin bir hamlesi senin tek sayılı yığınında bitiyorsa o yığın tehlikededir. Onu dağıtmak ya da çift yapmak sık sık işe yarar.
toguz-tip-your-odd-task = Kuyularından biri alınmak üzere. Onu kurtar.
toguz-tip-your-odd-done = On beş taş kurtuldu.
toguz-tip-tuzdyk-title = Tuzdık kazan
toguz-tip-tuzdyk = Tuzdık başta yalnızca üç taş getirir ama oyun boyunca kazandırmayı sürdürür. Rakibin ikili kuyularını kolla, kendininkilere de dikkat et.
toguz-tip-tuzdyk-task = Tuzdık yap.
toguz-tip-tuzdyk-done = Artık o kuyudan geçen her hamle sana bir taş kazandırır.
toguz-tip-deny-title = İkililerine dikkat et
toguz-tip-deny = Rakibin tuzdığı yoksa her ikilin tuzdık olabilir. Orada bitirebiliyor mu, say. Bitirebiliyorsa o kuyuyu oyna ya da bir taş ekle.
toguz-tip-deny-task = Rakip tuzdık yapmak üzere. Engelle.
toguz-tip-deny-done = O ikili dağıldı; öbür ikiline ise rakip ulaşamıyor.
toguz-tip-slow-title = Yedekte hamle tut
toguz-tip-slow = Oyunun sonunda kendi tarafında küçük adımlar atmak sık sık işe yarar. Hamlesi önce tükenen, taşlarını vermek zorunda kalır.
toguz-tip-slow-task = Taş kaybetmeden oyna.
toguz-tip-slow-done = Öbür hamleler rakibin tuzdığına taş düşürürdü.
