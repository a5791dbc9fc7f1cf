## The timeline

timeline-seconds = Time in seconds
timeline-of-seconds = / { $end } s
timeline-unit = s
timeline-frame = frame { $frame }
timeline-clock-tip = Frame { $frame } of { $last }, at { $rate } frames a second. The clip lasts { $end } s.
timeline-previous-key = Previous key ( [ )
timeline-next-key = Next key ( ] )
timeline-previous-frame = Previous frame ( , )
timeline-next-frame = Next frame ( . )
timeline-speed = Speed
timeline-curves = Show the selected node’s curves. Scroll over them to zoom.
timeline-rotation = Rotation
timeline-weights = Morph weights
timeline-range = varies by { $amount }
timeline-still = does not change
timeline-no-keys = This clip has no keys for { $node }. Select a node that it moves.
timeline-no-selection = Select a node to see its keys and curves.
key-step-clip = Step through the clip by frame, or by key
clip-overrides-fields = { $note } The fields show the clip’s values. Choose “No clip” to edit them.

## Another file’s clips

dialog-clips-title = Play another file’s clips
loan-choose = From another file…
loan-choose-tip = Play another model’s clips on this one. Bones are matched by their names.
loan-heading = Clips from { $file }
loan-started = Playing the clips of { $file }. Animated bones that match by name: { $matched } of { $count }.
loan-no-rig = The model that was to play the clips is no longer in the scene.
loan-no-clips = { $file } has no clip that can be played.
loan-no-match = No node of { $rig } has the name of a bone that { $file } animates: { $names }
loan-all-match = { $count ->
        [one] The one animated bone matches by name.
       *[other] All { $count } animated bones match by name.
    }
loan-only-in-lender = { $count ->
        [one] One animated bone is not in this rig
       *[other] { $count } animated bones are not in this rig
    }
loan-only-in-rig = { $count ->
        [one] One bone of this rig is not in that file
       *[other] { $count } bones of this rig are not in that file
    }
loan-size = That file’s bones are { $ratio } times as long as these.
loan-fit = Fit its positions to this rig
loan-fit-tip = Bones keep their own lengths, and movements are scaled to suit. Switch this off to see what an engine does, which plays the positions as they are.
loan-end = Remove
loan-end-tip = Take this file’s clips off the menu

## Comparing meshes, skins and clips

diff-examined-too = Also compared: { $contents }.
diff-examined-meshes = the bounds of the meshes
diff-examined-skins = the skins’ bind matrices and weights
diff-examined-clips = how each clip moves each node
diff-not-read = Not compared in full, since they could not all be read: { $contents }.
diff-not-surfaces = Not compared: materials, and the shape of a mesh inside its bounds.
diff-mesh-size = Its mesh measures { $first } in the first file, and { $second } in the second.
diff-mesh-centre = The middle of its mesh is { $distance } away in the second file.
diff-binds = { $count ->
        [one] The inverse bind matrix of { $joint } differs, which moves its vertices by up to { $distance }.
       *[other] The inverse bind matrices of { $count } joints differ: { $names }. That of { $joint } moves its vertices furthest, by up to { $distance }.
    }
diff-weights = { $count ->
        [one] One vertex has
       *[other] { $number } vertices have
    } other weights. The largest change is from { $first } to { $second }, for { $joint }.
diff-other-joint = a joint that only one file has
diff-clips-lost = Only the first file has { $count ->
        [one] the clip
       *[other] the clips
    } { $names }.
diff-clips-gained = Only the second file has { $count ->
        [one] the clip
       *[other] the clips
    } { $names }.
diff-clip-renamed = The second file calls the clip “{ $first }” “{ $second }”.
diff-clip-delayed = “{ $clip }” starts at { $first } s in the first file and at { $second } s in the second, which is allowed for here.
diff-clip-only-delayed = “{ $clip }” moves the nodes alike, but it starts at { $first } s in the first file and at { $second } s in the second.
diff-clip-length = “{ $clip }” ends at { $first } s in the first file and at { $second } s in the second.
diff-clip-moves = In “{ $clip }”, { $node } differs most at { $seconds } s, where { $change }.
diff-clip-position = it is { $distance } away
diff-clip-rotation = it is turned by { $degrees }°
diff-clip-scale = its scale differs by { $percent }%
diff-clip-weights = a morph weight differs by { $amount }
diff-clip-others = { $count ->
        [one] { $names } differs too.
       *[other] { $count } more nodes differ: { $names }.
    }
