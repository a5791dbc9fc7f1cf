shading-solid = 着色
shading-wireframe = 线框
shading-x-ray = X 光
shading-tip = 以着色、线框或半透明方式绘制表面
hint-markers-thinned = 所有网格都已绘制。{ $count } 个骨骼和原点只标出了一部分。

skin-weights = 权重
skin-weights-tip = 按所选关节的影响大小给蒙皮着色
skin-bind-pose = 绑定姿势
skin-bind-pose-tip = 把每个关节放到逆绑定矩阵所记录的绑定位置。关闭后回到静止姿势。
skin-vertex = 顶点
skin-vertex-tip = 单击蒙皮的一个顶点，查看各关节如何决定它的位置
bind-pose-hides-edit = 这次编辑改的是静止姿势。关闭“绑定姿势”即可看到。

hint-weights = *单击*骨骼或蒙皮，查看该关节影响的范围。
weights-of = { $joint } 的权重
weights-invitation = 未选择关节
weights-faulty = { $count ->
   *[other] { $vertices } 个顶点的权重有误
}

hint-vertex = *单击*蒙皮的一个顶点，查看各关节如何决定它的位置。
vertex-invitation = 在视图中单击一个顶点，它的每个关节会在这里各占一行。
vertex-title = { $node } 的顶点 { $index }
vertex-title-in-primitive = { $node } 图元 { $primitive } 的顶点 { $index }
vertex-close = 关闭
vertex-next-fault = 下一个有误的顶点（{ $vertices }）
vertex-joint = 关节
vertex-unknown-joint = 没有关节 { $place }
vertex-sum = 加权和 v′
vertex-joint-world = J：{ $joint } 的世界矩阵
vertex-inverse-bind = B⁻¹：它的逆绑定矩阵
vertex-in-mesh = 网格中存储的顶点，已加上变形目标
vertex-sound = 权重之和为 1。用 Bevy 的关节矩阵算出的 v′ 是 { $point }。
vertex-wrong-sum = 权重之和为 { $sum }，而不是 1。视图除以该值后把它画在 { $point }。不做这一步的引擎会把它放在加权和处。
vertex-not-a-number = 有一个权重不是有限的数。
vertex-negative = 有一个权重是负数。
vertex-for-unknown-joint = 有一个权重指向蒙皮中不存在的关节。
vertex-all-zero = 所有权重都是零。
vertex-drawn-by-the-rest = { $fault }视图将它略去，把其余权重缩放到和为 1，顶点画在 { $point }。
vertex-drawn-by-the-first = { $fault }没有可用的权重，视图让顶点跟随它列出的第一个关节，位于 { $point }。

cannot-present = 没有任何图形适配器能在此显示器上显示画面，无法打开窗口。已尝试：{ $adapters }。“--screenshot”不需要显示器。
screenshot-no-driver = 找不到显卡驱动，无法绘图。在 Linux 上，mesa-vulkan-drivers 或 libegl1 加 libgl1-mesa-dri 没有 GPU 也能用。
screenshot-failed = 无法绘图，{ $adapter } 的驱动程序报告了错误：{ $cause }
