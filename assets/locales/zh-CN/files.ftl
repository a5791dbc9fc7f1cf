## Reading files

place-line = 第 { $line } 行第 { $column } 列
error-not-found = 文件或文件夹不存在
error-is-folder = 这是文件夹，不是文件
error-not-permitted = 没有权限，或者文件或其文件夹为只读
error-another-machine = 它的路径指向另一台计算机，本程序不会从网络获取文件。请把它复制到本机，或为其共享文件夹映射一个盘符。
error-disk-full = 磁盘已满
error-too-large = 文件超过了此类文件 { $megabytes } MB 的上限
error-empty = 文件是空的
error-encoding = 这不是 UTF-8 文本。请将文件另存为 UTF-8。
error-unknown-format = 只能打开以 .toml、.gltf、.glb、.fbx、.unity、.prefab 或 .json 结尾的文件
error-lfs-pointer = 这是 Git LFS 指针，不是文件本身。请运行“git lfs pull”获取文件。
error-merge-conflict = 文件中有未解决的合并冲突
error-only-one-scene = 此类文件只有场景 0
error-too-many-nodes = 一个场景最多有 { $most } 个节点
error-too-deep = 节点树最多有 { $most } 层
error-cycle = 这些节点的父子关系构成了环：{ $nodes }
error-zero-quaternion = 四元数全为零，不表示任何旋转。若不想旋转，请将 w 设为 1。
error-zero-axis = 旋转轴全为零，没有方向
error-not-affine = “matrix”的第 4、8、12、16 个数必须是 0、0、0、1。请依次列出 X、Y、Z 轴和平移；逐行抄写的矩阵需要转置。
error-out-of-range = 有数值超出了 f32 的范围 ±3.4e38
lesson-reload-failed = 课程文件已更改但无法读取，因此仍显示上一个完好的课程。{ $error }

## Scene files

error-toml = 这不是有效的 TOML：{ $cause }
error-look-alike = “{ $character }”（U+{ $code }）只是看起来像 TOML 在此处需要的半角空格、引号、数字或符号。请重新输入。
error-version = 这是版本 { $version } 的文件，而本程序读取版本 { $known }
error-no-version = 文件必须以“version = { $known }”开头
error-unknown-key = 未知的键“{ $key }”。此处可用的键有 { $known }。
error-missing-key = 缺少“{ $key }”
error-unknown-name = “{ $name }”不是已知的 { $key }。可选值为 { $known }。
error-expected-text = “{ $key }”必须是带引号的文本
error-expected-number = “{ $key }”只接受数字，不加引号
error-number-range = “{ $key }”需要 ±3.4e38 以内的有限数
error-toml-too-long = 一门课程或场景中的一个节点最多 { $megabytes } MB、{ $tokens } 个词和符号。是否有括号没有闭合？
error-long-integer = “{ $key }”中的整数太长，TOML 无法表示。请用指数形式，如 1e20。
error-expected-list = “{ $key }”必须是方括号中的 { $count } 个数
error-list-length = “{ $key }”需要 { $count } 个数，实际有 { $actual } 个
error-expected-like = “{ $key }”的写法应如 { $example }
error-quaternion-part = 四元数缺少“{ $key }”
error-both = “{ $first }”和“{ $second }”不能同时使用，请只保留一个。
error-duplicate-id = 两个节点的 id 都是“{ $id }”。id 默认等于名称，请为其中一个另设“id”。
error-parent-unknown = 父节点写的是“{ $parent }”，但没有节点使用这个 id
error-parent-near = 父节点写的是“{ $parent }”，但没有节点使用这个 id。是想写“{ $id }”吗？
error-rect-position = 矩形的水平和垂直位置由锚点决定，这里只能给出深度。请用“rect”中的“anchored_position”移动它。

## Unity

error-unity-binary = 此文件以二进制保存，而只有文本格式才能打开。请在 Unity 中将 Edit › Project Settings › Editor › Asset Serialization › Mode 设为“Force Text”，再重新保存。
error-not-unity = 这不是 Unity 场景或预制件：没有以“--- !u!”开头的行
error-unity-header = 这一行应形如“--- !u!4 &12345”
error-unity-cut = 文件在一个对象的中途结束，可能没有写完
error-unity-number = “{ $key }”中有数字缺失或无法读取
error-unity-duplicate = 两个对象的 fileID 都是 { $id }，可能是合并出错所致
error-unity-loop = { $count ->
        [1] 预制件 { $files } 包含了它自己
       *[other] 这些预制件互相包含：{ $files }
    }
