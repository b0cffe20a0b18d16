solution = La solution complète
solution-explained = Avec elle, chaque verdict du moulin à neuf pions est prouvé, et le Maître ne se trompe dans aucune position.
solution-state =
    { $state ->
       *[none] Elle n’est pas sur cet appareil.
        [busy] Téléchargement en cours. Vous pouvez jouer en attendant.
        [paused] Elle est partiellement téléchargée.
        [stored] Elle est sur cet appareil et occupe { $size }.
        [full] Ce navigateur n’a pas la place nécessaire.
        [failed] Le téléchargement s’est interrompu. Les données reçues sont conservées.
    }
solution-fetch =
    { $state ->
        [none] Télécharger ({ $size })
       *[other] Reprendre (encore { $size })
    }
solution-pause = Pause
solution-remove = Retirer
solution-remove-question = Retirer la solution de cet appareil ?
solution-remove-detail = Pour l’utiliser de nouveau, il faudrait la retélécharger.
