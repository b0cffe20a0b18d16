storage-full = Es wird nicht gespeichert: Der Speicher dieses Browsers ist voll. Du kannst weiterspielen.
storage-denied = Es wird nicht gespeichert: Dieser Browser erlaubt hier kein Speichern. Du kannst weiterspielen.
storage-damaged =
    { $count ->
        [one] Ein gespeicherter Eintrag ist beschädigt. Er wird aufbewahrt und ist in jeder Sicherung enthalten.
       *[other] { $count } gespeicherte Einträge sind beschädigt. Sie werden aufbewahrt und sind in jeder Sicherung enthalten.
    }
storage-newer =
    { $count ->
        [one] Ein gespeicherter Eintrag stammt aus einer neueren Version von Merels. Er wird für diese Version aufbewahrt.
       *[other] { $count } gespeicherte Einträge stammen aus einer neueren Version von Merels. Sie werden für diese Version aufbewahrt.
    }
