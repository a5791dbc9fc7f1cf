## --help

usage-verify = Run your own pipeline or flight code on staged scenes, and name its first mistake
usage-verify-program = The program and its arguments, after --. It reads one JSON object and prints one
usage-verify-from = The convention that the program works in [default: bevy]
usage-verify-flight = Check a flight: a list of keys in, and right, up and look out
usage-verify-open = Open the scene that fails in the window, with the program's result beside the right one
usage-verify-timeout = How long one run of the program may take
usage-verify-starter = Print a program with the maths left to fill in: python, cpp or rust
verify-bad-timeout = give a number of seconds above 0 and up to { $most }

## The report

verify-passed = pass
verify-failed = FAIL
verify-pipeline-passes = The program is right in all { $scenes } scenes. Compared the world matrices of { $nodes } nodes, to four decimals.
verify-flight-passes = The program is right in all { $flights } flights. Compared right, up and look at the end of each.
verify-wrong-node = The world matrix of “{ $id }” is wrong.
verify-wrong-vectors = The three vectors are wrong.
verify-identity = It is the identity, which is what a starter prints until its maths is filled in.
verify-unturned = They have not turned at all. A starter does that until its maths is filled in, and so does re-orthonormalising after only one vector of a pair was turned.
verify-no-cause = No known mistake explains it.
verify-near-miss = It is close, so it may only be rounded. Print six decimals, and use the language’s own π.
verify-rule = What this stage asks
verify-errors = Its standard error ends with
verify-input = Its input was
verify-offer-window = Add --open before the -- to see this in the window, beside the right result.
verify-headline = { $title }. The solid is your program’s result, and the outline is the right one.
verify-wrong-answer = Wrong answer
verify-wrong-answer-fix = Print your own factors for this node, and compare them with the cards in Hierarchy.
verify-nothing-to-open = The window stays closed, since there is no result to show.

## A program that gives no answer

verify-not-found = There is no program “{ $program }”. Give its path, or the command that runs it, as in: verify -- python3 pipeline.py
verify-cannot-run-file = The file “{ $program }” cannot be started: { $cause }. A script needs its interpreter before it, as in “python3 pipeline.py”, and a compiled program in this folder is started as “./pipeline”.
verify-cannot-start = “{ $program }” cannot be started: { $cause }
verify-crashed = The program crashed or ended with an error ({ $status }).
verify-hung = The program had not ended after { $seconds } s, and was stopped. It should read one input, print its answer and end. If it is only slow, raise --timeout.
verify-endless = The program printed more than 1 MB, and was stopped. Look for a loop that never ends.
verify-left-child = The program ended, but left behind a process that keeps its output open. It should wait for whatever it starts.
verify-printed-nothing = The program printed nothing. It should print { $shape }
verify-printed-other = The program’s output is not one JSON object. Line { $line } has:
    {"  "}{ $excerpt }
    It should print only { $shape }
    Print anything else to standard error.
verify-other-shape = The program’s JSON has another shape:
    {"  "}{ $excerpt }
    It should print { $shape }
verify-printed-nan = The program printed NaN, infinity or a number that has overflowed:
    {"  "}{ $excerpt }
    Look for a division by zero, a vector of length zero that is normalised, or a variable that is never set.
verify-not-numbers = { $name } should be one flat list of { $count } numbers, but it is:
    {"  "}{ $excerpt }
verify-world-of = The "world" of “{ $id }”
verify-node-count = { $count ->
        [0] The answer has no node with the id “{ $id }”.
       *[other] The answer has { $count } nodes with the id “{ $id }”.
    } It should have each node of the input once.
verify-bottom-row = The world matrix of “{ $id }” has { $numbers } at the indices 3, 7, 11 and 15, where every transform has 0, 0, 0, 1.
verify-by-rows = The matrix is right, but its 16 numbers are listed with rows and columns exchanged.
verify-by-rows-fix = List the X axis, the Y axis, the Z axis and then the translation, which belongs at the indices 12 to 14.

## Staged scenes

