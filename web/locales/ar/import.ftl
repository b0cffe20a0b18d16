import-explained = يقرأ Merels قوائم النقلات، والسجلات على نمط PGN، والوضعيات، وما يصدّره Sanmill وPlayOK وGoldToken، إضافة إلى روابطه ونسخه الاحتياطية. وقد يضم الملف مباريات كثيرة.
import-paste = الصق سجل مباراة أو رابطًا
import-submit = استيراد
import-choose = اختر ملفًا
import-drop = أو أفلت ملفًا في أي مكان من الصفحة.
import-busy = تجري القراءة…
import-reading = تجري القراءة… { counted-games } حتى الآن
import-storing = جارٍ الحفظ… { counted-games } حتى الآن
import-cancel = إلغاء
import-cancelled = أُلغي الاستيراد.
import-open-as = افتح بقواعد { variant-name }
import-one-link = تُفتح الروابط واحدًا واحدًا. الصق رابطًا واحدًا فقط.
import-to-archive = عرض مبارياتي
import-in-file = { $file }: { $message }
import-added = أُضيفت { counted-games } إلى مبارياتك.
import-known = لديك من قبل { counted-games }.
import-more-warnings = تحذيرات أخرى: { $count }.
import-more-refused = بقيت { counted-games } دون قراءة بسبب أخطاء أخرى.
import-unreadable = تعذّر فتح الملف.
import-full = تعذّر حفظ بعض البيانات: مساحة التخزين في هذا المتصفح ممتلئة.
import-denied = تعذّر حفظ بعض البيانات: هذا المتصفح لا يسمح بالتخزين هنا.

restore-done = استُعيدت النسخة الاحتياطية.
restore-damaged = السطر الأول من هذه النسخة الاحتياطية تالف. لم يتغير شيء.
restore-newer = هذه النسخة الاحتياطية من إصدار أحدث من Merels. حدّث اللعبة وحاول مجددًا. لم يتغير شيء.
restore-cut-short = النسخة الاحتياطية ناقصة، فقد تغيب بعض المباريات.
restore-aside =
    { $count ->
        [zero] قُرئت كل عناصر النسخة الاحتياطية.
        [one] تعذّرت قراءة عنصر واحد من النسخة الاحتياطية، فحُفظ جانبًا.
        [two] تعذّرت قراءة عنصرين من النسخة الاحتياطية، فحُفظا جانبًا.
        [few] تعذّرت قراءة { $count } عناصر من النسخة الاحتياطية، فحُفظت جانبًا.
        [many] تعذّرت قراءة { $count } عنصرًا من النسخة الاحتياطية، فحُفظت جانبًا.
       *[other] تعذّرت قراءة { $count } عنصر من النسخة الاحتياطية، فحُفظت جانبًا.
    }

fault-place = المباراة { $game }، السطر { $line }.
fault-too-large = حجم الملف يتجاوز الحد، وهو { $limit } ميغابايت.
fault-too-long = عدد نقلات الطرفين في المباراة يتجاوز الحد، وهو { $limit }.
fault-too-deep = عمق تداخل التفريعات يتجاوز { $limit }.
# The example starts with a digit, and is isolated so that it reads from left to right.
fault-no-game = لم يُعثر على مباراة. في السجل نقلات مثل «{ "\u2066" }1. d6 f4{ "\u2069" }».
fault-unclosed = القوس «{ $text }» لم يُغلق.
fault-unknown-word = النص «{ $text }» ليس نقلة ولا رقم نقلة ولا نتيجة.
fault-tag = القيمة «{ $text }» غير معروفة للوسم { $tag }.
fault-position = الوضعية في الوسم FEN غير صالحة. { $why }
fault-move = نقلة { side } رقم { $number }، «{ $text }»، لا يمكن لعبها. { $why }
fault-too-many = عدد مباريات الملف يتجاوز الحد، وهو { $limit }، فلم يُستورد شيء. قسّمه إلى ملفات أصغر.
fault-long-name = عدد أحرف الوسم { $tag } يتجاوز الحد، وهو { $limit }.
fault-other-rules = مع القيمة «{ $text }» للوسم { $tag }، لا تطابق هذه الإعدادات أي نوع في Merels.
fault-several-captures = النقلة الواحدة تأكل { man } واحدة.
fault-too-many-notes = عدد التعليقات والعلامات والتفريعات في المباراة يتجاوز الحد، وهو { $limit }.
fault-too-many-tags = عدد الوسوم في المباراة يتجاوز الحد، وهو { $limit }.
fault-repeated-tag = ورد الوسم { $tag } مرتين، فحُفظ الأخير فقط.
fault-no-such-move = ليس في المباراة نقلة يحل هذا التفريع محلها.
fault-kept-as-comment = حُفظ أحد التفريعات تعليقًا. { $why }
fault-legal-in = هذا السجل صحيح بقواعد { variant-name }.

export-morabaraba = يحكم Sanmill بالتعادل في مورابارابا في وقت أبكر: بعد خمس نقلات لكل لاعب بلا أكل، لا عشر. فقد ينهي هذه المباراة قبل أوانها.
