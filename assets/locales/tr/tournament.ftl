## Kurmak

tournament = Turnuva
class = Sınıf
tournament-join = Turnuvaya katıl
tournament-title = Başlık
school-form = Okul mangalası
school-form-about = Okul turnuvalarındaki gibi beş set mangala
tournament-new = Turnuva düzenle
tournament-new-about = Sınıf ya da kulüp için; çevrimiçi ya da ahşap tahtalarda
tournament-yours = Turnuvaların
tournament-open = Turnuvayı aç
venue = Nerede
venue-server = Çevrimiçi
venue-server-about = En çok 256 oyuncu, kendi cihazından bir kodla katılır.
venue-hosted = Bu Wi-Fi’da
venue-hosted-about = En çok 256 oyuncu bir kodla katılır. Oyunları bu uygulama yürütür; açık kalmalıdır.
venue-boards = Ahşap tahtalarda
venue-boards-about = Adları ve sonuçları sen yazarsın. Sunucu gerekmez.
system = Eşleştirme
system-swiss = İsviçre
system-swiss-about = Birkaç tur oynanır; puanı yakın olanlar karşılaşır. Kalabalık gruplara uygundur.
system-all = Döner turnuva
system-all-about = Herkes herkesle bir kez oynar. On kişiye kadar uygundur.

## Durum

tournament-players =
    { $count ->
        [0] Oyuncular bekleniyor
       *[other] Şimdilik { $count } oyuncu
    }
tournament-entered = Katıldın, { $name }. İlk turu burada bekle.
tournament-waiting = Burada bekle, { $name }. Düzenleyici seni turnuvaya alacak.
tournament-next-round = Sonraki turdan itibaren oynuyorsun
tournament-you-sit-out = Sonraki turda oynamıyorsun
tournament-not-counted = Düzenleyici maçını iptal etti
tournament-your-rest = Bu turu bay geçiyorsun
tournament-your-place = Sıran: { $place }
tournament-in-play =
    { $boards ->
        [0] Tur bitti
       *[other] { $boards } masada oyun sürüyor
    }
tournament-your-bye = Bu turu bay geçiyorsun ve bir puan alıyorsun
tournament-removed = Artık bu turnuvada değilsin
tournament-won =
    { $count ->
        [1] Turnuvayı { $names } kazandı
        [2] Birinciliği paylaşanlar: { $names }
        [3] Birinciliği paylaşanlar: { $names }
       *[other] Birinciliği { $count } oyuncu paylaşıyor
    }
tournament-called-off = Turnuva iptal edildi
tournament-finished = Bitti
tournament-round = Tur { $round }/{ $rounds }
tournament-earlier = Önceki tur
tournament-later = Sonraki tur
tournament-playing = Oynanıyor
tournament-live = Oynanıyor: şimdilik { $score }
tournament-resting = Bay geçen: { $names }
tournament-ruled = Bu sonucu düzenleyici girdi
tournament-forfeited = { $name } hükmen yenildi
tournament-byes = Bay geçip bir puan alan: { $names }
tournament-your-board = Masana git
tournament-keep-open = Oyunları bu uygulama yürütür; açık kalmalıdır.
tournament-awaited = { $name } artık bu kodla, aynı adla yeniden katılabilir.

## Yönetmek

tournament-start = { $round }. turu başlat
tournament-board = { $board }. masa
tournament-starts = Başlayan: { $name }. Rakibi: { $other }.
tournament-drawn = Berabere
tournament-unplayed = İkisi de oynamadı
tournament-by-forfeit = { $name } hükmen kazandı
tournament-set-score = Set skoru
tournament-not-played = Oynanmadı
tournament-open-boards = Sonucu henüz girilmeyen masalar: { $boards }
tournament-open-boards-about = Şimdi bitirirsen bu maçlar kimseye sayılmaz.
tournament-too-few = Bir tur için iki oyuncu gerekir.
tournament-no-pairing = İki oyuncu yeniden karşılaşmadan yeni bir tur eşleştirilemiyor.
tournament-no-name = Oyuncunun bir adı olmalı.
tournament-refused = Sonradan olan bir değişiklik yüzünden bu artık yapılamıyor.
tournament-no-room = Bir turnuvada en çok { $most } oyuncu olur.
tournament-add = Oyuncu ekle
tournament-add-about = Geç gelen oyuncu sonraki turdan itibaren oynar.
tournament-asks = { $name } katılmak istiyor
tournament-admit = Turnuvaya al
tournament-turn-away = Geri çevir
tournament-rename = Adı değiştir
tournament-sit-out = Sonraki turda oynamasın
tournament-sitting-out = Sonraki turda oynamayacak: { $names }
tournament-bring-back = Geri getir
tournament-vacate = Yerini geri ver
tournament-vacate-about = Yeri geri verilen oyuncu, puanıyla birlikte başka bir cihazdan yeniden katılabilir.
tournament-remove = Oyuncuyu çıkar
tournament-remove-question = { $name } çıkarılsın mı?
tournament-remove-about = Süren maçını hükmen kaybeder ve başka tur oynamaz. Onu geri getirebilirsin.
tournament-undo-about = Geri alınacak adıma dokun. En son yapılan en üstte.
tournament-undo-round = Turu geri al
tournament-undo-round-question = Bu tur geri alınsın mı?
tournament-undo-round-about = Turun eşleşmeleri, sonuçları ve süren oyunları silinir.
tournament-print = Yazdırılacak sayfayı kaydet
tournament-export = CSV olarak aktar
tournament-finish = Turnuvayı bitir
tournament-finish-question = Turnuva bitsin mi?
tournament-finish-about = Başka tur oynanmaz. Sonuçları yine de düzeltebilirsin.
tournament-close = Temelli kapat
tournament-close-question = Bu turnuva kapatılsın mı?
tournament-close-about = Herkes için biter ve geri dönemezsin. Sonuçlar gerekiyorsa önce dışa aktar.
tournament-leave = Turnuvadan ayrıl
tournament-leave-question = Bu turnuvadan ayrılıyor musun?
tournament-leave-about = Geri dönemezsin ve süren maçı kaybedersin. Ara vermek için geri gitmen ya da uygulamayı kapatman yeter.

