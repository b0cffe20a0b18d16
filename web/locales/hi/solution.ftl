solution = खेल का पूरा हल
solution-explained = इससे नवकंकरी में हर मूल्यांकन प्रमाणित होता है, और उस्ताद किसी भी स्थिति में ग़लती नहीं करता।
solution-state =
    { $state ->
       *[none] यह इस डिवाइस पर नहीं है।
        [busy] यह डाउनलोड हो रहा है। तब तक आप खेल सकते हैं।
        [paused] इसका कुछ हिस्सा आ चुका है।
        [stored] यह इस डिवाइस पर है और { $size } जगह लेता है।
        [full] इस ब्राउज़र में इसके लिए जगह नहीं है।
        [failed] डाउनलोड बीच में रुक गया। जितना आ चुका है, वह सेव है।
    }
solution-fetch =
    { $state ->
        [none] डाउनलोड ({ $size })
       *[other] जारी रखें ({ $size } बाक़ी)
    }
solution-pause = रोकें
solution-remove = हटाएँ
solution-remove-question = इस डिवाइस से हल हटाएँ?
solution-remove-detail = फिर इस्तेमाल करने के लिए इसे दोबारा डाउनलोड करना होगा।
