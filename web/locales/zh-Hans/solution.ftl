solution = 完全解
solution-explained = 有了它，九子棋的每个形势判断都经过证明，大师在任何局面下都不会失误。
solution-state =
    { $state ->
       *[none] 尚未存到这台设备。
        [busy] 正在下载，你可以先下棋。
        [paused] 已下载一部分。
        [stored] 已存到这台设备，占用 { $size }。
        [full] 浏览器没有空间存放它。
        [failed] 下载中断，已下载的部分会保留。
    }
solution-fetch =
    { $state ->
        [none] 下载（{ $size }）
       *[other] 继续（还剩 { $size }）
    }
solution-pause = 暂停
solution-remove = 移除
solution-remove-question = 从此设备移除完全解？
solution-remove-detail = 如需再次使用，必须重新下载。
