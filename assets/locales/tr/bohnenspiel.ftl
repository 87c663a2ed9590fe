## Kurallar

bohnenspiel-topic-setup-title = Dizilim
bohnenspiel-topic-setup = Altı kuyuluk bir sıra senindir; her kuyuda altı taş olur. Hazinende yalnızca aldığın taşlar durur. Toplam 72 taş vardır; 37 taş alan kazanır.
bohnenspiel-topic-pit-to-pit-title = Taş dağıtma
bohnenspiel-topic-pit-to-pit = Kuyularından birindeki bütün taşları al. Sonraki kuyudan başlayarak, saat yönünün tersine birer birer bırak. Hazinelere taş bırakılmaz.
bohnenspiel-topic-full-lap-title = Tur atma
bohnenspiel-topic-full-lap = On iki ya da daha çok taş tam tur atar. Hiçbir kuyu atlanmaz; taşları aldığın kuyu bile.
bohnenspiel-topic-two-four-six-title = Taş alma
bohnenspiel-topic-two-four-six = Son taşın bir kuyuyu iki, dört ya da altı yaparsa o taşları alırsın.
bohnenspiel-topic-own-row-title = İki tarafta da
bohnenspiel-topic-own-row = Rakibin kuyularından aldığın gibi kendi kuyularından da taş alırsın.
bohnenspiel-topic-chain-title = Birkaç kuyu birden
bohnenspiel-topic-chain = Taş aldıktan sonra bir önceki kuyuya bak. Orada da iki, dört ya da altı taş varsa onları da al. Uymayan bir kuyuya gelene kadar, gerekirse köşeyi de dönerek sürdür.
bohnenspiel-topic-majority-title = Oyunun sonu
bohnenspiel-topic-majority = Bir hazinede 37 ya da daha çok taş birikince oyun biter. Herkes kendi tarafında kalan taşları alır.
bohnenspiel-topic-run-out-title = Hamle kalmayınca
bohnenspiel-topic-run-out = Sırası gelen oyuncunun taşı yoksa da oyun biter. Kalan bütün taşları öbür oyuncu alır; hazinesi daha dolu olan kazanır.
bohnenspiel-topic-repetition-title = Dönüp durmak
bohnenspiel-topic-repetition = Aynı konum, sıra aynı oyuncudayken yinelenirse oyun biter. Herkes kendi tarafındaki taşları alır.

## Sık sorulanlar

bohnenspiel-question-eight-title = Bir kuyuyu sekiz yaparsam taş alır mıyım?
bohnenspiel-question-eight = Hayır. Yalnızca iki, dört ve altı sayılır. İçinde zaten altı ya da daha çok taş olan kuyu güvendedir.
bohnenspiel-question-in-passing-title = Geçerken iki, dört ya da altı yaparsam ne olur?
bohnenspiel-question-in-passing = Yerinde kalırlar. Ancak son taşın taş alırsa ve onun ardında aralıksız diziliyorlarsa alınırlar.
bohnenspiel-question-feed-title = Rakibe oynayacak taş bırakmak zorunda mıyım?
bohnenspiel-question-feed = Hayır. Sırası geldiğinde taşı yoksa oyun biter; senin taşların sana kalır.
bohnenspiel-question-again-title = Üst üste iki kez oynadığım olur mu?
bohnenspiel-question-again = Hayır. Taş alsan bile her hamleden sonra sıra rakibe geçer.
bohnenspiel-question-draw-title = Oyun berabere biter mi?
bohnenspiel-question-draw = Evet, sonunda iki oyuncunun da 36 taşı varsa.

## Taktikler

bohnenspiel-tip-targets-title = Bir, üç ve beşleri ara
bohnenspiel-tip-targets = Bir taş daha düşünce iki, dört ya da altı olurlar; yan yana duranlar birlikte alınabilir. Her kuyunun nerede biteceğini say.
bohnenspiel-tip-targets-task = Tek hamlede üç kuyu al.
bohnenspiel-tip-targets-done = İki, altı ve iki: on taş.
bohnenspiel-tip-own-row-title = Kendi tarafına da bak
bohnenspiel-tip-own-row = En iyi av kendi kuyularında olabilir. Rakipten önce sen al.
bohnenspiel-tip-own-row-task = En çok taş alan hamleyi bul.
bohnenspiel-tip-own-row-done = On taş; hepsi de kendi kuyularından.
bohnenspiel-tip-guard-title = Kendi kuyularını koru
bohnenspiel-tip-guard = Senin bir, üç ve beşlerin de rakibin hedefidir. Oraya ulaşabiliyor mu, say. Ulaşıyorsa o kuyuyu oynamak ya da bir taş eklemek sık sık işe yarar.
bohnenspiel-tip-guard-task = Beş taşlı kuyun ve yanındaki tek taş tehlikede. İkisini de kurtar.
bohnenspiel-tip-guard-done = Beşli dağıldı, tek taş iki oldu; rakibin alabileceği taş kalmadı.
bohnenspiel-tip-bait-title = Almadan önce bak
bohnenspiel-tip-bait = Her hamle ardında yeni birler, üçler ve beşler bırakır. Taş almadan önce rakibin karşılığında ne alabileceğini say.
bohnenspiel-tip-bait-task = İki taş alabilirsin. Onun yerine rakibe alacak taş bırakmayan hamleyi bul.
bohnenspiel-tip-bait-done = İki taş alsaydın rakip altı taş alırdı.
bohnenspiel-tip-pile-title = İki tur at
bohnenspiel-tip-pile = Altı ya da daha çok taşlı kuyu alınamaz; büyük yığın bekleyebilir. İkinci turunda boş kuyuları iki, ikilileri dört, dörtlüleri altı yapar.
bohnenspiel-tip-pile-task = Tek hamlede on altı taş al.
bohnenspiel-tip-pile-done = Dört kuyu birden; üstelik ikisi boştu.
bohnenspiel-tip-slow-title = Bırak taşları bitsin
bohnenspiel-tip-slow = Rakibin taşları azaldıysa taşlarını kendi tarafında tutmak sık sık işe yarar. Önce onunkiler biterse kalanların hepsi senin olur.
bohnenspiel-tip-slow-task = Rakibe taş vermeden oyna.
bohnenspiel-tip-slow-done = Rakibin taşları yakında bitecek. Kazandıran tek hamle buydu.
