## Editing

fbx-chain-lost = FBX 变换链的任何取值都无法让 { $node } 得到这种错切，因此它现在是普通变换，没有轴心。撤销可以恢复。

## Reading

fbx-not-fbx = 虽然文件名以 .fbx 结尾，但这不是 FBX 文件
fbx-cut = FBX 文件不完整。请重新复制或导出。
fbx-damaged = FBX 文件已损坏。请重新复制或导出。
fbx-version = 无法读取此版本的 FBX。请导出为 FBX 2020 或更早的版本。
fbx-too-large = 解开后将超过 FBX 文件的上限：{ $least } MB 加上文件大小的 { $times } 倍，且至多 { $most } MB
fbx-glb-too-large = 模型将超过 .glb 文件 { $megabytes } MB 的上限
fbx-glb-textures = 这些纹理缺失或不是 PNG、JPEG，已略去：{ $names }
fbx-glb-devices = 这些相机和灯光被写成了普通节点：{ $names }
fbx-nurbs = NURBS 曲面须在导出前转换为多边形。
fbx-weak-joints = { $names } 的部分顶点跟随四个以上的关节。这里只保留权重最大的四个，Bevy 也只读取四个。
fbx-dual-quaternions = { $names } 的蒙皮要求使用对偶四元数。这里与 glTF 和多数引擎一样采用线性混合，因此扭转的关节会显得更细。
fbx-vertex-cache = 不播放 { $names } 的顶点缓存。
fbx-ignores-zero-scale = 它忽略父节点的缩放，但为零的缩放无法抵消，因此它显示得与父节点一样扁平。

## Kinds of file that cannot be opened

error-export = 无法打开 .{ $extension } 文件。{ $how }
export-from-blender = 请在 Blender 中选择“文件 › 导出 › glTF 2.0”。
export-from-maya = 请在 Maya 中选择“文件 › 导出全部”并选 FBX，它会保留轴心。
export-from-max = 请在 3ds Max 中选择“文件 › 导出 › 导出”并选 FBX，它会保留轴心。
export-from-cinema = 请在 Cinema 4D 中选择“文件 › 导出”并选 glTF 或 FBX。
export-from-houdini = 请在 Houdini 中选择“File › Export”并选 glTF 或 Filmbox FBX。
export-from-sketchup = 请在 SketchUp 中选择“文件 › 导出 › 三维模型”并选 GLB 或 FBX。
export-from-unreal = 请在 Unreal 的内容浏览器中右击该资产，选择“资产操作 › 导出”并选 glTF 或 FBX。
export-from-godot = 请在 Godot 中选择“场景 › 导出为 › glTF 2.0 场景”。
export-from-usd = 请在 Blender 中选择“文件 › 导入 › Universal Scene Description”，再选择“文件 › 导出 › glTF 2.0”。
export-from-robot = 请用 Phobos 等插件把机器人导入 Blender，再选择“文件 › 导出 › glTF 2.0”。
export-from-cad = 请在 FreeCAD 中打开该文件，选中各零件，再通过“文件 › 导出”存为 glTF。
export-from-vrm = VRM 文件内部就是 glTF，请把副本的扩展名改为 .glb 后打开。
export-from-through-blender = 请在制作它的程序中导出为 glTF 或 FBX；或者导入 Blender，再选择“文件 › 导出 › glTF 2.0”。

## The chain

fbx-term-rotation-offset = 旋转偏移
fbx-term-rotation-pivot = 旋转轴心
fbx-term-pre-rotation = 预旋转
fbx-term-post-rotation = 后旋转
fbx-term-scaling-offset = 缩放偏移
fbx-term-scaling-pivot = 缩放轴心
fbx-term-pivot-shift = 全部轴心
fbx-term-parent-scale = 父节点的缩放
fbx-term-inherited-scale = 继承的缩放
fbx-term-geometric-translation = 几何平移
fbx-term-geometric-rotation = 几何旋转
fbx-term-geometric-scaling = 几何缩放
fbx-short-pivot = 轴心
fbx-short-pivots = 各轴心
fbx-short-offset = 偏移
fbx-short-mesh = 网格
fbx-does-rotation-offset = 节点旋转之后又移动了旋转轴心，它用来抵消这一影响。
fbx-does-rotation-pivot = 绕轴心的旋转已完成，它把旋转轴心放回原处。
fbx-does-rotation-pivot-undone = 它把旋转轴心移到原点，使旋转绕轴心进行。
fbx-does-pre-rotation = 这个固定的旋转决定了节点自身的角度绕哪些轴。
fbx-does-post-rotation = 这个固定的旋转先于节点自身的角度起作用。
fbx-does-scaling-offset = 节点缩放之后又移动了缩放轴心，它用来抵消这一影响。
fbx-does-scaling-pivot = 以轴心为中心的缩放已完成，它把缩放轴心放回原处。
fbx-does-scaling-pivot-undone = 它把缩放轴心移到原点，使缩放以轴心为中心。
fbx-does-pivot-shift = 这是各轴心和偏移对位置的全部影响。
fbx-does-parent-scale-undone = 继承模式使父节点的缩放不拉伸该节点的轴。
fbx-does-inherited-scale = 继承模式沿节点自身的轴施加来自上层的缩放。
fbx-does-geometric-translation = 它只平移网格，不平移子节点。
fbx-does-geometric-rotation = 它只旋转网格，不旋转子节点。
fbx-does-geometric-scaling = 它只缩放网格，不缩放子节点。
fbx-step = { $step }。{ $purpose }
fbx-fold =
    { $purpose }
    点击可把 FBX 变换链折叠成引擎得到的 T·R·S。
