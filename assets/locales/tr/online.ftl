## Giriş

online = Uzaktan oyna
online-create = Arkadaşını davet et
online-create-about = Paylaşmak için kod ve bağlantı al
online-host = Bu ağda oyun kur
online-host-about = Aynı Wi-Fi ağındaki bir arkadaşın için
online-keypad = Kodla katıl
online-keypad-about = Arkadaşının gördüğü altı rakam
online-link = Bağlantıyla katıl
online-link-about = Arkadaşının gönderdiği davet
online-your-games = Oyunların
online-turns-waiting = { $games } oyun seni bekliyor
online-room = Oda { $code }
online-not-joined = Henüz katılmadın
online-name = Arkadaşının göreceği ad
online-friend = Arkadaşın
online-open-room = Odayı aç
online-cannot-host = Bu bilgisayarda oyun kurulamıyor: { $cause }
online-code-needs-server = Kodun aranacağı bir sunucu gerekli. Bir sunucu gir ya da bağlantıyla katıl.
online-link-cut-off = Bu davet eksik. Arkadaşından yeniden göndermesini iste ya da kodu yaz.
online-set-aside = Çevrim içi oyunların okunamadı: dosya bozuk ya da daha yeni bir sürümden. Dosya şu adla saklandı: { $file }

## Sunucu

online-server = Sunucu
online-no-server = Henüz yok. Yalnızca canlı oynamak için gerekir
online-server-about = Uzaktaki iki oyuncu bir sunucuda buluşur. Herkese açık bir sunucu yok: sen ya da bir tanıdığın mancala-server çalıştırıp adresini buraya girebilir.
online-address = Sunucunun adresi
online-address-example = Örnek adres: https://example.org ya da 192.168.1.5:7878
online-using = Kullanılan: { $server }
online-done = Tamam

## Katılma

online-delete = Sil
online-paste = Yapıştır
online-join = Katıl
online-the-link = Bağlantı
online-link-how = Arkadaşının gönderdiği bağlantıyı kopyala ve buraya yapıştır.
online-link-example = Bağlantı şöyle biter: /?join=123456&key=…
online-nothing-pasted = Yapıştırılacak bir davet yok. Önce arkadaşının bağlantısını kopyala.
online-spoken-code = Kod: { $code }

## Davet

online-invite = Odan
online-waiting = Arkadaşın bekleniyor…
online-invite-how = Kodu söyle ya da bağlantıyı paylaş.
online-spoken-qr = Bağlantının karekodu
online-copy-link = Bağlantıyı kopyala
online-link-copied = Bağlantı kopyalandı
online-send-link = Bağlantıyı gönder
online-code-lasts = Kod tek kullanımlıktır ve bir saat geçerlidir.
online-link-lasts = Bağlantı tek kullanımlıktır ve bir hafta geçerlidir.
online-code-expired = Altı rakamlı kodun süresi doldu. Onun yerine bağlantıyı paylaş.
online-keep-open = Oyunu bu uygulama yürütür; arkadaşın oynarken açık kalmalı.
online-guest-needs-app = Bu kopyada web sürümü yok; arkadaşın bağlantıyı uygulamayla açmalı.
online-no-network = Bu bilgisayar bir ağa bağlı değil, bu yüzden kimse katılamaz. Ağa bağlan ve uygulamayı yeniden başlat.
online-close-room = Odayı kapat

## Gösterilecek oda yokken

