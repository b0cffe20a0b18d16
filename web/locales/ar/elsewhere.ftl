pictures-title = صور وطباعة
pictures-position = الوضعية بصيغة { $format }
pictures-game = المباراة بصيغة GIF
pictures-making = جارٍ إنشاء الصورة…
pictures-ready = الصورة جاهزة.
pictures-failed = تعذّر على هذا المتصفح إنشاء الصورة. جرّب SVG.
pictures-too-long = هذه المباراة أطول من أن تُحفظ بصيغة GIF. الحد الأقصى للنقلات هو { $limit }.

embed-code = رمز HTML لصفحتك على الويب
embed-copy = نسخ HTML
embed-open = فتح في Merels، في علامة تبويب جديدة
embed-again = البدء من جديد
print-puzzles = طباعة ورقة تمارين
