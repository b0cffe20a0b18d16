safari-erases = Safari kan je partijen wissen als je zeven dagen niet terugkomt.
safari-keep = Partijen bewaren
safari-played-before = Heb je in de browser gespeeld? Die partijen komen niet vanzelf mee.
safari-bring = Partijen overzetten
update-ready = Er staat een nieuwe versie klaar
update-explained = Die is al gedownload en overstappen is zo gebeurd. Je partijen en instellingen blijven bewaard.
update-now = Nu bijwerken
