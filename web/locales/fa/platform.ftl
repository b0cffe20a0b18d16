install = نصب بازی

knowledge-loading = دانلود دانش استاد: { $percent }٪
knowledge-failed = { $cause ->
        [unreachable] دانش استاد دانلود نشد: اتصال برقرار نیست.
        [missing] یکی از فایل‌های دانش استاد در سایت نیست.
       *[damaged] یکی از فایل‌های دانش استاد خراب است.
    } بدون آن هم می‌توانید در سطح «سخت» و پایین‌تر بازی کنید.
extra-name = { $unbeatable ->
        [true] شکست‌ناپذیر
       *[false] آخربازی‌های اثبات‌شده با سه یا چهار مهره
    }
extra-loading = { $name }: { $percent }٪
extra-failed = { $name }: { $cause ->
        [unreachable] اتصالی برای بارگیری نیست.
        [missing] پرونده در سایت نیست.
       *[damaged] پرونده آسیب دیده است.
    }
engine-failed = { $cause ->
        [unreachable] حریف رایانه‌ای دانلود نشد: اتصال برقرار نیست.
        [missing] فایل حریف رایانه‌ای در سایت نیست.
       *[damaged] فایل حریف رایانه‌ای خراب است.
    }
engine-dying = حریف رایانه‌ای مدام متوقف می‌شود. شاید حافظهٔ دستگاه کم باشد.
later-failed = این بخش بازی دانلود نشد. اتصالتان را بررسی کنید.
download-retry = تلاش دوباره
engine-unreadable = پاسخ رایانه خوانده نشد.
download-waiting = در حال بارگیری…
language-failed = زبان شما دانلود نشد.

offline = بازی آفلاین
offline-failed = بخشی از بازی دانلود نشد، پس همهٔ آن آفلاین کار نمی‌کند.
