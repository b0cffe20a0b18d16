pictures-title = Resim ve baskı
pictures-position = { $format } olarak konum
pictures-game = GIF olarak oyun
pictures-making = Resim hazırlanıyor…
pictures-ready = Resim hazır.
pictures-failed = Bu tarayıcı resmi hazırlayamadı. SVG’yi dene.
pictures-too-long = Bu oyun GIF için çok uzun. Sınır { $limit } hamledir.

embed-code = Kendi web sayfan için HTML
embed-copy = HTML’yi kopyala
embed-open = Merels’te, yeni sekmede aç
embed-again = Baştan başla
print-puzzles = Alıştırma kâğıdı yazdır
