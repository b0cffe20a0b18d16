choose-place = Nerede
far-by-link = Bağlantıyla
far-by-link-explained = Her hamleden sonra birbirinize bağlantı gönderirsiniz. Süre tutulmaz.
far-send-move = Hamleyi gönder
far-send-invitation = Daveti gönder
far-send-offer = Teklifi gönder
far-send-answer = Yanıtı gönder
far-send-result = Sonucu gönder
far-send-explained = Bu bağlantıyı arkadaşına mesajla gönder, sonra ondan gelen bağlantıyı aç.
far-link = Rakibin için bağlantı
share-invite = Birlikte oyna
share-invite-new = Arkadaşını yeni oyuna davet et
share-watch = İzleme bağlantısı
share-export = Göster veya dışa aktar
share-after-game = Bu oyunu bittikten sonra dışa aktarabilirsin.
live-invite = Arkadaşını davet et
live-invite-anew = Yeni davet
live-invitation = Davet
live-invite-explained = Bu bağlantıyı gönder ya da kodu arkadaşına okut. İlk katılan oynar, diğerleri izleyebilir.
live-invite-stays = Bu sayfadan çıkabilirsin. Davet ana sayfada durur.
live-qr = Davetin QR kodu
live-waiting = Arkadaşının katılması bekleniyor
live-withdraw = Daveti iptal et
live-invited = Oyuna davetlisin
live-invited-by = { $name } seni oyuna davet ediyor
live-join = Oyuna katıl
live-joined = Arkadaşın katıldı.
live-seat-taken = Masaya başkası oturdu. Sen izliyorsun.
live-connecting = Bağlanıyor…
live-reconnecting = Yeniden bağlanıyor…
live-unreachable = Sunucuya ulaşılamıyor. Yeniden bağlanıyor…
live-by-link-instead = Bağlantıyla oyna
live-away = { $name } bağlı değil.
live-gone = { $name } ayrıldı.
live-claim = Galibiyeti al
live-aborted = Bu oyun başlamadan iptal edildi. Kazanan da yok, kaybeden de.
live-offered =
    { $offer ->
        [take-back] { $name } hamlesini geri almak istiyor.
        [rematch] { $name } rövanş teklif ediyor.
        [next-game] { $name } sonraki oyuna hazır.
       *[draw] { $name } beraberlik teklif ediyor.
    }
live-asked =
    { $offer ->
        [take-back] Hamleni geri almak istedin.
        [rematch] Rövanş teklif ettin.
        [next-game] Sonraki oyuna hazırsın.
       *[draw] Beraberlik teklif ettin.
    }
live-declined = { $name } kabul etmedi.
live-greet = Selam ver
live-greetings = Bir şey söyle
live-says = { $name }: “{ $words }”
greeting-hello = Merhaba!
greeting-luck = Bol şans!
greeting-nice = Güzel hamle!
greeting-oops = Tüh!
greeting-well-played = İyi oynadın!
greeting-thanks = Teşekkürler!
live-no-server = Bu sitenin canlı oyun sunucusu yok.
live-bad-link = Bu davet eksik ya da bozuk. Bağlantıyı yeniden iste.
live-refused =
    { $why ->
        [old-page] Bu sayfa sunucu için çok eski. Güncellersen oyunun devam eder.
        [old-server] Sunucu bu sayfadan daha eski, güncellenmesi gerekiyor.
        [no-such-table] Sunucuda bu oyun yok. Süresi dolmuş olabilir. Oynadığın hamleler Oyunlarım bölümünde.
        [long-name] Canlı oyunda bir ad en çok { $letters } karakter olabilir.
        [too-many-sockets] Ağından çok fazla sayfa bağlı. Birkaçını kapatıp tekrar dene.
        [too-many-games] Ağından çok fazla oyun açılmış. Birkaçını bitirip ya da iptal edip tekrar dene.
        [full] Sunucuda şu an yer yok. Biraz sonra tekrar dene.
       *[other] Sunucu bu sayfanın gönderdiğini okuyamadı.
    }
about-live = Canlı oyunlar bu sitenin sunucusundan geçer. Sunucu, hamleleri ve adları son değişiklikten sonra en çok 90 gün saklar. Bağlantısı olan herkes oyunu izleyebilir.
