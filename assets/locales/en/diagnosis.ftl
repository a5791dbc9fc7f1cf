## The comparison

by-hand = By hand
bevy = Bevy
bevy-global = Bevy GlobalTransform
column-id = Id
column-node = Node
column-gap = Gap
agreement-agrees = matches Bevy
agreement-shear = Bevy drops its shear
agreement-under-shear = under dropped shear
agreement-overflow = too large for f32
agreement-differs = differs from Bevy
verdict-match = { $count ->
        [0] No nodes to compare
        [one] The one node matches Bevy
        [2] Both nodes match Bevy
       *[other] All { $nodes } nodes match Bevy
    }
verdict-match-but-skins = { $verdict } · { $count ->
        [one] see the warning in Debug
       *[other] see { $count } warnings in Debug
    }
verdict-skins-tip = Every node is in its place, but a skin is torn or a clip pops. Debug’s findings say why.
verdict-shear = Bevy’s Transform can’t hold the shear of { $node }
verdict-overflow = Bevy’s f32 overflows at { $node }
verdict-differs = { $node } is first to differ from Bevy
hidden-flattened = It would change { $node }, but a scale of zero, or nearly zero, flattens the change away.
hidden-within-rounding = It changes { $node } by too little to tell from the rounding of Bevy’s f32.
hidden-out-of-range = It changes { $node }, but the numbers there are too large for Bevy’s f32 to be compared.
hidden-drops-shear = It drops the shear of { $node }. So does Bevy, so the two still agree.
no-inverse = There is no inverse: { $node } flattens space, so many local points land on one world point.
word-local = local
word-parent = parent

## Conventions

convention-bevy = right-handed · Y up · −Z forward
convention-gltf = right-handed · Y up · models face +Z
convention-three = right-handed · Y up · cameras face −Z
convention-godot = right-handed · Y up · −Z forward
convention-unity = left-handed · Y up · +Z forward
convention-direct3d = left-handed · Y up · +Z forward · row vectors
convention-blender = right-handed · Z up · models face −Y
convention-unreal = left-handed · Z up · +X forward · centimetres · row vectors
convention-ros = right-handed · Z up · +X forward
convention-opencv = right-handed · Y down · +Z forward
convention-babylon = left-handed · Y up · +Z forward · row vectors
axes-gltf = right-handed · Y up
axes-blender = right-handed · Z up

## Mistakes

