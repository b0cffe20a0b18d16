install = Spel installeren
knowledge-loading = Kennis van Meester downloaden: { $percent }%
knowledge-failed =
    { $cause ->
        [unreachable] De kennis van Meester kon niet worden gedownload: er is geen verbinding. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
        [missing] Een bestand met de kennis van Meester ontbreekt op de site. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
       *[damaged] Een bestand met de kennis van Meester is beschadigd. Tegen de niveaus tot en met ‘Moeilijk’ kun je wel spelen.
    }
extra-name = { $unbeatable ->
        [true] Onverslaanbaar
       *[false] Bewezen eindspelen met drie of vier stenen
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] er is geen verbinding om te downloaden.
        [missing] het bestand ontbreekt op de site.
       *[damaged] het bestand is beschadigd.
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
offline-failed = Een deel van het spel kon niet worden gedownload, dus niet alles werkt offline.
