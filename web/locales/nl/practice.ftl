practice-start = Beginnen
drills-detail = Win of houd stand tegen het beste spel
drills-intro = Win een eindspel of houd het remise tegen het beste spel. De stelling is elke keer nieuw, en je hoort het meteen als een zet het resultaat weggeeft.
drills-download = Voor de eindspelen met zes of zeven stenen is één download van { $size } nodig. Daarna werken ze ook offline.
drill-ending = { $more } tegen { $fewer }
drill-title =
    { $goal ->
        [win] Win met { $ours } tegen { $theirs }
       *[draw] Houd stand met { $ours } tegen { $theirs }
    }
drill-finished = { $done } van de { $count } zonder hulp
drill-ask-win = { status-your-turn }. { outlook-win-proved }. Zoek uit hoe.
drill-ask-hold = { status-turn }. Houd remise: zet { $number } van { $count }.
drill-right =
    { $goal ->
        [win] Zo houd je de winst vast.
       *[draw] Dat houdt stand.
    }
drill-too-slow = Te langzaam. Door de zettenlimiet kan het nu remise worden.
drill-repeats = Zo kan dezelfde stelling voor de derde keer ontstaan, en dat is remise.
drill-again = Nieuwe stelling

drill-about-3v3 = De eerste molen wint, en wie aan zet is krijgt die bijna altijd. Dreig met elke zet, tot één zet twee dreigingen geeft. Om stand te houden moet je bijna altijd blokkeren of dreigen.
drill-about-4v3 = De drie springen, dus de vier lopen gevaar. De drie winnen zelden, en alleen met dreiging na dreiging. Vier stenen dwingen geen winst af zonder een molen die klaarstaat.
drill-about-6v3 = Drie springende stenen houden meestal stand. Zes winnen alleen als het snel gaat, met dreiging na dreiging. Kijk met de drie twee keer voor je een molen sluit: slaan verliest vaak.
drill-about-7v3 = Zeven stenen aan zet winnen bijna altijd, en hebben meestal tijd voor een stille zet. De drie houden stand door op tijd te slaan, want zes is zelden genoeg om te winnen.
drill-about-6v4 = Zes stenen aan zet winnen ongeveer één op de vijf stellingen. Te vroeg slaan geeft de winst vaak weg, want de laatste drie springen. Zet eerst een tweede molen klaar.
drill-about-7v4 = Zeven stenen aan zet winnen negen van de tien stellingen, en kunnen meestal gerust slaan. De vier houden stand door op tijd te slaan, want zes is zelden genoeg om te winnen.
mistakes-detail = Leer van de terugblik op je partijen
mistakes-intro = Blik terug op een partij die je hier speelde, en je fouten worden puzzels. Elke puzzel komt terug na een dag, drie dagen en een week, tot je hem kent.
mistakes-review = Kies een partij
mistakes-added = Toegevoegd aan Mijn fouten: { $count }
mistakes-due = Vandaag nog: { $count }
mistakes-next = Je kunt { $when } verder
mistakes-counts = Nog te leren: { $waiting } · Geleerd: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. Hier ging het mis. Zoek een zet die wint.
       *[draw] { status-turn }. Hier ging het mis. Zoek een zet die niet verliest.
    }
mistakes-same = Die zet speelde je in de partij. Kijk wat er gebeurt.
mistakes-ask-estimate = { status-turn }. Hier ging het waarschijnlijk mis. Zoek een betere zet.
mistakes-wrong-estimate = Waarschijnlijk is er een betere zet, maar dat is slechts een schatting. Kijk wat er kan gebeuren.
mistakes-solved = Opgelost! De puzzel komt { $when } terug.
mistakes-learnt = Opgelost en geleerd! De puzzel komt niet meer terug.
mistakes-remove = Verwijderen
mistakes-remove-question = Deze fout verwijderen?

rush-title = Puzzelsprint
rush-detail = Drie minuten tegen de klok
rush-intro = Los in drie minuten zoveel mogelijk puzzels op. Ze worden steeds moeilijker. Een foute zet kost tien seconden, en dan komt de volgende puzzel.
rush-best = Je record: { $count }
rush-score = Opgelost: { $count }
rush-time = Resterende tijd
rush-time-left = { rush-time }: { $time }
rush-wrong = Die niet. Je verliest tien seconden.
rush-stop = Stoppen
rush-record = Een nieuw record!
rush-again = Nog een keer
rush-missed = Gemiste puzzels

filter-title = Zelf kiezen
filter-any = Alle
filter-none = Geen enkele puzzel past hierbij.
filter-theme = Thema
filter-grade = Graad
filter-phase = Fase
    .name =
        { $phase ->
            [placing] Plaatsen
            [moving] Schuiven
           *[flying] Springen
        }
filter-material = Materiaal
    .name =
        { $material ->
            [ahead] Meer stenen
            [level] Evenveel
           *[behind] Minder stenen
        }
