install = Oyunu yükle

knowledge-loading = Usta’nın bilgileri indiriliyor: %{ $percent }
knowledge-failed =
    { $cause ->
        [unreachable] Usta’nın bilgileri indirilemedi: bağlantı yok.
        [missing] Usta’nın bilgi dosyalarından biri sitede yok.
       *[damaged] Usta’nın bilgi dosyalarından biri bozuk.
    } “Zor” ve altındaki seviyelerde yine de oynayabilirsin.
extra-name = { $unbeatable ->
        [true] Yenilmez
       *[false] Üç veya dört taşlı kanıtlı oyun sonları
    }
extra-loading = { $name }: %{ $percent }
extra-failed = { $name }: { $cause ->
        [unreachable] indirmek için bağlantı yok.
        [missing] dosya sitede yok.
       *[damaged] dosya bozuk.
    }
engine-failed =
    { $cause ->
        [unreachable] Bilgisayar oyuncusu indirilemedi: bağlantı yok.
        [missing] Bilgisayar oyuncusunun dosyası sitede yok.
       *[damaged] Bilgisayar oyuncusunun dosyası bozuk.
    }
engine-dying = Bilgisayar oyuncusu sürekli duruyor. Cihazın belleği yetmiyor olabilir.
later-failed = Oyunun bu bölümü indirilemedi. Bağlantını kontrol et.
download-retry = Tekrar dene
engine-unreadable = Bilgisayarın yanıtı okunamadı.
download-waiting = Yükleniyor…
language-failed = Seçtiğin dil indirilemedi.

offline = Çevrimdışı oynama
offline-failed = Oyunun bir kısmı indirilemedi; bazı bölümler çevrimdışı çalışmayacak.
