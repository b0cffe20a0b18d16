solution = الحل الكامل للعبة
solution-explained = به يصبح كل حكم في طاحونة التسعة مُثبَتًا، ولا يخطئ الأستاذ في أي وضعية.
solution-state =
    { $state ->
       *[none] ليس على هذا الجهاز.
        [busy] جارٍ تنزيله. يمكنك اللعب في الأثناء.
        [paused] نُزّل جزء منه.
        [stored] محفوظ على هذا الجهاز، ويشغل { $size }.
        [full] لا مساحة له في هذا المتصفح.
        [failed] انقطع التنزيل. ما وصل منه محفوظ.
    }
solution-fetch =
    { $state ->
        [none] تنزيل ({ $size })
       *[other] متابعة (الباقي { $size })
    }
solution-pause = إيقاف مؤقت
solution-remove = إزالة
solution-remove-question = هل تريد إزالة الحل من هذا الجهاز؟
solution-remove-detail = لاستخدامه مجددًا، ستحتاج إلى تنزيله من جديد.
