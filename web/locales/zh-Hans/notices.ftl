safari-erases = 如果七天没有回来，Safari 可能会清除你的对局。
safari-keep = 保留我的对局
safari-played-before = 在浏览器里下过棋吗？那些对局不会自动转过来。
safari-bring = 迁入我的对局

update-ready = 新版本已就绪
update-explained = 已下载完毕，切换只需片刻。你的对局和设置都会保留。
update-now = 立即更新
