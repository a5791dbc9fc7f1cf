## The comparison

by-hand = 手算
bevy = Bevy
bevy-global = Bevy GlobalTransform
column-id = Id
column-node = 节点
column-gap = 误差
agreement-agrees = 与 Bevy 一致
agreement-shear = Bevy 丢弃了它的错切
agreement-under-shear = 祖先的错切被丢弃
agreement-overflow = 超出 f32 范围
agreement-differs = 与 Bevy 不同
verdict-match = { $count ->
        [0] 没有可比较的节点
        [1] 该节点与 Bevy 一致
       *[other] { $nodes } 个节点均与 Bevy 一致
    }
verdict-match-but-skins = { $verdict } ·“调试”中有 { $count } 条警告
verdict-skins-tip = 每个节点的位置都正确，但有蒙皮被撕裂或动画跳动。“调试”中的检查结果会说明原因。
verdict-shear = Bevy 的 Transform 无法表示“{ $node }”的错切
verdict-overflow = Bevy 的 f32 在“{ $node }”处溢出
verdict-differs = 从“{ $node }”起与 Bevy 不同
hidden-flattened = 它本会改变“{ $node }”，但为零或接近零的缩放把这一改变压没了。
hidden-within-rounding = 它对“{ $node }”的改变太小，无法与 Bevy 的 f32 舍入误差区分。
hidden-out-of-range = 它改变了“{ $node }”，但那里的数值超出了 Bevy 的 f32 范围，无法比较。
hidden-drops-shear = 它丢弃了“{ $node }”的错切。Bevy 也是如此，所以两者仍然一致。
no-inverse = 逆矩阵不存在：“{ $node }”把空间压扁了，许多局部点落在同一个世界点上。
word-local = 局部
word-parent = 父节点

## Conventions

convention-bevy = 右手系 · Y 向上 · −Z 向前
convention-gltf = 右手系 · Y 向上 · 模型朝 +Z
convention-three = 右手系 · Y 向上 · 相机朝 −Z
convention-godot = 右手系 · Y 向上 · −Z 向前
convention-unity = 左手系 · Y 向上 · +Z 向前
convention-direct3d = 左手系 · Y 向上 · +Z 向前 · 行向量
convention-blender = 右手系 · Z 向上 · 模型朝 −Y
convention-unreal = 左手系 · Z 向上 · +X 向前 · 厘米 · 行向量
convention-ros = 右手系 · Z 向上 · +X 向前
convention-opencv = 右手系 · Y 向下 · +Z 向前
convention-babylon = 左手系 · Y 向上 · +Z 向前 · 行向量
axes-gltf = 右手系 · Y 向上
axes-blender = 右手系 · Z 向上

## Mistakes

