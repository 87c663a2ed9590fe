# Oyun seçiminde görünen oyun adları ve ev kuralları.

kalah-name = Kalah
kalah-about = Dünyada en çok bilinen mankala
kalah-rule-seeds = Her kuyudaki taş sayısı
kalah-choice-seeds-3 = 3
kalah-choice-seeds-4 = 4
kalah-choice-seeds-5 = 5
kalah-choice-seeds-6 = 6
kalah-rule-capture = Son taş kendi boş kuyuna düşerse
kalah-choice-capture = Karşıda taş varsa alınır
kalah-choice-empty-capture = Her zaman alınır
kalah-choice-no-capture = Hiç alınmaz
kalah-rule-leftovers = Sonda kalan taşları kim alır
kalah-choice-leftovers-owner = Sahibi
kalah-choice-leftovers-emptier = Önce bitiren

mangala-name = Mangala
mangala-about = Türk oyunu: kuyuyu çift yap, taşları al
