result-match-you = فزت بالمواجهة!
result-match-named = المواجهة من نصيب { $name }.
result-match-drawn = انتهت المواجهة بالتعادل.
result-draws =
    { $count ->
        [zero] بلا تعادل
        [one] وتعادل واحد
        [two] وتعادلان
        [few] و{ $count } تعادلات
        [many] و{ $count } تعادلًا
       *[other] و{ $count } تعادل
    }
result-aside = عرض الرقعة
result-rating = تصنيفك: { $rating }
result-unrated = لا يتغير تصنيفك بمباراة فيها مساعدة أو فارق قطع أو وضعية بدء محددة.
result-prize = لا أحد يستطيع تحقيق أفضل من ذلك.
result-harder = المستوى التالي: { $name }
result-easier = جرّب خصمًا أسهل: { $name }
result-lesson = درس: { $title }
result-turning-point = شاهد أين انقلبت المباراة
