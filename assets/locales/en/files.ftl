## Reading files

place-line = line { $line }, column { $column }
error-not-found = there is no such file or folder
error-is-folder = this is a folder, not a file
error-not-permitted = permission is denied, or the file or its folder is read-only
error-another-machine = its path names another machine, and nothing is fetched from a network. Copy it to this one, or give its share a drive letter.
error-disk-full = the disk is full
error-too-large = the file is larger than { $megabytes } MB, the limit for its kind
error-empty = the file is empty
error-encoding = this is not UTF-8 text. Save the file as UTF-8.
error-unknown-format = the name does not end in .toml, .gltf, .glb, .fbx, .unity, .prefab or .json, the kinds that can be opened
error-lfs-pointer = this is a Git LFS pointer, not the file itself. Run “git lfs pull” to fetch it.
error-merge-conflict = the file has an unresolved merge conflict
error-only-one-scene = this kind of file holds only scene 0
error-too-many-nodes = a scene can have at most { $most } nodes
error-too-deep = a tree can be at most { $most } levels deep
error-cycle = the parents of these nodes form a loop: { $nodes }
error-zero-quaternion = the quaternion is all zeros, which is no rotation. For no turn, set w to 1.
error-zero-axis = the axis is all zeros, so it has no direction
error-not-affine = the 4th, 8th, 12th and 16th numbers of “matrix” must be 0, 0, 0 and 1. List the X, Y and Z axes, then the translation; a matrix copied row by row needs transposing.
error-out-of-range = a number is beyond ±3.4e38, the most that an f32 holds
lesson-reload-failed = The lesson’s file has changed and cannot be read, so the last good lesson stays up. { $error }

## Scene files

error-toml = this is not valid TOML: { $cause }
error-look-alike = “{ $character }” (U+{ $code }) only looks like the plain space, quote, digit or sign that TOML needs here. Type it again.
error-version = this is a version { $version } file, and this release reads version { $known }
error-no-version = the file must start with “version = { $known }”
error-unknown-key = unknown key “{ $key }”. The keys here are { $known }.
error-missing-key = “{ $key }” is missing
error-unknown-name = “{ $name }” is no known { $key }. Choose from { $known }.
error-expected-text = “{ $key }” must be text in quotes
error-expected-number = “{ $key }” takes numbers only, without quotes
error-number-range = “{ $key }” needs finite numbers within ±3.4e38
error-toml-too-long = a lesson, or one node of a scene, can have at most { $megabytes } MB and { $tokens } words and signs. Is a bracket left open?
error-long-integer = “{ $key }” has a whole number that is too long for TOML. Write it with an exponent, like 1e20.
error-expected-list = “{ $key }” must be a list of { $count } numbers in square brackets
error-list-length = “{ $key }” needs { $count } numbers and has { $actual }
error-expected-like = “{ $key }” must be written like { $example }
error-quaternion-part = the quaternion has no “{ $key }”
error-both = “{ $first }” and “{ $second }” cannot be used together. Keep one of them.
error-duplicate-id = two nodes have the id “{ $id }”. An id defaults to the name, so give one of them an “id” of its own.
error-parent-unknown = no node has the id “{ $parent }”, which is given as a parent
error-parent-near = no node has the id “{ $parent }”, which is given as a parent. Did you mean “{ $id }”?
error-rect-position = a rectangle’s anchors place it sideways and up, so only its depth can be given here. Move it with “anchored_position” in “rect”.

## Unity

error-unity-binary = this file is saved as binary, and only text can be opened. In Unity, set Edit › Project Settings › Editor › Asset Serialization › Mode to “Force Text”, then save it again.
error-not-unity = this is not a Unity scene or prefab: no line starts with “--- !u!”
error-unity-header = this line should read like “--- !u!4 &12345”
error-unity-cut = the file ends in the middle of an object; it may be only partly written
error-unity-number = a number in “{ $key }” is missing or cannot be read
error-unity-duplicate = two objects have the fileID { $id }, as after a bad merge
error-unity-loop = { $count ->
        [one] the prefab { $files } includes itself
       *[other] these prefabs include each other: { $files }
    }
