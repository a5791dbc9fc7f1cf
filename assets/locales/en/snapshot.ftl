## Another program in Bevy's place

reporter-snapshot = Snapshot
reporter-game = Game
reporter-program = Your program
reporter-the-snapshot = the snapshot
reporter-the-engine = { $name }
reporter-the-game = the game
reporter-the-program = your program
reported-matrix = { $side }: world matrix
reported-matrix-edited = { $side }, with your edits
reported-inverse = { $side }: inverse
reported-legend = Solid: { $side }
reported-agrees = matches { $side }
reported-differs = differs from { $side }
reported-match = { $count ->
        [0] No nodes to compare
        [one] The one node matches { $side }
        [2] Both nodes match { $side }
       *[other] All { $nodes } nodes match { $side }
    }
reported-match-edited = Matches { $side } · { $count ->
        [one] one node follows your edits
       *[other] { $nodes } nodes follow your edits
    }
reported-match-tip = Every world matrix from { $side } is its parent’s times the local one, to within rounding. A node that you moved here is worked out from your edit, which { $side } has not seen. Click to list the nodes.
reported-first = { $node } is first to differ from { $side }
reported-overflow = { $node } is too large for f32
reported-no-answer = Its matrix gives no finite answer here.
reported-break-invitation = Pick a classic mistake. If the outline lands on the solid, the other program makes it too.
hidden-same-mistake = With this mistake the outline lands on every node, so the other program makes it too.

## Where its world matrices are not parent · local

label-cause = Cause
check-examined-worlds = Each world matrix from { $side } was held against parent · local.
check-world-differs = World matrix is not parent · local
check-world-differs-seen = It is drawn somewhere other than its transform and its parents say.
check-world-differs-fix = Look for code that writes this node’s world matrix, or for a constraint, a billboard or a setting that makes it ignore its parent.
departure-position = In { $side } its position is { $distance } away from parent · local.
departure-axes = In { $side } its position is right, but its axes are not parent · local.
departure-both = In { $side } its position is { $distance } away from parent · local, and its axes differ too.
departure-further = { $gap } { $count ->
        [one] One node under it has a gap of its own.
       *[other] { $number } nodes under it have gaps of their own.
    }
departure-no-cause = No classic mistake gives these numbers.
departure-other-causes = { $why } The numbers also fit: { $others }.
departure-not-searched = A cause is looked for at the first { $most } such nodes only.
not-finite = World matrix is not a number
not-finite-local = Local matrix is not a number
not-finite-why = In { $side } its world matrix holds NaN or infinity, and this is the first node of its branch that does.
not-finite-fix = Look for a division by zero, a zero vector that was normalised, or a look-at along the up axis.
stale = Stale world matrix
stale-never-computed = Its world matrix is still the identity, as if it had never been computed.
stale-still-at-parent = Its world matrix is its parent’s, as if it was computed before the node got its transform.
stale-parent-moved = It and { $sibling } both fit one other matrix for their parent, as if they were computed before the parent last moved.
stale-moved = It fits a local position of ({ $position }) with all else the same, as if it was computed before the node last moved.
stale-turned = It fits a local rotation { $degrees }° away with all else the same, as if it was computed before the node last turned.
stale-resized = It fits a local scale of ({ $scale }) with all else the same, as if it was computed before the scale last changed.
stale-fix = { $engine ->
        [threejs] Call updateMatrixWorld() after the change. If matrixAutoUpdate is off, call updateMatrix() first.
        [babylonjs] Call computeWorldMatrix(true) after the change, and unfreezeWorldMatrix() if it was frozen.
        [blender] Call bpy.context.view_layer.update() after the change.
       *[other] Update the world matrices after the last change to the transform.
    } If they are up to date, look for a constraint or other code that sets the world matrix.
why-got-is-reported = While the box is empty, this is the node’s world matrix in { $side }.
why-see-findings = Findings also looks for stale matrices and NaN, and names the node where the difference starts.
why-needs-got = give the value that came out with --got. Only a snapshot or a game has one of its own, for the node’s world matrix.
why-reported-not-finite = the node’s world matrix in { $side } holds NaN or infinity. “check” names the node where that starts.

## Reading and saving a snapshot

snapshot-no-nodes = this is not a snapshot, which is a JSON object with a list of “nodes”
snapshot-not-json = this is not valid JSON
snapshot-cut-short = the text ends too soon. A console may have cut it short, so use its Copy button or write a file.
snapshot-convention = { $name } is not a convention. Use one of { $known }.
snapshot-place = node { $number }
snapshot-place-named = node { $number } ({ $name })
snapshot-not-a-node = it must be an object that has each of “id”, “name”, “parent”, “local” and “world” at most once
snapshot-not-a-word = “{ $key }” must be text or a number
snapshot-missing = it has no “{ $key }”. Each of a snapshot’s nodes needs a “local” and a “world” matrix.
snapshot-sixteen = “{ $key }” must be one flat list of 16 numbers
snapshot-by-rows = “{ $key }” is listed the other way round. The position must be the 13th to 15th number.
snapshot-bottom-row = “{ $key }” is not a transform: its 4th, 8th, 12th and 16th numbers must be 0, 0, 0 and 1
snapshot-twins = another node has the id “{ $id }” too
snapshot-orphan = its parent “{ $id }” is not the id of any node
snapshot-local-not-finite = Its local matrix holds NaN or infinity, so it is shown with no transform.
snapshot-pasted = Pasted snapshot
snapshot-could-not-paste = Could not open the pasted snapshot: { $error }
snapshot-holds-no-models = a snapshot cannot hold models. Save the scene as a .toml file.
snapshot-saved-as-scene = Saved { $file }, without the world matrices from { $side }. A .json file keeps them.
dialog-snapshots = Snapshots

## The code that writes one

snapshot-menu = A snapshot from an engine…
snapshot-heading = A snapshot from an engine
snapshot-purpose = Run this code in your engine. Its world matrices then stand beside the hand-written pipeline, in Bevy’s place.
snapshot-copy-code = Copy the code
snapshot-code-copied = ✓ Copied
snapshot-or-paste = { $keys } pastes the result, here or in any workspace.
snapshot-open-file = Open its file…
snippet-for-three = Run it just after renderer.render(scene, camera), and copy what the console prints.
snippet-for-babylon = Run it just after scene.render(), and copy what the console prints.
snippet-for-unity = Add it to any object as Snapshot.cs, and choose “Write snapshot” in its menu. The file is in the project’s folder.
snippet-for-godot = Add it to any script in Godot 4, and call write_snapshot(). The file is in the project’s folder.
snippet-for-blender = Run it in the Text Editor. It writes snapshot.json beside the saved .blend file.
