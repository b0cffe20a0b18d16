import-explained = Merels liest Zuglisten, Notationen im PGN-Stil, Stellungen, die Exporte von Sanmill, PlayOK und GoldToken sowie seine eigenen Links und Sicherungen. Eine Datei darf viele Partien enthalten.
import-paste = Notation oder Link einfügen
import-submit = Importieren
import-choose = Datei auswählen
import-drop = Oder zieh eine Datei irgendwo auf die Seite.
import-busy = Wird gelesen …
import-reading = Wird gelesen … bisher { $count } Partien
import-storing = Wird gespeichert … bisher { $count } Partien
import-cancel = Abbrechen
import-cancelled = Der Import wurde abgebrochen.
import-open-as = Als „{ variant-name }“ öffnen
import-one-link = Links lassen sich nur einzeln öffnen. Füge nur einen ein.
import-to-archive = Meine Partien ansehen
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Eine Partie wurde hinzugefügt.
       *[other] { $count } Partien wurden hinzugefügt.
    }
import-known =
    { $count ->
        [one] Eine Partie war schon da.
       *[other] { $count } Partien waren schon da.
    }
import-more-warnings = Weitere Warnungen: { $count }.
import-more-refused =
    { $count ->
        [one] Eine weitere Partie konnte nicht gelesen werden.
       *[other] { $count } weitere Partien konnten nicht gelesen werden.
    }
import-unreadable = Die Datei konnte nicht geöffnet werden.
import-full = Nicht alles konnte gespeichert werden: Der Speicher dieses Browsers ist voll.
import-denied = Nicht alles konnte gespeichert werden: Dieser Browser erlaubt hier kein Speichern.

restore-done = Die Sicherung wurde wiederhergestellt.
restore-damaged = Die erste Zeile dieser Sicherung ist beschädigt. Es wurde nichts geändert.
restore-newer = Diese Sicherung stammt aus einer neueren Version von Merels. Aktualisiere und versuch es noch einmal. Es wurde nichts geändert.
restore-cut-short = Die Sicherung ist unvollständig, daher können Partien fehlen.
restore-aside =
    { $count ->
        [one] Ein Eintrag der Sicherung konnte nicht gelesen werden und wird aufbewahrt.
       *[other] { $count } Einträge der Sicherung konnten nicht gelesen werden und werden aufbewahrt.
    }

fault-place = Partie { $game }, Zeile { $line }.
fault-too-large = Die Datei ist größer als die erlaubten { $limit } MB.
fault-too-long = Die Partie ist länger als die erlaubten { $limit } Halbzüge.
fault-too-deep = Varianten sind tiefer als { $limit } Ebenen verschachtelt.
fault-no-game = Es wurde keine Partie gefunden. Eine Notation enthält Züge wie „1. d6 f4“.
fault-unclosed = Die Klammer „{ $text }“ wird nie geschlossen.
fault-unknown-word = „{ $text }“ ist weder ein Zug noch eine Zugnummer noch ein Ergebnis.
fault-tag = „{ $text }“ ist kein bekannter Wert für das Tag { $tag }.
fault-position = Die Stellung im Tag FEN ist ungültig. { $why }
fault-move = Zug { $number } von { side }, „{ $text }“, ist nicht möglich. { $why }
fault-too-many = Die Datei enthält mehr als die erlaubten { $limit } Partien, deshalb wurde keine importiert. Teile sie in kleinere Dateien auf.
fault-long-name = Das Tag { $tag } ist länger als die erlaubten { $limit } Zeichen.
fault-other-rules = Mit „{ $tag } = { $text }“ passen diese Einstellungen zu keiner Variante von Merels.
fault-several-captures = Ein Zug schlägt nur { $variant ->
        [morabaraba] eine Kuh
       *[other] einen Stein
    }.
fault-too-many-notes = Die Partie hat mehr Kommentare, Zeichen und Varianten als die erlaubten { $limit }.
fault-too-many-tags = Die Partie hat mehr Tags als die erlaubten { $limit }.
fault-repeated-tag = Das Tag { $tag } kommt zweimal vor. Nur das letzte wurde behalten.
fault-no-such-move = In der Partie gibt es keinen Zug, den diese Variante ersetzen könnte.
fault-kept-as-comment = Eine Variante wurde als Kommentar behalten. { $why }
fault-legal-in = Die Notation ist in der Variante „{ variant-name }“ gültig.

export-morabaraba = In Sanmill endet Morabaraba früher remis: nach je fünf statt zehn Zügen ohne Schlagen. Diese Partie kann dort vorzeitig enden.
