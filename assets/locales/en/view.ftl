shading-solid = Shaded
shading-wireframe = Wireframe
shading-x-ray = X-ray
shading-tip = Draw surfaces shaded, as wires, or see-through
hint-markers-thinned = Every mesh is drawn. Of { $count } bones and origins, a part is marked.

skin-weights = Weights
skin-weights-tip = Colour the skin by how much the selected joint holds it
skin-bind-pose = Bind pose
skin-bind-pose-tip = Put each joint where its inverse bind matrix says that it was bound. Switch it off for the rest pose.
skin-vertex = Vertex
skin-vertex-tip = Click a vertex of the skin to see how its joints place it
bind-pose-hides-edit = This edit changes the rest pose. Switch “Bind pose” off to see it.

hint-weights = *Click* a bone or the skin to see what that joint holds.
weights-of = Weights of { $joint }
weights-invitation = No joint is selected
weights-faulty = { $count ->
    [one] 1 vertex is faulty
   *[other] { $vertices } vertices are faulty
}

hint-vertex = *Click* a vertex of the skin to see how its joints place it.
vertex-invitation = Click a vertex in the view. Each of its joints then has a line here.
vertex-title = Vertex { $index } of { $node }
vertex-title-in-primitive = Vertex { $index } of { $node }, primitive { $primitive }
vertex-close = Close
vertex-next-fault = Next faulty vertex ({ $vertices })
vertex-joint = Joint
vertex-unknown-joint = No joint { $place }
vertex-sum = Weighted sum, v′
vertex-joint-world = J: world matrix of { $joint }
vertex-inverse-bind = B⁻¹: its inverse bind matrix
vertex-in-mesh = The vertex as the mesh stores it, with its morph targets added
vertex-sound = The weights add up to 1. With Bevy’s joint matrices, v′ is { $point }.
vertex-wrong-sum = The weights add up to { $sum }, not 1. The view divides by that and draws it at { $point }. An engine that does not will put it at the sum.
vertex-not-a-number = A weight is not a finite number.
vertex-negative = A weight is negative.
vertex-for-unknown-joint = A weight is for a joint that the skin does not have.
vertex-all-zero = Every weight is zero.
vertex-drawn-by-the-rest = { $fault } The view leaves it out, scales the others to add up to 1, and draws the vertex at { $point }.
vertex-drawn-by-the-first = { $fault } No weight can be used, so the view gives the vertex to the first joint that it names, at { $point }.

cannot-present = no window can open, because no graphics adapter can show its pictures on this display. These were tried: { $adapters }. “--screenshot” needs no display.
screenshot-no-driver = no picture can be drawn, because no graphics driver was found. On Linux, mesa-vulkan-drivers or libegl1 with libgl1-mesa-dri works without a GPU.
screenshot-failed = no picture could be drawn, because the driver of { $adapter } reported an error: { $cause }
