install = Oyunu yükle
install-share = Tarayıcının Paylaş düğmesine dokun.
install-add = “Ana Ekrana Ekle”yi seç.
install-open = Merels’i yeni simgesinden aç, “Oyunlarımı getir”i seç ve oyunlarını yapıştır. Bundan sonra çevrimdışı da çalışır.
install-is-safe = Oyunu yüklersen hepsi güvende olur.
install-take = Yüklenen oyun boş açılır; bu yüzden önce oyunlarını, ayarlarını ve ilerlemeni kopyala. Çok fazla oyunun varsa bunun yerine yedek al.
install-copy = Oyunlarımı kopyala
install-copy-failed = Bu tarayıcı kopyalamaya izin vermiyor. Bunun yerine yedek al.
install-dock = Safari’nin Dosya menüsünden “Dock’a Ekle”yi seç.
install-own-storage = Yüklenen oyun, tarayıcıda oynadıklarını görmez. Bunları getirmek iki adım sürer ve hiçbir şey silinmez.
install-go-back = Oyunlarını henüz kopyalamadıysan Merels’i tarayıcıda aç. Menüden önce “Oyunu yükle”yi, sonra “Oyunlarımı kopyala”yı seç.
install-paste = Buraya yapıştır
safari-erases = Yedi gün uğramazsan Safari oyunlarını silebilir.
safari-keep = Oyunlarımı koru
safari-played-before = Daha önce tarayıcıda oynadın mı? O oyunlar buraya kendiliğinden gelmez.
safari-bring = Oyunlarımı getir

update-ready = Yeni sürüm hazır
update-explained = İndirildi bile, geçiş bir an sürer. Oyunların ve ayarların korunur.
update-now = Şimdi güncelle

knowledge-loading = Usta’nın bilgileri indiriliyor: %{ $percent }
knowledge-failed =
    { $cause ->
        [unreachable] Usta’nın bilgileri indirilemedi: bağlantı yok.
        [missing] Usta’nın bilgi dosyalarından biri sitede yok.
       *[damaged] Usta’nın bilgi dosyalarından biri bozuk.
    } “Zor” ve altındaki seviyelerde yine de oynayabilirsin.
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
offline-complete = Her şey bu cihazda kayıtlı ve internetsiz çalışıyor.
offline-partly = İşaretli olanlar internetsiz çalışır. Gerisi gerektiğinde indirilir.
offline-busy = Kalanı indiriliyor. Bu arada oynayabilirsin.
offline-failed = Oyunun bir kısmı indirilemedi; bazı bölümler çevrimdışı çalışmayacak.
offline-full = Bu tarayıcıda kalanı için yer yok. Her gerektiğinde indirilecek.
offline-impossible = Bu tarayıcı oyunu burada saklayamıyor; internet bağlantısı gerekiyor.
offline-fetch = Kalanını indir ({ $size })
offline-stored = Kayıtlı
offline-not-stored = Henüz değil
offline-percent = %{ $percent }
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Arkadaşla oyun
        [computer] Bilgisayar, Zor seviyesine kadar
        [learning] Rehber ve bulmacalar
        [languages] Tüm diller
        [nine] Usta ve ipuçları: Dokuz Taş
        [six] Usta ve ipuçları: Altı Taş
        [diagonals] Usta ve ipuçları: çaprazlı tahtalar
        [lasker] Usta ve ipuçları: Lasker Dokuz Taşı
        [icons] Yükleme simgeleri
        [pictures] { pictures-title }
        [live] Canlı oyunlar
        [club] Üç veya dört taşlı kanıtlı oyun sonları
        [unbeatable] Yenilmez
       *[screens] Oyunlarım, dersler ve diğer ekranlar
    }
