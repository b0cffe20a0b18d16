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

nav-print = Yazdır
print-worksheet = Alıştırma kâğıdı
print-board = Oyun tahtası
print-puzzles = Alıştırma kâğıdı yazdır
print-game-how = Bir oyunu veya çalışmayı yazdırmak için onu aç ve “{ share }” düğmesini seç.
print-mixed = Karışık
print-pages = Sayfa sayısı
print-other = Başka bulmacalar
print-none = Bu derecede ve bu konuda bulmaca yok. Başka birini seç.
print-set = { $number }. seri
print-name = Ad:
print-answers = Çözümler
print-cut = Bunları kes ya da bozuk para veya düğmeyle oyna.
