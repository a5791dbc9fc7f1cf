label-seen = Effect
label-why = Why
label-fix = Fix
node-with-id = { $node } (id { $id })
content-meshes = meshes
content-skins = skins
content-clips = animation clips

## Findings in a scene

check-clean = No findings
check-examined = { $count ->
        [one] Checked the transform of one node, at rest.
       *[other] Checked the transforms of { $nodes } nodes, at rest.
    }
check-not-examined = Not checked: { $contents }.
check-warnings = { $number } { $count ->
        [one] warning
       *[other] warnings
    }
check-notes = { $number } { $count ->
        [one] note
       *[other] notes
    }
check-shear = Sheared
check-shear-seen = It leans, and changes shape as it turns. Colliders and exporters disagree with the picture.
check-shear-fix = Keep the scale of parents even, and stretch only a child that holds the mesh. Bake a sheared matrix into the mesh.
check-turned-under = It is turned under the uneven scale of { $node }, so its { $first } and { $second } axes meet at { $degrees }°.
check-turned-under-in-unreal = { $cause } Unreal’s own rule stretches it along its own axes instead, so there it has another shape than here.
check-own-matrix = In its own matrix the { $first } and { $second } axes meet at { $degrees }°. No position, rotation and scale can hold that.
check-mirrored = Mirrored
check-mirrored-seen = Left and right are swapped and turns go the other way. Some renderers show it inside out.
check-mirrored-fix = If it is not meant, make the scale positive. If it is, apply the mirror to the mesh and recalculate its normals.
check-negative-scale = Its scale is negative along { $axes }.
check-singular = Flattened
check-singular-seen = It and its children are flat or invisible, and picking, lighting and physics can give NaN.
check-singular-fix = Give every axis a scale other than zero. To hide a node, use its visibility.
check-flat-sprite = Sprite without depth
check-flat-sprite-seen = Nothing in a 2D picture, since all of it lies in one plane. But picking, and going from the world to its local space, can fail.
check-flat-sprite-fix = Give it a depth scale of 1, which looks the same.
check-zero-scale = Its scale is zero along { $axes }, so its matrix has no inverse.
check-axes-in-plane = Its three axes lie in one plane, so its matrix has no inverse.
check-non-unit-quaternion = Quaternion not normalised
check-non-unit-quaternion-seen = It is distorted in engines that use the quaternion as it is, and Bevy can panic in a debug build.
check-non-unit-quaternion-fix = Normalise the quaternion.
check-quaternion-length = Its quaternion has length { $length }, not 1.
check-precision = Too far out for f32
check-precision-seen = It jitters, or snaps onto its parent.
check-precision-fix = Move the scene near the origin, or shift the origin along with the camera.
check-far-out = At { $distance } from the origin an f32 moves in steps of { $step }, and its offset from its parent is only { $offset }.
check-unit-scale = Unit conversion
check-unit-scale-seen = Whatever is attached under it comes out huge or tiny, and moves at the wrong speed.
check-unit-scale-fix = Apply the scale before exporting, or export in the unit that the engine uses.
check-unit-factor = Its scale of { $factor } is a factor between two units of length.
check-skinned-mesh-transform = Skinned mesh has a transform
check-skinned-mesh-transform-seen = Moving this node does not move its mesh, and viewers can disagree about where it is.
check-skinned-mesh-transform-fix = Move the skeleton’s root instead, and leave this node at the identity.
check-skin-ignores = glTF places a skinned mesh by its joints alone, and ignores the transform of the mesh’s own node.
check-incomplete = Pose not certain
check-incomplete-seen = It and its children may be somewhere else in the editor.
check-incomplete-fix = Open the file inside its project, or compare it with the values that the editor shows.
repair-normalise = Normalise it
repair-unflatten = Set the zero scale to 1
repair-clear = Clear its transform

## Why

why-expected = Expected
why-got = Got
why-part-position = position
why-part-rotation = rotation
why-part-scale = scale
why-rotation-and-scale = rotation and scale
why-compared = Compared { $parts }.
why-compared-local = Compared local { $parts }.
why-compared-world = Compared world { $parts }.
why-left-out = Not compared, because a value lacks it: { $parts }.
why-same = They are the same, to the digits given.
why-no-cause = They differ, and no known mistake explains it.
why-unclear = They differ, and no known mistake fits better than chance would. More digits, or a less round value, may show one.
why-causes = { $count ->
        [one] One mistake fits.
       *[other] Each of { $count } mistakes fits.
    }
why-pairs = { $count ->
        [one] Two mistakes together fit.
       *[other] Each of { $count } pairs of mistakes fits.
    }
why-triples = { $count ->
        [one] Three mistakes together fit.
       *[other] Each of { $count } sets of three mistakes fits.
    }