online-connecting = Bağlanıyor…
online-connecting-about = { $server }
online-unreachable = Sunucu yanıt vermiyor
online-unreachable-about = Hâlâ deneniyor: { $server } Bağlantını ve sunucunun çalıştığını kontrol et.
online-wrong-code = Bu kodla bir oda yok
online-wrong-code-about = Kodu arkadaşına yeniden sor. Kod tek kullanımlıktır ve bir saat geçerlidir.
online-wrong-link = Bu bağlantı hiçbir odayı açmıyor
online-wrong-link-about = Arkadaşından yenisini iste. Bağlantı tek kullanımlıktır ve bir hafta geçerlidir.
online-gone = Bu oda kapandı
online-gone-about = Odalar, kimse katılmazsa bir hafta sonra, hamle yapılmazsa 30 gün sonra kapanır.
online-replaced = Başka bir yerde açık
online-replaced-about = Bu oyunu başka bir pencerede açtın.
online-app-too-old = Bu uygulama çok eski
online-app-too-old-about = Bu odada oynamak için uygulamayı güncelle.
online-server-too-old = Sunucu çok eski
online-server-too-old-about = Sunucuyu yöneten kişiden güncellemesini iste: { $server }
online-too-many = Çok fazla deneme
online-too-many-about =
    { $seconds ->
        [0] Şimdi yeniden deneyebilirsin.
       *[other] { $seconds } saniye bekleyip yeniden dene.
    }
online-too-many-rooms = Süren { $most } çevrim içi oyunun var; daha fazlası olamaz. Yenisini açmak için birini bitir ya da birinden ayrıl.
online-refused = Sunucu reddetti
online-refused-about = { $server } bu uygulamanın isteğini kabul etmedi.
online-try-again = Yeniden dene
online-play-here = Burada oyna
online-change-server = Sunucuyu değiştir
online-cancel = Vazgeç
online-forget = Bu odayı unut

## Tahtada

online-is-here = { $name } burada
online-is-away = { $name } bağlı değil
online-is-gone = { $name } ayrıldı
online-is-unknown = { $name }
online-waiting-for = { $name } dönünce oyun sürecek
online-sending = Gönderiliyor…
online-reconnecting = Bağlantı yok. Yeniden deneniyor…
online-reconnecting-to-send = Bağlantı yok. Kaydedildi, gönderilecek
online-take-back = Geri al
online-take-back-sent = İzin bekleniyor: { $name }
online-take-back-declined = { $name } devam etmek istiyor
online-take-back-asked = { $name } hamlesini geri almak istiyor
online-taken-back = { $name } geri almana izin verdi
online-taken-back-dropped = Geri alındı; gönderilmemiş hamlen de silindi
online-offer-draw = Beraberlik öner
online-draw-sent = Beraberlik önerdin. Yanıt sırası: { $name }
online-draw-declined = { $name } beraberliği kabul etmedi
online-draw-asked = { $name } beraberlik öneriyor
online-accept = Kabul
online-name-question = Arkadaşın sana ne desin?
online-allow = İzin ver
online-decline = Devam
online-count-sent = Durdurup saymak için yanıt bekleniyor: { $name }
online-count-asked = { $name } durdurup saymayı öneriyor
online-rematch-offered = { $name } rövanş istiyor
online-next-offered = { $name } hazır
online-rematch-sent = { $name } bekleniyor…
online-resign = Pes et
online-resign-question = Pes ediyor musun?
online-resign-about = Oyunu arkadaşın kazanır.
online-leave = Temelli ayrıl
online-leave-question = Odadan ayrılıyor musun?
online-leave-about = Geri dönemezsin ve süren oyunu kaybedersin. Ara vermek için geri gitmen ya da uygulamayı kapatman yeterli.
online-stay = Kal

## İzlemek

watch-title = İzliyorsun
watch-copy = İzleme bağlantısını kopyala
watch-link-cut-off = Bu izleme bağlantısı eksik. Yeniden gönderilmesini iste.

## Sözler

online-say = Söyle…
online-says = { $name }: { $phrase }
online-you-said = Sen: { $phrase }
online-say-hello = Merhaba!
online-say-good-luck = Bol şans!
online-say-nice-move = Güzel hamle!
online-say-oops = Tüh!
online-say-back-soon = Hemen dönerim
online-say-good-game = Güzel oyundu!
