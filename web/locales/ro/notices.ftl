safari-erases = Safari îți poate șterge partidele dacă nu revii timp de șapte zile.
safari-keep = Păstrează-mi partidele
safari-played-before = Ai mai jucat în browser? Acele partide nu ajung singure aici.
safari-bring = Adu-mi partidele

update-ready = O versiune nouă e gata
update-explained = E deja descărcată, iar trecerea durează o clipă. Partidele și setările tale se păstrează.
update-now = Actualizează acum
