## Examples and hints. Words between asterisks stand out.

example-aircraft = 转台上的飞机
example-aircraft-hint = 拖动*偏航*：翼灯的世界位置变了，局部位置不变。
example-sun-earth-moon = 太阳、地球和月球
example-sun-earth-moon-hint = 单击*连转*：只需旋转一个空的父节点，就有了公转。
example-robot-arm = 机械臂
example-robot-arm-hint = 拖动*俯仰*：每个关节都带动它之后的所有部件。
example-sheared-child = 错切的子节点
example-sheared-child-hint = 拖动*滚转*：父节点被拉伸时，旋转后的子节点不再保持直角。
hint-file = *单击*节点，查看其世界矩阵的由来。*拖动*可环绕观察，按 *F* 聚焦。
hint-empty = 此场景没有节点。单击*添加节点*来创建一个。

## The tree

tree-heading = 场景
tree-add = 添加节点
tree-add-tip = 为所选节点添加子节点
tree-edit = 编辑
tree-add-child = 添加子节点
tree-add-root = 添加根节点
tree-rename = 重命名
tree-duplicate = 创建副本
tree-delete = 删除
tree-model = 模型
tree-keep = 拖动时保持
tree-keep-tip = 把一行拖到另一行上可更换父节点。“世界”让节点留在原处，数值改变；“局部”让数值不变，节点移动。
tree-keep-local = 局部
tree-drop-root = 放到这里成为根节点
model-none = 无
model-aircraft = 飞机
model-propeller = 螺旋桨
model-lamp = 灯
model-turntable = 转台
model-sun = 太阳
model-earth = 地球
model-moon = 月球
model-pedestal = 底座
model-arm = 机械臂
model-gripper = 夹爪
model-house = 房子
model-flag = 旗子

## Breaking the pipeline

break-heading = 让管线出错
break-none = 没有错误
break-invitation = 选一个经典错误，看手算的轮廓如何偏离 Bevy 的模型。
break-unreal-rule = 在 Unreal 中这不是错误，而是引擎自己的规则：它把旋转和缩放分开相乘，所以显示的是轮廓的样子。
break-hidden = 在这个位姿下看不出差别。{ $why }
break-expose = 换个能看出差别的位姿
break-expose-tip = 会修改所选节点及其父节点，可以撤销。
verdict-match-tip = 在 f32 的舍入误差内，每个节点的世界矩阵都与 Bevy 的相等。只比较了这些，不包括网格、蒙皮和动画的关键帧。单击可列出节点。
verdict-shear-tip = 手算没有错。Bevy 的 Transform 只保存位置、旋转和缩放，所以丢弃了此节点的错切。
verdict-overflow-tip = 这条链上各级缩放的乘积超出了 f32 的范围。
verdict-differs-tip = 误差大于舍入所能解释的范围。单击可选中该节点。

## The inspector

inspector-no-selection = 在节点树或视图中选择一个节点来编辑。
inspector-in-parent = { $node }，相对于父节点
inspector-in-world = { $node }，相对于世界
inspector-axis = { $axis } 轴
inspector-sheared = 各轴互不垂直，所以此节点以矩阵形式保存。
inspector-drop-shear = 去除错切
unreal-scale-note = { $node } 在不均匀缩放之下发生了旋转。Unreal 把旋转和缩放分开相乘，所以得到另一个世界矩阵，即“有损缩放”的结果。
form-change = 更换表示
order-keep = 换顺序时保持
order-keep-angles = 角度
order-keep-pose = 姿态
turn-heading = 绕谁的轴旋转
turn-spin = 连转
turn-stop = 停止
turn-spin-tip = 绕上次使用的轴持续旋转
turn-formula-tip = Δ 是这次旋转，P 是父节点在世界中的旋转。
turn-not-rigid = 有祖先节点带非均匀缩放，任何局部旋转都得不到世界中的刚体旋转，形状会改变。
watch-heading = { $node } 的位置
watch-local = 局部
watch-world = 世界，手算
watch-bevy = 世界，Bevy

## The strip

strip-to-world = 局部到世界
strip-to-local = 世界到局部
strip-probe = 探针
strip-table = 全部节点
strip-symbols = 符号
strip-end-model = 模型
strip-end-world = 世界
strip-no-selection = 选择一个节点以查看其矩阵。
strip-by-hand = 世界矩阵，手算：{ $node }
strip-inverse-by-hand = 逆矩阵，手算
strip-inverse-bevy = Bevy 的逆矩阵
strip-so-far = 当前的乘积
strip-step = 第 { $step } 步，共 { $count } 步：*{ $factor }*
strip-step-undo = 第 { $step } 步，共 { $count } 步：抵消*{ $factor }*
strip-back-in-local = 逆矩阵把“{ $node }”原样送回原点。单击 *▶* 逐步观看。
factor-parent = 父节点（{ $node }）
factor-ancestor = { $node }，局部
factor-translate = 平移
factor-rotate = 旋转
factor-rotate-euler = 旋转 = { $product }
factor-turn = { $symbol }，θ = { $angle }
explain-reversed-turn = 绕 { $axis } 旋转 { $degrees }°，在 { $tool } 中即{ $name } { $own }°
factor-scale = 缩放
factor-lossy-parent = 父节点，不含缩放
factor-lossy-translate = 位移 × 缩放
factor-lossy-scale = 各级缩放之积
factor-matrix = 局部矩阵
unfold-parent = 单击展开直到根节点的变换链。
unfold-rotation = 单击展开它的三次旋转。
fold = 单击收起。
column-position-gap = 位置误差
column-axes-gap = 轴误差

## The probe

probe-point = 点
probe-direction = 方向
probe-normal = 法线
probe-point-why = 点的 w = 1，所以世界矩阵 M 中的平移会移动它。
probe-direction-why = 方向的 w = 0，所以世界矩阵 M 只旋转和缩放它，不平移它。
probe-normal-why = 法线要用逆转置矩阵变换才能保持与表面垂直，之后再归一化。
probe-local = { $node } 的局部空间
probe-world = 世界空间
probe-typed = 输入
probe-either-side = 在任一侧输入，另一侧随之更新。
probe-no-answer = 无解：零缩放把这个空间压扁了，它的矩阵不可逆。
probe-type-here = 在这一侧输入
probe-zero-normal = 全为零的法线没有方向。
probe-no-bevy-answer = Bevy 的 f32 在这里得不到有限的结果。

## Keys

gesture-click = 单击
gesture-drag = 拖动
gesture-pan = Shift 拖动、右键拖动
gesture-zoom = 滚轮、双指捏合
gesture-drag-row = 拖动一行
key-select = 选择节点
key-orbit = 环绕观察
key-pan = 平移视图
key-zoom-view = 缩放视图
key-frame = 聚焦所选节点
key-frame-all = 显示全部
key-walk = 在节点树中移动
key-reparent = 更换父节点
key-play = 播放各个步骤

## Pasting and copying

tree-exchange = 粘贴数值或复制为代码…
exchange-title = 粘贴到或复制 { $node }
exchange-apply = 设为它的局部变换
exchange-local = 它的局部变换
exchange-world = 它的世界变换
