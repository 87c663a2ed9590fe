# Oyun seçiminde görünen oyun adları ve ev kuralları.

kalah-name = Kalah
kalah-about = Dünyada en çok bilinen mankala

mangala-name = Mangala
mangala-about = Türk oyunu: kuyuyu çift yap, taşları al

oware-name = Oware
oware-about = Batı Afrika oyunu: ikileri ve üçleri al

toguz-name = Dokuz Kumalak
toguz-about = Orta Asya’nın büyük oyunu: her tarafta dokuz kuyu

avalanche-name = Çığ
avalanche-about = Taş boş kuyuya düşene dek al ve dağıtmayı sürdür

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

# Geçerli bir ev kuralının tahtanın altında ve arşivde görünen adı.

in-force-seeds-3 = Kuyu başına 3 taş
in-force-seeds-4 = Kuyu başına 4 taş
in-force-seeds-5 = Kuyu başına 5 taş
in-force-seeds-6 = Kuyu başına 6 taş
in-force-empty-capture = Boş kuyu hep alır
in-force-no-capture = Taş alma yok
in-force-leftovers-emptier = Kalanlar önce bitirenin
