install = Instalează jocul
install-share = Atinge butonul de partajare al browserului.
install-add = Alege „Adăugați la ecranul principal”.
install-open = Deschide Merels de pe noua pictogramă, alege „Adu-mi partidele” și lipește-le. De atunci merge și offline.
install-is-safe = După ce instalezi jocul, sunt în siguranță.
install-take = Jocul instalat pornește gol, așa că mai întâi copiază-ți partidele, setările și progresul. Dacă ai foarte multe partide, salvează mai bine o copie de rezervă.
install-copy = Copiază-mi partidele
install-copy-failed = Acest browser nu permite copierea. Salvează o copie de rezervă.
install-dock = În meniul Fișier din Safari, alege „Adaugă la Dock”.
install-own-storage = Jocul instalat nu vede ce ai jucat în browser. Aduci totul în doi pași și nu se șterge nimic.
install-go-back = Dacă nu ți-ai copiat încă partidele, deschide Merels în browser. Din meniul lui alege „Instalează jocul”, apoi „Copiază-mi partidele”.
install-paste = Lipește-le aici
safari-erases = Safari îți poate șterge partidele dacă nu revii timp de șapte zile.
safari-keep = Păstrează-mi partidele
safari-played-before = Ai mai jucat în browser? Acele partide nu ajung singure aici.
safari-bring = Adu-mi partidele

update-ready = O versiune nouă e gata
update-explained = E deja descărcată, iar trecerea durează o clipă. Partidele și setările tale se păstrează.
update-now = Actualizează acum

knowledge-loading = Se descarcă cunoștințele Maestrului: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Cunoștințele Maestrului nu s-au putut descărca: nu există conexiune.
        [missing] Un fișier cu cunoștințele Maestrului lipsește de pe site.
       *[damaged] Un fișier cu cunoștințele Maestrului este deteriorat.
    } Poți juca totuși până la nivelul „Greu” inclusiv.
engine-failed =
    { $cause ->
        [unreachable] Motorul de joc nu s-a putut descărca: nu există conexiune.
        [missing] Fișierul motorului de joc lipsește de pe site.
       *[damaged] Fișierul motorului de joc este deteriorat.
    }
engine-dying = Motorul de joc se tot oprește. Poate că dispozitivul nu are destulă memorie.
later-failed = Această parte a jocului nu s-a putut descărca. Verifică conexiunea.
download-retry = Încearcă din nou
engine-unreadable = Răspunsul calculatorului nu a putut fi citit.
download-waiting = Se încarcă…
language-failed = Limba aleasă nu s-a putut descărca.

offline = Joc offline
offline-complete = Totul e salvat pe acest dispozitiv și merge fără conexiune.
offline-partly = Ce e bifat merge fără conexiune. Restul se descarcă atunci când ai nevoie.
offline-busy = Restul se descarcă acum. Între timp poți juca.
offline-failed = O parte din joc nu s-a putut descărca, așa că nu totul va merge offline.
offline-full = Browserul nu are loc pentru rest. Se va descărca de câte ori ai nevoie.
offline-impossible = Browserul nu poate salva jocul aici, deci e nevoie de conexiune.
offline-fetch = Descarcă restul ({ $size })
offline-stored = Salvat
offline-not-stored = Încă nu
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Jocul cu un prieten
        [computer] Calculatorul, până la Greu
        [learning] Ghid și probleme
        [languages] Toate limbile
        [nine] Maestru și indicii: Țintar
        [six] Maestru și indicii: Țintar cu șase piese
        [diagonals] Maestru și indicii: table cu diagonale
        [lasker] Maestru și indicii: Țintar Lasker
        [icons] Pictograme pentru instalare
        [pictures] { pictures-title }
        [live] Partide în direct
        [club] Finaluri demonstrate cu trei sau patru piese
        [unbeatable] Imbatabil
       *[screens] Partidele mele, lecțiile și celelalte ecrane
    }
