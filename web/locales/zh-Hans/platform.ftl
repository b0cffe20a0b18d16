install = 安装游戏
install-share = 点按浏览器的“共享”按钮。
install-add = 选择“添加到主屏幕”。
install-open = 从新图标打开 Merels，选择“迁入我的对局”并粘贴。此后离线也能玩。
install-is-safe = 安装游戏后，对局就不会丢了。
install-take = 安装后的游戏里没有数据，请先复制你的对局、设置和进度。如果对局很多，请改用备份。
install-copy = 复制我的对局
install-copy-failed = 此浏览器不允许复制，请改用备份。
install-dock = 在 Safari 的“文件”菜单中选择“添加到程序坞”。
install-own-storage = 安装后的游戏看不到你在浏览器里下的棋。迁移只需两步，不会删除任何内容。
install-go-back = 如果还没复制对局，请在浏览器中打开 Merels，从菜单中选择“安装游戏”，再选“复制我的对局”。
install-paste = 粘贴到这里
safari-erases = 如果七天没有回来，Safari 可能会清除你的对局。
safari-keep = 保留我的对局
safari-played-before = 在浏览器里下过棋吗？那些对局不会自动转过来。
safari-bring = 迁入我的对局

update-ready = 新版本已就绪
update-explained = 已下载完毕，切换只需片刻。你的对局和设置都会保留。
update-now = 立即更新

knowledge-loading = 正在下载大师棋库：{ $percent }%
knowledge-failed = { $cause ->
        [unreachable] 没有网络连接，无法下载大师棋库。
        [missing] 网站上缺少大师棋库的一个文件。
       *[damaged] 大师棋库的一个文件已损坏。
    }“困难”及以下的等级照常可玩。
engine-failed = { $cause ->
        [unreachable] 没有网络连接，无法下载电脑棋手。
        [missing] 网站上缺少电脑棋手的文件。
       *[damaged] 电脑棋手的文件已损坏。
    }
engine-dying = 电脑棋手反复停止运行，可能是设备内存不足。
later-failed = 游戏的这一部分下载失败，请检查网络。
download-retry = 重试
engine-unreadable = 无法读取电脑的回应。
download-waiting = 加载中…
language-failed = 语言包下载失败。

offline = 离线使用
offline-complete = 全部内容已存到这台设备，没有网络也能用。
offline-partly = 打勾的内容可以离线使用，其余的会在需要时下载。
offline-busy = 正在下载其余内容，你可以先下棋。
offline-failed = 部分内容下载失败，因此有些功能无法离线使用。
offline-full = 浏览器没有空间存放其余内容，每次需要时会再下载。
offline-impossible = 此浏览器无法在这里保存游戏，需要联网使用。
offline-fetch = 下载其余内容（{ $size }）
offline-stored = 已保存
offline-not-stored = 未保存
offline-percent = { $percent }%
offline-kilobytes = { $count } KB
offline-megabytes = { $count } MB
offline-part =
    { $part ->
        [start] 与朋友对弈
        [computer] 电脑棋手，最高到困难级
       *[screens] 我的对局、课程及其他页面
        [learning] 指南和棋题
        [languages] 所有语言
        [nine] 大师和提示：九子棋
        [six] 大师和提示：六子直棋
        [diagonals] 大师和提示：带斜线的棋盘
        [lasker] 大师和提示：拉斯克九子棋
        [icons] 安装用图标
        [pictures] { pictures-title }
        [live] 实时对局
        [club] 已证明的三子、四子残局
        [unbeatable] 不败
    }
