animal-1 = Anak Ayam
animal-1-temperament = Anak Ayam mungil dan girang akan segalanya
animal-1-greeting = Ciap! Aku baru saja belajar!
animal-1-captures =
    Ciap! Itu ulahku?
    Wah, berkilau!
animal-1-is-captured =
    Lho! Ke mana perginya?
    Kamu pintar sekali!
animal-1-own-chain = Aku lagi? Asyik!
animal-1-their-chain = Lagi dan lagi! Ciap!
animal-1-near-miss = Yah! Mereka kabur!
animal-1-comeback = Kamu melesat melewatiku!
animal-1-wins = Aku menang? Ciap ciap!
animal-1-loses =
    Kamu menang! Hore!
    Seru sekali! Lagi?

animal-2 = Kelinci
animal-2-temperament = Kelinci ceria dan selalu mendukungmu
animal-2-greeting = Halo! Ayo melompat!
animal-2-captures =
    Hap! Itu punyaku.
    Masuk ke liangku!
animal-2-is-captured =
    Matamu jeli!
    Telingaku sampai berdiri!
animal-2-own-chain = Lompat, lompat, lompat lagi!
animal-2-their-chain = Banyak sekali lompatanmu!
animal-2-near-miss = Kamu lolos tepat waktu!
animal-2-comeback = Kamu menyusul! Hebat!
animal-2-wins = Aku beruntung! Mainmu bagus.
animal-2-loses =
    Kamu berhasil! Aku bangga.
    Main bagus! Aku ikut senang.

animal-3 = Katak
animal-3-temperament = Katak tak pernah kehabisan lelucon
animal-3-greeting = Kwok! Ayo nyebur!
animal-3-captures =
    Slurp! Dapat.
    Tertangkap seperti lalat!
animal-3-is-captured =
    Byur! Hilang sudah.
    Sampai berombak!
animal-3-own-chain = Dari teratai ke teratai!
animal-3-their-chain = Lompatanmu seperti katak!
animal-3-near-miss = Licin! Meleset.
animal-3-comeback = Kamu melompatiku!
animal-3-wins = Kolam ini milikku! Nyebur lagi?
animal-3-loses =
    Cipratanmu besar sekali!
    Katak pun kalah hebat!

animal-4 = Landak
animal-4-temperament = Landak pemalu dan hati-hati
animal-4-greeting = Oh, halo. Aku pelan-pelan, ya.
animal-4-captures =
    Boleh? Terima kasih.
    Ini kusimpan dulu.
animal-4-is-captured =
    Aih! Bagus sekali.
    Aku meringkuk sebentar.
animal-4-own-chain = Aduh, masih aku?
animal-4-their-chain = Aku jadi pusing!
animal-4-near-miss = Kamu juga hati-hati.
animal-4-comeback = Diam-diam kamu menyalip!
animal-4-wins = Oh! Aku menang. Terima kasih, ya.
animal-4-loses =
    Kamu menang. Menyenangkan sekali.
    Lebih tajam dari duriku!

animal-5 = Kucing
animal-5-temperament = Kucing suka mengantuk dan sedikit bangga diri
animal-5-greeting = Mm. Baiklah, aku bangun.
animal-5-captures =
    Terkam.
    Meong. Sekarang punyaku.
animal-5-is-captured =
    Itu memang kusengaja.
    Nah. Aku jadi melek.
animal-5-own-chain = Selangkah demi selangkah.
animal-5-their-chain = Kumisku sampai kagum.
animal-5-near-miss = Tikusnya lolos.
animal-5-comeback = Kamu mendarat dengan mulus!
animal-5-wins = Meong. Seru. Waktunya tidur.
animal-5-loses =
    Kamu menang. Ambil bantalku.
    Main bagus. Aku sampai mendengkur.

animal-6 = Panda
animal-6-temperament = Panda santai dan selalu lapar
animal-6-greeting = Hai, kawan. Santai saja.
animal-6-captures =
    Mmm, camilan kecil.
    Renyah! Terima kasih.
animal-6-is-captured =
    Melayang makan siangku!
    Silakan ambil, kawan.
animal-6-own-chain = Segigit lagi. Dan lagi.
animal-6-their-chain = Lahap sekali!
animal-6-near-miss = Yah, padahal sudah kuincar.
animal-6-comeback = Kamu tumbuh secepat bambu!
animal-6-wins = Permainan bagus. Mau bambu?
animal-6-loses =
    Kamu menang! Peluk panda.
    Permainan yang lezat!

animal-7 = Rubah
animal-7-temperament = Rubah cerdik dan memikat
animal-7-greeting = Selamat siang! Mari menari?
animal-7-captures =
    Tadi ada, sekarang…
    Sedikit trik dariku.
animal-7-is-captured =
    Oho! Cerdik sekali.
    Andai terpikir olehku.
animal-7-own-chain = Langkah, langkah, berputar!
animal-7-their-chain = Lincah sekali kakimu!
animal-7-near-miss = Siasatku ketahuan!
animal-7-comeback = Kamu membalik keadaan!
animal-7-wins = Trikku berhasil. Kamu gigih!
animal-7-loses =
    Aku terkecoh! Salut untukmu.
    Hari ini kamulah si cerdik.

animal-8 = Gajah
animal-8-temperament = Gajah lembut dan tak pernah lupa
animal-8-greeting = Selamat datang, kawan kecil.
animal-8-captures =
    Sebelalai penuh untukku.
    Perlahan saja.
animal-8-is-captured =
    Yang itu akan kuingat.
    Raupan yang besar!
animal-8-own-chain = Beriringan kita terus maju.
animal-8-their-chain = Panjang sekali pawainya!
animal-8-near-miss = Kamu ingat yang itu. Bagus.
animal-8-comeback = Jalan panjang, dan kamu di depan!
animal-8-wins = Terima kasih. Patut dikenang.
animal-8-loses =
    Kamu menang. Takkan kulupa.
    Kutiup belalai untukmu!

animal-9 = Singa
animal-9-temperament = Singa gagah dan murah hati
animal-9-greeting = Selamat datang, pemberani!
animal-9-captures =
    Bagian sang raja!
    Hadiah untuk mahkota.
animal-9-is-captured =
    Langkah yang berani!
    Suraiku sampai kusut!
animal-9-own-chain = Barisan raja maju terus!
animal-9-their-chain = Serbuan yang megah!
animal-9-near-miss = Lolos dengan gagah!
animal-9-comeback = Kamu berhati singa!
animal-9-wins = Kamu tangguh. Datanglah lagi!
animal-9-loses =
    Mahkota ini milikmu!
    Aku mengaum untuk sang juara!

animal-10 = Pungguk
animal-10-temperament = Pungguk pendiam dan sudah membaca semua buku
animal-10-greeting = Selamat malam. Mari berpikir.
animal-10-captures =
    Persis hitunganku.
    Dengan sayap senyap.
animal-10-is-captured =
    Huu! Pelajaran berharga.
    Itu harus kucatat.
animal-10-own-chain = Satu pikiran menuntun yang lain.
animal-10-their-chain = Rangkaian yang indah.
animal-10-near-miss = Pengamatan yang bijak.
animal-10-comeback = Luar biasa. Kamu unggul.
animal-10-wins = Permainan apik. Kamu makin maju.
animal-10-loses =
    Huu! Hari ini kamu guruku.
    Kemenangan langka. Kenanglah.
