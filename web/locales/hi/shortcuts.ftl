shortcut-hint = संकेत; दोबारा दबाने पर चाल
shortcut-line = इस चाल के अगले वैकल्पिक क्रम पर जाएँ
shortcut-delete = इस चाल से आगे मिटाएँ
shortcut-best = सबसे अच्छी चाल चलें
shortcut-marks = हर चाल का मूल्यांकन दिखाएँ या छिपाएँ
shortcut-turning-point = समीक्षा में: अगला निर्णायक मोड़

shortcuts = कीबोर्ड शॉर्टकट
shortcut-board = बोर्ड पर जाएँ या बाहर आएँ
shortcut-points = बोर्ड पर: अगले बिंदु पर जाएँ
shortcut-choose = गोटी रखें, चुनें, छोड़ें या उठाएँ
shortcut-cancel = चुनाव रद्द करें
shortcut-type = चाल लिखें, जैसे d6, a1-a4 या xb6
shortcut-position = स्क्रीन रीडर से स्थिति सुनें
shortcut-step = बोर्ड के बाहर: पिछली या अगली चाल
shortcut-ends = पहली या ताज़ा स्थिति
shortcut-undo = चाल वापस लें
shortcut-redo = चाल दोबारा चलें
shortcut-pause = घड़ी वाली बाज़ी रोकें या जारी रखें
shortcut-turn = बोर्ड घुमाएँ
shortcut-list = यह सूची दिखाएँ

shortcut-promote = इस वैकल्पिक क्रम को ऊपर लाएँ
shortcut-comment = टिप्पणी लिखें
shortcut-arrow = तीर बनाएँ, या बनाना बंद करें
shortcut-circle = गोले बनाएँ, या बनाना बंद करें
