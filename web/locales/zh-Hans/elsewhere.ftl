pictures-title = 图片与打印
pictures-position = 局面存为 { $format }
pictures-game = 对局存为 GIF
pictures-making = 正在生成图片…
pictures-ready = 图片已生成。
pictures-failed = 此浏览器无法生成图片，请改用 SVG。
pictures-too-long = 这局棋太长，无法生成 GIF。最多 { $limit } 步。

embed-code = 嵌入网页的 HTML
embed-copy = 复制 HTML
embed-open = 在新标签页中用 Merels 打开
embed-again = 重新开始

nav-print = 打印
print-worksheet = 练习纸
print-board = 对弈用棋盘
print-puzzles = 打印练习纸
print-game-how = 要打印对局或研讨，请先打开它，再选择“{ share }”。
print-mixed = 混合
print-pages = 页数
print-other = 换一组题
print-none = 没有同时符合这个难度和主题的棋题，请换一个。
print-set = 第 { $number } 组
print-name = 姓名：
print-answers = 答案
print-cut = 剪下来用，也可以用硬币或纽扣代替。
