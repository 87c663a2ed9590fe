## Bir hamle neden iyi

reason-captures-and-gives = { $stones } taş alır, ama karşı taraf da taş kazanır
reason-gives-no-four = Karşı tarafa dörtlü vermez

## Kurallar

pallanguzhi-topic-setup-title = Dizilim
pallanguzhi-topic-setup = Yedi kuyuluk bir sıra senindir; her kuyuda altı taş olur. Hazinende yalnızca aldığın taşlar durur. Toplam 84 taş vardır; 43 taş alan kazanır.
pallanguzhi-topic-sow-on-title = Taş dağıtma
pallanguzhi-topic-sow-on = Kuyularından birindeki bütün taşları al ve saat yönünün tersine birer birer dağıt. Elin boşalınca, hangi tarafta olursa olsun, sonraki kuyunun taşlarını alıp dağıtmayı sürdür.
pallanguzhi-topic-past-empty-title = Taş alma
pallanguzhi-topic-past-empty = Sonraki kuyu boşsa hamlen biter. Hangi tarafta olursa olsun, onun hemen ardındaki kuyuda ne varsa alırsın.
pallanguzhi-topic-own-four-title = Senin tarafında dörtlü
pallanguzhi-topic-own-four = Geçerken bıraktığın taş senin bir kuyunu tam dört yaparsa o dört taş hemen hazinene gider.
pallanguzhi-topic-their-four-title = Rakibin tarafında dörtlü
pallanguzhi-topic-their-four = Kim dağıtırsa dağıtsın, dörtlü o kuyunun sahibinindir. Rakibin tarafında yaptığın dörtlü onun hazinesine gider.
pallanguzhi-topic-last-four-title = Yerinde kalan dörtlü
pallanguzhi-topic-last-four = Kuyuyu dört yapan, elindeki son taşsa taşlar yerinde kalır.
pallanguzhi-topic-majority-title = Oyunun sonu
pallanguzhi-topic-majority = Bir hamlenin sonunda bir hazinede 43 ya da daha çok taş varsa oyun biter. Herkes kendi tarafında kalan taşları alır.
pallanguzhi-topic-run-out-title = Hamle kalmayınca
pallanguzhi-topic-run-out = Sırası gelen oyuncunun taşı yoksa da oyun biter. Kalan bütün taşları öbür oyuncu alır; hazinesi daha dolu olan kazanır.
pallanguzhi-topic-repetition-title = Dönüp durmak
pallanguzhi-topic-repetition = Aynı konum, sıra aynı oyuncudayken yinelenirse oyun biter. Herkes kendi tarafındaki taşları alır.

## Sık sorulanlar

pallanguzhi-question-two-empty-title = Boş kuyunun ardındaki kuyu da boşsa ne olur?
pallanguzhi-question-two-empty = Alacak taş yoktur; hamlen biter.
pallanguzhi-question-again-title = Üst üste iki kez oynadığım olur mu?
pallanguzhi-question-again = Hayır. Bir hamlede avuç avuç taş dağıtabilirsin, ama sonra sıra rakibe geçer.
pallanguzhi-question-for-ever-title = Bir hamle sonsuza dek sürebilir mi?
pallanguzhi-question-for-ever = Bazıları sürerdi. Bu yüzden yüz avuçtan sonra boş kuyuya rastlamayan hamle orada durur ve başka taş almaz.
pallanguzhi-question-family-title = Neden evde oynadığımızdan farklı?
pallanguzhi-question-family = Tamil Nadu’da her ailenin kendi kuralları vardır. Bu, yaygın biçimlerden biridir ve tek el oynanır.
pallanguzhi-question-draw-title = Oyun berabere biter mi?
pallanguzhi-question-draw = Evet, sonunda iki oyuncunun da 42 taşı varsa.

## Taktikler

pallanguzhi-tip-gap-title = Boşluğu ara
pallanguzhi-tip-gap = Bir yığın, önündeki kuyu boşsa alınabilir. Önce boşluğu, sonra onun hemen önünde duran hamleyi bul.
pallanguzhi-tip-gap-task = Rakibin sekiz taşını al.
pallanguzhi-tip-gap-done = Küçük bir adım, boş bir kuyu ve sekiz taş.
pallanguzhi-tip-follow-title = Her avucu izle
pallanguzhi-tip-follow = Hamle, sonraki kuyu boş çıkana kadar sürer. Avuç avuç say: tek bir taşla başlayan hamle bile uzağa gidebilir.
pallanguzhi-tip-follow-task = Rakibin on iki taşını alan hamleyi bul.
pallanguzhi-tip-follow-done = Art arda üç tek taş ve hazinene on iki taş.
pallanguzhi-tip-threes-title = Üçlülerini topla
pallanguzhi-tip-threes = Senin tarafındaki her üçlü, geçerken bırakılan tek bir taşla senin olur. Uzun bir hamle birkaçını birden toplayabilir.
pallanguzhi-tip-threes-task = Tek hamlede iki dörtlü yap.
pallanguzhi-tip-threes-done = İki dörtlü: hazinene sekiz taş.
pallanguzhi-tip-their-threes-title = Rakibin üçlülerine dikkat et
pallanguzhi-tip-their-threes = Rakibin üçlüsünün üstünden geçersen ona dört taş verirsin. Uzun bir hamleden önce yolunda ne var, bak.
pallanguzhi-tip-their-threes-task = Rakibe dörtlü vermeyen hamleyi bul.
pallanguzhi-tip-their-threes-done = Öbür iki hamle de rakibin hazinesini doldurur ve oyunu kaybettirirdi.
pallanguzhi-tip-guard-title = Yığınını koru
pallanguzhi-tip-guard = Önündeki kuyu boşsa senin yığının da tehlikededir. Rakip o kuyudan hemen önce durabiliyor mu, say. Yığını dağıtmak onu kurtarabilir ama yeni boşluklar açar: onları da say.
pallanguzhi-tip-guard-task = Kuyularından biri alınmak üzere. Onu kurtar.
pallanguzhi-tip-guard-done = Altı taşın dağıldı; rakibin alabileceği taş kalmadı.
pallanguzhi-tip-bait-title = Almadan önce bak
pallanguzhi-tip-bait = Her hamle ardında yeni boşluklar bırakır. Taş almadan önce rakibin karşılığında ne alabileceğini say.
pallanguzhi-tip-bait-task = Dört taş alabilirsin. Onun yerine rakibe alacak taş bırakmayan hamleyi bul.
pallanguzhi-tip-bait-done = Dört taş alsaydın rakip sekiz taş alırdı.
