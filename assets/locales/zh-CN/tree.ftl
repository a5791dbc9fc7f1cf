## The view's sides and lens

side-front = 前视（{ $axis }）
side-back = 后视（{ $axis }）
side-right = 右视（{ $axis }）
side-left = 左视（{ $axis }）
side-top = 俯视（{ $axis }）
side-bottom = 仰视（{ $axis }）
lens-perspective = 透视
lens-orthographic = 正交
lens-tip = 在透视与正交之间切换。点击下方的坐标轴，可沿该轴观察。
key-sides = 从前方、右侧或顶部观察；再按一次换到对面
key-lens = 透视或正交

## Panels

dock-fold-left = 收起左侧面板
dock-fold-right = 收起右侧面板
dock-fold-bottom = 收起底部面板
dock-unfold-left = 展开左侧面板
dock-unfold-right = 展开右侧面板
dock-unfold-bottom = 展开底部面板
model-notes = 画面中缺少的内容（{ $count }）
break-button = 出错
watch-follow = 跟随
watch-pinned = 已固定
watch-selection = 选中的节点
watch-tip = 选中节点下的最后一个节点
watch-pin = 固定为 { $node }，不随选择改变

## The tree's rows

tree-hide = 隐藏此分支
tree-show = 显示此分支
tree-show-all = 显示所有分支
tree-fold-all = 全部折叠
tree-unfold-all = 全部展开
tree-inactive = 此节点未激活，Unity 不会绘制它及其下的任何节点。
tree-under-inactive = 有祖先节点未激活，Unity 不会绘制此节点。
key-hide = 隐藏选中的分支、显示全部
node-kind-empty = 空节点
node-kind-mesh = 网格
node-kind-skin = 蒙皮网格
node-kind-bone = 关节
node-kind-camera = 相机
node-kind-light = 灯光
node-kind-rectangle = 矩形
node-kind-file = 添加的模型
model-camera = 相机
model-point-light = 点光源
model-spot-light = 聚光灯
model-directional-light = 平行光

## Flying the open model

flight-craft-heading = 驾驶什么
flight-craft-open = 当前场景：{ $file }
flight-craft-browse = 打开模型来驾驶…
flight-craft-nose = 机头
flight-craft-up = 机顶
flight-craft-nothing = 当前场景没有可供驾驶的可见网格，暂由飞机代替。
flight-fit-node = 适配到飞行器
flight-craft-matrix = 飞行器：世界矩阵，手算
