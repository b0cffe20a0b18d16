safari-erases = A Safari törölheti a játszmáidat, ha hét napig nem jössz vissza.
safari-keep = Játszmáim megőrzése
safari-played-before = Játszottál már a böngészőben? Azok a játszmák nem jönnek át maguktól.
safari-bring = Játszmáim áthozása

update-ready = Új verzió érhető el
update-explained = Már le van töltve, a váltás csak egy pillanat. A játszmáid és a beállításaid megmaradnak.
update-now = Frissítés most
