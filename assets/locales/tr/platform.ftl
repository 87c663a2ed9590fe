# Shown in the system's own dialog when the app cannot draw.

platform-no-graphics = Mancala kullanabileceği bir grafik sürücüsü bulamadı. Sistemi ya da grafik sürücüsünü güncelleyin veya tarayıcıda oynayın.
platform-graphics-stopped = Grafikler çalışmayı durdurdu. Devam etmek için Mancala'yı yeniden açın. Sorun sürerse sistemi ya da grafik sürücüsünü güncelleyin.