fbx-unfold = 点击可展开该节点的 FBX 变换链。
fbx-mesh-by-hand = 网格（手算）：{ $node }
fbx-mesh-by-bevy = 网格（由 Bevy 的矩阵）
fbx-explain-term = { $symbol }，{ $title }：{ $what }。{ $purpose }
fbx-explain-mesh = 网格 = { $product }
fbx-inspector-note = 其 FBX 变换链中的 T、R、S

## Findings

fbx-two-sentences = { $first }{ $second }
check-fbx-pivot = 带有轴心
check-fbx-pivot-seen = 引擎没有轴心。导入器会改动位置或添加节点，而用代码旋转或缩放该节点时，中心可能是另一个点。
check-fbx-pivot-fix = 导出前烘焙轴心，在 Maya 中是“修改 › 烘焙枢轴”。或者在轴心处放一个空节点作为父节点，改为旋转它。
fbx-turns-about = 它绕轴心 { $pivot } 旋转，而不是绕自己的原点。
fbx-scales-about = 它以轴心 { $pivot } 为中心缩放，而不是以自己的原点为中心。
fbx-position-differs = 它的位置显示为 { $typed }，但变换链把它的原点放在 { $origin }。
check-fbx-geometric = 几何变换
check-fbx-geometric-seen = 网格不在其坐标轴所指示的位置。导入器若忽略它，网格会错位；若把它并入节点，子节点会错位。
check-fbx-geometric-fix = 把它应用到网格上，在 3ds Max 中是“重置变换”。另存为 .glb 也有同样效果。
fbx-geometric-is = 只有它的网格被{ $changes }。
fbx-geometric-moved = 平移 { $by }
fbx-geometric-turned = 旋转 { $by } 度
fbx-geometric-scaled = 缩放 { $by }
check-fbx-inherit = 继承模式
check-fbx-inherit-seen = Bevy、glTF、three.js 和 Unity 总是乘以父节点的整个矩阵。除非导入器加以补偿，否则该节点在其中的大小或形状会不同。
check-fbx-inherit-fix = 让父节点的缩放保持为 1，或在 Maya 中关闭“分段比例补偿”后重新摆姿势。另存为 .glb 会保持外观。
fbx-ignores-scale = 它的模式是 Rrs，因此 { $parent } 的缩放 { $scale } 只移动它，不拉伸它。
fbx-scales-by-component = 它的模式是 RrSs，因此 { $parent } 的缩放 { $scale } 沿它自己的轴起作用，而不是沿父节点的轴。
fbx-inherit-shears = 在该父节点之下，任何位置、旋转和缩放都无法表示这一点，因此 Bevy 的结果不同。
check-fbx-unit = 文件的单位
check-fbx-unit-seen = 导入器若忽略单位，模型会过大或过小；若把它保留为缩放，挂上去的物体都会继承它。
check-fbx-unit-fix = 以米为单位导出；在 Blender 中把“应用缩放”设为“FBX 全部”。或者应用缩放后另存为 .glb。
fbx-unit-named = 文件以{ $unit }为单位，因此这个添加的根节点把它缩放 { $factor } 倍，换算成米。
fbx-unit-other = 文件的一个单位是 { $factor } 米，因此这个添加的根节点按此缩放。
fbx-unit-undone = { $why }其下的 { $node } 又缩放了 { $factor } 倍，两者相互抵消。
fbx-in-millimetres = 毫米
fbx-in-centimetres = 厘米
fbx-in-inches = 英寸
fbx-in-feet = 英尺
fbx-in-kilometres = 千米
check-fbx-axes = 文件的坐标轴
check-fbx-axes-seen = 导入器若忽略坐标轴，模型会躺倒或转向；若加以转换，根节点上会留下一个旋转。
check-fbx-axes-fix = 以 Y 轴向上导出。或者应用旋转后另存为 .glb。
fbx-axes-are = 文件以 { $right } 为右、{ $up } 为上、{ $front } 为前。这个添加的根节点把它们变到 +X、+Y 和 +Z。

## Differences

fbx-diff-helpers = 转换后的文件用 { $number } 个辅助节点写出 FBX 变换链，位于 { $names } 之上。遍历树或设置这些节点变换的代码会遇到它们。
fbx-diff-geometric = 转换后的文件把它的几何变换并入了节点。网格看起来可以不变，但挂在该节点上的物体会移动。
fbx-diff-inherit = 转换后的文件丢失了它的继承模式，因此父节点的缩放现在会拉伸它。
fbx-diff-pivots = 转换后的文件丢失了它的轴心，因此它绕自己的原点旋转和缩放。
fbx-diff-fixed-turns = 转换后的文件丢失了它的预旋转和后旋转。
fbx-diff-chain = 转换后的文件只保留了其 FBX 变换链中的 T、R、S。
