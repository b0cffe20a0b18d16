shortcut-hint = 提示；再按一次显示着法
shortcut-line = 切换到这一步的下一路变化
shortcut-delete = 删除此步及后续
shortcut-best = 走最佳着法
shortcut-marks = 显示或隐藏每步棋的评价
shortcut-turning-point = 复盘时：下一个转折点

shortcuts = 键盘快捷键
shortcut-board = 进入或离开棋盘
shortcut-points = 在棋盘上：移到下一个点
shortcut-choose = 摆子、拿起、放下或吃子
shortcut-cancel = 取消选择
shortcut-type = 输入着法，如 d6、a1-a4 或 xb6
shortcut-position = 让读屏软件朗读局面
shortcut-step = 在棋盘外：上一步或下一步
shortcut-ends = 初始局面或最新局面
shortcut-undo = 悔棋
shortcut-redo = 重做
shortcut-pause = 暂停或继续计时对局
shortcut-turn = 旋转棋盘
shortcut-list = 显示此列表

shortcut-promote = 提升这路变化
shortcut-comment = 写评注
shortcut-arrow = 开始或停止画箭头
shortcut-circle = 开始或停止画圆圈
