import-explained = Merels; hamle listelerini, PGN tarzı kayıtları, konumları, Sanmill, PlayOK ve GoldToken çıktılarını, ayrıca kendi bağlantı ve yedeklerini okur. Bir dosyada birçok oyun olabilir.
import-paste = Oyun kaydı ya da bağlantı yapıştır
import-submit = İçe aktar
import-choose = Dosya seç
import-drop = Ya da dosyayı sayfanın herhangi bir yerine bırak.
import-busy = Okunuyor…
import-reading = Okunuyor… Şimdiye kadar { $count } oyun
import-storing = Kaydediliyor… Şimdiye kadar { $count } oyun
import-cancel = İptal
import-cancelled = İçe aktarma iptal edildi.
import-open-as = { variant-name } olarak aç
import-one-link = Bağlantılar tek tek açılır. Yalnızca birini yapıştır.
import-to-archive = Oyunlarımı gör
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Oyunlarına bir oyun eklendi.
       *[other] Oyunlarına { $count } oyun eklendi.
    }
import-known =
    { $count ->
        [one] Bir oyun zaten vardı.
       *[other] { $count } oyun zaten vardı.
    }
import-more-warnings = Diğer uyarılar: { $count }.
import-more-refused =
    { $count ->
        [one] Bir oyun daha okunamadı.
       *[other] { $count } oyun daha okunamadı.
    }
import-unreadable = Dosya açılamadı.
import-full = Bir kısmı kaydedilemedi: tarayıcının depolama alanı dolu.
import-denied = Bir kısmı kaydedilemedi: tarayıcı burada depolamaya izin vermiyor.

restore-done = Yedek geri yüklendi.
restore-damaged = Bu yedeğin ilk satırı bozuk. Hiçbir şey değiştirilmedi.
restore-newer = Bu yedek daha yeni bir Merels sürümüne ait. Güncelleyip tekrar dene. Hiçbir şey değiştirilmedi.
restore-cut-short = Yedek tam değil; bazı oyunlar eksik olabilir.
restore-aside =
    { $count ->
        [one] Yedekteki bir öğe okunamadı; ayrı bir yerde saklanıyor.
       *[other] Yedekteki { $count } öğe okunamadı; ayrı bir yerde saklanıyor.
    }

fault-place = Oyun { $game }, satır { $line }.
fault-too-large = Dosya { $limit } MB sınırını aşıyor.
fault-too-long = Oyun { $limit } yarım hamle sınırını aşıyor.
fault-too-deep = İç içe yan yollar { $limit } kat sınırını aşıyor.
fault-no-game = Oyun bulunamadı. Bir kayıtta “1. d6 f4” gibi hamleler olur.
fault-unclosed = “{ $text }” parantezi kapatılmamış.
fault-unknown-word = “{ $text }” bir hamle, hamle numarası ya da sonuç değil.
fault-tag = “{ $text }”, { $tag } etiketinin bilinen bir değeri değil.
fault-position = FEN etiketindeki konum geçersiz. { $why }
fault-move = { side } için { $number }. hamle (“{ $text }”) oynanamıyor. { $why }
fault-too-many = Dosya { $limit } oyun sınırını aştığı için hiçbir oyun aktarılmadı. Daha küçük dosyalara böl.
fault-long-name = { $tag } etiketi { $limit } karakter sınırını aşıyor.
fault-other-rules = “{ $tag } = { $text }” olduğu için bu ayarlar Merels’teki hiçbir oyun türüne uymuyor.
fault-several-captures = Bir hamlede tek { man } alınır.
fault-too-many-notes = Oyundaki yorum, işaret ve yan yollar { $limit } sınırını aşıyor.
fault-too-many-tags = Oyundaki etiketler { $limit } sınırını aşıyor.
fault-repeated-tag = { $tag } etiketi iki kez verilmiş. Yalnızca sonuncusu saklandı.
fault-no-such-move = Oyunda bu yan yolun yerini alabileceği bir hamle yok.
fault-kept-as-comment = Bir yan yol yorum olarak saklandı. { $why }
fault-legal-in = Bu kayıt { variant-name } kurallarına uyuyor.

export-morabaraba = Sanmill, Morabaraba’yı daha erken berabere bitirir: taş alınmadan onar değil, beşer hamle sonra. Bu oyunu erken bitirebilir.
