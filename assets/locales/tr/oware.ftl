## Bir hamle neden iyi

reason-feeds = Kural gereği rakibe taş verir
reason-repeats = Aynı konumu yineleyerek oyunu bitirir

## Kurallar

oware-topic-setup-title = Dizilim
oware-topic-setup = Altı kuyuluk bir sıra senindir; her kuyuda dört taş olur. Hazinende yalnızca aldığın taşlar durur. Toplam 48 taş vardır; 25 taş alan kazanır.
oware-topic-pit-to-pit-title = Taş dağıtma
oware-topic-pit-to-pit = Kuyularından birindeki bütün taşları al. Sonraki kuyudan başlayarak, saat yönünün tersine birer birer bırak. Hazinelere taş bırakılmaz.
oware-topic-skip-title = Tur atma
oware-topic-skip = On iki ya da daha çok taş tam bir tur atar. Taşları aldığın kuyuyu atla; o boş kalır.
oware-topic-two-or-three-title = Taş alma
oware-topic-two-or-three = Son taşın rakibin bir kuyusunu iki ya da üç yaparsa o taşları alırsın.
oware-topic-chain-title = Birkaç kuyu birden
oware-topic-chain = Taş alınca bir önceki kuyuya bak. Orada da iki ya da üç taş varsa onları da al. Uymayan bir kuyuya ya da rakibin sırasının başına kadar böyle sürer.
oware-topic-spare-title = Hepsi alınmaz
oware-topic-spare = Rakibin bütün taşlarını alacak bir hamleyi oynayabilirsin, ama o zaman hiç taş almazsın.
oware-topic-feed-title = Besleme
oware-topic-feed = Rakibin hiç taşı kalmadıysa ona taş veren bir hamle oynamak zorundasın.
oware-topic-majority-title = Oyunun sonu
oware-topic-majority = Bir hazinede 25 ya da daha çok taş birikince oyun biter. Herkes kendi tarafında kalan taşları alır.
oware-topic-run-out-title = Hamle kalmayınca
oware-topic-run-out = Bir sıra boşalır ve hiçbir hamle oraya ulaşamazsa da oyun biter. Kalan taşlar kimin tarafındaysa onun olur.
oware-topic-repetition-title = Kısır döngü
oware-topic-repetition = Aynı konum, sıra aynı oyuncudayken yinelenirse oyun biter. Herkes kendi tarafındaki taşları alır.

## Sık sorulanlar

oware-question-own-row-title = Kendi kuyularımdan taş alabilir miyim?
oware-question-own-row = Hayır. Yalnızca rakibin tarafındaki ikiler ve üçler alınır.
oware-question-again-title = Üst üste iki kez oynadığım olur mu?
oware-question-again = Hayır. Taş alsan da her hamleden sonra sıra rakibe geçer.
oware-question-forbidden-title = İçinde taş olan bir kuyuyu neden oynayamıyorum?
oware-question-forbidden = Rakibin kuyuları boş ve o kuyunun taşları oraya ulaşmıyor. Ulaşan bir kuyu seç.
oware-question-draw-title = Oyun berabere biter mi?
oware-question-draw = Evet, sonunda iki oyuncunun da 24 taşı varsa.

## Taktikler

oware-tip-targets-title = Birlere ve ikilere bak
oware-tip-targets = Rakibin bir ya da iki taşlı kuyuları hedefindir; yan yana olanlar birlikte alınabilir. Her kuyunun nerede biteceğini say.
oware-tip-targets-task = En çok taş alan hamleyi bul.
oware-tip-targets-done = Üç kuyu, yedi taş. Öbür hamle yalnızca iki taş alırdı.
oware-tip-guard-title = Kendi kuyularını koru
oware-tip-guard = Senin birlerin ve ikilerin de hedeftir. Rakip oraya ulaşabiliyor mu, say. Ulaşıyorsa o kuyuyu oynamak ya da üçe tamamlamak sık sık işe yarar.
oware-tip-guard-task = İki kuyun alınmak üzere. Onları kurtar.
oware-tip-guard-done = Kuyulardan biri boşaldı, öbürü üç oldu; rakip artık onları alamaz.
oware-tip-pile-title = İki kez dolaş
oware-tip-pile = Büyük bir yığın rakibin kuyularından iki kez geçebilir. Böylece boş kuyu iki, tek taş üç olur; boş kuyulardan bile taş alırsın.
oware-tip-pile-task = Tek hamlede on taş al.
oware-tip-pile-done = Dört kuyu birden; üstelik ikisi boştu.
oware-tip-bait-title = Almadan önce bak
oware-tip-bait = Dağıtırken kendi kuyularında da birler ve ikiler oluşur. Taş almadan önce rakibin karşılığında ne alabileceğini say.
oware-tip-bait-task = Üç taş alabilirsin. Onun yerine rakibe alacak taş bırakmayan hamleyi bul.
oware-tip-bait-done = Üç taş alsaydın yedi taş verecektin. Büyük yığının da yerinde duruyor.
oware-tip-leave-some-title = Rakibe taş bırak
oware-tip-leave-some = Rakibin bütün taşlarını alacak bir hamle hiç taş almaz. Kuyularının hepsi bir ya da iki taşlıysa bir kuyu geride dur.
oware-tip-leave-some-task = Bir hamle hepsini almaya kalkıyor. Gerçekten taş alan hamleyi bul.
oware-tip-leave-some-done = Beş taş senin; rakibe de oynayacak bir taş kaldı.
oware-tip-threat-title = İki kuyuyu birden hedefle
oware-tip-threat = Rakip her seferinde tek kuyu oynayabilir. Taşlarını öyle diz ki birinden kaçarken öbürüne yakalansın.
oware-tip-threat-task = Rakip ne oynarsa oynasın ardından taş alacağın sessiz hamleyi bul.
oware-tip-threat-done = Tek taşın rakibin ikilisini hedefliyor. Kaçarsa beşlin onu yakalar.
