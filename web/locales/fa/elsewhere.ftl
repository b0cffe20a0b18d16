pictures-title = تصویر و چاپ
pictures-position = وضعیت با قالب { $format }
pictures-game = بازی با قالب GIF
pictures-making = در حال ساختن تصویر…
pictures-ready = تصویر آماده است.
pictures-failed = این مرورگر نتوانست تصویر را بسازد. SVG را امتحان کنید.
pictures-too-long = این بازی برای GIF بیش از حد طولانی است. سقف آن { $limit } حرکت است.

embed-code = کد HTML برای صفحهٔ وب شما
embed-copy = کپی HTML
embed-open = باز کردن در Merels، در زبانهٔ جدید
embed-again = شروع دوباره

nav-print = چاپ
print-worksheet = کاربرگ
print-board = صفحه برای بازی
print-puzzles = چاپ کاربرگ
print-game-how = برای چاپ بازی یا مطالعه، آن را باز کنید و «{ share }» را بزنید.
print-mixed = ترکیبی
print-pages = تعداد برگ
print-other = معماهای دیگر
print-none = معمایی با این درجه و این موضوع نیست. گزینهٔ دیگری انتخاب کنید.
print-set = سری { $number }
print-name = نام:
print-answers = پاسخ‌ها
print-cut = این‌ها را ببُرید، یا با سکه یا دکمه بازی کنید.
