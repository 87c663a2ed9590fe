lesson-goal = Hazinende benden çok taş topla!
lesson-tap = Halkalı bir kuyuya dokun. Taşlarını izle.
lesson-aim = Son taşını parlayan kuyuya düşür.
lesson-hand = Gösterdiğim kuyuya dokun.

lesson-sow-title = Dağıt
lesson-sow = { lesson-tap }
lesson-sow-done = Her yere sırayla birer taş.

lesson-leave-one-title = Dağıt
lesson-leave-one = { lesson-tap }
lesson-leave-one-done = Bir taş kuyuda kalır. Diğerleri yola devam eder.

lesson-sow-and-stop-title = Dağıt
lesson-sow-and-stop = { lesson-tap }
lesson-sow-and-stop-done = Her kuyuya bir taş. Sonraki boş: dur.

lesson-extra-turn-title = Bir daha oyna
lesson-extra-turn = Son taşını hazinene düşür.
lesson-extra-turn-done = Son taş hazinende: bir daha oynarsın!

lesson-capture-title = Taş al
lesson-capture = Son taşını parlayan boş kuyuya düşür.
lesson-capture-done = Onu ve karşısındaki taşlarımı alırsın: { $stones }!

lesson-save-title = Kaçır
lesson-save = Yedi taşını alabilirim. Onları kaçır!
lesson-save-done = Kurtuldun! Boş kuyularıma hep dikkat et.

lesson-finish-title = Bitir
lesson-finish = Sıra boşalınca oyun biter. Son kuyunu oyna.
lesson-finish-done = Kalan taşlarım bende, ama seninki daha çok. Kazandın!

lesson-finish-first-title = Önce bitir
lesson-finish-first = Sıranı benden önce boşalt. Son kuyunu oyna.
lesson-finish-first-done = Benim taşlarımı da aldın ve kazandın!

lesson-even-title = Taş al
lesson-even = { lesson-aim }
lesson-even-done = Sayı çift oldu, hepsini alırsın: { $stones }!

lesson-even-past-store-title = Çift yap
lesson-even-past-store = { lesson-aim }
lesson-even-past-store-done = Altı çift sayı: senin! Yolda bıraktığınla { $stones } taş.

lesson-two-or-three-title = Taş al
lesson-two-or-three = { lesson-aim }
lesson-two-or-three-done = İki ya da üç olunca alırsın: { $stones }!

lesson-chain-title = Birkaçını al
lesson-chain = { lesson-aim }
lesson-chain-done = Önceki kuyuları da alırsın: toplam { $stones }!

lesson-feed-title = Besle
lesson-feed = Sıram boş. Bana taş vermelisin!
lesson-feed-done = Teşekkürler! Artık ben de oynayabilirim.

lesson-majority-title = Bitir
lesson-majority = Yarıdan fazlasını alan kazanır. Taş alan hamleyi bul!
lesson-majority-done = Yarıdan fazla: kazandın! Kalan taşlar sahibine gider.

lesson-lone-stone-title = Tek taş
lesson-lone-stone = Tek taşı olan kuyuyu oyna.
lesson-lone-stone-done = Tek taş yalnızca bir sonraki kuyuya geçer.

lesson-claim-title = Tuzdık yap
lesson-claim = { lesson-aim }
lesson-claim-done = Üç! Onları alırsın, kuyu da senin olur.

lesson-relay-title = Dağıtmayı sürdür
lesson-relay = { lesson-hand }
lesson-relay-done = Dolu kuyuya mı düştün? Hepsini al, dağıtmaya devam et!

lesson-relay-home-title = Çığla hazineye
lesson-relay-home = Dağıtmaya devam ederek hazinene ulaş.
lesson-relay-home-done = Hazinene kadar dağıttın: bir daha oyna!

lesson-last-stone-title = Bitir
lesson-last-stone = Son taşı hazinene getir.
lesson-last-stone-done = Bütün kuyular boş, senin taşın daha çok. Kazandın!

lesson-two-four-six-title = Taş al
lesson-two-four-six = { lesson-aim }
lesson-two-four-six-done = 2, 4 ya da 6 olunca alırsın: { $stones }!

lesson-own-row-title = Kendi tarafından al
lesson-own-row = { lesson-aim }
lesson-own-row-done = Kendi sırandan da taş alabilirsin: { $stones }!

lesson-sow-on-title = Dağıtmayı sürdür
lesson-sow-on = { lesson-hand }
lesson-sow-on-done = Elin boşaldı mı? Sonraki kuyuyu al, devam et!

lesson-past-empty-title = Taş al
lesson-past-empty = { lesson-aim }
lesson-past-empty-done = Sonraki boş, onun ötesindekini alırsın: { $stones }!

lesson-own-four-title = Dörtlü yap
lesson-own-four = Geçerken üç taşının üstüne bir taş bırak.
lesson-own-four-done = Kendi kuyunda dört taş: hepsi senin!
first-extra-turn = Son taş hazinende: bir daha oyna!
first-capture = Taş aldın! Artık hepsi senin.