mistake-trs-order = Wrong T·R·S order
mistake-trs-order-why = The node is moved first, so its own rotation and scale then act on that offset too.
mistake-trs-order-hidden = No node has a move with a turn or scale, or a turn with an uneven scale, as separate factors.
mistake-trs-order-harmless = { $node } gives the same in either order: any turn mixes only axes scaled alike, and its offset is not changed.
mistake-euler-order = Wrong Euler order
mistake-euler-order-why = The same three angles are applied in reverse order, and turns about different axes do not commute.
mistake-euler-order-hidden = It takes a node with two Euler angles other than zero, and there is none.
mistake-euler-order-harmless = The angles of { $node } give the same turn in reverse order, as half turns do.
mistake-radians = Degrees taken as radians
mistake-radians-why = Degrees go into sin and cos unconverted, so every turn is 57.3 times too large.
mistake-radians-hidden = No node here has an angle other than zero, which is the same in both units. Quaternions and matrices hold no angles.
mistake-radians-harmless = The angles of { $node } happen to give the same turn in both units.
mistake-transposed = Rotation transposed
mistake-transposed-why = Rows are read as columns, and a transposed rotation is the opposite turn.
mistake-transposed-hidden = No node here is turned, so there is no turn to reverse.
mistake-transposed-harmless = Transposing gives { $node } the matrix that it already has, as it does for any half turn.
mistake-parent-order = Parent on the wrong side
mistake-parent-order-why = The parent’s transform acts first, inside the child’s space, when it should act last.
mistake-parent-order-hidden = It takes a node with a transform of its own, under a parent that has one in the world, and there is none.
mistake-parent-order-harmless = The matrices of { $node } and its parent give the same in either order, as two plain moves do.
mistake-missing-parent = Parent missing
mistake-missing-parent-why = The local matrix is used as the world matrix, so the node ignores where its parent is.
mistake-missing-parent-hidden = No node here has a parent that is moved, turned or scaled in the world, so local and world are the same.
mistake-lossy-scale = Lossy scale
mistake-lossy-scale-why = Rotations and scales are multiplied separately, so the parent’s stretch lands on the child’s axes, not its own.
mistake-lossy-scale-hidden = It takes a turned node under a parent whose scale in the world is uneven, and there is none.
mistake-lossy-scale-harmless = { $node } is turned under an uneven scale, but its turn mixes only axes that are scaled alike.
mistake-inverted = Inverted
mistake-inverted-why = This is the inverse: it goes from the world to local space, as a view matrix or a bind matrix does.
mistake-sign = One sign flipped
mistake-sign-why = One angle or one coordinate is negated.
mistake-quaternion-order = Quaternion components out of order
mistake-quaternion-order-why = One side lists w first, and the other lists it last.
mistake-handedness = Other handedness
mistake-handedness-why = Left-handed and right-handed axes are mixed.
mistake-up-axis = Other up axis
mistake-up-axis-why = One side has Y up, and the other Z.
mistake-unit-scale = Other units
mistake-unit-scale-why = Lengths are in another unit.
mistake-backwards = Facing backwards
mistake-backwards-why = The model has a half turn about its up axis, as when one side calls +Z forward and the other −Z.
mistake-doubled-parent = Parent applied twice
mistake-doubled-parent-why = A value that already includes the parent is used as a local one, so the parent acts on it again.
mistake-skipped-ancestor = Ancestor skipped
mistake-skipped-ancestor-why = A level above the parent is left out of the product.
mistake-axis-swap = Angles on the wrong axes
mistake-axis-swap-why = The three angles are right, but they turn about the wrong axes.
mistake-camera-axes = Other camera axes
mistake-camera-axes-why = Its own Y and Z are reversed. An OpenGL camera looks along −Z with Y up, and an OpenCV camera along +Z with Y down.

## Their fixes

mistake-transposed-fix = Transpose the matrix once, where it passes between rows and columns.
mistake-inverted-fix = Invert it, or ask for local-to-world in place of world-to-local.
mistake-trs-order-fix = Scale first, then rotate, then move.
mistake-euler-order-fix = Name the order on both sides, or pass a quaternion.
mistake-radians-fix = Convert the angles once, to the unit that the function takes.
mistake-sign-fix = Negate it again. If it was flipped to change hands, mirror the position and the rotation together.
mistake-quaternion-order-fix = Assign the components by name. Blender, GLM and Eigen take w first; glTF, Unity and Bevy take it last.
mistake-handedness-fix = Mirror one axis exactly once: negate that coordinate, and the turns about the other two axes.
mistake-up-axis-fix = Convert the up axis in the exporter or in the importer, and not in both.
mistake-unit-scale-fix = Export in the unit that the other side uses, or set the importer’s scale factor to match.
mistake-backwards-fix = Turn the model 180° about its up axis, or export it with the other forward axis.
mistake-missing-parent-fix = Multiply by the parent’s world matrix, or read the world value in place of the local one.
mistake-skipped-ancestor-fix = Multiply by the parent’s world matrix, which holds every level above it. Check that each of those has a transform and is updated first.
mistake-doubled-parent-fix = Multiply the world value by the inverse of the parent’s world matrix before storing it as local.
mistake-parent-order-fix = Swap the product: parent · local for column vectors, and local · parent for row vectors.
mistake-lossy-scale-fix = Multiply whole matrices, or keep the scale of every parent even.
mistake-axis-swap-fix = Assign each angle by its axis. Some functions list x, y, z, and others yaw, pitch, roll or the order of the turns.
mistake-camera-axes-fix = Negate the camera’s Y and Z axes exactly once, where the pose passes from one library to the other.
