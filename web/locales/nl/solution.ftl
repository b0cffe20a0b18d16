solution = De volledige oplossing
solution-explained = Hiermee is elk oordeel in het gewone molenspel bewezen, en maakt Meester in geen enkele stelling een fout.
solution-state =
    { $state ->
       *[none] De oplossing staat niet op dit apparaat.
        [busy] De oplossing wordt gedownload. Intussen kun je spelen.
        [paused] Een deel is er al.
        [stored] De oplossing staat op dit apparaat en neemt { $size } in.
        [full] Deze browser heeft er geen ruimte voor.
        [failed] De download is afgebroken. Wat binnen is, blijft bewaard.
    }
solution-fetch =
    { $state ->
        [none] Downloaden ({ $size })
       *[other] Hervatten (nog { $size })
    }
solution-pause = Pauzeren
solution-remove = Verwijderen
solution-remove-question = De oplossing van dit apparaat verwijderen?
solution-remove-detail = Om haar weer te gebruiken, moet je haar opnieuw downloaden.