mistake-trs-order = T·R·S 顺序错误
mistake-trs-order-why = 节点先被平移，于是它自己的旋转和缩放也作用到了这段位移上。
mistake-trs-order-hidden = 没有节点以独立的因子同时带有平移和旋转或缩放，或同时带有旋转和非均匀缩放。
mistake-trs-order-harmless = “{ $node }”按哪种顺序相乘都一样：旋转只涉及缩放相同的轴，而旋转和缩放合起来不改变它的位置。
mistake-euler-order = 欧拉角顺序错误
mistake-euler-order-why = 同样三个角按相反的顺序施加，而绕不同轴的旋转不可交换。
mistake-euler-order-hidden = 需要某个节点有两个不为零的欧拉角，而这里没有。
mistake-euler-order-harmless = “{ $node }”的几个角按相反顺序施加，得到的旋转相同，就像几次转半圈那样。
mistake-radians = 把角度当成弧度
mistake-radians-why = 角度未经换算就传给了 sin 和 cos，每次旋转都成了应有的 57.3 倍。
mistake-radians-hidden = 这里所有的角都是零，用哪种单位都一样。四元数和矩阵不含角度。
mistake-radians-harmless = “{ $node }”的角用两种单位恰好得到相同的旋转。
mistake-transposed = 旋转矩阵被转置
mistake-transposed-why = 行被当成了列，而旋转矩阵的转置是反向旋转。
mistake-transposed-hidden = 这里没有旋转过的节点，也就没有可反转的旋转。
mistake-transposed-harmless = “{ $node }”的矩阵转置后不变，转半圈的旋转都是如此。
mistake-parent-order = 父矩阵乘错了一侧
mistake-parent-order-why = 父节点的变换本应最后作用，却在子节点的空间里最先作用了。
mistake-parent-order-hidden = 需要某个节点自己带有变换，且它的父节点在世界中也有变换，而这里没有。
mistake-parent-order-harmless = “{ $node }”与父节点的矩阵按哪种顺序相乘都一样，就像两次纯平移。
mistake-missing-parent = 漏乘父矩阵
mistake-missing-parent-why = 局部矩阵被当成了世界矩阵，节点因此忽略了父节点在哪里。
mistake-missing-parent-hidden = 这里的父节点在世界中都没有平移、旋转或缩放，所以局部与世界相同。
mistake-lossy-scale = 有损缩放
mistake-lossy-scale-why = 旋转与缩放各自相乘，父节点的拉伸落在了子节点的轴上，而不是它自己的轴上。
mistake-lossy-scale-hidden = 需要某个节点有旋转，且它的父节点在世界中的缩放不均匀，而这里没有。
mistake-lossy-scale-harmless = “{ $node }”在非均匀缩放之下旋转，但它的旋转只涉及缩放相同的轴。
mistake-inverted = 用了逆矩阵
mistake-inverted-why = 这是逆矩阵：它从世界空间变到局部空间，就像观察矩阵或绑定矩阵。
mistake-sign = 一个符号反了
mistake-sign-why = 某个角或某个坐标被取反。
mistake-quaternion-order = 四元数分量顺序错误
mistake-quaternion-order-why = 一方把 w 放在最前，另一方放在最后。
mistake-handedness = 手性不同
mistake-handedness-why = 混用了左手系和右手系。
mistake-up-axis = 向上轴不同
mistake-up-axis-why = 一方 Y 向上，另一方 Z 向上。
mistake-unit-scale = 单位不同
mistake-unit-scale-why = 长度用的是另一种单位。
mistake-backwards = 朝向相反
mistake-backwards-why = 模型绕向上轴转了半圈，常见于一方以 +Z 为前方而另一方以 −Z 为前方。
mistake-doubled-parent = 父矩阵乘了两次
mistake-doubled-parent-why = 已包含父变换的值被当成了局部值，父变换因此又作用了一次。
mistake-skipped-ancestor = 漏乘祖先矩阵
mistake-skipped-ancestor-why = 乘积中漏掉了父节点之上的某一层。
mistake-axis-swap = 角用错了轴
mistake-axis-swap-why = 三个角的数值是对的，但绕错了轴。
mistake-camera-axes = 相机坐标轴不同
mistake-camera-axes-why = 它自己的 Y 轴和 Z 轴反了。OpenGL 的相机看向 −Z、Y 向上，OpenCV 的相机看向 +Z、Y 向下。

## Their fixes

mistake-transposed-fix = 在行列约定转换之处，将矩阵转置一次。
mistake-inverted-fix = 对它求逆，或改取“局部到世界”而不是“世界到局部”的矩阵。
mistake-trs-order-fix = 先缩放，再旋转，最后平移。
mistake-euler-order-fix = 在两边都写明顺序，或改传四元数。
mistake-radians-fix = 把角换算成函数所需的单位，且只换算一次。
mistake-sign-fix = 再取反一次。若取反是为了转换手性，应同时镜像位置和旋转。
mistake-quaternion-order-fix = 按名称给分量赋值。Blender、GLM 和 Eigen 的 w 在最前；glTF、Unity 和 Bevy 的 w 在最后。
mistake-handedness-fix = 只镜像一根轴，且只做一次：将该坐标和绕另两根轴的旋转角取反。
mistake-up-axis-fix = 在导出器或导入器中转换向上轴，不要两边都转换。
mistake-unit-scale-fix = 以对方使用的单位导出，或相应地设置导入器的缩放系数。
mistake-backwards-fix = 将模型绕向上轴旋转 180°，或改用另一个前向轴导出。
mistake-missing-parent-fix = 乘上父节点的世界矩阵，或读取世界值而不是局部值。
mistake-skipped-ancestor-fix = 乘上父节点的世界矩阵，它包含上面的每一层。请确认每一层都有变换，并且先于子节点更新。
mistake-doubled-parent-fix = 先用父节点世界矩阵的逆乘世界值，再存为局部值。
mistake-parent-order-fix = 交换乘法顺序：列向量用“父节点 · 局部”，行向量用“局部 · 父节点”。
mistake-lossy-scale-fix = 用完整的矩阵相乘，或让每个父节点都保持均匀缩放。
mistake-axis-swap-fix = 按轴给每个角赋值。有的函数按 x、y、z 排列，有的按偏航、俯仰、滚转或旋转的顺序排列。
mistake-camera-axes-fix = 在位姿从一个库传到另一个库之处，将相机的 Y 轴和 Z 轴取反，且只做一次。
