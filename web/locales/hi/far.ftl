choose-place = कहाँ
far-by-link = लिंक से
far-by-link-explained = हर चाल के बाद आप एक-दूसरे को लिंक भेजते हैं। घड़ी नहीं चलती।
far-send-move = चाल भेजें
far-send-invitation = न्योता भेजें
far-send-offer = प्रस्ताव भेजें
far-send-answer = जवाब भेजें
far-send-result = नतीजा भेजें
far-send-explained = यह लिंक दोस्त को मैसेज में भेजें, और जवाब में आया लिंक खोलें।
far-link = विरोधी के लिए लिंक
share-invite = साथ खेलें
share-invite-new = दोस्त को नई बाज़ी का न्योता दें
share-watch = देखने का लिंक
share-export = दिखाएँ या एक्सपोर्ट करें
share-after-game = बाज़ी ख़त्म होने पर आप इसे एक्सपोर्ट कर सकेंगे।
live-invite = दोस्त को बुलाएँ
live-invite-anew = नया न्योता
live-invitation = न्योता
live-invite-explained = यह लिंक भेजें या दोस्त से कोड स्कैन करवाएँ। जो पहले जुड़ेगा वह खेलेगा, बाक़ी देख सकेंगे।
live-invite-stays = आप यह पेज छोड़ सकते हैं। न्योता होम पर बना रहेगा।
live-qr = न्योते का QR कोड
live-waiting = दोस्त के जुड़ने का इंतज़ार है
live-withdraw = न्योता रद्द करें
live-invited = आपको खेलने का न्योता मिला है
live-invited-by = { $name } ने आपको खेलने बुलाया है
live-join = बाज़ी में जुड़ें
live-joined = आपके दोस्त जुड़ गए हैं।
live-seat-taken = जगह किसी और ने ले ली है। आप दर्शक हैं।
live-connecting = जुड़ रहे हैं…
live-reconnecting = फिर से जुड़ रहे हैं…
live-unreachable = सर्वर से संपर्क नहीं हो रहा। फिर से जुड़ रहे हैं…
live-by-link-instead = लिंक से ही खेलें
live-away = { $name } से संपर्क नहीं है।
live-gone = { $name } ने बाज़ी छोड़ दी है।
live-claim = जीत का दावा करें
live-aborted = यह बाज़ी शुरू होने से पहले रद्द हो गई। न कोई जीता, न हारा।
live-offered =
    { $offer ->
        [take-back] { $name } ने चाल वापस लेने की अनुमति माँगी है।
        [rematch] { $name } ने एक और बाज़ी का प्रस्ताव रखा है।
        [next-game] { $name } अगली बाज़ी के लिए तैयार हैं।
       *[draw] { $name } ने ड्रॉ का प्रस्ताव रखा है।
    }
live-asked =
    { $offer ->
        [take-back] आपने चाल वापस लेने की अनुमति माँगी है।
        [rematch] आपने एक और बाज़ी का प्रस्ताव रखा है।
        [next-game] आप अगली बाज़ी के लिए तैयार हैं।
       *[draw] आपने ड्रॉ का प्रस्ताव रखा है।
    }
live-declined = { $name } ने मना कर दिया।
live-greet = संदेश
live-greetings = कुछ कहें
live-says = { $name }: “{ $words }”
greeting-hello = नमस्ते!
greeting-luck = शुभकामनाएँ!
greeting-nice = बढ़िया चाल!
greeting-oops = अरे!
greeting-well-played = ख़ूब खेले!
greeting-thanks = धन्यवाद!
live-no-server = इस साइट पर लाइव बाज़ियों का सर्वर नहीं है।
live-bad-link = यह न्योता अधूरा या ख़राब है। लिंक दोबारा मँगाएँ।
live-refused =
    { $why ->
        [old-page] यह पेज सर्वर के लिए बहुत पुराना है। इसे अपडेट करें, बाज़ी जारी रहेगी।
        [old-server] सर्वर इस पेज से पुराना है और उसे अपडेट करना होगा।
        [no-such-table] यह बाज़ी सर्वर पर नहीं है। शायद इसकी अवधि बीत गई। आपकी चली हुई चालें “मेरी बाज़ियाँ” में हैं।
        [long-name] लाइव बाज़ी में नाम ज़्यादा से ज़्यादा { $letters } अक्षरों का हो सकता है।
        [too-many-sockets] आपके नेटवर्क से बहुत सारे पेज जुड़े हैं। कुछ बंद करके फिर कोशिश करें।
        [too-many-games] आपके नेटवर्क से बहुत सारी बाज़ियाँ खुली हैं। कुछ पूरी या रद्द करके फिर कोशिश करें।
        [full] सर्वर पर अभी जगह नहीं है। थोड़ी देर बाद कोशिश करें।
       *[other] इस पेज ने जो भेजा, सर्वर उसे पढ़ नहीं सका।
    }
about-live = लाइव बाज़ी इस साइट के सर्वर से होकर चलती है, जो उसकी चालें और नाम आख़िरी बदलाव के बाद ज़्यादा से ज़्यादा 90 दिन तक रखता है। जिसके पास लिंक हो, वह उसे देख सकता है।