verify-stage-translation = One translation
verify-stage-translation-rule = A root’s position is its translation, at the indices 12 to 14 of its 16 numbers.
verify-stage-scale = An uneven scale
verify-stage-scale-rule = Each of the three factors stretches its own axis.
verify-stage-turns = One turn about each axis
verify-stage-turns-rule = Angles are in degrees. A positive turn about X takes Y towards Z, about Y takes Z towards X, and about Z takes X towards Y. Unreal’s turns about X and Y go the other way.
verify-stage-euler = Three Euler angles
verify-stage-euler-rule = The angles are listed as x, y, z, and the three turns are multiplied in the node’s order.
verify-stage-trs = Scale, rotation and translation together
verify-stage-trs-rule = A node is scaled first, then turned, then moved.
verify-stage-parent = A parent and a child
verify-stage-parent-rule = A child’s own matrix acts first, and its parent’s world matrix after it.
verify-stage-chain = A chain of four
verify-stage-chain-rule = A child takes its parent’s world matrix, which holds every level above, with their scales.
verify-stage-branches = Siblings and a second root
verify-stage-branches-rule = A node’s parent is the one that it names, which need not be the node before it. Each root starts afresh.
verify-stage-shear = A turned child under an uneven scale
verify-stage-shear-rule = The child is sheared, which only a product of whole matrices can hold.
verify-stage-mirror = A mirrored parent
verify-stage-mirror-rule = A negative scale keeps its sign, and mirrors everything under it.
verify-stage-orders = All six Euler orders
verify-stage-orders-rule = Each node’s turns are multiplied in its own order.
verify-stage-tree = A sheared, mirrored tree
verify-stage-tree-rule = Everything together, with angles past a half turn.

## Staged flights

verify-stage-yaw = One step of yaw
verify-stage-yaw-rule = E turns look and right about up, so that look goes towards right.
verify-stage-roll = One step of roll
verify-stage-roll-rule = D turns right and up about look, so that up goes towards right.
verify-stage-pitch = One step of pitch
verify-stage-pitch-rule = S turns look and up about right, so that look goes towards up.
verify-stage-own-axes = One turn after another
verify-stage-own-axes-rule = Each turn is about the craft’s own vector, as the turns before have left it.
verify-stage-other-keys = The opposite keys
verify-stage-other-keys-rule = Q, A and W turn the other way than E, D and S.
verify-stage-together = Three keys in one step
verify-stage-together-rule = A step applies yaw, then roll, then pitch.
verify-stage-drift = Vectors that have drifted
verify-stage-drift-rule = The vectors start slightly bent. Each step ends by making them unit and square again.
verify-stage-long = A long flight from a tilted start
verify-stage-long-rule = The flight starts from the vectors in the input. A step may hold no key, and opposite keys cancel.

## The mistakes of a flight

mistake-fixed-axes = Turned about the world’s axes
mistake-fixed-axes-why = Each turn is about an axis of the world, which is the craft’s own only while it is level.
mistake-fixed-axes-fix = Turn about the craft’s up, look and right as they are now.
mistake-added-angles = Turns added up as Euler angles
mistake-added-angles-why = Yaw, pitch and roll are each kept as a running total, but turns about different axes do not add up.
mistake-added-angles-fix = Keep the three vectors, and turn them a little in each step.
mistake-stale-vector = A pair not turned together
mistake-stale-vector-why = A turn moves two of the vectors, but only one of them is turned.
mistake-stale-vector-fix = Work out both new vectors from the old ones, and then store both.
mistake-drift = Not re-orthonormalised
mistake-drift-why = The vectors are left bent, so rounding builds up from step to step and the craft shears.
mistake-drift-fix = End each step by normalising look, and rebuilding right and up as unit vectors with two cross products.
flight-slip-name-yaw = yaw
flight-slip-name-roll = roll
flight-slip-name-pitch = pitch
flight-slip-reversed = The { $turn } goes the other way.
flight-slip-reversed-fix = Negate that angle. If every turn is reversed, the rotation is transposed or written for the other hand.
flight-slip-one-way = Both keys for { $turn } turn the same way.
flight-slip-one-way-fix = Give Q, A and W the negative angle.
flight-slip-other-turn = The keys for { $meant } give a { $made }.
flight-slip-other-turn-fix = Yaw about up, roll about look, and pitch about right.
flight-slip-overwritten = One vector of a pair is overwritten first, and the other is then worked out from its new value.
flight-slip-cross = A cross product has its operands the wrong way round for this hand, so a vector points the opposite way.
flight-slip-cross-fix-right = In right-handed axes, right = look × up and up = right × look.
flight-slip-cross-fix-left = In left-handed axes, right = up × look and up = look × right.
flight-slip-order = A step applies { $first }, then { $second }, then { $third }.
flight-slip-order-fix = Apply yaw, then roll, then pitch.
