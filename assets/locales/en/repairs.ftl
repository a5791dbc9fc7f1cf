check-examined-skins = { $count ->
        [one] Checked the bind matrices and weights of its skin.
       *[other] Checked the bind matrices and weights of { $count } skins.
    }
check-examined-clips = { $count ->
        [one] Checked its clip for spikes, seams and root motion.
       *[other] Checked { $count } clips for spikes, seams and root motion.
    }
check-times = { $number } times
check-more = And { $number } more, which --all lists.
check-unit-product = Its scale of { $factor } and those above it come to { $total }, a factor between two units of length.
check-unit-nested = Its scale of { $factor } comes on top of that of { $node }, so everything under it is scaled by { $total }.

check-bind-pose = Wrong bind matrix
check-bind-pose-seen = The skin is torn or explodes, although the bones are in the right place.
check-bind-pose-fix = Each joint’s inverse bind matrix must be the inverse of its world matrix in the pose that the mesh was bound in.
bind-inverted = Its matrix is inverted: the file holds the bind matrix itself. Inverted again, it fits the bones around it.
bind-all-inverted = All { $count } matrices of the skin are inverted: the file holds the bind matrices themselves.
bind-transposed = Its matrix is transposed: the translation is in the last row, which must be 0 0 0 1.
bind-all-transposed = All { $count } matrices of the skin are transposed: they were written by rows, and glTF lists columns.
bind-axes-transposed = The 3×3 part of its matrix is transposed. Transposed again, it fits the bones around it.
bind-last-row = The last row of its matrix is not 0 0 0 1.
bind-not-numbers = Its matrix holds NaN or infinity.
bind-flat = Its matrix has no inverse, so it flattens the vertices that follow it.
bind-one-off = { $count } matrices of the skin are listed one joint off: { $holder } has that of { $owner }, and so on down the list.
bind-swapped = Its matrix and that of { $other } are swapped.
bind-displaced = Its matrix is displaced: it binds the joint { $percent }% of the mesh’s size away from where its bones put it.
bind-foreign = Its matrix does not belong to this joint: it is turned, and { $percent }% of the mesh’s size away from where its bones put it.
repair-invert = Invert the matrix
repair-invert-all = Invert them all
repair-transpose = Transpose the matrix
repair-transpose-all = Transpose them all
repair-last-row = Set the last row to 0 0 0 1
repair-shift-binds = Give each joint its own matrix
repair-swap-binds = Swap them back
repair-move-bind = Move it back to the joint
repair-rebuild-bind = Work it out from the rest pose

check-skin-weights = Bad skin weights
check-skin-weights-seen = Vertices vanish or are pulled towards the origin. Some viewers hide that, and Bevy does not.
check-skin-weights-fix = Make each vertex’s weights add up to 1. A vertex with no usable weight takes those of its nearest neighbour.
weights-nan = { $count ->
        [one] One vertex has a weight that is NaN or infinite.
       *[other] { $number } vertices have a weight that is NaN or infinite.
    }
weights-negative = { $count ->
        [one] One vertex has a negative weight.
       *[other] { $number } vertices have a negative weight.
    }
weights-no-joint = { $count ->
        [one] One vertex follows a joint that the skin does not have.
       *[other] { $number } vertices follow a joint that the skin does not have.
    }
weights-none = { $count ->
        [one] One vertex has no weight at all.
       *[other] { $number } vertices have no weight at all.
    }
weights-sum = { $count ->
        [one] The weights of one vertex add up to { $sum }, not 1.
       *[other] The weights of { $number } vertices do not add up to 1. The worst sum is { $sum }.
    }
repair-weights = Repair the weights

check-key-spike = Key spikes
check-key-spike-seen = The clip pops for one frame.
check-key-spike-fix = Put that key on the way between its neighbours.
key-spikes = In “{ $clip }”, the key at { $seconds } s { $jump } and straight back, while the keys around it are close together.
key-turns = turns by { $degrees }°
key-moves = moves by { $percent }% of the model’s size
key-scales = scales by { $factor } times
repair-spike = Smooth the key
check-loop-seam = Seam in a loop
check-loop-seam-seen = It jumps each time that the clip starts again.
check-loop-seam-fix = If the clip is meant to loop, make the last key equal the first.
loop-has-seam = Nearly everything in “{ $clip }” ends where it began, but this node { $jump } from its last key to its first.
repair-seam = Close the loop
check-root-motion = Root motion
check-root-motion-seen = The character walks away from its entity and its collider, and snaps back when the clip starts again.
check-root-motion-fix = If your code moves the character, keep the clip in place and move it at that speed. If the engine reads root motion, leave it.
loop-travels = “{ $clip }” is a cycle, and carries the skeleton { $metres } m each time, at { $speed } m/s.
repair-in-place = Keep it in place
repair-all = { $count ->
        [2] Make both repairs
       *[other] Make all { $number } repairs
    }
