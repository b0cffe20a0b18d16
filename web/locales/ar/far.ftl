choose-place = المكان
far-by-link = بالروابط
far-by-link-explained = تتبادلان رابطًا بعد كل نقلة، بلا ساعة.
far-send-move = أرسل النقلة
far-send-invitation = أرسل الدعوة
far-send-offer = أرسل العرض
far-send-answer = أرسل الرد
far-send-result = أرسل النتيجة
far-send-explained = الصق هذا الرابط في رسالة إلى صديقك، ثم افتح الرابط الذي يردّ به.
far-link = رابط لخصمك
share-invite = العبا معًا
share-invite-new = ادعُ صديقًا إلى مباراة جديدة
share-watch = رابط المشاهدة
share-export = عرض أو تصدير
share-after-game = يمكنك تصدير هذه المباراة بعد انتهائها.
live-invite = ادعُ صديقًا
live-invite-anew = دعوة جديدة
live-invitation = دعوة
live-invite-explained = أرسل هذا الرابط، أو دع صديقك يمسح الرمز. أول من ينضم يلعب، وللباقين المشاهدة.
live-invite-stays = يمكنك مغادرة هذه الصفحة، فالدعوة تبقى في «الرئيسية».
live-qr = رمز QR للدعوة
live-waiting = في انتظار انضمام صديقك
live-withdraw = إلغاء الدعوة
live-invited = لديك دعوة للعب
live-invited-by = دعوة للعب من { $name }
live-join = انضم إلى المباراة
live-joined = انضم صديقك.
live-seat-taken = سبقك غيرك إلى المقعد. أنت الآن تشاهد.
live-connecting = جارٍ الاتصال…
live-reconnecting = إعادة الاتصال…
live-unreachable = يتعذّر الوصول إلى الخادم. إعادة الاتصال…
live-by-link-instead = العب بالروابط إذن
live-away = لا اتصال مع { $name }.
live-gone = غادر خصمك ({ $name }).
live-claim = طالِب بالفوز
live-aborted = أُلغيت هذه المباراة قبل أن تبدأ، فلا فائز ولا خاسر.
live-offered =
    { $offer ->
        [take-back] طلب من { $name } بالتراجع عن نقلة.
        [rematch] عرض من { $name } بمباراة أخرى.
        [next-game] عرض من { $name } ببدء المباراة التالية.
       *[draw] عرض من { $name } بالتعادل.
    }
live-asked =
    { $offer ->
        [take-back] طلبت التراجع عن نقلتك.
        [rematch] عرضت مباراة أخرى.
        [next-game] عرضت بدء المباراة التالية.
       *[draw] عرضت التعادل.
    }
live-declined = وصل رفض من { $name }.
live-greet = تحية
live-greetings = قل شيئًا
live-says = { $name }: «{ $words }»
greeting-hello = مرحبًا!
greeting-luck = بالتوفيق!
greeting-nice = نقلة جميلة!
greeting-oops = أوه!
greeting-well-played = أحسنت اللعب!
greeting-thanks = شكرًا!
live-no-server = ليس لهذا الموقع خادم للمباريات المباشرة.
live-bad-link = هذه الدعوة ناقصة أو تالفة. اطلب الرابط من جديد.
live-refused =
    { $why ->
        [old-page] هذه الصفحة أقدم من أن يقبلها الخادم. حدّثها وستستمر مباراتك.
        [old-server] الخادم أقدم من هذه الصفحة، ويجب تحديثه.
        [no-such-table] هذه المباراة ليست على الخادم، وربما انتهت صلاحيتها. تجد ما لعبته من نقلات في «مبارياتي».
        [long-name] الحد الأقصى لأحرف الاسم في المباراة المباشرة هو { $letters }.
        [too-many-sockets] الصفحات المتصلة من شبكتك كثيرة جدًا. أغلق بعضها وحاول مجددًا.
        [too-many-games] المباريات المفتوحة من شبكتك كثيرة جدًا. أنهِ بعضها أو ألغِه وحاول مجددًا.
        [full] الخادم ممتلئ الآن. حاول بعد قليل.
       *[other] تعذّر على الخادم قراءة ما أرسلته هذه الصفحة.
    }
about-live = تمر المباراة المباشرة بخادم هذا الموقع، وهو يحتفظ بنقلاتها وأسماء لاعبيها حتى 90 يومًا بعد آخر تغيير. وكل من معه رابطها يمكنه مشاهدتها. والاستثناء الوحيد أن لعبها يحفظ ملفات تعريف ارتباط لا غرض لها إلا حفظ مقعدك.
live-devices = الأجهزة والتنبيهات
live-hand-over = امسح هذا الرمز أو افتح الرابط على الجهاز الآخر. يعمل مرة واحدة خلال عشر دقائق. من يستخدمه يستطيع لعب كل مبارياتك المباشرة، فلا تعطه لأحد.
live-take-over = المتابعة على هذا الجهاز
live-take-over-explained = سيتمكن هذا الجهاز من لعب كل المباريات المباشرة للجهاز الذي أعطاك هذا الرابط.
live-code-spent = استُخدم هذا الرابط أو انتهت صلاحيته. أنشئ رابطًا جديدًا على الجهاز الآخر.
live-no-seats = ليست لديك مباريات مباشرة على هذا الخادم.
live-is-yours = مباراتي؟
live-is-yours-explained = إن كانت هذه مباراتك فافتحها في المتصفح الذي انضممت منه، وقد يكون داخل تطبيق محادثة. اختر هناك «{ more }» ثم «{ live-continue }»، وافتح ذلك الرابط هنا.
live-notify = نبّهني حين يأتي دوري
live-notify-detail = ما دام Merels مفتوحًا في الخلفية.
live-notify-blocked = لا يسمح المتصفح بإشعارات هذا الموقع.
live-news = جديد في مباراة مباشرة
live-stale = تعذّر الوصول إلى الخادم، وربما تقدّمت المباريات المباشرة.
live-will-send = سيُرسل ما فعلته حين يعود الاتصال.
live-too-late = ما طلبته دون اتصال وصل متأخرًا، فقد تقدّمت المباراة.
live-held = تعذّر الوصول إلى الخادم. الساعة تنتظر { $name }.
live-play-on-here = إكمالها على هذا الجهاز
