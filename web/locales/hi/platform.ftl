install = खेल इंस्टॉल करें

knowledge-loading = उस्ताद का ज्ञान डाउनलोड हो रहा है: { $percent }%
knowledge-failed = { $cause ->
        [unreachable] उस्ताद का ज्ञान डाउनलोड नहीं हो सका: कनेक्शन नहीं है।
        [missing] उस्ताद के ज्ञान की एक फ़ाइल साइट पर नहीं है।
       *[damaged] उस्ताद के ज्ञान की एक फ़ाइल ख़राब है।
    } “कठिन” तक के स्तर उसके बिना भी खेले जा सकते हैं।
extra-name = { $unbeatable ->
        [true] अजेय
       *[false] तीन या चार गोटियों के प्रमाणित एंडगेम
    }
extra-loading = { $name }: { $percent }%
extra-failed = { $name }: { $cause ->
        [unreachable] डाउनलोड के लिए कनेक्शन नहीं है।
        [missing] फ़ाइल साइट पर नहीं है।
       *[damaged] फ़ाइल ख़राब है।
    }
engine-failed = { $cause ->
        [unreachable] कंप्यूटर खिलाड़ी डाउनलोड नहीं हो सका: कनेक्शन नहीं है।
        [missing] कंप्यूटर खिलाड़ी की फ़ाइल साइट पर नहीं है।
       *[damaged] कंप्यूटर खिलाड़ी की फ़ाइल ख़राब है।
    }
engine-dying = कंप्यूटर खिलाड़ी बार-बार रुक रहा है। शायद डिवाइस में मेमोरी कम है।
later-failed = खेल का यह हिस्सा डाउनलोड नहीं हो सका। कनेक्शन जाँचें।
download-retry = फिर कोशिश करें
engine-unreadable = कंप्यूटर का जवाब पढ़ा नहीं जा सका।
download-waiting = लोड हो रहा है…
language-failed = आपकी भाषा डाउनलोड नहीं हो सकी।

offline = ऑफ़लाइन खेलना
offline-failed = खेल का कुछ हिस्सा डाउनलोड नहीं हो सका, इसलिए सब कुछ ऑफ़लाइन नहीं चलेगा।
