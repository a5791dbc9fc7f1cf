## 由另一个程序代替 Bevy

reporter-snapshot = 快照
reporter-game = 游戏
reporter-program = 你的程序
reporter-the-snapshot = 快照
reporter-the-engine = {" "}{ $name }{" "}
reporter-the-game = 游戏
reporter-the-program = 你的程序
reported-matrix = { $side }：世界矩阵
reported-matrix-edited = { $side }，含你的修改
reported-inverse = { $side }：逆矩阵
reported-legend = 实体：{ $side }
reported-agrees = 与{ $side }一致
reported-differs = 与{ $side }不同
reported-match = { $count ->
        [0] 没有可比较的节点
        [1] 该节点与{ $side }一致
       *[other] { $nodes } 个节点均与{ $side }一致
    }
reported-match-edited = 与{ $side }一致 · { $nodes } 个节点跟随你的修改
reported-match-tip = 在舍入误差内，{ $side }的每个世界矩阵都等于父矩阵乘以局部矩阵。在这里移动过的节点是按你的修改算出的，{ $side }并不知道这些修改。单击可列出节点。
reported-first = 从“{ $node }”起与{ $side }不同
reported-overflow = “{ $node }”超出了 f32 的范围
reported-no-answer = 它的矩阵在这里得不到有限的结果。
reported-break-invitation = 选一个经典错误。如果轮廓与实体重合，说明那个程序也犯了这个错误。
hidden-same-mistake = 加上这个错误后，轮廓与每个节点都重合，所以那个程序也犯了这个错误。

## 世界矩阵不等于 父 · 局部 的地方

label-cause = 起因
check-examined-worlds = 已将{ $side }的每个世界矩阵与“父 · 局部”对照。
check-world-differs = 世界矩阵不等于“父 · 局部”
check-world-differs-seen = 它被画在了别处，与它和各级父节点的变换不符。
check-world-differs-fix = 查找直接写入该节点世界矩阵的代码，或者约束、公告板、让它忽略父节点的设置。
departure-position = 在{ $side }中，它的位置与“父 · 局部”相距 { $distance }。
departure-axes = 在{ $side }中，它的位置正确，但各轴不等于“父 · 局部”。
departure-both = 在{ $side }中，它的位置与“父 · 局部”相距 { $distance }，各轴也不同。
departure-further = { $gap }它下面还有 { $number } 个节点各有偏差。
departure-no-cause = 没有哪个经典错误能得出这些数值。
departure-other-causes = { $why }这些数值也符合：{ $others }。
departure-not-searched = 只为前 { $most } 个这样的节点查找起因。
not-finite = 世界矩阵不是有效数值
not-finite-why = 在{ $side }中，它的世界矩阵含有 NaN 或无穷大，而且它是所在分支中第一个这样的节点。
not-finite-fix = 查找除以零、对零向量归一化，或沿着上方向的 look-at。
stale = 世界矩阵已过时
stale-never-computed = 它的世界矩阵仍是单位矩阵，像是从未计算过。
stale-still-at-parent = 它的世界矩阵与父节点的相同，像是在设置该节点的变换之前算出的。
stale-parent-moved = 它和“{ $sibling }”都符合父节点的另一个矩阵，像是在父节点最后一次移动之前算出的。
stale-moved = 它符合局部位置 ({ $position })，其余都相同，像是在该节点最后一次移动之前算出的。
stale-turned = 它符合相差 { $degrees }° 的局部旋转，其余都相同，像是在该节点最后一次转动之前算出的。
stale-resized = 它符合局部缩放 ({ $scale })，其余都相同，像是在最后一次修改缩放之前算出的。
stale-fix = { $engine ->
        [threejs] 修改之后调用 updateMatrixWorld()。如果关闭了 matrixAutoUpdate，先调用 updateMatrix()。
        [babylonjs] 修改之后调用 computeWorldMatrix(true)；如果矩阵被冻结，还要调用 unfreezeWorldMatrix()。
        [blender] 修改之后调用 bpy.context.view_layer.update()。
       *[other] 在最后一次修改变换之后更新世界矩阵。
    }如果已经更新过，查找约束或其他设置世界矩阵的代码。
