practice-start = ابدأ

nav-drills = تمارين النهايات
drills-detail = اكسب أو اصمد أمام أفضل لعب
drills-intro = اكسب نهاية أو اصمد فيها أمام أفضل لعب. الوضعية جديدة في كل مرة، وتعرف فورًا إن أضاعت نقلةٌ النتيجة.
drills-download = تحتاج النهايات بست قطع أو سبع إلى تنزيل واحد حجمه { $size }. وبعده تعمل دون اتصال أيضًا.
drill-ending = { $more } ضد { $fewer }
drill-title =
    { $goal ->
        [win] الفوز: { $ours } ضد { $theirs }
       *[draw] الصمود: { $ours } ضد { $theirs }
    }
drill-finished = { $done } من { $count } دون مساعدة
drill-ask-win = { status-your-turn }. { outlook-win-proved }. ابحث عن الطريق.
drill-ask-hold = { status-turn }. حافظ على التعادل: النقلة { $number } من { $count }.
drill-right =
    { $goal ->
        [win] ما زال الفوز قائمًا.
       *[draw] ما زال التعادل قائمًا.
    }
drill-too-slow = بطيء جدًا. قد تنتهي الآن بالتعادل بسبب حدّ النقلات.
drill-repeats = هذا يسمح بتكرار الوضعية للمرة الثالثة، وهو تعادل.
drill-again = وضعية جديدة

drill-about-3v3 = أول طاحونة تفوز، وصاحب الدور ينالها دائمًا تقريبًا. هدّد في كل نقلة حتى تصنع إحداها تهديدين. وللصمود عليك أن تسدّ أو تهدّد دائمًا تقريبًا.
drill-about-4v3 = الثلاث تطير، فالخطر على الأربع. نادرًا ما تفوز الثلاث، ولا تفوز إلا بتهديد بعد تهديد. ولا تفرض أربع قطع الفوز ما لم تكن طاحونة جاهزة للإغلاق.
drill-about-6v3 = ثلاث قطع طائرة تصمد عادةً. ولا تفوز الست إلا سريعًا، بتهديد بعد تهديد. مع الثلاث، انظر مرتين قبل إغلاق طاحونة: أخذ قطعة يخسر كثيرًا.
drill-about-7v3 = سبع قطع لها الدور تفوز دائمًا تقريبًا، ولديها عادةً وقت لنقلة هادئة. تصمد الثلاث بأخذ قطعة في الوقت المناسب، فالست نادرًا ما تكفي.
drill-about-6v4 = ست قطع لها الدور تفوز في نحو وضعية من كل خمس. أخذ قطعة مبكرًا يضيّع الفوز كثيرًا، لأن الثلاث الأخيرة تطير. جهّز طاحونة ثانية أولًا.
drill-about-7v4 = سبع قطع لها الدور تفوز في تسع وضعيات من عشر، ويمكنها عادةً أخذ قطعة بأمان. تصمد الأربع بأخذ قطعة في الوقت المناسب، فالست نادرًا ما تكفي.

nav-mistakes = أخطائي
mistakes-detail = تعلّم من مبارياتك التي راجعتها
mistakes-intro = راجع مباراة لعبتها هنا، فتصير أخطاؤك فيها ألغازًا. يعود كل لغز بعد يوم، ثم ثلاثة أيام، ثم أسبوع، حتى تتقنه.
mistakes-review = اختر مباراة لمراجعتها
mistakes-added = أُضيف إلى أخطائي: { $count }
mistakes-due = المتبقي اليوم: { $count }
mistakes-next = المزيد { $when }
mistakes-counts = قيد التعلّم: { $waiting } · أتقنت: { $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }. أخطأت هنا. ابحث عن نقلة تفوز.
       *[draw] { status-turn }. أخطأت هنا. ابحث عن نقلة لا تخسر.
    }
mistakes-same = هذه هي النقلة التي لعبتها في المباراة. شاهد ما سيحدث.
mistakes-solved = حللته! سيعود { $when }.
mistakes-learnt = حللته وأتقنته! لن يعود.
mistakes-remove = إزالة

rush-title = سباق الألغاز
rush-detail = ثلاث دقائق ضد الساعة
rush-intro = حُلّ أكبر عدد من الألغاز في ثلاث دقائق. تزداد صعوبتها تدريجيًا. النقلة الخاطئة تكلّف عشر ثوانٍ، ثم يأتي اللغز التالي.
rush-best = رقمك القياسي: { $count }
rush-score = حللت: { $count }
rush-time = الوقت المتبقي
rush-time-left = { rush-time }: { $time }
rush-wrong = ليست هذه. خسرت عشر ثوانٍ.
rush-stop = إنهاء السباق
rush-record = رقم قياسي جديد!
rush-again = العب مجددًا
rush-missed = ألغاز فاتتك

filter-title = اختر بنفسك
filter-any = الكل
filter-none = لا لغز يطابق كل هذا.
filter-theme = الفكرة
filter-grade = الدرجة
filter-phase = المرحلة
    .name =
        { $phase ->
            [placing] الوضع
            [moving] التحريك
           *[flying] الطيران
        }
filter-material = عدد القطع
    .name =
        { $material ->
            [ahead] أكثر
            [level] متساوٍ
           *[behind] أقل
        }
