## The panel

models-animation = { $file } 的动画
models-scene = 场景 { $index }
models-scene-named = 场景 { $index }：{ $name }
clip-none = 无动画
clip-unnamed = 动画 { $index }
clip-play = 播放动画
clip-stop = 停止动画
clip-play-tip = 播放或停止动画（空格）
clip-time = 动画时间
clip-position = 位置
clip-rotation = 旋转
clip-scale = 缩放
clip-overrides = “{ $clip }”覆盖了此节点的{ $parts }。
clip-overrides-edit = { $note }修改已保留；选择“无动画”可看到完整效果。
key-space = 空格
key-play-clip = 播放或停止模型的动画
add-model = 在所选节点下添加模型…
tree-add-model = 在其下添加模型…
snap = 将“{ $node }”对齐到“{ $target }”
snap-tip = 平移并旋转整个模型，使“{ $node }”的原点和各轴与“{ $target }”重合。大小不变。

## What is missing from the picture

model-mesh-left-out = 未绘制网格 { $names }：{ $cause }
model-mesh-has-holes = 网格 { $names } 中用到异常顶点的三角形未绘制：{ $cause }
model-instances-left-out = 未绘制 { $names } 的 GPU 实例：{ $cause }
model-texture-left-out = 已略去纹理 { $names }：{ $cause }
model-skin-left-out = 未应用蒙皮 { $names }：{ $cause }
model-clip-left-out = 无法播放动画 { $names }：{ $cause }
model-unread = 保留了它的节点，但未绘制：{ $cause }
model-parts-lost = { $names } 已不在其模型文件中，因此没有网格和动画。
model-extensions = 绘制时未使用它所要求的扩展：{ $names }
decoder-damaged = { $method } 数据已损坏或没有写完
decoder-too-large = 内存不足，无法解压 { $method } 数据
decoder-unsupported = 无法读取这种版本或类型的 { $method } 数据
decoder-not-fetched = 网页未能下载 { $method } 数据的读取程序。请检查网络后重新打开该文件。
model-overclaimed = 模型展开后将超过 { $megabytes } MB 加上其实际数据量的 { $times } 倍
model-too-large = 模型将占用超过 { $megabytes } MB 的内存
model-out-of-bounds = 文件引用的位置超出了它自己的数据
model-no-data = 有缓冲区没有数据
model-bad-data-uri = 有 data URI 已损坏
model-not-relative = “{ $uri }”不是相对路径，本程序不会从别处获取文件
model-not-a-file = 这不是普通文件
model-file-short = 文件比模型声明的短，可能没有写完
model-wrong-kind = 只有这些类型的文件可以用作模型：{ $extensions }
model-no-such-entry = 文件引用了“{ $list }”中不存在的条目
model-wrong-type = glTF 不允许在该处使用这种类型的数据
model-no-such-vertex = 有索引超出了最后一个顶点
model-not-finite = 有数值是 NaN 或 Infinity
model-counts-differ = 相互对应的列表长度不同
model-interpolation = “{ $name }”不是 glTF 2 的插值方式
model-times = 关键帧时间缺失或顺序有误
model-image-kind = 只能显示 PNG、JPEG、WebP 和 KTX2 图像
model-image-size = 图像每边最多 { $most } 像素
model-image-damaged = 图像已损坏或没有写完

## Loading and reloading

dialog-add-title = 添加模型
dialog-models = 模型
loading = 正在读取 { $file }…
loading-lost = 读取因不明原因中止
reloaded = 已重新加载 { $file }。
reload = 重新加载
reload-keep = 保留当前场景
reload-failed = 文件已更改且无法读取，仍显示上一个完好的场景。{ $error }
reload-edited = { $file } 在磁盘上已更改，而你有未保存的修改。重新加载后，可用“撤销”找回它们。
reload-damaged = 有模型在磁盘上已更改且不完整，仍显示上一个完好的版本。{ $fault }

## Files and the command line

error-expected-whole = “{ $key }”必须是不小于 { $least } 的整数
error-no-such-animation = 没有动画 { $index }；文件{ $count ->
        [0] 不含动画
       *[other] 有 { $count } 个动画（从 0 起编号）
    }
error-seconds = 请给出秒数，例如 0.5
posed-by = 取自“{ $clip }”第 { $seconds } 秒的位姿