error-unity-too-deep = prefabs can be nested at most { $most } deep
error-unity-too-many = with its prefabs, the file would have more than { $most } objects, which is the limit
unity-missing-prefab = Missing prefab
unity-unseen-part = Unseen part

## Poses that are not certain

incomplete = incomplete
incomplete-because = Incomplete. { $reason }
incomplete-summary = { $count ->
        [one] One pose is
       *[other] { $count } poses are
    } incomplete, because of these nodes:
incomplete-inherited = It is under “{ $node }”: { $reason }
incomplete-missing = Its prefab or model (guid { $guid }) was not found in the project, so only its overrides are known.
incomplete-model = It comes from the model { $file }, which is not read, so only its overrides are known.
incomplete-unreadable = Only its overrides are known, because { $file } could not be read: { $cause }
incomplete-part = It is a part that could not be found in its prefab or model.
incomplete-parent = Its parent (fileID { $id }) is not in the file.
incomplete-child = Its child (fileID { $id }) is not in the file, which may be cut short.
incomplete-absent = The file gives no { $key }, so the default is shown.
incomplete-number = Its { $key } is not a usable value, so the default is shown.
incomplete-layout-group = A layout group on its parent places it when Unity runs. The saved values are shown.
incomplete-fitter = A size or aspect fitter resizes it when Unity runs. The saved values are shown.
incomplete-control = A slider, scrollbar or scroll view moves it when Unity runs. The saved values are shown.
incomplete-camera = A camera places this canvas in the world. It is shown as an overlay, which has the same layout.
incomplete-moved-canvas = Unity cancels the pose of this canvas’s parents, which is not done here. The layout is the same.
incomplete-physical-size = This canvas is scaled by the display’s pixel density. It is shown at scale 1.
incomplete-stretched-root = It stretches over a parent that is not in the prefab. The screen stands in for that parent.

## glTF

error-json = this cannot be read as glTF: { $cause }
error-json-cut = the file ends in the middle of its JSON; it may be only partly written
error-json-not-finite = a number is NaN or Infinity, which glTF does not allow. Mend the value in the program that exported it.
error-gltf-version = this is glTF { $version }, and only glTF 2 can be opened
error-glb-cut = the file is cut short or damaged: its header claims { $claimed } bytes and it has { $actual }
error-glb-damaged = the binary container is damaged: { $cause }
error-gltf-no-such-node = it refers to node { $index }, but the file has { $count ->
        [one] only one node
       *[other] { $count } nodes
    }, counted from 0
error-gltf-index = { $value } is not an index, which is a whole number from 0 up
error-gltf-no-such-scene = there is no scene { $index }; the file has { $count }, counted from 0
error-gltf-two-parents = its child { $child } is already a child of node { $other }
error-gltf-cycle = the node is its own ancestor: its children form a loop

## Saving

error-save-format = scenes are saved as .toml files, and never over another kind of file
error-save-too-large = the scene would take more than { $megabytes } MB, and could not be opened again
download-in-folders = Some of its models have the same file name. Beside the saved file, keep them as { $paths }.

## Editing

new-scene = New scene
untitled-scene = Untitled scene
model-found-again = The scene was missing { $file }, and now uses this one.
new-node = Node
new-canvas = Canvas
new-rectangle = Rectangle
unnamed-node = Node { $id }
refusal-own-ancestor = { $node } cannot go under itself or one of its own children.
refusal-flat-parent = { $node } has zero scale, so nothing can keep its world pose under it. Keep the local pose instead.
refusal-because = That value was not applied: { $cause }.
refusal-invalid = That value was not applied: a number is beyond ±3.4e38, the most that an f32 holds.
note-became-matrix = No position, rotation and scale can hold this pose under the new parent, so { $node } is now a matrix with shear.
