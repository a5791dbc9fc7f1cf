label-seen = 表现
label-why = 原因
label-fix = 修复
node-with-id = { $node }（id { $id }）
content-meshes = 网格
content-skins = 蒙皮
content-clips = 动画

## Findings in a scene

check-clean = 未发现问题
check-examined = 检查了 { $nodes } 个节点静止时的变换。
check-not-examined = 未检查：{ $contents }。
check-warnings = { $number } 条警告
check-notes = { $number } 条提示
check-shear = 错切
check-shear-seen = 它歪斜，旋转时还会变形。碰撞体和导出结果与画面不符。
check-shear-fix = 让父节点保持均匀缩放，只拉伸带网格的子节点。带错切的矩阵应烘焙进网格。
check-turned-under = 它在“{ $node }”的非均匀缩放之下旋转，所以 { $first } 轴与 { $second } 轴的夹角是 { $degrees }°。
check-turned-under-in-unreal = { $cause }Unreal 按自己的规则改为沿它自己的轴拉伸，所以它在那里的形状与这里不同。
check-own-matrix = 它自己的矩阵中，{ $first } 轴与 { $second } 轴的夹角是 { $degrees }°。位置、旋转和缩放无法表示这一点。
check-mirrored = 镜像
check-mirrored-seen = 左右互换，旋转方向相反。有些渲染器会把它显示得里外颠倒。
check-mirrored-fix = 若非本意，把缩放改为正数。若是本意，把镜像应用到网格并重新计算法线。
check-negative-scale = 它沿 { $axes } 的缩放为负。
check-singular = 被压扁
check-singular-seen = 它和子节点扁平或不可见，拾取、光照和物理计算可能得到 NaN。
check-singular-fix = 让每根轴的缩放都不为零。要隐藏节点，请使用可见性。
check-flat-sprite = 没有深度的精灵
check-flat-sprite-seen = 它全部位于一个平面内，2D 画面不受影响。但拾取以及从世界空间到它的局部空间的换算可能失败。
check-flat-sprite-fix = 把深度方向的缩放设为 1，外观不变。
check-zero-scale = 它沿 { $axes } 的缩放为零，所以矩阵不可逆。
check-axes-in-plane = 它的三根轴共面，所以矩阵不可逆。
check-non-unit-quaternion = 四元数未归一化
check-non-unit-quaternion-seen = 在直接使用该四元数的引擎中它会变形，Bevy 的调试版本还可能 panic。
check-non-unit-quaternion-fix = 将四元数归一化。
check-quaternion-length = 它的四元数的模是 { $length }，而不是 1。
check-precision = 太远，f32 精度不足
check-precision-seen = 它会抖动，或贴到父节点上。
check-precision-fix = 把场景移到原点附近，或让原点随相机移动。
check-far-out = 在距原点 { $distance } 处，f32 的步长是 { $step }，而它相对父节点的位移只有 { $offset }。
check-unit-scale = 单位换算
check-unit-scale-seen = 挂在它下面的物体会过大或过小，移动速度也不对。
check-unit-scale-fix = 导出前先应用缩放，或以引擎使用的单位导出。
check-unit-factor = 它的缩放 { $factor } 是两种长度单位之间的换算系数。
check-skinned-mesh-transform = 蒙皮网格带有变换
check-skinned-mesh-transform-seen = 移动此节点不会移动它的网格，不同查看器显示的位置可能不同。
check-skinned-mesh-transform-fix = 改为移动骨架的根节点，让此节点保持单位变换。
check-skin-ignores = glTF 只根据关节放置蒙皮网格，忽略网格所在节点的变换。
check-incomplete = 位姿不确定
check-incomplete-seen = 它和子节点在编辑器中可能位于别处。
check-incomplete-fix = 在文件所属的项目中打开它，或与编辑器显示的数值比较。
repair-normalise = 归一化
repair-unflatten = 把零缩放设为 1
repair-clear = 清除它的变换

## Why

