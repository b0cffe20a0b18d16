practice-start = 开始
drills-detail = 面对最佳着法，取胜或守和
drills-intro = 面对最佳着法，赢下或守住一个残局。每次都是新局面，一旦走错而错失胜局或和局，会立刻告诉你。
drills-download = 六子或七子的残局需要下载一次（{ $size }），之后没有网络也能用。
drill-ending = { $more } 子对 { $fewer } 子
drill-title =
    { $goal ->
        [win] { $ours } 子对 { $theirs } 子取胜
       *[draw] { $ours } 子对 { $theirs } 子守和
    }
drill-finished = 独立完成 { $done } / { $count }
drill-ask-win = { status-your-turn }。{ outlook-win-proved }。找出取胜之路。
drill-ask-hold = { status-turn }。守住和棋：第 { $number } 步，共 { $count } 步。
drill-right =
    { $goal ->
        [win] 胜势还在。
       *[draw] 守住了。
    }
drill-too-slow = 太慢了。现在可能因步数限制而成和。
drill-repeats = 这样同一局面会第三次出现，就是和棋。
drill-again = 新局面

drill-about-3v3 = 先成三者获胜，而先走的一方几乎总能做到。每步都要制造威胁，直到一步形成两个威胁。要守和，几乎每步都得封堵或威胁。
drill-about-4v3 = 三子可以飞，所以危险的是四子一方。三子很少能赢，而且只能靠连续威胁。除非马上就能成三，四子无法强行取胜。
drill-about-6v3 = 能飞的三子通常守得住。六子只能靠连续威胁速胜。执三子时，成三之前要三思：吃子常常会输。
drill-about-7v3 = 七子先走几乎总能赢，通常还来得及走一步闲着。三子要靠及时吃子守和，因为对方只剩六子就很难取胜。
drill-about-6v4 = 六子先走，大约五个局面能赢一个。吃子太早常会丢掉胜势，因为最后三子可以飞。先准备好第二个三连。
drill-about-7v4 = 七子先走，十个局面能赢九个，通常也可以放心吃子。四子要靠及时吃子守和，因为对方只剩六子就很难取胜。
mistakes-detail = 从复盘过的对局中学习
mistakes-intro = 复盘一局你在这里下过的棋，你的失误就会变成棋题。每题会在一天、三天和一周后再次出现，直到你掌握为止。
mistakes-review = 选一局来复盘
mistakes-added = 已加入我的错题：{ $count }
mistakes-due = 今天还剩：{ $count }
mistakes-next = { $when }继续
mistakes-counts = 学习中：{ $waiting } · 已掌握：{ $learnt }
mistakes-ask =
    { $goal ->
        [win] { status-turn }。你在这里走错了。找出能赢的一步。
       *[draw] { status-turn }。你在这里走错了。找出不会输的一步。
    }
mistakes-same = 这正是你在对局中走的那步。看看会怎样。
mistakes-ask-estimate = { status-turn }。你在这里可能走错了。找出更好的一步。
mistakes-wrong-estimate = 可能有更好的走法，但这只是估计。看看可能会怎样。
mistakes-solved = 解出来了！这题{ $when }会再出现。
mistakes-learnt = 解出来了，也掌握了！这题不会再出现。
mistakes-remove = 移除
mistakes-remove-question = 移除这道错题？

rush-title = 棋题冲刺
rush-detail = 限时三分钟
rush-intro = 在三分钟内解出尽量多的棋题，题目会越来越难。走错一步扣十秒，并进入下一题。
rush-best = 最好成绩：{ $count }
rush-score = 已解：{ $count }
rush-time = 剩余时间
rush-time-left = { rush-time }：{ $time }
rush-wrong = 不是这步。扣十秒。
rush-stop = 结束冲刺
rush-record = 刷新个人纪录！
rush-again = 再来一次
rush-missed = 做错的棋题

filter-title = 自选棋题
filter-any = 不限
filter-none = 没有符合全部条件的棋题。
filter-theme = 主题
filter-grade = 难度
filter-phase = 阶段
    .name =
        { $phase ->
            [placing] 摆子
            [moving] 走子
           *[flying] 飞子
        }
filter-material = 子力
    .name =
        { $material ->
            [ahead] 子多
            [level] 子数相同
           *[behind] 子少
        }
