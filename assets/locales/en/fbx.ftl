## Editing

fbx-chain-lost = No values of its FBX chain give { $node } that shear, so it now has a plain transform and no pivots. Undo brings them back.

## Reading

fbx-not-fbx = this is not an FBX file, although its name ends in .fbx
fbx-cut = the FBX file is cut short. Copy or export it again.
fbx-damaged = the FBX file is damaged. Copy or export it again.
fbx-version = this version of FBX cannot be read. Export the model as FBX 2020 or earlier.
fbx-too-large = it would unpack to more than an FBX file may: { $least } MB plus { $times } times its size, and at most { $most } MB
fbx-glb-too-large = the model would take more than { $megabytes } MB, the limit for a .glb file
fbx-glb-textures = These textures are missing or neither PNG nor JPEG, and were left out: { $names }
fbx-glb-devices = These cameras and lights were written as plain nodes: { $names }
fbx-nurbs = NURBS surfaces must be converted to polygons before exporting.
fbx-weak-joints = Some vertices of { $names } follow more than four joints. They keep the strongest four, which is all that Bevy reads.
fbx-dual-quaternions = The skin of { $names } asks for dual quaternions. It is blended linearly here, as in glTF and most engines, so twisted joints look thinner.
fbx-vertex-cache = The vertex cache of { $names } is not played.
fbx-ignores-zero-scale = It ignores its parent’s scale, but a scale of zero cannot be undone, so it is shown as flat as its parent.

## Kinds of file that cannot be opened

error-export = .{ $extension } files cannot be opened. { $how }
export-from-blender = In Blender, use File › Export › glTF 2.0.
export-from-maya = In Maya, use File › Export All and choose FBX, which keeps the pivots.
export-from-max = In 3ds Max, use File › Export › Export and choose FBX, which keeps the pivots.
export-from-cinema = In Cinema 4D, use File › Export and choose glTF or FBX.
export-from-houdini = In Houdini, use File › Export and choose glTF or Filmbox FBX.
export-from-sketchup = In SketchUp, use File › Export › 3D Model and choose GLB or FBX.
export-from-unreal = In Unreal’s Content Browser, right-click the asset, use Asset Actions › Export, and choose glTF or FBX.
export-from-godot = In Godot, use Scene › Export As › glTF 2.0 Scene.
export-from-usd = In Blender, use File › Import › Universal Scene Description, and then File › Export › glTF 2.0.
export-from-robot = Import the robot into Blender with an add-on such as Phobos, and then use File › Export › glTF 2.0.
export-from-cad = Open the file in FreeCAD, select its parts, and use File › Export with the type glTF.
export-from-vrm = A VRM file is glTF inside, so open a copy whose name ends in .glb.
export-from-through-blender = Export the model as glTF or FBX from the program that made it. Or import it into Blender, and use File › Export › glTF 2.0.

## The chain

fbx-term-rotation-offset = rotation offset
fbx-term-rotation-pivot = rotation pivot
fbx-term-pre-rotation = pre-rotation
fbx-term-post-rotation = post-rotation
fbx-term-scaling-offset = scaling offset
fbx-term-scaling-pivot = scaling pivot
fbx-term-pivot-shift = all pivots
fbx-term-parent-scale = parent’s scale
fbx-term-inherited-scale = inherited scale
fbx-term-geometric-translation = geometric move
fbx-term-geometric-rotation = geometric turn
fbx-term-geometric-scaling = geometric scale
fbx-short-pivot = pivot
fbx-short-pivots = pivots
fbx-short-offset = offset
fbx-short-mesh = mesh
fbx-does-rotation-offset = This makes up for a rotation pivot that was moved after the node was turned.
fbx-does-rotation-pivot = This puts the rotation pivot back, now that the turn about it is done.
fbx-does-rotation-pivot-undone = This brings the rotation pivot to the origin, so that the turn is about it.
fbx-does-pre-rotation = This fixed turn sets the axes that the node’s own angles are about.
fbx-does-post-rotation = This fixed turn acts before the node’s own angles.
fbx-does-scaling-offset = This makes up for a scaling pivot that was moved after the node was scaled.
fbx-does-scaling-pivot = This puts the scaling pivot back, now that the scaling about it is done.
fbx-does-scaling-pivot-undone = This brings the scaling pivot to the origin, so that the scaling is about it.
fbx-does-pivot-shift = This is all that the pivots and offsets add to the position.
fbx-does-parent-scale-undone = The inherit mode keeps the parent’s scale from stretching the node’s axes.
fbx-does-inherited-scale = The inherit mode applies the scale from above along the node’s own axes.
fbx-does-geometric-translation = This moves the mesh, and not the children.
fbx-does-geometric-rotation = This turns the mesh, and not the children.
fbx-does-geometric-scaling = This scales the mesh, and not the children.
fbx-step = { $step }. { $purpose }
fbx-fold =
    { $purpose }
    Click to fold the FBX chain into the T·R·S that an engine gets.
