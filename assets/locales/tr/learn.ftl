## Bir hamle neden iyi

reason-only-move = Tek hamlen bu
reason-wins = Oyunu kazandırır
reason-ends-game = Oyunu bitirir
reason-captures = { $stones } taş alır
reason-extra-turn = Hazinende biter
reason-extra-turn-then-capture = Hazinende biter, sonra { $stones } taş alırsın
reason-saves = { $stones } taşını kurtarır
reason-sets-up-capture = { $stones } taş almaya hazırlar
reason-sets-up-extra-turn = Bir hamle daha kazanmaya hazırlar
reason-safe = Rakibe alacak taş bırakmaz
reason-long-run = Uzun vadede en iyisi görünüyor
