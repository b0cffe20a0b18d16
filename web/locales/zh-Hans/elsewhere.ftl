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
print-puzzles = 打印练习纸
