animal-1 = Civciv
animal-1-temperament = Civciv miniciktir, her şeye heyecanlanır
animal-1-greeting = Cik! Daha yeni öğrendim!
animal-1-captures =
    Cik! Bunu ben mi yaptım?
    Ay, pırıl pırıl!
animal-1-is-captured =
    Vay! Nereye gittiler?
    Ne kadar akıllısın!
animal-1-own-chain = Yine mi ben? Yaşasın!
animal-1-their-chain = Bir daha, bir daha! Cik!
animal-1-near-miss = Aa! Kaçtılar!
animal-1-comeback = Vınn diye geçtin beni!
animal-1-wins = Kazandım mı? Cik cik!
animal-1-loses =
    Kazandın! Yaşasın!
    Çok eğlendim! Bir daha?

animal-2 = Tavşan
animal-2-temperament = Tavşan neşelidir, hep senden yanadır
animal-2-greeting = Merhaba! Haydi zıplayalım!
animal-2-captures =
    Hop! Bunlar benim.
    Doğru yuvama!
animal-2-is-captured =
    İyi gördün!
    Kulaklarım dikildi!
animal-2-own-chain = Hop, hop, bir daha hop!
animal-2-their-chain = Ne çok zıpladın!
animal-2-near-miss = Tam zamanında kaçtın!
animal-2-comeback = Yetiştin bana! Aferin!
animal-2-wins = Şanslıydım! İyi oynadın.
animal-2-loses =
    Başardın! Seninle gurur duydum.
    Güzel oyundu! Çok sevindim.

animal-3 = Kurbağa
animal-3-temperament = Kurbağa hiçbir şakayı kaçırmaz
animal-3-greeting = Vrak! Atla suya!
animal-3-captures =
    Hüp! Yakaladım.
    Sinek gibi kaptım!
animal-3-is-captured =
    Şap! Gittiler.
    Göl dalgalandı!
animal-3-own-chain = Nilüferden nilüfere!
animal-3-their-chain = Kurbağa gibi sıçrıyorsun!
animal-3-near-miss = Kaygan! Iskaladım.
animal-3-comeback = Üstümden atladın!
animal-3-wins = Bugün göl benim! Yine dalalım mı?
animal-3-loses =
    Ne dalıştı ama!
    Kurbağa bile böyle oynayamaz!

animal-4 = Kirpi
animal-4-temperament = Kirpi utangaç ve dikkatlidir
animal-4-greeting = Ah, merhaba. Usulca oynarım.
animal-4-captures =
    Alabilir miyim? Sağ ol.
    Bunları saklayayım.
animal-4-is-captured =
    Ay! Çok güzeldi.
    Biraz top olayım.
animal-4-own-chain = Aa, hâlâ ben mi?
animal-4-their-chain = Başımı döndürdün!
animal-4-near-miss = Sen de dikkatlisin.
animal-4-comeback = Sessizce geçtin beni!
animal-4-wins = Aa! Kazandım. Oyun için sağ ol.
animal-4-loses =
    Kazandın. Çok hoştu.
    Dikenlerimden de keskinsin!

animal-5 = Kedi
animal-5-temperament = Kedi uykucudur, biraz da gururludur
animal-5-greeting = Mm. Uyandım sayılır.
animal-5-captures =
    Pati attım.
    Mırr. Artık benim.
animal-5-is-captured =
    Bilerek yaptım.
    Hımm. Uykum kaçtı.
animal-5-own-chain = Pati pati üstüne.
animal-5-their-chain = Bıyıklarım hayran kaldı.
animal-5-near-miss = Fare kaçtı.
animal-5-comeback = Dört ayak üstüne düştün!
animal-5-wins = Mırr. İyi oyundu. Uyku vakti.
animal-5-loses =
    Kazandın. Minderim senin olsun.
    İyi oynadın. Mırlayasım geldi.

animal-6 = Panda
animal-6-temperament = Panda rahattır, karnı hep açtır
animal-6-greeting = Selam dostum. Acelemiz yok.
animal-6-captures =
    Mmm, küçük bir lokma.
    Çıtır çıtır! Sağ ol.
animal-6-is-captured =
    Gitti öğle yemeğim!
    Buyur dostum, afiyet olsun.
animal-6-own-chain = Bir lokma daha. Bir daha.
animal-6-their-chain = Bu ne iştah!
animal-6-near-miss = Tüh, gözüm onlardaydı.
animal-6-comeback = Bambu gibi boy attın!
animal-6-wins = İyi oyundu. Bambu ister misin?
animal-6-loses =
    Kazandın! Gel sarılalım.
    Tadına doyulmaz bir oyundu!

animal-7 = Tilki
animal-7-temperament = Tilki kurnaz ve sevimlidir
animal-7-greeting = İyi günler! Dans edelim mi?
animal-7-captures =
    Bir varmış, bir yokmuş…
    Küçük bir numaram.
animal-7-is-captured =
    Oho! Pek kurnazca.
    Keşke ben düşünseydim.
animal-7-own-chain = Adım, adım ve dön!
animal-7-their-chain = Ne kıvrak adımlar!
animal-7-near-miss = Oyunumu anladın!
animal-7-comeback = İşi tersine çevirdin!
animal-7-wins = Numaram tuttu. İyi direndin!
animal-7-loses =
    Beni atlattın! Saygılar.
    Bugünün tilkisi sensin.

animal-8 = Fil
animal-8-temperament = Fil naziktir, hiçbir şeyi unutmaz
animal-8-greeting = Hoş geldin küçük dostum.
animal-8-captures =
    Bir hortum dolusu bana.
    Yavaş yavaş.
animal-8-is-captured =
    Bunu aklımda tutacağım.
    Koca bir avuç!
animal-8-own-chain = Hortum kuyruğa, yola devam.
animal-8-their-chain = Ne uzun bir kervan!
animal-8-near-miss = Onları unutmadın. Güzel.
animal-8-comeback = Uzun yol, ve öndesin!
animal-8-wins = Sağ ol. Unutulmaz bir oyundu.
animal-8-loses =
    Kazandın. Bunu unutmam.
    Senin için boru çalıyorum!

animal-9 = Aslan
animal-9-temperament = Aslan görkemli ve cömerttir
animal-9-greeting = Hoş geldin cesur rakip!
animal-9-captures =
    Aslan payı!
    Taca bir armağan.
animal-9-is-captured =
    Cesur bir hamle!
    Yelem dağıldı!
animal-9-own-chain = Kralın yürüyüşü sürüyor!
animal-9-their-chain = Muhteşem bir akın!
animal-9-near-miss = Asil bir kaçış!
animal-9-comeback = Aslan yüreklisin!
animal-9-wins = İyi savaştın. Yine gel!
animal-9-loses =
    Taç senindir!
    Şampiyon için kükrüyorum!

animal-10 = Baykuş
animal-10-temperament = Baykuş sessizdir, bütün kitapları okumuştur
animal-10-greeting = İyi akşamlar. Düşünelim.
animal-10-captures =
    Tam hesapladığım gibi.
    Sessiz kanatlarla.
animal-10-is-captured =
    Huu! Çok öğretici.
    Bunu not etmeliyim.
animal-10-own-chain = Bir fikir ötekini getirir.
animal-10-their-chain = Güzel bir dizi.
animal-10-near-miss = Bilgece gördün.
animal-10-comeback = Olağanüstü. Öndesin.
animal-10-wins = Güzel oyundu. Öğreniyorsun.
animal-10-loses =
    Huu! Bugün öğretmen sendin.
    Ender bir zafer. Kıymetini bil.
