## 连接运行中的游戏

game-open = 运行中的游戏…
game-title = { $address } 上的游戏
game-address-question = Bevy 游戏在哪个地址监听？
game-address-note = 留空即使用 Bevy 的默认地址，也可以只输入端口。在你开启编辑之前，不会改动游戏中的任何东西。
game-address-refused = 请输入端口，或 http://127.0.0.1:15702 这样的地址。
game-address-not-from-page = 网页只能连接本机（127.0.0.1 或 localhost）上的游戏。其他地址请使用桌面版。
game-attach = 连接
game-needs = Bevy 0.16 至 0.20 的游戏需要加上这几行：
game-copy-lines = 复制这几行
game-keeps-asking = 游戏一有应答就会连接。
game-hint-waiting = 正在等待游戏。
game-hint-empty = 游戏中没有带 Transform 的实体。
game-hint = 每个飞镖是一个实体。*单击*可查看轨迹，按*空格*暂停。

## 没有应答时

game-no-answer = 这个地址上没有游戏应答。
game-too-slow = 游戏应答超时。
game-too-large = 游戏的应答超过了 { $megabytes } MB 的读取上限。
game-unknown-method = 有程序应答，但它不认识 Bevy 0.16 至 0.20 的查询。
game-unregistered = 游戏必须用 app.register_type 注册 Transform、GlobalTransform 和 ChildOf。它的答复是：{ $message }
game-strange = 这不是 Bevy 游戏会给出的应答：{ $cause }
game-no-result = 既没有结果，也没有错误
game-loop = { $entity } 是它自己的祖先
game-too-deep = 它的树超过了 { $levels } 层

## 游戏栏

game-status-connecting = 正在连接 { $address }…
game-status-waiting = 正在等待 { $address }
game-status-live = 实时
game-status-paced = 实时 · 每 { $seconds } 秒全量读取
game-status-paused = 已暂停 · 游戏仍在运行
game-status-gone = 游戏已退出 · 最后一帧
game-status-tip = 已连接 { $address }。树越大，读取得越少，以免拖慢游戏。其间由蓝色飞镖跟随所选实体及其祖先。
game-detach = 断开
game-detach-tip = 不再与游戏通信，并把这一帧保留为场景
game-editing = 编辑游戏
game-editing-tip = 开启后，滑块、手柄和求解会移动游戏中的实体，撤销可将其放回
game-pause = 暂停画面
game-resume = 回到实时
game-pause-tip = 暂停画面或回到实时（空格）。游戏本身继续运行。
game-scrubber = 最近十秒
game-seconds = { $seconds } 秒
game-curves = 曲线
game-curves-world = 世界位置
game-curves-translation = 局部平移
game-curves-rotation = 局部旋转
game-curves-scale = 局部缩放
game-curves-none = 不显示曲线
game-curves-empty = 请选择一个带 Transform 的实体。

## 编辑

game-refusal-read-only = 目前只读取游戏。开启“编辑游戏”可移动其中的实体，单击“断开”可编辑副本。
game-refusal-paused = 这一帧已经过去。回到实时才能移动实体，单击“断开”可编辑副本。
game-refusal-gone = 游戏没有应答。单击“断开”可编辑最后一帧的副本。
game-refusal-only-transforms = 在运行中的游戏里只能修改变换。单击“断开”可编辑副本。
game-refusal-no-way-back = 这个实体没有 Transform，或其中含有 NaN，撤销时无法将其放回。
game-refusal-shear = 这个矩阵带有切变，Transform 无法表示。
game-write-refused = 游戏没有接受这次修改：{ $message }

## 诊断

game-gap-position = 它的 GlobalTransform 与 Transform 给出的位置相距 { $distance } 米。
game-gap-axes = 它的 GlobalTransform 的各轴与 Transform 给出的不同。
game-fault-late-transform = 在传播之后写入了 Transform
game-fault-late-transform-fix = 把写入它的系统放到 Update 中，或放到 PostUpdate 中并加上 .before(TransformSystems::Propagate)。在 Bevy 0.16 中，该系统集叫 TransformSystem::TransformPropagate。
game-why-late = { $gap }它落在 Transform 刚走过的路径上，所以实体总是晚一帧才画到位。
game-why-late-spawn = 它刚刚生成，GlobalTransform 仍是单位矩阵，会有一帧被画在原点。
game-fault-written-global = 手动写入了 GlobalTransform
game-fault-written-global-fix = 改写它的 Transform，把 GlobalTransform 留给 Bevy。查找带 &mut GlobalTransform 的查询。若已知世界位姿，可用 GlobalTransform::reparented_to 求出 Transform。
game-why-written = { $gap }Transform 从先前一帧起就没有变过，所以不只是传播晚了。
game-fault-late-or-written = GlobalTransform 不同步
game-fault-late-or-written-fix = 查找在 TransformSystems::Propagate 之后写入其 Transform 的系统，或写入其 GlobalTransform 的系统。
game-why-undecided = { $gap }从它目前的运动还看不出是哪一个写错了时机。
game-fault-parent-without-transform = 父实体没有 Transform
game-fault-parent-without-transform-fix = 给父实体加上 Transform::default()，它会自动带上 GlobalTransform。
game-why-parent = 它的父实体“{ $parent }”缺少 Transform 或 GlobalTransform。传播到那里就停止了，所以这个实体的 GlobalTransform 从不更新。
game-why-unlisted = 游戏没有列出它的父实体 { $parent }，该实体已被禁用或销毁。传播到那里就停止了。
game-fault-non-unit-quaternion = 四元数不是单位长度
game-fault-non-unit-quaternion-fix = 对 Quat 做加法或数乘之后调用 .normalize()，或改用 Quat::slerp 混合。
game-why-quaternion = 它的 Transform.rotation 的模是 { $length }。Bevy 不会将其归一化，所以实体被拉伸，转过的角度也不对。
game-fault-not-finite = 变换中出现 NaN
game-fault-not-finite-fix = 查找除以零，或对零向量调用 normalize() 的地方，改用 normalize_or_zero() 或 try_normalize()。
game-why-not-finite = 它的 Transform.{ $field } 含有 NaN 或无穷大，其下所有实体都会继承。这里用一个中性值代替。
game-why-global-not-finite = 它的 GlobalTransform 含有 NaN 或无穷大，而它的 Transform 和父实体都没有。
