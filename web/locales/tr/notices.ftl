safari-erases = Yedi gün uğramazsan Safari oyunlarını silebilir.
safari-keep = Oyunlarımı koru
safari-played-before = Daha önce tarayıcıda oynadın mı? O oyunlar buraya kendiliğinden gelmez.
safari-bring = Oyunlarımı getir

update-ready = Yeni sürüm hazır
update-explained = İndirildi bile, geçiş bir an sürer. Oyunların ve ayarların korunur.
update-now = Şimdi güncelle
