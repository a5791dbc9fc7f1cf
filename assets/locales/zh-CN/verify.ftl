## --help

usage-verify = 用逐级加难的场景运行你自己的管线或飞行代码，并指出第一个错误
usage-verify-program = 程序及其参数，写在 -- 之后。它读入一个 JSON 对象，再输出一个
usage-verify-from = 程序所用的坐标约定 [默认：bevy]
usage-verify-flight = 检查飞行：输入按键列表，输出右、上、前三个向量
usage-verify-open = 在窗口中打开未通过的场景，把程序的结果与正确结果放在一起
usage-verify-timeout = 程序每次运行的时间上限
usage-verify-starter = 输出一个只差数学部分的起始程序：python、cpp 或 rust
verify-bad-timeout = 请给出大于 0 且不超过 { $most } 的秒数

## The report

verify-passed = 通过
verify-failed = 失败
verify-pipeline-passes = 程序在全部 { $scenes } 个场景中都正确。比较了 { $nodes } 个节点的世界矩阵，精确到四位小数。
verify-flight-passes = 程序在全部 { $flights } 次飞行中都正确。比较了每次飞行结束时的右、上、前向量。
verify-wrong-node = “{ $id }”的世界矩阵不正确。
verify-wrong-vectors = 三个向量不正确。
verify-identity = 它是单位矩阵。起始程序在补全数学部分之前输出的就是它。
verify-unturned = 它们完全没有转动。起始程序在补全数学部分之前就是这样；只转动一对向量中的一个，再重新正交归一化，也会如此。
verify-no-cause = 没有已知的错误能解释它。
verify-near-miss = 结果很接近，可能只是舍入造成的。请输出六位小数，并使用语言自带的 π。
verify-rule = 本阶段的要求
verify-errors = 程序的标准错误以此结尾
verify-input = 程序的输入是
verify-offer-window = 在 -- 之前加上 --open，可在窗口中与正确结果对照查看。
verify-headline = { $title }。实体是你的程序的结果，轮廓是正确结果。
verify-wrong-answer = 答案不正确
verify-wrong-answer-fix = 请输出你为这个节点算出的各个因子，并与“层级”中的卡片对照。
verify-nothing-to-open = 没有可显示的结果，因此不打开窗口。

## A program that gives no answer

verify-not-found = 找不到程序“{ $program }”。请给出它的路径或运行它的命令，例如：verify -- python3 pipeline.py
verify-cannot-run-file = 无法启动文件“{ $program }”：{ $cause }。脚本前面要写上解释器，例如“python3 pipeline.py”；当前文件夹中编译好的程序要写成“./pipeline”。
verify-cannot-start = 无法启动“{ $program }”：{ $cause }
verify-crashed = 程序崩溃或出错退出（{ $status }）。
verify-hung = 程序在 { $seconds } 秒后仍未结束，已被终止。它应当读入一份输入，输出答案，然后结束。如果只是运行较慢，请调大 --timeout。
verify-endless = 程序的输出超过 1 MB，已被终止。请检查是否有死循环。
verify-left-child = 程序已结束，但留下的进程仍占用着它的输出。程序应当等待自己启动的进程结束。
verify-printed-nothing = 程序没有任何输出。它应当输出 { $shape }
verify-printed-other = 程序的输出不是单个 JSON 对象。第 { $line } 行是：
    {"  "}{ $excerpt }
    它应当只输出 { $shape }
    其他内容请输出到标准错误。
verify-other-shape = 程序输出的 JSON 结构不对：
    {"  "}{ $excerpt }
    它应当输出 { $shape }
verify-printed-nan = 程序输出了 NaN、无穷大或溢出的数：
    {"  "}{ $excerpt }
    请检查是否除以零、对零向量归一化，或使用了未赋值的变量。
verify-not-numbers = { $name } 应当是含 { $count } 个数的一维列表，实际却是：
    {"  "}{ $excerpt }
verify-world-of = “{ $id }”的 "world"
verify-node-count = 答案中 id 为“{ $id }”的节点有 { $count } 个。输入中的每个节点都应恰好出现一次。
verify-bottom-row = “{ $id }”的世界矩阵在下标 3、7、11、15 处是 { $numbers }，而任何变换在那里都应是 0, 0, 0, 1。
verify-by-rows = 矩阵是对的，但列出 16 个数时把行和列弄反了。
verify-by-rows-fix = 请依次列出 X 轴、Y 轴、Z 轴和平移，平移应位于下标 12 至 14。

## Staged scenes

