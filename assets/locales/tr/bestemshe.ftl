## Kurallar

bestemshe-topic-setup-title = Dizilim
bestemshe-topic-setup = Beş kuyuluk bir sıra senindir; her kuyuda beş taş olur. Aldığın taşlar, kazan denen hazinende durur. Toplam 50 taş vardır; 26 taş alan kazanır.
bestemshe-topic-leave-one-title = Taş dağıtma
bestemshe-topic-leave-one = Kuyularından birindeki bütün taşları al ve birini aynı kuyuya bırak. Kalanları saat yönünün tersine birer birer dağıt. Kazanlara taş bırakılmaz.
bestemshe-topic-lone-stone-title = Tek taş
bestemshe-topic-lone-stone = Kuyuda tek taş varsa o taş sonraki kuyuya geçer.
bestemshe-topic-even-title = Taş alma
bestemshe-topic-even = Son taşın rakibin bir kuyusunu çift yaparsa (2, 4, 6 gibi) oradaki bütün taşları alırsın.
bestemshe-topic-no-claim-title = Tek sayılar kalır
bestemshe-topic-no-claim = Kuyu tek sayı olursa taş almazsın. Üç için de böyledir: Dokuz Kumalak’tan farklı olarak bu oyunda tuzdık yoktur.
bestemshe-topic-majority-title = Oyunun sonu
bestemshe-topic-majority = Bir kazanda 26 ya da daha çok taş birikince oyun biter. Herkes kendi tarafında kalan taşları alır.
bestemshe-topic-run-out-title = Hamle kalmayınca
bestemshe-topic-run-out = Sırası gelen oyuncunun taşı yoksa da oyun biter. Kalan bütün taşları öbür oyuncu alır; kazanı daha dolu olan kazanır.

## Sık sorulanlar

bestemshe-question-own-row-title = Kendi kuyularımdan taş alabilir miyim?
bestemshe-question-own-row = Hayır. Yalnızca rakibin kuyularından ve yalnızca son taşınla alırsın.
bestemshe-question-lap-title = Tam tur atarken atladığım bir kuyu olur mu?
bestemshe-question-lap = Hayır. Her kuyuya taş bırakırsın; başladığın kuyuya bile.
bestemshe-question-again-title = Üst üste iki kez oynadığım olur mu?
bestemshe-question-again = Hayır. Taş alsan bile her hamleden sonra sıra rakibe geçer.
bestemshe-question-next-title = Bu oyundan sonra ne gelir?
bestemshe-question-next = Dokuz Kumalak. Kazak çocukları önce bu oyunu öğrenir, sonra dokuz kuyuya ve tuzdığa geçer.
bestemshe-question-notation-title = Oyun kaydındaki 21(6) ne demek?
bestemshe-question-notation = 2. kuyu oynanmış, son taş 1 numaralı kuyuya düşmüş ve alınan taşlarla kazanda 6 taş olmuş.

## Taktikler

bestemshe-tip-count-title = Bir eksik say
bestemshe-tip-count = Bir taş yerinde kaldığı için dört taş üç kuyu öteye ulaşır. Altı taş ise hep rakibin aynı numaralı kuyusunda biter.
bestemshe-tip-count-task = Altı taşlı kuyunu kullan.
bestemshe-tip-count-done = Senin 4. kuyundan onun 4. kuyusuna: on taş.
bestemshe-tip-their-odd-title = Tek sayılı kuyuları ara
bestemshe-tip-their-odd = Tek sayılı bir kuyuyu bir taş çift yapar. Rakibin en dolu tek sayılı kuyusunu bul ve orada bitirebiliyor musun, say.
bestemshe-tip-their-odd-task = En çok taş alan hamleyi bul.
bestemshe-tip-their-odd-done = On dört taş. Öbür hamleler en çok dört taş alırdı.
bestemshe-tip-your-odd-title = Tek sayılı kuyularını koru
bestemshe-tip-your-odd = Rakibin bir hamlesi senin tek sayılı yığınında bitiyorsa o yığın tehlikededir. Ondan önce davranıp dağıtmak sık sık işe yarar.
bestemshe-tip-your-odd-task = Kuyularından biri alınmak üzere. Onu kurtar.
bestemshe-tip-your-odd-done = On beş taş kurtuldu. Bu, alabileceğin altı taştan çok daha değerli.
bestemshe-tip-even-up-title = Çift yap
bestemshe-tip-even-up = Bir yığını kurtarmak için onu oynaman gerekmez. Bir taş ekle; rakibin son taşı onu ancak tek yapar.
bestemshe-tip-even-up-task = Yedi taşlı kuyunu oynamadan kurtar.
bestemshe-tip-even-up-done = Artık sekiz, yani çift; üstelik hâlâ senin tarafında.
bestemshe-tip-bait-title = Almadan önce bak
bestemshe-tip-bait = Her hamle iki tarafta da tekleri ve çiftleri değiştirir. Taş almadan önce rakibin karşılığında ne alabileceğini say.
bestemshe-tip-bait-task = İki taş alabilirsin. Onun yerine rakibe alacak taş bırakmayan hamleyi bul.
bestemshe-tip-bait-done = İki taş almak sana sekiz taşa mal olurdu.
bestemshe-tip-slow-title = Bırak taşları bitsin
bestemshe-tip-slow = Oyunun sonunda kendi tarafında küçük adımlar atmak sık sık işe yarar. Önce rakibin taşları biterse kalanların hepsi senin olur.
bestemshe-tip-slow-task = Rakibe taş vermeden oyna.
bestemshe-tip-slow-done = Rakibin taşları yakında bitecek. Kazandıran tek hamle buydu.
