choose-place = کجا
far-by-link = با لینک
far-by-link-explained = بعد از هر حرکت برای هم لینک می‌فرستید. ساعتی در کار نیست.
far-send-move = ارسال حرکت
far-send-invitation = ارسال دعوت
far-send-offer = ارسال پیشنهاد
far-send-answer = ارسال پاسخ
far-send-result = ارسال نتیجه
far-send-explained = این لینک را در پیامی برای دوستتان بفرستید و لینکی را که برمی‌گردد باز کنید.
far-link = لینک برای حریف
share-invite = بازی با هم
share-invite-new = دعوت دوست به بازی جدید
share-watch = لینک تماشا
share-export = نمایش یا خروجی
share-after-game = پس از پایان بازی می‌توانید از آن خروجی بگیرید.
live-invite = دعوت از دوست
live-invite-anew = دعوت جدید
live-invitation = دعوت
live-invite-explained = این لینک را بفرستید یا بگذارید دوستتان کد را اسکن کند. نفر اول بازی می‌کند و بقیه می‌توانند تماشا کنند.
live-invite-stays = می‌توانید از این صفحه بروید. دعوت در «خانه» می‌ماند.
live-qr = کد QR دعوت
live-waiting = در انتظار پیوستن دوستتان
live-withdraw = لغو دعوت
live-invited = به بازی دعوت شده‌اید
live-invited-by = { $name } شما را به بازی دعوت کرده است
live-join = پیوستن به بازی
live-joined = دوستتان پیوست.
live-seat-taken = کس دیگری زودتر به بازی پیوست. شما تماشاگر هستید.
live-connecting = در حال اتصال…
live-reconnecting = اتصال دوباره…
live-unreachable = سرور در دسترس نیست. اتصال دوباره…
live-by-link-instead = بازی با لینک
live-away = { $name } آنلاین نیست.
live-gone = { $name } رفته است.
live-claim = اعلام برد
live-aborted = این بازی پیش از شروع لغو شد و برنده و بازنده‌ای ندارد.
live-offered =
    { $offer ->
        [take-back] { $name } می‌خواهد حرکتش را برگرداند.
        [rematch] { $name } پیشنهاد یک دست دیگر می‌دهد.
        [next-game] { $name } برای بازی بعدی آماده است.
       *[draw] { $name } پیشنهاد تساوی می‌دهد.
    }
live-asked =
    { $offer ->
        [take-back] درخواست برگشت حرکت داده‌اید.
        [rematch] پیشنهاد یک دست دیگر داده‌اید.
        [next-game] شما برای بازی بعدی آماده‌اید.
       *[draw] پیشنهاد تساوی داده‌اید.
    }
live-declined = { $name } نپذیرفت.
live-greet = پیام
live-greetings = چیزی بگویید
live-says = { $name }: «{ $words }»
greeting-hello = سلام!
greeting-luck = موفق باشی!
greeting-nice = چه حرکتی!
greeting-oops = ای وای!
greeting-well-played = خوب بازی کردی!
greeting-thanks = ممنون!
live-no-server = این سایت سروری برای بازی زنده ندارد.
live-bad-link = این دعوت ناقص یا خراب است. بخواهید لینک را دوباره بفرستند.
live-refused =
    { $why ->
        [old-page] این صفحه برای سرور قدیمی است. به‌روزش کنید تا بازی‌تان ادامه پیدا کند.
        [old-server] سرور از این صفحه قدیمی‌تر است و باید به‌روز شود.
        [no-such-table] این بازی روی سرور نیست؛ شاید منقضی شده باشد. حرکت‌هایی که کرده‌اید در «بازی‌های من» هست.
        [long-name] نام در بازی زنده حداکثر { $letters } حرف می‌تواند باشد.
        [too-many-sockets] صفحه‌های زیادی از شبکهٔ شما وصل‌اند. چند تا را ببندید و دوباره تلاش کنید.
        [too-many-games] بازی‌های زیادی از شبکهٔ شما باز است. چند تا را تمام یا لغو کنید و دوباره تلاش کنید.
        [full] سرور فعلاً جا ندارد. کمی بعد دوباره تلاش کنید.
       *[other] سرور نتوانست پیام این صفحه را بخواند.
    }
about-live = بازی زنده از سرور این سایت می‌گذرد و حرکت‌ها و نام‌هایش حداکثر تا 90 روز پس از آخرین تغییر آنجا می‌ماند. هر کس لینکش را داشته باشد می‌تواند تماشا کند.
