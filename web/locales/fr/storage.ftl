storage-full = Rien n’est enregistré : le stockage de ce navigateur est plein. Vous pouvez continuer à jouer.
storage-denied = Rien n’est enregistré : ce navigateur n’autorise pas le stockage ici. Vous pouvez continuer à jouer.
storage-damaged =
    { $count ->
        [one] Un élément enregistré est endommagé. Il est mis de côté et figure dans toute sauvegarde.
       *[other] { $count } éléments enregistrés sont endommagés. Ils sont mis de côté et figurent dans toute sauvegarde.
    }
storage-newer =
    { $count ->
        [one] Un élément enregistré provient d’une version plus récente de Merels. Il est mis de côté pour cette version.
       *[other] { $count } éléments enregistrés proviennent d’une version plus récente de Merels. Ils sont mis de côté pour cette version.
    }