fbx-unfold = Click to unfold the node’s FBX chain.
fbx-mesh-by-hand = Mesh, by hand: { $node }
fbx-mesh-by-bevy = Mesh, from Bevy’s matrix
fbx-explain-term = { $symbol }, { $title }: { $what }. { $purpose }
fbx-explain-mesh = mesh = { $product }
fbx-inspector-note = T, R and S of its FBX chain

## Findings

fbx-two-sentences = { $first } { $second }
check-fbx-pivot = Has a pivot
check-fbx-pivot-seen = An engine has no pivots. Its importer changes the position or adds nodes, and code that turns or scales the node may do so about another point.
check-fbx-pivot-fix = Bake the pivot before exporting, with Modify › Bake Pivot in Maya. Or hang the node from an empty one at the pivot, and turn that.
fbx-turns-about = It turns about the pivot { $pivot }, and not about its origin.
fbx-scales-about = It scales about the pivot { $pivot }, and not about its origin.
fbx-position-differs = Its position reads { $typed }, but the chain puts its origin at { $origin }.
check-fbx-geometric = Geometric transform
check-fbx-geometric-seen = Its mesh is not where its axes suggest. An importer that leaves this out shifts the mesh, and one that puts it on the node shifts the children.
check-fbx-geometric-fix = Apply it to the mesh, with Reset XForm in 3ds Max. Saving as .glb does the same.
fbx-geometric-is = Its mesh alone is { $changes }.
fbx-geometric-moved = moved by { $by }
fbx-geometric-turned = turned by { $by } degrees
fbx-geometric-scaled = scaled by { $by }
check-fbx-inherit = Inherit mode
check-fbx-inherit-seen = Bevy, glTF, three.js and Unity always multiply by the parent’s whole matrix. Unless the importer makes up for that, the node has another size or shape there.
check-fbx-inherit-fix = Keep the parent’s scale at 1, or switch off Segment Scale Compensate in Maya and pose it again. Saving as .glb keeps the look.
fbx-ignores-scale = It has the mode Rrs, so the scale { $scale } of { $parent } moves it but does not stretch it.
fbx-scales-by-component = It has the mode RrSs, so the scale { $scale } of { $parent } acts along its own axes and not along the parent’s.
fbx-inherit-shears = No position, rotation and scale under that parent can hold this, so Bevy’s result differs.
check-fbx-unit = The file’s unit
check-fbx-unit-seen = An importer that ignores the unit makes the model huge or tiny. One that keeps it as a scale passes it on to whatever is attached.
check-fbx-unit-fix = Export in metres; in Blender, set Apply Scalings to FBX All. Or save as .glb with the scale applied.
fbx-unit-named = The file counts in { $unit }, so this added root scales it by { $factor } to metres.
fbx-unit-other = One unit of the file is { $factor } m, so this added root scales it by that.
fbx-unit-undone = { $why } Under it, { $node } scales by { $factor } again, so the two cancel.
fbx-in-millimetres = millimetres
fbx-in-centimetres = centimetres
fbx-in-inches = inches
fbx-in-feet = feet
fbx-in-kilometres = kilometres
check-fbx-axes = The file’s axes
check-fbx-axes-seen = An importer that ignores the axes lays the model down or turns it round. One that converts them leaves a turn on the root.
check-fbx-axes-fix = Export with Y up. Or save as .glb with the rotation applied.
fbx-axes-are = The file has { $right } to the right, { $up } up and { $front } to the front. This added root takes those to +X, +Y and +Z.

## Differences

fbx-diff-helpers = The converted file spells out FBX chains with { $count ->
        [one] one helper node
       *[other] { $number } helper nodes
    }, above { $names }. Code that walks the tree or sets these nodes’ transforms will meet them.
fbx-diff-geometric = The converted file has put its geometric transform into the node. The mesh can look the same, but whatever is attached to the node moves.
fbx-diff-inherit = The converted file has lost its inherit mode, so the parent’s scale now stretches it.
fbx-diff-pivots = The converted file has lost its pivots, so it is turned and scaled about its origin.
fbx-diff-fixed-turns = The converted file has lost its pre- and post-rotation.
fbx-diff-chain = The converted file has kept only T, R and S of its FBX chain.
