### The optional download of the whole solution.

solution = The whole solution
solution-explained = With it, every verdict in Nine Men’s Morris is proved, and Master makes no mistake in any position.
solution-state =
    { $state ->
       *[none] It is not on this device.
        [busy] It is being downloaded. You can play meanwhile.
        [paused] Part of it is here.
        [stored] It is on this device, and takes { $size }.
        [full] This browser has no room for it.
        [failed] The download broke off. What has arrived is kept.
    }
solution-fetch =
    { $state ->
        [none] Download ({ $size })
       *[other] Resume ({ $size } to go)
    }
solution-pause = Pause
solution-remove = Remove
solution-remove-question = Remove the solution from this device?
solution-remove-detail = To use it again, you would have to download it again.
