shortcut-hint = راهنمایی؛ بار دوم خود حرکت
shortcut-line = رفتن به شاخهٔ بعدی در این حرکت
shortcut-delete = حذف از این حرکت به بعد
shortcut-best = انجام بهترین حرکت
shortcut-marks = نمایش یا پنهان کردن ارزش حرکت‌ها
shortcut-turning-point = در مرور: نقطهٔ عطف بعدی

shortcuts = میان‌برهای صفحه‌کلید
shortcut-board = رفتن به صفحهٔ بازی یا خروج از آن
shortcut-points = روی صفحه: رفتن به نقطهٔ بعدی
shortcut-choose = چیدن، برداشتن، گذاشتن یا زدن
shortcut-cancel = لغو انتخاب
shortcut-type = نوشتن حرکت، مثل d6 یا a1-a4 یا xb6
shortcut-position = خواندن وضعیت با صفحه‌خوان
shortcut-step = بیرون از صفحه: حرکت قبلی یا بعدی
shortcut-ends = اولین یا آخرین وضعیت
shortcut-undo = برگشت حرکت
shortcut-redo = تکرار حرکت
shortcut-pause = توقف یا ادامهٔ بازی زمان‌دار
shortcut-turn = چرخاندن صفحه
shortcut-list = نمایش این فهرست

shortcut-promote = ارتقای این شاخه
shortcut-comment = نوشتن یادداشت
shortcut-arrow = رسم پیکان یا پایان رسم
shortcut-circle = رسم دایره یا پایان رسم