repair-all-tip = Carries out every finding’s repair as one undo step. Root motion is left, since it is often meant.
error-unknown-repair = “{ $name }” is not a repair. Use bind-pose or skin-weights, or key-spike, loop-seam or root-motion with a clip’s name.

save-model = Save a fixed model…
save-as-scene = Save as a scene file…
save-model-tip = Writes a copy of the model with your edits and repairs in it
save-model-applied = Apply scale and rotation, and save…
save-model-applied-tip = Writes a copy that looks the same, with the roots’ rotation and every even scale moved into its meshes, bind matrices and clips
dialog-model-title = Save a copy of the model
dialog-glb-files = Binary glTF
dialog-gltf-files = Text glTF
dialog-endings = The name may end in { $extensions }.
write-done = Wrote { $file }.
write-proof = { $clips ->
        [0] Read back, its nodes and { $vertices } vertices are where they should be.
        [one] Read back, its nodes and { $vertices } vertices are where they should be, at rest and in its clip.
       *[other] Read back, its nodes and { $vertices } vertices are where they should be, at rest and in { $clips } clips.
    }
write-format = A model is saved as .glb or .gltf.
write-no-model = This scene is not made from a model, so there is none to copy. Save it as a scene file (.toml).
write-two-models = The scene holds both { $first } and { $second }, and a copy can hold only one model. Delete one of them, or save a scene file (.toml).
write-built-in = { $node } is a rectangle or wears a built-in shape, which a model cannot hold.
write-lost-node = The model no longer has the node { $node }.
write-under-scene = The open scene file is made from this model, and would no longer fit it. Choose another name.
write-file-changed = The model’s file has changed since it was read.
write-sheared = { $node } is sheared, and a glTF node can only hold a position, a rotation and a scale.
write-other-scene = { $node } is also a root of another of the file’s scenes, which cannot follow this change to the tree.
write-joint-deleted = The joint { $joint } has been deleted, and the skin of { $node } still needs it.
write-deleted-with-extension = Deleting { $node } renumbers the nodes, and the extension { $extension } refers to them by number.
write-clip-unread = A clip’s repair cannot be written while another of the model’s clips is unreadable.
write-images-outside = These images could not be read, and are still expected beside the copy: { $names }.
write-at-rest = at rest
write-in-clip = at { $seconds } s in “{ $clip }”
write-differs = In the copy, { $node } would be { $metres } m from where it is here, { $when }.
write-other-mesh = In the copy, { $node } would have other vertices than it has here.
apply-extension = Scale and rotation cannot be applied, because the extension { $extension } holds values in the nodes’ own spaces.
apply-broken-binds = Scale and rotation cannot be carried through the skin of { $node } until its bind matrices are repaired.
apply-too-many-copies = Scale and rotation cannot be applied, because the mesh of { $node } is shared by nodes with more than { $most } different scales and rotations.
apply-thickness = Scale cannot be applied, because meshes of different scales share the thickness of material { $material }.
apply-still-turned = These roots keep their rotation, because their scale is uneven: { $names }.
apply-unknown-extensions = These extensions were copied as they are, so any lengths or directions in them were not converted: { $names }.

usage-all = List every finding, not only the first few of each kind
usage-fix = Write a copy of a model: repaired, moved, or with its scale and rotation applied
usage-fix-file = A model, or a scene file that is made from one
usage-fix-output = The .glb or .gltf file to write
usage-fix-transform = Multiply the whole scene on the left, as in "scale 0.01 euler 90 0 0"
usage-fix-apply = Move the roots’ rotation and every even scale into the meshes, bind matrices, positions and clips
usage-fix-repair = Carry out each finding’s repair, and list what was done
usage-fix-in-place = Take the root motion out of cycles
usage-fix-force = Allow replacing a file
fix-exists = This file exists. Add --force to replace it.
fix-refused = Nothing was written from { $file }. { $error }
fix-repaired = Repaired:
fix-remaining = Not repaired:
fix-root-motion-kept = Root motion is often meant. Add --in-place to take it out.

example-broken-robot = Robot with a broken rig
example-broken-robot-hint = Its skin is torn and its clips pop. Open Debug, and repair one finding after another.
diff-only-applied = Every node and mesh is in the same place in the world. One file has scale or rotation applied, which the other keeps on its nodes.
tool-findings-hint-robot = *Repair* each finding, stand it up under *Size*, then *Save*.
saved-without-loans = Clips from another file are not saved with it.
