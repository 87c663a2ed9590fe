# Oyun seçiminde görünen oyun adları ve ev kuralları.
# `origin`, oyunun nereden geldiğini ve öteki adlarını söyler.
# `claim`, rakibe geçen kuyunun o oyundaki adıdır. Öteki iletilere $claim olarak verilir.

games-more = Başka oyunlar
first-game = mangala

kalah-name = Kalah
kalah-about = Dünyada en çok bilinen mankala

mangala-name = Mangala
mangala-about = Türk oyunu: kuyuyu çift yap, taşları al
mangala-claim = kale

oware-name = Oware
oware-about = Batı Afrika oyunu: ikileri ve üçleri al
oware-origin =
    Batı Afrika
    Öteki adları Awalé, Ayo, Wari

toguz-name = Dokuz Kumalak
toguz-about = Orta Asya’nın büyük oyunu: her tarafta dokuz kuyu
toguz-origin =
    Orta Asya
    Öteki adı Toguz Korgool
toguz-claim = tuzdık

avalanche-name = Çığ
avalanche-about = Taş boş kuyuya düşene dek al ve dağıtmayı sürdür
avalanche-origin =
    Yeni bir Kalah türü
    Öteki adı Avalanche

congkak-name = Congkak
congkak-about = Güneydoğu Asya’nın kayığı: saat yönünde dağıt da dağıt
congkak-origin =
    Güneydoğu Asya
    Öteki adları Congklak, Dakon, Sungka

pallanguzhi-name = Pallanguzhi
pallanguzhi-about = Tamil oyunu: sonraki kuyudan sürdür, dörtleri al
pallanguzhi-origin =
    Tamil Nadu
    Öteki adı Pallankuli

bohnenspiel-name = Bohnenspiel
bohnenspiel-about = Alman fasulye oyunu: ikileri, dörtleri ve altıları al
bohnenspiel-origin =
    Almanya ve Baltık
    Öteki adı Fasulye Oyunu

bestemshe-name = Bestemşe
bestemshe-about = Kazak çocuklarının Dokuz Kumalak’a ilk adımı
bestemshe-origin =
    Kazakistan
    Küçük bir Dokuz Kumalak

house-rule-seeds = Her kuyudaki taş sayısı
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Son taş kendi boş kuyuna düşerse
choice-capture = Karşıda taş varsa alınır
choice-empty-capture = Her zaman alınır
choice-no-capture = Hiç alınmaz
house-rule-leftovers = Sonda kalan taşları kim alır
choice-leftovers-owner = Sahibi
choice-leftovers-emptier = Önce bitiren
house-rule-kale = Son taş karşı tarafta üç yaparsa
choice-no-kale = Bir şey olmaz
choice-kale = O kuyu senin kalen olur

# Geçerli bir ev kuralının tahtanın altında ve arşivde görünen adı.

in-force-seeds-3 = Kuyu başına 3 taş
in-force-seeds-4 = Kuyu başına 4 taş
in-force-seeds-5 = Kuyu başına 5 taş
in-force-seeds-6 = Kuyu başına 6 taş
in-force-empty-capture = Boş kuyu hep alır
in-force-no-capture = Taş alma yok
in-force-leftovers-emptier = Kalanlar önce bitirenin
in-force-kale = Kaleli