why-expected = 期望值
why-got = 实际值
why-part-position = 位置
why-part-rotation = 旋转
why-part-scale = 缩放
why-rotation-and-scale = 旋转和缩放
why-compared = 比较了{ $parts }。
why-compared-local = 比较了局部的{ $parts }。
why-compared-world = 比较了世界的{ $parts }。
why-left-out = 有一方未给出，因此未比较：{ $parts }。
why-same = 在给出的位数内，两者相同。
why-no-cause = 两者不同，已知的错误都无法解释。
why-unclear = 两者不同，但已知的错误即使吻合也可能只是巧合。给出更多位数或不那么整的数值，也许就能看出来。
why-causes = 有 { $count } 种错误能解释。
why-pairs = 有 { $count } 种“两错叠加”能解释。
why-triples = 有 { $count } 种“三错叠加”能解释。
why-partly = 已知的错误都无法解释整个值，但能解释其中一部分。
why-only-title = { $title }：仅{ $parts }
why-only = 这只能解释{ $parts }，不能解释整个值。
why-rule = 两者不同是引擎自己的规则所致，并不是错误。
why-read-as = { $text }按“{ $label }”读取
why-reading-used = 每种读法都已试过。在这个结果中，{ $reading }。
why-angle-units = 混淆了角度与弧度
why-same-if = 只有{ $reading }时，两者才相同。若确实如此，请在文本中加上{ $words }。
why-same-if-alike = 只有两者按同一种方式读取时才相同。可能的读法有{ $readings }。
why-otherwise = 如果改为{ $reading }：
rule-unreal = Unreal 的缩放规则
rule-unreal-why = Unreal 将旋转与缩放各自相乘，父节点的拉伸落在子节点自己的轴上，不会产生错切。期望值则是用完整的矩阵相乘得到的。
rule-unreal-fix = 在 Unreal 中这没有问题。若要与其他工具的位姿一致，请让每个父节点都保持均匀缩放。
why-nothing-shared = 两个值没有共同的部分。请让两者都给出位置、旋转或缩放。
why-one-input = 两个值中只能有一个来自标准输入。
why-unsettled = 两个值是否相同取决于文本的读法。请加上能确定读法的词。
remainder = 差别在于：{ $changes }。
remainder-move = 平移了 ({ $offset })
remainder-turn = 绕 ({ $axis }) 旋转了 { $degrees }°
remainder-turn-own = 绕 ({ $axis })，即它自己的 { $own } 轴所在的直线，旋转了 { $degrees }°
remainder-scale = 缩放了 ({ $ratio })
remainder-shear = 错切不同
remainder-shear-lost = 丢失了错切，位置、旋转和缩放无法表示它
remainder-mirror-lost = 丢失了镜像，欧拉角和四元数无法表示它
remainder-slight = 差别非常小。
slip-transposed-whole = 整个 4×4 矩阵被转置，旋转因此反向，平移落到最后一行而丢失。
slip-factors = 各因子按 { $used } 相乘，而不是 { $right }。
slip-order = 同样三个角按 { $name } 顺序施加，即 { $product }。
slip-radians-as-degrees = 弧度被当成了角度，每次旋转都只有应有的 1/57.3。
slip-negated-angle = 绕 { $axis } 轴的角被取反。
slip-negated-coordinate = 位置的 { $axis } 分量被取反。
slip-components = 四元数按 { $written } 写入，却按 { $read } 读取。
slip-other-hand = 这些数值属于另一种手性的坐标系，{ $axis } 轴相反。
slip-mirrored = 只在矩阵的一侧反转了 { $axis } 轴，结果成了镜像。
slip-other-mirror = X 和 Z 都反向了，常见于一个工具靠镜像 X 转换手性，而另一个靠镜像 Z。
slip-other-import = 两组坐标轴绕向上轴相差 90°。Unreal 的导入器保持 X 轴不变，而其他转换把前方作为新的 X 轴。
slip-other-import-fix = 两边使用同一种映射。Unreal 的 FBX 导入器可用“Force Front XAxis”切换。
slip-swapped-angles = 绕 X、Y、Z 轴的旋转用的是本该给 { $first }、{ $second }、{ $third } 轴的角。
slip-camera-view = 变换之后 Y 轴和 Z 轴被反转，OpenGL（看向 −Z）与 OpenCV（看向 +Z）的观察矩阵就是这样不同。
axes-up = { $axis } 向上
axes-x-forward = Z 向上、X 向前（如 ROS 和 Unreal）
axes-y-down = Y 向下、Z 向前（如 OpenCV）
slip-up-axis = 这些数值被从 { $from }转换成了 { $to }。
slip-up-turn = 绕 X 轴多转了 90°，导入器从 { $from } 向上转到 { $to } 向上时就会这样做。
slip-units-whole = 位置和缩放都是应有值的 { $factor } 倍。
slip-units-position = 距离是应有值的 { $factor } 倍。
slip-units-axes = 缩放是应有值的 { $factor } 倍。
slip-half-turn-world = 绕世界的向上轴多转了半圈，常见于一方以 +Z 为前方而另一方以 −Z 为前方。
slip-without-parent = 父节点“{ $node }”的变换被漏掉了，更上面的各层都已乘上。
slip-without-ancestor = 父节点之上的“{ $node }”的变换被漏掉了，其余各层都已乘上。
slip-only-parent = 父节点“{ $node }”的局部矩阵被当成了它的世界矩阵，更上面的各层都被漏掉了。
slip-throughout = { $why }节点树的每一层都是如此。

