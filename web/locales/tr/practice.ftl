practice-start = Başla
drills-detail = Kusursuz oyuna karşı kazan ya da dayan
drills-intro = Bir oyun sonunu kusursuz oyuna karşı kazan ya da beraberliği koru. Konum her seferinde yenidir; hamlen sonucu bozarsa hemen öğrenirsin.
drills-download = Altı veya yedi taşlı oyun sonları için bir kez { $size } indirilir. Sonra onlar da internetsiz çalışır.
drill-ending = { $more } taşa karşı { $fewer }
drill-title =
    { $goal ->
        [win] { $ours } taşla { $theirs } taşa karşı kazan
       *[draw] { $ours } taşla { $theirs } taşa karşı dayan
    }
drill-finished = Yardımsız: { $done }/{ $count }
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Yolunu bul.
drill-ask-hold = { status-turn }. Beraberliği koru: hamle { $number }/{ $count }.
drill-right =
    { $goal ->
        [win] Kazanç sürüyor.
       *[draw] Bu, beraberliği koruyor.
    }
drill-too-slow = Çok yavaş. Hamle sınırı yüzünden oyun artık berabere bitebilir.
drill-repeats = Bu, aynı konumun üçüncü kez oluşmasına izin verir; o da beraberliktir.
drill-again = Yeni konum

drill-about-3v3 = İlk üçlü kazanır ve onu hemen her zaman sırası gelen yapar. Bir hamle iki tehdit yaratana dek her hamlede tehdit et. Dayanmak için hemen her zaman engellemen ya da tehdit etmen gerekir.
drill-about-4v3 = Üç taş uçar, bu yüzden tehlikede olan dört taştır. Üç taş nadiren kazanır, o da ancak art arda tehditlerle. Kapanmaya hazır bir üçlü yoksa dört taş kazancı zorlayamaz.
drill-about-6v3 = Uçan üç taş genellikle dayanır. Altı taş ancak çabucak, art arda tehditlerle kazanır. Üç taşla üçlü yapmadan önce iki kez düşün: taş almak çoğu kez kaybettirir.
drill-about-7v3 = Sıra kendisindeyse yedi taş hemen her zaman kazanır ve genellikle sakin bir hamleye vakti olur. Üç taş zamanında bir taş alarak dayanır, çünkü altı taş kazanmaya nadiren yeter.
drill-about-6v4 = Sıra kendisindeyse altı taş yaklaşık beş konumdan birini kazanır. Erken taş almak çoğu kez kazancı kaçırtır, çünkü son üç taş uçar. Önce ikinci bir üçlü hazırla.
drill-about-7v4 = Sıra kendisindeyse yedi taş on konumdan dokuzunu kazanır ve genellikle rahatça taş alabilir. Dört taş zamanında bir taş alarak dayanır, çünkü altı taş kazanmaya nadiren yeter.
mistakes-detail = İncelediğin oyunlardan öğren
mistakes-intro = Burada oynadığın bir oyunu incele, hataların bulmacaya dönüşsün. Her biri, sen öğrenene dek bir gün, üç gün ve bir hafta sonra yeniden gelir.
mistakes-review = İncelenecek oyunu seç
mistakes-added = Hatalarıma eklenen: { $count }
mistakes-due = Bugün kalan: { $count }
mistakes-next = Devamı { $when }
mistakes-counts = Öğrenilecek: { $waiting } · Öğrenilen: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Burada hata yaptın. Kazandıran bir hamle bul.
       *[draw] { status-turn }. Burada hata yaptın. Kaybettirmeyen bir hamle bul.
    }
mistakes-same = Oyunda da bu hamleyi yapmıştın. Bak neler oluyor.
mistakes-ask-estimate = { status-turn }. Burada muhtemelen hata yaptın. Daha iyi bir hamle bul.
mistakes-wrong-estimate = Muhtemelen daha iyi bir hamle var, ama bu yalnızca bir tahmin. Bak neler olabilir.
mistakes-solved = Çözdün! Bu bulmaca { $when } yeniden gelecek.
mistakes-learnt = Çözdün ve öğrendin! Bir daha gelmeyecek.
mistakes-remove = Kaldır
mistakes-remove-question = Bu hata kaldırılsın mı?

rush-title = Bulmaca yarışı
rush-detail = Zamana karşı üç dakika
rush-intro = Üç dakikada çözebildiğin kadar bulmaca çöz. Gittikçe zorlaşırlar. Yanlış hamle on saniyeye mal olur ve sonraki bulmaca gelir.
rush-best = Rekorun: { $count }
rush-score = Çözülen: { $count }
rush-time = Kalan süre
rush-time-left = { rush-time }: { $time }
rush-wrong = Bu değil. On saniye kaybettin.
rush-stop = Yarışı bitir
rush-record = Yeni kişisel rekor!
rush-again = Yeniden oyna
rush-missed = Kaçırdığın bulmacalar

filter-title = Kendin seç
filter-any = Hepsi
filter-none = Bunların hepsine uyan bulmaca yok.
filter-theme = Konu
filter-grade = Derece
filter-phase = Aşama
    .name =
        { $phase ->
            [placing] Dizme
            [moving] Sürme
           *[flying] Uçma
        }
filter-material = Taş dengesi
    .name =
        { $material ->
            [ahead] Daha çok taş
            [level] Eşit
           *[behind] Daha az taş
        }
