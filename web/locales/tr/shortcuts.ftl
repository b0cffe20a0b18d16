shortcut-hint = İpucu; hamle için tekrar bas
shortcut-line = Bu hamledeki sonraki yan yola geç
shortcut-delete = Bu hamleden itibaren sil
shortcut-best = En iyi hamleyi oyna
shortcut-marks = Hamlelerin değerini göster veya gizle
shortcut-turning-point = İncelemede: sonraki dönüm noktası

shortcuts = Klavye kısayolları
shortcut-board = Tahtaya git veya tahtadan çık
shortcut-points = Tahtada: sonraki noktaya git
shortcut-choose = Koy, tut, bırak veya al
shortcut-cancel = Seçimi iptal et
shortcut-type = Hamle yaz: örneğin d6, a1-a4 veya xb6
shortcut-position = Konumu ekran okuyucuya okut
shortcut-step = Tahta dışında: önceki veya sonraki hamle
shortcut-ends = İlk veya son konum
shortcut-undo = Geri al
shortcut-redo = Yinele
shortcut-pause = Süreli oyunu duraklat veya sürdür
shortcut-turn = Tahtayı çevir
shortcut-list = Bu listeyi göster

shortcut-promote = Bu yan yolu yükselt
shortcut-comment = Yorum yaz
shortcut-arrow = Ok çiz veya çizmeyi bırak
shortcut-circle = Çember çiz veya çizmeyi bırak
