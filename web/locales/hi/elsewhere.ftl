pictures-title = चित्र और प्रिंट
pictures-position = स्थिति का { $format }
pictures-game = बाज़ी का GIF
pictures-making = चित्र बन रहा है…
pictures-ready = चित्र तैयार है।
pictures-failed = यह ब्राउज़र चित्र नहीं बना सका। SVG आज़माएँ।
pictures-too-long = यह बाज़ी GIF के लिए बहुत लंबी है। चालों की सीमा { $limit } है।

embed-code = आपके वेब पेज के लिए HTML
embed-copy = HTML कॉपी करें
embed-open = Merels में, नए टैब में खोलें
embed-again = फिर से शुरू करें
print-puzzles = अभ्यास-पत्र प्रिंट करें