verify-stage-translation = 一次平移
verify-stage-translation-rule = 根节点的位置就是它的平移，位于 16 个数的下标 12 至 14。
verify-stage-scale = 非均匀缩放
verify-stage-scale-rule = 三个缩放因子各自拉伸对应的轴。
verify-stage-turns = 绕每根轴各转一次
verify-stage-turns-rule = 角的单位是度。绕 X 的正向旋转把 Y 转向 Z，绕 Y 把 Z 转向 X，绕 Z 把 X 转向 Y。Unreal 绕 X 和 Y 的方向与此相反。
verify-stage-euler = 三个欧拉角
verify-stage-euler-rule = 三个角按 x、y、z 列出，三次旋转按节点的 order 相乘。
verify-stage-trs = 缩放、旋转与平移的组合
verify-stage-trs-rule = 节点先缩放，再旋转，最后平移。
verify-stage-parent = 父节点与子节点
verify-stage-parent-rule = 子节点自己的矩阵先作用，父节点的世界矩阵后作用。
verify-stage-chain = 四级链
verify-stage-chain-rule = 子节点使用父节点的世界矩阵，其中包含上面的每一级及其缩放。
verify-stage-branches = 兄弟节点与第二个根节点
verify-stage-branches-rule = 节点的父节点由它的 parent 指定，不一定是它前面的那个节点。每个根节点都重新开始。
verify-stage-shear = 非均匀缩放下旋转的子节点
verify-stage-shear-rule = 子节点发生了切变，只有完整矩阵的乘积才能表示它。
verify-stage-mirror = 镜像的父节点
verify-stage-mirror-rule = 负的缩放保留其符号，并使它下面的一切都成为镜像。
verify-stage-orders = 全部六种欧拉角顺序
verify-stage-orders-rule = 每个节点的旋转按它自己的 order 相乘。
verify-stage-tree = 带切变和镜像的树
verify-stage-tree-rule = 以上各项的组合，并含有超过半圈的角。

## Staged flights

verify-stage-yaw = 一步偏航
verify-stage-yaw-rule = E 使前向量和右向量绕上向量转动，前向量转向右向量。
verify-stage-roll = 一步滚转
verify-stage-roll-rule = D 使右向量和上向量绕前向量转动，上向量转向右向量。
verify-stage-pitch = 一步俯仰
verify-stage-pitch-rule = S 使前向量和上向量绕右向量转动，前向量转向上向量。
verify-stage-own-axes = 连续转动
verify-stage-own-axes-rule = 每次转动都绕飞机自己的向量，即此前各次转动之后的向量。
verify-stage-other-keys = 反方向的按键
verify-stage-other-keys-rule = Q、A、W 的转向分别与 E、D、S 相反。
verify-stage-together = 一步中同时按下三个键
verify-stage-together-rule = 每一步依次施加偏航、滚转、俯仰。
verify-stage-drift = 已经漂移的向量
verify-stage-drift-rule = 三个向量起初略有歪斜。每一步结束时都要把它们重新变成互相垂直的单位向量。
verify-stage-long = 从倾斜姿态开始的长距离飞行
verify-stage-long-rule = 飞行从输入给出的向量开始。某一步可以不按任何键，方向相反的键互相抵消。

## The mistakes of a flight

mistake-fixed-axes = 绕世界轴转动
mistake-fixed-axes-why = 每次转动都绕世界的轴，而只有在起始的水平姿态下，它们才与飞机自己的轴重合。
mistake-fixed-axes-fix = 请绕飞机当前的上、前、右向量转动。
mistake-added-angles = 把转动累加成欧拉角
mistake-added-angles-why = 偏航、俯仰和滚转各自被累加，但绕不同轴的转动不能相加。
mistake-added-angles-fix = 请保存三个向量，每一步把它们转动一点。
mistake-stale-vector = 一对向量没有一起转动
mistake-stale-vector-why = 一次转动应带动两个向量，却只转动了其中一个。
mistake-stale-vector-fix = 请先用旧向量算出两个新向量，再一起保存。
mistake-drift = 没有重新正交归一化
mistake-drift-why = 向量仍是歪斜的，于是舍入误差逐步累积，飞机发生切变。
mistake-drift-fix = 每一步结束时把前向量归一化，再用两次叉积重建单位长度的右向量和上向量。
flight-slip-name-yaw = 偏航
flight-slip-name-roll = 滚转
flight-slip-name-pitch = 俯仰
flight-slip-reversed = { $turn }的方向反了。
flight-slip-reversed-fix = 请把这个角取反。如果每种转动都反了，说明旋转矩阵被转置，或是按另一种手性写的。
flight-slip-one-way = { $turn }的两个键转向相同。
flight-slip-one-way-fix = 请让 Q、A、W 使用负的角。
flight-slip-other-turn = { $meant }的按键产生了{ $made }。
flight-slip-other-turn-fix = 偏航绕上向量，滚转绕前向量，俯仰绕右向量。
flight-slip-overwritten = 一对向量中的一个先被覆盖，另一个却是用它的新值算出的。
flight-slip-cross = 对这种手性而言，某个叉积的两个操作数写反了，于是有向量指向相反的方向。
flight-slip-cross-fix-right = 在右手系中，right = look × up，up = right × look。
flight-slip-cross-fix-left = 在左手系中，right = up × look，up = look × right。
flight-slip-order = 每一步依次施加了{ $first }、{ $second }、{ $third }。
flight-slip-order-fix = 请依次施加偏航、滚转、俯仰。
