storage-full = Nincs mentés: a böngésző tárhelye megtelt. Játszhatsz tovább.
storage-denied = Nincs mentés: a böngésző itt nem engedi a tárolást. Játszhatsz tovább.
storage-damaged = { $count } mentett elem sérült. Félretéve megmarad, és minden biztonsági mentésbe bekerül.
storage-newer = { $count } mentett elem a Merels újabb verziójából származik. Félretéve megmarad annak a verziónak.
