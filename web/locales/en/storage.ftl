### When saving fails, or stored data cannot be read.

storage-full = Not saving: this browser’s storage is full. You can play on.
storage-denied = Not saving: this browser does not allow storage here. You can play on.
storage-damaged =
    { $count ->
        [one] One saved item is damaged. It is kept aside, and is part of any backup.
       *[other] { $count } saved items are damaged. They are kept aside, and are part of any backup.
    }
storage-newer =
    { $count ->
        [one] One saved item comes from a newer version of Merels. It is kept aside for that version.
       *[other] { $count } saved items come from a newer version of Merels. They are kept aside for that version.
    }
