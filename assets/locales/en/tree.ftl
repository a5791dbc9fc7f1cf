## The view's sides and lens

side-front = Front ({ $axis })
side-back = Back ({ $axis })
side-right = Right ({ $axis })
side-left = Left ({ $axis })
side-top = Top ({ $axis })
side-bottom = Bottom ({ $axis })
lens-perspective = Perspective
lens-orthographic = Orthographic
lens-tip = Switch between perspective and orthographic. Click an axis below to look along it.
key-sides = Look from the front, the right or the top; again for the opposite
key-lens = Perspective or orthographic

## Panels

dock-fold-left = Fold the left panel
dock-fold-right = Fold the right panel
dock-fold-bottom = Fold the bottom panel
dock-unfold-left = Unfold the left panel
dock-unfold-right = Unfold the right panel
dock-unfold-bottom = Unfold the bottom panel
model-notes = Missing from the picture ({ $count })
break-button = Break
watch-follow = Follow
watch-pinned = Pinned
watch-selection = The selection
watch-tip = The last node under the selection
watch-pin = Pin { $node }, whatever is selected

## The tree's rows

tree-hide = Hide the branch
tree-show = Show the branch
tree-show-all = Show every branch
tree-fold-all = Fold all
tree-unfold-all = Unfold all
tree-inactive = This node is inactive, so Unity draws neither it nor anything under it.
tree-under-inactive = An ancestor is inactive, so Unity does not draw this node.
key-hide = Hide the selection, show everything
node-kind-empty = Empty node
node-kind-mesh = Mesh
node-kind-skin = Skinned mesh
node-kind-bone = Joint
node-kind-camera = Camera
node-kind-light = Light
node-kind-rectangle = Rectangle
node-kind-file = Added model
model-camera = Camera
model-point-light = Point light
model-spot-light = Spot light
model-directional-light = Directional light

## Flying the open model

flight-craft-heading = What flies
flight-craft-open = The open scene: { $file }
flight-craft-browse = Open a model to fly…
flight-craft-nose = Nose
flight-craft-up = Top
flight-craft-nothing = The open scene shows no mesh that could fly, so the aircraft stands in for it.
flight-fit-node = Fit to the craft
flight-craft-matrix = Craft: world, by hand
