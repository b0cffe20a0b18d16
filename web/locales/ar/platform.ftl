install = تثبيت اللعبة

knowledge-loading = جارٍ تنزيل معارف الأستاذ: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] تعذّر تنزيل معارف الأستاذ: لا يوجد اتصال.
        [missing] أحد ملفات معارف الأستاذ مفقود من الموقع.
       *[damaged] أحد ملفات معارف الأستاذ تالف.
    } يمكن اللعب في المستوى «صعب» وما دونه من غير هذه المعارف.
extra-name = { $unbeatable ->
        [true] لا يُهزم
       *[false] نهايات مُثبَتة بثلاث قطع أو أربع
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] لا يوجد اتصال لتنزيل الملف.
        [missing] الملف غير موجود في الموقع.
       *[damaged] الملف تالف.
    }
engine-failed = { $cause ->
        [unreachable] تعذّر تنزيل محرّك اللعب: لا يوجد اتصال.
        [missing] ملف محرّك اللعب مفقود من الموقع.
       *[damaged] ملف محرّك اللعب تالف.
    }
engine-dying = محرّك اللعب يتوقف مرارًا. ربما لا تكفي ذاكرة الجهاز.
later-failed = تعذّر تنزيل هذا الجزء من اللعبة. تحقّق من اتصالك.
download-retry = حاول مجددًا
engine-unreadable = تعذّرت قراءة ردّ الحاسوب.
download-waiting = جارٍ التحميل…
language-failed = تعذّر تنزيل لغتك.

offline = اللعب دون اتصال
offline-failed = تعذّر تنزيل جزء من اللعبة، فلن تعمل كلها دون اتصال.
