import-explained = Merels citește liste de mutări, notații în stil PGN, poziții, exporturi din Sanmill, PlayOK și GoldToken, precum și propriile linkuri și copii de rezervă. Un fișier poate conține mai multe partide.
import-paste = Lipește o notație sau un link
import-submit = Importă
import-choose = Alege un fișier
import-drop = Sau trage un fișier oriunde pe pagină.
import-busy = Se citește…
import-reading = Se citește… Partide până acum: { $count }
import-storing = Se salvează… Partide până acum: { $count }
import-cancel = Anulează
import-cancelled = Importul a fost anulat.
import-open-as = Deschide ca { variant-name }
import-one-link = Linkurile se deschid pe rând. Lipește unul singur.
import-to-archive = Vezi partidele mele
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] S-a adăugat o partidă în „Partidele mele”.
        [few] S-au adăugat { $count } partide în „Partidele mele”.
       *[other] S-au adăugat { $count } de partide în „Partidele mele”.
    }
import-known =
    { $count ->
        [one] O partidă era deja acolo.
        [few] { $count } partide erau deja acolo.
       *[other] { $count } de partide erau deja acolo.
    }
import-more-warnings = Alte avertismente: { $count }.
import-more-refused =
    { $count ->
        [one] Încă o partidă nu a putut fi citită.
        [few] Încă { $count } partide nu au putut fi citite.
       *[other] Încă { $count } de partide nu au putut fi citite.
    }
import-unreadable = Fișierul nu a putut fi deschis.
import-full = Nu s-a putut salva totul: spațiul de stocare al browserului e plin.
import-denied = Nu s-a putut salva totul: browserul nu permite stocarea aici.

restore-done = Copia de rezervă a fost restaurată.
restore-damaged = Primul rând al acestei copii este deteriorat. Nu s-a schimbat nimic.
restore-newer = Această copie provine dintr-o versiune Merels mai nouă. Actualizează și încearcă din nou. Nu s-a schimbat nimic.
restore-cut-short = Copia este incompletă, așa că unele partide pot lipsi.
restore-aside =
    { $count ->
        [one] Un element din copie nu a putut fi citit și este păstrat deoparte.
        [few] { $count } elemente din copie nu au putut fi citite și sunt păstrate deoparte.
       *[other] { $count } de elemente din copie nu au putut fi citite și sunt păstrate deoparte.
    }

fault-place = Partida { $game }, rândul { $line }.
fault-too-large = Fișierul depășește limita de { $limit } MB.
fault-too-long =
    Partida depășește limita de { $limit ->
        [one] o semimutare
        [few] { $limit } semimutări
       *[other] { $limit } de semimutări
    }.
fault-too-deep =
    Alternativele sunt imbricate pe mai mult de { $limit ->
        [one] un nivel
        [few] { $limit } niveluri
       *[other] { $limit } de niveluri
    }.
fault-no-game = Nu s-a găsit nicio partidă. O notație are mutări precum „1. d6 f4”.
fault-unclosed = Paranteza „{ $text }” nu se închide nicăieri.
fault-unknown-word = „{ $text }” nu este o mutare, un număr de mutare sau un rezultat.
fault-tag = „{ $text }” nu este o valoare cunoscută a etichetei { $tag }.
fault-position = Poziția din eticheta FEN nu este validă. { $why }
fault-move = { side } nu poate juca „{ $text }” la mutarea { $number }. { $why }
fault-too-many =
    Fișierul depășește limita de { $limit ->
        [one] o partidă
        [few] { $limit } partide
       *[other] { $limit } de partide
    }, așa că nu s-a importat niciuna. Împarte-l în fișiere mai mici.
fault-long-name =
    Eticheta { $tag } depășește limita de { $limit ->
        [one] un caracter
        [few] { $limit } caractere
       *[other] { $limit } de caractere
    }.
fault-other-rules = Cu „{ $tag } = { $text }”, aceste setări nu se potrivesc cu nicio variantă din Merels.
fault-several-captures = O mutare ia o singură { man }.
fault-too-many-notes = Comentariile, semnele și alternativele partidei depășesc limita de { $limit }.
fault-too-many-tags = Etichetele partidei depășesc limita de { $limit }.
fault-repeated-tag = Eticheta { $tag } apare de două ori. S-a păstrat doar ultima.
fault-no-such-move = Partida nu are nicio mutare pe care s-o înlocuiască această alternativă.
fault-kept-as-comment = O alternativă a fost păstrată drept comentariu. { $why }
fault-legal-in = Notația este validă în varianta { variant-name }.

export-morabaraba = La Morabaraba, Sanmill declară remiză mai devreme: după câte cinci mutări fără captură, nu zece. Poate încheia această partidă înainte de vreme.
