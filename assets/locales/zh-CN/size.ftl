new-root = 场景变换

## Size and facing

size-section = 尺寸与朝向
size-heading = 尺寸
size-heading-of = { $model } 的尺寸
size-tip = 模型静止时沿世界坐标轴的尺寸。点击后可与 1.8 米高的人形对比，并修正它的尺寸和朝向。
size-no-mesh = 此模型没有可测量的网格。
size-unit = 米
size-kilometres = { $length } 千米
size-metres = { $length } 米
size-centimetres = { $length } 厘米
size-millimetres = { $length } 毫米
size-grid = 每格 { $length }
size-person = 身高 { $length } 米的人
size-stand-up = 立起来
size-stand-up-tip = 旋转模型，使它的顶部指向 { $axis }
size-top-points = 它的顶部现在指向
size-face-forward = 面向前方
size-face-forward-tip = 旋转模型，使它面向 { $axis }，即 { $convention } 中模型的朝向
size-front-points = 它现在面向
size-by-bones = 根据骨骼判断
size-is-right = 无需旋转
size-is-right-by-bones = 根据骨骼判断；无需旋转
size-stand-first = 请先把它立起来。
size-set-height = 设定高度
size-set-height-tip = 以模型的原点为中心等比缩放，使它达到这个高度
size-cannot-set = 高度必须大于零，而扁平的模型没有可缩放的高度。
size-height = 高度（米）
size-ground = 放到地面上
size-ground-tip = 升高或降低模型，使它的最低点落在地面上

## A model in a bone

size-kept = 为保持大小，“{ $model }”抵消了“{ $node }”的世界缩放 { $scale }。
attach-copy = 复制挂接它的 Bevy 代码
attach-copy-tip = 适用于 Bevy 0.19 的代码：加载两个文件，并把“{ $model }”生成为“{ $bone }”的子实体
attach-copied = 已复制将“{ $model }”挂接到“{ $bone }”的 Bevy 代码。它加载的两个文件不含你的修改。
code-attach = 放在带有 `mut commands: Commands` 和 `asset_server: Res<AssetServer>` 的系统中。两个文件都位于 `assets` 下。
code-attach-convert = Bevy 只能加载 glTF，请先把其他格式的模型另存为 .glb 文件。
code-attach-unedited = 它加载的文件不含你的编辑和修复。要使用修好的副本，请打开那份副本并在其中重新挂接模型。
