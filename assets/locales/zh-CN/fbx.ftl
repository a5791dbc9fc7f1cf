## Editing

fbx-chain-lost = FBX 变换链的任何取值都无法让 { $node } 得到这种切变，因此它现在是普通变换，没有轴心。撤销可以恢复。

## Reading

fbx-not-fbx = 虽然文件名以 .fbx 结尾，但这不是 FBX 文件
fbx-cut = FBX 文件不完整。请重新复制或导出。
fbx-damaged = FBX 文件已损坏。请重新复制或导出。
fbx-version = 无法读取此版本的 FBX。请导出为 FBX 2020 或更早的版本。
fbx-too-large = 解开后将超过 FBX 文件的上限：{ $least } MB 加上文件大小的 { $times } 倍，且至多 { $most } MB
fbx-glb-too-large = 模型将超过 .glb 文件 { $megabytes } MB 的上限
fbx-nurbs = 它是 NURBS 曲面。请在导出前转换为多边形。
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
