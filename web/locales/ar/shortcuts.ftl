shortcut-hint = تلميح؛ وبضغطة ثانية تظهر النقلة
shortcut-line = الانتقال إلى التفريع التالي عند هذه النقلة
shortcut-delete = حذف هذه النقلة وما بعدها
shortcut-best = لعب أفضل نقلة
shortcut-marks = إظهار قيمة كل نقلة أو إخفاؤها
shortcut-turning-point = في المراجعة: نقطة التحوّل التالية

shortcuts = اختصارات لوحة المفاتيح
shortcut-board = الدخول إلى الرقعة أو الخروج منها
shortcut-points = على الرقعة: الانتقال إلى النقطة التالية
shortcut-choose = وضع قطعة أو رفعها أو إنزالها أو أكلها
shortcut-cancel = إلغاء الاختيار
shortcut-type = كتابة نقلة، مثل d6 أو a1-a4 أو xb6
shortcut-position = نطق الوضعية بقارئ الشاشة
shortcut-step = خارج الرقعة: النقلة السابقة أو التالية
shortcut-ends = الوضعية الأولى أو الأخيرة
shortcut-undo = تراجع
shortcut-redo = إعادة
shortcut-pause = إيقاف مباراة بوقت أو متابعتها
shortcut-turn = تدوير الرقعة
shortcut-list = عرض هذه القائمة

shortcut-promote = ترقية هذا التفريع
shortcut-comment = كتابة تعليق
shortcut-arrow = رسم أسهم، أو إيقاف الرسم
shortcut-circle = رسم دوائر، أو إيقاف الرسم