## Diff

diff-count = { $count ->
        [0] 没有差异
       *[other] { $count } 处差异
    }
diff-examined = 比较了 { $nodes } 个节点的名称、父节点和静止时的变换。
diff-not-examined = 未比较：{ $contents }，因为只有一个文件描述了它们。
diff-kind-whole-scene = 整个场景
diff-kind-wrapper = 多出的根节点
diff-kind-pose = 位姿不同
diff-kind-renamed = 已重命名
diff-kind-moved = 父节点不同
diff-kind-added = 新增
diff-kind-removed = 已删除
diff-kind-mesh = 网格不同
diff-kind-skin = 蒙皮不同
diff-kind-clip = 动画不同
diff-every-node = 每个节点都有相同的变化。其余差异是去除这一变化后剩下的。
diff-every-root = 每个根节点都有相同的变化。{ $change }
diff-wrapper-first = 只有第一个文件有这个包住全部节点的根节点。
diff-wrapper-second = 只有第二个文件有这个包住全部节点的根节点。
diff-renamed = 它在第二个文件中名为“{ $name }”。
diff-prefix-gained = 在第二个文件中，{ $count } 个名称多了前缀“{ $prefix }”。
diff-prefix-lost = 在第二个文件中，{ $count } 个名称少了前缀“{ $prefix }”。
diff-prefix-changed = 在第二个文件中，{ $count } 个名称的前缀由“{ $first }”变为“{ $second }”。
diff-moved = 它的父节点从“{ $from }”变为“{ $to }”。
diff-pose-in-world = 它在世界中的位姿也变了。{ $change }
diff-top = 无
diff-removed = { $below ->
        [0] 只有第一个文件有它。
       *[other] 只有第一个文件有它，其下还有 { $below } 个节点。
    }
diff-added = { $below ->
        [0] 只有第二个文件有它。
       *[other] 只有第二个文件有它，其下还有 { $below } 个节点。
    }
diff-only-mesh-lost = 只有第一个文件中，这 { $number } 个节点带有网格：{ $names }。
diff-only-mesh-gained = 只有第二个文件中，这 { $number } 个节点带有网格：{ $names }。
diff-only-skin-lost = 只有第一个文件中，这 { $number } 个节点带有蒙皮：{ $names }。
diff-only-skin-gained = 只有第二个文件中，这 { $number } 个节点带有蒙皮：{ $names }。
diff-clips = 第一个文件有 { $first } 段动画，第二个文件有 { $second } 段。
