## The timeline

timeline-seconds = 时间（秒）
timeline-of-seconds = / { $end } 秒
timeline-unit = 秒
timeline-frame = 帧 { $frame }
timeline-clock-tip = 第 { $frame } 帧，末帧为 { $last }，每秒 { $rate } 帧。动画时长 { $end } 秒。
timeline-previous-key = 上一个关键帧（ [ ）
timeline-next-key = 下一个关键帧（ ] ）
timeline-previous-frame = 上一帧（ , ）
timeline-next-frame = 下一帧（ . ）
timeline-speed = 速度
timeline-curves = 显示所选节点的曲线。在曲线上滚动可缩放。
timeline-rotation = 旋转
timeline-weights = 变形权重
timeline-range = 变化幅度 { $amount }
timeline-still = 没有变化
timeline-no-keys = 此动画没有“{ $node }”的关键帧。请选择它所驱动的节点。
timeline-no-selection = 选择一个节点，查看它的关键帧和曲线。
key-step-clip = 逐帧或逐关键帧查看动画
clip-overrides-fields = { $note }输入框显示的是动画中的值，选择“无动画”后才能编辑。

## Another file’s clips

dialog-clips-title = 播放另一个文件的动画
loan-choose = 来自另一个文件…
loan-choose-tip = 在此模型上播放另一个模型的动画。骨骼按名称匹配。
loan-heading = 来自 { $file } 的动画
loan-started = 正在播放 { $file } 的动画。{ $count } 根有动画的骨骼中，{ $matched } 根按名称匹配成功。
loan-no-rig = 要播放动画的模型已不在场景中。
loan-no-clips = { $file } 没有可播放的动画。
loan-no-match = { $rig } 中没有节点与 { $file } 所驱动的骨骼同名：{ $names }
loan-all-match = { $count } 根有动画的骨骼全部按名称匹配。
loan-only-in-lender = { $count } 根有动画的骨骼不在此骨架中
loan-only-in-rig = 此骨架有 { $count } 根骨骼不在该文件中
loan-size = 该文件的骨骼长度是此骨架的 { $ratio } 倍。
loan-fit = 让位置适应此骨架
loan-fit-tip = 骨骼保持自身的长度，位移按比例缩放。引擎会原样播放位置；关闭此项即可看到引擎中的效果。
loan-end = 移除
loan-end-tip = 从菜单中移除此文件的动画

## Comparing meshes, skins and clips

diff-examined-too = 还比较了：{ $contents }。
diff-examined-meshes = 网格的包围盒
diff-examined-skins = 蒙皮的绑定矩阵和权重
diff-examined-clips = 每段动画如何驱动每个节点
diff-not-read = 因未能全部读取而未完整比较：{ $contents }。
diff-not-surfaces = 未比较：材质，以及网格在包围盒内的形状。
diff-mesh-size = 它的网格在第一个文件中为 { $first }，在第二个文件中为 { $second }。
diff-mesh-centre = 在第二个文件中，它的网格中心偏移了 { $distance }。
diff-binds = { $count ->
        [1] “{ $joint }”的逆绑定矩阵不同，使它的顶点最多偏移 { $distance }。
       *[other] { $count } 个关节的逆绑定矩阵不同：{ $names }。其中“{ $joint }”的顶点偏移最大，达 { $distance }。
    }
diff-weights = { $number } 个顶点的权重不同。变化最大的是{ $joint }的权重，从 { $first } 变为 { $second }。
diff-other-joint = 只有一个文件才有的关节
diff-clips-lost = 只有第一个文件有动画{ $names }。
diff-clips-gained = 只有第二个文件有动画{ $names }。
diff-clip-renamed = 动画“{ $first }”在第二个文件中名为“{ $second }”。
diff-clip-delayed = “{ $clip }”在第一个文件中从 { $first } 秒开始，在第二个文件中从 { $second } 秒开始，以下比较已扣除这一差异。
diff-clip-only-delayed = “{ $clip }”的动作相同，但在第一个文件中从 { $first } 秒开始，在第二个文件中从 { $second } 秒开始。
diff-clip-length = “{ $clip }”在第一个文件中于 { $first } 秒结束，在第二个文件中于 { $second } 秒结束。
diff-clip-moves = 在“{ $clip }”中，“{ $node }”在 { $seconds } 秒处差异最大：{ $change }。
diff-clip-position = 位置相差 { $distance }
diff-clip-rotation = 旋转相差 { $degrees }°
diff-clip-scale = 缩放相差 { $percent }%
diff-clip-weights = 某个变形权重相差 { $amount }
diff-clip-others = 另有 { $count } 个节点不同：{ $names }。
