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

nav-print = طباعة
print-worksheet = ورقة تمارين
print-board = رقعة للّعب
print-puzzles = طباعة ورقة تمارين
print-game-how = لطباعة مباراة أو دراسة، افتحها واختر «{ share }».
print-mixed = منوّعة
print-pages = الصفحات
print-other = ألغاز أخرى
print-none = لا يوجد لغز بهذه الدرجة وهذه الفكرة. اختر غيرهما.
print-set = المجموعة { $number }
print-name = الاسم:
print-answers = الحلول
print-cut = قصّها، أو العب بقطع نقدية أو أزرار.