why-partly = No known mistake fits the whole value, but a part of it is explained.
why-only-title = { $title }: { $parts } only
why-only = This fits only the { $parts }, and not the whole value.
why-rule = They differ by the engine’s own rule, and not by a mistake.
why-read-as = { $text } is read as “{ $label }”
why-reading-used = Every reading was tried. In this answer, { $reading }.
why-angle-units = Degrees and radians confused
why-same-if = They are the same only if { $reading }. If that is right, add { $words } to the text.
why-same-if-alike = They are the same only if both are read the same way. Each can be read as { $readings }.
why-otherwise = If instead { $reading }:
rule-unreal = Unreal’s rule for scale
rule-unreal-why = Unreal multiplies rotations and scales separately, so a parent’s stretch lands on the child’s own axes and nothing shears. The expected value multiplies whole matrices.
rule-unreal-fix = Nothing is wrong in Unreal. For the same pose in other tools, keep the scale of every parent even.
why-nothing-shared = The two values have no part in common. Give both a position, a rotation or a scale.
why-one-input = Only one of the two values can come from standard input.
why-unsettled = Whether the values are the same depends on how the text is read. Add the word that settles it.
remainder = It is { $changes }.
remainder-move = moved by ({ $offset })
remainder-turn = turned { $degrees }° about ({ $axis })
remainder-turn-own = turned { $degrees }° about ({ $axis }), which lies along its own { $own } axis
remainder-scale = scaled by ({ $ratio })
remainder-shear = sheared differently
remainder-shear-lost = without the shear, which no position, rotation and scale can hold
remainder-mirror-lost = without the mirror, which no Euler angles or quaternion can hold
remainder-slight = The difference is very slight.
slip-transposed-whole = The whole 4×4 matrix is transposed, so the turn is reversed and the translation is lost in the bottom row.
slip-factors = The factors are multiplied as { $used }, not { $right }.
slip-order = The same three angles are applied in the order { $name }, which is { $product }.
slip-radians-as-degrees = Radians are taken as degrees, so every turn is 57.3 times too small.
slip-negated-angle = The angle about { $axis } is negated.
slip-negated-coordinate = The { $axis } of the position is negated.
slip-components = The quaternion is written as { $written } and read as { $read }.
slip-other-hand = The numbers are for axes of the other hand, with { $axis } reversed.
slip-mirrored = { $axis } is reversed on one side of the matrix only, which leaves a mirror image.
slip-other-mirror = X and Z are both reversed, as when one tool changes hands by mirroring X and the other by mirroring Z.
slip-other-import = The axes are a quarter turn apart about up. Unreal’s importers keep X as X, while other conversions make forward the new X.
slip-other-import-fix = Use one mapping on both sides. “Force Front XAxis” changes it in Unreal’s FBX importer.
slip-swapped-angles = The turns about X, Y and Z use the angles that were meant for { $first }, { $second } and { $third }.
slip-camera-view = Y and Z are reversed after it, as between the view matrices of OpenGL, which looks along −Z, and OpenCV, which looks along +Z.
axes-up = { $axis } up
axes-x-forward = Z up with X forward (as in ROS and Unreal)
axes-y-down = Y down with Z forward (as in OpenCV)
slip-up-axis = The numbers are converted from { $from } to { $to }.
slip-up-turn = There is an extra quarter turn about X, as an importer adds to go from { $from } up to { $to } up.
slip-units-whole = Position and scale are both { $factor } times what they should be.
slip-units-position = Distances are { $factor } times what they should be.
slip-units-axes = The scale is { $factor } times what it should be.
slip-half-turn-world = There is a half turn about the world’s up axis, as when one side calls +Z forward and the other −Z.
slip-without-parent = The transform of its parent, { $node }, is left out. The levels above that are applied.
slip-without-ancestor = The transform of { $node }, above its parent, is left out. Every other level is applied.
slip-only-parent = The local matrix of its parent, { $node }, is used as that parent’s world matrix, so every level above is left out.
slip-throughout = { $why } That happens at every level of the tree.

## Diff

diff-count = { $count ->
        [0] No differences
        [one] One difference
       *[other] { $count } differences
    }
diff-examined = { $count ->
        [one] Compared the name, parent and transform at rest of one node.
       *[other] Compared the names, parents and transforms at rest of { $nodes } nodes.
    }
diff-not-examined = Not compared: { $contents }, which only one of the files describes.
diff-kind-whole-scene = Whole scene
diff-kind-wrapper = Extra root
diff-kind-pose = Other pose
diff-kind-renamed = Renamed
diff-kind-moved = Other parent
diff-kind-added = Added
diff-kind-removed = Removed
diff-kind-mesh = Other mesh
diff-kind-skin = Other skin
diff-kind-clip = Other clip
diff-every-node = Every node has the same change. Any other differences are those left without it.
diff-every-root = Every root has the same change. { $change }
diff-wrapper-first = Only the first file has this root around everything.
diff-wrapper-second = Only the second file has this root around everything.
diff-renamed = The second file calls it { $name }.
diff-prefix-gained = In the second file, { $count } names gain the prefix “{ $prefix }”.
diff-prefix-lost = In the second file, { $count } names lose the prefix “{ $prefix }”.
diff-prefix-changed = In the second file, { $count } names start with “{ $second }” in place of “{ $first }”.
diff-moved = Its parent changes from { $from } to { $to }.
diff-pose-in-world = Its pose in the world changes too. { $change }
diff-top = none
diff-removed = { $below ->
        [0] Only the first file has it.
        [one] Only the first file has it, with one node under it.
       *[other] Only the first file has it, with { $below } nodes under it.
    }
diff-added = { $below ->
        [0] Only the second file has it.
        [one] Only the second file has it, with one node under it.
       *[other] Only the second file has it, with { $below } nodes under it.
    }
diff-only-mesh-lost = { $count ->
        [one] Only the first file gives { $names } a mesh.
       *[other] Only the first file gives these { $number } nodes a mesh: { $names }.
    }
diff-only-mesh-gained = { $count ->
        [one] Only the second file gives { $names } a mesh.
       *[other] Only the second file gives these { $number } nodes a mesh: { $names }.
    }
diff-only-skin-lost = { $count ->
        [one] Only the first file gives { $names } a skin.
       *[other] Only the first file gives these { $number } nodes a skin: { $names }.
    }
diff-only-skin-gained = { $count ->
        [one] Only the second file gives { $names } a skin.
       *[other] Only the second file gives these { $number } nodes a skin: { $names }.
    }
diff-clips = The number of animation clips is { $first } in the first file and { $second } in the second.
