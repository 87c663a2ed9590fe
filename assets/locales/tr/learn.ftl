## Bir hamle neden iyi

reason-only-move = Tek hamlen bu
reason-wins = Oyunu kazandırır
reason-ends-game = Oyunu bitirir
reason-captures = { $stones } taş alır
reason-extra-turn = Hazinende biter, yine sen oynarsın
reason-extra-turn-then-capture = Hazinende biter, sonra { $stones } taş alırsın
reason-saves = { $stones } taşını kurtarır
reason-sets-up-capture = { $stones } taş almaya hazırlar
reason-sets-up-extra-turn = Bir hamle daha kazanmaya hazırlar
reason-takes-leftovers = Oyun sonunda kalan { $stones } taşı kazandırır
reason-safe = Rakibe alacak taş bırakmaz
reason-long-run = Uzun vadede en iyisi görünüyor

## Kurallar, alıştırma ve taktikler

learn-opponent = Rakip
learn-your-store = Bu senin hazinen
learn-standard-rules = Burada ev kuralların değil, standart kurallar geçerli.
tutorial = Alıştırma
learn-title = { $game } öğren
learn-rules-about = Her kural tahtada gösterilir
learn-tips-about = Nasıl daha iyi oynanır
lesson-title = { $title } · { $number }/{ $count }
rules = Kurallar
rules-title = { $game } kuralları
rules-watch = İzle
rules-questions = Sık sorulanlar
tips = Taktikler
tips-title = { $game } taktikleri
tips-about = Tahtada denemek için bir taktik seç.
tips-all = Hepsini denedin. Şimdi bir oyunda ya da bulmacalarda kullan.
tips-none = Bu oyunun henüz taktiği yok. Kurallarını oku ya da oynarken ipucu iste.
practice-missed = Olmadı
practice-retry = Yeniden dene
practice-restart = Baştan al
practice-next = Sonraki
practice-done = Bitti
practice-play = Oyuna başla
practice-play-on = Devam et
