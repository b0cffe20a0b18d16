install = Spel installeren
install-share = Tik op de deelknop van de browser.
install-add = Kies ‘Zet op beginscherm’.
install-open = Open Merels via het nieuwe pictogram, kies ‘Partijen overzetten’ en plak ze erin. Daarna werkt het ook offline.
install-is-safe = Als het spel is geïnstalleerd, zijn ze veilig.
install-take = Het geïnstalleerde spel begint leeg, dus kopieer eerst je partijen, instellingen en voortgang. Heb je heel veel partijen, sla dan liever een back-up op.
install-copy = Partijen kopiëren
install-copy-failed = Deze browser staat kopiëren niet toe. Sla daarom een back-up op.
install-dock = Kies in het Archief-menu van Safari ‘Voeg toe aan Dock’.
install-own-storage = Het geïnstalleerde spel ziet niet wat je in de browser hebt gespeeld. Overzetten kost twee stappen en wist niets.
install-go-back = Heb je je partijen nog niet gekopieerd, open Merels dan in de browser. Kies in het menu ‘Spel installeren’ en daarna ‘Partijen kopiëren’.
install-paste = Plak ze hier
safari-erases = Safari kan je partijen wissen als je zeven dagen niet terugkomt.
safari-keep = Partijen bewaren
safari-played-before = Heb je in de browser gespeeld? Die partijen komen niet vanzelf mee.
safari-bring = Partijen overzetten
update-ready = Er staat een nieuwe versie klaar
update-explained = Die is al gedownload en overstappen is zo gebeurd. Je partijen en instellingen blijven bewaard.
update-now = Nu bijwerken
knowledge-loading = Kennis van Meester downloaden: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] De kennis van Meester kon niet worden gedownload: er is geen verbinding. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
        [missing] Een bestand met de kennis van Meester ontbreekt op de site. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
       *[damaged] Een bestand met de kennis van Meester is beschadigd. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
    }
engine-failed =
    { $cause ->
        [unreachable] De computerspeler kon niet worden gedownload: er is geen verbinding.
        [missing] Het bestand van de computerspeler ontbreekt op de site.
       *[damaged] Het bestand van de computerspeler is beschadigd.
    }
engine-dying = De computerspeler stopt steeds. Misschien heeft het apparaat te weinig geheugen.
later-failed = Dit deel van het spel kon niet worden gedownload. Controleer je verbinding.
download-retry = Opnieuw proberen
engine-unreadable = Het antwoord van de computer was onleesbaar.
download-waiting = Laden…
language-failed = Je taal kon niet worden gedownload.
offline = Offline spelen
offline-complete = Alles staat op dit apparaat en werkt zonder verbinding.
offline-partly = Wat is afgevinkt, werkt zonder verbinding. De rest wordt gedownload als je die nodig hebt.
offline-busy = De rest wordt gedownload. Intussen kun je spelen.
offline-failed = Een deel van het spel kon niet worden gedownload, dus niet alles werkt offline.
offline-full = Deze browser heeft geen ruimte voor de rest. Die wordt gedownload wanneer het nodig is.
offline-impossible = Deze browser kan het spel hier niet opslaan, dus er is een verbinding nodig.
offline-fetch = De rest downloaden ({ $size })
offline-stored = Opgeslagen
offline-not-stored = Nog niet
offline-percent = { $percent }%
offline-kilobytes = { $count } kB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] Spelen met een vriend
        [computer] De computer, tot en met Moeilijk
       *[screens] Mijn partijen, lessen en de andere schermen
        [learning] Gids en puzzels
        [languages] Alle talen
        [nine] Meester en hints: molenspel
        [six] Meester en hints: molenspel met 6 stenen
        [diagonals] Meester en hints: borden met diagonalen
        [lasker] Meester en hints: Lasker-molenspel
        [icons] Pictogrammen voor de installatie
        [pictures] { pictures-title }
        [live] Livepartijen
        [club] Bewezen eindspelen met drie of vier stenen
        [unbeatable] Onverslaanbaar
    }
