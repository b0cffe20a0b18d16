result-match-you = आपने मैच जीत लिया!
result-match-named = मैच { $name } के नाम रहा।
result-match-drawn = मैच ड्रॉ रहा।
result-draws = और { $count } ड्रॉ
result-aside = बोर्ड देखें
result-rating = आपकी रेटिंग: { $rating }
unrated =
    { $reason ->
        [link] रेटिंग में नहीं गिनी जाती: लिंक से आई है।
        [imported] रेटिंग में नहीं गिनी जाती: आयात की गई है।
        [position] रेटिंग में नहीं गिनी जाती: तय स्थिति।
        [handicap] रेटिंग में नहीं गिनी जाती: हैंडीकैप।
        [move-limit] रेटिंग में नहीं गिनी जाती: चालों की घटाई हुई सीमा।
        [clock] रेटिंग में नहीं गिनी जाती: घड़ी में एक मिनट से कम।
        [hint] रेटिंग में नहीं गिनी जाती: संकेत लिया गया।
        [take-back] रेटिंग में नहीं गिनी जाती: चाल वापस ली गई।
        [threats] रेटिंग में नहीं गिनी जाती: ख़तरे दिखाए जाते हैं।
        [flag] रेटिंग में नहीं गिनी जाती: कंप्यूटर का समय ख़त्म हुआ।
       *[other] रेटिंग में नहीं गिनी जाती।
    }
result-prize = इससे बेहतर कोई नहीं कर सकता।
result-harder = अगला स्तर: { $name }
result-easier = कुछ आसान खेलें: { $name }
result-lesson = पाठ: { $title }
result-turning-point = देखें, बाज़ी कहाँ पलटी
