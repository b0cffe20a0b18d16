import-explained = Merels leest zettenlijsten, notaties in PGN-stijl, stellingen, exports van Sanmill, PlayOK en GoldToken, en zijn eigen links en back-ups. Een bestand mag veel partijen bevatten.
import-paste = Plak een notatie of een link
import-submit = Importeren
import-choose = Kies een bestand
import-drop = Of sleep een bestand naar deze pagina.
import-busy = Lezen…
import-reading = Lezen… Partijen tot nu toe: { $count }
import-storing = Opslaan… Partijen tot nu toe: { $count }
import-cancel = Annuleren
import-cancelled = Het importeren is geannuleerd.
import-open-as = Open als { variant-name }
import-one-link = Links open je één voor één. Plak er maar één.
import-to-archive = Naar mijn partijen
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] Er is één partij aan ‘Mijn partijen’ toegevoegd.
       *[other] Er zijn { $count } partijen aan ‘Mijn partijen’ toegevoegd.
    }
import-known =
    { $count ->
        [one] Eén partij stond er al in.
       *[other] { $count } partijen stonden er al in.
    }
import-more-warnings = Overige waarschuwingen: { $count }.
import-more-refused =
    { $count ->
        [one] Nog één partij kon niet worden gelezen.
       *[other] Nog { $count } partijen konden niet worden gelezen.
    }
import-unreadable = Het bestand kon niet worden geopend.
import-full = Niet alles kon worden bewaard: de opslag van deze browser is vol.
import-denied = Niet alles kon worden bewaard: deze browser staat hier geen opslag toe.
restore-done = De back-up is teruggezet.
restore-damaged = De eerste regel van deze back-up is beschadigd. Er is niets veranderd.
restore-newer = Deze back-up komt uit een nieuwere versie van Merels. Werk het spel bij en probeer het opnieuw. Er is niets veranderd.
restore-cut-short = De back-up is onvolledig, dus er kunnen partijen ontbreken.
restore-aside =
    { $count ->
        [one] Eén onderdeel van de back-up was onleesbaar en wordt apart bewaard.
       *[other] { $count } onderdelen van de back-up waren onleesbaar en worden apart bewaard.
    }
fault-place = Partij { $game }, regel { $line }.
fault-too-large = Het bestand is groter dan de limiet van { $limit } MB.
fault-too-long = De partij is langer dan de limiet van { $limit } halve zetten.
fault-too-deep = De varianten zijn meer dan { $limit } niveaus diep genest.
fault-no-game = Er is geen partij gevonden. Een notatie heeft zetten zoals ‘1. d6 f4’.
fault-unclosed = Het haakje ‘{ $text }’ wordt nergens gesloten.
fault-unknown-word = ‘{ $text }’ is geen zet, zetnummer of uitslag.
fault-tag = ‘{ $text }’ is geen bekende waarde van de tag { $tag }.
fault-position = De stelling in de FEN-tag is ongeldig. { $why }
fault-move = Zet { $number } van { side }, ‘{ $text }’, is niet mogelijk. { $why }
fault-too-many = Het bestand bevat meer dan de limiet van { $limit } partijen, dus er is niets geïmporteerd. Splits het in kleinere bestanden.
fault-long-name = De tag { $tag } is langer dan de limiet van { $limit } tekens.
fault-other-rules = Met ‘{ $tag } = { $text }’ passen deze instellingen bij geen enkele spelvorm van Merels.
fault-several-captures = Een zet slaat één { man }.
fault-too-many-notes = De partij heeft meer opmerkingen, tekens en varianten dan de limiet van { $limit }.
fault-too-many-tags = De partij heeft meer tags dan de limiet van { $limit }.
fault-repeated-tag = De tag { $tag } staat er twee keer. Alleen de laatste is bewaard.
fault-no-such-move = De partij heeft geen zet die deze variant kan vervangen.
fault-kept-as-comment = Een variant is als opmerking bewaard. { $why }
fault-legal-in = De notatie is geldig in { variant-name }.
export-morabaraba = Sanmill geeft bij Morabaraba eerder remise: na vijf zetten per speler zonder slaan, niet na tien. Deze partij kan daar te vroeg eindigen.