## Katılmak

online-bad-name = Hangi adla?
online-bad-name-about = Turnuvada, başka kimsede olmayan bir ad gerekir. Yerini geri almak için önceki adını yaz.
online-who = { players-question }
online-who-about = Turnuvaya hangi adla katılacağını seç ya da yaz.
online-vacated = Bu yer artık başka bir cihazın
online-vacated-about = Düzenleyici bu yeri geri verdi. Burada oynamak için turnuvanın koduyla, aynı adla yeniden katıl.
online-closed = Bu turnuva kapalı
online-closed-about = Dolmuş ya da bitmiş.

## Ahşap tahtalarda

class-names = Adlar
class-names-how = Adların arasına virgül koy ya da her satırında bir ad olan bir liste yapıştır.
class-add = Ekle
class-paste = Liste yapıştır
class-name-taken =
    { $others ->
        [0] { $name } zaten listede. Ayırt etmek için bir harf ekle.
       *[other] { $name } zaten listede; { $others } ad daha eklenemedi.
    }
class-full = Bir turnuvada en çok { $most } oyuncu olur. Eklenemeyen ilk ad: { $name }.
class-too-many = Bu cihaz { $most } turnuva saklar. Önce eski birini sil.
class-boards-how = Adı önce yazılan başlar. Sonucu girmek için masaya dokun.
class-delete = Turnuvayı sil
class-delete-question = Bu turnuva silinsin mi?
class-delete-about = Geri getirilemez. Sonuçlar gerekiyorsa önce dışa aktar.

## Puan tablosu

table-standings = Puan durumu
table-players = Oyuncular
table-place = Sıra
table-place-brief = #
table-name = Ad
table-name-brief = Ad
table-points = Puan
table-points-brief = P
table-sets = Set
table-sets-brief = Set
table-buchholz = Buchholz
table-buchholz-brief = B
table-sonneborn = Sonneborn-Berger
table-sonneborn-brief = SB
table-wins = Galibiyet
table-wins-brief = G
table-note = Not
table-withdrawn = Çekildi
table-withdrawn-brief = çek.
table-forfeit = hükmen
table-forfeit-brief = H
table-forfeited = Hükmen yenilgisi var
table-left-out = Sırası olmayan oyuncu maçlarının yarısından azını oynadı; bu maçlar kimseye sayılmaz.
table-key-sets = Puanlar eşitse en önce kazanılan setlere bakılır.
table-key = Eşitliği önce B bozar: rakiplerin puanı. Sonra SB: yenilen rakiplerin puanı, beraberlikte yarısı. Sonra galibiyetler.
table-key-unplayed = Bay ya da hükmen sonuç, satrançtaki gibi sanal bir rakiple oynanmış sayılır.
table-spoken = { $place }. { $name }: { $points } puan, Buchholz { $buchholz }, Sonneborn-Berger { $sonneborn }, { $wins } galibiyet
decimal-mark = ,
print-pairings = Eşleşmeler
print-starts = Başlayan
print-opponent = Rakip
print-result = Sonuç
print-certificates = Belgeler
print-certificate = Başarı Belgesi
print-place = { $count } oyuncu arasında { $place }. sıra
print-organiser = Düzenleyici
print-how = İstediklerini işaretle ve sayfayı tarayıcıdan yazdır. Belgeler turnuva bitince eklenir.
