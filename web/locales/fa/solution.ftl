solution = حل کامل بازی
solution-explained = با آن، همهٔ ارزیابی‌ها در دوز نُه‌تایی اثبات‌شده است و استاد در هیچ وضعیتی اشتباه نمی‌کند.
solution-state =
    { $state ->
       *[none] روی این دستگاه نیست.
        [busy] در حال دانلود است. در این فاصله می‌توانید بازی کنید.
        [paused] بخشی از آن دانلود شده است.
        [stored] روی این دستگاه است و { $size } جا می‌گیرد.
        [full] این مرورگر برای آن جا ندارد.
        [failed] دانلود قطع شد. آنچه دانلود شده می‌ماند.
    }
solution-fetch =
    { $state ->
        [none] دانلود ({ $size })
       *[other] ادامه ({ $size } مانده)
    }
solution-pause = توقف
solution-remove = حذف
solution-remove-question = حل کامل از این دستگاه حذف شود؟
solution-remove-detail = برای استفادهٔ دوباره باید آن را از نو دانلود کنید.
