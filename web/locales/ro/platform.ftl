install = Instalează jocul

knowledge-loading = Se descarcă cunoștințele Maestrului: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] Cunoștințele Maestrului nu s-au putut descărca: nu există conexiune.
        [missing] Un fișier cu cunoștințele Maestrului lipsește de pe site.
       *[damaged] Un fișier cu cunoștințele Maestrului este deteriorat.
    } Poți juca totuși până la nivelul „Greu” inclusiv.
extra-name = { $unbeatable ->
        [true] Imbatabil
       *[false] Finaluri demonstrate cu trei sau patru piese
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] nu există conexiune pentru descărcare.
        [missing] fișierul lipsește de pe site.
       *[damaged] fișierul este deteriorat.
    }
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
offline-failed = O parte din joc nu s-a putut descărca, așa că nu totul va merge offline.