error-unity-too-deep = 预制件最多嵌套 { $most } 层
error-unity-too-many = 展开预制件后，文件的对象数将超过 { $most } 个的上限
unity-missing-prefab = 缺失的预制件
unity-unseen-part = 未找到的部件

## Poses that are not certain

incomplete = 不完整
incomplete-because = 不完整。{ $reason }
incomplete-summary = 有 { $count } 个位姿不完整，起因是这些节点：
incomplete-inherited = 它位于“{ $node }”之下：{ $reason }
incomplete-missing = 项目中找不到它的预制件或模型（guid { $guid }），只知道它的覆盖值。
incomplete-model = 它来自模型 { $file }，该文件不会被读取，只知道它的覆盖值。
incomplete-unreadable = 只知道它的覆盖值，因为无法读取 { $file }：{ $cause }
incomplete-part = 在它的预制件或模型中找不到这个部件。
incomplete-parent = 它的父节点（fileID { $id }）不在文件中。
incomplete-child = 它的子节点（fileID { $id }）不在文件中，文件可能被截断了。
incomplete-absent = 文件没有给出 { $key }，显示的是默认值。
incomplete-number = 它的 { $key } 不是可用的值，显示的是默认值。
incomplete-layout-group = Unity 运行时由父节点上的布局组决定它的位置。显示的是保存的数值。
incomplete-fitter = Unity 运行时由大小或宽高比适配器调整它的大小。显示的是保存的数值。
incomplete-control = Unity 运行时由滑块、滚动条或滚动视图移动它。显示的是保存的数值。
incomplete-camera = 此画布由相机放置在世界中。这里按覆盖模式显示，布局相同。
incomplete-moved-canvas = Unity 会抵消此画布各级父节点的位姿，这里没有抵消。布局相同。
incomplete-physical-size = 此画布按显示器的像素密度缩放。这里按 1 倍显示。
incomplete-stretched-root = 它随父节点拉伸，但父节点不在预制件中。这里用屏幕代替父节点。

## glTF

error-json = 无法作为 glTF 读取：{ $cause }
error-json-cut = 文件在 JSON 的中途结束，可能没有写完
error-json-not-finite = 有数值是 NaN 或 Infinity，glTF 不允许这样。请在导出它的程序中修正。
error-gltf-version = 这是 glTF { $version }，只能打开 glTF 2
error-glb-cut = 文件被截断或已损坏：文件头声明有 { $claimed } 字节，实际有 { $actual } 字节
error-glb-damaged = 二进制容器已损坏：{ $cause }
error-gltf-no-such-node = 它引用了节点 { $index }，但文件只有 { $count } 个节点（从 0 起编号）
error-gltf-index = { $value } 不是索引；索引是从 0 起的整数
error-gltf-no-such-scene = 没有场景 { $index }；文件有 { $count } 个场景（从 0 起编号）
error-gltf-two-parents = 它的子节点 { $child } 已经是节点 { $other } 的子节点
error-gltf-cycle = 此节点是它自己的祖先：它的子节点构成了环

## Saving

error-save-format = 场景只保存为 .toml 文件，不会覆盖其他类型的文件
error-save-too-large = 场景将超过 { $megabytes } MB，保存后无法再打开
download-in-folders = 其中有些模型的文件名相同。请把它们按以下路径放在保存的文件旁：{ $paths }。

## Editing

new-scene = 新建场景
untitled-scene = 未命名场景
model-found-again = 场景缺少 { $file }，现已改用此文件。
new-node = 节点
new-canvas = 画布
new-rectangle = 矩形
unnamed-node = 节点 { $id }
refusal-own-ancestor = “{ $node }”不能放到它自己或它的子节点之下。
refusal-flat-parent = “{ $node }”的缩放为零，在它之下无法保持世界位姿。请改为保持局部位姿。
refusal-because = 未应用该值：{ $cause }。
refusal-invalid = 未应用该值：有数值超出了 f32 的范围 ±3.4e38。
note-became-matrix = 在新的父节点下，位置、旋转和缩放无法表示这个位姿，所以“{ $node }”现在是一个带错切的矩阵。
