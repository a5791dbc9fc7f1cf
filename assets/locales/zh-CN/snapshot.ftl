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
not-finite-local = 局部矩阵不是有效数值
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
why-got-is-reported = 输入框为空时，这里用的是该节点在{ $side }中的世界矩阵。
why-see-findings = “问题”还会查找过时的矩阵和 NaN，并指出差别从哪个节点开始。
why-needs-got = 请用 --got 给出实际得到的值。只有快照或游戏自带这个值，即节点的世界矩阵。
why-reported-not-finite = 该节点在{ $side }中的世界矩阵含有 NaN 或无穷大。“check”会指出从哪个节点开始。

## 读取和保存快照

snapshot-no-nodes = 这不是快照。快照是带有“nodes”列表的 JSON 对象
snapshot-not-json = 这不是有效的 JSON
snapshot-cut-short = 文本提前结束了。可能是被控制台截断的，请用控制台的复制按钮，或写入文件。
snapshot-convention = { $name } 不是已知的约定。请用以下之一：{ $known }。
snapshot-place = 第 { $number } 个节点
snapshot-place-named = 第 { $number } 个节点（{ $name }）
snapshot-not-a-node = 它必须是一个对象，其中“id”“name”“parent”“local”“world”各至多出现一次
snapshot-not-a-word = “{ $key }”必须是文本或数字
snapshot-missing = 它没有“{ $key }”。快照的 nodes 中，每个节点都需要“local”和“world”矩阵。
snapshot-sixteen = “{ $key }”必须是由 16 个数组成的一维列表
snapshot-by-rows = “{ $key }”的行列顺序反了。位置必须是第 13 到 15 个数。
snapshot-bottom-row = “{ $key }”不是变换：第 4、8、12、16 个数必须是 0、0、0、1
snapshot-twins = 另一个节点的 id 也是“{ $id }”
snapshot-orphan = 它的父节点“{ $id }”不是任何节点的 id
snapshot-local-not-finite = 它的局部矩阵含有 NaN 或无穷大，所以按没有变换来显示。
snapshot-pasted = 粘贴的快照
snapshot-could-not-paste = 无法打开粘贴的快照：{ $error }
snapshot-holds-no-models = 快照不能包含模型。请将场景保存为 .toml 文件。
snapshot-saved-as-scene = 已保存 { $file }，但不含{ $side }的世界矩阵。保存为 .json 文件可以保留它们。
dialog-snapshots = 快照

## 写出快照的代码

snapshot-menu = 引擎的快照…
snapshot-heading = 引擎的快照
snapshot-purpose = 在你的引擎中运行这段代码。它的世界矩阵就会代替 Bevy，与手算管线并列。
snapshot-copy-code = 复制代码
snapshot-code-copied = ✓ 已复制
snapshot-or-paste = 在这里或任何工作区按 { $keys } 即可粘贴结果。
snapshot-open-file = 打开它的文件…
snippet-for-three = 紧接在 renderer.render(scene, camera) 之后运行，然后复制控制台的输出。
snippet-for-babylon = 紧接在 scene.render() 之后运行，然后复制控制台的输出。
snippet-for-unity = 保存为 Snapshot.cs 并添加到任意对象上，在它的菜单中选择“Write snapshot”。文件在项目文件夹中。
snippet-for-godot = 添加到 Godot 4 的任意脚本中，调用 write_snapshot()。文件在项目文件夹中。
snippet-for-blender = 在文本编辑器中运行。它会在已保存的 .blend 文件旁写出 snapshot.json。
