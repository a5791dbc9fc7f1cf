## Examples and hints. Words between asterisks are bold.

example-aircraft = Aircraft on a turntable
example-aircraft-hint = Drag *Yaw*: the lamp moves in the world, but not locally.
example-sun-earth-moon = Sun, earth and moon
example-sun-earth-moon-hint = Press *Spin*: turning an empty parent is all that an orbit takes.
example-robot-arm = Robot arm
example-robot-arm-hint = Drag *Pitch*: each joint carries everything after it.
example-sheared-child = Sheared child
example-sheared-child-hint = Drag *Roll*: a turned child of a stretched parent loses its right angles.
hint-file = *Click* a node to see how its world matrix is built. *Drag* to orbit, and press *F* to frame it.
hint-empty = This scene has no nodes. Press *Add node* to make one.

## The tree

tree-heading = Scene
tree-add = Add node
tree-add-tip = Add a child to the selected node
tree-edit = Edit
tree-add-child = Add a child
tree-add-root = Add a root
tree-rename = Rename
tree-duplicate = Duplicate
tree-delete = Delete
tree-model = Model
tree-keep = Drag keeps
tree-keep-tip = Drag a row onto another to change its parent. “World” keeps the node where it is and changes its numbers; “Local” keeps its numbers and lets it move.
tree-keep-local = Local
tree-drop-root = Drop here for no parent
model-none = None
model-aircraft = Aircraft
model-propeller = Propeller
model-lamp = Lamp
model-turntable = Turntable
model-sun = Sun
model-earth = Earth
model-moon = Moon
model-pedestal = Pedestal
model-arm = Robot arm
model-gripper = Gripper
model-house = House
model-flag = Flag

## Breaking the pipeline

break-heading = Break the pipeline
break-none = No mistake
break-invitation = Pick a classic mistake and watch the hand-written outline leave Bevy’s model.
break-unreal-rule = In Unreal this is no mistake but the engine’s own rule: it multiplies rotations and scales separately, so it shows the outline.
break-hidden = It changes nothing in this pose. { $why }
break-expose = Show a pose that exposes it
break-expose-tip = Changes the selected node and its parent. This can be undone.
verdict-match-tip = Every node’s world matrix equals Bevy’s, to within the rounding of f32. Nothing else is compared: not meshes, skins or the keys of clips. Click to list the nodes.
verdict-shear-tip = Nothing is wrong by hand. A Bevy Transform holds only position, rotation and scale, so Bevy drops this node’s shear.
verdict-overflow-tip = The scales along this chain multiply to more than an f32 can hold.
verdict-differs-tip = The gap is more than rounding explains. Click to select the node.

## The inspector

inspector-no-selection = Select a node in the tree or the view to edit it.
inspector-in-parent = { $node }, in its parent
inspector-in-world = { $node }, in the world
inspector-axis = { $axis } axis
inspector-sheared = The axes are not at right angles, so this node is kept as a matrix.
inspector-drop-shear = Drop the shear
unreal-scale-note = { $node } is turned under an uneven scale. Unreal multiplies rotations and scales separately, so it gives another world matrix: that of “Lossy scale”.
form-change = Change form
order-keep = A new order keeps the
order-keep-angles = Angles
order-keep-pose = Pose
turn-heading = Turn about the axes of
turn-spin = Spin
turn-stop = Stop
turn-spin-tip = Keep turning about the axis that was last used
turn-formula-tip = Δ is the turn, and P is the parent’s rotation in the world.
turn-not-rigid = An ancestor is scaled unevenly, so no local rotation gives a rigid world turn. The shape will change.
watch-heading = Position of { $node }
watch-local = Local
watch-world = World, by hand
watch-bevy = World, Bevy

## The strip

strip-to-world = Local to world
strip-to-local = World to local
strip-probe = Probe
strip-table = All nodes
strip-symbols = Symbols
strip-end-model = Model
strip-end-world = World
strip-no-selection = Select a node to see its matrices.
strip-by-hand = World, by hand: { $node }
strip-inverse-by-hand = Inverse, by hand
strip-inverse-bevy = Bevy’s inverse
strip-so-far = The product so far
strip-step = Step { $step } of { $count }: *{ $factor }*
strip-step-undo = Step { $step } of { $count }: undo *{ $factor }*
strip-back-in-local = The inverse takes { $node } back to the origin, untouched. Press *▶* to watch each step.
factor-parent = Parent ({ $node })
factor-ancestor = { $node }, local
factor-translate = Translate
factor-rotate = Rotate
factor-rotate-euler = Rotate = { $product }
factor-turn = { $symbol }, θ = { $angle }
explain-reversed-turn = turn { $degrees }° about { $axis }, which in { $tool } is a { $name } of { $own }°
factor-scale = Scale
factor-lossy-parent = Parent, without its scale
factor-lossy-translate = Offset × scale
factor-lossy-scale = All scales multiplied
factor-matrix = Local matrix
unfold-parent = Click to unfold the chain up to the root.
unfold-rotation = Click to unfold its three turns.
fold = Click to fold.
column-position-gap = Position gap
column-axes-gap = Axes gap

## The probe

probe-point = Point
probe-direction = Direction
probe-normal = Normal
probe-point-why = A point has w = 1, so the translation in the world matrix M moves it.
probe-direction-why = A direction has w = 0, so the world matrix M turns and scales it but never moves it.
probe-normal-why = A normal goes by the inverse transpose to stay square to its surface, then gets length 1.
probe-local = Local to { $node }
probe-world = In the world
probe-typed = Typed
probe-either-side = Type on either side, and the other follows.
probe-no-answer = There is no answer: a zero scale flattens this space, so its matrix has no inverse.
probe-type-here = Type on this side
probe-zero-normal = A normal of all zeros has no direction.
probe-no-bevy-answer = Bevy’s f32 gives no finite answer here.

## Keys

gesture-click = Click
gesture-drag = Drag
gesture-pan = Shift-drag, right-drag
gesture-zoom = Scroll, pinch
gesture-drag-row = Drag a row
key-select = Select a node
key-orbit = Orbit
key-pan = Pan
key-zoom-view = Zoom
key-frame = Frame the selection
key-frame-all = Frame everything
key-walk = Move through the tree
key-reparent = Change its parent
key-play = Play the steps

## Pasting and copying

tree-exchange = Paste a value, or copy as code…
exchange-title = Paste onto or copy { $node }
exchange-apply = Set as its local transform
exchange-local = Its local transform
exchange-world = Its world transform
