games-more = Permainan lain
first-game = congkak
kalah-name = Kalaha
kalah-about = Mancala yang paling dikenal orang
mangala-name = Mangala
mangala-about = Dari Turki: genapkan lubang, lalu ambil isinya
mangala-claim = kale
oware-name = Oware
oware-about = Dari Afrika Barat: tembak isi dua dan tiga
oware-origin =
    Afrika Barat
    Nama lain: Awalé, Ayo, Wari
toguz-name = Toguz Korgool
toguz-about = Permainan besar Asia Tengah: sembilan lubang sebaris
toguz-origin =
    Asia Tengah
    Nama lain: Togyzkumalak
toguz-claim = tuzdyk
avalanche-name = Longsoran
avalanche-about = Ambil dan sebar terus, sampai di lubang kosong
avalanche-origin = Bentuk modern Kalaha
congkak-name = Congklak
congkak-about = Perahu Asia Tenggara: sebar terus, searah jarum jam
congkak-origin =
    Asia Tenggara
    Nama lain: Dakon, Congkak, Sungka
pallanguzhi-name = Pallanguzhi
pallanguzhi-about = Permainan Tamil: lanjut dari lubang berikut, ambil isi empat
pallanguzhi-origin =
    Tamil Nadu
    Nama lain: Pallankuli
bohnenspiel-name = Bohnenspiel
bohnenspiel-about = Main kacang ala Jerman: tembak isi dua, empat, dan enam
bohnenspiel-origin =
    Jerman dan Baltik
    Artinya Permainan Kacang
bestemshe-name = Bestemshe
bestemshe-about = Langkah awal anak Kazakh menuju Toguz Korgool
bestemshe-origin =
    Kazakhstan
    Toguz Korgool versi kecil
house-rule-seeds = Biji di tiap lubang
choice-seeds-3 = 3
choice-seeds-4 = 4
choice-seeds-5 = 5
choice-seeds-6 = 6
house-rule-capture = Biji terakhir di lubangmu yang kosong
choice-capture = Menembak jika seberang berisi
choice-empty-capture = Selalu menembak
choice-no-capture = Tidak menembak
house-rule-leftovers = Sisa biji di akhir untuk
choice-leftovers-owner = Pemiliknya
choice-leftovers-emptier = Yang habis duluan
house-rule-kale = Biji terakhir membuat isi lubang lawan tiga
choice-no-kale = Tidak ada akibatnya
choice-kale = Lubang itu jadi kale milikmu
in-force-seeds-3 = 3 biji per lubang
in-force-seeds-4 = 4 biji per lubang
in-force-seeds-5 = 5 biji per lubang
in-force-seeds-6 = 6 biji per lubang
in-force-empty-capture = Selalu menembak
in-force-no-capture = Tanpa menembak
in-force-leftovers-emptier = Sisa untuk yang habis duluan
in-force-kale = Dengan kale
