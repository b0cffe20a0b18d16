install = 安装游戏

knowledge-loading = 正在下载大师棋库：{ $percent }%
knowledge-failed = { $cause ->
        [unreachable] 没有网络连接，无法下载大师棋库。
        [missing] 网站上缺少大师棋库的一个文件。
       *[damaged] 大师棋库的一个文件已损坏。
    }“困难”及以下的等级照常可玩。
extra-name = { $unbeatable ->
        [true] 不败
       *[false] 已证明的三子、四子残局
    }
extra-loading = { $name }：{ $percent }%
extra-failed = { $name }：{ $cause ->
        [unreachable] 没有网络连接，无法下载。
        [missing] 网站上缺少该文件。
       *[damaged] 文件已损坏。
    }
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
offline-failed = 部分内容下载失败，因此有些功能无法离线使用。
