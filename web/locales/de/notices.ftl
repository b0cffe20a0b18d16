safari-erases = Safari kann deine Partien löschen, wenn du sieben Tage nicht vorbeischaust.
safari-keep = Meine Partien behalten
safari-played-before = Hast du schon im Browser gespielt? Diese Partien kommen nicht von selbst mit.
safari-bring = Meine Partien holen

update-ready = Eine neue Version ist bereit
update-explained = Sie ist schon heruntergeladen, der Wechsel dauert nur einen Moment. Deine Partien und Einstellungen bleiben erhalten.
update-now = Jetzt aktualisieren
