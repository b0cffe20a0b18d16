solution = Oyunun tam çözümü
solution-explained = Bununla Dokuz Taş’taki her değerlendirme kanıtlı olur ve Usta hiçbir konumda hata yapmaz.
solution-state =
    { $state ->
       *[none] Bu cihazda yok.
        [busy] İndiriliyor. Bu arada oynayabilirsin.
        [paused] Bir kısmı indirildi.
        [stored] Bu cihazda kayıtlı ve { $size } yer kaplıyor.
        [full] Bu tarayıcıda yeterli yer yok.
        [failed] İndirme yarıda kesildi. İnen kısım saklanıyor.
    }
solution-fetch =
    { $state ->
        [none] İndir ({ $size })
       *[other] Devam et ({ $size } kaldı)
    }
solution-pause = Duraklat
solution-remove = Kaldır
solution-remove-question = Çözüm bu cihazdan kaldırılsın mı?
solution-remove-detail = Yeniden kullanmak için tekrar indirmen gerekir.
