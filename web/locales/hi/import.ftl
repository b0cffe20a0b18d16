import-explained = Merels चालों की सूचियाँ, PGN जैसे रिकॉर्ड, स्थितियाँ, Sanmill, PlayOK और GoldToken के एक्सपोर्ट, और अपने लिंक व बैकअप पढ़ लेता है। एक फ़ाइल में कई बाज़ियाँ हो सकती हैं।
import-paste = बाज़ी का रिकॉर्ड या लिंक पेस्ट करें
import-submit = इंपोर्ट करें
import-choose = फ़ाइल चुनें
import-drop = या फ़ाइल खींचकर पेज पर कहीं भी छोड़ें।
import-busy = पढ़ा जा रहा है…
import-reading = पढ़ा जा रहा है… अब तक बाज़ियाँ: { $count }
import-storing = सेव हो रहा है… अब तक बाज़ियाँ: { $count }
import-cancel = रद्द करें
import-cancelled = इंपोर्ट रद्द कर दिया गया।
import-open-as = { variant-name } में खोलें
import-one-link = लिंक एक-एक करके खुलते हैं। एक ही पेस्ट करें।
import-to-archive = मेरी बाज़ियाँ देखें
import-in-file = { $file }: { $message }
import-added =
    { $count ->
        [one] आपकी बाज़ियों में { $count } बाज़ी जोड़ी गई।
       *[other] आपकी बाज़ियों में { $count } बाज़ियाँ जोड़ी गईं।
    }
import-known =
    { $count ->
        [one] { $count } बाज़ी पहले से थी।
       *[other] { $count } बाज़ियाँ पहले से थीं।
    }
import-more-warnings = और चेतावनियाँ: { $count }।
import-more-refused =
    { $count ->
        [one] { $count } और बाज़ी पढ़ी नहीं जा सकी।
       *[other] { $count } और बाज़ियाँ पढ़ी नहीं जा सकीं।
    }
import-unreadable = फ़ाइल नहीं खुल सकी।
import-full = सब कुछ सेव नहीं हो सका: इस ब्राउज़र का स्टोरेज भर गया है।
import-denied = सब कुछ सेव नहीं हो सका: यह ब्राउज़र यहाँ सेव नहीं करने देता।

restore-done = बैकअप बहाल हो गया।
restore-damaged = इस बैकअप की पहली पंक्ति ख़राब है। कुछ नहीं बदला गया।
restore-newer = यह बैकअप Merels के नए संस्करण का है। अपडेट करके फिर कोशिश करें। कुछ नहीं बदला गया।
restore-cut-short = बैकअप अधूरा है, इसलिए कुछ बाज़ियाँ छूट सकती हैं।
restore-aside =
    { $count ->
        [one] बैकअप की { $count } चीज़ पढ़ी नहीं जा सकी और अलग रख दी गई है।
       *[other] बैकअप की { $count } चीज़ें पढ़ी नहीं जा सकीं और अलग रख दी गई हैं।
    }

fault-place = बाज़ी { $game }, पंक्ति { $line }।
fault-too-large = फ़ाइल { $limit } MB की सीमा से बड़ी है।
fault-too-long = बाज़ी दोनों पक्षों की कुल { $limit } चालों की सीमा से लंबी है।
fault-too-deep = वैकल्पिक क्रम एक-दूसरे के भीतर { $limit } परतों से ज़्यादा गहरे हैं।
fault-no-game = कोई बाज़ी नहीं मिली। रिकॉर्ड में “1. d6 f4” जैसी चालें होती हैं।
fault-unclosed = कोष्ठक “{ $text }” बंद नहीं हुआ।
fault-unknown-word = “{ $text }” न चाल है, न चाल का नंबर, न नतीजा।
fault-tag = “{ $text }”, { $tag } टैग का कोई ज्ञात मान नहीं है।
fault-position = FEN टैग की स्थिति मान्य नहीं है। { $why }
fault-move = { side-oblique } की चाल { $number }, “{ $text }”, नहीं चली जा सकती। { $why }
fault-too-many = फ़ाइल में { $limit } की सीमा से ज़्यादा बाज़ियाँ हैं, इसलिए कोई इंपोर्ट नहीं हुई। इसे छोटी फ़ाइलों में बाँटें।
fault-long-name = { $tag } टैग { $limit } अक्षरों की सीमा से लंबा है।
fault-other-rules = “{ $tag } = { $text }” के साथ ये सेटिंग Merels के किसी खेल से मेल नहीं खातीं।
fault-several-captures = एक चाल में एक ही { man } उठती है।
fault-too-many-notes = बाज़ी में टिप्पणियाँ, चिह्न और वैकल्पिक क्रम { $limit } की सीमा से ज़्यादा हैं।
fault-too-many-tags = बाज़ी में टैग { $limit } की सीमा से ज़्यादा हैं।
fault-repeated-tag = { $tag } टैग दो बार दिया गया है। सिर्फ़ आख़िरी रखा गया।
fault-no-such-move = बाज़ी में ऐसी कोई चाल नहीं है जिसकी जगह यह वैकल्पिक क्रम ले सके।
fault-kept-as-comment = एक वैकल्पिक क्रम टिप्पणी के रूप में रखा गया। { $why }
fault-legal-in = यह रिकॉर्ड { variant-name } में मान्य है।

export-morabaraba = Sanmill मोराबाराबा को जल्दी ड्रॉ मानता है: बिना कुछ उठाए दोनों की दस नहीं, पाँच-पाँच चालों के बाद। वह इस बाज़ी को पहले ख़त्म कर सकता है।
