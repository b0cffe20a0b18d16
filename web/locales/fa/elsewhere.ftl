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
print-puzzles = چاپ کاربرگ
